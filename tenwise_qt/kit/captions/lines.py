"""Short lines written over the board, clear of its digits: a sum, a cheer, or points that rise."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QPointF, QRectF

from tenwise_qt.kit.board.animated_grid import AnimatedGrid
from tenwise_qt.kit.board.animator import FRAME
from tenwise_qt.kit.board.canvas import Canvas, PluginItems
from tenwise_qt.kit.captions.items import CaptionItem, cheer_caption, plain_caption, points_caption
from tenwise_qt.kit.captions.marks import Mark
from tenwise_qt.kit.captions.placement import Surroundings
from tenwise_qt.kit.captions.sparks import throw_sparks

_DEPTH = 100
_MARGIN = 2
_NEW_LINES_A_FRAME = 1
_FADE_SECONDS = 0.18
_STALE_SECONDS = 0.3
_CHEER_SECONDS, _POP_SECONDS = 1.5, 0.22
_RISE_SECONDS, _POINTS_SECONDS = 0.3, 0.7


class _Line:
    def __init__(
        self, grid: AnimatedGrid, about: QRectF, held: bool = False, is_points: bool = False
    ) -> None:
        self.grid = grid
        self.about = about
        """The squares that it speaks of."""
        self.held = held
        """It stays until its grid changes. Any other fades by itself."""
        self.is_points = is_points
        self.stale = False
        """It has been up long enough to give way to a new one."""
        self.rect: QRectF | None = None
        """Where it comes to rest."""
        self.cost = 0.0


class Captions:
    def __init__(
        self, canvas: Canvas, grids: Callable[[], list[AnimatedGrid]], marks: Callable[[], list[Mark]]
    ) -> None:
        self.may_place: Callable[[], bool] = lambda: True
        """Lets boards that stand side by side take turns with their lines."""
        self._canvas = canvas
        self._animator = canvas.animator
        self._grids, self._marks = grids, marks
        self._lines: dict[CaptionItem, _Line] = {}
        self._waiting: list[tuple[PluginItems, Callable[[], None]]] = []
        self._new_this_frame = 0

    def texts(self) -> list[str]:
        """Without the points."""
        return [item.text for item, line in self._lines.items() if item.isVisible() and not line.is_points]

    def rects(self) -> list[tuple[str, QRectF]]:
        """Each line's text and resting place."""
        return [(item.text, line.rect) for item, line in self._lines.items() if line.rect]

    def add(self, grid: AnimatedGrid, text: str, about: QRectF, seconds: float | None) -> None:
        item = partial(plain_caption, text, self._canvas.theme, self._bounds().width())
        if seconds is None:
            self._show(item(), _Line(grid, about, held=True), None)
        else:
            self._in_turn(grid, lambda: self._show(item(), _Line(grid, about), seconds))

    def add_cheer(self, grid: AnimatedGrid, text: str, about: QRectF, size: float) -> None:
        def show() -> None:
            item = cheer_caption(text, size, self._bounds().width())
            self._show(item, _Line(grid, about), _CHEER_SECONDS)
            self._animator.flourish(item, _POP_SECONDS, lambda time: item.setScale(_overshoot(time)))

        self._in_turn(grid, show)
        self._in_turn(grid, partial(throw_sparks, grid.owner, about, size))

    def add_points(self, grid: AnimatedGrid, text: str, about: QRectF, size: float) -> None:
        def show() -> None:
            item = points_caption(text, size, self._canvas.theme, self._bounds().width())
            self._show(item, _Line(grid, about, is_points=True), _POINTS_SECONDS)
            if self._is_points_over_live_piece(self._lines[item]):
                self._remove(item)
                return
            end = item.pos()
            rise = about.center() - QPointF(0, grid.square / 4) - end
            self._animator.flourish(item, _RISE_SECONDS, lambda t: item.setPos(end + rise * (1 - t) ** 2))

        if self._animator.speed and not self._canvas.figures.only_next:
            self._in_turn(grid, show)

    def keep_clear(self) -> None:
        """Move any line that something has come under. Points are rising, so they go instead."""
        self._remove_if(self._is_points_over_live_piece)
        for item, line in self._lines.items():
            if line.rect and not line.is_points and self._surroundings(line).cost(line.rect) > line.cost:
                self._place(item, line)

    def keep_clear_soon(self) -> None:
        """Once the overlay that is changing a mark has finished doing so."""
        if self._lines:
            self._animator.later(self, 0, self.keep_clear, lingers=True)

    def remove_held_by(self, grid: AnimatedGrid) -> None:
        self._remove_if(lambda line: line.held and line.grid is grid)

    def remove_fading(self) -> None:
        self._waiting, self._new_this_frame = [], 0
        self._remove_if(lambda line: not line.held)

    def remove_of(self, items: PluginItems) -> None:
        self._waiting = [each for each in self._waiting if each[0] is not items]
        self._remove_if(lambda line: line.grid.owner is items)

    def _in_turn(self, grid: AnimatedGrid, show: Callable[[], None]) -> None:
        """A crowd of lines is spread over a few frames, since placing them all would stall one."""
        if not self._animator.hurrying:
            self._waiting.append((grid.owner, show))
            self._show_waiting()

    def _show_waiting(self) -> None:
        while self._waiting and (self._new_this_frame < _NEW_LINES_A_FRAME or not self._animator.speed):
            if not self._new_this_frame:
                self._animator.later(self, FRAME / 2, self._begin_frame, lingers=True)
            self._new_this_frame += 1
            if self._animator.speed and not self.may_place():
                return
            self._waiting.pop(0)[1]()

    def _begin_frame(self) -> None:
        self._new_this_frame = 0
        self._show_waiting()

    def _show(self, item: CaptionItem, line: _Line, seconds: float | None) -> None:
        if not (line.held or line.is_points):
            self._remove_if(lambda old: old.stale)
        item.setZValue(_DEPTH + (not line.is_points))
        self._place(item, line)
        self._lines[item] = line
        line.grid.owner.add(item)
        if seconds is None:
            covered = item.sceneBoundingRect()
            self._remove_if(lambda old: old.is_points and covered.intersects(old.rect or QRectF()))
            self.keep_clear()
            return

        def fade() -> None:
            self._animator.flourish(
                item, _FADE_SECONDS, lambda time: item.setOpacity(1 - time), lambda: self._remove(item)
            )

        self._animator.later(item, seconds, fade, lingers=True)
        self._animator.later(item, _STALE_SECONDS, lambda: setattr(line, "stale", True), lingers=True)

    def _place(self, item: CaptionItem, line: _Line) -> None:
        surroundings = self._surroundings(line)
        item.setPos(surroundings.clearest(item.rect().size(), line.about, upward=line.is_points))
        line.rect = item.rect().translated(item.pos())
        line.cost = surroundings.cost(line.rect)

    def _surroundings(self, line: _Line) -> Surroundings:
        """A held line pays no heed to those that fade, so that its place depends on the position alone."""
        layers = [grid for grid in self._grids() if grid.lies_on(line.grid)]
        others = [each for each in self._lines.values() if each is not line and (each.held or not line.held)]
        return Surroundings(
            line.grid,
            self._bounds(),
            set().union(*(grid.tiles for grid in layers)),
            [each.rect for each in others if each.rect],
            self._live_squares(line),
            [mark.painted_within for mark in self._marks()],
        )

    def _live_squares(self, line: _Line) -> list[QRectF]:
        layers = (grid for grid in self._grids() if grid.lies_on(line.grid))
        return [
            grid.rect(cell) for grid in layers for cell, tile in grid.tiles.items() if tile.look == "active"
        ]

    def _is_points_over_live_piece(self, line: _Line) -> bool:
        if not (line.is_points and line.rect):
            return False
        path = line.rect.united(line.rect.translated(line.about.center() - line.rect.center()))
        return any(map(path.intersects, self._live_squares(line)))

    def _bounds(self) -> QRectF:
        return self._canvas.area.adjusted(_MARGIN, 0, -_MARGIN, 0)

    def _remove_if(self, unwanted: Callable[[_Line], bool]) -> None:
        for item in [item for item, line in self._lines.items() if unwanted(line)]:
            self._remove(item)

    def _remove(self, item: CaptionItem) -> None:
        self._animator.cancel(item)
        self._lines.pop(item).grid.owner.remove(item)


def _overshoot(time: float) -> float:
    """From 0.4, a little past 1, and back to it."""
    return 1 + 0.6 * (2.7 * (time - 1) ** 3 + 1.7 * (time - 1) ** 2)
