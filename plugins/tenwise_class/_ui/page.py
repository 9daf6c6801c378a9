"""The Class page: who needs help, and all that a teacher does."""

from collections.abc import Callable
from functools import partial

from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QWidget

from tenwise_class import _roll
from tenwise_class._classes import Class
from tenwise_class._standings import standings, work_title
from tenwise_class._ui import files
from tenwise_class._ui.adding import AddPupils
from tenwise_class._ui.button_bar import ButtonBar
from tenwise_class._ui.deleting import DeletedPupils, ask_to_delete
from tenwise_class._ui.guard import ask_for_new_pin
from tenwise_class._ui.prompt import Prompt
from tenwise_class._ui.setting_work import SetWork
from tenwise_class._ui.table import PupilTable, View
from tenwise_progress.results import show_page
from tenwise_qt.api import Offer, Player, Window, tr
from tenwise_qt.api.widgets import column, confirm, label

_LEAST_ROWS = 4
_GAP = 6


def set_up(window: Window) -> None:
    AddPupils(window, lambda: open_page(window)).present()


def open_page(window: Window) -> None:
    """The PIN is asked for once, here, and covers all of the page's own buttons."""

    def show() -> None:
        _roll.change(window)
        _show(window, View())

    window.guarded("class", show)


def _show(window: Window, view: View) -> None:
    window.show_page(tr("Class", context="of pupils"), partial(ClassPage, window, view))


class ClassPage(QWidget):
    def __init__(self, window: Window, view: View) -> None:
        super().__init__()
        self._window, self._view = window, view
        self._standings = standings(window)
        self.table = PupilTable(self._standings, view, window.theme)
        self.table.activated.connect(lambda: self._with_pupil(show_page))
        self.for_class = ButtonBar(
            [
                # Translators: a verb: to assign work to pupils.
                Offer(tr("Set work…"), lambda: SetWork(window, self._standings).present()),
                Offer(tr("Class file…"), partial(files.ask_about_class_file, window)),
                Offer(tr("Report…"), partial(files.ask_for_report, window)),
                Offer(tr("Add pupils…"), lambda: AddPupils(window).present()),
                Offer(tr("PIN…"), partial(ask_for_new_pin, window)),
            ],
            [
                Offer(tr("Deleted pupils…"), lambda: DeletedPupils(window).present()),
                Offer(tr("Stop using a class…"), self._ask_to_disband),
            ],
        )
        self.for_pupil = ButtonBar(
            [
                Offer(tr("Group by weak pair"), self._switch_grouping),
                Offer(tr("Show progress"), partial(self._with_pupil, show_page)),
                Offer(tr("Rename…"), partial(self._with_pupil, _ask_for_name)),
                # Translators: to save one pupil and their games in a file, for another computer.
                Offer(tr("Take along…"), partial(self._with_pupil, files.take_along)),
                Offer(tr("Delete…"), partial(self._with_pupil, self._delete)),
            ]
        )
        self.for_pupil.buttons[0].setCheckable(True)
        self.for_pupil.buttons[0].setChecked(view.grouped)
        self.note = label(_about_work(_roll.read(window)), muted=True)
        self.key = label(
            tr("A box marks a pair to practise. A dash means that it is too soon to tell."), 0.9, muted=True
        )
        self.table.setToolTip(self.key.text())  # for a window with no room for the key
        self.setLayout(
            layout := column(self.for_class, self.note, self.table, self.key, self.for_pupil, spacing=_GAP)
        )
        layout.setContentsMargins(10, 2, 10, 8)
        self.setFocusProxy(self.table)

    def resizeEvent(self, event: QResizeEvent) -> None:
        """The table comes first, and the other parts show in turn while there is room."""
        spare = self.height() - self.table.height_with(_LEAST_ROWS)
        spare -= self.for_class.sizeHint().height() + 3 * _GAP
        for part in (self.for_pupil, self.key, self.note):
            spare -= max(part.heightForWidth(self.width() - 20), part.minimumSizeHint().height()) + _GAP
            part.setVisible(spare >= 0)
        self.for_class.guests = self.for_pupil.offers if self.for_pupil.isHidden() else ()

    def _delete(self, window: Window, player: Player) -> None:
        """Deleting whoever is playing changes the player, which closes every page."""
        ask_to_delete(window, player, then=partial(_show, window, self._view))

    def _with_pupil(self, do: Callable[[Window, Player], object]) -> None:
        if standing := self.table.selected:
            do(self._window, standing.player)

    def _switch_grouping(self) -> None:
        self._view.grouped = not self._view.grouped
        self.for_pupil.buttons[0].setChecked(self._view.grouped)
        self.table.fill()

    def _ask_to_disband(self) -> None:
        window = self._window

        def disband() -> None:
            _roll.disband(window)
            window.switch_player(window.player)  # which leaves this page

        question = tr(
            "Stop using a class on this computer? Pupils stay as players, with their games and progress. Set"
            " work, the PIN and deleted pupils go."
        )
        confirm(window.front, question, tr("Stop using it"), disband)


def _about_work(whole: Class) -> str:
    works = {pupil.work for pupil in whole.pupils if pupil.present}
    if not any(work.mode for work in works):
        return tr("No work is set.")
    if len(works) == 1:
        return tr("Everyone’s work: {work}").format(work=work_title(works.pop()))
    return tr("Pupils have different work. The latest: {work}").format(
        work=work_title(max(work for work in works if work.mode))
    )


def _ask_for_name(window: Window, player: Player) -> None:
    def rename(name: str) -> None:
        window.roster.rename(player, name)
        _roll.change(window)

    prompt = Prompt(window, tr("Rename player"), [tr("Name")], rename)
    prompt.lines[0].setText(player.name)
    prompt.lines[0].selectAll()
    prompt.present()
