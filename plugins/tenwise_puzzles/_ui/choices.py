"""Which puzzle opens first, and the buttons beside it."""

from functools import partial

from tenwise_puzzles._bundled import bundled
from tenwise_puzzles._past_games import games_due
from tenwise_puzzles._progress import half_done, last_played, stars_won
from tenwise_puzzles._shelf import entries, next_unsolved, series_with
from tenwise_puzzles._ui.advice import give_hint
from tenwise_puzzles._ui.picker import show_picker
from tenwise_puzzles._way import play
from tenwise_qt.api import Game, Offer, Window, tr


def carry_on(window: Window) -> None:
    """Show the puzzle that the player left half done, or else the next that they have not solved.

    When games are due to be looked through, the picker opens in place of a new puzzle, since it does that.
    """
    if mode := window.mode:
        (last, won), solved = last_played(window.player, mode), stars_won(window.player)
        series = series_with(window, mode, last)
        left = next((entry.puzzle for entry in series if entry.puzzle.id == last and not won), None)
        if games_due(window.player, mode) and last not in half_done(window.player):
            show_picker(window)
        elif (
            puzzle := left
            or next_unsolved(series, solved, last)
            or next_unsolved(entries(bundled(mode)), solved)
        ):
            play(window, puzzle)
        else:
            show_picker(window)


def offers(window: Window, game: Game) -> list[Offer]:
    return [
        Offer(tr("Hint"), partial(give_hint, window)),
        Offer(tr("All puzzles"), partial(show_picker, window)),
    ]
