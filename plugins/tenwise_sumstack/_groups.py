"""The search for connected blocks that make the total.

A set of cells is a bit mask, with the bottom left cell in the highest bit. Of two groups of one
size, the one that the rules prefer is then simply the greater number.
"""

from collections.abc import Iterable
from functools import lru_cache

from tenwise_qt.api import Cell, Grid

Group = tuple[Cell, ...]


def choose_groups(well: Grid, fresh: Iterable[Cell], total: int) -> tuple[Group, ...]:
    """The groups that clear, in the order that they are taken, each listed from the bottom left."""
    width = len(well[0])
    masks = _making(well, {row * width + width - 1 - column for row, column in fresh}, total)
    groups = []
    taken = 0
    for mask in sorted(masks, key=lambda mask: (mask.bit_count(), mask), reverse=True):
        if not mask & taken:
            taken |= mask
            bits = [bit for bit in reversed(range(mask.bit_length())) if mask >> bit & 1]
            groups.append(tuple((bit // width, width - 1 - bit % width) for bit in bits))
    return tuple(groups)


def _making(well: Grid, fresh: set[int], total: int) -> list[int]:
    """Every connected set that makes the total and holds a fresh block, each found exactly once."""
    digits = [digit for row in well for digit in reversed(row)]
    neighbours = _neighbours(len(well), len(well[0]))
    at_most = [0] * total
    for bit, digit in enumerate(digits):
        if digit:
            at_most[digit] |= 1 << bit
    for digit in range(2, total):
        at_most[digit] |= at_most[digit - 1]
    found = []

    def grow(group: int, lacking: int, edge: int, barred: int) -> None:
        edge &= at_most[lacking]
        while edge:
            block = edge & -edge
            edge ^= block
            barred |= block  # the sets that hold this block are all found in this pass of the loop
            bit = block.bit_length() - 1
            if digits[bit] == lacking:
                found.append(group | block)
            else:
                grow(group | block, lacking - digits[bit], edge | neighbours[bit] & ~barred, barred)

    done = 0
    for bit in fresh:
        done |= 1 << bit
        if digits[bit]:
            grow(1 << bit, total - digits[bit], neighbours[bit] & ~done, done)
    return found


@lru_cache(maxsize=4)
def _neighbours(height: int, width: int) -> list[int]:
    return [
        sum(
            1 << r * width + c
            for r, c in ((row - 1, column), (row + 1, column), (row, column - 1), (row, column + 1))
            if 0 <= r < height and 0 <= c < width
        )
        for row in range(height)
        for column in range(width)
    ]
