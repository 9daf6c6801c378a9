"""The six places, each with its picture, down one side of the window."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QRect, QRectF, QSize, Qt
from PySide6.QtGui import QFont, QFontMetrics, QPainter, QPaintEvent, QPen
from PySide6.QtWidgets import QSizePolicy, QWidget

from tenwise_qt.api import tr
from tenwise_qt.api._mode import IconName, Place
from tenwise_qt.kit.theme import host_colours
from tenwise_qt.ui.settings.appearance import Appearance
from tenwise_qt.ui.shell.navigation import Navigation
from tenwise_qt.widgets.button import TOUCH_TARGET, Button, label_of, paint_face
from tenwise_qt.widgets.icons import paint_icon
from tenwise_qt.widgets.layouts import column
from tenwise_qt.widgets.zoom import zoom_of

_MARGIN = 6
_PICTURE = 46
_LEAST_PICTURE = 22
_LEAST_WIDTH = 84


class SideBar(QWidget):
    def __init__(self, navigation: Navigation, appearance: Appearance) -> None:
        super().__init__()
        self._navigation = navigation
        places: dict[Place, tuple[str, IconName]] = {
            "play": (tr("Play", context="a place in the side bar"), "play"),
            "learn": (tr("Learn", context="a place in the side bar"), "ten-frame"),
            "today": (tr("Today", context="a place in the side bar"), "sun"),
            "puzzles": (tr("Puzzles"), "jigsaw"),
            "race": (tr("Race"), "race"),
            "me": (tr("Me", context="a place in the side bar: the player’s own records"), "cup"),
        }
        self.buttons = {
            place: _PlaceButton(title, icon, hue, appearance, partial(self._choose, place))
            for hue, (place, (title, icon)) in enumerate(places.items())
        }
        self.setLayout(layout := column(*self.buttons.values(), None, spacing=2))
        for button in self.buttons.values():
            layout.setStretchFactor(button, 1)
        layout.setContentsMargins(_MARGIN, _MARGIN, _MARGIN, _MARGIN)
        navigation.changed.connect(self._refresh)

    def wanted_width(self) -> int:
        return max(button.sizeHint().width() for button in self.buttons.values()) + 2 * _MARGIN

    def minimumSizeHint(self) -> QSize:
        return QSize(0, 0)

    def _refresh(self) -> None:
        for place, button in self.buttons.items():
            entries = self._navigation.entries_in(place)
            button.setVisible(bool(entries))
            button.setChecked(place == self._navigation.place)
            button.show_badge(entries[0].badge if entries else "")

    def _choose(self, place: Place) -> None:
        self._refresh()  # a click has toggled the button, but what is on show decides
        self._navigation.go_to(place)


class _PlaceButton(Button):
    """A picture in the place's hue, over its name. A low window shrinks it, then drops the name."""

    def __init__(
        self, title: str, icon: IconName, hue: int, appearance: Appearance, choose: Callable[[], object]
    ) -> None:
        super().__init__(title, choose)
        self._picture, self._hue, self._appearance = icon, hue, appearance
        self.setCheckable(True)
        self.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Maximum)

    def show_badge(self, badge: str) -> None:
        if badge != self.accessibleDescription():
            self.setAccessibleDescription(badge)
            self.update()

    def sizeHint(self) -> QSize:
        zoom, name = zoom_of(self), QFontMetrics(self._name_font(bold=True))
        width = max(round(_LEAST_WIDTH * zoom), name.horizontalAdvance(label_of(self)) + 12)
        return QSize(width, round((_PICTURE + 18) * zoom) + name.height())

    def minimumSizeHint(self) -> QSize:
        return QSize(TOUCH_TARGET, _LEAST_PICTURE + 8)

    def _shows_whole_text(self) -> bool:
        return self.width() >= self.sizeHint().width()

    def _name_font(self, bold: bool) -> QFont:
        return self._scaled_font(0.92, bold)

    def paintEvent(self, event: QPaintEvent) -> None:
        theme, font = self._appearance.theme, self._name_font(self.isChecked())
        marker, line = host_colours(theme).marker(self._hue), QFontMetrics(font).height()
        line *= self.height() >= line + _LEAST_PICTURE + 8
        side = min(_PICTURE * zoom_of(self), self.height() - line - 8)
        picture = QRectF((self.width() - side) / 2, (self.height() - line - side) / 2, side, side)
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            if self.isChecked() or self.underMouse() or self.hasFocus():
                edge = theme.accent if self.isChecked() else theme.line
                paint_face(painter, self, edge, theme.surface, theme.ink, self.isDown())
            painter.setPen(QPen(marker.edge, 1.2))
            painter.setBrush(marker.fill if self.isChecked() else marker.body)
            painter.drawRoundedRect(picture, side / 4, side / 4)
            paint_icon(painter, self._picture, picture, theme.ink, side / 34)
            painter.setFont(font)
            painter.setPen(theme.ink)
            if line:
                name = QRect(0, round(picture.bottom()) + 1, self.width(), line)
                painter.drawText(name, Qt.AlignmentFlag.AlignCenter, label_of(self))
            if side > 1.5 * _LEAST_PICTURE and self.accessibleDescription():
                self._paint_badge(painter, picture)

    def _paint_badge(self, painter: QPainter, picture: QRectF) -> None:
        theme, badge = self._appearance.theme, self.accessibleDescription()
        painter.setFont(self._scaled_font(0.72, bold=False))
        height = painter.fontMetrics().height()
        width = min(self.width() - 4, max(height, painter.fontMetrics().horizontalAdvance(badge) + 8))
        left = min(picture.right() - height / 2, self.width() - width - 2)
        box = QRectF(left, max(2, picture.top() - height / 2), width, height)
        painter.setPen(theme.line)
        painter.setBrush(theme.surface)
        painter.drawRoundedRect(box, height / 2, height / 2)
        painter.setPen(theme.ink)
        painter.drawText(box, Qt.AlignmentFlag.AlignCenter, badge)
