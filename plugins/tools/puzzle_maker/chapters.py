"""Fills a chapter from its recipe, and writes it out."""

from collections.abc import Iterator

from dealing import CHAPTER_LENGTH, Recipe, likeness, outline
from luck import random_games

from tenwise_puzzles._pictures import draw, draw_piece
from tenwise_puzzles._puzzle import Chapter, Puzzle
from tenwise_qt.api import Dice

SEED = 10
GAMES_REPORTED = 500
MOST_OF_ONE_OUTLINE = 3
MOST_DEALS = 200_000


def make_chapter(recipe: Recipe, seed: int) -> Chapter:
    puzzles: list[Puzzle] = []
    for place in range(CHAPTER_LENGTH):
        dice = Dice(seed, recipe.title, place)
        deals = (recipe.make(dice, place) for _ in range(MOST_DEALS))
        found = next((deal for deal in deals if deal and _is_fresh(deal, puzzles)), None)
        if found is None:
            raise SystemExit(f"No deal suits puzzle {place + 1} of “{recipe.title}”. Loosen its recipe.")
        puzzles.append(found)
    return Chapter(recipe.title, "", tuple(puzzles))


def report(chapter: Chapter, seed: int) -> str:
    """A table's row. Its games are new ones, since those that chose the puzzles flatter them."""
    dice = Dice(seed, "report", chapter.title)
    games = [
        (each.par, moves) for each in chapter.puzzles for moves in random_games(each, dice, GAMES_REPORTED)
    ]
    solved = sum(moves is not None for _, moves in games) / len(games)
    at_par = sum(moves == par for par, moves in games) / len(games)
    pars = sorted({each.par for each in chapter.puzzles})
    par = f"{pars[0]}–{pars[-1]}" if len(pars) > 1 else pars[0]
    return f"| {chapter.title} | {par} | {solved:.1%} | {at_par:.1%} |"


def write_pack(chapters: list[Chapter]) -> str:
    return "\n".join(
        ["# Written by plugins/tools/puzzle_maker, with the solutions beside it.", *_lines(chapters), ""]
    )


def _is_fresh(puzzle: Puzzle, others: list[Puzzle]) -> bool:
    lookalikes = [*map(outline, others)].count(outline(puzzle))
    return likeness(puzzle) not in map(likeness, others) and lookalikes < MOST_OF_ONE_OUTLINE


def _lines(chapters: list[Chapter]) -> Iterator[str]:
    for chapter in chapters:
        yield f"\nChapter: {chapter.title}"
        for number, puzzle in enumerate(chapter.puzzles, 1):
            yield f"\nPuzzle {number}"
            yield draw(tuple(row for row in puzzle.board if any(row) or not puzzle.pieces))
            yield from (f"Piece: {draw_piece(piece)}" for piece in puzzle.pieces)
