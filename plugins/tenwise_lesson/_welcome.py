"""Who meets a lesson, and how they leave it."""

from tenwise_lesson.bookmark import keep_step, lesson_setup
from tenwise_qt.api import Window, tr

WAY = "lesson"
MODES = ("tenwise", "sumstack")
_SKIPPED = "skipped"


def welcome(window: Window) -> bool:
    """Begin the lesson for a newcomer who is about to meet the classic game. True if it began."""
    player, game = window.player, window.game
    if not (game and game.way == "classic" and (mode := game.setup.mode) in MODES):
        return False
    if player.has_played(mode) or player.data.get(_SKIPPED) or player.data.get(_welcomed_key(mode)):
        return False
    if not player.has_played():
        begin(window)
        return True
    if any(player.data.get(_welcomed_key(other)) for other in MODES):
        player.data[_welcomed_key(mode)] = True
        window.tell(tr("New to this game? It has a Lesson too."))
    return False


def begin(window: Window) -> None:
    """Where the player left off."""
    if window.mode:
        on_board = window.game and window.game.way == WAY
        window.play(
            WAY, window.mode if on_board else lesson_setup(window.player, window.mode), afresh=not on_board
        )


def is_part_of_something(window: Window) -> bool:
    return _way_after(window) != "classic"


def finish(window: Window, mode: str) -> None:
    window.player.data[_welcomed_key(mode)] = True
    window.play(_way_after(window), mode)


def skip(window: Window, mode: str) -> None:
    window.player.data[_SKIPPED] = True
    keep_step(window.player, mode, 0)
    window.play(_way_after(window), mode)


def _way_after(window: Window) -> str:
    start = window.game.setup.start if window.game else None
    return str(start.get("then", "classic")) if isinstance(start, dict) else "classic"


def _welcomed_key(mode: str) -> str:
    return f"met/{mode}"
