"""The mark sheets of the dailies that have been played since the launch."""

from tenwise_daily._marks import MarkSheet
from tenwise_qt.api import App, Game

_sheets: dict[tuple[int, str, int | None], tuple[MarkSheet, tuple[str, ...]]] = {}
"""Each with the actions that it was last fetched for. They outlast the panel, which is often built again."""


def sheet_of(app: App, game: Game) -> MarkSheet:
    """The same sheet for as long as the game goes on from where it was, and a fresh one for another try."""
    record = game.record()
    sheet, earlier = _sheets.get(_key(game), (None, ()))
    if sheet is None or record.actions[: len(earlier)] != earlier:
        sheet = MarkSheet(record.mode, app.rules(record.mode), record.seed)
    _sheets[_key(game)] = sheet, record.actions
    return sheet


def has_sheet(game: Game) -> bool:
    return _key(game) in _sheets


def _key(game: Game) -> tuple[int, str, int | None]:
    return game.player.id, game.setup.mode, game.setup.seed
