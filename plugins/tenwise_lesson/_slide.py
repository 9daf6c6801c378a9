"""Tenwise's lesson. Loads no Qt."""

from typing import Literal, NamedTuple

from tenwise_lesson._course import APART, Course, Cue, Sum, Verdict
from tenwise_qt.api import Cell, Grid, Rules, Step, tr
from tenwise_slide.rules import DIRECTIONS, SIZE, Placed, State, slide

Direction = Literal["left", "right", "up", "down"]

_HEADINGS = {"left": (0, -1), "right": (0, 1), "up": (-1, 0), "down": (1, 0)}


class Position(NamedTuple):
    sum: Sum
    numbers: dict[Cell, int]
    direction: Direction
    """The one that the cue shows. Its opposite does as well."""
    coming: tuple[int, ...] = ()
    """What Next shows in turn. Such a position takes two moves, of which the first brings a partner."""


POSITIONS = (
    Position((2, "+", 3, "=", 5), {(2, 1): 2, (2, 3): 3}, "left"),
    Position((7, "+", 3, "=", 10), {(1, 2): 7, (3, 2): 3}, "down"),
    Position((7, "+", 5, ">", 10), {(2, 1): 7, (2, 3): 5}, "right"),
    Position((10, APART, 5), {(1, 2): 10, (3, 2): 5}, "up"),
    Position((10, "+", 20, "=", 30), {(2, 1): 10, (2, 3): 20}, "left"),
    Position((6, "+", 4, "=", 10), {(2, 2): 6}, "right", coming=(4, 2, 1)),
)


class SlideCourse(Course[State]):
    sums = tuple(position.sum for position in POSITIONS)

    def opening(self, number: int) -> State:
        position = POSITIONS[number]
        return State(_board(position.numbers), next(iter(position.coming), 0), seed=number)

    def play(self, rules: Rules[State], state: State, action: str) -> Step[State] | None:
        if action not in DIRECTIONS or not (slid := slide(state.board, action)).moves:
            return None
        after = state._replace(board=slid.board, score=state.score + slid.points, moves=state.moves + 1)
        if not state.next or self.verdict(after) is Verdict.WRONG:
            return Step(after, (slid,))
        # Next comes in behind the number that slid, where one more slide joins the two.
        numbers, (down, right) = _numbers(slid.board), _HEADINGS[action]
        row, column = next(iter(numbers))
        cell = (row - 3 * down, column - 3 * right)
        coming = POSITIONS[self.number(state)].coming[after.moves]
        after = after._replace(board=_board(numbers | {cell: state.next}), next=coming)
        return Step(after, (slid, Placed(state.next, cell)))

    def verdict(self, state: State) -> Verdict:
        position = POSITIONS[self.number(state)]
        if state.moves < (2 if position.coming else 1):
            return Verdict.OPEN
        if state.score:
            return Verdict.RIGHT
        (row, column), (other_row, other_column), *_ = _numbers(state.board)
        met = abs(row - other_row) + abs(column - other_column) == 1
        return Verdict.RIGHT if met else Verdict.WRONG

    def cue(self, state: State) -> Cue:
        direction, rows = POSITIONS[self.number(state)].direction, {row for row, _ in _numbers(state.board)}
        if state.moves:
            direction = "left" if len(rows) == 1 else "up"
        start, end, spoken = {
            "left": ((3, 3), (3, 1), tr("Slide left: press {key}.")),
            "right": ((3, 1), (3, 3), tr("Slide right: press {key}.")),
            "up": ((3, 3), (1, 3), tr("Slide up: press {key}.")),
            "down": ((1, 3), (3, 3), tr("Slide down: press {key}.")),
        }[direction]
        return Cue(direction, direction, start, end, spoken)

    def spoken(self, number: int) -> str:
        return (
            tr("2 and 3 are in one row. Slide them together, and they add up."),
            tr("7 and 3 are in one column. Together they make 10."),
            tr("7 and 5 are in one row. Slide them together: they make more than 10, so they stay apart."),
            tr("10 and 5 are in one column. Slide them together: tens and ones stay apart."),
            tr("10 and 20 are in one row. Tens join tens."),
            tr("After each move, the number under Next comes onto the board. Bring in the 4, then make 10."),
        )[number]

    def kept_apart(self, state: State) -> list[Cell]:
        return list(_numbers(state.board)) if self.verdict(state) is Verdict.RIGHT and not state.score else []

    def events_between(self, before: State, after: State) -> tuple[object, ...]:
        """After a miss the numbers slide home. A new position's take the place of the old."""
        homes = {number: cell for cell, number in _numbers(after.board).items() if before.seed == after.seed}
        moves = {cell: homes[number] for cell, number in _numbers(before.board).items() if number in homes}
        return (slide(after.board, "left")._replace(board=after.board, points=0, moves=moves, joins=()),)


def _board(numbers: dict[Cell, int]) -> Grid:
    return tuple(tuple(numbers.get((row, column), 0) for column in range(SIZE)) for row in range(SIZE))


def _numbers(board: Grid) -> dict[Cell, int]:
    return {(r, c): number for r, row in enumerate(board) for c, number in enumerate(row) if number}
