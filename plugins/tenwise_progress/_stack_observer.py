"""Counts the bonds made and missed in Sum Stack, following each piece from its entry to its landing."""

from tenwise_progress._chances import Chances, bonds_in
from tenwise_progress._tallies import IDLE_SECONDS, MADE, MISSED, Tally, count, found_in
from tenwise_qt.api import Player, Turn
from tenwise_sumstack.rules import Landed, Piece, State

QUICK_SECONDS = 4
"""Longer than in Tenwise, since it includes steering."""

_TIMER_ACTIONS = ("fall", "enter")
_ENTRY = Piece.entering(((0, 0),), (1,)).cells[0]


class StackObserver:
    def __init__(self, player: Player) -> None:
        self._player = player
        self._fall: _Fall | None = None
        self._idle = 0.0

    def __call__(self, turn: Turn) -> None:
        self._idle = self._idle + turn.seconds if turn.action in _TIMER_ACTIONS else 0.0
        if turn.before.piece is None:
            after = turn.step.state
            self._fall = _Fall(after, after.piece) if after.piece else None
        else:
            if not (self._fall and self._fall.goes_on_in(turn.before)):
                self._fall = _Fall(turn.before, turn.before.piece)
            self._fall.follow(turn)
        if not self._fall:
            return
        if landed := next((event for event in turn.step.events if isinstance(event, Landed)), None):
            if self._fall.touched or self._idle <= IDLE_SECONDS:  # a game left running makes tens too
                count(self._player, self._fall.tallies(landed))
            self._fall = None
        elif self._fall.alone and not turn.helped:
            self._fall.chances.look_further()


class _Fall:
    """One piece on its way down."""

    def __init__(self, state: State, piece: Piece) -> None:
        self.chances = Chances(state.well, piece)
        # In a game resumed in mid-fall, it is not known what went before.
        self.alone = piece.cells[0] == _ENTRY
        self.touched = False
        self._which = (state.dealt, state.well)
        self._counts = True
        self._thought = 0.0
        self._since_press = 0.0

    def goes_on_in(self, state: State) -> bool:
        return (state.dealt, state.well) == self._which

    def follow(self, turn: Turn) -> None:
        self._since_press += turn.seconds
        if turn.automatic or turn.repeated:
            self._counts = self.alone = False
        if turn.helped:
            self.alone = False
        if turn.action not in _TIMER_ACTIONS:  # waiting for gravity after the last press is not thinking
            self.alone &= self._since_press <= IDLE_SECONDS
            self._thought += self._since_press
            self.touched, self._since_press = True, 0.0

    def tallies(self, landed: Landed) -> list[tuple[str, Tally]]:
        if not self._counts:
            return []
        alone, steps = self.alone and self.touched, landed.settled.steps
        if not steps:
            return [(bond, MISSED) for bond in self.chances.bonds()] if alone else []
        first = found_in(self._thought, QUICK_SECONDS)._replace(taken=1) if alone else MADE
        # The later steps of a chain are often luck, so they say nothing of speed.
        return [
            (bond, MADE if later else first) for later, step in enumerate(steps) for bond in bonds_in(step)
        ]
