"""Tab goes through the window as the eye does. Qt's own order is that in which the widgets were made."""

from collections.abc import Iterator, Sequence

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QApplication, QLayout, QScrollArea, QWidget


def move_focus(parts: Sequence[QWidget], forward: bool) -> bool:
    """To the next control among these parts, and round again after the last."""
    widgets = list(dict.fromkeys(widget for part in parts for widget in _in_reading_order(part)))
    if not forward:
        widgets.reverse()
    focus = QApplication.focusWidget()
    after = widgets.index(focus) + 1 if focus in widgets else 0
    target = next(filter(_is_a_stop, widgets[after:] + widgets[:after]), None)
    if target is None:
        return False
    target.setFocus(Qt.FocusReason.TabFocusReason if forward else Qt.FocusReason.BacktabFocusReason)
    holder = target.parentWidget()
    while holder:
        if isinstance(holder, QScrollArea):
            holder.ensureWidgetVisible(target)
        holder = holder.parentWidget()
    return True


def _is_a_stop(widget: QWidget) -> bool:
    wants_it = widget.focusPolicy().value & Qt.FocusPolicy.TabFocus.value
    return bool(wants_it) and widget.isEnabled() and not widget.focusProxy()


def _in_reading_order(widget: QWidget) -> Iterator[QWidget]:
    """What a layout holds comes in the layout's order, and the rest from the top down."""
    if widget.isVisible() and not widget.isWindow():
        yield widget
        children = [child for child in widget.children() if isinstance(child, QWidget)]
        children.sort(key=lambda child: (child.y(), child.x()))
        for child in dict.fromkeys([*_held_by(widget.layout(), children), *children]):
            yield from _in_reading_order(child)


def _held_by(layout: QLayout | None, children: Sequence[QWidget]) -> Iterator[QWidget]:
    """Not through `itemAt`: PySide's wrapper outlives the item, and crashes a widget at its address."""
    if layout:
        inner = [child for child in layout.children() if isinstance(child, QLayout)]
        parts: dict[int, QWidget | QLayout] = {layout.indexOf(child): child for child in children}
        parts |= {layout.indexOf(child): child for child in inner}
        for index in sorted(parts.keys() - {-1}):
            part = parts[index]
            yield from _held_by(part, children) if isinstance(part, QLayout) else [part]
