"""Where a child finds their name."""

import math
from collections.abc import Sequence

from PySide6.QtCore import QEvent, QModelIndex, QPersistentModelIndex, QPointF, QRectF, QSize, Qt
from PySide6.QtGui import QPainter, QPen, QResizeEvent
from PySide6.QtWidgets import (
    QFrame,
    QListWidget,
    QListWidgetItem,
    QScroller,
    QStyle,
    QStyledItemDelegate,
    QStyleOptionViewItem,
)

from tenwise_class import _roll
from tenwise_class._set_work.done import has_finished
from tenwise_class._set_work.playing import welcome_to_work
from tenwise_qt.api import Player, Window, tr
from tenwise_qt.api.widgets import paint_avatar

# In heights of a line of text.
_LEAST_WIDTH = 10
_LEAST_HEIGHT = 3.4
_MOST_HEIGHT = 6
_TALLEST_LINE = 23
"""A name is written larger than other text anyway, so a large font needs no more room than this."""

_TICK = ((-0.45, 0.0), (-0.12, 0.35), (0.45, -0.32))
_DONE_ROLE = Qt.ItemDataRole.AccessibleDescriptionRole
_NAME_FLAGS = Qt.AlignmentFlag.AlignVCenter | Qt.AlignmentFlag.AlignLeft | Qt.TextFlag.TextWordWrap


def welcome(window: Window, chosen: bool) -> bool:
    """Ask who is there, unless that is known. Then set work comes first, and with none, the usual welcome."""
    _roll.change(window)
    pupils = [player.id for player in _roll.pupils_here(window)]
    if not chosen and pupils and pupils != [window.player.id]:
        show_picker(window)
        return True
    return welcome_to_work(window)


def show_picker(window: Window) -> None:
    if game := window.game:  # closes other pages, or Back would take a child to the Class page with no PIN
        window.play(game.way, game.setup.mode)
    window.show_page(tr("Find your name"), lambda: Picker(window, _roll.pupils_here(window)))


class Picker(QListWidget):
    """A click or Enter chooses. Arrows move, and so does typing a name."""

    def __init__(self, window: Window, pupils: Sequence[Player]) -> None:
        super().__init__()
        self._window, self._pupils = window, pupils
        self.addItems([pupil.name for pupil in pupils])
        for number, pupil in enumerate(pupils):
            if has_finished(pupil):
                self.item(number).setData(_DONE_ROLE, tr("Done", context="set work is finished"))
        self.setAccessibleName(tr("Find your name"))
        self.setFlow(QListWidget.Flow.LeftToRight)
        self.setWrapping(True)
        self.setWordWrap(True)
        self.setUniformItemSizes(True)
        self.setMouseTracking(True)
        self.setFrameShape(QFrame.Shape.NoFrame)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setVerticalScrollMode(QListWidget.ScrollMode.ScrollPerPixel)
        self.setItemDelegate(_NameCard(self))
        self.viewport().setAutoFillBackground(False)
        QScroller.grabGesture(self.viewport(), QScroller.ScrollerGestureType.TouchGesture)
        self.itemClicked.connect(self._choose)
        self.itemActivated.connect(self._choose)

    def viewportEvent(self, event: QEvent) -> bool:
        if isinstance(event, QResizeEvent):
            self._arrange()
        return super().viewportEvent(event)

    def _arrange(self) -> None:
        """As few columns as let every name be seen at once, so that the cards are as large as can be."""
        line = min(max(15, self.fontMetrics().height()), _TALLEST_LINE)
        width, height = self.width() - self.verticalScrollBar().sizeHint().width() - 4, self.height() - 4
        most = max(1, int(width / (_LEAST_WIDTH * line)))
        needed = math.ceil(self.count() / max(1, int(height / (1.3 * _LEAST_HEIGHT * line))))
        columns = min(most, max(needed, 3))
        tall = height / max(1, math.ceil(self.count() / columns))
        self.setGridSize(
            QSize(width // columns, int(min(max(tall, _LEAST_HEIGHT * line), _MOST_HEIGHT * line)))
        )

    def _choose(self, item: QListWidgetItem) -> None:
        if self.isVisible():  # some desktops send both signals for one click
            self._window.switch_player(self._pupils[self.row(item)])


class _NameCard(QStyledItemDelegate):
    def __init__(self, picker: Picker) -> None:
        super().__init__(picker)
        self._picker = picker

    def sizeHint(self, option: QStyleOptionViewItem, index: QModelIndex | QPersistentModelIndex) -> QSize:
        return self._picker.gridSize()

    def paint(
        self, painter: QPainter, option: QStyleOptionViewItem, index: QModelIndex | QPersistentModelIndex
    ) -> None:
        palette, name = self._picker.palette(), str(index.data())
        card = QRectF(option.rect).adjusted(6, 4, -2, -4)
        lit = option.state & (QStyle.StateFlag.State_MouseOver | QStyle.StateFlag.State_Selected)
        painter.save()
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.setPen(QPen((palette.highlight() if lit else palette.mid()).color(), 2.5 if lit else 1))
        painter.setBrush(palette.base())
        painter.drawRoundedRect(card, 12, 12)
        side = min(card.height() - 10, card.width() * 0.34)
        paint_avatar(painter, QRectF(card.left() + 6, card.center().y() - side / 2, side, side), name)
        if index.data(_DONE_ROLE):
            self._paint_tick(painter, QPointF(card.left() + side, card.center().y() + side * 0.3), side / 4)
        painter.setPen(palette.text().color())
        self._write_name(painter, card.adjusted(side + 14, 2, -6, -2), name)
        painter.restore()

    def _paint_tick(self, painter: QPainter, centre: QPointF, radius: float) -> None:
        palette = self._picker.palette()
        painter.setPen(QPen(palette.base().color(), 2))
        painter.setBrush(palette.highlight())
        painter.drawEllipse(centre, radius, radius)
        painter.setPen(QPen(palette.highlightedText().color(), radius / 4))
        painter.drawPolyline([centre + QPointF(x, y) * radius for x, y in _TICK])

    def _write_name(self, painter: QPainter, room: QRectF, name: str) -> None:
        font = self._picker.font()
        font.setBold(True)
        usual = font.pointSizeF()
        for scale in (1.5, 1.3, 1.15, 1, 0.85, 0.7):
            font.setPointSizeF(usual * scale)
            painter.setFont(font)
            needed = painter.boundingRect(room, _NAME_FLAGS, name)
            if needed.width() <= room.width() and needed.height() <= room.height():
                painter.drawText(room, _NAME_FLAGS, name)
                return
        painter.drawText(room, _NAME_FLAGS | Qt.TextFlag.TextWrapAnywhere, name)
