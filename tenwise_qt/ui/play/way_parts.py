"""What the way being played adds around the board. A plugin's parts are asked for under its guard."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial
from typing import Any, TypeVar, get_args

from PySide6.QtWidgets import QWidget

from tenwise_qt.api import Offer, Result, Window, tr
from tenwise_qt.api._mode import IconName
from tenwise_qt.core.play.game import Game, PluginGame
from tenwise_qt.core.play.model import Model
from tenwise_qt.core.play.stored_game import StoredGame
from tenwise_qt.core.play.ways import CHALLENGE, PRACTICE, home_way, owner_of
from tenwise_qt.core.plugins.faults import expect
from tenwise_qt.kit.overrides import with_overrides_guarded
from tenwise_qt.ui.play import result_text
from tenwise_qt.ui.play.control_bar import new_game_label
from tenwise_qt.ui.play.result_card import Ending

T = TypeVar("T")


class WayParts:
    def __init__(
        self,
        model: Model,
        window_for: Callable[[str], Window],
        tools_for: Callable[[Game], Sequence[Offer]],
        ask_for_code: Callable[[], object],
        menu_buttons: Callable[[], Sequence[Offer]],
    ) -> None:
        self._model = model
        self._window_for = window_for
        self._tools_for = tools_for
        self._ask_for_code = ask_for_code
        self._menu_buttons = menu_buttons

    def panel(self, game: Game) -> QWidget | None:
        if game.way.id == PRACTICE:
            from tenwise_qt.ui.play.practice_panel import PracticePanel

            return PracticePanel(self._model, game.mode.id)
        if game.way.id == CHALLENGE:
            from tenwise_qt.ui.play.challenge_panel import ChallengePanel

            return ChallengePanel(self._model, game, self._ask_for_code)
        if not game.way.panel:
            return None
        check = partial(expect, kind=QWidget, source="Way.panel")
        return with_overrides_guarded(lambda: self._ask(game, game.way.panel, check))

    def headline(self, game: Game) -> str:
        check = partial(expect, kind=str, source="Way.headline")
        return "" if game.finished else self._ask(game, game.way.headline, check) or ""

    def offers(self, game: Game) -> Sequence[Offer]:
        own = self._ask(game, game.way.offers, partial(self._guarded, game)) or []
        return [*self._menu_buttons(), *own]

    def ending(self, game: Game) -> Ending:
        def checked(answer: object) -> Result:
            result = expect(answer, Result, "Way.result")
            stars = None if result.stars is None else expect(result.stars, int, "Result.stars")
            texts = (expect(text, str, "Result") for text in (result.title, result.text))
            icons = [icon for icon in result.icons if icon in get_args(IconName)]
            return Result(*texts, stars=stars, offers=self._guarded(game, result.offers), icons=icons)

        result = self._ask(game, game.way.result, checked) or Result(_title(game))
        if not result.offers:
            result = replace(result, offers=self._usual_offers(game), icons=["play"])
        archive, recent = self._model.games.archive, []
        if isinstance(game, StoredGame):
            recent = archive.recent_scores(game.mode.id, result_text.USUAL_GAMES, without=game.row.id)
        return Ending(
            result,
            result_text.achievement(game),
            result_text.comparison(game, recent),
            self._tools_for(game),
            result_text.marks(game, recent),
        )

    def _usual_offers(self, game: Game) -> list[Offer]:
        again = Offer(new_game_label(game), self._model.new_game)
        if game.way.setup:
            return [again]
        home = home_way(game.registry, game.mode.id)
        return [Offer(tr("Back to my game"), partial(self._model.show, way=home)), again]

    def _ask(self, game: Game, part: Callable[..., object] | None, check: Callable[[Any], T]) -> T | None:
        if part:
            with game.registry.faults.contain(plugin := owner_of(game.registry, game.way)):
                return check(part(self._window_for(plugin), PluginGame(game, plugin)))
        return None

    def _guarded(self, game: Game, offers: Sequence[Offer]) -> list[Offer]:
        def run(take: Callable[[], object]) -> None:
            with game.registry.faults.contain(owner_of(game.registry, game.way)):
                take()

        return [Offer(expect(text, str, "Offer.label"), partial(run, take)) for text, take in offers]


def _title(game: Game) -> str:
    if game.outcome == "won":
        return tr("You won!")
    if game.outcome == "lost" or game.session.status.over:
        return tr("Game over")
    return tr("Practice ended") if game.way.id == PRACTICE else tr("Game ended")
