"""The falling piece: where it enters and how it can move."""

from typing import NamedTuple

from tenwise_qt.api import Cell, Grid

ROWS, COLUMNS = 12, 6

# Offsets from the turning block, which comes first.
PAIR = ((0, 0), (0, 1))
STRAIGHT = ((0, 0), (0, -1), (0, 1))
CORNER = ((0, 0), (0, 1), (1, 0))

_ENTRY = (0, 2)
SHIFTS = {"left": (0, -1), "right": (0, 1), "down": (1, 0)}
TURNS = {"turn": 1, "turn-back": -1}
_KICKS = ((0, 0), (0, -1), (0, 1), (1, 0))
LIFT = (-1, 0)


class Piece(NamedTuple):
    """Blocks and their digits, turning block first. A turn may lift a piece only once."""

    cells: tuple[Cell, ...]
    digits: tuple[int, ...]
    lifted: bool = False

    @classmethod
    def entering(cls, shape: tuple[Cell, ...], digits: tuple[int, ...]) -> "Piece":
        return cls(_shifted(shape, _ENTRY), digits)

    @property
    def blocks(self) -> dict[Cell, int]:
        return dict(zip(self.cells, self.digits, strict=True))


def fits(well: Grid, cells: tuple[Cell, ...]) -> bool:
    for row, column in cells:
        if not (0 <= row < ROWS and 0 <= column < COLUMNS) or well[row][column]:
            return False
    return True


def kicks(lifted: bool) -> tuple[Cell, ...]:
    """The offsets at which a turn is tried, in order."""
    return _KICKS if lifted else (*_KICKS, LIFT)


def steer(well: Grid, piece: Piece, action: str) -> Piece | None:
    """The piece after a shift, a turn or one row down; None if that is blocked or unknown."""
    if action in SHIFTS:
        cells = _shifted(piece.cells, SHIFTS[action])
        return Piece(cells, piece.digits, piece.lifted) if fits(well, cells) else None
    if action not in TURNS:
        return None
    sign, (row, column) = TURNS[action], piece.cells[0]
    turned = tuple([(row + sign * (c - column), column - sign * (r - row)) for r, c in piece.cells])
    for kick in kicks(piece.lifted):
        if fits(well, cells := _shifted(turned, kick)):
            return Piece(cells, piece.digits, piece.lifted or kick == LIFT)
    return None


def dropped(well: Grid, piece: Piece) -> Piece:
    """The piece at its landing place."""
    while lower := steer(well, piece, "down"):
        piece = lower
    return piece


def with_piece(well: Grid, piece: Piece) -> Grid:
    """The well with the piece's blocks written into it, ready for `settle`."""
    rows = [tuple(row) for row in well]
    for (row, column), digit in zip(piece.cells, piece.digits, strict=True):
        changed = list(rows[row])
        changed[column] = digit
        rows[row] = tuple(changed)
    return tuple(rows)


def _shifted(cells: tuple[Cell, ...], by: Cell) -> tuple[Cell, ...]:
    return tuple([(row + by[0], column + by[1]) for row, column in cells])
