"""The column beside the board: the way's name, the figures, its panel or the result, and the buttons."""

from PySide6.QtWidgets import QLabel, QWidget

from tenwise_qt.kit.scene.figures_view import FiguresView
from tenwise_qt.widgets.button import TOUCH_TARGET
from tenwise_qt.widgets.labels import label
from tenwise_qt.widgets.layouts import column
from tenwise_qt.widgets.scroller import Scroller

_GAP = 8
_NOTE_LINES = 2.4
_FULL_STRIP = 112


class SideColumn(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self.title = label(scale=1.3, bold=True)
        self.description = label(muted=True)
        self.figures = FiguresView()
        self.note = label(scale=1.1)
        self.contents = column(spacing=_GAP)
        """For the result and the way's panel."""
        self._scrolled = column(self.contents, None, spacing=_GAP)
        self.scroller = Scroller(self._scrolled)
        self.buttons = column(spacing=6)
        self._short = False
        self._heading = column(self.title, self.description, spacing=0)
        self._layout = column(
            self._heading, self.figures, self.scroller, self.note, self.buttons, spacing=_GAP
        )
        self._layout.setStretchFactor(self.scroller, 1)
        self.setLayout(self._layout)
        self.note.hide()

    def set_heading(self, title: str, description: str) -> bool:
        """True if a line has come or gone."""
        before = self._heading_lines()
        for line, text in ((self.title, title), (self.description, description)):
            line.setText(text)
            line.setVisible(bool(text))
        return before != self._heading_lines()

    def _heading_lines(self) -> list[QLabel]:
        return [line for line in (self.title, self.description) if line.text()]

    def set_short(self, short: bool) -> None:
        """In a short column the words scroll with the panel, to keep the figures and buttons whole."""
        if short == self._short:
            return
        self._short = short
        if short:
            self._scrolled.insertWidget(0, self.note)
            self._scrolled.insertWidget(2, self.description)
        else:
            self._layout.insertWidget(3, self.note)
            self._heading.addWidget(self.description)

    def put_note(self, last: bool) -> None:
        """In a short column it comes before a panel, but after a result."""
        if self._short and self._scrolled.indexOf(self.note) != (place := 2 if last else 0):
            self._scrolled.removeWidget(self.note)
            self._scrolled.insertWidget(place, self.note)

    def fill_with_contents(self, fill: bool) -> None:
        self._scrolled.setStretchFactor(self.contents, int(fill))

    def make_room_for(self, panel: QWidget | None) -> None:
        """The figures take a lower form rather than be too small to read, or make the panel scroll."""
        width, line = self.width(), self.fontMetrics().height()
        taken = self.buttons.sizeHint().height() + 2 * _GAP
        wanted = max(panel.heightForWidth(width), panel.minimumSizeHint().height()) if panel else 0
        described = self._short and self.description.text()
        self.scroller.setMinimumHeight(TOUCH_TARGET if described else min(wanted, TOUCH_TARGET + _GAP))
        if lines := self._heading_lines():
            taken += sum(each.heightForWidth(width) for each in lines) + 2 * _GAP
        room = self.height() - taken - wanted
        if panel:  # a note may come, but Next matters more
            room = max(room - round(_NOTE_LINES * line), min(room, _FULL_STRIP))
        self.figures.fit_into(width, room)
