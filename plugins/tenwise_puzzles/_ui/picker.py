"""The page of all puzzles, with the player's stars."""

from functools import partial

from PySide6.QtCore import QPoint, Qt
from PySide6.QtGui import QKeyEvent, QResizeEvent
from PySide6.QtWidgets import QFrame, QGridLayout, QScrollArea, QWidget

from tenwise_puzzles._bundled import bundled
from tenwise_puzzles._progress import half_done, last_played, stars_won
from tenwise_puzzles._puzzle import MOST_STARS, Chapter
from tenwise_puzzles._shelf import entries, in_mode, own_chapters, packs, remove_pack
from tenwise_puzzles._ui.opening import PackOpener
from tenwise_puzzles._ui.own_games import OwnGamesSearch
from tenwise_puzzles._ui.puzzle_button import PuzzleButton
from tenwise_puzzles._way import play
from tenwise_qt.api import Window, tr, tr_n
from tenwise_qt.api.widgets import Button, Card, column, confirm, label, row

_MARGIN, _SPACING, _CARD_MARGINS = 12, 6, 28
_ARROWS = {
    Qt.Key.Key_Left: (-1, 0),
    Qt.Key.Key_Right: (1, 0),
    Qt.Key.Key_Up: (0, -1),
    Qt.Key.Key_Down: (0, 1),
}


def show_picker(window: Window, focus: str = "") -> None:
    window.show_page(lambda: tr("Puzzles"), partial(Picker, window, focus))


