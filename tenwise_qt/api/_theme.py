"""The colours that a plugin draws with."""

from __future__ import annotations

from typing import TYPE_CHECKING, Protocol

if TYPE_CHECKING:
    from PySide6.QtGui import QColor


class Theme(Protocol):
    """`ink` and `muted` are for text on `paper` or `surface`; `on_accent` is for text on `accent`."""

    dark: bool
    paper: QColor
    surface: QColor
    line: QColor
    ink: QColor
    muted: QColor
    accent: QColor
    on_accent: QColor

    def __hash__(self) -> int:
        """A theme never changes, so what is drawn in it may be cached."""
        return id(self)

    def highlighter(self, place: int = 0) -> QColor:
        """The hue of ones (0), tens (1) and so on, in a shade on which `ink` can be read."""
