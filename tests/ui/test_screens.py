"""No screen clips its text or its controls on any display, and the check that says so can fail."""

import pytest
from PySide6.QtCore import Qt
from PySide6.QtWidgets import QComboBox, QHBoxLayout, QLabel, QListWidget, QScrollArea, QWidget

from driver import flush
from layout_faults import faults_in, faults_under
from screens import SMALL_LAPTOPS, Display, faults_of_tour, tour
from tenwise_qt.widgets.button import Button
from tenwise_qt.widgets.labels import FittedLabel, label
from tenwise_qt.widgets.scroller import Scroller

LONG = "Several words that need a good deal of room"


@pytest.mark.usefixtures("launch", "remembered_searches")
def test_every_screen_is_whole_with_large_text(tmp_path):
    """test_screens_translated.py has the usual size of text, and benchmarks/screens_fit.py has the rest."""
    faults = list(faults_of_tour(tmp_path, ["600p-14pt"]))
    assert not faults, "\n".join(faults)


@pytest.mark.usefixtures("launch")
def test_nothing_beside_a_board_scrolls_on_a_small_laptop_and_next_is_not_tiny(tmp_path):
    screens = [
        "tenwise-result",
        "practice-tenwise",
        "practice-sumstack",
        "practice-preview",
        "daily",
        "challenge",
    ]
    for screen, display, app in tour(tmp_path, screens, SMALL_LAPTOPS):
        ranges = [
            each.verticalScrollBar().maximum() for each in app.page.findChildren(Scroller) if each.isVisible()
        ]
        assert not any(ranges), (screen, display)
        assert app.page.result or app.page.side.figures.height() >= 100, (screen, display)


@pytest.mark.parametrize(("mode", "height"), [("tenwise", 300), ("sumstack", 370)])
def test_the_board_takes_the_room_of_a_small_window(launch, mode, height):
    app = launch(mode=mode, size=(640, 480))
    assert app.page.pane.view.mapFromScene(app.scene.board.rect()).boundingRect().height() >= height


def listing(kind):
    widget = kind()
    widget.addItems([LONG])
    if kind is QListWidget:
        widget.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
    return widget


def scrolling_sideways():
    (area := QScrollArea()).setWidget(QLabel(LONG))
    return area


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
        (scrolling_sideways, (0, 0, 90, 90), "scrolls sideways"),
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
