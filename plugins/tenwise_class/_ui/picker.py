"""Where a child finds their name."""

import math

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
    QWidget,
)

from tenwise_class import _administrator, _storing
from tenwise_class._model import Class, classes, current_class
from tenwise_class._report.contents import in_order
from tenwise_class._set_work.done import has_finished
from tenwise_class._set_work.playing import welcome_to_work
from tenwise_class._ui.classes import class_chooser
from tenwise_class._ui.folder import ask_for_folder
from tenwise_class._ui.keeper import FOLLOWS, keeper_of
from tenwise_qt.api import Window, tr
from tenwise_qt.api.widgets import Button, column, label, paint_avatar, row

# In heights of a line of text.
_LEAST_WIDTH = 10
_LEAST_HEIGHT = 3.4
_MOST_HEIGHT = 6
_TALLEST_LINE = 23
"""A name is written larger than other text anyway, so a large font needs no more room than this."""

_TICK = ((-0.45, 0.0), (-0.12, 0.35), (0.45, -0.32))
_DONE_ROLE = Qt.ItemDataRole.AccessibleDescriptionRole
_FACE_ROLE = Qt.ItemDataRole.UserRole
_NAME_FLAGS = Qt.AlignmentFlag.AlignVCenter | Qt.AlignmentFlag.AlignLeft | Qt.TextFlag.TextWordWrap


def welcome(window: Window, chosen: bool) -> bool:
    """Ask who is there, unless that is known. Then set work comes first, and with none, the usual welcome."""
    _storing.upgrade(window)
    pupils = [pupil.player.id for group in classes(window) for pupil in group.pupils()]
    awaits_class = not classes(window)  # from the folder that an administrator has set
    if not chosen and (awaits_class or (pupils and pupils != [window.player.id])):
        show_picker(window)
        return True
    keeper_of(window).sync()
    return welcome_to_work(window)


def show_picker(window: Window) -> None:
    _storing.upgrade(window)
    window.use_common_language()
    if game := window.game:  # closes other pages, or Back would take a child to the Class page with no PIN
        window.play(game.way, game.setup.mode)
    keeper_of(window).sync()
    _show(window)


def _show(window: Window) -> None:
    def build() -> QWidget:
        page = _names(window, group) if (group := current_class(window)) else _waiting(window)
        page.setProperty(FOLLOWS, True)
        return page

    window.show_page(lambda: tr("Find your name"), build, alone=True)


def _names(window: Window, current: Class) -> QWidget:
    if not (chooser := class_chooser(window, current, lambda: _show(window))):
        return Picker(window, current)
    page = QWidget()
    (top := row(chooser, None)).setContentsMargins(6, 0, 6, 0)
    page.setLayout(column(top, names := Picker(window, current)))
    page.setFocusProxy(names)
    return page


def _waiting(window: Window) -> QWidget:
    """On a computer whose folder an administrator has set, until a class arrives from it."""
    problems = keeper_of(window).problems[:1]
    setting = [str(_administrator.FILE)] if problems and _administrator.has_file() else []  # where to mend it
    said = "\n".join([tr("No class has arrived from the class folder yet."), *problems, *setting])
    button = Button(tr("Class folder…"), lambda: ask_for_folder(window, lambda: _show(window)))
    (page := QWidget()).setLayout(column(None, label(said, centred=True), row(None, button, None), None))
    return page


class Picker(QListWidget):
    """A click or Enter chooses. Arrows move, and so does typing a name."""

    def __init__(self, window: Window, group: Class) -> None:
        super().__init__()
        pupils = in_order(group.pupils())
        self._window, self._pupils = window, pupils
        self.addItems([pupil.name for pupil in pupils])
        for number, pupil in enumerate(pupils):
            self.item(number).setData(_FACE_ROLE, pupil.player.face)
            if has_finished(pupil.player):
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
        player = self._pupils[self.row(item)].player
        is_here = any(each.id == player.id for each in self._window.players())
        if is_here and self.isVisible():  # some desktops send both signals for one click
            self._window.switch_player(player)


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
        paint_avatar(
            painter,
            QRectF(card.left() + 6, card.center().y() - side / 2, side, side),
            name,
            index.data(_FACE_ROLE),
        )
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
