"""Puzzles: set positions of both games, with a par and stars."""

from collections.abc import Callable

from tenwise_puzzles._progress import (
    BUNDLED,
    WAY,
    badge,
    note_failed_try,
    note_help,
    note_move,
    note_playing,
    note_start,
)
from tenwise_puzzles._travelling import tenwise_merge as tenwise_merge
from tenwise_puzzles._travelling import tenwise_pack as tenwise_pack
from tenwise_qt.api import Command, Game, HelpTopic, MenuItem, Turn, Way, hookimpl, on_first_use, tr


@hookimpl
def tenwise_ways() -> list[Way]:
    puzzles = Way(
        WAY,
        tr("Puzzles"),
        modes=list(BUNDLED),
        icon="diamond",
        place="puzzles",
        order=30,
        saved=True,
        confirms=False,
        pauses=False,
        figures=False,
        rehearsed=True,
        help=_help(),
        badge=badge,
        open=on_first_use(__name__, "_ui.choices.carry_on"),
        rules=on_first_use(__name__, "_way.rules"),
        outcome=on_first_use(__name__, "_way.outcome"),
        offers=on_first_use(__name__, "_ui.choices.offers"),
        result=on_first_use(__name__, "_ui.result.result"),
        overlay=on_first_use(__name__, "_ui.advice.Commentary"),
        panel=on_first_use(__name__, "_ui.panel.panel"),
    )
    return [puzzles]


@hookimpl
def tenwise_game_started(game: Game) -> None:
    if game.way == WAY:
        note_playing(game.player, game.setup.mode, game.setup.start["id"])
        note_start(game.player, game.setup.start["id"])


@hookimpl
def tenwise_observer(game: Game) -> Callable[[Turn], None] | None:
    def observe(turn: Turn) -> None:
        if turn.step.is_move:
            note_move(game.player, game.setup.start["id"])

    return observe if game.way == WAY else None


@hookimpl
def tenwise_game_undone(game: Game) -> None:
    if game.way == WAY:
        note_help(game.player, game.setup.start["id"])


@hookimpl
def tenwise_game_ended(game: Game) -> None:
    if game.way != WAY:
        if game.setup.mode in BUNDLED:
            on_first_use(__name__, "_past_games.keep_game")(game)
    elif game.outcome == "won":
        on_first_use(__name__, "_way.keep_stars")(game)
    elif game.moves:  # a restart, or a loss, tells the player as much as an undo does
        note_failed_try(game.player, game.setup.start["id"])


@hookimpl
def tenwise_menu_items() -> list[MenuItem]:
    return [
        MenuItem(tr("Puzzle hint"), on_first_use(__name__, "_ui.advice.give_hint"), ways=[WAY], shortcut="H"),
        MenuItem(tr("All puzzles"), on_first_use(__name__, "_ui.picker.show_picker"), ways=[WAY]),
    ]


@hookimpl
def tenwise_commands() -> list[Command]:
    run = on_first_use(__name__, "_command.run")
    add_arguments = on_first_use(__name__, "_command.add_arguments")
    return [Command("puzzles", tr("list the puzzles, or check a pack"), run, add_arguments=add_arguments)]


def _help() -> list[HelpTopic]:
    return [
        HelpTopic(
            tr("Tenwise puzzles"),
            tr("No new numbers come. Join the whole board into one number, in as few moves as you can."),
            [[7, "+", 3, "+", 90, "=", 100]],
        ),
        HelpTopic(
            tr("Sum Stack puzzles"),
            tr(
                "There is no clock. Empty the well with the pieces shown, in their order, using as few as "
                "you can. Spare pieces can rescue a near miss, for fewer stars."
            ),
        ),
        HelpTopic(
            tr("Par, stars and hints"),
            tr(
                "Par is the fewest moves or pieces that can do it. Par earns three stars, up to two over "
                "earns two, and any win earns one. A hint (H) shows one step and costs a star. After a hint, "
                "an undo or a failed try, the third star waits until another day."
            ),
        ),
        HelpTopic(
            tr("From your games"),
            tr("Where you missed a much better move in a game, you can look for it again on a later day."),
        ),
        HelpTopic(
            tr("Write your own"),
            tr(
                "Type a text file like this, with a dot for each empty square. Then choose All puzzles, "
                "and Open a pack. A Tenwise puzzle has five rows of five. A Sum Stack puzzle has rows of "
                "six, and a line for each piece, in which / starts the piece’s next row."
            ),
            sample="Chapter: Week 1\nPuzzle\n. 2 . . . .\n. 7 4 . . .\nPiece: 8 6 / 3 .",
        ),
    ]
