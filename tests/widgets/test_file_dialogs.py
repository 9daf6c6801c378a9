"""The name that a save dialog hands on."""

import pytest
from PySide6.QtWidgets import QDialog, QFileDialog, QLineEdit, QPushButton, QWidget

from driver import flush
from tenwise_qt.widgets.file_dialogs import ask_where_to_save


@pytest.fixture
def parent(qtbot):
    qtbot.addWidget(parent := QWidget())
    parent.show()
    return parent


def save_as(parent, folder, typed, suggested="game.tenwise"):
    chosen = []
    ask_where_to_save(parent, "Export", "Files", suggested, chosen.append)
    dialog = parent.findChild(QFileDialog)
    dialog.setDirectory(str(folder))
    dialog.findChild(QLineEdit, "fileNameEdit").setText(typed)
    dialog.accept()
    flush()
    return chosen


@pytest.mark.parametrize(
    ("typed", "suggested", "saved"),
    [
        ("Mr. Lee class", "game.tenwise", "Mr. Lee class.tenwise"),
        ("Year 3.2", "class.csv", "Year 3.2.csv"),
        ("best", "game.tenwise", "best.tenwise"),
        ("best.", "game.tenwise", "best.tenwise"),
        ("best.tenwise", "game.tenwise", "best.tenwise"),
        ("BEST.TENWISE", "game.tenwise", "BEST.TENWISE"),
    ],
)
def test_a_saved_file_gets_its_suffix_once(parent, tmp_path, typed, suggested, saved):
    assert [path.name for path in save_as(parent, tmp_path, typed, suggested)] == [saved]


@pytest.mark.parametrize(("answer", "saves"), [("Cancel", 0), ("Replace", 1)])
def test_a_file_that_the_suffix_leads_to_is_replaced_only_when_asked(parent, tmp_path, answer, saves):
    (tmp_path / "Mr. Lee.tenwise").write_text("earlier")
    chosen = save_as(parent, tmp_path, "Mr. Lee")
    assert chosen == []
    question = next(each for each in parent.findChildren(QDialog) if each.isVisible())
    next(each for each in question.findChildren(QPushButton) if each.text() == answer).click()
    assert len(chosen) == saves
