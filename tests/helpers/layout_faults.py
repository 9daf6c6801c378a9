"""Finds text that is clipped or elided, and controls that overlap or are cut off, and scrolling sideways."""

from itertools import combinations

from PySide6.QtCore import QPoint, QRect, QSize, Qt
from PySide6.QtWidgets import (
    QAbstractButton,
    QAbstractItemView,
    QAbstractScrollArea,
    QAbstractSpinBox,
    QComboBox,
    QGraphicsView,
    QHeaderView,
    QLabel,
    QLineEdit,
    QListView,
    QScrollArea,
    QTabBar,
    QTableView,
    QTabWidget,
    QTreeView,
    QWidget,
)

from class_tools import NAMES
from tenwise_qt.ui.play.board_table import BoardTable
from tenwise_qt.ui.play.pause_card import PauseCard
from tenwise_qt.ui.shell.notice_bar import NoticeBar
from tenwise_qt.widgets.button import Button
from tenwise_qt.widgets.drawer import Drawer
from tenwise_qt.widgets.labels import FittedLabel
from tenwise_race._placard import Placard

IN_FRONT = (Drawer, NoticeBar, PauseCard, Placard, BoardTable)
"""These cover others on purpose. The last is unseen, for screen readers."""
WHOLE_CONTROLS = (QAbstractItemView, QAbstractSpinBox, QComboBox, QTabBar)
"""Qt places their insides."""
LONG_NAMES = [name for name in NAMES if len(name) > 14]
"""A grid may elide these, since a name can be of any length."""
LEAST_VIEW = 44
LEAST_LAPTOP = 1024
"""In a narrower window, a table of a class cannot show all of its columns."""
LEAST_BOARD = 100
ROWS_CHECKED = 12


def faults_in(app, display):
    if app.dialog:
        return [*too_large(app.dialog, display.screen), *faults_under(app.dialog)]
    return [*too_large(app.window, display.window), *faults_under(app.window.centralWidget())]


def too_large(window, room):
    if window.width() > room[0] or window.height() > room[1]:
        yield f"{named(window)} is larger than {room}"


def faults_under(widget):
    for fault in (*text_faults(widget), *view_faults(widget)):
        yield f"{named(widget)} {fault}"
    if isinstance(widget, WHOLE_CONTROLS):
        return
    children = [
        child
        for child in widget.children()
        if isinstance(child, QWidget) and child.isVisible() and not child.isWindow()
    ]
    for child in children:
        if not room_for(child).contains(child.geometry()) and not child.size().isEmpty():
            yield f"{named(child)} is cut off by {named(widget)}"
        yield from faults_under(child)
    if not isinstance(widget, QAbstractScrollArea | QTabWidget):
        for one, other in combinations(filter(is_opaque, children), 2):
            if one.geometry().intersects(other.geometry()):
                yield f"{named(one)} overlaps {named(other)}"


def is_opaque(widget):
    """An empty label is there only for a screen reader."""
    return not isinstance(widget, IN_FRONT) and not (type(widget) is QLabel and not widget.text())


def room_for(widget):
    parent = widget.parentWidget()
    area, room = parent.parentWidget(), parent.rect()
    if isinstance(area, QScrollArea) and area.widget() is widget:
        across = widget.width() if area.horizontalScrollBar().isVisible() else room.width()
        down = widget.height() if area.verticalScrollBar().isVisible() else room.height()
        return QRect(widget.pos(), QSize(across, down))
    return room


def text_faults(widget):
    if isinstance(widget, FittedLabel):
        fits = not widget.text() or widget._fits(widget._fitted_font())
    elif isinstance(widget, QLabel) and type(widget).paintEvent is QLabel.paintEvent:
        fits = label_fits(widget)
    elif isinstance(widget, Button):
        fits = widget._shows_whole_text()
    elif isinstance(widget, QAbstractButton | QComboBox | QAbstractSpinBox | QLineEdit):
        fits = widget.width() >= widget.minimumSizeHint().width()
        fits = fits and widget.height() >= widget.fontMetrics().height() + 4
    elif isinstance(widget, QTabBar):
        tabs = range(widget.count())
        fits = all(widget.tabRect(tab).width() >= widget.tabSizeHint(tab).width() for tab in tabs)
    else:
        fits = True
    if not fits:
        yield "does not show all of its text"


def label_fits(label):
    if not label.text():
        return True
    wrap = Qt.TextFlag.TextWordWrap if label.wordWrap() else 0
    room = label.contentsRect()
    needed = label.fontMetrics().boundingRect(room, wrap | Qt.TextFlag.TextShowMnemonic, label.text())
    return needed.width() <= room.width() + 1 and needed.height() <= room.height() + 1


def view_faults(view):
    if isinstance(view, QGraphicsView) and min(view.width(), view.height()) < LEAST_BOARD:
        yield "is too small to make out"
    scrolls = isinstance(view, QAbstractScrollArea) and view.verticalScrollBar().isVisible()
    if scrolls and view.viewport().height() < LEAST_VIEW:
        yield "is too short to scroll in"
    sideways = isinstance(view, QAbstractScrollArea) and view.horizontalScrollBar().isVisible()
    if sideways and not (isinstance(view, QTableView) and view.window().width() < LEAST_LAPTOP):
        yield "scrolls sideways"
    if isinstance(view, QListView | QTableView | QTreeView):
        yield from cell_faults(view)


def cell_faults(view):
    model, columns = view.model(), [0]
    if header := next((each for each in view.findChildren(QHeaderView) if each.isVisible()), None):
        columns = [column for column in range(header.count()) if not header.isSectionHidden(column)]
        if header.length() > view.viewport().width() and not view.horizontalScrollBar().isVisible():
            yield "has columns out of reach"
        for column in columns:
            heading = model.headerData(column, Qt.Orientation.Horizontal)
            if hasattr(header, "_fitted_font"):  # the Class page writes its headings upright
                fits = header._fits(column, header._fitted_font(column))
            else:
                fits = header.fontMetrics().size(0, heading or "").width() <= header.sectionSize(column)
            if not fits:
                yield f"clips the heading {heading!r}"
    for column in columns:
        for index in (model.index(row, column) for row in range(min(ROWS_CHECKED, model.rowCount()))):
            needed, room = view.fontMetrics().size(0, str(index.data() or "")), view.visualRect(index)
            if not view.horizontalScrollBar().isVisible():
                room.setWidth(min(room.width(), view.viewport().width()))
            if isinstance(view, QListView) and view.wordWrap():
                inner = room.adjusted(0, 0, -6, 0)
                needed = view.fontMetrics().boundingRect(inner, Qt.TextFlag.TextWordWrap, index.data()).size()
            wanted = max(needed.width() + 6, view.sizeHintForIndex(index).width())
            if str(index.data()).strip("\u2068\u2069") in LONG_NAMES:
                continue
            if index.data() and (wanted > room.width() or needed.height() > room.height()):
                yield f"elides {index.data()!r}"
                break


def named(widget):
    text = widget.text() if isinstance(widget, QLabel | QAbstractButton) else widget.accessibleName()
    at = widget.mapTo(widget.window(), QPoint())
    return f"{type(widget).__name__}({text[:40]!r}, {widget.width()}x{widget.height()} at {at.x()},{at.y()})"
