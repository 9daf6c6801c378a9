"""Boards and pieces written as pictures, and what makes one fit to play."""

import re
from typing import NamedTuple
from unicodedata import normalize

from tenwise_puzzles._positions import numbers_on
from tenwise_qt.api import Grid, tr, tr_n
from tenwise_slide.rules import SIZE
from tenwise_sumstack.rules import COLUMNS, CORNER, EMPTY_WELL, PAIR, STRAIGHT, Piece, settle

MOST_ROWS = 8
BIGGEST_NUMBER = 900_000

_SEPARATORS = re.compile(r'[\s,;|"]+')
_EMPTY = ".·•_-–—"
_NUMBER = re.compile(r"[1-9]0*")
_QUOTED_LETTERS = 30


class Mistake(Exception):
    def __init__(self, line: int, text: str) -> None:
        super().__init__(tr("Line {line}: {mistake}").format(line=line, mistake=text))
        self.line = line


class Row(NamedTuple):
    line: int
    text: str

    def squares(self, *, digits_touch: bool) -> tuple[int, ...]:
        """With no spaces in the row, 34 is two squares if `digits_touch`, and otherwise one."""
        words = [word for word in _SEPARATORS.split(normalize("NFKC", self.text)) if word]
        if len(words) == 1:
            words = re.findall("." if digits_touch else r"\d+|.", words[0])
        return tuple(self._square(word) for word in words)

    def _square(self, word: str) -> int:
        if len(word) == 1 and word in _EMPTY:
            return 0
        if not word.isdecimal():
            text = tr("“{text}” is not a number, nor a dot for an empty square.")
            raise Mistake(self.line, text.format(text=excerpt(word)))
        if len(word) > len(str(BIGGEST_NUMBER)):
            raise Mistake(self.line, tr("The biggest number allowed is {most}.").format(most=BIGGEST_NUMBER))
        return int(word)


def excerpt(text: str) -> str:
    shown = "".join(letter if letter.isprintable() else "?" for letter in text[:_QUOTED_LETTERS])
    return shown + "…" * (len(text) > _QUOTED_LETTERS)


def is_blank(text: str) -> bool:
    return not _SEPARATORS.sub("", text)


def read_board(line: int, rows: list[Row]) -> Grid:
    """A Tenwise board, for the puzzle that starts at `line`."""
    board = tuple(row.squares(digits_touch=False) for row in rows)
    if board and all(len(squares) == COLUMNS for squares in board):
        # Translators: the keyword “Piece:” stays in English.
        raise Mistake(line, tr("A Sum Stack puzzle needs a line such as “Piece: 3 4” under its well."))
    for row, squares in zip(rows, board, strict=True):
        _require_width(row, squares, SIZE)
        for number in squares:
            if number and not _NUMBER.fullmatch(str(number)):
                text = tr("{number} is not a Tenwise number. Use one digit and then zeros, such as 7 or 70.")
                raise Mistake(row.line, text.format(number=number))
    if len(board) != SIZE:
        text = tr("A Tenwise board needs {wanted} rows, and this one has {found}.")
        raise Mistake(line, text.format(wanted=SIZE, found=len(board)))
    if len(numbers_on(board)) < 2:
        raise Mistake(line, tr("A Tenwise board needs at least two numbers."))
    return board


def read_well(line: int, rows: list[Row]) -> Grid:
    """A whole well, from a picture of its bottom rows."""
    drawn = tuple(_digits(row) for row in rows)
    for row, squares in zip(rows, drawn, strict=True):
        _require_width(row, squares, COLUMNS)
    if not numbers_on(drawn):
        raise Mistake(line, tr("Draw a well with at least one block, above the pieces."))
    if any(map(any, drawn[:-MOST_ROWS])):
        raise Mistake(
            line,
            tr_n(
                "The blocks may stand at most {n} row high.",
                "The blocks may stand at most {n} rows high.",
                MOST_ROWS,
            ),
        )
    for row, upper, lower in zip(rows, drawn, drawn[1:], strict=False):
        for digit, under in zip(upper, lower, strict=True):
            if digit and not under:
                raise Mistake(row.line, tr("The {digit} has nothing under it.").format(digit=digit))
    well = (EMPTY_WELL + drawn)[-len(EMPTY_WELL) :]
    blocks = [(r, c) for r, digits in enumerate(well) for c, digit in enumerate(digits) if digit]
    for block in blocks:  # one at a time, since a well full of ones holds a vast number of tens
        if steps := settle(well, [block]).steps:
            group = steps[0].groups[0]
            text = tr("The touching blocks {sum} already make ten.")
            addition = " + ".join(str(well[r][c]) for r, c in group)
            raise Mistake(rows[min(group)[0] - len(well)].line, text.format(sum=addition))
    return well


def read_piece(line: int, rows: list[Row]) -> Piece:
    """A piece drawn in any turn. It enters as in the classic game."""
    drawn = [_digits(row) for row in rows]
    for row, squares in zip(rows, drawn, strict=True):
        _require_width(row, squares, max(map(len, drawn)))
    blocks = {(r, c): digit for r, digits in enumerate(drawn) for c, digit in enumerate(digits) if digit}
    for _ in range(4):
        if piece := _entering_piece(blocks):
            first, *others = piece.digits
            if sum(piece.digits) == 10 or 10 - first in others:
                raise Mistake(line, tr("A piece must not make ten by itself."))
            return piece
        blocks = {(column, -row): digit for (row, column), digit in blocks.items()}
    raise Mistake(line, tr("A piece is two or three touching digits: “3 4”, “3 4 5” or “3 4 / 5 .”"))


def draw(grid: Grid) -> str:
    width = len(str(max(numbers_on(grid))))
    return "\n".join(" ".join(str(number or ".").rjust(width) for number in row) for row in grid)


def draw_piece(piece: Piece) -> str:
    return draw(grid_of(piece)).replace("\n", " / ")


def grid_of(piece: Piece) -> Grid:
    rows, columns = (sorted(set(each)) for each in zip(*piece.cells, strict=True))
    return tuple(tuple(piece.blocks.get((row, column), 0) for column in columns) for row in rows)


def _entering_piece(blocks: dict[tuple[int, int], int]) -> Piece | None:
    for shape in (PAIR, STRAIGHT, CORNER):
        for row, column in blocks:
            cells = [(row + down, column + right) for down, right in shape]
            if set(cells) == set(blocks):
                return Piece.entering(shape, tuple(blocks[cell] for cell in cells))
    return None


def _digits(row: Row) -> tuple[int, ...]:
    squares = row.squares(digits_touch=True)
    if (biggest := max(squares, default=0)) > 9:
        text = tr("{number} is not a Sum Stack block. Use the digits 1 to 9.")
        raise Mistake(row.line, text.format(number=biggest))
    return squares


def _require_width(row: Row, squares: tuple[int, ...], width: int) -> None:
    if len(squares) != width:
        text = tr("This row needs {wanted} squares, and has {found}. Write a dot for each empty one.")
        raise Mistake(row.line, text.format(wanted=width, found=len(squares)))
