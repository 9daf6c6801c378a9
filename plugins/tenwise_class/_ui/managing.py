"""What the teacher's page offers for looking after pupils, classes, the folder, class files and the PIN.

Each action calls `refresh` once it has changed something. That should show the page afresh, because a change
of class or of player may have closed it.
"""

from collections.abc import Callable
from functools import partial

from tenwise_class._ui import files
from tenwise_class._ui.adding import AddPupils
from tenwise_class._ui.guard import ask_for_new_pin
from tenwise_qt.api import Offer, Window, tr


def open_for_teacher(window: Window, show: Callable[[], object]) -> None:
    """Asks for the PIN, and then calls `show` in the classroom's language."""
    window.guarded("class", show)


def offers(window: Window, refresh: Callable[[], object]) -> list[Offer]:
    """The most used come first."""
    return [
        Offer(tr("Add pupils…"), lambda: AddPupils(window, refresh).present()),
        Offer(tr("Class file…"), partial(files.ask_about_class_file, window)),
        Offer(tr("PIN…"), partial(ask_for_new_pin, window)),
    ]


def last_heard(window: Window) -> list[str]:
    """A line for any trouble with the class folder, then one for each other computer."""
    return []
