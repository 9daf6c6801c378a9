"""In a made-up language that is longer than English, no screen shows English, and none clips its text."""

import re

import pytest
from PySide6.QtGui import QFontDatabase
from PySide6.QtWidgets import QAbstractButton, QComboBox, QLabel, QMenu, QTabBar, QWidget

import class_tools
import made_up_languages
from layout_faults import WHOLE_CONTROLS, faults_in
from screens import DISPLAYS, SMALL_LAPTOPS, tour
from tenwise_qt.kit import text as kit_text

# Players' names, codes, the data folder, and what Qt leaves in Latin letters on the keys.
NEVER_TRANSLATED = r"Zoë|Sam|Ann|Tenwise \d\S*|[A-Z-]+-\w{4}-\w{4}|\S*[/\\]\S+|Esc|Enter|Return|Start|Back"
LATIN = "[A-Za-z]{3}"
LISTS_OF_NAMES = ("dialog-about", "dialog-plugins", "dialog-preferences", "dialog-keys", "dialog-controllers")
"""Their lists hold the names of licences, plugins and languages."""


@pytest.fixture
def drawn(tmp_path, monkeypatch, launch):
    """It stands in for Ukrainian, so that Qt's own words and the months have no Latin letters either."""
    made_up_languages.install(monkeypatch, tmp_path, uk=made_up_languages.stretched)
    monkeypatch.setenv("LANGUAGE", "uk")
    monkeypatch.setattr(QFontDatabase, "families", lambda *_: ["a font for any script"])
    texts, write_at = [], kit_text.write_at
    monkeypatch.setattr(kit_text, "write_at", lambda *given: (texts.append(given[2]), write_at(*given)))
    return texts


def texts_in(window, with_lists):
    for menu in window.findChildren(QMenu):
        yield from (menu.title(), *(action.text() for action in menu.actions()))
    yield from texts_under(window, with_lists)


def texts_under(widget, with_lists):
    yield from (widget.accessibleName(), widget.accessibleDescription())
    yield re.sub("</?nobr>", "", widget.toolTip())
    if isinstance(widget, QLabel | QAbstractButton):
        yield widget.text()
    elif isinstance(widget, QTabBar):
        yield from map(widget.tabText, range(widget.count()))
    elif with_lists and isinstance(widget, QComboBox):
        yield from map(widget.itemText, range(widget.count()))
    for child in () if isinstance(widget, WHOLE_CONTROLS) else widget.children():
        if isinstance(child, QWidget) and child.isVisible():
            yield from texts_under(child, with_lists)


def in_english(texts):
    texts = {re.sub("|".join(class_tools.NAMES), "", text) for text in set(texts) if re.search(LATIN, text)}
    return {text for text in texts if re.search(LATIN, re.sub(NEVER_TRANSLATED, "", text))}


@pytest.mark.usefixtures("remembered_searches")
def test_no_screen_shows_english_or_clips_a_longer_language(tmp_path, drawn):
    """A dialog takes the room that it needs, so one that fits the smallest laptop fits the others."""
    faults, roomier = {}, set(SMALL_LAPTOPS) - {"600p"}
    for screen, display, app in tour(tmp_path, displays=[*SMALL_LAPTOPS, "narrow"], without_dialogs=roomier):
        if display == "600p":  # once is enough to see what is painted
            app.window.grab()
        texts = [*texts_in(app.window, screen not in LISTS_OF_NAMES), *drawn, *app.spoken]
        drawn.clear()
        for fault in (*faults_in(app, DISPLAYS[display]), *map(repr, in_english(texts))):
            faults.setdefault(fault, f"{screen}, {display}: {fault}")
    assert not faults, "\n".join(faults.values())


@pytest.mark.parametrize("mode", ["tenwise", "sumstack", "quick-ten"])
def test_painted_text_is_translated_and_text_that_is_not_is_found(launch, drawn, mode):
    app = launch(mode=mode)
    app.window.notices.post("Left in English")
    app.window.grab()
    assert drawn and in_english([*texts_in(app.window, True), *drawn]) == {"Left in English"}
