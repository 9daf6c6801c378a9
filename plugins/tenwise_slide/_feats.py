"""Tenwise's feats, easiest first."""

from __future__ import annotations

from typing import TYPE_CHECKING, cast

from tenwise_qt.api import Feat, Step, tr

if TYPE_CHECKING:
    from tenwise_slide.rules import Slide, State

_ROOMY_NUMBER, _ROOMY_SQUARES = 500, 15


def feats() -> list[Feat]:
    make = tr("Make a {number}.")
    room = tr("Have {number} or more on a tile, with {squares} squares free.")
    room = room.format(number=_ROOMY_NUMBER, squares=_ROOMY_SQUARES)
    return [
        Feat("hundred", tr("First hundred"), make.format(number=100), _biggest, 100),
        Feat("triple-carry", tr("Triple carry"), tr("Carry three times in one slide."), _carries, 3),
        Feat("room", tr("Room to spare"), room, _free_squares_by_a_big_number, _ROOMY_SQUARES),
        Feat("thousand", tr("First thousand"), make.format(number=1000), _biggest, 1000),
        Feat("marathon", tr("Marathon"), tr("Play 1000 moves in one game."), _moves, 1000),
        Feat("five-thousand", tr("Five thousand"), make.format(number=5000), _biggest, 5000),
    ]


def _biggest(step: Step[State]) -> int:
    return max(map(max, step.state.board))


def _carries(step: Step[State]) -> int:
    return sum(join.carries for join in cast("Slide", step.events[0]).joins)


def _free_squares_by_a_big_number(step: Step[State]) -> int:
    return sum(row.count(0) for row in step.state.board) if _biggest(step) >= _ROOMY_NUMBER else 0


def _moves(step: Step[State]) -> int:
    return step.state.moves
