"""Adds the chapters that the bundled packs lack, and prints the table for docs/performance.md.

A chapter that is already in the folder stays as it is, because stars are kept by a puzzle's place.
"""

import argparse
import json
from pathlib import Path

import slide_recipes
import stack_recipes
from chapters import SEED, make_chapter, report, write_pack

from tenwise_puzzles._bundled import FOLDER, read_solved
from tenwise_puzzles._puzzle import SUM_STACK, TENWISE, Chapter

RECIPES = {TENWISE: slide_recipes.RECIPES, SUM_STACK: stack_recipes.RECIPES}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seed", type=int, default=SEED)
    parser.add_argument("--mode", choices=RECIPES, help="only this game")
    parser.add_argument("--out", type=Path, default=FOLDER, help="the folder to write in")
    arguments = parser.parse_args()
    arguments.out.mkdir(parents=True, exist_ok=True)
    for mode in [arguments.mode] if arguments.mode else RECIPES:
        written = read_solved(arguments.out, mode) if (arguments.out / f"{mode}.txt").exists() else []
        chapters = list(written)
        for recipe in RECIPES[mode][len(written) :]:
            chapters.append(make_chapter(recipe, arguments.seed))
            _write(chapters, arguments.out, mode)  # a chapter takes minutes, so a stopped run keeps it
        for chapter in chapters:
            print(report(chapter, arguments.seed), flush=True)


def _write(chapters: list[Chapter], folder: Path, mode: str) -> None:
    solutions = [json.dumps(each.dump()["solution"]) for chapter in chapters for each in chapter.puzzles]
    for suffix, text in (("txt", write_pack(chapters)), ("json", "[\n" + ",\n".join(solutions) + "\n]\n")):
        (folder / f"{mode}.{suffix}").write_text(text, "utf-8", newline="\n")


if __name__ == "__main__":
    main()
