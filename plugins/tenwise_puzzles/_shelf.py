"""Every chapter on offer: the bundled ones, the packs opened on this computer, and the player's own."""

from typing import NamedTuple

from tenwise_puzzles._bundled import bundled
from tenwise_puzzles._progress import forget_help, stars_won
from tenwise_puzzles._puzzle import Chapter, Puzzle
from tenwise_qt.api import App, Player, Window, tr

MOST_OWN_PUZZLES = 12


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


def own_chapters(player: Player, mode: str) -> list[Chapter]:
    """The one chapter of puzzles from the player's games, newest first, if they have any."""
    puzzles = _own_puzzles(player, mode)
    idea = tr("You missed a better move here.")
    return [Chapter(tr("From your games"), idea, tuple(puzzles))] if puzzles else []


def add_own_puzzles(player: Player, mode: str, puzzles: list[Puzzle]) -> bool:
    """False if none is new. To make room the oldest solved ones go first, and then the oldest others."""
    old, solved = _own_puzzles(player, mode), stars_won(player)
    known = {*solved, *(puzzle.id for puzzle in old)}
    if not (new := [puzzle for puzzle in puzzles if puzzle.id not in known]):
        return False
    leaving = sorted(old, key=lambda puzzle: puzzle.id in solved)[MOST_OWN_PUZZLES - len(new) :]
    player.data[f"own/{mode}"] = [puzzle.dump() for puzzle in new + old if puzzle not in leaving]
    for puzzle in leaving:
        forget_help(player, puzzle.id)
    return True


def _own_puzzles(player: Player, mode: str) -> list[Puzzle]:
    return [*map(Puzzle.load, player.data.get(f"own/{mode}", ()))]


def in_mode(chapters: list[Chapter], mode: str) -> list[Chapter]:
    return [chapter for chapter in chapters if chapter.puzzles[0].mode == mode]


def entries(chapters: list[Chapter]) -> list[Entry]:
    return [Entry(each, number, puzzle) for each in chapters for number, puzzle in enumerate(each.puzzles, 1)]


def series_with(window: Window, mode: str, puzzle: str) -> list[Entry]:
    """The bundled puzzles, the player's own or the pack that has this id among them. Empty if it is gone."""
    for chapters in (bundled(mode), own_chapters(window.player, mode), *reversed(packs(window).values())):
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
