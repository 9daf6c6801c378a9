"""The marker of each mode."""

from typing import Any

from tenwise_coach._marker import Marker
from tenwise_coach._slide.marker import SlideMarker
from tenwise_coach._stack.marker import StackMarker

MARKERS: dict[str, type[Marker[Any, Any]]] = {"tenwise": SlideMarker, "sumstack": StackMarker}
