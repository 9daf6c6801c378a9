"""Asks whether a name that two computers each added is one child or two."""

from collections.abc import Callable, Sequence

from PySide6.QtCore import QSize, Qt
from PySide6.QtWidgets import QListWidget, QListWidgetItem

from tenwise_class import _roll
from tenwise_class._model import Pupil, current_class
from tenwise_class._records import NAME, SCHOOL_ID
from tenwise_class._ui.faces import face_icon
from tenwise_class._ui.prompt import problems_shown
from tenwise_qt.api import Window, tr
from tenwise_qt.api.widgets import Button, Dialog


def ask_about_namesakes(window: Window, then: Callable[[], object]) -> None:
    """Of three who share a name, two are asked about first. It calls `then` only if anything was answered."""
    pairs, asked = [], set[str]()
    for one, other in _roll.namesakes(window, group) if (group := current_class(window)) else []:
        if asked.isdisjoint((one.id, other.id)):
            asked |= {one.id, other.id}
            pairs.append((one, other))
    if pairs:
        Namesakes(window, pairs, then).present()


class Namesakes(Dialog):
    def __init__(
        self, window: Window, pairs: Sequence[tuple[Pupil, Pupil]], then: Callable[[], object]
    ) -> None:
        super().__init__(window.front, tr("One child or two?"), tr("Later"))
        self._window, self._pairs, self._then = window, pairs, then
        self.add_text(tr("These names were added on two computers. Tick each name that is one child."))
        self.names = QListWidget()
        self.names.setAccessibleName(self.windowTitle())
        self.names.setIconSize(QSize(80, 40))
        for one, other in pairs:
            item = QListWidgetItem(face_icon(one.player.face, other.player.face), one.get(NAME), self.names)
            item.setSizeHint(QSize(0, 48))
            same_id = one.get(SCHOOL_ID) and other.get(SCHOOL_ID)  # with two ids, nobody would be asked
            item.setCheckState(Qt.CheckState.Checked if same_id else Qt.CheckState.Unchecked)
        self.body.addWidget(self.names, 1)
        if len(pairs) > 1:
            self.add_button(Button(tr("Select all"), self._tick_all))
        self.add_button(Button(tr("OK"), self._answer, primary=True))
        self.names.setFocus()

    def _tick_all(self) -> None:
        for place in range(self.names.count()):
            self.names.item(place).setCheckState(Qt.CheckState.Checked)

    def _answer(self) -> None:
        def store() -> None:
            for place, pair in enumerate(self._pairs):
                if self.names.item(place).checkState() == Qt.CheckState.Checked:
                    _roll.join(self._window, *pair)
                else:
                    _roll.keep_apart(*pair)

        with problems_shown(self._window):
            self._window.roster.all_or_nothing(store)
            self.accept()
            self._then()
            ask_about_namesakes(self._window, self._then)
