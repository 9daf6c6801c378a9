"""The tile kit: what renderers and overlays draw with. Loads Qt."""

from tenwise_qt.kit.grid import TileGrid
from tenwise_qt.kit.readout import Readout
from tenwise_qt.kit.renderer import Renderer
from tenwise_qt.kit.stage import Stage
from tenwise_qt.kit.theme import Theme
from tenwise_qt.kit.tile import Tile
from tenwise_qt.kit.worker import Job, Worker

__all__ = ["Job", "Readout", "Renderer", "Stage", "Theme", "Tile", "TileGrid", "Worker"]
