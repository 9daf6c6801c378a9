"""Sum Stack in words, for captions and screen readers.

Translators: spoken by a screen reader.
"""

from collections.abc import Iterable

from tenwise_qt.api import Cell, Grid, tr, tr_n
from tenwise_sumstack._settle import overhang_falls
from tenwise_sumstack._warning import nears_entry, warning_text
from tenwise_sumstack.rules import COLUMNS, Landed, State, dropped, with_piece


def sum_of(well: Grid, group: Iterable[Cell]) -> str:
    numbers = [well[row][column] for row, column in sorted(group)]
    return " + ".join(map(str, numbers)) + f" = {sum(numbers)}"


def describe_piece(state: State) -> str:
    """Each column of the piece from the top, with what it would land on."""
    if not (state.piece and state.piece.cells):
        return ""
    ghost = dropped(state.well, state.piece)
    blocks, falls = ghost.blocks, overhang_falls(with_piece(state.well, ghost))
    parts = []
    for column in sorted({column for _, column in blocks}):
        rows = sorted(row for row, each in blocks if each == column)
        below = next((row[column] for row in state.well if row[column]), 0)
        digits = tr(" over ").join(str(blocks[row, column]) for row in rows)
        text = tr("{digits} in column {column}, onto {below}") if below else tr("{digits} in column {column}")
        parts.append(text.format(digits=digits, column=column + 1, below=below))
        if end := falls.get((rows[-1], column)):
            parts[-1] += ", " + tr_n("falling {n} row further", "falling {n} rows further", end[0] - rows[-1])
    return "; ".join(parts)


def describe_landing(before: State, landed: Landed, state: State) -> str:
    parts = [sum_of(step.before, group) for step in landed.settled.steps for group in step.groups]
    if len(landed.settled.steps) > 1:
        parts.append(tr("Chain of {steps}").format(steps=len(landed.settled.steps)))
    if parts:
        parts.append(tr_n("{n} point", "{n} points", landed.settled.points))
    if state.level > before.level:
        parts.append(tr("Level {level}").format(level=state.level))
    if nears_entry(state.well) and not nears_entry(before.well):
        parts.append(warning_text())
    return "; ".join(parts) or tr("Landed", context="spoken: the piece landed")


def describe_position(state: State) -> str:
    tops = []
    for column in range(COLUMNS):
        digits = [row[column] for row in state.well if row[column]]
        tops.append(
            tr("{digit} at height {n}").format(digit=digits[0], n=len(digits))
            if digits
            else tr("empty", context="square or column")
        )
    parts = [describe_piece(state), tr("Column tops: {tops}").format(tops=", ".join(tops))]
    return ". ".join(filter(None, [*parts, warning_text() if nears_entry(state.well) else ""]))
