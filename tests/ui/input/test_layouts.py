"""Keys as X sends them on layouts other than the US one."""

import pytest
from PySide6.QtCore import QEvent, Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QApplication, QLabel, QLineEdit

from driver import flush
from tenwise_qt.widgets.keys import own_letters
from tenwise_qt.widgets.keys.key_names import XKB_CODES, key_name

CODES = {letter: code for code, letter in XKB_CODES.items()}
CONTROL = Qt.KeyboardModifier.ControlModifier


@pytest.fixture(autouse=True)
def on_linux(monkeypatch):
    monkeypatch.setattr("tenwise_qt.widgets.keys.key_names.sys", type("sys", (), {"platform": "linux"}))
    monkeypatch.setattr(own_letters, "_typed", {})


def event(letter, place, modifiers=Qt.KeyboardModifier.NoModifier, kind=QEvent.Type.KeyPress):
    return QKeyEvent(kind, ord(letter.upper()), modifiers, CODES[place], 0, 0, letter)


def press(letter, place, modifiers=Qt.KeyboardModifier.NoModifier):
    for kind in (QEvent.Type.KeyPress, QEvent.Type.KeyRelease):
        made = event(letter, place, modifiers, kind)
        made.setTimestamp(int(kind == QEvent.Type.KeyRelease))
        QApplication.sendEvent(QApplication.focusWindow(), made)
    flush()


def help_texts(app):
    app.window.commands.show_help()
    return {each.text() for each in app.window.findChildren(QLabel)}


def test_a_shortcut_works_on_a_russian_layout(launch):
    app = launch(mode="tenwise")
    press("ф", "A")
    assert app.game.session.actions == ["left"]
    press("я", "Z", CONTROL)
    assert app.game.session.moves == 0


def test_a_text_box_keeps_its_letters_and_its_own_shortcuts(launch):
    app = launch(mode="tenwise")
    app.window.commands.ask_for_code()
    line = app.window.findChildren(QLineEdit)[-1]
    line.window().activateWindow()
    flush()
    line.clear()
    press("ж", "H")
    press("ф", "A", CONTROL)
    assert line.selectedText() == "ж"


@pytest.mark.parametrize(
    ("letter", "place", "bound", "name"),
    [("z", "W", "WASD", "W"), ("w", "Z", "WASD", "W"), ("z", "W", "WASDZ", "Z"), ("z", "W", "", "Z")],
)
def test_a_place_answers_unless_its_letter_has_a_use(letter, place, bound, name):
    assert key_name(event(letter, place), list(bound)) == name


@pytest.mark.parametrize("letter", ["q", "ф"])
def test_help_shows_the_keyboards_own_letter(launch, letter):
    app = launch(mode="tenwise")
    press(letter, "A")
    assert f"{own_letters.key_text('Left')}, {letter.upper()}" in help_texts(app)
