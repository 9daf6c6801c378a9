"""What is kept of a player's puzzles, besides the games themselves."""

from tenwise_qt.api import Player

WAY = "puzzles"
BUNDLED_IN_EACH_GAME = 72


def stars_won(player: Player) -> dict[str, int]:
    """The most that each puzzle has earned, by id."""
    return dict(player.data.get("stars", {}))


def badge(player: Player, mode: str) -> str:
    solved = sum(puzzle.startswith(f"{mode}-") for puzzle in stars_won(player))
    return f"{solved}/{BUNDLED_IN_EACH_GAME}"


def last_played(player: Player, mode: str) -> tuple[str, bool]:
    """The puzzle's id, and whether the player left it won."""
    puzzle, won = player.data.get(f"last/{mode}", ("", False))
    return puzzle, won


def note_playing(player: Player, mode: str, puzzle: str, *, won: bool = False) -> None:
    if last_played(player, mode) != (puzzle, won):
        player.data[f"last/{mode}"] = (puzzle, won)


def hints_taken(player: Player, puzzle: str) -> int:
    return len(player.data.get(f"hints/{puzzle}", {}).get("positions", []))


def note_hint(player: Player, puzzle: str, position: str) -> None:
    """Seeing the same hint again costs nothing."""
    hints = player.data.get(f"hints/{puzzle}", {"positions": []})
    if position not in hints["positions"]:
        player.data[f"hints/{puzzle}"] = {**hints, "positions": [*hints["positions"], position]}


def note_win(player: Player, puzzle: str, stars: int) -> None:
    if stars > (best := stars_won(player)).get(puzzle, 0):
        player.data["stars"] = {**best, puzzle: stars}
    if hints := player.data.get(f"hints/{puzzle}"):
        player.data[f"hints/{puzzle}"] = {**hints, "paid": True}


def note_start(player: Player, puzzle: str) -> None:
    """Hints count until the puzzle is won, or a restart would make them free."""
    if player.data.get(f"hints/{puzzle}", {}).get("paid"):
        del player.data[f"hints/{puzzle}"]


def half_done(player: Player) -> set[str]:
    """The ids of the puzzles that have a move and no end."""
    return set(player.data.get("half-done", ()))


def note_half_done(player: Player, puzzle: str, is_half_done: bool) -> None:
    if (puzzle in (puzzles := half_done(player))) != is_half_done:
        player.data["half-done"] = sorted(puzzles ^ {puzzle})
