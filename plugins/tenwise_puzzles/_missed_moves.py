"""Makes puzzles of the positions in a game where the coach sees a clearly better move than the player's."""

from collections import deque
from collections.abc import Callable
from typing import Any, NamedTuple

from tenwise_coach.advice import Option, options
from tenwise_puzzles._past_games import PastGame
from tenwise_puzzles._puzzle import Missed, Move, Puzzle, blocks_of, id_for
from tenwise_qt.api import Rules
from tenwise_slide.rules import State as SlideState
from tenwise_sumstack.rules import Landed, Piece

CLEARLY_WORSE = 0.04
"""The least outlook that the player's move must have given up."""
NEARLY_AS_GOOD = 0.02
"""Any move that gives up less solves the puzzle."""
_MOVES_FOR_EACH_GOOD_ONE = 3
_MOVES_JUDGED = 200
_MOST_FROM_A_GAME = 2
_MOVES_APART = 5


class _Choice(NamedTuple):
    number: int
    state: Any
    """In Sum Stack, as the piece entered."""
    made: Move


def puzzles_from(
    game: PastGame, mode: str, rules: Rules[Any], checkpoint: Callable[[], None] = lambda: None
) -> list[Puzzle]:
    """The costliest first. This is slow, and safe on any thread.

    The last move is left out, because a ranked game may still take it back.
    """
    found = []
    for choice in _last_choices(game, rules, checkpoint)[:-1]:
        checkpoint()
        if judged := _judged(mode, choice):
            found.append((*judged, choice.number))
    chosen: dict[int, Puzzle] = {}
    for _, puzzle, number in sorted(found, key=lambda each: -each[0]):
        if all(abs(number - other) >= _MOVES_APART for other in chosen):
            chosen[number] = puzzle
    return list(chosen.values())[:_MOST_FROM_A_GAME]


def _last_choices(game: PastGame, rules: Rules[Any], checkpoint: Callable[[], None]) -> list[_Choice]:
    """None at all if these rules do not repeat the game, whose positions would then not be the player's."""
    choices: deque[_Choice] = deque(maxlen=_MOVES_JUDGED)
    state = start = rules.start(game.seed)
    number = 0
    for action in game.actions.split():
        checkpoint()
        if (step := rules.apply(state, action)) is None:
            return []
        state = step.state
        if step.is_move:
            number += 1
            landings = (blocks_of(event.piece) for event in step.events if isinstance(event, Landed))
            choices.append(_Choice(number, start, next(landings, action)))
        if step.is_move or action == "enter":
            start = state
    return list(choices) if rules.status(state).score == game.score else []


def _judged(mode: str, choice: _Choice) -> tuple[float, Puzzle] | None:
    """The move's cost and its puzzle, if the quick and the deep search agree and few moves are good."""
    quick = options(mode, choice.state)
    if _cost(quick, choice.made) < CLEARLY_WORSE:
        return None
    deep = options(mode, choice.state, deep=True)
    good = tuple(_move(option) for option in deep if option.cost < NEARLY_AS_GOOD)
    cost = _cost(deep, choice.made)
    if (
        cost < CLEARLY_WORSE
        or _move(quick[0]) not in good
        or len(good) * _MOVES_FOR_EACH_GOOD_ONE > len(deep)
    ):
        return None
    state = choice.state
    board, pieces = (state.board, ()) if isinstance(state, SlideState) else (state.well, (state.piece,))
    missed = Missed(state.next, good, choice.made)
    return cost, Puzzle(board, pieces, good[:1], f"own-{id_for(board, pieces)}", missed=missed)


def _cost(moves: list[Option[Any]], made: Move) -> float:
    """The quick search lists only the promising landings, so one that it leaves out may cost anything."""
    return next((option.cost for option in moves if _move(option) == made), 1.0)


def _move(option: Option[Any]) -> Move:
    return blocks_of(option.move) if isinstance(option.move, Piece) else str(option.move)
