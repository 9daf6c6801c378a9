"""Text and controls grow with a large window, so that they keep up with the board."""

from PySide6.QtCore import QSize
from PySide6.QtGui import QFont
from PySide6.QtWidgets import QApplication, QWidget

from tenwise_qt.widgets.labels import ScaledLabel

USUAL_WINDOW = (1180, 740)
_USUAL_PIXELS = 14
_MOST_PIXELS = 28


def zoom_text(content: QWidget, window: QSize) -> None:
    """Never to less than the system's size. It goes by whole pixels, so most resizes change nothing."""
    share = min(window.width() / USUAL_WINDOW[0], window.height() / USUAL_WINDOW[1])
    points = _points(content, min(_MOST_PIXELS, round(_USUAL_PIXELS * share)))
    font = QFont()
    if points > QApplication.font().pointSizeF():
        font.setPointSizeF(points)
    if font.pointSizeF() != content.font().pointSizeF():
        content.setFont(font)
        for label in content.findChildren(ScaledLabel):
            label.follow_parent_size()


def zoom_of(widget: QWidget) -> float:
    """How much the window has enlarged a widget. A large system font alone is 1, since room is then short."""
    usual = max(_points(widget, _USUAL_PIXELS), QApplication.font().pointSizeF())
    return max(1, widget.font().pointSizeF() / usual)


def _points(widget: QWidget, pixels: int) -> float:
    return pixels * 72 / widget.logicalDpiY()
