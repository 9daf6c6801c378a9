"""Writes the bundled packs and their solutions, and prints the table for docs/performance.md."""

import argparse
import json
from pathlib import Path

import slide_recipes
import stack_recipes
from chapters import SEED, make_chapter, report, write_pack

from tenwise_puzzles._bundled import FOLDER
from tenwise_puzzles._puzzle import SUM_STACK, TENWISE

RECIPES = {TENWISE: slide_recipes.RECIPES, SUM_STACK: stack_recipes.RECIPES}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seed", type=int, default=SEED)
    parser.add_argument("--mode", choices=RECIPES, help="only this game")
    parser.add_argument("--out", type=Path, default=FOLDER, help="the folder to write in")
    arguments = parser.parse_args()
    arguments.out.mkdir(parents=True, exist_ok=True)
    for mode in [arguments.mode] if arguments.mode else RECIPES:
        chapters = []
        for recipe in RECIPES[mode]:
            chapters.append(make_chapter(recipe, arguments.seed))
            print(report(chapters[-1], arguments.seed), flush=True)
        solutions = [json.dumps(each.dump()["solution"]) for chapter in chapters for each in chapter.puzzles]
        for suffix, text in (
            ("txt", write_pack(chapters)),
            ("json", "[\n" + ",\n".join(solutions) + "\n]\n"),
        ):
            (arguments.out / f"{mode}.{suffix}").write_text(text, "utf-8", newline="\n")


if __name__ == "__main__":
    main()
