"""A coach for both games, which sees only what a player sees."""

from __future__ import annotations

from typing import TYPE_CHECKING

from tenwise_qt.api import App, Command, hookimpl, tr

if TYPE_CHECKING:
    from argparse import ArgumentParser, Namespace


@hookimpl
def tenwise_commands() -> list[Command]:
    about = tr("let the coach play seeded games")
    return [Command("autoplay", about, _run_autoplay, add_arguments=_arguments)]


def _arguments(parser: ArgumentParser) -> None:
    from tenwise_coach._autoplay import add_arguments

    add_arguments(parser)


def _run_autoplay(app: App, arguments: Namespace) -> int:
    from tenwise_coach._autoplay import run

    return run(app, arguments)
