"""Feats: judges, keeps and shows the feats that each game declares."""

from tenwise_feats._judge import Judge, can_win_feats, follow_position
from tenwise_qt.api import Game, MenuItem, Window, hookimpl, on_first_use, tr


@hookimpl
def tenwise_observer(game: Game) -> Judge | None:
    return Judge(game) if can_win_feats(game) else None


@hookimpl
def tenwise_game_undone(game: Game) -> None:
    follow_position(game)


@hookimpl
def tenwise_game_ended(game: Game) -> None:
    follow_position(game)


@hookimpl
def tenwise_menu_items() -> list[MenuItem]:
    show = on_first_use(__name__, "_page.show_feats")
    # Translators: achievements in a game.
    return [MenuItem(tr("Feats"), show, icon="cup", place="me", order=20, shown=_has_feats)]


def _has_feats(window: Window) -> bool:
    return bool(window.game and window.game.feats)
