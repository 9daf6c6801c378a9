"""Sum Stack: steer falling digits so that touching blocks total ten."""

from __future__ import annotations

from collections.abc import Iterable
from typing import TYPE_CHECKING, Any

from tenwise_qt.api import Action, Figure, Mode, SpawnPolicy, Step, hookimpl, tr
from tenwise_sumstack._feats import feats

if TYPE_CHECKING:
    from tenwise_qt.api.tiles import Stage
    from tenwise_sumstack._renderer import StackRenderer
    from tenwise_sumstack.rules import Piece, StackRules


@hookimpl
def tenwise_modes() -> list[Mode]:
    from tenwise_sumstack._help import topics

    actions = [
        Action(
            "left",
            tr("Move left"),
            keys=["Left", "A"],
            icon="left",
            gesture="drag-left",
            repeat="left",
            opposite="right",
        ),
        Action(
            "right",
            tr("Move right"),
            keys=["Right", "D"],
            icon="right",
            gesture="drag-right",
            repeat="right",
            opposite="left",
        ),
        Action(
            "turn-back", tr("Turn back", context="rotate anticlockwise"), keys=["Z", "Q"], icon="turn-back"
        ),
        Action("turn", tr("Turn clockwise"), keys=["Up", "W", "X"], icon="turn", gesture="tap"),
        Action("down", tr("Down one row"), keys=["Down", "S"], icon="down", repeat="lower"),
        Action(
            "drop",
            tr("Drop", context="let the piece fall"),
            keys=["Return"],
            icon="drop",
            gesture="swipe-down",
        ),
    ]
    mode = Mode(
        "sumstack",
        # Translators: a game’s name. Keep it as it is, here and in sentences.
        tr("Sum Stack"),
        actions=actions,
        help=topics(),
        figures=[Figure("level", tr("Level"))],
        timed=True,
        best_games=5,
        order=20,
        summary=_summary,
        feats=feats(),
    )
    return [mode]


def _summary(steps: Iterable[Step[Any]]) -> dict[str, int]:
    from tenwise_sumstack.rules import Landed

    played = list(steps)
    chains = [event.settled.steps for step in played for event in step.events if isinstance(event, Landed)]
    of_tens = all(step.state.total == 10 for step in played[:1])
    return {
        tr("Tens made") if of_tens else tr("Sums made"): sum(
            len(step.groups) for chain in chains for step in chain
        ),
        tr("Longest chain"): max(map(len, chains), default=0),
    }


@hookimpl
def tenwise_spawn_policy() -> SpawnPolicy[Piece]:
    from tenwise_sumstack.spawn import MixedPieces

    return MixedPieces()


@hookimpl
def tenwise_rules(spawn: SpawnPolicy[Piece]) -> StackRules:
    from tenwise_sumstack.rules import StackRules

    return StackRules(spawn)


@hookimpl
def tenwise_renderer(stage: Stage) -> StackRenderer:
    from tenwise_sumstack._renderer import StackRenderer

    return StackRenderer(stage)
