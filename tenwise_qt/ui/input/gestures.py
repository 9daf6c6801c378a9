"""Turns one finger, or the mouse, into taps, swipes and drags."""

from collections.abc import Callable, Collection

from PySide6.QtCore import QEvent, QObject, QPointF, Qt, Signal
from PySide6.QtGui import QMouseEvent, QTouchEvent
from PySide6.QtWidgets import QWidget

_TAP_PIXELS = 12
_SWIPE_PIXELS = 32
_DOMINANCE = 1.5
"""How many times further a swipe must go along its direction than across it."""

_Type = QEvent.Type
_MOUSE = (_Type.MouseButtonPress, _Type.MouseButtonDblClick, _Type.MouseMove, _Type.MouseButtonRelease)
_TOUCH = (_Type.TouchBegin, _Type.TouchUpdate, _Type.TouchEnd, _Type.TouchCancel)


class Gestures(QObject):
    made = Signal(str)
    tapped = Signal(QPointF)
    pressed = Signal(QPointF)
    moved = Signal(QPointF)
    lifted = Signal()
    """These three come for every touch, before the gesture that it makes."""

    def __init__(self, surface: QWidget, square_pixels: Callable[[], float]) -> None:
        super().__init__(surface)
        self.known: Collection[str | None] = ()
        self._square_pixels = square_pixels
        self._anchor: QPointF | None = None
        self._finger = 0
        self._wandered = False
        self._stale = False
        surface.setAttribute(Qt.WidgetAttribute.WA_AcceptTouchEvents)
        surface.installEventFilter(self)

    def cancel(self) -> None:
        self._anchor = None

    def outdate(self) -> None:
        """A move has ended, so a tap or swipe under way was meant for a position that is gone."""
        self._stale = True

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        kind = event.type()
        if kind in _TOUCH and isinstance(event, QTouchEvent):
            self._touch(event)
        elif kind in _MOUSE and isinstance(event, QMouseEvent):
            # A touch may come again as a mouse event, which must not count twice.
            if event.deviceType() != event.device().DeviceType.TouchScreen:
                self._mouse(event)
        else:
            return False
        event.accept()
        return True

    def _mouse(self, event: QMouseEvent) -> None:
        if event.type() == _Type.MouseMove:
            self._move(event.position())
        elif event.button() == Qt.MouseButton.LeftButton:
            (self._end if event.type() == _Type.MouseButtonRelease else self._begin)(event.position())

    def _touch(self, event: QTouchEvent) -> None:
        if event.deviceType() == event.device().DeviceType.TouchPad:
            return  # a Mac reports the fingers on its trackpad, beside the mouse events that they make
        if event.type() == _Type.TouchCancel:
            self.cancel()
        elif event.type() == _Type.TouchBegin:
            self._finger = event.points()[0].id()
            self._begin(event.points()[0].position())
        elif point := next((each for each in event.points() if each.id() == self._finger), None):
            (self._end if point.state() == point.State.Released else self._move)(point.position())

    def _begin(self, point: QPointF) -> None:
        self._anchor, self._wandered, self._stale = point, False, False
        self.pressed.emit(point)

    def _move(self, point: QPointF) -> None:
        self.moved.emit(point)
        if self._anchor is None:
            return
        travel = point - self._anchor
        across, down = abs(travel.x()), abs(travel.y())
        self._wandered |= max(across, down) > _TAP_PIXELS
        if across > down * _DOMINANCE:
            way, square = "right" if travel.x() > 0 else "left", max(_TAP_PIXELS, self._square_pixels())
            if f"drag-{way}" not in self.known:
                self._swipe(way, across, _SWIPE_PIXELS)
            elif squares := int(across // square):
                self._anchor = QPointF(self._anchor.x() + travel.x() / across * squares * square, point.y())
                for _ in range(squares):
                    self.made.emit(f"drag-{way}")
        elif down > across * _DOMINANCE:
            # A finger that drags sideways also wanders up and down, so there a swipe must be longer.
            least = max(_SWIPE_PIXELS, self._square_pixels()) if "drag-left" in self.known else _SWIPE_PIXELS
            self._swipe("down" if travel.y() > 0 else "up", down, least)

    def _swipe(self, way: str, distance: float, least: float) -> None:
        if distance >= least and f"swipe-{way}" in self.known and not self._stale:
            self.cancel()
            self.made.emit(f"swipe-{way}")

    def _end(self, point: QPointF) -> None:
        self._move(point)
        self.lifted.emit()
        tapped = self._anchor is not None and not (self._wandered or self._stale)
        self.cancel()
        if tapped:
            self.tapped.emit(point)