class Picker(QScrollArea):
    """Tab goes from chapter to chapter, and the arrow keys from puzzle to puzzle."""

    def __init__(self, window: Window, focus: str = "") -> None:
        """It opens at the puzzle whose id is `focus`, or else at the last one played."""
        super().__init__()
        self._window, self._mode, self._stars = window, window.mode or "", stars_won(window.player)
        self._last = last_played(window.player, self._mode)[0]
        self._half_done = half_done(window.player)
        self._grids: dict[QGridLayout, list[PuzzleButton]] = {}
        self._columns = 0
        self.removers: dict[str, Button] = {}
        self.opener = PackOpener(window, partial(show_picker, window))
        self.search = OwnGamesSearch(window, self._mode, self._show_new_own_puzzles)
        self._own_card = column()
        content = column(top := row(self.search, self.opener), self._own_card, spacing=10)
        top.setStretch(0, 1)
        top.setStretch(1, 1)
        for chapter in own_chapters(window.player, self._mode):
            self._own_card.addWidget(self._card(chapter))
        for name, chapters in reversed(packs(window).items()):
            if own := in_mode(chapters, self._mode):
                remove = self.removers[name] = Button(tr("Remove"), partial(self._ask_to_remove, name))
                remove.setAccessibleName(tr("Remove {pack}").format(pack=name))
                content.addLayout(heading := row(label(name, muted=True), remove))
                heading.setStretch(0, 1)
                for chapter in own:
                    content.addWidget(self._card(chapter))
        for chapter in bundled(self._mode):
            content.addWidget(self._card(chapter))
        content.addStretch()
        content.setContentsMargins(_MARGIN, 4, _MARGIN, _MARGIN)
        page = QWidget()
        page.setLayout(content)
        self.setWidget(page)
        self.setWidgetResizable(True)
        self.setFrameShape(QFrame.Shape.NoFrame)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self._first = next(
            (each for each in self.buttons if each.entry.puzzle.id == (focus or self._last)), self.buttons[0]
        )
        self._first.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setFocusProxy(self._first)
        # The cards take several passes to find their heights, and each pass changes the range.
        self.verticalScrollBar().rangeChanged.connect(self._show_focus, Qt.ConnectionType.QueuedConnection)
        self._arrange()

    @property
    def buttons(self) -> list[PuzzleButton]:
        return [button for buttons in self._grids.values() for button in buttons]

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self._arrange()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        focused, step = self.focusWidget(), _ARROWS.get(Qt.Key(event.key()))
        if step and isinstance(focused, PuzzleButton):
            self._neighbour(focused, *step).setFocus(Qt.FocusReason.TabFocusReason)
            self._show_focus()
        else:
            super().keyPressEvent(event)

    def _show_new_own_puzzles(self) -> None:
        """The newest takes the focus, unless the player has moved it elsewhere."""
        focused, old = self.focusWidget(), self._own_card.takeAt(0)
        old_card = old.widget() if old else None
        follows = focused in (None, self._first) or bool(
            focused and old_card and old_card.isAncestorOf(focused)
        )
        (chapter,) = own_chapters(self._window.player, self._mode)
        others = {grid: each for grid, each in self._grids.items() if not each[0].entry.puzzle.missed}
        self._grids = {}
        self._own_card.addWidget(card := self._card(chapter))
        self._grids |= others
        self._first, self._columns = self.buttons[0], 0
        self.setFocusProxy(self._first)
        self.setTabOrder(self.opener.button, self._first)
        self._arrange()
        card.show()
        if follows:
            self._first.setFocus()
        if old_card:
            old_card.hide()
            old_card.deleteLater()

    def _card(self, chapter: Chapter) -> Card:
        buttons = [
            PuzzleButton(
                entry,
                self._stars.get(entry.puzzle.id, 0),
                entry.puzzle.id == self._last,
                entry.puzzle.id in self._half_done,
                self._window.theme,
                partial(play, self._window, entry.puzzle),
            )
            for entry in entries([chapter])
        ]
        for button in buttons[1:]:
            button.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        grid = QGridLayout()
        grid.setSpacing(_SPACING)
        self._grids[grid] = buttons
        won = sum(self._stars.get(puzzle.id, 0) for puzzle in chapter.puzzles)
        tally = tr_n("{count} of {n} star", "{count} of {n} stars", MOST_STARS * len(chapter.puzzles)).format(
            count=won
        )
        heading = row(label(chapter.title, 1.15, bold=True), label(tally, muted=True, wrap=False))
        heading.setStretch(0, 1)
        card = Card(column(heading, *([label(chapter.idea, muted=True)] if chapter.idea else []), grid))
        for button in buttons:
            button.setParent(card)
        return card

    def _arrange(self) -> None:
        room = self.width() - self.verticalScrollBar().sizeHint().width() - 2 * _MARGIN - _CARD_MARGINS
        fitting = (room + _SPACING) // (self._first.sizeHint().width() + _SPACING)
        columns = next((count for count in (12, 6, 4, 3) if count <= fitting), 2)
        if columns == self._columns:
            return
        self._columns = columns
        for grid, buttons in self._grids.items():
            for index, button in enumerate(buttons):
                grid.addWidget(button, *divmod(index, columns))
            for index in range(12):
                grid.setColumnStretch(index, index < columns)

    def _neighbour(self, button: PuzzleButton, right: int, down: int) -> PuzzleButton:
        if right:
            return self.buttons[max(0, min(len(self.buttons) - 1, self.buttons.index(button) + right))]
        start = button.mapTo(self, QPoint())
        offsets = {each: each.mapTo(self, QPoint()) - start for each in self.buttons}
        beyond = [each for each, offset in offsets.items() if offset.y() * down > 0]
        return min(beyond, key=lambda each: (abs(offsets[each].y()), abs(offsets[each].x())), default=button)

    def _show_focus(self) -> None:
        if isinstance(button := self.focusWidget(), PuzzleButton):
            self.ensureWidgetVisible(button, 0, 2 * button.height())

    def _ask_to_remove(self, name: str) -> None:
        def remove() -> None:
            remove_pack(self._window, name)
            show_picker(self._window)

        question = tr("Remove “{pack}” for all players? Their stars come back if it is opened again.")
        confirm(self, question.format(pack=name), tr("Remove"), remove)
