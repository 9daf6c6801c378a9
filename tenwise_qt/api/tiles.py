"""The tile kit: what renderers and overlays draw with. Loads Qt."""

from typing import TYPE_CHECKING

from tenwise_qt.kit.grid import TileGrid
from tenwise_qt.kit.readout import Readout
from tenwise_qt.kit.renderer import Renderer
from tenwise_qt.kit.stage import Stage
from tenwise_qt.kit.theme import Theme
from tenwise_qt.kit.tile import Tile

if TYPE_CHECKING:
    from tenwise_qt.kit.worker import Job, Worker
else:

    def __getattr__(name: str) -> type:
        """Few renderers have slow work, so the first paint does not wait for these two."""
        if name not in ("Job", "Worker"):
            raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
        from tenwise_qt.kit import worker

        return getattr(worker, name)


__all__ = ["Job", "Readout", "Renderer", "Stage", "Theme", "Tile", "TileGrid", "Worker"]
