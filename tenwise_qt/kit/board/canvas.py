"""What a game's renderer and its overlays share, and what each of them has put in the scene."""

from collections.abc import Callable
from typing import ParamSpec

import shiboken6
from PySide6.QtCore import QRectF
from PySide6.QtWidgets import QGraphicsItem, QGraphicsRectItem, QGraphicsScene

from tenwise_qt.api.tiles import Theme
from tenwise_qt.base.errors import PluginError
from tenwise_qt.core.plugins.faults import Faults
from tenwise_qt.kit.board.animator import Animator
from tenwise_qt.kit.figures.values import Figures

P = ParamSpec("P")


class Canvas:
    """One for each scene."""

    def __init__(
        self, scene: QGraphicsScene, theme: Theme, animator: Animator, faults: Faults, figures: Figures
    ) -> None:
        self.theme = theme
        self.animator = animator
        self.faults = faults
        self.figures = figures
        self.area = QRectF()
        """The renderer's own part of the scene. Its figures stand outside it."""
        self.pixels_per_unit = 0.0
        """On the screen that shows the scene, or 0 until it is first painted."""
        self.hotspots: list[tuple[QRectF, str]] = []
        """Places to tap in the position that is shown, each with its action."""
        self.always_shown = empty_item()
        self.secrets = empty_item()
        """The parent of all that a pause hides."""
        self.waiting = empty_item()
        """The parent of an overlay's items while they wait, unseen, for the tiles to arrive."""
        self.waiting.hide()
        for parent in (self.always_shown, self.secrets, self.waiting):
            scene.addItem(parent)

    @property
    def concealed(self) -> bool:
        return self.figures.concealed


class PluginItems:
    """The scene items of one renderer or overlay, which are shown and removed together."""

    def __init__(self, canvas: Canvas, plugin: str) -> None:
        self.canvas = canvas
        self.plugin = plugin
        self.failed = False
        self.closed = False
        self._visible = True
        self._items: dict[QGraphicsItem, QGraphicsItem] = {}
        """Each with its usual parent."""

    def add(self, item: QGraphicsItem, secret: bool = True) -> None:
        self._items[item] = parent = self.canvas.secrets if secret else self.canvas.always_shown
        item.setParentItem(parent if self._visible else self.canvas.waiting)

    def remove(self, item: QGraphicsItem) -> None:
        self._items.pop(item, None)
        shiboken6.delete(item)

    def set_visible(self, visible: bool) -> None:
        """Through their parent, so that an item which its plugin has hidden stays hidden."""
        if visible != self._visible:
            self._visible = visible
            parents = (self.canvas.always_shown, self.canvas.secrets, self.canvas.waiting)
            # One that its plugin has put inside another of its items goes with that one.
            outermost = {item for parent in parents for item in parent.childItems()}
            for item, parent in self._items.items():
                if item in outermost:
                    item.setParentItem(parent if visible else self.canvas.waiting)
            if self._items:
                self.canvas.secrets.scene().update()  # a change of parent repaints nothing

    def close(self) -> None:
        self.closed = True
        for item in list(self._items):
            self.canvas.animator.cancel(item)
            self.remove(item)

    def guarded(self, function: Callable[P, object]) -> Callable[P, None]:
        """The plugin's function, made to report its fault, and to do nothing after one or after `close`."""

        def call(*args: P.args, **kwargs: P.kwargs) -> None:
            if self.failed or self.closed:
                return
            try:
                with self.canvas.faults.blame(self.plugin):
                    function(*args, **kwargs)
            except PluginError:
                self.failed = True

        return call


def empty_item() -> QGraphicsItem:
    """A parent for others."""
    item = QGraphicsRectItem()
    item.setFlag(QGraphicsItem.GraphicsItemFlag.ItemHasNoContents)
    return item
