"""Keeps the rest of a double or triple click from pressing what has taken the first target's place."""

from typing import NamedTuple

from PySide6.QtCore import QEvent, QPoint
from PySide6.QtGui import QGuiApplication, QInputDevice, QPointerEvent, QWindow
from PySide6.QtWidgets import QAbstractButton, QApplication, QWidget

_Type = QEvent.Type
_PRESSES = (_Type.MouseButtonPress, _Type.TouchBegin)
_TOUCHES = (_Type.TouchBegin, _Type.TouchUpdate, _Type.TouchEnd)
POINTER_EVENTS = (*_TOUCHES, _Type.MouseButtonPress, _Type.MouseButtonDblClick, _Type.MouseButtonRelease)

_NEAR_PIXELS = 24  # more than the systems allow a double click, since children's hands wander
_MOST_IGNORED = 2  # whoever clicks a fourth time means what they now see


class _Target(NamedTuple):
    widget: QWidget
    label: str
    """A button that changes its label, as from Pause to Resume, has become another button."""


class _Click(NamedTuple):
    window_id: int
    place: QPoint
    target: _Target | None


class DoubleClicks:
    def __init__(self) -> None:
        self._first: _Click | None = None
        self._pressed_at = 0
        self._pressed_in = 0
        self._ignored = 0
        """How many clicks in a row, up to the latest, have been ignored."""

    def intercept(self, window: QWindow, event: QPointerEvent) -> bool:
        """True if the event must go no further."""
        if event.type() in _TOUCHES and event.deviceType() == QInputDevice.DeviceType.TouchPad:
            return False
        # One press can come twice: to a menu and then its window, or as a touch and then a click.
        if event.type() in _PRESSES and event.timestamp() != self._pressed_at:
            self._press(window, event.point(0).globalPosition().toPoint(), event.timestamp())
        if ignore := self._ignored > 0 and window.winId() == self._pressed_in:
            event.accept()
        return ignore

    def _press(self, window: QWindow, place: QPoint, time: int) -> None:
        soon = 0 < time - self._pressed_at < QApplication.doubleClickInterval()
        self._pressed_at, self._pressed_in = time, window.winId()
        if soon and self._ignored < _MOST_IGNORED and self._first_target_is_replaced(window, place):
            self._ignored += 1
        else:
            self._first, self._ignored = _Click(window.winId(), place, _target_at(window, place)), 0

    def _first_target_is_replaced(self, window: QWindow, place: QPoint) -> bool:
        first = self._first
        if not (first and first.target and _target_at(window, place)):
            return False
        if window.winId() != first.window_id and QGuiApplication.platformName().startswith("wayland"):
            return True  # Wayland does not say where windows are, so the places cannot be compared
        near = (place - first.place).manhattanLength() <= _NEAR_PIXELS
        return near and _target_at(window, first.place) != first.target


def _target_at(window: QWindow, place: QPoint) -> _Target | None:
    """None outside the window, where a menu gets the click that closes it."""
    top = QWidget.find(window.winId())
    if top is None or not top.rect().contains(inside := top.mapFromGlobal(place)):
        return None
    widget = top.childAt(inside) or top
    return _Target(widget, widget.text() if isinstance(widget, QAbstractButton) else "")
