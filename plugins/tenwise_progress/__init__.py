"""Progress: shows which number bonds a player knows, and practises the others."""

from __future__ import annotations

from collections.abc import Callable, Generator
from functools import cache, partial
from typing import TYPE_CHECKING

from tenwise_qt.api import (
    App,
    Command,
    MenuItem,
    Options,
    Player,
    SpawnPolicy,
    Turn,
    Variant,
    Window,
    hookimpl,
    on_first_use,
    tr,
)

if TYPE_CHECKING:
    from argparse import ArgumentParser, Namespace

    from tenwise_qt.api.tiles import Renderer, Stage
    from tenwise_sumstack.rules import Piece

_OBSERVERS = {
    "tenwise": "_slide_observer.SlideObserver",
    "sumstack": "_stack_observer.StackObserver",
    "quick-ten": "_quick_observer.QuickObserver",
}


@hookimpl
def tenwise_observer(mode: str, player: Player) -> Callable[[Turn], None] | None:
    if mode not in _OBSERVERS:
        return None
    observer = cache(partial(on_first_use(__name__, _OBSERVERS[mode]), player))  # made at the first action
    # A lesson shows each move before it is made.
    return lambda turn: None if turn.way == "lesson" else observer()(turn)


@hookimpl
def tenwise_menu_items() -> list[MenuItem]:
    def show(window: Window) -> None:
        from tenwise_progress._page.page import show_progress

        show_progress(window)

    return [MenuItem(tr("Progress"), show, icon="star")]


@hookimpl
def tenwise_variants() -> list[Variant]:
    def prepare(player: Player) -> dict[str, object]:
        from tenwise_progress._weak_bonds import pair_to_practise, weights_for

        return {"weights": weights_for(player), "pair": pair_to_practise(player)}

    description = tr("Deals more of the pairs that you miss.")
    return [
        Variant("weak-bonds", tr("My weak bonds"), mode="sumstack", description=description, prepare=prepare)
    ]


@hookimpl(wrapper=True)
def tenwise_spawn_policy(options: Options) -> Generator[None, SpawnPolicy[Piece], SpawnPolicy[Piece]]:
    from tenwise_progress._weak_bonds import favouring

    chosen = options.get("chosen-bonds", {}).get("pairs")
    return favouring((yield), options["weak-bonds"].get("weights"), chosen)


@hookimpl
def tenwise_overlay(options: Options, stage: Stage) -> Renderer[object] | None:
    from tenwise_progress._practice_label import practice_label

    return practice_label(stage, options)


@hookimpl
def tenwise_commands() -> list[Command]:
    def add_arguments(parser: ArgumentParser) -> None:
        parser.add_argument("--csv", action="store_true", help=tr("print every figure, as CSV in UTF-8"))

    def run(app: App, arguments: Namespace) -> int:
        from tenwise_progress._class_table import print_csv, print_summary

        (print_csv if arguments.csv else print_summary)(app.players())
        return 0

    return [
        Command("progress", tr("show the bonds that each player knows"), run, add_arguments=add_arguments)
    ]
