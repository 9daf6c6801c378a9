"""Sum Stack in words, for captions and screen readers."""

from collections.abc import Iterable

from tenwise_qt.api import Cell, Grid, tr
from tenwise_sumstack.rules import COLUMNS, Landed, State, dropped


def sum_of(well: Grid, group: Iterable[Cell]) -> str:
    return " + ".join(str(well[row][column]) for row, column in sorted(group)) + " = 10"


def describe_piece(state: State) -> str:
    """Each column of the piece from the top, with what it would land on."""
    if not (state.piece and state.piece.cells):
        return ""
    blocks = dropped(state.well, state.piece).blocks
    parts = []
    for column in sorted({column for _, column in blocks}):
        rows = sorted(row for row, each in blocks if each == column)
        below = next((row[column] for row in state.well if row[column]), 0)
        digits = tr(" over ").join(str(blocks[row, column]) for row in rows)
        text = tr("{digits} in column {column}, onto {below}") if below else tr("{digits} in column {column}")
        parts.append(text.format(digits=digits, column=column + 1, below=below))
    return "; ".join(parts)


def describe_landing(before: State, landed: Landed, state: State) -> str:
    parts = [sum_of(step.before, group) for step in landed.settled.steps for group in step.groups]
    if parts:
        parts.append(tr("{points} points").format(points=landed.settled.points))
    if state.level > before.level:
        parts.append(tr("Level {level}").format(level=state.level))
    return "; ".join(parts) or tr("Landed")


def describe_position(state: State) -> str:
    tops = []
    for column in range(COLUMNS):
        digits = [row[column] for row in state.well if row[column]]
        tops.append(
            tr("{digit} at height {n}").format(digit=digits[0], n=len(digits)) if digits else tr("empty")
        )
    return ". ".join(
        filter(None, [describe_piece(state), tr("Column tops: {tops}").format(tops=", ".join(tops))])
    )
