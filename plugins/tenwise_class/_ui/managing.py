"""What the teacher's page offers for looking after pupils, classes, the folder, class files and the PIN.

Each action calls `refresh` once it has changed something. That should show the page afresh, because a change
of class or of player may have closed it.
"""

from collections.abc import Callable
from datetime import datetime
from functools import partial

from PySide6.QtCore import QLocale, QTime

from tenwise_class._model import current_class
from tenwise_class._ui import files
from tenwise_class._ui.adding import AddPupils
from tenwise_class._ui.classes import ClassesDialog
from tenwise_class._ui.folder import ask_for_folder
from tenwise_class._ui.guard import ask_for_new_pin
from tenwise_class._ui.keeper import keeper_of
from tenwise_class._ui.namesakes import ask_about_namesakes
from tenwise_class._ui.pupils import PupilsDialog
from tenwise_qt.api import Offer, Window, on_first_use, tr
from tenwise_qt.api.widgets import date_text

_heard_from = on_first_use("tenwise_class", "_sync.heard_from")


def open_for_teacher(window: Window, show: Callable[[], object]) -> None:
    """Asks for the PIN, and then calls `show` in the classroom's language."""

    def open_() -> None:
        window.use_common_language()
        keeper_of(window).sync()
        show()
        ask_about_namesakes(window, show)

    window.guarded("class", open_)


def offers(window: Window, refresh: Callable[[], object]) -> list[Offer]:
    """The most used come first."""

    def changed() -> None:
        keeper_of(window).sync()
        refresh()
        ask_about_namesakes(window, refresh)

    if (group := current_class(window)) is None:
        return []
    return [
        Offer(tr("Pupils…"), lambda: PupilsDialog(window, group, changed).present()),
        Offer(tr("Add pupils…"), lambda: AddPupils(window, changed).present()),
        Offer(tr("Classes…"), lambda: ClassesDialog(window, changed).present()),
        Offer(tr("Class folder…"), partial(ask_for_folder, window, changed)),
        Offer(tr("Class file…"), partial(files.ask_about_class_file, window, group, changed)),
        Offer(tr("PIN…"), partial(ask_for_new_pin, window)),
    ]


def folder_trouble(window: Window) -> list[str]:
    problems = keeper_of(window).problems
    return [*problems, tr("Work is safe on this computer, and catches up later.")] if problems else []


def last_heard(window: Window) -> list[str]:
    """A line for each other computer."""
    lines = []
    for name, seconds in _heard_from(window) if "sync" in window.data else ():
        moment = datetime.fromtimestamp(max(0, seconds))
        time = QLocale().toString(QTime(moment.hour, moment.minute), QLocale.FormatType.ShortFormat)
        when = f"{date_text(moment.date())} {time}"
        lines.append(tr("Last heard from {computer}: {when}").format(computer=name, when=when))
    return lines
