"""Class: runs a class on a few shared laptops, with no network."""

from __future__ import annotations

from collections.abc import Callable

from tenwise_class._work import WAY, WorkClock, seconds_left
from tenwise_qt.api import App, Command, MenuItem, Player, Turn, Way, Window, hookimpl, on_first_use, tr


@hookimpl
def tenwise_menu_items() -> list[MenuItem]:
    return [
        MenuItem(tr("My work"), on_first_use(__name__, "_way.start_work"), icon="flag", shown=_has_work),
        MenuItem(
            tr("Next pupil"),
            on_first_use(__name__, "_ui.picker.show_picker"),
            icon="people",
            shown=_has_class,
        ),
        MenuItem(
            tr("Class", context="of pupils"),
            on_first_use(__name__, "_ui.page.open_page"),
            icon="gear",
            shown=_has_class,
        ),
        MenuItem(
            tr("Set up a class…"),
            on_first_use(__name__, "_ui.page.set_up"),
            shown=lambda app: not _has_class(app),
        ),
    ]


@hookimpl
def tenwise_ways() -> list[Way]:
    work = Way(
        WAY,
        tr("My work"),
        modes=["quick-ten", "sumstack", "tenwise"],
        saved=True,
        confirms=False,
        rules=on_first_use(__name__, "_way.rules"),
        outcome=on_first_use(__name__, "_way.outcome"),
        offers=on_first_use(__name__, "_way.offers"),
        result=on_first_use(__name__, "_ui.result.result"),
        overlay=on_first_use(__name__, "_ui.time_left.TimeLeft"),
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
    add_arguments = on_first_use(__name__, "_command.add_arguments")
    return [
        Command(
            "class", about, on_first_use(__name__, "_command.run"), add_arguments=add_arguments, writes=True
        )
    ]


def _has_class(app: App) -> bool:
    return "classes" in app.data or "class" in app.data


def _has_work(window: Window) -> bool:
    return seconds_left(window.player) > 0
