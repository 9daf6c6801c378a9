"""A row of choices that never outgrows its room, however many the plugins bring."""

from collections.abc import Callable, Sequence
from functools import cache, partial

from PySide6.QtCore import QRect, QRectF, QSize, Qt
from PySide6.QtGui import QFontMetrics, QPainter, QPaintEvent, QResizeEvent
from PySide6.QtWidgets import QWidget

from tenwise_qt.api import tr
from tenwise_qt.widgets.button import TOUCH_TARGET, Button, button_height, label_of, paint_face
from tenwise_qt.widgets.choices import Choice, pop_up
from tenwise_qt.widgets.icons import paint_icon
from tenwise_qt.widgets.labels import tooltip
from tenwise_qt.widgets.layouts import discard, in_reading_order
from tenwise_qt.widgets.zoom import zoom_of

_GAP = 3
_ICON_ROOM = 36


class ChoiceRow(QWidget):
    """Short of room, choices with a picture drop their words, and then the last go into a menu.

    The current choice is always in view.
    """

    def __init__(self, most: int, framed: bool = False) -> None:
        """A `framed` row is one switch with several positions."""
        super().__init__()
        self._framed = framed
        self.buttons: dict[str, ChoiceButton] = {}
        self.more: Button | None = None
        self.used_width = 0
        self._most, self._current = most, ""
        self._choices: dict[str, Choice] = {}

    def show_choices(self, choices: Sequence[Choice], current: str) -> None:
        """A choice that stays keeps its button, and so the focus. Call `arrange` afterwards."""
        self._choices, self._current = {choice.id: choice for choice in choices}, current
        for id_ in self.buttons.keys() - self._choices.keys():
            discard(self.buttons[id_])
        self.buttons = {
            id_: self.buttons.get(id_) or ChoiceButton(self, partial(self._choose, id_))
            for id_ in self._choices
        }
        for id_, button in self.buttons.items():
            button.show_choice(self._choices[id_], id_ == current)

    def sizeHint(self) -> QSize:
        ids = self._first(self._most)
        return QSize(self._width_of(ids, ids, self._button_width), button_height(self))

    def resizeEvent(self, event: QResizeEvent) -> None:
        self.arrange()

    def arrange(self) -> None:
        ids, width, room = self._first(self._most), cache(self._button_width), self.width()
        plans = [(ids, [*ids[:count], self._current]) for count in range(len(ids), -1, -1)]
        plans += [(self._first(count), []) for count in range(len(ids), 0, -1)]
        ids, worded = next((plan for plan in plans if self._width_of(*plan, width) <= room), plans[-1])
        left = 0
        for id_, button in self.buttons.items():
            if id_ in ids:
                button.set_worded(id_ in worded)
                left = self._put(button, left, width(id_, id_ in worded))
            button.setVisible(id_ in ids)
        if len(ids) < len(self.buttons):
            self.more = self.more or Button(tr("More", context="show the rest"), self._show_rest, icon="more")
            self.more.setParent(self)
            left = self._put(self.more, left, TOUCH_TARGET)
        if self.more:
            self.more.setVisible(len(ids) < len(self.buttons))
        self.used_width = left
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        if self._framed:
            track = in_reading_order(self, QRect(0, 0, self.used_width - _GAP, self.height()))
            with QPainter(self) as painter:
                painter.setRenderHint(QPainter.RenderHint.Antialiasing)
                painter.setPen(self.palette().mid().color())
                painter.drawRoundedRect(QRectF(track).adjusted(1, 1, -1, -1), 9, 9)

    def _first(self, count: int) -> list[str]:
        ids = list(self.buttons)[:count]
        return [*ids[:-1], self._current] if self._current in self.buttons.keys() - ids else ids

    def _button_width(self, id_: str, worded: bool) -> int:
        return self.buttons[id_].width_for(worded)

    def _width_of(self, ids: Sequence[str], worded: Sequence[str], width: Callable[[str, bool], int]) -> int:
        more = TOUCH_TARGET if len(ids) < len(self.buttons) else 0
        return sum(width(id_, id_ in worded) + _GAP for id_ in ids) + more

    def _put(self, button: Button, left: int, width: int) -> int:
        width = min(width, self.width() - left)
        button.setGeometry(in_reading_order(self, QRect(left, 0, width, self.height())))
        return left + width + _GAP

    def _choose(self, id_: str) -> None:
        self.buttons[id_].setChecked(id_ == self._current)  # a click toggles it, but what is on show decides
        self._choices[id_].run()

    def _show_rest(self) -> None:
        pop_up(
            self.more or self, [each for id_, each in self._choices.items() if self.buttons[id_].isHidden()]
        )


class ChoiceButton(Button):
    """With a picture it is a tab, and without one a position of a switch.

    Neither is filled with the accent colour, which marks the next thing to do.
    """

    _choice: Choice

    def __init__(self, parent: QWidget, choose: Callable[[], object]) -> None:
        super().__init__("", choose)
        self._worded = True
        self.setCheckable(True)
        self.setParent(parent)

    def show_choice(self, choice: Choice, current: bool) -> None:
        self._choice = choice
        self.set_label(choice.title)
        self.setAccessibleDescription(choice.badge)
        self.setChecked(current)
        self.update()

    def set_worded(self, worded: bool) -> None:
        self._worded = worded
        self.setToolTip("" if worded or not self._choice.icon else tooltip(label_of(self)))

    def width_for(self, worded: bool) -> int:
        if not self._choice.icon:
            return (self.sizeHint() if worded else self.minimumSizeHint()).width()
        words = QFontMetrics(self._scaled_font(1, bold=True)).horizontalAdvance(self._words())
        return self._icon_room() + words + 12 if worded else round(TOUCH_TARGET * zoom_of(self))

    def _shows_whole_text(self) -> bool:
        return self.width() >= self.width_for(self._worded)

    def _words(self) -> str:
        return f"{label_of(self)}  {self._choice.badge}".strip()

    def _icon_room(self) -> int:
        return round(_ICON_ROOM * zoom_of(self))

    def paintEvent(self, event: QPaintEvent) -> None:
        palette, icon = self.palette(), self.rect()
        accent, ink = palette.highlight().color(), palette.text().color()
        switched_on = self.isChecked() and not self._choice.icon
        with QPainter(self) as painter:
            if switched_on or self.underMouse() or self.hasFocus():
                edge = accent if switched_on else palette.mid().color()
                paint_face(painter, self, edge, palette.base().color(), ink, self.isDown())
            if not self._choice.icon:
                self._write_label(painter, accent if switched_on else ink)
                return
            if self.isChecked():
                painter.fillRect(QRect(6, self.height() - 4, self.width() - 12, 3), accent)
            if self._worded:
                icon.setWidth(self._icon_room() + 2)
                words = in_reading_order(self, self.rect().adjusted(self._icon_room(), 0, 0, 0))
                painter.setFont(self._scaled_font(1, self.isChecked()))
                painter.setPen(ink)
                painter.drawText(words, Qt.AlignmentFlag.AlignVCenter, self._words())
            icon = in_reading_order(self, icon)
            paint_icon(painter, self._choice.icon, QRectF(icon), accent, 0.9 * zoom_of(self))
