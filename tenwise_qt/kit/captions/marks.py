"""An overlay's drawing, such as a hint's arrow, which captions keep clear of."""

import math
from collections.abc import Callable
from typing import Any

from PySide6.QtCore import QRectF
from PySide6.QtGui import QImage, QPainter

from tenwise_qt.kit.items import Drawing

_GRAIN = 6
"""Scene units to a pixel of the small picture that tells where there is paint."""


class Mark(Drawing):
    def __init__(
        self, rect: QRectF, draw: Callable[[QPainter], object], on_change: Callable[[], object]
    ) -> None:
        super().__init__(rect, draw)
        self._on_change = on_change
        self._rows: list[bytes] | None = None

    def update(self, *area: Any) -> None:
        super().update(*area)
        self._rows = None
        self._on_change()

    def painted_within(self, rect: QRectF) -> float:
        """Roughly the area that has paint on it."""
        if self._rows is None:
            self._rows = self._small_picture()
        inside = self.mapRectFromScene(rect).translated(-self.rect().topLeft())
        left, top = (max(0, round(side / _GRAIN)) for side in (inside.left(), inside.top()))
        right, bottom = (max(0, round(side / _GRAIN)) for side in (inside.right(), inside.bottom()))
        return sum(sum(row[left:right]) for row in self._rows[top:bottom]) * _GRAIN**2 / 255

    def _small_picture(self) -> list[bytes]:
        width, height = (
            max(1, math.ceil(side / _GRAIN)) for side in (self.rect().width(), self.rect().height())
        )
        image = QImage(width, height, QImage.Format.Format_Alpha8)
        image.fill(0)
        with QPainter(image) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.scale(1 / _GRAIN, 1 / _GRAIN)
            painter.translate(-self.rect().topLeft())
            self.draw(painter)
        pixels, stride = bytes(image.constBits()), image.bytesPerLine()
        return [pixels[row * stride : row * stride + width] for row in range(height)]
