"""Class: runs a class on a few shared laptops, with no network."""

from __future__ import annotations

from collections.abc import Callable
from importlib import import_module
from typing import Any

from tenwise_class._work import WAY, WorkClock, seconds_left
from tenwise_qt.api import App, Command, MenuItem, Player, Turn, Way, Window, hookimpl, tr


@hookimpl
def tenwise_menu_items() -> list[MenuItem]:
    return [
        MenuItem(tr("My work"), _later("_way.start_work"), icon="flag", shown=_has_work),
        MenuItem(tr("Next pupil"), _later("_ui.picker.show_picker"), icon="people", shown=_has_class),
        MenuItem(
            tr("Class", context="of pupils"), _later("_ui.page.open_page"), icon="gear", shown=_has_class
        ),
        MenuItem(tr("Set up a class…"), _later("_ui.page.set_up"), shown=lambda app: not _has_class(app)),
    ]


@hookimpl
def tenwise_ways() -> list[Way]:
    work = Way(
        WAY,
        tr("My work"),
        modes=["quick-ten", "sumstack", "tenwise"],
        saved=True,
        confirms=False,
        rules=_later("_way.rules"),
        outcome=_later("_way.outcome"),
        offers=_later("_way.offers"),
        result=_later("_way.result"),
        overlay=_later("_ui.time_left.TimeLeft"),
    )
    return [work]


@hookimpl
def tenwise_observer(player: Player) -> Callable[[Turn], None]:
    return WorkClock(player)


@hookimpl(tryfirst=True)  # before the first lesson, which should meet a child and not whoever played last
def tenwise_welcome(window: Window, chosen: bool) -> bool | None:
    if not _has_class(window):
        return None
    from tenwise_class._ui.picker import welcome

    return welcome(window, chosen) or None


@hookimpl
def tenwise_guard(
    window: Window, action: str, player: Player | None, go_on: Callable[[], None]
) -> bool | None:
    if not _has_class(window):
        return None
    from tenwise_class._ui.guard import guard

    guard(window, action, player, go_on)
    return True


@hookimpl
def tenwise_commands() -> list[Command]:
    about = tr("import, export, merge or report on a class")
    add_arguments = _later("_command.add_arguments")
    return [Command("class", about, _later("_command.run"), add_arguments=add_arguments, writes=True)]


def _has_class(app: App) -> bool:
    return "class" in app.data


def _has_work(window: Window) -> bool:
    return seconds_left(window.player) > 0


def _later(path: str) -> Callable[..., Any]:
    """A function of this package, which someone who plays alone never has to load."""
    module, _, name = path.rpartition(".")
    return lambda *arguments: getattr(import_module(f"{__name__}.{module}"), name)(*arguments)
