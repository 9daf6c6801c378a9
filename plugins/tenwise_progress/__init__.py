"""Progress: judges every attempt at a skill, shows where a player stands, and chooses what comes next."""

from __future__ import annotations

from collections.abc import Callable, Generator, Sequence
from functools import cache, partial
from typing import TYPE_CHECKING, Any

from tenwise_qt.api import (
    Attempt,
    Command,
    MenuItem,
    Options,
    Player,
    SpawnPolicy,
    Turn,
    Variant,
    hookimpl,
    on_first_use,
    tr,
)

if TYPE_CHECKING:
    from tenwise_qt.api.tiles import Stage

_later = partial(on_first_use, __name__)


@hookimpl
def tenwise_attempted(player: Player, attempts: Sequence[Attempt]) -> None:
    _later("_storage.count_attempts")(player, attempts)


@hookimpl
def tenwise_observer(player: Player) -> Callable[[Turn], None]:
    play_time = cache(partial(_later("_play_time.PlayTime"), player))  # made at the first action
    return lambda turn: play_time()(turn)


@hookimpl
def tenwise_menu_items() -> list[MenuItem]:
    return [
        MenuItem(tr("Progress"), _later("_page.page.show_progress"), icon="star", place="learn", order=20)
    ]


@hookimpl
def tenwise_variants() -> list[Variant]:
    weak_bonds = Variant(
        "weak-bonds",
        tr("My weak bonds"),
        mode="sumstack",
        description=tr("Deals more of the pairs that you miss."),
        prepare=_later("_weak_bonds.prepare"),
    )
    return [weak_bonds]


@hookimpl(wrapper=True)
def tenwise_spawn_policy(options: Options) -> Generator[None, SpawnPolicy[Any], Any]:
    return _later("_weak_bonds.favouring")((yield), options)


@hookimpl
def tenwise_overlay(options: Options, stage: Stage) -> Any:
    return _later("_weak_bonds.practice_label")(stage, options)


@hookimpl
def tenwise_commands() -> list[Command]:
    return [
        Command(
            "progress",
            tr("show each player’s stars"),
            _later("_commands.show_progress"),
            add_arguments=_later("_commands.progress_arguments"),
        ),
        Command(
            "skills",
            tr("list the skills, with their facts"),
            _later("_commands.list_skills"),
            add_arguments=_later("_commands.skills_arguments"),
        ),
    ]


@hookimpl
def tenwise_pack(player: Player | None) -> Any:
    return _later("_storage.records_of")(player) or None if player else None


@hookimpl
def tenwise_merge(player: Player | None, copies: Sequence[Any]) -> None:
    if player:
        _later("_storage.take_copies")(player, copies)
