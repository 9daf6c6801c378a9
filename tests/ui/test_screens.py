"""No screen clips its text or its controls on any display, and the check that says so can fail."""

import pytest
from PySide6.QtCore import Qt
from PySide6.QtWidgets import QComboBox, QHBoxLayout, QLabel, QListWidget, QWidget

from driver import flush
from layout_faults import faults_in, faults_under
from screens import DISPLAYS, Display, tour
from tenwise_qt.widgets.button import Button
from tenwise_qt.widgets.labels import FittedLabel, label
from tenwise_qt.widgets.scroller import Scroller

LONG = "Several words that need a good deal of room"


@pytest.mark.usefixtures("launch")
@pytest.mark.parametrize("points", sorted({display.points for display in DISPLAYS.values()}))
def test_every_screen_is_whole_on_every_display(tmp_path, points):
    displays = [name for name, display in DISPLAYS.items() if display.points == points]
    faults = []
    for screen, display, app in tour(tmp_path, displays=displays):
        app.window.setUpdatesEnabled(False)  # painting would take most of the time
        faults += [f"{screen}, {display}: {fault}" for fault in faults_in(app, DISPLAYS[display])]
        assert not app.host.faults.causes
    assert not faults, "\n".join(faults)


def listing(kind):
    widget = kind()
    widget.addItems([LONG])
    if kind is QListWidget:
        widget.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
    return widget


def wider_than_its_scroller():
    layout = QHBoxLayout()
    layout.addWidget(QLabel(LONG * 2))
    return Scroller(layout)


@pytest.mark.usefixtures("launch")
@pytest.mark.parametrize(
    ("make", "place", "fault"),
    [
        (lambda: label(LONG), (0, 0, 90, 20), "does not show all"),
        (lambda: label(LONG, wrap=False), (0, 0, 90, 90), "does not show all"),
        (lambda: FittedLabel(LONG), (0, 0, 30, 12), "does not show all"),
        (lambda: Button(LONG), (0, 0, 44, 44), "does not show all"),
        (lambda: listing(QComboBox), (0, 0, 90, 44), "does not show all"),
        (lambda: listing(QListWidget), (0, 0, 90, 90), "elides"),
        (lambda: Button("OK"), (690, 0, 60, 44), "is cut off"),
        (lambda: Button("OK"), (10, 190, 60, 44), "overlaps"),
        (wider_than_its_scroller, (0, 0, 90, 90), "is cut off"),
    ],
)
def test_a_planted_fault_is_found_and_goes_when_there_is_room(qtbot, make, place, fault):
    qtbot.addWidget(window := QWidget())
    window.resize(720, 300)
    planted, neighbour = make(), Button("Next")
    for widget, box in ((planted, place), (neighbour, (0, 200, 100, 44))):
        widget.setParent(window)
        widget.setGeometry(*box)
    window.show()
    flush()
    assert [each for each in faults_under(window) if fault in each]
    planted.setGeometry(0, 0, 720, 100)
    flush()
    assert list(faults_under(window)) == []


def test_a_dialog_larger_than_the_screen_is_found(launch):
    app = launch()
    app.window.commands.show_about()
    assert [each for each in faults_in(app, Display((400, 300), (400, 300))) if "is larger than" in each]
