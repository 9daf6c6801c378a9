"""Rounds that follow the player: each asks more about the pairs that they need."""

from tenwise_qt.api import Game, Offer, Player, Result, Rules, RulesWrapper, Setup, Window, tr
from tenwise_quick_ten._needs import needs_of, sound_needs
from tenwise_quick_ten._questions import Questions
from tenwise_quick_ten.rules import QuickRules, State

_SHARES_FOR_MORE_STARS = (0.6, 0.9)


class RulesForNeeds(RulesWrapper[State]):
    def __init__(self, inner: Rules[State], setup: Setup) -> None:
        super().__init__(inner)
        self._dealer = QuickRules(Questions(sound_needs(setup.start)))

    def start(self, seed: int) -> State:
        return self._dealer.start(seed)


def next_round(player: Player, mode: str) -> Setup:
    return Setup(mode, start=needs_of(player))


def result(window: Window, game: Game) -> Result:
    """Finishing is worth a star."""
    score, total = game.state.score, len(game.state.questions)
    stars = 1 + sum(score >= share * total for share in _SHARES_FOR_MORE_STARS)
    again = Offer(tr("Play again"), lambda: window.play(game.way, game.setup.mode, afresh=True))
    return Result(
        (tr("You did it!"), tr("Well done!"), tr("Brilliant!"))[stars - 1],
        tr("{score} of {total} right first time").format(score=score, total=total),
        stars=stars,
        offers=[again],
    )
