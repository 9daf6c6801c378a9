"""The guide of each mode."""

from typing import Any

from tenwise_coach._guide import Guide
from tenwise_coach._slide.guide import SlideGuide
from tenwise_coach._stack.guide import StackGuide

GUIDES: dict[str, type[Guide[Any, Any]]] = {"tenwise": SlideGuide, "sumstack": StackGuide}
