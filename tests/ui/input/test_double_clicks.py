"""The later clicks of a double or triple click."""

import pytest
from PySide6.QtCore import QPoint, Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QDialog, QMenu, QPushButton, QWidget

from driver import flush
from store_tools import finish
from tenwise_qt.ui.app.application import start_qt

SPOT = QPoint(45, 10)


def click(widget, point=SPOT, after_ms=80):
    """Not `mouseClick`, which by default leaves too long a gap for a double click."""
    for send, delay in ((QTest.mousePress, after_ms), (QTest.mouseRelease, 10)):
        send(widget.windowHandle(), Qt.MouseButton.LeftButton, pos=point, delay=delay)
    flush()


def first_click(widget, point=SPOT):
    click(widget, point, after_ms=2 * QApplication.doubleClickInterval())


@pytest.fixture
def window(qtbot):
    start_qt()
    qtbot.addWidget(window := QWidget())
    window.pressed = []
    window.resize(200, 100)
    add_button(window, "under")
    window.show()
    window.activateWindow()
    assert QTest.qWaitForWindowActive(window)
    return window


def add_button(parent, text, then=lambda: None, left=0):
    button, pressed = QPushButton(text, parent), (parent.parentWidget() or parent).pressed
    button.setGeometry(left, 0, 50, 50)
    button.clicked.connect(lambda: (pressed.append(button.text()), then()))
    button.show()
    return button


def test_the_second_and_third_click_spare_what_appeared_and_a_fourth_is_meant(window):
    over = add_button(window, "over", lambda: over.hide())
    first_click(window)
    click(window)
    click(window, SPOT + QPoint(-4, 5))
    assert window.pressed == ["over"]
    click(window)
    assert window.pressed == ["over", "under"]


def test_a_click_after_a_pause_is_meant(window):
    over = add_button(window, "over", lambda: over.hide())
    first_click(window)
    first_click(window)
    assert window.pressed == ["over", "under"]


def test_quick_clicks_on_one_button_or_its_neighbour_all_count(window):
    add_button(window, "beside", left=50)
    first_click(window)
    for point in (SPOT, SPOT, SPOT + QPoint(8, 0), SPOT):
        click(window, point)
    assert window.pressed == ["under", "under", "under", "beside", "under"]


def test_a_button_that_changes_its_meaning_is_pressed_once(window):
    pause = add_button(window, "Pause", lambda: pause.setText("Resume"))
    first_click(window)
    click(window)
    assert window.pressed == ["Pause"]


def test_what_was_under_a_dialog_is_spared(window):
    dialog = QDialog(window)
    add_button(dialog, "OK", dialog.accept)
    dialog.setGeometry(window.geometry())
    dialog.open()
    flush()
    place = window.mapFromGlobal(dialog.mapToGlobal(SPOT))
    first_click(dialog)
    click(window, place)
    first_click(window, place)
    assert window.pressed == ["OK", "under"]


def test_what_was_under_a_menu_is_spared(window):
    menu = QMenu(window)
    menu.addAction("An item").triggered.connect(lambda: window.pressed.append("item"))
    add_button(window, "open", lambda: menu.popup(window.mapToGlobal(QPoint(0, 0))), left=100)
    first_click(window, QPoint(120, 10))
    first_click(menu)
    click(window)
    assert window.pressed == ["open", "item"]


def test_a_double_tap_is_treated_alike(window):
    over = add_button(window, "over", lambda: over.hide())
    finger, handle = QTest.createTouchDevice(), window.windowHandle()
    interval = QApplication.doubleClickInterval()
    QApplication.setDoubleClickInterval(60_000)  # touches carry the real time, and the computer may be busy
    try:
        for _ in range(2):
            QTest.qWait(5)
            QTest.touchEvent(handle, finger, False).press(0, SPOT, handle).commit()
            QTest.touchEvent(handle, finger, False).release(0, SPOT, handle).commit()
    finally:
        QApplication.setDoubleClickInterval(interval)
    assert window.pressed == ["over"]


@pytest.mark.parametrize("label", ["New game", "Undo"])
def test_a_double_click_at_game_over_makes_no_move(launch, label):
    app = launch(mode="tenwise")
    finish(app)
    app.wait(5)
    flush()

    def button():
        buttons = app.window.findChildren(QPushButton)
        return next(each for each in buttons if each.isVisible() and each.text() == label)

    # Whichever part of the button is hit, so that the test does not depend on what comes to lie there.
    for across in range(8, button().width(), 45):
        place = button().mapTo(app.window, QPoint(across, button().height() // 2))
        first_click(app.window, place)
        game, actions = app.game, list(app.game.session.actions)
        click(app.window, place)
        assert (app.game is game, app.game.finished, app.game.session.actions) == (True, False, actions)
        finish(app)
        app.wait(5)
        flush()
