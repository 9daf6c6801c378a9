"""One game's history: the single path that play, undo, saving and replay all take."""

from collections import deque
from collections.abc import Iterable
from typing import Any, NamedTuple

from tenwise_qt.api import Rules, Status, Step, tr
from tenwise_qt.base.errors import UserError, excerpt


class IllegalAction(UserError):
    pass


class Position(NamedTuple):
    """A state, and how many actions and moves led to it."""

    state: Any
    actions: int = 0
    moves: int = 0


class Session:
    state: Any
    status: Status
    moves: int
    _move_start: Position

    def __init__(self, rules: Rules[Any], start: Position, actions: Iterable[str] = ()) -> None:
        """`actions` are those that led to `start`."""
        self.rules = rules
        self.actions = list(actions)
        self._past: deque[Position] = deque(maxlen=max(0, rules.undo_limit))
        self._future: deque[tuple[Position, list[str]]] = deque(maxlen=max(0, rules.redo_limit))
        self._stand_at(start)

    @classmethod
    def replayed(cls, rules: Rules[Any], seed: int, actions: Iterable[str] = ()) -> "Session":
        session = cls(rules, Position(rules.start(seed)))
        session.play_all(actions)
        return session

    @property
    def undos(self) -> int:
        return len(self._past)

    @property
    def redos(self) -> int:
        return len(self._future)

    @property
    def oldest(self) -> Position:
        """The earliest position still needed. Replaying from it restores the game and its undos."""
        return self._past[0] if self._past else self._move_start

    def play(self, action: str) -> Step[Any] | None:
        """Apply an action. If the rules refuse it or fail, nothing changes."""
        step = None if self.status.over else self.rules.apply(self.state, action)
        if step is None:
            return None
        self.status = self.rules.status(step.state)
        self.state = step.state
        self.actions.append(action)
        if step.is_move:
            self._future.clear()  # only now, since a piece's entry or steering is no new choice
            self.moves += 1
            self._past.append(self._move_start)
            self._move_start = Position(self.state, len(self.actions), self.moves)
        return step

    def play_all(self, actions: Iterable[str]) -> None:
        for action in actions:
            if self.play(action) is None:
                # Translators: follows “Cannot open FILE:”.
                illegal = tr("action {number}, “{action}”, is not possible at that point of the game")
                raise IllegalAction(illegal.format(number=len(self.actions) + 1, action=excerpt(action)))

    def undo(self) -> None:
        undone, earlier = self._move_start, self._past[-1]
        self._stand_at(earlier)
        self._past.pop()
        self._future.append((undone, self.actions[earlier.actions : undone.actions]))
        del self.actions[earlier.actions :]

    def redo(self) -> None:
        current, (later, actions) = self._move_start, self._future[-1]
        self._stand_at(later)
        self._future.pop()
        self._past.append(current)
        self.actions[current.actions :] = actions

    def keep_undos(self, count: int) -> None:
        while len(self._past) > count:
            self._past.popleft()

    def _stand_at(self, position: Position) -> None:
        self.status = self.rules.status(position.state)
        self.state, self.moves, self._move_start = position.state, position.moves, position
