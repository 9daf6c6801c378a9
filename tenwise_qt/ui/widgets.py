"""Labels that never read markup, and buttons that never take the keys from the board."""

from collections.abc import Callable

from PySide6.QtCore import QPointF, QRectF, QSize, Qt
from PySide6.QtGui import QColor, QKeyEvent, QPainter, QPainterPath, QPaintEvent, QPen, QPolygonF
from PySide6.QtWidgets import QHBoxLayout, QLabel, QPushButton, QSizePolicy, QWidget

TOUCH_TARGET = 44

_ARROWS = (Qt.Key.Key_Left, Qt.Key.Key_Right, Qt.Key.Key_Up, Qt.Key.Key_Down)
_ARROW_ANGLES = {"down": 0, "left": 90, "up": 180, "right": 270}


def plain_label(text: str = "", scale: float = 1.0, bold: bool = False, wrap: bool = True) -> QLabel:
    label = QLabel(text, textFormat=Qt.TextFormat.PlainText, wordWrap=wrap)
    if bold or scale != 1:
        font = label.font()
        font.setPointSizeF(max(6.0, font.pointSizeF()) * scale)
        font.setBold(bold)
        label.setFont(font)
    return label


def menu_text(text: str) -> str:
    """Text for a menu or a native button, where a lone ampersand would vanish."""
    return text.replace("&", "&&")


def tooltip(text: str) -> str:
    return "<nobr>" + text.replace("&", "&amp;").replace("<", "&lt;") + "</nobr>"


def row(*parts: QWidget | None, spacing: int = 6) -> QHBoxLayout:
    """Widgets side by side, with None for a stretch."""
    layout = QHBoxLayout()
    layout.setSpacing(spacing)
    for part in parts:
        if part is None:
            layout.addStretch()
        else:
            layout.addWidget(part)
    return layout


class Button(QPushButton):
    """Big enough for a finger. Tab reaches it, but a click leaves the focus where it was."""

    def __init__(
        self,
        text: str,
        on_click: Callable[[], object] | None = None,
        icon: str | None = None,
        primary: bool = False,
    ) -> None:
        super().__init__()
        self._icon, self._primary = icon, primary
        self.set_label(text)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setAutoDefault(False)
        self.setAttribute(Qt.WidgetAttribute.WA_Hover)
        self.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Fixed)
        if on_click:
            self.clicked.connect(lambda: on_click())

    def set_label(self, text: str, icon: str | None = None) -> None:
        self._label, self._icon = text, icon or self._icon
        self.setText(menu_text(text))
        if self._icon:
            self.setToolTip(tooltip(text))

    def sizeHint(self) -> QSize:
        text = 0 if self._icon else self.fontMetrics().horizontalAdvance(self._label)
        return QSize(max(52, int(text * 1.14) + 26), max(TOUCH_TARGET, self.fontMetrics().height() + 16))

    def minimumSizeHint(self) -> QSize:
        return QSize(TOUCH_TARGET, self.sizeHint().height())

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in _ARROWS:
            event.ignore()
        elif event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter):
            if not event.isAutoRepeat():
                self.click()
        else:
            super().keyPressEvent(event)

    def paintEvent(self, event: QPaintEvent) -> None:
        palette, strong = self.palette(), self.isChecked() or self._primary
        accent = palette.highlight().color()
        face = accent if strong else palette.button().color()
        ink = (palette.highlightedText() if strong else palette.buttonText()).color()
        with QPainter(self) as painter:
            hovered = self.underMouse() and self.isEnabled()
            edge = accent if strong or hovered else palette.mid().color()
            box = paint_face(painter, self, edge, face, ink, pressed=self.isDown())
            painter.setPen(
                QPen(ink, 2, Qt.PenStyle.SolidLine, Qt.PenCapStyle.RoundCap, Qt.PenJoinStyle.RoundJoin)
            )
            if self._icon:
                painter.translate(box.center())
                _paint_icon(painter, self._icon)
            else:
                self._paint_text(painter, box, strong)

    def _paint_text(self, painter: QPainter, box: QRectF, bold: bool) -> None:
        font = self.font()
        font.setBold(bold)
        painter.setFont(font)
        text = painter.fontMetrics().elidedText(
            self._label, Qt.TextElideMode.ElideRight, int(box.width()) - 4
        )
        painter.drawText(box, Qt.AlignmentFlag.AlignCenter, text)


def paint_face(
    painter: QPainter, widget: QWidget, edge: QColor, face: QColor, ink: QColor, pressed: bool = False
) -> QRectF:
    """A button's rounded face and its focus ring. Gives the face's box."""
    box = QRectF(widget.rect()).adjusted(1, 1, -1, -1)
    painter.setRenderHint(QPainter.RenderHint.Antialiasing)
    painter.setPen(QPen(edge, 1.2))
    painter.setBrush(face)
    painter.drawRoundedRect(box, 9, 9)
    if pressed:
        painter.setBrush(QColor(ink.red(), ink.green(), ink.blue(), 45))
        painter.drawRoundedRect(box, 9, 9)
    painter.setBrush(Qt.BrushStyle.NoBrush)
    if widget.hasFocus():
        painter.setPen(QPen(ink, 2, Qt.PenStyle.DotLine))
        painter.drawRoundedRect(box.adjusted(3, 3, -3, -3), 6, 6)
    return box


def _paint_icon(painter: QPainter, name: str) -> None:
    """Drawn with lines, since not every system font has arrows."""

    def stroke(*points: tuple[float, float]) -> None:
        painter.drawPolyline(QPolygonF([QPointF(*point) for point in points]))

    if name in _ARROW_ANGLES:
        painter.rotate(_ARROW_ANGLES[name])
        stroke((0, -8), (0, 8))
        stroke((-6, 2), (0, 8), (6, 2))
    elif name in ("turn", "turn-back"):
        painter.scale(1 if name == "turn" else -1, 1)
        arc = QPainterPath()
        arc.arcMoveTo(QRectF(-8, -8, 16, 16), -25)
        arc.arcTo(QRectF(-8, -8, 16, 16), -25, -300)
        painter.drawPath(arc)
        stroke((2, -3.5), (7.5, -3.5), (7.5, -9))
    elif name in ("drop", "step", "step-back"):
        painter.rotate({"drop": 0, "step": 270, "step-back": 90}[name])
        stroke((0, -9), (0, 4))
        stroke((-5, -1), (0, 4), (5, -1))
        stroke((-8, 9), (8, 9))
    elif name == "pause":
        stroke((-4, -7), (-4, 7))
        stroke((4, -7), (4, 7))
    elif name == "play":
        stroke((-5, -8), (8, 0), (-5, 8), (-5, -8))
    elif name == "close":
        stroke((-5, -5), (5, 5))
        stroke((-5, 5), (5, -5))
    else:
        stroke((-5, -2), (0, 3), (5, -2))
