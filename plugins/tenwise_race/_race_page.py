"""The two boards, with the lead, the pause and the result between them."""

from collections.abc import Callable, Sequence

from PySide6.QtCore import QRect, QSize, Qt
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QBoxLayout, QWidget

from tenwise_qt.api import Window, tr
from tenwise_qt.api.widgets import Button, FittedLabel, column, confirm
from tenwise_race._goal import WAY, reached, share_done
from tenwise_race._keys import keys_of
from tenwise_race._lead_bar import LeadBar
from tenwise_race._placard import Placard
from tenwise_race._racing_coach import RacingCoach
from tenwise_race._referee import Referee
from tenwise_race._sides import Side, keys_text, share_the_keyboard, side_of, tally_text

_GAP = 6
_LEAST_BOARD_WIDTH = 200
_THIN_BAR = 28


class RacePage(QWidget):
    """Only its size decides where the boards are, so nothing that it says can move them."""

    def __init__(
        self,
        window: Window,
        mode: str,
        start: Callable[[Sequence[Side]], object],
        set_up: Callable[[], object],
    ) -> None:
        super().__init__()
        # The side with the left-hand keys stays on the left.
        self.setLayoutDirection(Qt.LayoutDirection.LeftToRight)
        self._mode, self._start, self._set_up = mode, start, set_up
        self.games = window.match(WAY, mode)
        self.sides = [side_of(game) for game in self.games]
        self.boards = window.live_boards(self, WAY, mode, self._rematch)
        self._referee = Referee(self.boards, self.games, self.sides)
        for seat, side in enumerate(self.sides):
            if side.level:
                RacingCoach(self.boards, seat, self.games, side.level, window.worker(self))
        self.names = [FittedLabel(bold=True) for _ in self.sides]
        self.bar = LeadBar(window.theme)
        self.headline, self.detail = FittedLabel(bold=True), FittedLabel()
        self.main_button = Button("", self._press_main_button, primary=True)
        self.new_race = Button(tr("New race"), self._leave)
        self._buttons = QWidget()
        self._buttons.setLayout(buttons := column(self.main_button, self.new_race, spacing=4))
        self._button_layout = buttons
        for part in (*self.names, self.bar, self.headline, self.detail, self._buttons):
            part.setParent(self)
        for large in (*self.names, self.headline):
            font = large.font()
            font.setPointSizeF(font.pointSizeF() * 1.3)
            large.setFont(font)
        shared = share_the_keyboard(self.sides)
        self._keys = [keys_text(keys) if shared else "" for keys in keys_of(window, mode)]
        self.reminders = [Placard(self) for _ in self.sides]
        self.banners = [Placard(self, festive=True) for _ in self.sides]
        self._shown: object = None
        self.boards.watch(self._refresh)
        self._refresh()

    def sizeHint(self) -> QSize:
        return QSize(760, 400)

    def resizeEvent(self, event: QResizeEvent) -> None:
        line, button = self.fontMetrics().height(), self.main_button.sizeHint().height()
        room = self.rect().adjusted(_GAP, 0, -_GAP, -_GAP)
        middle = max(150, min(self.width() // 6, 12 * line), 6 * line)
        wide = room.width() - middle >= 2 * _LEAST_BOARD_WIDTH
        directions = QBoxLayout.Direction
        self._button_layout.setDirection(directions.TopToBottom if wide else directions.LeftToRight)
        heights = [2 * line + 8, 4 * line, 2 * button + 4] if wide else [line * 3 // 2, 2 * line, button]
        if (spare := room.height() * (0.8 if wide else 0.45) - heights[2]) < (text := sum(heights[:2])):
            heights[:2] = [max(0, int(each * spare / text)) for each in heights[:2]]
        panel = QRect(room.x(), room.bottom() + 1 - sum(heights), room.width(), sum(heights))
        if wide:
            panel = QRect(room.center().x() - middle // 2, panel.y(), middle, panel.height())
            bar = QRect(panel.x(), _GAP, middle, panel.y() - _GAP)
        else:
            room.setBottom(panel.y() - 1)
            bar = QRect(room.center().x() - _THIN_BAR // 2, _GAP, _THIN_BAR, room.height() - _GAP)
        self.bar.setGeometry(bar)
        top = panel.y()
        for part, height in zip((self.headline, self.detail, self._buttons), heights, strict=True):
            part.setGeometry(panel.x(), top, panel.width(), height)
            top += height
        self._place_boards(room, bar, name_height=min(line * 3 // 2, room.height() // 9))

    def _place_boards(self, room: QRect, bar: QRect, name_height: int) -> None:
        width = bar.x() - _GAP - room.x()
        line = self.fontMetrics().height()
        for side, x in enumerate((room.x(), bar.right() + _GAP)):
            box = QRect(x, 0, width, room.height())
            self.names[side].setGeometry(box.x(), 0, width, name_height)
            self.boards.widgets[side].setGeometry(box := box.adjusted(0, name_height, 0, 0))
            reminder = QRect(0, 0, min(width, 11 * line), min(box.height() * 2 // 5, 7 * line))
            reminder.moveCenter(box.center())
            reminder.moveBottom(box.bottom())
            self.reminders[side].setGeometry(reminder)
            banner = QRect(0, 0, min(width, 22 * line), min(box.height() // 3, 6 * line))
            banner.moveCenter(box.center())
            self.banners[side].setGeometry(banner)

    def _refresh(self) -> None:
        phase, figures = self.boards.phase, [reached(self._mode, game.state) for game in self.games]
        shares, outcomes = [share_done(game) for game in self.games], [game.outcome for game in self.games]
        if self._shown == (phase, figures, shares, outcomes):
            return
        self._shown = (phase, figures, shares, outcomes)
        waiting = phase in ("paused", "counting")
        for name, side, figure in zip(self.names, self.sides, figures, strict=True):
            # A pause hides every number of a board, and in Tenwise the biggest is one of them.
            hidden = self._mode == "tenwise" and waiting
            # Translators: the target that this side races to.
            text = tr("{name}: to {target}") if hidden else tr("{name}: {reached} of {target}")
            name.setText(text.format(name=side.name, reached=figure, target=side.target))
        self.bar.show_shares(shares)
        headline, reason = self._referee.verdict() if phase == "over" else self._referee.standing()
        if phase == "counting":
            headline = tr("Get ready!")
        winner = self._referee.winner() if phase == "over" else None
        for seat, keys in enumerate(self._keys):
            self.reminders[seat].say(keys if waiting else "")
            self.banners[seat].say(headline if seat == winner else "")
        self.headline.setText(headline)
        self.bar.setAccessibleDescription(headline)
        self.detail.setText("\n".join(filter(None, (reason, tally_text(self.sides)))))
        self.main_button.set_label({"over": tr("Rematch"), "paused": tr("Resume")}.get(phase, tr("Pause")))

    def _press_main_button(self) -> None:
        (self._rematch if self.boards.phase == "over" else self.boards.toggle_pause)()

    def _rematch(self) -> None:
        self._start(self.sides)

    def _leave(self) -> None:
        if self.boards.phase != "over" and any(game.moves for game in self.games):
            confirm(
                self, tr("Give up this race? It will count for neither side."), tr("Give up"), self._give_up
            )
        else:
            self._give_up()

    def _give_up(self) -> None:
        self.boards.end("given-up")
        self._set_up()
