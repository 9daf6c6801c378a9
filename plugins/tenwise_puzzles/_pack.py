"""Reads a pack, the text file in which puzzles are written. docs/teachers/puzzle-packs.md describes it."""

import re
import unicodedata
from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from pathlib import Path
from typing import NamedTuple

from tenwise_puzzles._pictures import Mistake, Row, excerpt, is_blank, read_board, read_piece, read_well
from tenwise_puzzles._positions import start_of
from tenwise_puzzles._puzzle import Chapter, Puzzle, id_for
from tenwise_puzzles._solver import TooHard, solve
from tenwise_qt.api import tr, tr_n

MOST_BYTES = 100_000
MOST_PUZZLES = 100
MOST_PIECES = 6
MOST_LETTERS = {"chapter": 60, "puzzle": 60, "idea": 200}

_HEADING = re.compile(
    r'[\s"]*(chapter|idea|puzzle|piece)s?(?![a-z])\s*(?:\d+\s*(?=[:\uff1a]))?[:\uff1a]?(.*)', re.IGNORECASE
)
_NOT_PLAIN_TEXT = ("{\\rtf", "PK\x03\x04", "%PDF")
# Unicode, and what Notepad calls ANSI in each country. Rarer ones would win by chance.
_ENCODINGS = (
    *("utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "utf-32-le", "utf-32-be"),
    *(f"cp{page}" for page in (874, 932, 949, 1251, 1252, 1253, 1255, 1256)),
    *("gb18030", "big5"),
)
"""The only Latin code page is the one that packs have always had. A few words cannot tell it from others."""


class PackError(Exception):
    """Everything found wrong with a pack, a sentence for each."""

    def __init__(self, *problems: object) -> None:
        self.problems = [str(problem) for problem in problems]
        super().__init__("\n".join(self.problems))


class Written(NamedTuple):
    """A puzzle as a pack gives it, with no solution yet."""

    line: int
    chapter: Chapter
    puzzle: Puzzle


@dataclass
class _Section:
    """A heading, and the rows under it."""

    word: str
    line: int
    text: str
    rows: list[Row] = field(default_factory=list)


def open_pack(
    path: Path,
    checkpoint: Callable[[], None] = lambda: None,
    progress: Callable[[int, int], None] = lambda done, total: None,
) -> list[Chapter]:
    """The chapters of a pack, with every puzzle solved. Raises PackError."""
    written = parse(_text_of(path), path.stem[: MOST_LETTERS["chapter"]])
    solved, mistakes = [], []
    for done, each in enumerate(written):
        progress(done, len(written))
        try:
            solved.append(each._replace(puzzle=_with_solution(each, checkpoint)))
        except Mistake as mistake:
            mistakes.append(mistake)
    if mistakes:
        raise PackError(*mistakes)
    return in_chapters(solved)


def parse(text: str, title: str, most: int = MOST_PUZZLES) -> list[Written]:
    """`title` is for puzzles that come before any Chapter line. Raises PackError."""
    chapter, written, mistakes = Chapter(title, "", ()), [], []
    for section, pieces in _sections(text):
        try:
            _check_heading(section, pieces)
            if section.word == "chapter":
                chapter = Chapter(section.text or title, "", ())
            elif section.word == "idea":
                chapter = chapter._replace(idea=section.text)
            elif section.word == "puzzle":
                written.append(Written(section.line, chapter, _puzzle(section, pieces)))
        except Mistake as mistake:
            mistakes.append(mistake)
        if len(written) + len(mistakes) > most:
            if not mistakes:
                limit = tr_n("A pack holds at most {n} puzzle.", "A pack holds at most {n} puzzles.", most)
                mistakes.append(Mistake(section.line, limit))
            break
    if mistakes:
        raise PackError(*mistakes)
    if not written:
        # Translators: a pack’s keywords “Puzzle” and “Piece:” stay in English.
        raise PackError(tr("It holds no puzzles. Each one starts with the line “Puzzle”."))
    return written


def in_chapters(written: list[Written]) -> list[Chapter]:
    """A chapter that mixes the games becomes one for each."""
    chapters: dict[tuple[Chapter, str], list[Puzzle]] = {}
    for _, chapter, puzzle in written:
        chapters.setdefault((chapter, puzzle.mode), []).append(puzzle)
    return [chapter._replace(puzzles=tuple(puzzles)) for (chapter, _), puzzles in chapters.items()]


def _text_of(path: Path) -> str:
    try:
        with path.open("rb") as file:
            content = file.read(MOST_BYTES + 1)
    except OSError as error:
        raise PackError(tr("It cannot be read: {reason}.").format(reason=error.strerror)) from error
    if len(content) > MOST_BYTES:
        raise PackError(tr("A pack may be at most {most} kB.").format(most=MOST_BYTES // 1000))
    text = content.decode(_encoding_of(content), "replace").removeprefix("\ufeff")
    if text.startswith(_NOT_PLAIN_TEXT) or "\0" in text.rstrip("\0"):
        raise PackError(tr("It is not plain text. Save it as a .txt file, and open that."))
    return text.rstrip("\0\x1a")


def _encoding_of(content: bytes) -> str:
    import chardet

    found = chardet.detect(
        content.rstrip(b"\x1a"), prefer_superset=True, compat_names=False, include_encodings=_ENCODINGS
    )
    return found["encoding"] or "utf-8"


def _sections(text: str) -> Iterator[tuple[_Section, list[_Section]]]:
    """Each heading but Piece, with the pieces that follow it."""
    sections = [_Section("", 1, "")]
    for number, typed in enumerate(re.split(r"\r*\n|\r", text), 1):
        line = re.sub("[\ufeff\u200b\u200e\u200f]", "", unicodedata.normalize("NFC", typed))
        if is_blank(line) or line.lstrip(' \t"').startswith("#"):
            continue
        if heading := _HEADING.fullmatch(line):
            words = " ".join(heading[2].split()).strip(' ,;"')
            sections.append(_Section(heading[1].casefold(), number, words))
        else:
            sections[-1].rows.append(Row(number, line))
    starts = [index for index, section in enumerate(sections) if section.word != "piece"]
    for start, end in zip(starts, [*starts[1:], len(sections)], strict=True):
        yield sections[start], sections[start + 1 : end]


def _check_heading(section: _Section, pieces: list[_Section]) -> None:
    if len(section.text) > (most := MOST_LETTERS.get(section.word, 0)):
        raise Mistake(
            section.line,
            tr_n(
                "This text may be at most {n} letter long.",
                "This text may be at most {n} letters long.",
                most,
            ),
        )
    if section.word != "puzzle" and section.rows:
        # Translators: the keyword “Puzzle” stays in English.
        text = tr("“{text}” is outside any puzzle. Start a puzzle with the line “Puzzle”, or a note with #.")
        raise Mistake(section.rows[0].line, text.format(text=excerpt(section.rows[0].text.strip())))
    if section.word != "puzzle" and pieces:
        raise Mistake(pieces[0].line, tr("A piece belongs under the well of a puzzle."))


def _puzzle(section: _Section, pieces: list[_Section]) -> Puzzle:
    if len(pieces) > MOST_PIECES:
        limit = tr_n("A puzzle has at most {n} piece.", "A puzzle has at most {n} pieces.", MOST_PIECES)
        raise Mistake(pieces[MOST_PIECES].line, limit)
    dealt = tuple(read_piece(piece.line, _rows_of_piece(piece)) for piece in pieces)
    board = (read_well if pieces else read_board)(section.line, section.rows)
    name = "" if section.text.rstrip(".").isdecimal() else section.text
    return Puzzle(board, dealt, id=id_for(board, dealt), name=name)


def _rows_of_piece(piece: _Section) -> list[Row]:
    return [*(Row(piece.line, text) for text in piece.text.split("/") if not is_blank(text)), *piece.rows]


def _with_solution(written: Written, checkpoint: Callable[[], None]) -> Puzzle:
    start = start_of(written.puzzle)
    if start.hopeless:
        text = (
            tr("This puzzle has no solution: its digits cannot all be put in groups of ten.")
            if written.puzzle.pieces
            else tr("This puzzle has no solution: in no order do its numbers join into one.")
        )
        raise Mistake(written.line, text)
    try:
        solution = solve(start, checkpoint=checkpoint)
    except TooHard:
        text = tr("This puzzle is too big for its par to be found. Use fewer numbers or pieces.")
        raise Mistake(written.line, text) from None
    if solution is None:
        raise Mistake(written.line, tr("This puzzle has no solution."))
    return written.puzzle._replace(solution=solution)
