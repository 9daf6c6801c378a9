"""How each of Qt's controls looks. An `option` is the QStyleOption that Qt gives for that kind of control."""

from collections.abc import Callable
from typing import Any

from PySide6.QtCore import QPointF, QRect, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPen
from PySide6.QtWidgets import QStyle

from tenwise_qt.widgets.icons import paint_icon
from tenwise_qt.widgets.tick_box import paint_tick_box

State = QStyle.StateFlag
_RADIUS = 9
_TRACK = 6


def smoothly(draw: Callable[..., None], painter: QPainter, option: Any, *places: QRect) -> None:
    painter.save()
    painter.setRenderHint(QPainter.RenderHint.Antialiasing)
    painter.setPen(Qt.PenStyle.NoPen)
    painter.setBrush(Qt.BrushStyle.NoBrush)
    draw(painter, option, *places)
    painter.restore()


def nothing(painter: QPainter, option: Any) -> None:
    """For the decorations that this look does without."""


def background(painter: QPainter, option: Any) -> None:
    painter.fillRect(option.rect, option.palette.window())


def frame(painter: QPainter, option: Any) -> None:
    _field(painter, option, option.palette.base().color())


def line_edit(painter: QPainter, option: Any) -> None:
    if getattr(option, "lineWidth", 0):  # one inside a spin box has no frame of its own
        frame(painter, option)
    else:
        painter.fillRect(option.rect, option.palette.base())


def button(painter: QPainter, option: Any) -> None:
    down = option.state & (State.State_Sunken | State.State_On)
    _field(painter, option, (option.palette.alternateBase() if down else option.palette.button()).color())


def combo_box(painter: QPainter, option: Any, arrow: QRect) -> None:
    frame(painter, option)
    paint_icon(painter, "unfold", QRectF(arrow), option.palette.buttonText().color(), 0.8)


def spin_box(painter: QPainter, option: Any, down: QRect, up: QRect) -> None:
    frame(painter, option)
    for name, place in (("minus", down), ("plus", up)):
        paint_icon(painter, name, QRectF(place), option.palette.buttonText().color(), 0.8)


def tick_box(painter: QPainter, option: Any) -> None:
    paint_tick_box(painter, QRectF(option.rect), option.palette, bool(option.state & State.State_On))


def radio_button(painter: QPainter, option: Any) -> None:
    palette, on, radius = option.palette, option.state & State.State_On, option.rect.height() / 2
    width = 6 if on else 1.5
    painter.setPen(QPen((palette.highlight() if on else palette.placeholderText()).color(), width))
    painter.setBrush(palette.base())
    painter.drawEllipse(QRectF(option.rect).center(), radius - width / 2, radius - width / 2)


def focus_ring(painter: QPainter, option: Any) -> None:
    if option.state & State.State_KeyboardFocusChange and not _is_chosen_item(option):
        painter.setPen(QPen(option.palette.text().color(), 1.5, Qt.PenStyle.DotLine))
        painter.drawRoundedRect(QRectF(option.rect).adjusted(1, 1, -1, -1), 5, 5)


def list_row(painter: QPainter, option: Any) -> None:
    if option.features & option.ViewItemFeature.Alternate:
        painter.fillRect(option.rect, option.palette.alternateBase())


def list_item(painter: QPainter, option: Any) -> None:
    """The cells of a chosen row make one bar, rounded at its ends."""
    if option.state & State.State_Selected:
        box, place, places = QRectF(option.rect), option.viewItemPosition, option.ViewItemPosition
        before = 0 if place in (places.Beginning, places.OnlyOne) else _RADIUS
        after = 0 if place in (places.End, places.OnlyOne) else _RADIUS
        if option.direction == Qt.LayoutDirection.RightToLeft:
            before, after = after, before
        painter.setClipRect(box, Qt.ClipOperation.IntersectClip)
        painter.setBrush(option.palette.highlight())
        painter.drawRoundedRect(box.adjusted(-before, 0, after, 0), 6, 6)
    elif option.backgroundBrush.style() != Qt.BrushStyle.NoBrush:
        painter.fillRect(option.rect, option.backgroundBrush)


