"""Class: runs a class on a few shared laptops, with no network."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from functools import cache, partial
from typing import Any

from tenwise_class import _administrator
from tenwise_class._set_work import GAME_WAY, ROUND_WAY, ROUNDS
from tenwise_qt.api import App, Command, MenuItem, Player, Turn, Way, Window, hookimpl, on_first_use, tr


@hookimpl
def tenwise_menu_items() -> list[MenuItem]:
    return [
        MenuItem(
            tr("My work"),
            on_first_use(__name__, "_set_work.playing.start_work"),
            icon="flag",
            place="learn",
            order=5,
            shown=_has_work,
        ),
        MenuItem(
            tr("Next pupil"),
            on_first_use(__name__, "_ui.picker.show_picker"),
            icon="people",
            place="players",
            shown=_has_class,
        ),
        MenuItem(
            tr("Class", context="of pupils"),
            on_first_use(__name__, "_ui.page.open_page"),
            icon="teacher",
            place="teacher",
            order=10,
            shown=_has_class,
        ),
        MenuItem(
            tr("Projector"),
            on_first_use(__name__, "_ui.teaching.projector.show_projector"),
            icon="ten-frame",
            place="teacher",
            shown=_has_class,
        ),
        MenuItem(
            tr("Set up a class…"),
            on_first_use(__name__, "_ui.page.set_up"),
            icon="teacher",
            place="teacher",
            order=10,
            shown=lambda app: not _has_class(app),
        ),
    ]


@hookimpl
def tenwise_ways() -> list[Way]:
    way = partial(
        Way,
        title=tr("My work"),
        saved=True,
        confirms=False,
        alone=lambda window: bool(on_first_use(__name__, "_set_work.done.duties")(window.player)),
        panel=on_first_use(__name__, "_ui.result.WorkTrack"),
        headline=on_first_use(__name__, "_ui.result.headline"),
        result=on_first_use(__name__, "_ui.result.result"),
    )
    return [
        way(
            ROUND_WAY,
            modes=[ROUNDS],
            figures=False,
            setup=on_first_use(__name__, "_set_work.playing.new_round"),
            rules=on_first_use("tenwise_quick_ten", "rounds.round_rules"),
        ),
        way(GAME_WAY, outcome=on_first_use(__name__, "_set_work.playing.outcome")),
    ]


@hookimpl
def tenwise_observer(mode: str, player: Player) -> Callable[[Turn], None]:
    clock = cache(partial(on_first_use(__name__, "_set_work.clock.WorkClock"), mode, player))
    return lambda turn: clock()(turn)  # it is made at the first action, and so stays out of the launch


@hookimpl(tryfirst=True)  # before the first lesson, which should meet a child and not whoever played last
def tenwise_welcome(window: Window, chosen: bool) -> bool | None:
    if not (_has_class(window) or "folder" in window.data or _administrator.has_file()):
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
def tenwise_pack(player: Player | None) -> Any:
    return on_first_use(__name__, "_counters.packed")(player) or None if player else None


@hookimpl
def tenwise_merge(player: Player | None, copies: Sequence[Any]) -> None:
    if player:
        on_first_use(__name__, "_counters.merge")(player, copies)


@hookimpl
def tenwise_commands() -> list[Command]:
    about = tr("import, export, merge, sync or report on a class")
    add_arguments = on_first_use(__name__, "_command.add_arguments")
    return [
        Command(
            "class", about, on_first_use(__name__, "_command.run"), add_arguments=add_arguments, writes=True
        )
    ]


def _has_class(app: App) -> bool:
    return "classes" in app.data or "class" in app.data


def _has_work(window: Window) -> bool:
    return _has_class(window) and on_first_use(__name__, "_set_work.done.has_work_left")(window.player)
