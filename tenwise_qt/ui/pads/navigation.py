"""Lets a pad work pages, dialogs and menus, by standing in for Tab, Space and Escape."""

from PySide6.QtCore import QEvent, Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QAbstractSlider, QAbstractSpinBox, QApplication, QComboBox, QTabBar, QWidget

_Key = Qt.Key
_USUAL = {
    "up": _Key.Key_Backtab,
    "left": _Key.Key_Backtab,
    "down": _Key.Key_Tab,
    "right": _Key.Key_Tab,
    "a": _Key.Key_Space,
    "start": _Key.Key_Return,
    "b": _Key.Key_Escape,
}
_IN_A_LIST = _USUAL | {"up": _Key.Key_Up, "down": _Key.Key_Down, "a": _Key.Key_Return}


def navigate(button: str) -> None:
    popup = QApplication.activePopupWidget()
    target = (popup.focusWidget() or popup) if popup else QApplication.focusWidget()
    if target and (key := (_IN_A_LIST if popup else _USUAL | _sideways_keys(target)).get(button)):
        for kind in (QEvent.Type.KeyPress, QEvent.Type.KeyRelease):
            QApplication.sendEvent(target, QKeyEvent(kind, key, Qt.KeyboardModifier.NoModifier))


def _sideways_keys(widget: QWidget) -> dict[str, Qt.Key]:
    """Left and Right change a value where there is one."""
    if isinstance(widget, QComboBox):
        return {"left": _Key.Key_Up, "right": _Key.Key_Down}
    if isinstance(widget, QAbstractSpinBox):
        return {"left": _Key.Key_Down, "right": _Key.Key_Up}
    if isinstance(widget, QAbstractSlider | QTabBar):
        return {"left": _Key.Key_Left, "right": _Key.Key_Right}
    return {}
