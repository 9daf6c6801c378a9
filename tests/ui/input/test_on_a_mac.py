"""Input as Qt's macOS plugin sends it, injected on whichever system runs the tests."""

import pytest
from PySide6.QtCore import QEvent, QPoint, Qt
from PySide6.QtGui import QInputDevice, QKeyEvent, QTouchEvent
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QLineEdit, QWidget

from tenwise_qt.ui.app.application import start_qt
from tenwise_qt.ui.input.gestures import Gestures
from tenwise_qt.widgets.button import Button
from tenwise_qt.widgets.keys.key_names import key_name


@pytest.mark.parametrize("letter", "שشฟㅁф", ids=["hebrew", "arabic", "thai", "korean", "russian"])
@pytest.mark.parametrize("system", ["macos"], indirect=True)
def test_the_a_key_has_no_codes_and_still_counts(system, letter):
    event = QKeyEvent(QEvent.Type.KeyPress, ord(letter), Qt.KeyboardModifier.NoModifier, 0, 0, 0, letter)
    assert key_name(event, ()) == "A"


@pytest.mark.parametrize("kind", ["TouchBegin", "TouchUpdate", "TouchEnd", "TouchCancel"])
def test_a_second_finger_on_the_trackpad_does_not_end_a_drag(qtbot, kind):
    qtbot.addWidget(board := QWidget())
    gestures, made = Gestures(board, lambda: 50), []
    gestures.known = {"swipe-right"}
    gestures.made.connect(made.append)
    trackpad = QTest.createTouchDevice(QInputDevice.DeviceType.TouchPad)
    QTest.mousePress(board, Qt.MouseButton.LeftButton, pos=QPoint(10, 10))
    gestures.eventFilter(board, QTouchEvent(QEvent.Type[kind], trackpad))
    QTest.mouseRelease(board, Qt.MouseButton.LeftButton, pos=QPoint(110, 10))
    assert made == ["swipe-right"]


def test_tab_reaches_buttons_where_the_system_would_pass_over_them(qapp, qtbot):
    qapp.styleHints().setTabFocusBehavior(Qt.TabFocusBehavior.TabFocusTextControls)
    start_qt()
    qtbot.addWidget(window := QWidget())
    line, button = QLineEdit(window), Button("OK")
    button.setParent(window)
    window.show()
    window.activateWindow()
    assert QTest.qWaitForWindowActive(window)
    line.setFocus()
    QTest.keyClick(line, Qt.Key.Key_Tab)
    assert QApplication.focusWidget() is button
