"""Quick ten: rounds of questions in any skill, with a picture that fades as a fact is learned."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING, Any

from tenwise_qt.api import (
    Action,
    Attempt,
    HelpTopic,
    Mode,
    SpawnPolicy,
    Turn,
    Way,
    hookimpl,
    on_first_use,
    tr,
)
from tenwise_quick_ten.rules import ANSWER_SECONDS, DIGITS, QuickRules

if TYPE_CHECKING:
    from tenwise_qt.api.tiles import Stage

_MODE = _WAY = "quick-ten"
_later = partial(on_first_use, __name__)


@hookimpl
def tenwise_modes() -> list[Mode]:
    key = partial(Action, button=False, rest=ANSWER_SECONDS)
    actions = [
        key("check", tr("Check the answer"), keys=["Return"]),
        key("peek", tr("Show the picture"), keys=["P"]),
        key("erase", tr("Take a digit back"), keys=["Backspace"]),
        *(key(digit, digit, keys=[digit]) for digit in DIGITS),
    ]
    topics = [
        HelpTopic(
            tr("Answer the question"),
            tr(
                "Click or type the missing number. If Tenwise waits for another digit and you have none, "
                "press the tick or Enter. A round has 20 questions and no clock. Your first round is "
                "shorter, and finds where you should start."
            ),
            [[7, "+", 3, "=", 10]],
        ),
        HelpTopic(
            tr("The picture fades"),
            tr(
                "A new fact comes with a picture. When you get it right, you see only a glimpse, and then "
                "no picture at all. Press the eye to see it again. The top stars are for answers without "
                "the picture, on more than one day."
            ),
        ),
        HelpTopic(
            tr("If it is not right"),
            tr(
                "The answer is worked out for you. Press the lit keys to go on. The question comes back a "
                "little later, with more help. Only your first answer counts."
            ),
        ),
    ]
    # Translators: the name of a quiz on mental addition. Translate it.
    return [Mode(_MODE, tr("Quick ten"), actions=actions, help=topics, order=30, way=_WAY)]


@hookimpl
def tenwise_ways() -> list[Way]:
    practise = Way(
        _WAY,
        tr("Quick ten"),
        modes=[_MODE],
        icon="ten-frame",
        place="learn",
        order=10,
        saved=True,
        confirms=False,
        figures=False,  # the result would show the time taken
        setup=_later("_way.new_round"),
        rules=_later("rounds.round_rules"),
        result=_later("_way.result"),
    )
    return [practise]


@hookimpl
def tenwise_spawn_policy() -> Any:
    return _later("_questions.Questions")()


@hookimpl
def tenwise_rules(spawn: SpawnPolicy[tuple[int, ...]]) -> QuickRules:
    return QuickRules(spawn)


@hookimpl
def tenwise_renderer(stage: Stage) -> Any:
    return _later("_renderer.QuickRenderer")(stage)


@hookimpl
def tenwise_observer(mode: str) -> Callable[[Turn], list[Attempt]] | None:
    return _later("_attempts.Answers")() if mode == _MODE else None
