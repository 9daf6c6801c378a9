"""Every chapter on offer: the bundled ones, then the packs that have been opened on this computer."""

from typing import NamedTuple

from tenwise_puzzles._bundled import bundled
from tenwise_puzzles._puzzle import Chapter, Puzzle
from tenwise_qt.api import App


class Entry(NamedTuple):
    """A puzzle, and its `number` in its chapter."""

    chapter: Chapter
    number: int
    puzzle: Puzzle


def packs(app: App) -> dict[str, list[Chapter]]:
    """By file name. They are kept whole, so the file itself may go."""
    return {name: [*map(Chapter.load, chapters)] for name, chapters in app.data.get("packs", {}).items()}


def keep_pack(app: App, name: str, chapters: list[Chapter]) -> None:
    app.data["packs"] = {**app.data.get("packs", {}), name: [chapter.dump() for chapter in chapters]}


def remove_pack(app: App, name: str) -> None:
    app.data["packs"] = {other: pack for other, pack in app.data.get("packs", {}).items() if other != name}


def in_mode(chapters: list[Chapter], mode: str) -> list[Chapter]:
    return [chapter for chapter in chapters if chapter.puzzles[0].mode == mode]


def entries(chapters: list[Chapter]) -> list[Entry]:
    return [Entry(each, number, puzzle) for each in chapters for number, puzzle in enumerate(each.puzzles, 1)]


def series_with(app: App, mode: str, puzzle: str) -> list[Entry]:
    """The bundled puzzles or the pack that has this id among them. Empty if its pack is gone."""
    for chapters in (bundled(mode), *reversed(packs(app).values())):
        series = entries(in_mode(chapters, mode))
        if any(entry.puzzle.id == puzzle for entry in series):
            return series
    return []


def next_unsolved(series: list[Entry], solved: dict[str, int], after: str = "") -> Puzzle | None:
    """The first that follows the id `after`, going round to the start."""
    start = next((index + 1 for index, entry in enumerate(series) if entry.puzzle.id == after), 0)
    return next(
        (each.puzzle for each in series[start:] + series[:start] if each.puzzle.id not in solved), None
    )
