"""Rounds that were chosen for a player, for any way that plays them. Public, and free of Qt."""

from collections.abc import Sequence
from contextlib import suppress

from tenwise_qt.api import Game, Offer, Result, Rules, RulesWrapper, Setup, tr
from tenwise_quick_ten._placing import PlacingRules, Rung
from tenwise_quick_ten.rules import Asked, State

__all__ = ["round_result", "round_rules"]

_SHARES_FOR_STARS = (0.4, 0.7, 0.9)


def round_rules(inner: Rules[State], setup: Setup) -> Rules[State]:
    """For `Way.rules`. A start that holds no sound round, from anyone's file, gives the seed's own deal."""
    with suppress(LookupError, TypeError, ValueError):
        if "placing" in setup.start:
            rungs = setup.start["placing"]
            return PlacingRules(inner, [Rung(list(each["builds_on"]), _read(each)) for each in rungs])
        return _ChosenQuestions(inner, _read(setup.start))
    return inner


def round_result(game: Game, offers: Sequence[Offer]) -> Result:
    """For `Way.result`. Guessing earns no star here either."""
    score, total = game.state.score, len(game.state.questions)
    stars = sum(score >= share * total for share in _SHARES_FOR_STARS)
    return Result(
        (tr("You finished!"), tr("You did it!"), tr("Well done!"), tr("Brilliant!"))[stars],
        tr("{score} of {total} right first time").format(score=score, total=total),
        stars=stars,
        offers=offers,
    )


def _read(data: dict[str, list[dict[str, object]]]) -> list[Asked]:
    first, *others = map(Asked.read, data["questions"])
    return [first, *others]


class _ChosenQuestions(RulesWrapper[State]):
    def __init__(self, inner: Rules[State], questions: Sequence[Asked]) -> None:
        super().__init__(inner)
        self._questions = questions

    def start(self, seed: int) -> State:
        return State.opening(self._questions)
