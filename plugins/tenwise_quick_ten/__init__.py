"""Quick ten: which digit makes this one up to ten?"""

from __future__ import annotations

from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING

from tenwise_qt.api import Action, HelpTopic, Mode, Player, SpawnPolicy, Turn, Way, hookimpl, on_first_use, tr
from tenwise_quick_ten.rules import ANSWER_SECONDS, DIGITS, QuickRules

if TYPE_CHECKING:
    from tenwise_qt.api.tiles import Stage
    from tenwise_quick_ten._renderer import QuickRenderer

_MODE = _WAY = "quick-ten"


@hookimpl
def tenwise_modes() -> list[Mode]:
    actions = [Action(digit, digit, keys=[digit], button=False, rest=ANSWER_SECONDS) for digit in DIGITS]
    topics = [
        HelpTopic(
            tr("Fill the frame"),
            tr(
                "A tile and its ten-frame show a number. Click or type the digit that makes it up to ten. "
                "A round has 20 questions and no clock."
            ),
            [[7, "+", 3, "=", 10]],
        ),
        HelpTopic(
            tr("If it is not right"),
            tr(
                "The frame fills up to show the right digit. Press that one to go on. The question comes "
                "back a little later, and the next round has more of the pairs that you found hard. "
                "Only your first answer scores."
            ),
        ),
    ]
    # Translators: the name of a quiz on the pairs that make ten. Translate it.
    return [Mode(_MODE, tr("Quick ten"), actions=actions, help=topics, order=30, way=_WAY)]


@hookimpl
def tenwise_ways() -> list[Way]:
    rounds = Way(
        _WAY,
        tr("Rounds", context="of questions"),
        modes=[_MODE],
        icon="play",
        order=10,
        saved=True,
        confirms=False,
        figures=False,  # the result would show the time taken
        setup=on_first_use(__name__, "_rounds.next_round"),
        rules=on_first_use(__name__, "_rounds.RulesForNeeds"),
        result=on_first_use(__name__, "_rounds.result"),
    )
    return [rounds]


@hookimpl
def tenwise_spawn_policy() -> SpawnPolicy[tuple[int, ...]]:
    from tenwise_quick_ten._questions import Questions

    return Questions()


@hookimpl
def tenwise_rules(spawn: SpawnPolicy[tuple[int, ...]]) -> QuickRules:
    return QuickRules(spawn)


@hookimpl
def tenwise_renderer(stage: Stage) -> QuickRenderer:
    from tenwise_quick_ten._renderer import QuickRenderer

    return QuickRenderer(stage)


@hookimpl
def tenwise_observer(mode: str, player: Player) -> Callable[[Turn], None] | None:
    return partial(on_first_use(__name__, "_needs.remember"), player) if mode == _MODE else None
