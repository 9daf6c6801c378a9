"""The marker of each mode."""

from typing import Any

from tenwise_coach._marker import Marker
from tenwise_coach._phrases import Words
from tenwise_coach._slide.marker import SlideMarker
from tenwise_coach._stack.marker import StackMarker
from tenwise_qt.api.tiles import Renderer, Stage

MARKERS: dict[str, type[Marker[Any, Any]]] = {"tenwise": SlideMarker, "sumstack": StackMarker}


class StillMark(Renderer[Any]):
    """An overlay that marks one given move."""

    def __init__(self, mode: str, move: Any, words: Words, advised: bool, stage: Stage) -> None:
        self._marker = MARKERS[mode](stage)
        self._move, self._words, self._advised = move, words, advised

    def show(self, state: Any) -> None:
        self._marker.mark(state, self._move, self._words, advised=self._advised)
