"""Who meets a lesson, and how they leave it."""

from tenwise_qt.api import Setup, Window, tr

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
    """From the start, unless the lesson is on the board already."""
    if window.mode:
        game = window.game
        window.play(WAY, Setup(window.mode, 0), afresh=not (game and game.way == WAY))


def finish(window: Window, mode: str) -> None:
    window.player.data[_welcomed_key(mode)] = True
    window.play(_way_after(window), mode)


def skip(window: Window, mode: str) -> None:
    window.player.data[_SKIPPED] = True
    window.play(_way_after(window), mode)


def _way_after(window: Window) -> str:
    """A plugin that opens a lesson may name a way to go on in, with `Setup.start` as {"then": WAY}."""
    start = window.game.setup.start if window.game else None
    return str(start.get("then", "classic")) if isinstance(start, dict) else "classic"


def _welcomed_key(mode: str) -> str:
    return f"met/{mode}"
