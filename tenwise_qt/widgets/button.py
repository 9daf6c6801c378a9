"""Buttons that never take the keys from the board."""

from collections.abc import Callable

from PySide6.QtCore import QRect, QRectF, QSize, Qt
from PySide6.QtGui import QColor, QFont, QFontMetrics, QKeyEvent, QPainter, QPaintEvent, QPen
from PySide6.QtWidgets import QPushButton, QSizePolicy, QWidget

from tenwise_qt.api._mode import IconName
from tenwise_qt.base.direction import ordered_right_to_left
from tenwise_qt.base.text import language_in_use
from tenwise_qt.widgets.icons import paint_icon
from tenwise_qt.widgets.labels import menu_text, tooltip
from tenwise_qt.widgets.layouts import in_reading_order
from tenwise_qt.widgets.zoom import zoom_of

TOUCH_TARGET = 44

_WRAPPED = Qt.AlignmentFlag.AlignCenter | Qt.TextFlag.TextWordWrap
_TEXT_SCALES = (1, 0.9, 0.8, 0.7)
_TEXT_MARGIN = 6
_SIDE_ICON = 36
_ARROWS = (Qt.Key.Key_Left, Qt.Key.Key_Right, Qt.Key.Key_Up, Qt.Key.Key_Down)


def button_height(widget: QWidget) -> int:
    return max(round(TOUCH_TARGET * zoom_of(widget)), widget.fontMetrics().height() + 16)


class Button(QPushButton):
    """Big enough for a finger. Tab reaches it, but a click leaves the focus where it was.

    Short of room, its text wraps and then shrinks a little. It is never cut.
    """

    def __init__(
        self,
        text: str,
        on_click: Callable[[], object] | None = None,
        *,
        icon: IconName | None = None,
        primary: bool = False,
    ) -> None:
        super().__init__()
        self._label, self._primary = "", primary
        self._icon: IconName | None = None
        self.side_icon: IconName | None = None
        """It stands beside the text, where `icon` takes the text's place."""
        self.set_label(text, icon)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setAutoDefault(False)
        self.setAttribute(Qt.WidgetAttribute.WA_Hover)
        self.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Fixed)
        if on_click:
            self.clicked.connect(lambda: on_click())

    def set_label(self, text: str, icon: IconName | None = None) -> None:
        if language_in_use.right_to_left:  # a label that is only a sum has not been through tr()
            text = ordered_right_to_left(text)
        if (text, icon) != (self._label, self._icon):
            self._label, self._icon = text, icon
            self.setText(menu_text(text))
            self.setToolTip(tooltip(text) if icon else "")
            self.updateGeometry()
            self.update()

    def sizeHint(self) -> QSize:
        text = 0 if self._icon else self.fontMetrics().horizontalAdvance(self._label)
        text, height = text + self._side_width(), button_height(self)
        return QSize(height + 8 if self._icon else max(52, int(text * 1.14 + 26 * zoom_of(self))), height)

    def minimumSizeHint(self) -> QSize:
        height, text = self.sizeHint().height(), 0
        if not self._icon:
            metrics = QFontMetrics(self._scaled_font(_TEXT_SCALES[-1], bold=True))
            text = _narrowest(metrics, self._label, in_two=2 * metrics.lineSpacing() <= height)
        return QSize(max(TOUCH_TARGET, text + self._side_width() + 2 * _TEXT_MARGIN + 2), height)

    def _shows_whole_text(self) -> bool:
        return bool(self._icon) or self._fits(self._fitted_font())

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in _ARROWS:
            event.ignore()
        elif event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter):
            if not event.isAutoRepeat():
                self.click()
        else:
            super().keyPressEvent(event)

    def paintEvent(self, event: QPaintEvent) -> None:
        palette, strong = self.palette(), self._is_strong()
        accent = palette.highlight().color()
        face = accent if strong else palette.button().color()
        ink = (palette.highlightedText() if strong else palette.buttonText()).color()
        with QPainter(self) as painter:
            hovered = self.underMouse() and self.isEnabled()
            edge = accent if strong or hovered else palette.mid().color()
            box = paint_face(painter, self, edge, face, ink, pressed=self.isDown())
            if self._icon:
                paint_icon(painter, self._icon, box, ink, zoom_of(self))
            else:
                self._write_label(painter, ink)
            if self.side_icon:
                side = in_reading_order(self, QRect(self._side_left(), 0, self._side_width(), self.height()))
                paint_icon(painter, self.side_icon, QRectF(side), ink, 1.1 * zoom_of(self))

    def _write_label(self, painter: QPainter, ink: QColor) -> None:
        painter.setPen(ink)
        painter.setFont(self._fitted_font())
        painter.drawText(self._text_box(), _WRAPPED, self._label)

    def _is_strong(self) -> bool:
        return self.isChecked() or (self._primary and self.isEnabled())

    def _text_box(self) -> QRect:
        box = self.rect().adjusted(_TEXT_MARGIN + self._side_width(), 0, -_TEXT_MARGIN, 0)
        return in_reading_order(self, box)

    def _side_left(self) -> int:
        """Just before the text, which is centred in the rest of the button."""
        text = QFontMetrics(self._fitted_font()).horizontalAdvance(self._label)
        return max(_TEXT_MARGIN, (self.width() - self._side_width() - text) // 2)

    def _side_width(self) -> int:
        return round(_SIDE_ICON * zoom_of(self)) if self.side_icon else 0

    def _scaled_font(self, scale: float, bold: bool) -> QFont:
        font = self.font()
        font.setBold(bold)
        if scale != 1 and font.pointSizeF() > 0:
            font.setPointSizeF(font.pointSizeF() * scale)
        return font

    def _fitted_font(self) -> QFont:
        for scale in _TEXT_SCALES:
            if self._fits(font := self._scaled_font(scale, self._is_strong())):
                break
        return font

    def _fits(self, font: QFont) -> bool:
        box = self._text_box()
        needed = QFontMetrics(font).boundingRect(box, _WRAPPED, self._label)
        return needed.width() <= box.width() and needed.height() <= box.height()


def _narrowest(metrics: QFontMetrics, text: str, in_two: bool) -> int:
    """The width of the text on one line, or on two if it may be."""
    breaks = [index for index, letter in enumerate(text) if in_two and letter == " "]
    halves = [(text[:index], text[index + 1 :]) for index in breaks]
    return min(max(map(metrics.horizontalAdvance, lines)) for lines in [(text,), *halves])


def paint_face(
    painter: QPainter, widget: QWidget, edge: QColor, face: QColor, ink: QColor, pressed: bool = False
) -> QRectF:
    """A button's rounded face and its focus ring. Gives the face's box."""
    box = QRectF(widget.rect()).adjusted(1, 1, -1, -1)
    painter.setRenderHint(QPainter.RenderHint.Antialiasing)
    painter.setPen(QPen(edge, 1.2))
    painter.setBrush(face)
    painter.drawRoundedRect(box, 9, 9)
    if pressed:
        painter.setBrush(QColor(ink.red(), ink.green(), ink.blue(), 45))
        painter.drawRoundedRect(box, 9, 9)
    painter.setBrush(Qt.BrushStyle.NoBrush)
    if widget.hasFocus():
        painter.setPen(QPen(ink, 1.6))
        painter.drawRoundedRect(box.adjusted(3, 3, -3, -3), 6, 6)
    return box


def label_of(button: Button) -> str:
    """Its text as given, without the doubled ampersands."""
    return button.text().replace("&&", "&")
