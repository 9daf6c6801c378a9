"""Short lines written over the board, such as the sum that made a ten."""

from PySide6.QtCore import QPointF, QRectF

from tenwise_qt.kit.animated_grid import AnimatedGrid
from tenwise_qt.kit.canvas import Canvas, PluginItems
from tenwise_qt.kit.items import CaptionItem

_DEPTH = 100
_FADE_SECONDS = 0.18
_STALE_SECONDS = 0.3
_MARGIN = 4


class Captions:
    def __init__(self, canvas: Canvas) -> None:
        self._canvas = canvas
        self._shown: dict[CaptionItem, tuple[PluginItems, object]] = {}
        self._stale: set[CaptionItem] = set()
        """Those that have been up long enough to give way to a new one."""

    def texts(self) -> list[str]:
        return [item.text for item in self._shown if item.isVisible()]

    def add(self, grid: AnimatedGrid, text: str, area: QRectF, seconds: float | None) -> None:
        animator = self._canvas.animator
        if seconds is not None and animator.hurrying:
            return
        item = CaptionItem(text, self._canvas.theme, self._canvas.area.width() - 2 * _MARGIN)
        item.setZValue(_DEPTH)
        for old in list(self._stale) if seconds is not None else []:
            self._remove(old)
        self._place(item, area, grid.square)
        self._shown[item] = (grid.owner, grid if seconds is None else None)
        grid.owner.add(item)

        def fade() -> None:
            animator.tween(
                item, _FADE_SECONDS, lambda t: item.setOpacity(1 - t), lambda: self._remove(item), True
            )

        if seconds is not None:
            animator.later(item, seconds, fade, lingers=True)
            animator.later(item, _STALE_SECONDS, lambda: self._stale.add(item), lingers=True)

    def remove_held_by(self, holder: object) -> None:
        """With None, those that would fade by themselves."""
        for item in [item for item, (_, held_by) in self._shown.items() if held_by is holder]:
            self._remove(item)

    def remove_of(self, items: PluginItems) -> None:
        for item in [item for item, (owner, _) in self._shown.items() if owner is items]:
            self._remove(item)

    def _remove(self, item: CaptionItem) -> None:
        self._canvas.animator.cancel(item)
        self._stale.discard(item)
        self._shown.pop(item)[0].remove(item)

    def _place(self, item: CaptionItem, area: QRectF, square: float) -> None:
        """On the line above the squares, or the nearest place that is in the scene and free."""
        bounds = self._canvas.area.adjusted(_MARGIN, 0, -_MARGIN, 0)
        half = item.rect().width() / 2
        x = min(max(area.center().x(), bounds.left() + half), bounds.right() - half)
        top = area.top() - (0 if square >= 2.5 * item.HEIGHT else item.HEIGHT / 2 + 2)
        others = [other.sceneBoundingRect() for other in self._shown if other.isVisible()]
        for lines in (0, -1, 1, -2, 2, -3, 3, 4):
            item.setPos(QPointF(x, top + lines * (item.HEIGHT + 3)))
            rect = item.sceneBoundingRect()
            if rect.top() >= bounds.top() and not any(rect.intersects(other) for other in others):
                return
