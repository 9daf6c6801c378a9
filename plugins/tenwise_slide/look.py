"""How Tenwise is drawn. Public, and loads Qt."""

from tenwise_slide._apart import paint_apart
from tenwise_slide._renderer import SlideRenderer

__all__ = ["SlideRenderer", "paint_apart"]
