"""`tenwise puzzles`: lists the bundled puzzles, or checks a pack and lists its own."""

import json
import sys
from argparse import ArgumentParser, Namespace
from pathlib import Path

from tenwise_puzzles._bundled import bundled
from tenwise_puzzles._pack import PackError, open_pack
from tenwise_puzzles._puzzle import SUM_STACK, TENWISE, Chapter
from tenwise_qt.api import App, tr


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument(
        "file", metavar=tr("FILE", "placeholder"), type=Path, nargs="?", help=tr("a pack to check")
    )
    parser.add_argument("--json", action="store_true", help=tr("print JSON, with the solutions"))


def run(app: App, arguments: Namespace) -> int:
    return list_puzzles(arguments.file, arguments.json)


def list_puzzles(file: Path | None, as_json: bool) -> int:
    try:
        chapters = open_pack(file) if file else [*bundled(TENWISE), *bundled(SUM_STACK)]
    except PackError as error:
        for problem in error.problems:
            print(f"{file}: {problem}", file=sys.stderr)
        return 1
    print(_json(chapters) if as_json else "\n\n".join(map(_table, chapters)))
    return 0


def _json(chapters: list[Chapter]) -> str:
    rows = [
        json.dumps({**puzzle.dump(), "chapter": each.title}) for each in chapters for puzzle in each.puzzles
    ]
    return "[\n" + ",\n".join(rows) + "\n]"


def _table(chapter: Chapter) -> str:
    lines = [f"{chapter.title} ({chapter.puzzles[0].mode})"]
    for number, puzzle in enumerate(chapter.puzzles, 1):
        lines.append(f"{number:>4}  {tr('Par {par}').format(par=puzzle.par):<7} {puzzle.name}".rstrip())
    return "\n".join(lines)
