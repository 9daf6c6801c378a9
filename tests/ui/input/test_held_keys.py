"""Held keys, sent as X sends them to a busy computer: a release and a press, neither marked as a repeat."""

import itertools

import pytest
from PySide6.QtCore import QEvent, Qt
from PySide6.QtGui import QAction, QKeyEvent, QKeySequence
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QLineEdit, QMenu, QPushButton, QWidget

from driver import flush
from tenwise_qt.ui.app.application import start_qt

_times = itertools.count(1000, 40)


class HeldKey:
    def __init__(self, name, marked=False):
        self._combination, self._marked = QKeySequence(name)[0], marked
        self._window = QApplication.activeWindow()
        self._text = {"Space": " "}.get(name, name.lower() if len(name) == 1 else "")
        self._send(QEvent.Type.KeyPress, next(_times), False)

    def repeat(self, times=1, between=lambda: None):
        for time in itertools.islice(_times, times):
            self._send(QEvent.Type.KeyRelease, time, self._marked)
            between()
            self._send(QEvent.Type.KeyPress, time, self._marked)
        return self

    def release(self):
        self._send(QEvent.Type.KeyRelease, next(_times), False)

    def _send(self, kind, time, marked):
        """As Qt does, offer a press to the shortcuts first, unless the window claims it."""
        popup, key = QApplication.activePopupWidget(), self._combination.key()
        window = (popup or self._window).windowHandle()
        fields = (key, self._combination.keyboardModifiers(), key % 199 + 9, 0, 0, self._text, marked)
        event, offer = QKeyEvent(kind, *fields), QKeyEvent(QEvent.Type.ShortcutOverride, *fields)
        event.setTimestamp(time)
        offer.setTimestamp(time)
        if kind == QEvent.Type.KeyPress:
            QApplication.sendEvent(window, offer)
        if kind == QEvent.Type.KeyPress and not offer.isAccepted() and (action := self._shortcut()):
            action.trigger()
        else:
            QApplication.sendEvent(window, event)
        flush()

    def _shortcut(self):
        actions = self._window.findChildren(QAction)
        return next((each for each in actions if QKeySequence(self._combination) in each.shortcuts()), None)


class Page(QWidget):
    """Such as a plugin might make, with no care for held keys."""

    def __init__(self):
        super().__init__()
        self.presses = []

    def keyPressEvent(self, event):
        self.presses.append(event.isAutoRepeat())


@pytest.fixture
def page(qtbot):
    start_qt()
    qtbot.addWidget(page := Page())
    page.show()
    page.activateWindow()
    assert QTest.qWaitForWindowActive(page)
    return page


def focused(widget):
    widget.show()
    widget.setFocus()
    return widget


@pytest.mark.parametrize("marked", [False, True])
@pytest.mark.parametrize("name", ["Return", "Enter", "Esc", "Space", "F1", "Del", "Ctrl+K"])
def test_a_key_that_does_something_reaches_a_widget_once(page, name, marked):
    HeldKey(name, marked).repeat(3).release()
    HeldKey(name, marked).release()
    assert page.presses == [False, False]


@pytest.mark.parametrize("marked", [False, True])
@pytest.mark.parametrize("name", ["Left", "PgDown", "W"])
def test_a_key_that_steps_repeats_and_says_so(page, name, marked):
    HeldKey(name, marked).repeat(2).release()
    assert page.presses == [False, True, True]


@pytest.mark.parametrize("marked", [False, True])
@pytest.mark.parametrize(
    ("name", "times"), [("Ctrl+N", 1), ("F11", 1), ("K", 1), ("Ctrl+Z", 4), ("Alt+Up", 4)]
)
def test_only_shortcuts_that_step_repeat(page, name, times, marked):
    runs = []
    QAction(page, shortcut=QKeySequence(name)).triggered.connect(lambda: runs.append(1))
    HeldKey(name, marked).repeat(3).release()
    assert len(runs) == times


def test_a_held_space_presses_a_button_once(page):
    clicks = []
    focused(QPushButton(page)).clicked.connect(lambda: clicks.append(1))
    HeldKey("Space").repeat(3).release()
    assert len(clicks) == 1


def test_typing_and_erasing_repeat(page):
    line = focused(QLineEdit(page))
    for name, repeats in (("A", 1), ("Space", 1), ("B", 3), ("Backspace", 2)):
        HeldKey(name).repeat(repeats).release()
    assert line.text() == "aa  b"


def test_the_letter_that_chose_from_a_menu_does_not_go_on_to_the_window(mnemonics, page):
    menu, runs = QMenu(page), []
    menu.addAction("&Daily").triggered.connect(lambda: runs.append(1))
    menu.popup(page.pos())
    HeldKey("Shift").release()
    HeldKey("D").repeat(3).release()
    assert (len(runs), page.presses) == (1, [])


def test_a_held_arrow_does_not_outlive_its_page(page):
    inner = Page()
    inner.setParent(page)
    inner.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
    focused(inner)
    held = HeldKey("Down").repeat()
    inner.hide()
    held.repeat(3).release()
    assert (inner.presses, page.presses) == ([False, True], [])


@pytest.fixture
def stack(launch):
    app = launch(mode="sumstack", seed=1)
    app.key("Space")
    return app


@pytest.mark.parametrize(("name", "landings"), [("Return", 1), ("Down", 0)])
def test_a_held_drop_or_down_never_slams_a_piece(stack, name, landings):
    held = HeldKey(name)
    for _ in range(25):
        stack.wait(0.04)
        held.repeat()
    actions = stack.game.session.actions
    assert (stack.game.session.moves, actions.count("drop") + actions.count("down")) == (landings, 1)


def test_a_false_release_neither_stops_a_held_shift_nor_lets_the_other_way_in(stack):
    stack.hold("Right")
    stack.wait(0.6)
    before = len(stack.game.session.actions)
    held = HeldKey("Left").repeat(2, between=lambda: stack.wait(0.005))
    stack.wait(0.6)
    shifts = [action for action in stack.game.session.actions[before:] if action in ("left", "right")]
    assert (set(shifts), len(shifts) >= 3) == ({"left"}, True)
    held.release()


def test_in_tenwise_a_held_arrow_goes_on_moving(launch):
    app = launch(mode="tenwise", seed=1)
    HeldKey("Left").repeat(2).release()
    assert app.game.session.actions == ["left"] * 3
