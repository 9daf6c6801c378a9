"""Text that is never read as markup."""

from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QFont, QFontMetrics, QPainter, QPaintEvent, QPalette, QShowEvent
from PySide6.QtWidgets import QLabel, QSizePolicy

from tenwise_qt.base.text import language_in_use

_SMALLEST_POINTS = 7
_WHATEVER_THE_TEXT = Qt.AlignmentFlag.AlignAbsolute | Qt.AlignmentFlag.AlignVCenter


def label(
    text: str = "",
    scale: float = 1.0,
    *,
    bold: bool = False,
    muted: bool = False,
    centred: bool = False,
    wrap: bool = True,
) -> QLabel:
    """Plain text, at `scale` times the system's size."""
    made = ScaledLabel(scale, bold) if bold or scale != 1 else QLabel()
    made.setTextFormat(Qt.TextFormat.PlainText)
    made.setWordWrap(wrap)
    made.setText(text)
    if muted:
        made.setForegroundRole(QPalette.ColorRole.PlaceholderText)
    if centred:
        made.setAlignment(Qt.AlignmentFlag.AlignCenter)
    else:
        align_with_language(made)
    if wrap:
        made.setMinimumWidth(1)  # one long word, such as a name, must not widen the window
    return made


def align_with_language(text: QLabel) -> None:
    """By itself, a label takes the side on which its own text begins."""
    side = Qt.AlignmentFlag.AlignRight if language_in_use.right_to_left else Qt.AlignmentFlag.AlignLeft
    text.setAlignment(side | _WHATEVER_THE_TEXT)


class ScaledLabel(QLabel):
    """Qt passes a font's size down only to widgets that have set none, so this one asks for it."""

    def __init__(self, scale: float, bold: bool) -> None:
        super().__init__()
        self._scale = scale
        font = QFont()
        font.setBold(bold)
        self.setFont(font)
        self.follow_parent_size()

    def follow_parent_size(self) -> None:
        font, parent = self.font(), self.parentWidget()
        points = max(6.0, (parent.font() if parent else QFont()).pointSizeF()) * self._scale
        if points != font.pointSizeF():
            font.setPointSizeF(points)
            self.setFont(font)

    def showEvent(self, event: QShowEvent) -> None:
        self.follow_parent_size()


class FittedLabel(QLabel):
    """Takes the room that it is given, and makes its text smaller if that is what it takes to fit."""

    def __init__(self, text: str = "", *, bold: bool = False, centred: bool = True) -> None:
        super().__init__(text, textFormat=Qt.TextFormat.PlainText)
        self._bold = bold
        across = Qt.AlignmentFlag.AlignHCenter if centred else Qt.AlignmentFlag.AlignLeading
        self._flags = across | Qt.AlignmentFlag.AlignVCenter | Qt.TextFlag.TextWordWrap
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Ignored)

    def minimumSizeHint(self) -> QSize:
        return QSize(0, 0)

    def least_width(self) -> int:
        """That of its longest word, in the smallest text."""
        font = self.font()
        font.setBold(self._bold)
        font.setPointSizeF(_SMALLEST_POINTS + 1)
        return max(map(QFontMetrics(font).horizontalAdvance, self.text().split()), default=0) + 2

    def _fitted_font(self) -> QFont:
        font = self.font()
        font.setBold(self._bold)
        while font.pointSizeF() > _SMALLEST_POINTS and not self._fits(font):
            font.setPointSizeF(font.pointSizeF() * 0.92)
        return font

    def _fits(self, font: QFont) -> bool:
        needed = QFontMetrics(font).boundingRect(self.rect(), self._flags, self.text())
        return needed.width() <= self.width() and needed.height() <= self.height()

    def paintEvent(self, event: QPaintEvent) -> None:
        if self.text():
            with QPainter(self) as painter:
                painter.setFont(self._fitted_font())
                painter.drawText(self.rect(), self._flags, self.text())


def menu_text(text: str) -> str:
    """Text for a menu or a native button, where a lone ampersand would vanish."""
    return text.replace("&", "&&")


def tooltip(text: str) -> str:
    return "<nobr>" + text.replace("&", "&amp;").replace("<", "&lt;") + "</nobr>"
