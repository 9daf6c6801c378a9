"""With a catalogue that brackets every message, any visible text without brackets is unmarked."""

import ast
import gettext
import re
import struct
from pathlib import Path

import pytest
from PySide6.QtGui import QAction
from PySide6.QtWidgets import QAbstractButton, QLabel

from tenwise_qt.api import _text, tr, tr_n
from tenwise_qt.kit import text as kit_text

ROOT = Path(__file__).parents[2]


class Brackets(gettext.NullTranslations):
    def gettext(self, message):
        return f"[{message}]"

    def ngettext(self, one, many, count):
        return f"[{many}]"


@pytest.mark.parametrize("mode", ["tenwise", "sumstack"])
def test_all_visible_text_is_marked(launch, monkeypatch, mode):
    monkeypatch.setattr(_text, "_catalogues", {"test": Brackets()})
    drawn, write_at = [], kit_text.write_at
    monkeypatch.setattr(kit_text, "write_at", lambda *a: (drawn.append(a[2]), write_at(*a)))
    app = launch(mode=mode, practice=[])
    app.picture()
    app.page.pane.controller.end()
    commands = app.window.commands
    for show in (
        commands.show_help,
        commands.show_preferences,
        commands.show_players,
        commands.show_plugins,
        commands.ask_for_code,
    ):
        show()
    app.window.tools.show_history()
    texts = [
        each.text() for kind in (QLabel, QAbstractButton, QAction) for each in app.window.findChildren(kind)
    ]
    key_names = re.compile(r"Left|Right|Up|Down|Return|Esc|Space|Scroll")  # Qt translates these
    assert len(texts) > 100 and drawn
    assert [t for t in texts + drawn if "[" not in t and re.search("[A-Za-z]{3}", key_names.sub("", t))] == []


def test_marked_text_is_literal_so_that_xgettext_can_extract_it():
    for path in [*ROOT.glob("tenwise_qt/**/*.py"), *ROOT.glob("plugins/**/*.py")]:
        for node in ast.walk(ast.parse(path.read_text("utf-8"))):
            if isinstance(node, ast.Call) and (name := ast.unparse(node.func)) in ("tr", "tr_n"):
                texts = node.args[: 1 if name == "tr" else 2]
                assert all(isinstance(text, ast.Constant) for text in texts), f"{path}:{node.lineno}"


def test_a_packages_catalogue_is_used(tmp_path, monkeypatch):
    messages = {b"Score": b"Punkte", b"{n} move\0{n} moves": b"{n} Zug\0{n} Zuege"}
    texts, table, offset = [*messages, *messages.values()], b"", 28 + 16 * len(messages)
    for text in texts:
        table += struct.pack("<2I", len(text), offset)
        offset += len(text) + 1
    header = struct.pack("<7I", 0x950412DE, 0, len(messages), 28, 28 + 8 * len(messages), 0, 0)
    folder = tmp_path / "locale" / "de" / "LC_MESSAGES"
    folder.mkdir(parents=True)
    (folder / "tenwise.mo").write_bytes(header + table + b"\0".join(texts) + b"\0")
    monkeypatch.setenv("LANGUAGE", "de_AT")
    monkeypatch.setattr(_text, "_catalogues", {})
    _text.add_catalogue(tmp_path)
    assert (tr("Score"), tr("Level"), tr_n("{n} move", "{n} moves", 3)) == ("Punkte", "Level", "3 Zuege")
