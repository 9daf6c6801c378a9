"""The tile kit: what renderers and overlays draw with."""

from tenwise_qt.api._grid import TileGrid
from tenwise_qt.api._renderer import Renderer
from tenwise_qt.api._stage import Readout, Stage
from tenwise_qt.api._theme import Theme
from tenwise_qt.api._tile import Tile
from tenwise_qt.api._worker import Job, Worker

__all__ = ["Job", "Readout", "Renderer", "Stage", "Theme", "Tile", "TileGrid", "Worker"]
