"""Pause, step and speed, beside a game that the coach plays."""

from functools import partial

from PySide6.QtWidgets import QWidget

from tenwise_coach._live.playback import SPEED_KEY, playback_of
from tenwise_coach._speeds import speed_names
from tenwise_qt.api import Game, Offer, Window, tr
from tenwise_qt.api.widgets import Chooser, label, row


def offers(window: Window, game: Game) -> list[Offer]:
    playback = playback_of(game)
    pause = tr("Resume") if playback.paused else tr("Pause")
    return [
        Offer(pause, partial(playback.set_paused, not playback.paused)),
        Offer(tr("Step", context="make one move"), playback.step),
    ]


def panel(window: Window, game: Game) -> QWidget:
    playback, chooser = playback_of(game), Chooser(tr("Coach’s speed"))
    for speed, name in speed_names().items():
        chooser.offer(name, speed)
    chooser.setCurrentIndex(chooser.findData(playback.speed))

    def choose() -> None:
        game.player.data[SPEED_KEY] = chooser.currentData()
        playback.set_speed(chooser.currentData())

    chooser.currentIndexChanged.connect(choose)
    made = QWidget()
    made.setLayout(row(label(tr("Speed"), wrap=False), chooser, None, spacing=10))
    return made
