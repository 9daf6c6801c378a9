"""Without the guard these end the process, so they run in one of their own."""

import subprocess
import sys

FAULTY = """
from PySide6.QtCore import QAbstractTableModel, QDateTime, QObject
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QHeaderView, QTableView, QWidget

class Games(QAbstractTableModel):
    def rowCount(self, parent=None):
        return 50

    def columnCount(self, parent=None):
        return 3

    def data(self, index, role=0):
        if role == 0:
            return str(QDateTime.fromSecsSinceEpoch(2**70 if index.row() == 1 else 0))

class Own(QObject):
    def data(self):
        raise KeyError

def table():
    view = QTableView()
    view.setModel(Games(view))
    view.horizontalHeader().setSectionResizeMode(QHeaderView.ResizeMode.ResizeToContents)
    view.selectRow(1)
    return view

def chart():
    class Painting:
        def paintEvent(self, event):
            painter = QPainter(self)
            raise ZeroDivisionError

    class Chart(Painting, QWidget):
        def eventFilter(self, watched, event):
            raise LookupError

    return Chart()
"""

SCRIPT = """
import sys
from PySide6.QtWidgets import QApplication
from tenwise_qt.kit.overrides import guard_overrides_on_import, with_overrides_guarded

app, errors = QApplication([]), []
guard_overrides_on_import(lambda name: name == "faulty")
import faulty
sys.excepthook = lambda kind, error, trace: errors.append(error)
faulty.table().grab()
chart = with_overrides_guarded(faulty.chart)
chart.installEventFilter(chart)
chart.grab()
try:
    faulty.Own().data()
except KeyError:
    print(*sorted({type(error).__name__ for error in errors}), type(faulty.__loader__).__name__)
"""


def test_no_exception_in_a_method_that_qt_calls_is_fatal(tmp_path):
    (tmp_path / "faulty.py").write_text(FAULTY, "utf-8")
    (tmp_path / "script.py").write_text(SCRIPT, "utf-8")
    run = subprocess.run(
        [sys.executable, tmp_path / "script.py"], capture_output=True, text=True, check=False
    )
    assert (run.returncode, run.stdout.split()) == (
        0,
        ["LookupError", "OverflowError", "ZeroDivisionError", "SourceFileLoader"],
    ), run.stderr
