"""Lets a launch paint the saved game's board before the rest of the window has been built.

Its place depends on all the parts around it, so that is remembered from when the window was last closed.
"""

from __future__ import annotations

from typing import TYPE_CHECKING

from PySide6.QtCore import QPoint, QRect, QSize
from PySide6.QtWidgets import QMainWindow, QWidget

from tenwise_qt import __version__
from tenwise_qt.core.languages import current_language
from tenwise_qt.core.play.model import Model
from tenwise_qt.ui.appearance import Appearance
from tenwise_qt.ui.play.live_pane import LivePane
from tenwise_qt.ui.play.paper import Paper

if TYPE_CHECKING:
    from tenwise_qt.ui.play.page import PlayPage

_KEY = "board_place"


class BoardFirst:
    def __init__(self, window: QMainWindow, model: Model) -> None:
        self._window, self._model, self._settings = window, model, model.host.shared_settings
        self._players_at_launch = len(model.host.players.all())

    def show(self, appearance: Appearance) -> LivePane | None:
        """Gives the pane, for the play page to take over. None if it is not known where the board goes."""
        if not (place := self._settings.get(_KEY)):
            return None
        self._model.show()
        if not (game := self._model.game) or place["holds_for"] != self._circumstances():
            return None
        paper = Paper(pane := LivePane(self._model.host, appearance, listening=False))
        paper.setParent(centre := QWidget())
        paper.setGeometry(*place["page"])
        pane.setGeometry(*place["board"])
        self._window.setCentralWidget(centre)
        pane.load(game)
        if pane.scene:
            pane.scene.show_figures_elsewhere(place["figures_beside"])
        if pane.card:  # the only text outside the scene
            from tenwise_qt.widgets.zoom import zoom_text

            zoom_text(centre, QSize(*place["window"]))
        return pane

    def remember(self, page: PlayPage) -> None:
        self._settings[_KEY] = {
            "holds_for": self._circumstances(),
            "window": self._window.size().toTuple(),
            "page": QRect(page.mapTo(self._window, QPoint()), page.size()).getRect(),
            "board": page.pane.geometry().getRect(),
            "figures_beside": page.side.figures.board_scene is not None,
        }

    def forget(self) -> None:
        self._settings.pop(_KEY, None)

    def _circumstances(self) -> list[object]:
        """With other players than the last launch had, a plugin may want to ask who is there."""
        window, model = self._window, self._model
        fills_screen = window.isMaximized() or window.isFullScreen()  # and so has no size until it is shown
        size = window.screen().availableSize() if fills_screen else window.size()
        who = [self._players_at_launch, model.player.id, current_language()]
        return [__version__, *who, model.mode, model.game and model.game.way.id, size.width(), size.height()]
