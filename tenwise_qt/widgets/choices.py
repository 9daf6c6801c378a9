"""A short menu that drops from a button."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QMenu, QWidget

from tenwise_qt.api._mode import IconName
from tenwise_qt.widgets.icons import menu_icon
from tenwise_qt.widgets.labels import menu_text


class Choice(NamedTuple):
    id: str
    title: str
    run: Callable[[], object]
    icon: IconName | None = None
    badge: str = ""


def pop_up(under: QWidget, choices: Sequence[Choice]) -> None:
    menu = QMenu(under.window())
    menu.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
    for choice in choices:
        action = menu.addAction(menu_text(choice.title))
        action.triggered.connect(lambda _=False, run=choice.run: run())
        if choice.icon:
            action.setIcon(menu_icon(choice.icon, menu.palette().text().color()))
            action.setIconVisibleInMenu(True)
    menu.popup(under.mapToGlobal(under.rect().bottomLeft()))
