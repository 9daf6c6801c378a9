"""Labels, buttons and cards in the theme's colours."""

from collections.abc import Callable

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QColor, QFontInfo, QKeyEvent, QPainter, QPaintEvent, QPalette
from PySide6.QtWidgets import QLabel, QPushButton, QSizePolicy, QWidget

from tenwise_progress._page.drawing import paint_card
from tenwise_qt.api.tiles import Theme

TOUCH_TARGET = 44


def text_size(widget: QWidget) -> int:
    """The height of ordinary text in pixels. The page's measures follow it, and so the system's setting."""
    return max(13, QFontInfo(widget.font()).pixelSize())


def label(text: str, colour: QColor, scale: float = 1.0, bold: bool = False) -> QLabel:
    result = QLabel(text, textFormat=Qt.TextFormat.PlainText, wordWrap=True)
    font, palette = result.font(), result.palette()
    font.setPixelSize(round(text_size(result) * scale))
    font.setBold(bold)
    palette.setColor(QPalette.ColorRole.WindowText, colour)
    result.setFont(font)
    result.setPalette(palette)
    result.setMinimumWidth(1)  # a long name must not widen the page
    return result


class Button(QPushButton):
    def __init__(self, text: str, run: Callable[[], object], theme: Theme, primary: bool = False) -> None:
        super().__init__(text)
        face, ink = (theme.accent, theme.on_accent) if primary else (theme.surface, theme.ink)
        emphasis = f"font-weight: bold; font-size: {round(text_size(self) * 1.15)}px" if primary else ""
        self.setStyleSheet(
            f"QPushButton {{ background: {face.name()}; color: {ink.name()}; outline: none;"
            f" border: 1px solid {(face if primary else theme.line).name()}; border-radius: 9px;"
            f" padding: 0 16px; min-height: {TOUCH_TARGET}px; {emphasis} }}"
            f"QPushButton:hover {{ border-color: {(theme.ink if primary else theme.accent).name()} }}"
            f"QPushButton:pressed {{ background: {face.darker(115).name()} }}"
            f"QPushButton:focus {{ border: 2px dotted {ink.name()}; padding: 0 15px;"
            f" min-height: {TOUCH_TARGET - 2}px }}"
        )
        self.clicked.connect(lambda: run())

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter):
            if not event.isAutoRepeat():
                self.click()
        else:
            super().keyPressEvent(event)


class Card(QLabel):
    """A picture that Tab reaches. It is a label so that screen readers speak its name as text."""

    def __init__(self, theme: Theme, spoken: str, marked: bool = False) -> None:
        super().__init__()
        self._theme = theme
        self._marked = marked
        self.setAccessibleName(spoken)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Expanding)

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            paint_card(painter, QRectF(self.rect()), self._theme, self._marked, self.hasFocus())
            self.paint(painter)

    def paint(self, painter: QPainter) -> None:
        """Draw what is on the card."""
