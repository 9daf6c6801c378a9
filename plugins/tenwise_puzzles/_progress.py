"""What is kept of a player's puzzles, besides the games themselves."""

from datetime import date

from tenwise_qt.api import Player

WAY = "puzzles"
BUNDLED = {"tenwise": 72, "sumstack": 108}
"""How many puzzles come with each game, so that the side bar need not read the packs."""


def today() -> str:
    return date.today().isoformat()


def stars_won(player: Player) -> dict[str, int]:
    """The most that each puzzle has earned, by id."""
    return dict(player.data.get("stars", {}))


def badge(player: Player, mode: str) -> str:
    solved = sum(puzzle.startswith(f"{mode}-") for puzzle in stars_won(player))
    return f"{solved}/{BUNDLED[mode]}" if solved else ""


def last_played(player: Player, mode: str) -> tuple[str, bool]:
    """The puzzle's id, and whether the player left it won."""
    puzzle, won = player.data.get(f"last/{mode}", ("", False))
    return puzzle, won


def note_playing(player: Player, mode: str, puzzle: str, *, won: bool = False) -> None:
    if last_played(player, mode) != (puzzle, won):
        player.data[f"last/{mode}"] = (puzzle, won)


def was_helped(player: Player, puzzle: str) -> bool:
    """Whether the player has had a hint or a warning in this puzzle, or has taken moves back."""
    return f"helped/{puzzle}" in player.data


def note_help(player: Player, puzzle: str) -> None:
    if player.data.get(f"helped/{puzzle}") != today():
        player.data[f"helped/{puzzle}"] = today()


def note_move(player: Player, puzzle: str) -> None:
    if player.data.get(f"moved/{puzzle}") != today():
        player.data[f"moved/{puzzle}"] = today()


def note_failed_try(player: Player, puzzle: str) -> None:
    """It counts as help on the day of its last move, so a try from an earlier day can be begun afresh."""
    if player.data.pop(f"moved/{puzzle}", None) == today():
        note_help(player, puzzle)


def hints_taken(player: Player, puzzle: str) -> int:
    return len(player.data.get(f"hints/{puzzle}", {}).get("positions", []))


def note_hint(player: Player, puzzle: str, position: str) -> None:
    """Seeing the same hint again costs nothing."""
    note_help(player, puzzle)
    hints = player.data.get(f"hints/{puzzle}", {"positions": []})
    if position not in hints["positions"]:
        player.data[f"hints/{puzzle}"] = {**hints, "positions": [*hints["positions"], position]}


def note_win(player: Player, puzzle: str, stars: int) -> None:
    if stars > (best := stars_won(player)).get(puzzle, 0):
        player.data["stars"] = {**best, puzzle: stars}
    player.data.pop(f"moved/{puzzle}", None)
    if hints := player.data.get(f"hints/{puzzle}"):
        player.data[f"hints/{puzzle}"] = {**hints, "paid": True}
    if hints or was_helped(player, puzzle):
        note_help(player, puzzle)  # the help may be from an earlier day, but its answer was seen today


def note_start(player: Player, puzzle: str) -> None:
    """Help counts for the rest of its day, or a restart would make it free. Each hint is paid for once."""
    if player.data.get(f"helped/{puzzle}", today()) != today():
        forget_help(player, puzzle)
    elif player.data.get(f"hints/{puzzle}", {}).get("paid"):
        del player.data[f"hints/{puzzle}"]


def forget_help(player: Player, puzzle: str) -> None:
    for key in (f"helped/{puzzle}", f"hints/{puzzle}"):
        player.data.pop(key, None)


def half_done(player: Player) -> set[str]:
    """The ids of the puzzles that have a move and no end."""
    return set(player.data.get("half-done", ()))


def note_half_done(player: Player, puzzle: str, is_half_done: bool) -> None:
    if (puzzle in (puzzles := half_done(player))) != is_half_done:
        player.data["half-done"] = sorted(puzzles ^ {puzzle})
