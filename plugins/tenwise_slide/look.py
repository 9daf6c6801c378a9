"""How Tenwise is drawn. Public, and loads Qt."""

from tenwise_slide._renderer import SlideRenderer

__all__ = ["SlideRenderer"]
