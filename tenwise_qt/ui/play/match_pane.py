"""One board of a match."""

import math

from PySide6.QtCore import Qt
from PySide6.QtGui import QPainter, QPaintEvent, QPalette
from PySide6.QtWidgets import QLayout

from tenwise_qt.core.host import Host
from tenwise_qt.core.play.matches import MatchGame
from tenwise_qt.kit.board.animator import FRAME
from tenwise_qt.kit.clock import Clock
from tenwise_qt.kit.scene.board_scene import BoardScene
from tenwise_qt.ui.play.live_pane import LivePane
from tenwise_qt.ui.settings.appearance import Appearance
from tenwise_qt.widgets.card import Card
from tenwise_qt.widgets.labels import label
from tenwise_qt.widgets.layouts import column


class CaptionTurns:
    """One new caption a frame between all the boards, since each takes milliseconds to place and draw."""

    def __init__(self, clock: Clock) -> None:
        self._clock = clock
        self._last = -math.inf

    def take(self) -> bool:
        if free := self._clock.now() - self._last >= FRAME:
            self._last = self._clock.now()
        return free


class _Cover(Card):
    """Round and in the accent colour, so that the countdown's digit is not taken for a tile."""

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setPen(Qt.PenStyle.NoPen)
            painter.setBrush(self.palette().highlight())
            painter.drawRoundedRect(self.rect(), self.height() / 2, self.height() / 2)


class MatchPane(LivePane):
    """It starts locked, and only its match changes that."""

    def __init__(
        self, host: Host, appearance: Appearance, game: MatchGame, spoken: bool, turns: CaptionTurns
    ) -> None:
        super().__init__(host, appearance)
        self.seat, self._turns = game.seat, turns
        self.gate.locked = True
        self.reader.silent = not spoken
        self.inputs.own_keys = game.seat.keys
        self.inputs.system_repeats = False
        self.cover_text = label(scale=1.6, bold=True, centred=True, wrap=False)
        self.cover_text.setMinimumSize(48, 52)
        self.cover_text.setForegroundRole(QPalette.ColorRole.HighlightedText)
        self._cover = _Cover(layout := column(self.cover_text))
        layout.setSizeConstraint(QLayout.SizeConstraint.SetFixedSize)
        self._cover.setParent(self.view)
        self.view.refitted.connect(self._place_cover)
        self.load(game)
        if game.seat.automatic:
            self.inputs.attach(None)

    def run(self, playing: bool, cover: str) -> None:
        """A `cover` is written over the board, and hides its numbers."""
        if self.scene:
            self.scene.conceal(bool(cover))
        self.cover_text.setText(cover)
        self._cover.setVisible(bool(cover))
        self._place_cover()
        if self.gate.locked == playing:
            self.gate.locked = not playing
            self.gate.check()

    def _place_cover(self) -> None:
        self._cover.adjustSize()
        scene, box = self.scene, self._cover.rect()
        board = self.view.mapFromScene(scene.board.rect().center()) if scene and scene.board else None
        box.moveCenter(self.view.rect().center() if board is None else board)
        self._cover.move(max(0, box.x()), max(0, box.y()))

    def _connect(self, scene: BoardScene) -> None:
        super()._connect(scene)
        scene.captions.may_place = self._turns.take
        if self.seat.automatic:
            scene.sounded.disconnect(self._appearance.sound)
