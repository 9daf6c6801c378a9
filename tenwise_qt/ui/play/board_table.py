"""The board as a table for assistive technology, to which scene items are invisible.

It is a real table view, lying exactly behind the board, so every platform's bridge understands it.
"""

from typing import Any

from PySide6.QtCore import QAbstractTableModel, QModelIndex, QPersistentModelIndex, Qt
from PySide6.QtGui import QAccessible, QAccessibleEvent
from PySide6.QtWidgets import QFrame, QStyleFactory, QTableView

from tenwise_qt.api import tr
from tenwise_qt.kit.scene.view import SceneView
from tenwise_qt.ui.play.reader import Reader

Index = QModelIndex | QPersistentModelIndex
_ROOT = QModelIndex()


class _Squares(QAbstractTableModel):
    def __init__(self, table: QTableView, reader: Reader) -> None:
        super().__init__(table)
        self.shape = (0, 0)
        self._reader = reader

    def rowCount(self, parent: Index = _ROOT) -> int:
        return 0 if parent.isValid() else self.shape[0]

    def columnCount(self, parent: Index = _ROOT) -> int:
        return 0 if parent.isValid() else self.shape[1]

    def data(self, index: Index, role: int = Qt.ItemDataRole.DisplayRole) -> Any:
        if role == Qt.ItemDataRole.AccessibleTextRole:
            return self._reader.square((index.row(), index.column()))
        return None


class BoardTable(QTableView):
    def __init__(self, view: SceneView, reader: Reader) -> None:
        super().__init__(view.parentWidget())
        self._view, self._reader = view, reader
        self._squares = _Squares(self, reader)
        self._told: dict[tuple[int, int], str] = {}
        self._use_plain_style()
        self.setModel(self._squares)
        self.setAccessibleName(tr("Squares", context="of the board"))
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.setFrameShape(QFrame.Shape.NoFrame)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        for header in (self.horizontalHeader(), self.verticalHeader()):
            header.hide()
            header.setMinimumSectionSize(1)
            header.setSectionResizeMode(header.ResizeMode.Fixed)
        self.fit()
        self.lower()
        self.show()

    def _use_plain_style(self) -> None:
        """No one sees the table, and Qt would measure its six scroll bars through our style at each fit."""
        style = QStyleFactory.create("fusion")
        style.setParent(self)
        for part in (self, self.horizontalHeader(), self.verticalHeader()):
            for each in (part, part.horizontalScrollBar(), part.verticalScrollBar()):
                each.setStyle(style)

    def fit(self) -> None:
        if self._squares.shape != self._reader.shape():
            self._squares.beginResetModel()
            self._squares.shape = self._reader.shape()
            self._squares.endResetModel()
        scene = self._view.board_scene
        if scene and scene.board:
            area = self._view.mapFromScene(scene.board.rect()).boundingRect()
            self.setGeometry(area.translated(self._view.pos()))
            # Sized by hand, since Qt 6.9.0 does not stretch the sections of a hidden header.
            for header, length in (
                (self.verticalHeader(), area.height()),
                (self.horizontalHeader(), area.width()),
            ):
                count = header.count()
                for index in range(count):
                    header.resizeSection(index, length * (index + 1) // count - length * index // count)

    def refresh(self) -> None:
        """Tell clients, which cache names, of each square that has changed."""
        if QAccessible.isActive():
            now = self._reader.squares()
            for cell, _ in now.items() - self._told.items():
                _tell_name_changed(self, cell)
            self._told = now


def _tell_name_changed(table: QTableView, cell: tuple[int, int]) -> None:
    event = QAccessibleEvent(table, QAccessible.Event.NameChanged)
    # Qt counts the hidden headers among a table's children.
    event.setChild((cell[0] + 1) * (table.model().columnCount() + 1) + cell[1] + 1)
    QAccessible.updateAccessibility(event)