def tab(painter: QPainter, option: Any) -> None:
    if option.state & (State.State_Selected | State.State_MouseOver):
        colour = option.palette.highlight() if option.state & State.State_Selected else option.palette.mid()
        box = QRectF(option.rect)
        _bar(painter, QRectF(box.x() + 6, box.bottom() - 4, box.width() - 12, 4), colour.color())


def line_under_tabs(painter: QPainter, option: Any) -> None:
    painter.fillRect(option.rect.x(), option.rect.y() + 1, option.rect.width(), 1, option.palette.mid())


def heading(painter: QPainter, option: Any) -> None:
    box = option.rect
    painter.fillRect(box, option.palette.base())
    painter.fillRect(box.x(), box.bottom(), box.width(), 1, option.palette.mid())


def progress(painter: QPainter, option: Any) -> None:
    box, span = QRectF(option.rect), option.maximum - option.minimum
    _bar(painter, box, _track_colour(option))
    box.setWidth(box.width() * (max(0, option.progress - option.minimum) / span if span else 1))
    done = QStyle.visualRect(option.direction, option.rect, box.toRect())
    _bar(painter, QRectF(done), option.palette.highlight().color())


def scroll_bar(painter: QPainter, option: Any, handle: QRect) -> None:
    """Its whole track is drawn, to show that there is more."""
    palette, upright = option.palette, option.orientation == Qt.Orientation.Vertical
    used = option.state & (State.State_MouseOver | State.State_Sunken)
    colour = QColor((palette.highlight() if used else palette.placeholderText()).color())
    colour.setAlpha(255 if used else 170)
    _bar(painter, _thinned(option.rect, upright), _track_colour(option))
    _bar(painter, _thinned(handle, upright), colour)


def slider(painter: QPainter, option: Any, handle: QRect) -> None:
    palette, upright = option.palette, option.orientation == Qt.Orientation.Vertical
    track, middle = _thinned(option.rect, upright), QRectF(handle).center()
    middle = QPointF(track.center().x(), middle.y()) if upright else QPointF(middle.x(), track.center().y())
    accent = (palette.highlight() if option.state & State.State_Enabled else palette.mid()).color()
    _bar(painter, track, _track_colour(option))
    if upright:
        (track.setTop if option.upsideDown else track.setBottom)(middle.y())
    else:
        (track.setLeft if option.upsideDown else track.setRight)(middle.x())
    _bar(painter, track, accent)
    if option.state & State.State_HasFocus:
        painter.setPen(QPen(palette.text().color(), 2))
    painter.drawEllipse(middle, 10, 10)


def menu(painter: QPainter, option: Any) -> None:
    painter.fillRect(option.rect, option.palette.mid())
    painter.fillRect(option.rect.adjusted(1, 1, -1, -1), option.palette.base())


def menu_title(painter: QPainter, option: Any) -> None:
    palette, chosen = option.palette, option.state & State.State_Selected
    background(painter, option)
    if chosen:
        painter.setBrush(palette.highlight())
        painter.drawRoundedRect(option.rect, 5, 5)
    painter.setPen((palette.highlightedText() if chosen else palette.windowText()).color())
    painter.drawText(option.rect, Qt.AlignmentFlag.AlignCenter | Qt.TextFlag.TextShowMnemonic, option.text)


def _is_chosen_item(option: Any) -> bool:
    return bool(option.state & State.State_Item and option.state & State.State_Selected)


def _field(painter: QPainter, option: Any, face: QColor) -> None:
    palette, focused = option.palette, option.state & State.State_HasFocus
    painter.setPen(QPen((palette.highlight() if focused else palette.mid()).color(), 2 if focused else 1.2))
    painter.setBrush(face)
    painter.drawRoundedRect(QRectF(option.rect).adjusted(1, 1, -1, -1), _RADIUS, _RADIUS)


def _bar(painter: QPainter, box: QRectF, colour: QColor) -> None:
    radius = min(box.width(), box.height()) / 2
    painter.setBrush(colour)
    painter.drawRoundedRect(box, radius, radius)


def _thinned(box: QRect, upright: bool) -> QRectF:
    thin = QRectF(0, 0, _TRACK, box.height() - 2) if upright else QRectF(0, 0, box.width() - 2, _TRACK)
    thin.moveCenter(QRectF(box).center())
    return thin


def _track_colour(option: Any) -> QColor:
    colour = QColor(option.palette.mid().color())
    colour.setAlpha(110)
    return colour
