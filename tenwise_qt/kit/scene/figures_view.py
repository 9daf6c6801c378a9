"""A scene's figures, Next and goal as a side column, which leaves the scene's own view to the board."""

import math
from functools import partial
from typing import Literal

import shiboken6
from PySide6.QtCore import QEvent, QRectF, QSize
from PySide6.QtGui import QPainter, QPaintEvent, QResizeEvent
from PySide6.QtWidgets import QSizePolicy, QWidget

from tenwise_qt.api import tr
from tenwise_qt.kit.figures.layout import Layout, Part, brief, column, strip_over_rows
from tenwise_qt.kit.scene.board_scene import BoardScene
from tenwise_qt.kit.text import mirror

_USUAL_WIDTH, _NARROWEST_LAYOUT = 260, 220
_USUAL_LINE_HEIGHT = 17
_BRIEF_WIDTH, _BRIEF_LINE_HEIGHT = 370, 23
_LARGEST_BRIEF = 1.1
_ROWS_WIDTH = 300
_SMALLEST_SCALE, _READABLE_SCALE = 0.6, 0.82
_SQUEEZED = 0.6  # of the scale that suits the system's font

_Form = Literal["column", "rows", "strip"]
_FORMS: tuple[_Form, ...] = ("column", "rows")


class FiguresView(QWidget):
    """It takes no height while there is nothing to show. Squeezed, it drops the ranking, then shrinks."""

    def __init__(self, parent: QWidget | None = None) -> None:
        super().__init__(parent)
        self._scenes: list[BoardScene] = []
        """At most one. In a list, so that it can be reached once this widget has been destroyed."""
        self._parts: list[Part] = []
        self._scale = 1.0
        self._wanted_height = 0
        self._form: _Form = "column"
        self._room = 0.0
        self.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Maximum)
        self.setAccessibleName(tr("Figures", context="score and other numbers"))
        self.destroyed.connect(partial(_hand_back, self._scenes))

    @property
    def board_scene(self) -> BoardScene | None:
        return self._scenes[0] if self._scenes else None

    def set_scene(self, scene: BoardScene | None) -> None:
        if scene is self.board_scene:
            return
        if (old := self.board_scene) and shiboken6.isValid(old):
            old.figures_changed.disconnect(self._refresh)
        _hand_back(self._scenes)
        if scene:
            self._scenes.append(scene)
            scene.figures_changed.connect(self._refresh)
            scene.show_figures_elsewhere(True)
        self._refresh()
        self.update()

    def fit_into(self, width: int, height: float) -> None:
        """Take the fullest form that can be read in this room. The strip is the least, and may need more."""
        form: _Form = "strip"
        if scene := self.board_scene:
            fitting = (each for each in _FORMS if self._readable_height(scene, each, width) <= height)
            form = next(fitting, "strip")
        self.setMaximumHeight(int(height) if form != "strip" else self.window().maximumHeight())
        if (form, height) != (self._form, self._room):
            self._form, self._room = form, height
            self._refresh()
            self.update()

    def heightForWidth(self, width: int) -> int:
        # The size policy does not announce this, since a layout would then take it for the least height.
        return self._height(width, math.inf)

    def sizeHint(self) -> QSize:
        return QSize(_USUAL_WIDTH, self.heightForWidth(self.width()))

    def minimumSizeHint(self) -> QSize:
        height = _laid_out(self.board_scene, self._form, _USUAL_WIDTH, 0).height if self.board_scene else 0
        return QSize(0, math.ceil(height * _SMALLEST_SCALE))

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._refresh()

    def changeEvent(self, event: QEvent) -> None:
        if event.type() == QEvent.Type.FontChange:
            self._refresh()

    def paintEvent(self, event: QPaintEvent) -> None:
        if scene := self.board_scene:
            with QPainter(self) as painter:
                painter.setRenderHints(QPainter.RenderHint.Antialiasing)
                if self.isRightToLeft():
                    mirror(painter, self.width() / 2)
                painter.scale(self._scale, self._scale)
                for part in self._parts:
                    if event.region().intersects(self._in_pixels(part).toAlignedRect()):
                        part.paint(painter, scene.theme)

    def _full_scale(self, width: int) -> float:
        """It grows with the system's font as far as the width allows, and a little with the width."""
        wanted = max(1, self.fontMetrics().height() / _USUAL_LINE_HEIGHT, min(1.25, width / _USUAL_WIDTH))
        return max(0.1, min(wanted, width / _NARROWEST_LAYOUT))

    def _height(self, width: int, room: float) -> int:
        if not self.board_scene:
            return 0
        scale = self._unsqueezed_scale(width)
        return math.ceil(scale * _laid_out(self.board_scene, self._form, width / scale, room).height)

    def _unsqueezed_scale(self, width: int) -> float:
        if self._form == "column":
            return self._full_scale(width)
        if self._form == "rows":
            return min(self._full_scale(width), width / _ROWS_WIDTH)
        height = brief(self.board_scene.figures, _BRIEF_WIDTH).height if self.board_scene else 0
        filling = min(_LARGEST_BRIEF, self._room / max(1, height))
        return max(
            0.1, min(width / _BRIEF_WIDTH, max(filling, self.fontMetrics().height() / _BRIEF_LINE_HEIGHT))
        )

    def _readable_height(self, scene: BoardScene, form: _Form, width: int) -> float:
        least = 1 if width >= _BRIEF_WIDTH else _READABLE_SCALE  # with this width, the strip reads better
        scale = max(0.1, self._full_scale(width) * _SQUEEZED, min(least, width / _ROWS_WIDTH))
        return scale * _laid_out(scene, form, width / scale, 0).height

    def _in_pixels(self, part: Part) -> QRectF:
        box = QRectF(*(each * self._scale for each in part.box))
        if self.isRightToLeft():
            box.moveLeft(self.width() - box.right())
        return box

    def _refresh(self) -> None:
        parts, scale, width = [], self._unsqueezed_scale(self.width()), self.width()
        if self.board_scene:
            scale *= max(0.1, min(1, self.height() / max(1, self._height(width, 0))))
            parts = _laid_out(self.board_scene, self._form, width / scale, self.height() / scale).parts
        if scale != self._scale:
            self.update()
        changed, self._parts, self._scale = set(parts) ^ set(self._parts), parts, scale
        for part in changed:
            self.update(self._in_pixels(part).toAlignedRect())
        if (wanted := self.heightForWidth(width)) != self._wanted_height:
            self._wanted_height = wanted
            self.updateGeometry()


def _laid_out(scene: BoardScene, form: _Form, width: float, room: float) -> Layout:
    if form == "column":
        return column(scene.figures, width, room)
    return (strip_over_rows if form == "rows" else brief)(scene.figures, width)


def _hand_back(scenes: list[BoardScene], *_: object) -> None:
    while scenes:
        if shiboken6.isValid(scene := scenes.pop()):
            scene.show_figures_elsewhere(False)
