"""Each player's picture: a small creature, so that a child who cannot read yet finds their own."""

from PySide6.QtCore import QLineF, QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QIcon, QPainter, QPen, QPixmap, QPolygonF

from tenwise_qt.base.names import face_of

_COATS = (
    "#ffd84d",
    "#ffa55c",
    "#ff8f8f",
    "#ff9fd0",
    "#c9a6ff",
    "#8fb8ff",
    "#6fdcec",
    "#74e0a8",
    "#bfe36b",
    "#d9b28c",
    "#c3cad6",
)
_INK = "#1b2844"
_BACKING = "#f6f4ec"  # so that the dark outline shows in a dark theme
_HEADS = 7
_FACES = 3


def paint_avatar(painter: QPainter, box: QRectF, name: str, face: int | None = None) -> None:
    """Given no `Player.face`, it follows from the name. Faces 0 to 76 all differ in colour or in ears."""
    number, coat = divmod(face_of(name) if face is None else face, len(_COATS))
    eyes, head = divmod(number % (_HEADS * _FACES), _HEADS)
    painter.save()
    painter.setRenderHint(QPainter.RenderHint.Antialiasing)
    painter.translate(box.center())
    painter.scale(scale := min(box.width(), box.height()) / 100, scale)
    painter.setPen(Qt.PenStyle.NoPen)
    painter.setBrush(QColor(_BACKING))
    painter.drawRoundedRect(QRectF(-50, -50, 100, 100), 26, 26)
    painter.scale(0.88, 0.88)
    painter.setPen(QPen(QColor(_INK), 4.5, c=Qt.PenCapStyle.RoundCap, j=Qt.PenJoinStyle.RoundJoin))
    painter.setBrush(QColor(_COATS[coat]))
    for side in (-1, 1):
        _paint_ear(painter, head, side)
    painter.drawEllipse(QPointF(0, 13), 38, 33)
    _paint_face(painter, eyes)
    painter.restore()


def avatar_icon(face: int) -> "QIcon":
    picture = QPixmap(128, 128)
    picture.fill(Qt.GlobalColor.transparent)
    with QPainter(picture) as painter:
        paint_avatar(painter, QRectF(picture.rect()), "", face)
    icon = QIcon(picture)
    icon.addPixmap(picture, QIcon.Mode.Selected)  # or Qt would tint it
    return icon


def _paint_ear(painter: QPainter, head: int, side: int) -> None:
    def shape(*points: tuple[float, float]) -> None:
        painter.drawPolygon(QPolygonF([QPointF(x * side, y) for x, y in points]))

    match head:
        case 0:  # a cat
            shape((36, 2), (36, -38), (6, -18))
        case 1:  # a bear
            painter.drawEllipse(QPointF(27 * side, -16), 12, 12)
        case 2:  # a rabbit
            painter.drawEllipse(QPointF(16 * side, -22), 10, 25)
        case 3:  # a beetle
            painter.drawLine(QLineF(10 * side, -16, 24 * side, -38))
            painter.drawEllipse(QPointF(24 * side, -38), 7, 7)
        case 4:  # a mouse
            painter.drawEllipse(QPointF(27 * side, -21), 20, 20)
        case 5:  # a dragon
            shape((38, 6), (46, -20), (26, -12), (24, -36), (10, -20), (0, -44), (0, 0))
        case _:  # a dog
            painter.drawEllipse(QPointF(36 * side, 12), 11, 28)


def _paint_face(painter: QPainter, face: int) -> None:
    painter.setBrush(QColor("white"))
    for side in (-1, 1):
        if face == 0:
            painter.drawEllipse(QPointF(15 * side, 5), 11, 11)
        if face == 1:
            painter.drawArc(QRectF(15 * side - 7, 1, 14, 14), 20 * 16, 140 * 16)
        else:
            painter.drawEllipse(QPointF(15 * side, 6), 2.2, 2.2)
    painter.drawArc(QRectF(-13, 12, 26, 20), 205 * 16, 130 * 16)
