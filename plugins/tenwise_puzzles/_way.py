"""Starting a puzzle, and how it ends."""

from typing import Any, Literal

from tenwise_puzzles._positions import wins
from tenwise_puzzles._progress import WAY, hints_taken, note_playing, note_win, was_helped
from tenwise_puzzles._puzzle import Puzzle
from tenwise_puzzles._rules import position_in, rules_for
from tenwise_qt.api import Game, Rules, Setup, Window


def puzzle_of(game: Game) -> Puzzle:
    return Puzzle.load(game.setup.start)


def play(window: Window, puzzle: Puzzle) -> None:
    """The game holds its own copy of the puzzle, so it outlives any change to a pack."""
    note_playing(window.player, puzzle.mode, puzzle.id)
    setup = Setup(puzzle.mode, start=puzzle._replace(name="").dump())
    window.play(WAY, setup, slot=puzzle.id)


def rules(inner: Rules[Any], setup: Setup) -> Rules[Any]:
    return rules_for(inner, Puzzle.load(setup.start))


def outcome(game: Game) -> Literal["won", "lost"] | None:
    if not game.status.over:
        return None
    puzzle = puzzle_of(game)
    return "won" if wins(puzzle, position_in(puzzle, game.state)) else "lost"


def stars_for(game: Game) -> int:
    puzzle, player = puzzle_of(game), game.player
    return puzzle.stars(game.moves, hints_taken(player, puzzle.id), helped=was_helped(player, puzzle.id))


def keep_stars(game: Game) -> None:
    note_playing(game.player, game.setup.mode, puzzle_of(game).id, won=True)
    note_win(game.player, puzzle_of(game).id, stars_for(game))
