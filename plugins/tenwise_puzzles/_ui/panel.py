"""What stands beside a puzzle: its name, its goal and idea, and the count against par."""

from PySide6.QtWidgets import QWidget

from tenwise_puzzles._progress import note_half_done, note_start, stars_won, was_helped
from tenwise_puzzles._puzzle import MOST_STARS, Puzzle
from tenwise_puzzles._shelf import series_with
from tenwise_puzzles._ui.words import goal
from tenwise_puzzles._way import puzzle_of
from tenwise_qt.api import Game, Window, tr, tr_n
from tenwise_qt.api.widgets import Card, column, label, row


def panel(window: Window, game: Game) -> QWidget:
    puzzle = puzzle_of(game)
    if not game.moves:  # a game that is resumed at its start is as fresh as a new one
        note_start(game.player, puzzle.id)
    series = series_with(window, puzzle.mode, puzzle.id)
    title, idea = tr("Puzzle"), ""
    if entry := next((each for each in series if each.puzzle.id == puzzle.id), None):
        numbered = tr("{chapter} · {number}").format(chapter=entry.chapter.title, number=entry.number)
        title, idea = entry.puzzle.name or numbered, entry.chapter.idea
    moves, standing = label(scale=1.5, bold=True, centred=True), label(muted=True)
    par = label(str(puzzle.par), 1.5, bold=True, centred=True)
    figures = row(
        column(
            moves,
            label(
                tr("Pieces", context="in Sum Stack") if puzzle.pieces else tr("Moves"),
                muted=True,
                centred=True,
            ),
            spacing=0,
        ),
        # Translators: the fewest moves that solve a puzzle. Use a short word that a child knows.
        column(par, label(tr("Par"), muted=True, centred=True), spacing=0),
    )
    figures.setStretch(0, 1)
    figures.setStretch(1, 1)

    def refresh() -> None:
        if game.outcome or card.parent():  # the result says all of this
            card.setVisible(not game.outcome)
        moves.setText(str(game.moves))
        standing.setText(_standing(game, puzzle))
        note_half_done(game.player, puzzle.id, game.moves > 0 and not game.outcome)

    words = [
        label(title, muted=True),
        label(goal(puzzle), 1.25, bold=True),
        *([label(idea, 1.1)] if idea else []),
    ]
    card = Card(column(*words, figures, standing))
    card.setAccessibleName(title)
    game.watch(card, refresh)
    refresh()
    return card


def _standing(game: Game, puzzle: Puzzle) -> str:
    best = stars_won(game.player).get(puzzle.id, 0)
    if best < MOST_STARS and (game.helped or was_helped(game.player, puzzle.id)):
        return "" if game.outcome else tr("Two stars at most for this try.")
    if best:
        return tr_n("Your best is {n} star.", "Your best is {n} stars.", best)
    in_reach = game.moves < puzzle.par and not game.outcome
    return tr("Reach par with no undo for three stars.") if in_reach else ""
