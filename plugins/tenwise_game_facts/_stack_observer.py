"""Reports the bonds made and missed in Sum Stack, following each piece from its entry to its landing."""

from typing import Literal

from tenwise_game_facts._bonds import only_made
from tenwise_game_facts._chances import Chances, bonds_in
from tenwise_game_facts._habit import Habit
from tenwise_ladder.pairs import skill_of
from tenwise_qt.api import Attempt, Turn
from tenwise_sumstack.rules import Landed, Piece, State

_TIMER_ACTIONS = ("fall", "enter")
_AWAY_SECONDS = 120
_ENTRY = Piece.entering(((0, 0),), (1,)).cells[0]
_SETTLED_SECONDS = 2.0
"""A player who has pressed nothing for this long, and for longer than between presses, has chosen."""


class StackObserver:
    def __init__(self) -> None:
        self._fall: _Fall | None = None
        self._habit = Habit()
        self._idle = 0.0

    def __call__(self, turn: Turn) -> list[Attempt]:
        self._idle = self._idle + turn.seconds if turn.action in _TIMER_ACTIONS else 0.0
        if turn.before.piece is None:
            after = turn.step.state
            self._fall = _Fall(after, after.piece) if after.piece else None
        else:
            if not (self._fall and self._fall.goes_on_in(turn.before)):
                self._fall = _Fall(turn.before, turn.before.piece)
            self._fall.follow(turn)
        fall, landed = self._fall, next((each for each in turn.step.events if isinstance(each, Landed)), None)
        if not (fall and landed):
            if fall and fall.alone:
                fall.chances.look_further()
            return []
        left_running = not fall.touched and self._idle > _AWAY_SECONDS  # such a game makes tens too
        attempts = (
            [] if left_running else fall.attempts(landed, self._habit, by_gravity=turn.action == "fall")
        )
        self._habit.add(fall.chances.entered, landed.piece)
        self._fall = None
        return attempts


class _Fall:
    """One piece on its way down."""

    def __init__(self, state: State, piece: Piece) -> None:
        self.chances = Chances(state.well, piece, state.total)
        self._total = state.total
        # In a game resumed in mid-fall, it is not known what went before.
        self.alone = piece.cells[0] == _ENTRY
        self.touched = False
        self._which = (state.dealt, state.well)
        # A tile's fill level is a picture of its number, and only numbers that are to make ten have one.
        self._help: Literal["picture", "none"] = "picture" if state.total == 10 else "none"
        self._counts = True
        self._thought = 0.0
        self._since_press = 0.0
        self._longest_wait = 0.0

    def goes_on_in(self, state: State) -> bool:
        return (state.dealt, state.well) == self._which

    def follow(self, turn: Turn) -> None:
        self._since_press += turn.seconds
        if turn.automatic or turn.repeated:
            self._counts = self.alone = False
        if turn.known_deal or turn.helped:
            self.alone = False
        if turn.action not in _TIMER_ACTIONS:  # waiting for gravity after the last press is not thinking
            self._thought += self._since_press
            self._longest_wait = max(self._longest_wait, self._since_press)
            self.touched, self._since_press = True, 0.0

    def attempts(self, landed: Landed, habit: Habit, by_gravity: bool) -> list[Attempt]:
        if not self._counts:
            return []
        first, *later = [bonds_in(step) for step in landed.settled.steps] or [[]]
        # Running out of time is slowness, so it is no try, whether or not it made a ten.
        cut_short = by_gravity and self._since_press < max(_SETTLED_SECONDS, self._longest_wait)
        luck = self.chances.luck(habit) if self.alone and self.touched and not cut_short else {}
        tries = [
            Attempt(
                skill_of(self._total),
                bond,
                bool(first),
                luck=share,
                help=self._help,
                seconds=self._thought,
                asked=False,
            )
            for bond, share in luck.items()
            if set(first) <= {bond} and not (first and share >= 1)
        ]
        # A chain's later steps are often luck.
        others = first[any(each.right for each in tries) :] + [bond for step in later for bond in step]
        return [*tries, *(only_made(bond, self._total) for bond in others)]
