"""How the coach races at each strength. Pure and seeded, so the benchmark measures what players meet.

A level's pace is in seconds of play, and so is the same on a fast computer as on a slow one.
"""

from typing import Any, NamedTuple

import tenwise_slide.rules as slide
import tenwise_sumstack.rules as stack
from tenwise_coach.advice import options
from tenwise_qt.api import Dice


class Level(NamedTuple):
    slide_seconds: float
    """The usual thought before a move in Tenwise."""
    piece_seconds: float
    """Likewise before the first key of a piece in Sum Stack."""
    key_seconds: float
    """Between the keys that steer it."""
    haste: float
    """The share of moves that it makes at a glance, without looking ahead."""
    glance: int
    """How many of a piece's landings a glance takes in."""
    alert: bool = True
    """In Sum Stack it keeps up with a faster fall, and takes more care as the stack rises."""


LEVELS = {
    1: Level(6.5, 5.6, 0.75, 0.85, 4, alert=False),
    2: Level(2.9, 3.0, 0.50, 0.45, 6),
    3: Level(1.65, 1.8, 0.33, 0.25, 9),
    4: Level(0.98, 1.0, 0.20, 0.10, 12),
    5: Level(0.58, 0.45, 0.11, 0.0, 0),
}


def has_choice(mode: str, state: Any) -> bool:
    return mode == "tenwise" or state.piece is not None


def thinking_seconds(mode: str, level: int, state: Any, seed: int, move: int) -> float:
    """Uneven, and in Tenwise longer on a crowded board. A high stack hurries it, as it does anyone."""
    unevenness = 0.6 + Dice(seed, "race-pace", level, move).below(81) / 100
    if mode == "tenwise":
        filled = sum(map(bool, sum(state.board, ()))) / slide.SIZE**2
        return LEVELS[level].slide_seconds * unevenness * (0.7 + 0.6 * filled)
    return (
        LEVELS[level].piece_seconds
        * unevenness
        * (0.4 + 0.6 * _share_of_empty_rows(state))
        * _time_factor(level, state)
    )


def key_seconds(mode: str, level: int, state: Any) -> float:
    return LEVELS[level].key_seconds * (_time_factor(level, state) if mode == "sumstack" else 1)


def choose(mode: str, level: int, state: Any, seed: int, move: int) -> Any:
    """A direction, or the piece where it is to land. It may search, so keep it off the window's thread."""
    dice = Dice(seed, "race-choice", level, move)
    carefree = _share_of_empty_rows(state) ** 3 if mode == "sumstack" and LEVELS[level].alert else 1
    if not dice.chance(LEVELS[level].haste * carefree):
        return options(mode, state)[0].move
    if mode == "tenwise":
        return _slide_at_a_glance(state, dice)
    return _landing_at_a_glance(state, LEVELS[level].glance, dice)


def next_action(mode: str, state: Any, chosen: Any) -> str:
    """The piece has been falling meanwhile. If its place is now out of reach, it is dropped where it is."""
    if mode == "tenwise":
        return str(chosen)
    routes = stack.landings(state.well, state.piece).items()
    return next((route[0] for piece, route in routes if piece.blocks == chosen.blocks), "drop")


def _share_of_empty_rows(state: stack.State) -> float:
    return sum(not any(row) for row in state.well) / stack.ROWS


def _time_factor(level: int, state: stack.State) -> float:
    return 0.86 ** (state.level - 1) if LEVELS[level].alert else 1


def _slide_at_a_glance(state: slide.State, dice: Dice) -> str:
    """Joins are tempting, and tens more so, whatever they leave behind."""
    slides = {direction: slide.slide(state.board, direction) for direction in slide.DIRECTIONS}
    appeal = {
        direction: 1 + sum(8 if join.carries else 3 for join in slid.joins)
        for direction, slid in slides.items()
        if slid.moves
    }
    return dice.choice(list(appeal), list(appeal.values()))


def _landing_at_a_glance(state: stack.State, glance: int, dice: Dice) -> stack.Piece:
    """Of the few landings that it notices, one that makes a ten, or else the lowest. It misses the rest."""
    assert state.piece is not None
    landings = list(stack.landings(state.well, state.piece))

    def appeal(piece: stack.Piece) -> tuple[bool, int]:
        makes_ten = bool(stack.settle(stack.with_piece(state.well, piece), piece.cells).steps)
        return makes_ten, min(row for row, _ in piece.cells)

    return max((dice.choice(landings) for _ in range(glance)), key=appeal)
