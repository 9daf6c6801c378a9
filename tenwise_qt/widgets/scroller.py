"""Lets a column be longer than its room, so that nothing is ever cut off."""

from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QFrame, QLayout, QScrollArea, QWidget


class _Content(QWidget):
    def heightForWidth(self, width: int) -> int:
        """The least, and not the preferred, so that a list in it shrinks before the whole has to scroll."""
        layout = self.layout()
        return layout.minimumHeightForWidth(width) if layout else -1


class Scroller(QScrollArea):
    def __init__(self, content: QLayout) -> None:
        super().__init__()
        self.setViewport(QWidget())  # to wrap one that Qt made, PySide would first load every widget class
        self.setWidget(inner := _Content())
        inner.setLayout(content)
        inner.setAutoFillBackground(False)
        self.viewport().setAutoFillBackground(False)
        self.setWidgetResizable(True)
        self.setFrameShape(QFrame.Shape.NoFrame)
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)

    def minimumSizeHint(self) -> QSize:
        return QSize(0, 0)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        event.ignore()  # the arrows belong to the board; Tab scrolls to whatever it reaches
