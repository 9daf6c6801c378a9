"""Rings each number that has its partner within one move."""

from tenwise_qt.api.tiles import Renderer, Stage, Tile
from tenwise_slide.rules import DIRECTIONS, State, slide


class LitPairs(Renderer[State]):
    def __init__(self, stage: Stage) -> None:
        self._layer = stage.layer()

    def show(self, state: State) -> None:
        self._layer.show(
            {
                cell: Tile(number, light="soft")
                for direction in DIRECTIONS
                for join in slide(state.board, direction).joins
                if join.carries
                for cell, number in zip(join.sources, join.numbers, strict=True)
            }
        )
