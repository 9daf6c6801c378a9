"""The column beside the board: the way's name, the figures, its panel or the result, and the buttons."""

from PySide6.QtWidgets import QWidget

from tenwise_qt.kit.figures_view import FiguresView
from tenwise_qt.widgets.labels import label
from tenwise_qt.widgets.layouts import column
from tenwise_qt.widgets.scroller import Scroller


class SideColumn(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self.title = label(scale=1.3, bold=True)
        self.description = label(muted=True)
        self.figures = FiguresView()
        self.scrolled = column(None, spacing=8)
        """For the result and the way's panel."""
        self.scroller = Scroller(self.scrolled)
        self.note = label(scale=1.1)
        self.buttons = column(spacing=6)
        heading = column(self.title, self.description, spacing=0)
        layout = column(heading, self.figures, self.scroller, self.note, self.buttons, spacing=8)
        layout.setStretchFactor(self.scroller, 1)
        self.setLayout(layout)
        self.note.hide()

    def set_heading(self, title: str, description: str) -> None:
        for line, text in ((self.title, title), (self.description, description)):
            line.setText(text)
            line.setVisible(bool(text))
