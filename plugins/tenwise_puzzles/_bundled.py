"""The puzzles that come with the app. Their solutions are stored beside them, so nothing is solved here."""

import json
from functools import cache
from pathlib import Path

from tenwise_puzzles._pack import in_chapters, parse
from tenwise_puzzles._puzzle import Chapter, load_solution
from tenwise_qt.api import tr

FOLDER = Path(__file__).parent / "packs"


def bundled(mode: str) -> list[Chapter]:
    words = _words()
    return [Chapter(*words[chapter.title], chapter.puzzles) for chapter in read_solved(FOLDER, mode)]


@cache
def read_solved(folder: Path, mode: str) -> list[Chapter]:
    solutions = json.loads((folder / f"{mode}.json").read_bytes())
    written = parse((folder / f"{mode}.txt").read_text("utf-8"), mode, most=len(solutions))
    solved = []
    for number, (each, solution) in enumerate(zip(written, solutions, strict=True), 1):
        puzzle = each.puzzle._replace(id=f"{mode}-{number:02}", solution=load_solution(solution))
        solved.append(each._replace(puzzle=puzzle))
    return in_chapters(solved)


def _words() -> dict[str, tuple[str, str]]:
    return {
        "Make ten": (tr("Make ten"), tr("Two numbers that meet add up.")),
        "Carry on": (
            tr("Carry on", context="chapter on carrying in sums"),
            tr("Ones join ones and tens join tens. Make a ten first."),
        ),
        "The right partner": (
            tr("The right partner"),
            tr("Each number needs its partner. A wrong join leaves one behind."),
        ),
        "Front first": (tr("Front first"), tr("In a line of three, the two at the front join first.")),
        "Not so fast": (tr("Not so fast"), tr("Sometimes the best move joins nothing.")),
        "A thousand": (tr("A thousand"), tr("Work out which numbers belong together before you move.")),
        "Two make ten": (tr("Two make ten"), tr("Touching blocks that make ten vanish.")),
        "Three or more": (tr("Three or more"), tr("Any number of touching blocks can make ten.")),
        "Chains": (tr("Chains"), tr("Blocks that fall can make another ten.")),
        "Over the edge": (tr("Over the edge"), tr("A block with nothing under it breaks off and falls.")),
        "Set it up": (
            tr("Set it up", context="chapter on preparing a clear"),
            tr("Clear nothing with the first piece, and all with the second."),
        ),
        "Three pieces": (tr("Three pieces"), tr("Find a partner for every block before you drop.")),
        "Four pieces": (tr("Four pieces"), tr("The biggest clear now may spoil the rest.")),
        "Five pieces": (tr("Five pieces"), tr("Keep partners for the pieces still to come.")),
        "Six pieces": (tr("Six pieces"), tr("Start with the last piece. What must be left for it?")),
    }
