"""Counts the bonds made and missed in Sum Stack, following each piece from its entry to its landing."""

from tenwise_progress._chances import Chances, bonds_in
from tenwise_progress._habit import Habit
from tenwise_progress._storage import count
from tenwise_progress._tallies import (
    AWAY_SECONDS,
    HELPED,
    MADE,
    REHEARSED,
    Tally,
    found_in,
    time_played,
    tried,
)
from tenwise_qt.api import Player, Turn
from tenwise_sumstack.rules import Landed, Piece, State

_TIMER_ACTIONS = ("fall", "enter")
_REHEARSED_WAYS = ("puzzles", "second-try")
"""Their positions can be played until they come right, which shows nothing."""
_ENTRY = Piece.entering(((0, 0),), (1,)).cells[0]
_SETTLED_SECONDS = 2.0
"""A player who has pressed nothing for this long, and for longer than between presses, has chosen."""


class StackObserver:
    def __init__(self, player: Player) -> None:
        self._player = player
        self._fall: _Fall | None = None
        self._habit = Habit()
        self._idle = 0.0
        self._played = 0.0
        """Time up to the latest press that is still to be counted."""

    def __call__(self, turn: Turn) -> None:
        self._idle += turn.seconds
        if turn.action not in _TIMER_ACTIONS:
            self._played += 0.0 if turn.automatic else time_played(self._idle)
            self._idle = 0.0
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
            if self._fall.touched or self._idle <= AWAY_SECONDS:  # a game left running makes tens too
                news = self._fall.tallies(landed, self._habit, by_gravity=turn.action == "fall")
                count(self._player, news, self._played)
            self._habit.add(self._fall.chances.entered, landed.piece)
            self._fall, self._played = None, 0.0
        elif self._fall.alone:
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
        self._helped = self._rehearsed = False
        self._thought = 0.0
        self._since_press = 0.0
        self._longest_wait = 0.0

    def goes_on_in(self, state: State) -> bool:
        return (state.dealt, state.well) == self._which

    def follow(self, turn: Turn) -> None:
        self._since_press += turn.seconds
        if turn.automatic or turn.repeated:
            self._counts = self.alone = False
        if turn.known_deal or turn.way in _REHEARSED_WAYS:
            self._rehearsed, self.alone = True, False
        if turn.helped:
            self._helped, self.alone = True, False
        if turn.action not in _TIMER_ACTIONS:  # waiting for gravity after the last press is not thinking
            self._thought += self._since_press
            self._longest_wait = max(self._longest_wait, self._since_press)
            self.touched, self._since_press = True, 0.0

    def tallies(self, landed: Landed, habit: Habit, by_gravity: bool) -> list[tuple[str, Tally]]:
        if not self._counts:
            return []
        first, *later = [bonds_in(step) for step in landed.settled.steps] or [[]]
        chained = [bond for step in later for bond in step]  # a chain's later steps are often luck
        if self._helped or self._rehearsed:
            return [(bond, HELPED if self._helped else REHEARSED) for bond in first + chained]
        alone = self.alone and self.touched
        # Running out of time is slowness, so it is no try, whether or not it made a ten.
        cut_short = by_gravity and self._since_press < max(_SETTLED_SECONDS, self._longest_wait)
        luck = self.chances.luck(habit) if alone and not cut_short else {}
        tries = {bond: tried(bool(first), share) for bond, share in luck.items() if set(first) <= {bond}}
        made = [(bond, found_in(self._thought) if alone else MADE) for bond in first]
        made += [(bond, MADE) for bond in chained]
        taken = any(each.taken for each in tries.values())  # if so, by the first ten in the list
        made[taken:] = [(bond, tally._replace(unclear=1)) for bond, tally in made[taken:]]
        return [*made, *tries.items()]
