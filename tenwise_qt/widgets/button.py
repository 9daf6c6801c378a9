"""Buttons that never take the keys from the board."""

from collections.abc import Callable

from PySide6.QtCore import QRectF, QSize, Qt
from PySide6.QtGui import QColor, QKeyEvent, QPainter, QPaintEvent, QPen
from PySide6.QtWidgets import QPushButton, QSizePolicy, QWidget

from tenwise_qt.api._mode import IconName
from tenwise_qt.widgets.icons import paint_icon
from tenwise_qt.widgets.labels import menu_text, tooltip

TOUCH_TARGET = 44

_ARROWS = (Qt.Key.Key_Left, Qt.Key.Key_Right, Qt.Key.Key_Up, Qt.Key.Key_Down)


def button_height(widget: QWidget) -> int:
    return max(TOUCH_TARGET, widget.fontMetrics().height() + 16)


class Button(QPushButton):
    """Big enough for a finger. Tab reaches it, but a click leaves the focus where it was."""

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
        self.set_label(text, icon)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setAutoDefault(False)
        self.setAttribute(Qt.WidgetAttribute.WA_Hover)
        self.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Fixed)
        if on_click:
            self.clicked.connect(lambda: on_click())

    def set_label(self, text: str, icon: IconName | None = None) -> None:
        if (text, icon) != (self._label, self._icon):
            self._label, self._icon = text, icon
            self.setText(menu_text(text))
            self.setToolTip(tooltip(text) if icon else "")
            self.updateGeometry()
            self.update()

    def sizeHint(self) -> QSize:
        text = 0 if self._icon else self.fontMetrics().horizontalAdvance(self._label)
        return QSize(max(52, int(text * 1.14) + 26), button_height(self))

    def minimumSizeHint(self) -> QSize:
        return QSize(TOUCH_TARGET, self.sizeHint().height())

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in _ARROWS:
            event.ignore()
        elif event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter):
            if not event.isAutoRepeat():
                self.click()
        else:
            super().keyPressEvent(event)

    def paintEvent(self, event: QPaintEvent) -> None:
        palette, strong = self.palette(), self.isChecked() or (self._primary and self.isEnabled())
        accent = palette.highlight().color()
        face = accent if strong else palette.button().color()
        ink = (palette.highlightedText() if strong else palette.buttonText()).color()
        with QPainter(self) as painter:
            hovered = self.underMouse() and self.isEnabled()
            edge = accent if strong or hovered else palette.mid().color()
            box = paint_face(painter, self, edge, face, ink, pressed=self.isDown())
            if self._icon:
                paint_icon(painter, self._icon, box, ink)
            else:
                painter.setPen(ink)
                self._paint_text(painter, box, strong)

    def _paint_text(self, painter: QPainter, box: QRectF, bold: bool) -> None:
        font = self.font()
        font.setBold(bold)
        painter.setFont(font)
        text = painter.fontMetrics().elidedText(
            self._label, Qt.TextElideMode.ElideRight, int(box.width()) - 4
        )
        painter.drawText(box, Qt.AlignmentFlag.AlignCenter, text)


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
        painter.setPen(QPen(ink, 2, Qt.PenStyle.DotLine))
        painter.drawRoundedRect(box.adjusted(3, 3, -3, -3), 6, 6)
    return box


def label_of(button: Button) -> str:
    """Its text as given, without the doubled ampersands."""
    return button.text().replace("&&", "&")
