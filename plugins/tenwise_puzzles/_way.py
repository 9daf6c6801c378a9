"""Starting a puzzle, and how it ends."""

from functools import partial
from typing import Any, Literal

from tenwise_puzzles._bundled import bundled
from tenwise_puzzles._progress import WAY, hints_taken, last_played, note_playing, note_win, stars_won
from tenwise_puzzles._puzzle import MOST_STARS, Puzzle
from tenwise_puzzles._rules import position_in, rules_for
from tenwise_puzzles._shelf import Entry, entries, next_unsolved, series_with
from tenwise_qt.api import Game, Offer, Result, Rules, Setup, Window, tr, tr_n


def puzzle_of(game: Game) -> Puzzle:
    return Puzzle.load(game.setup.start)


def play(window: Window, puzzle: Puzzle) -> None:
    """The game holds its own copy of the puzzle, so it outlives any change to a pack."""
    note_playing(window.player, puzzle.mode, puzzle.id)
    setup = Setup(puzzle.mode, 0, start=puzzle._replace(name="").dump())
    window.play(WAY, setup, slot=puzzle.id)


def carry_on(window: Window) -> None:
    """Show the puzzle that the player left half done, or else the next that they have not solved."""
    if mode := window.mode:
        (last, won), solved = last_played(window.player, mode), stars_won(window.player)
        series = series_with(window, mode, last)
        left = next((entry.puzzle for entry in series if entry.puzzle.id == last and not won), None)
        if (
            puzzle := left
            or next_unsolved(series, solved, last)
            or next_unsolved(entries(bundled(mode)), solved)
        ):
            play(window, puzzle)
        else:
            show_picker(window)


def show_picker(window: Window, focus: str = "") -> None:
    from tenwise_puzzles._ui.picker import Picker

    window.show_page(tr("Puzzles"), partial(Picker, window, focus))


def rules(inner: Rules[Any], setup: Setup) -> Rules[Any]:
    return rules_for(inner, Puzzle.load(setup.start))


def give_hint(window: Window) -> None:
    from tenwise_puzzles._ui.advice import Hint

    if game := window.game:
        window.hint(lambda stage: Hint(stage, game))


def offers(window: Window, game: Game) -> list[Offer]:
    return [
        Offer(tr("Hint"), partial(give_hint, window)),
        Offer(tr("All puzzles"), partial(show_picker, window)),
    ]


def outcome(game: Game) -> Literal["won", "lost"] | None:
    if not game.status.over:
        return None
    return "won" if position_in(puzzle_of(game), game.state).solved else "lost"


def stars_for(game: Game) -> int:
    puzzle = puzzle_of(game)
    return puzzle.stars(game.moves, hints_taken(game.player, puzzle.id))


def keep_stars(game: Game) -> None:
    note_playing(game.player, game.setup.mode, puzzle_of(game).id, won=True)
    note_win(game.player, puzzle_of(game).id, stars_for(game))


def result(window: Window, game: Game) -> Result:
    puzzle = puzzle_of(game)
    again = Offer(tr("Try again"), partial(play, window, puzzle))
    choose = Offer(tr("All puzzles"), partial(show_picker, window))
    if game.outcome != "won":
        return Result(tr("Not this time"), _why_lost(game), offers=[again, choose])
    stars, series = stars_for(game), series_with(window, puzzle.mode, puzzle.id)
    following = next_unsolved(series, {**stars_won(game.player), puzzle.id: stars}, puzzle.id)
    offers = [Offer(tr("Next puzzle"), partial(play, window, following))] if following else []
    offers += [choose] if stars == MOST_STARS else [again, choose]
    title = tr("Solved!") if following or not series else tr("All solved!")
    lines = [_how_won(game), _chapter_news(game, series) if following else ""]
    return Result(title, "\n".join(filter(None, lines)), stars=stars, offers=offers)


def _chapter_news(game: Game, series: list[Entry]) -> str:
    own, solved = puzzle_of(game).id, stars_won(game.player)
    chapter = next((entry.chapter for entry in series if entry.puzzle.id == own), None)
    if chapter and all(puzzle.id in solved for puzzle in chapter.puzzles):
        return tr("You have finished the chapter “{chapter}”!").format(chapter=chapter.title)
    return ""


def _why_lost(game: Game) -> str:
    if not (pieces := puzzle_of(game).pieces):
        return tr("No move is left.")
    return tr("The next piece has no room.") if game.moves < len(pieces) else tr("No piece is left.")


def _how_won(game: Game) -> str:
    puzzle = puzzle_of(game)
    if puzzle.pieces:
        lines = [tr_n("{n} piece, and par is {par}.", "{n} pieces, and par is {par}.", game.moves)]
    else:
        lines = [tr_n("{n} move, and par is {par}.", "{n} moves, and par is {par}.", game.moves)]
    if hints := hints_taken(game.player, puzzle.id):
        lines.append(tr_n("You took {n} hint.", "You took {n} hints.", hints))
    return " ".join(lines).format(par=puzzle.par)
