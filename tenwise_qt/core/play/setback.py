"""Remembers the game that a plugin's fault cut short, so that a reload can go back to it."""

from tenwise_qt.core.play.game import Game


class Setback:
    def __init__(self) -> None:
        self._wanted: Game | None = None
        self._instead: tuple[Game | None, list[str]] = (None, [])

    def note(self, wanted: Game | None, shown: Game | None) -> None:
        same = wanted and shown and (wanted.slot, wanted.options) == (shown.slot, shown.options)
        self._wanted, self._instead = None if same else wanted, _progress_of(shown)

    def game_wanted(self, shown: Game | None) -> Game | None:
        """The one that was cut short, unless the player has since played on or chosen another."""
        return self._wanted if self._wanted and self._instead == _progress_of(shown) else shown


def _progress_of(game: Game | None) -> tuple[Game | None, list[str]]:
    return game, list(game.session.actions) if game else []
