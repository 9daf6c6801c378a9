"""The card at the end of a puzzle."""

from functools import partial
from typing import Literal

from tenwise_puzzles._positions import start_of
from tenwise_puzzles._progress import hints_taken, stars_won, was_helped
from tenwise_puzzles._puzzle import MOST_STARS
from tenwise_puzzles._rules import position_in
from tenwise_puzzles._shelf import Entry, next_unsolved, series_with
from tenwise_puzzles._ui.picker import show_picker
from tenwise_puzzles._way import play, puzzle_of, stars_for
from tenwise_qt.api import Game, Offer, Result, Window, tr, tr_n


def result(window: Window, game: Game) -> Result:
    puzzle = puzzle_of(game)
    again = Offer(tr("Try again"), partial(play, window, puzzle))
    choose = Offer(tr("All puzzles"), partial(show_picker, window))
    if game.outcome != "won":
        return Result(
            tr("Not this time"), _why_lost(game), offers=[again, choose], icons=["turn-back", "jigsaw"]
        )
    stars, series = stars_for(game), series_with(window, puzzle.mode, puzzle.id)
    following = next_unsolved(series, {**stars_won(game.player), puzzle.id: stars}, puzzle.id)
    offers = [Offer(tr("Next puzzle"), partial(play, window, following))] if following else []
    helped = was_helped(game.player, puzzle.id)
    offers += [choose] if stars == MOST_STARS - helped else [again, choose]
    title = tr("Solved!") if following or not series else tr("All solved!")
    lines = [
        _how_won(game),
        tr("For three stars, solve it another day with no undo or hint.") if helped else "",
        _chapter_news(game, series) if following else "",
    ]
    icons: list[Literal["turn-back", "jigsaw", "play"]] = [
        "turn-back" if each is again else "jigsaw" if each is choose else "play" for each in offers
    ]
    return Result(title, "\n".join(filter(None, lines)), stars=stars, offers=offers, icons=icons)


def _chapter_news(game: Game, series: list[Entry]) -> str:
    own, solved = puzzle_of(game).id, stars_won(game.player)
    chapter = next((entry.chapter for entry in series if entry.puzzle.id == own), None)
    if chapter and all(puzzle.id in solved for puzzle in chapter.puzzles):
        return tr("You have finished the chapter “{chapter}”!").format(chapter=chapter.title)
    return ""


def _why_lost(game: Game) -> str:
    puzzle = puzzle_of(game)
    if puzzle.missed:
        same = position_in(puzzle, game.state) == start_of(puzzle).after(puzzle.missed.made)
        return tr("That was your move in the game, too.") if same else tr("There is a better move.")
    if not (pieces := puzzle.pieces):
        return tr("No move is left.")
    return tr("The next piece has no room.") if game.moves < len(pieces) else tr("No piece is left.")


def _how_won(game: Game) -> str:
    puzzle = puzzle_of(game)
    if puzzle.missed:
        lines = [tr("That beats your move in the game.")]
    elif puzzle.pieces:
        lines = [tr_n("{n} piece, and par is {par}.", "{n} pieces, and par is {par}.", game.moves)]
    else:
        lines = [tr_n("{n} move, and par is {par}.", "{n} moves, and par is {par}.", game.moves)]
    if hints := hints_taken(game.player, puzzle.id):
        lines.append(tr_n("You took {n} hint.", "You took {n} hints.", hints))
    return " ".join(lines).format(par=puzzle.par)
