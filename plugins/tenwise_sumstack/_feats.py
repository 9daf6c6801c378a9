"""Sum Stack's feats, easiest first. Each move is a landing."""

from __future__ import annotations

from typing import TYPE_CHECKING, cast

from tenwise_qt.api import Feat, Step, tr

if TYPE_CHECKING:
    from tenwise_sumstack.rules import Landed, State


def feats() -> list[Feat]:
    chain, level = tr("Make a chain of {steps}."), tr("Reach level {level}.")
    return [
        Feat("triple-chain", tr("Triple chain"), chain.format(steps=3), _chain, 3),
        Feat("level-8", tr("Steady hand"), level.format(level=8), _level, 8),
        Feat("six-blocks", tr("Long sum"), tr("Make one ten from six blocks."), _largest_group, 6),
        Feat("top-speed", tr("Top speed"), level.format(level=13), _level, 13),
        Feat("cleared-well", tr("Clean sweep"), tr("Clear every block from the well."), _is_cleared),
        Feat("five-chain", tr("Avalanche"), chain.format(steps=5), _chain, 5),
    ]


def _chain(step: Step[State]) -> int:
    return step.state.chain


def _level(step: Step[State]) -> int:
    return step.state.level


def _largest_group(step: Step[State]) -> int:
    rounds = cast("Landed", step.events[0]).settled.rounds
    return max((len(group) for each in rounds for group in each.groups), default=0)


def _is_cleared(step: Step[State]) -> bool:
    return not any(map(any, step.state.well))
