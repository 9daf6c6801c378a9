"""Chooses the target, the rival, each side's handicap and the keys."""

from collections.abc import Callable, Mapping, Sequence
from functools import partial
from typing import Any

from PySide6.QtCore import QSize
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QBoxLayout, QGridLayout, QLayout, QWidget

from tenwise_qt.api import Window, tr, tr_n
from tenwise_qt.api.widgets import Button, Card, Chooser, KeyButton, Scroller, column, label, row
from tenwise_race import _keys
from tenwise_race._choices import Choices
from tenwise_race._goal import SPRINTS, handicap_targets, targets_against
from tenwise_race._sides import Side, share_the_keyboard, tally_text

_CARD_WIDTH_IN_LINES = 17
_MOST_WIDTH_IN_LINES = 56
_ROOMY_IN_LINES = 26


class SetupPage(QWidget):
    def __init__(self, window: Window, mode: str, start: Callable[[Sequence[Side]], object]) -> None:
        super().__init__()
        self._window, self._mode = window, mode
        self._choices = Choices(window.player, mode)
        others = [Side(player) for player in window.players() if player.id != window.player.id]
        self._rivals = {side.id: side for side in [*_coaches(), *others, Side(None)]}
        self.rival, self.target = (
            Chooser(tr("Against", context="opponent")),
            Chooser(tr("First to", context="target of a race")),
        )
        self.cards = [_SideCard(mode, partial(self._bind, side)) for side in (0, 1)]
        self.reset_keys = Button(tr("Reset keys"), self._reset_keys)
        self.start = Button(tr("Start the race"), lambda: start(self.sides()), primary=True)
        self.start.side_icon = "flag"
        self.tally, self._rules = label(muted=True), label(muted=True)
        self._choosers = {"rival": self.rival, "target": self.target}
        for side, card in enumerate(self.cards):
            self._choosers |= {f"target/{side}": card.target, f"slowness/{side}": card.slowness}
        for key, chooser in self._choosers.items():
            chooser.currentIndexChanged.connect(partial(self._choose, key))
        self._lay_out()
        self.setFocusProxy(self.start)
        self._refresh()

    def sides(self) -> list[Side]:
        people = (Side(self._window.player), self._chosen_rival())
        return [
            side._replace(
                target=card.target.currentData() or self.target.currentData(),
                slowness=card.slowness.currentData(),
            )
            for side, card in zip(people, self.cards, strict=True)
        ]

    def resizeEvent(self, event: QResizeEvent) -> None:
        line, directions = self.fontMetrics().height(), QBoxLayout.Direction
        handicaps = sum(
            each.minimumSizeHint().width() for each in (self.cards[0].target, self.cards[0].slowness)
        )
        narrow = self.width() < 2 * max(_CARD_WIDTH_IN_LINES * min(line, 21), handicaps + 50)
        for pair in self._pairs:
            pair.setDirection(directions.TopToBottom if narrow else directions.LeftToRight)
        margin = max(10, (self.width() - _MOST_WIDTH_IN_LINES * line) // 2)
        self.setContentsMargins(margin, max(4, (self.height() - _ROOMY_IN_LINES * line) // 4), margin, 8)
        self.start.setMinimumWidth(min(self.width() // 2, 18 * line))
        self._keep_start_near()

    def _keep_start_near(self) -> None:
        """It follows the choices, and stays in view if they have to scroll."""
        self._scroller.setMaximumHeight(self._body.heightForWidth(self.contentsRect().width()) + 2)

    def minimumSizeHint(self) -> QSize:
        return QSize(0, 0)

    def _lay_out(self) -> None:
        self._pairs = [
            row(_titled(self.rival), _titled(self.target), spacing=10),
            row(*self.cards, spacing=10),
        ]
        for pair in self._pairs:
            pair.setStretch(0, 1)
            pair.setStretch(1, 1)
        body = column(*self._pairs, under := row(self._rules, self.reset_keys), None, spacing=10)
        footer = row(self.tally, self.start)
        for line in (under, footer):
            line.setStretch(0, 1)
        self._body, self._scroller = body, Scroller(body)
        self.setLayout(whole := column(self._scroller, footer, None, spacing=12))
        whole.setStretch(0, 1)

    def _choose(self, key: str, _index: int) -> None:
        self._choices.set(key, self._chosen_rival(), self._choosers[key].currentData())
        self._refresh()

    def _chosen_rival(self) -> Side:
        return self._rivals.get(self.rival.currentData(), Side(None))

    def _bind(self, side: int, action: str, key: str) -> None:
        _keys.bind(self._window, self._mode, side, action, key)
        self._refresh()

    def _reset_keys(self) -> None:
        _keys.reset(self._window, self._mode)
        self._refresh()

    def _refresh(self) -> None:
        self._fill("rival", {id_: _rival_text(side) for id_, side in self._rivals.items()})
        targets = targets_against(self._mode, self._chosen_rival().level)
        self._fill("target", {target: self._target_text(target) for target in targets})
        lower = handicap_targets(self._mode, self.target.currentData())
        falls = {
            1: tr("Usual", context="speed"),
            1.5: tr("Slower"),
            2.5: tr("Much slower"),
            5: tr("Very slow"),
        }
        for side in (0, 1):
            self._fill(
                f"target/{side}",
                {0: tr("Same", context="target")} | {each: self._target_text(each) for each in lower},
            )
            self._fill(f"slowness/{side}", falls)
        sides = self.sides()
        shared = share_the_keyboard(sides)
        for card, who, keys in zip(self.cards, sides, _keys.keys_of(self._window, self._mode), strict=True):
            card.show_side(who, keys if shared else None)
        self.reset_keys.setVisible(shared)
        short = self.target.currentData() in SPRINTS[self._mode]
        self._rules.setText(
            tr("Both boards get the same numbers. A sprint: quick fingers count most.")
            if short
            else tr("Both boards get the same numbers. Take care not to fill up.")
        )
        self.tally.setText(tally_text(sides))
        self._keep_start_near()

    def _fill(self, key: str, choices: Mapping[Any, str]) -> None:
        """The first choice stands in for a remembered one that is no longer offered."""
        chooser, values = self._choosers[key], list(choices)
        chooser.blockSignals(True)
        if [chooser.itemData(index) for index in range(chooser.count())] != values:
            chooser.clear()
            for value, text in choices.items():
                chooser.offer(text, value)
        chosen = self._choices.get(key, self._chosen_rival())
        chooser.setCurrentIndex(values.index(chosen) if chosen in values else 0)
        chooser.blockSignals(False)

    def _target_text(self, target: int) -> str:
        return str(target) if self._mode == "tenwise" else tr_n("{n} ten", "{n} tens", target)


class _SideCard(Card):
    def __init__(self, mode: str, bind: Callable[[str, str], object]) -> None:
        self.name = label(scale=1.2, bold=True)
        self.target, self.slowness = (
            Chooser(tr("Own target")),
            Chooser(tr("Fall", context="speed of falling")),
        )
        self.keys: dict[str, KeyButton] = {}
        self._bind = bind
        self._keys_across = 3 if mode == "sumstack" else 4
        self._note, self._key_panel = label(muted=True), QWidget()
        self._grid = QGridLayout(self._key_panel)
        self._grid.setContentsMargins(0, 0, 0, 0)
        self._grid.setSpacing(4)
        handicaps = row(_titled(self.target))
        super().__init__(column(self.name, handicaps, self._key_panel, self._note, None))
        if mode == "sumstack":
            handicaps.addLayout(_titled(self.slowness))
        else:
            self.slowness.setParent(self)  # or it would outlive the page
            self.slowness.hide()
        for chooser in (self.target, self.slowness):
            chooser.setMinimumWidth(90)

    def show_side(self, side: Side, keys: _keys.Keys | None) -> None:
        self.name.setText(side.name)
        for chooser in (self.target, self.slowness):
            chooser.setAccessibleDescription(side.name)
        self._key_panel.setVisible(keys is not None)
        self._note.setVisible(keys is None)
        self._note.setText(_level_notes()[side.level])
        for action, key in (keys or {}).items():
            title = _keys.action_names()[action]
            if action not in self.keys:
                self._add_key(action, title)
            self.keys[action].show_key(key)
            self.keys[action].setAccessibleDescription(f"{side.name}: {title}")

    def _add_key(self, action: str, title: str) -> None:
        line, place = divmod(len(self.keys), self._keys_across)
        self.keys[action] = button = KeyButton(partial(self._bind, action))
        self._grid.addWidget(label(title, 0.9, muted=True, centred=True), 2 * line, place)
        self._grid.addWidget(button, 2 * line + 1, place)
        self._grid.setColumnStretch(place, 1)


def _titled(chooser: Chooser) -> QLayout:
    return column(label(chooser.accessibleName(), 0.9, muted=True), chooser, spacing=2)


def _coaches() -> list[Side]:
    return [Side(None, level) for level in _level_titles()]


def _rival_text(side: Side) -> str:
    return _level_titles().get(side.level, side.name)


def _level_titles() -> dict[int, str]:
    return {
        1: tr("Coach 1: gentle"),
        2: tr("Coach 2: easy"),
        3: tr("Coach 3: steady"),
        4: tr("Coach 4: quick"),
        5: tr("Coach 5: expert"),
    }


def _level_notes() -> dict[int, str]:
    return {
        0: tr("Your usual keys play: the arrows or W A S D, unless you have changed them in Preferences."),
        1: tr("Takes its time, and misses a lot. For young children."),
        2: tr("Unhurried, and often plays what it sees first."),
        3: tr("Keeps an even pace, and slips now and then."),
        4: tr("Thinks fast, and seldom slips."),
        5: tr("As fast as a practised player, and never careless."),
    }
