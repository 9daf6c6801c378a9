"""The mode selector and the player."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QPoint, QRectF, QSize, Qt, Signal
from PySide6.QtGui import QPainter, QPaintEvent, QResizeEvent
from PySide6.QtWidgets import QWidget

from tenwise_qt.api import Mode, tr
from tenwise_qt.base.events import Subscriptions
from tenwise_qt.core.play.model import Model
from tenwise_qt.ui.shell.page_stack import PageStack
from tenwise_qt.widgets.avatar import paint_avatar
from tenwise_qt.widgets.button import TOUCH_TARGET, Button, button_height, label_of, paint_face
from tenwise_qt.widgets.labels import tooltip
from tenwise_qt.widgets.layouts import column, discard, in_reading_order, row
from tenwise_qt.widgets.zoom import zoom_of

_MARGIN = 8
_PICTURE = 34
_LONGEST_NAME_IN_LINES = 9


class Header(QWidget):
    """When the modes do not fit beside the player, they get a row of their own."""

    arranged = Signal()

    def __init__(
        self,
        model: Model,
        pages: PageStack,
        choose_mode: Callable[[str], object],
        choose_player: Callable[[QPoint], object],
        subscriptions: Subscriptions,
    ) -> None:
        super().__init__()
        self._model, self._pages, self._choose_mode = model, pages, choose_mode
        self._modes: list[Mode] = []
        self.mode_buttons: dict[str, Button] = {}
        self.unfold = Button(tr("Ways to play and pages"), icon="menu")
        self.unfold.setFixedWidth(TOUCH_TARGET)
        self.player: PlayerButton = PlayerButton(
            lambda: choose_player(self.player.mapToGlobal(self.player.rect().bottomLeft()))
        )
        self._beside, self._below = row(spacing=3), row(spacing=3)
        self._gap = QWidget()
        self._first_row = row(self.unfold, self._beside, self._gap, self.player, spacing=4)
        self._first_row.setStretchFactor(self._gap, 1)
        self._layout = column(self._first_row, self._below, spacing=4)
        self._layout.setContentsMargins(_MARGIN, 6, _MARGIN, 6)
        self.setLayout(self._layout)
        subscriptions.add(model.changed, self._refresh)
        subscriptions.add(pages.changed, self._refresh)

    def _refresh(self) -> None:
        model = self._model
        self.player.show_player(model.player.name, model.face(model.player))
        if (modes := list(model.registry.modes.values())) != self._modes:
            self._modes = modes
            for button in self.mode_buttons.values():
                discard(button)
            self.mode_buttons = {
                mode.id: Button(mode.title, partial(self._choose_mode, mode.id)) for mode in modes
            }
            for button in self.mode_buttons.values():
                button.setCheckable(True)
            self.arrange()
        for mode_id, button in self.mode_buttons.items():
            button.setChecked(mode_id == (self._pages.mode() or model.mode))

    def arrange(self) -> None:
        needed = sum(button.sizeHint().width() + 3 for button in self.mode_buttons.values())
        # A short name's room is counted for everyone, so that a change of player does not move the board.
        needed += 2 * _MARGIN + TOUCH_TARGET + 8 + self.player.minimumSizeHint().width()
        for button in self.mode_buttons.values():
            (self._beside if needed <= self.window().width() else self._below).addWidget(button)
            button.show()  # a layout passes over a new button until it is shown
        self._layout.activate()
        self.arranged.emit()

    def gap(self) -> tuple[int, int]:
        """The left edge and the width of the empty stretch."""
        return self._gap.x(), self._gap.width()

    def minimumSizeHint(self) -> QSize:
        return QSize(0, super().minimumSizeHint().height())

    def resizeEvent(self, event: QResizeEvent) -> None:
        self.arrange()


class PlayerButton(Button):
    def __init__(self, on_click: Callable[[], object]) -> None:
        super().__init__("", on_click)
        self._face = 0
        self.setAccessibleDescription(tr("Switch player"))

    def show_player(self, name: str, face: int) -> None:
        self._face = face
        self.update()
        self.set_label(name)
        self.setToolTip(tooltip(tr("{name} is playing. Click to switch player.").format(name=name)))

    def sizeHint(self) -> QSize:
        metrics = self.fontMetrics()
        name = min(metrics.horizontalAdvance(label_of(self)), metrics.height() * _LONGEST_NAME_IN_LINES)
        return QSize(self._picture_width() + name + 28, button_height(self)).expandedTo(
            self.minimumSizeHint()
        )

    def minimumSizeHint(self) -> QSize:
        return QSize(self._picture_width() + 3 * self.fontMetrics().height() + 28, button_height(self))

    def _shows_whole_text(self) -> bool:
        """A long name may be elided, but never a short one."""
        return self.width() >= self.minimumSizeHint().width()

    def _picture_width(self) -> int:
        return round(_PICTURE * zoom_of(self))

    def paintEvent(self, event: QPaintEvent) -> None:
        palette = self.palette()
        ink, edge = palette.buttonText().color(), palette.highlight() if self.underMouse() else palette.mid()
        picture, name = (
            self.rect().adjusted(6, 0, 0, 0),
            self.rect().adjusted(self._picture_width() + 14, 0, -10, 0),
        )
        picture.setWidth(self._picture_width())
        with QPainter(self) as painter:
            paint_face(painter, self, edge.color(), palette.button().color(), ink, self.isDown())
            paint_avatar(painter, QRectF(in_reading_order(self, picture)), "", self._face)
            painter.setPen(ink)
            text = self.fontMetrics().elidedText(label_of(self), Qt.TextElideMode.ElideRight, name.width())
            painter.drawText(in_reading_order(self, name), Qt.AlignmentFlag.AlignVCenter, text)
