"""A coach for both games, which sees only what a player sees."""

from __future__ import annotations

from functools import partial
from typing import TYPE_CHECKING, Any

from tenwise_qt.api import (
    App,
    Command,
    GameRecord,
    GameTool,
    MenuItem,
    Options,
    Setting,
    Variant,
    Window,
    hookimpl,
    tr,
)

if TYPE_CHECKING:
    from argparse import ArgumentParser, Namespace

    from tenwise_qt.api.tiles import Renderer, Stage

MODES = ("tenwise", "sumstack")


@hookimpl
def tenwise_variants() -> list[Variant]:
    speeds = {"slow": tr("Slow"), "steady": tr("Steady"), "fast": tr("Fast"), "fastest": tr("Fastest")}
    speed = Setting("speed", tr("Coach’s speed"), speeds, default="steady")
    hints, watch = tr("Marks the coach’s move, and says why."), tr("The coach plays in your place.")
    return [
        variant
        for mode in MODES
        for variant in (
            Variant("hints", tr("Hints"), mode=mode, description=hints, helps=True),
            Variant(
                "watch", tr("Watch the coach"), mode=mode, description=watch, helps=True, settings=[speed]
            ),
        )
    ]


@hookimpl
def tenwise_overlay(mode: str, variant: str, options: Options, stage: Stage) -> Renderer[Any] | None:
    from tenwise_coach._live.hints import Hints
    from tenwise_coach._live.watch import Watch

    if variant == "watch":
        return Watch(mode, stage, options["watch"]["speed"], hints="hints" in options)
    # A coach that is playing marks its own move, so that the two can never disagree.
    return None if "watch" in options else Hints(mode, stage)


@hookimpl
def tenwise_menu_items() -> list[MenuItem]:
    watch = [MenuItem(tr("Watch the coach"), partial(_watch, mode), modes=[mode]) for mode in MODES]
    return [*watch, MenuItem(tr("Last review"), _open_review, modes=MODES)]


@hookimpl
def tenwise_game_tools() -> list[GameTool]:
    return [GameTool(tr("Review"), _open_review, modes=MODES)]


@hookimpl
def tenwise_commands() -> list[Command]:
    about = tr("let the coach play seeded games")
    return [Command("autoplay", about, _run_autoplay, add_arguments=_add_autoplay_arguments)]


def _watch(mode: str, window: Window) -> None:
    window.practise(mode, {"watch": {}})


def _open_review(window: Window, record: GameRecord | None = None) -> None:
    from tenwise_coach._review.page import open_review

    open_review(window, record)


def _add_autoplay_arguments(parser: ArgumentParser) -> None:
    from tenwise_coach._autoplay import add_arguments

    add_arguments(parser)


def _run_autoplay(app: App, arguments: Namespace) -> int:
    from tenwise_coach._autoplay import run

    return run(app, arguments)
