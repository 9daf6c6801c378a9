"""A short fall of highlighter confetti for a new record."""

import random

import shiboken6
from PySide6.QtCore import Qt
from PySide6.QtWidgets import QGraphicsRectItem

from tenwise_qt.kit.scene.board_scene import BoardScene
from tenwise_qt.kit.theme import host_colours

_PIECES = 36
_SECONDS = 1.6


def celebrate(scene: BoardScene) -> None:
    area, flights = scene.sceneRect(), []
    left, top, width, height = area.x(), area.y(), area.width(), area.height()
    for index in range(_PIECES):
        piece = QGraphicsRectItem(-7, -4, 14, 8, scene.secrets)
        piece.setPen(Qt.PenStyle.NoPen)
        piece.setBrush(host_colours(scene.theme).marker(index).edge)
        piece.setZValue(200)
        flights.append(
            (piece, random.uniform(-0.5, 0.5), random.uniform(1.6, 2.8), random.uniform(-700, 700))
        )

    def fly(time: float) -> None:
        for piece, across, up, spin in flights:
            down = 0.75 - up * time + 2.6 * time**2
            piece.setPos(left + width * (0.5 + across * time), top + height * down)
            piece.setRotation(spin * time)
            piece.setOpacity(min(1, 4 * (1 - time)))

    def sweep_up() -> None:
        for piece, *_ in flights:
            shiboken6.delete(piece)

    scene.animator.tween(flights, _SECONDS, fly, sweep_up)
