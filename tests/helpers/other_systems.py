"""`pytest --system macos` or `--system windows`: that system's key names, key codes, shortcuts and paths."""

import sys
from types import SimpleNamespace

import pytest
from PySide6.QtGui import QKeySequence, qt_set_sequence_auto_mnemonic

Key = QKeySequence.StandardKey
PLATFORMS = {"macos": "darwin", "windows": "win32"}
DATA_FOLDERS = {"macos": "Zoe\u0308/Library/Application Support", "windows": "Zoë O'Neil & 十/AppData/Local"}
# What Qt binds on each system. It calls a Mac's Command key Ctrl, and its Control key Meta.
_EVERYWHERE = {Key.New: ["Ctrl+N"], Key.Open: ["Ctrl+O"], Key.Save: ["Ctrl+S"]}
STANDARD_KEYS = {
    "macos": _EVERYWHERE
    | {
        Key.Undo: ["Ctrl+Z"],
        Key.Redo: ["Ctrl+Shift+Z"],
        Key.HelpContents: ["Ctrl+?"],
        Key.Preferences: ["Ctrl+,"],
        Key.Quit: ["Ctrl+Q"],
        Key.FullScreen: ["Meta+Ctrl+F"],
    },
    "windows": _EVERYWHERE
    | {
        Key.Undo: ["Ctrl+Z", "Alt+Backspace"],
        Key.Redo: ["Ctrl+Y", "Ctrl+Shift+Z", "Alt+Shift+Backspace"],
        Key.HelpContents: ["F1"],
        Key.Preferences: [],
        Key.Quit: [],
        Key.FullScreen: ["F11", "Alt+Enter"],
    },
}
_MAC_GLYPHS = {"Meta": "⌃", "Alt": "⌥", "Shift": "⇧", "Ctrl": "⌘", "Esc": "⎋", "Tab": "⇥", "Return": "↵"}
_MAC_GLYPHS |= {"Left": "←", "Up": "↑", "Right": "→", "Down": "↓", "Enter": "⌤", "Backspace": "⌫", "Del": "⌦"}
_MAC_GLYPHS |= {"Home": "↖", "End": "↘", "PgUp": "⇞", "PgDown": "⇟"}
_to_string = QKeySequence.toString


def pytest_addoption(parser):
    parser.addoption("--system", choices=list(PLATFORMS), help="imitate this system's keys and paths")


@pytest.fixture(autouse=True)
def system(request, monkeypatch):
    """The system that is imitated, or None. A test can also ask for one, by indirect parameters."""
    name = getattr(request, "param", request.config.getoption("system"))
    if name:
        keys = STANDARD_KEYS[name]
        monkeypatch.setattr(QKeySequence, "keyBindings", lambda key: [*map(QKeySequence, keys[key])])
        platform = SimpleNamespace(platform=PLATFORMS[name])
        monkeypatch.setattr("tenwise_qt.widgets.keys.key_names.sys", platform)
    if name == "macos":
        monkeypatch.setattr(QKeySequence, "toString", _as_on_a_mac)
        qt_set_sequence_auto_mnemonic(False)
        request.addfinalizer(lambda: qt_set_sequence_auto_mnemonic(sys.platform != "darwin"))
    return name


@pytest.fixture
def users_folder(system, tmp_path):
    """Where the data folder is kept."""
    (folder := tmp_path / DATA_FOLDERS.get(system, "")).mkdir(parents=True, exist_ok=True)
    return folder


@pytest.fixture
def mnemonics(system):
    """For a test that presses a menu's underlined letter."""
    if system == "macos" or sys.platform == "darwin":
        pytest.skip("a Mac's menus have no underlined letters")


def _as_on_a_mac(sequence, form=QKeySequence.SequenceFormat.PortableText):
    if form == QKeySequence.SequenceFormat.PortableText:
        return _to_string(sequence)
    names = zip(_to_string(sequence).split("+"), _to_string(sequence, form).split("+"), strict=False)
    return "".join(_MAC_GLYPHS.get(name, translated) for name, translated in names)
