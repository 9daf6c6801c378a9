"""Sum Stack's lesson. Loads no Qt."""

from typing import NamedTuple

from tenwise_lesson._course import THEN, Course, Cue, Sum, Verdict
from tenwise_qt.api import Cell, Grid, Rules, Step, tr
from tenwise_sumstack.rules import EMPTY_WELL, PAIR, Piece, State, landings, settle, with_piece

_NO_PIECE = Piece((), ())
_CUE_ROW = 4


class Position(NamedTuple):
    sum: Sum
    digits: tuple[int, ...]
    """The piece's, from the left."""
    rows: tuple[str, ...]
    """The bottom of the well."""
    chain: int = 1


POSITIONS = (
    Position((7, "+", 3, "=", 10), (3,), ("..7...",)),
    Position((6, "+", 4, "=", 10), (4,), (".....6",)),
    Position((8, "+", 2, "=", 10), (2, 5), ("8.....",)),
    Position((9, "+", 1, "=", 10), (5, 1), ("97....",)),
    Position((5, "+", 2, "+", 3, "=", 10), (5,), ("....23",)),
    Position((3, "+", 7, THEN, 6, "+", 4), (3,), ("....6.", "....74"), chain=2),
)


class StackCourse(Course[State]):
    sums = tuple(position.sum for position in POSITIONS)

    def opening(self, number: int) -> State:
        position = POSITIONS[number]
        piece = Piece.entering(PAIR[: len(position.digits)], position.digits)
        return State(_well(position.rows), piece, _NO_PIECE, seed=number)

    def play(self, rules: Rules[State], state: State, action: str) -> Step[State] | None:
        return rules.apply(state, action)

    def verdict(self, state: State) -> Verdict:
        if state.piece:
            return Verdict.OPEN
        return Verdict.RIGHT if state.chain >= POSITIONS[self.number(state)].chain else Verdict.WRONG

    def cue(self, state: State) -> Cue:
        assert state.piece
        actions, column = self._best_landing(state)[1], state.piece.cells[0][1]
        action, here = actions[0], (_CUE_ROW, column)
        squares = actions.count(action)  # a drag moves the piece just as far as the finger goes
        if action == "left":
            return Cue(action, "left", here, (_CUE_ROW, column - squares), tr("Move left: press {key}."))
        if action == "right":
            return Cue(action, "right", here, (_CUE_ROW, column + squares), tr("Move right: press {key}."))
        if action in ("turn", "turn-back"):
            return Cue("turn", "turn", here, here, tr("Turn the piece: press {key}."))
        return Cue("drop", "drop", (_CUE_ROW - 1, column), (_CUE_ROW + 2, column), tr("Drop: press {key}."))

    def spoken(self, number: int) -> str:
        return (
            tr("Blocks that touch and make 10 vanish. Drop the 3 on the 7."),
            tr("Steer the 4 to the 6, on the right."),
            tr("Steer the 2 to the 8, on the left. Only the blocks that make 10 will go."),
            tr("Turn the piece, so that its 1 can land on the 9, on the left."),
            tr("Three blocks can make 10 too. Land the 5 by the 2 and the 3."),
            tr("Land the 3 beside the 7. The 6 then falls beside the 4, and that is a chain."),
        )[number]

    def aim(self, state: State) -> dict[Cell, int]:
        landed = self._best_landing(state)[0] if state.piece else None
        return landed.blocks if landed else {}

    def _best_landing(self, state: State) -> tuple[Piece | None, tuple[str, ...]]:
        """The nearest that does what the position asks. If none is left, a drop brings the piece back."""
        assert state.piece
        chain = POSITIONS[self.number(state)].chain
        idle = () if state.piece.cells[1:] else ("turn", "turn-back")  # a lone block needs no turn
        right = [
            (landed, tuple(action for action in actions if action not in idle))
            for landed, actions in landings(state.well, state.piece).items()
            if len(settle(with_piece(state.well, landed), landed.cells).steps) >= chain
        ]
        # The cue shows only clockwise turns, since a tap makes those; three of them are one turn back.
        right.sort(key=lambda way: len(way[1]) + 2 * way[1].count("turn-back"))
        return right[0] if right else (None, ("drop",))


def _well(rows: tuple[str, ...]) -> Grid:
    bottom = tuple(tuple(0 if square == "." else int(square) for square in row) for row in rows)
    return EMPTY_WELL[len(rows) :] + bottom
