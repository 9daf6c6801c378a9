"""Each game's rules, controls and tips, with pictures drawn by the tile kit."""

from collections.abc import Iterable, Sequence

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QFontDatabase, QPainter, QPaintEvent
from PySide6.QtWidgets import QGridLayout, QScrollArea, QVBoxLayout, QWidget

from tenwise_qt.api import Mode, Way, tr
from tenwise_qt.api.tiles import Theme, Tile
from tenwise_qt.kit.text import write
from tenwise_qt.kit.tiles.painting import FACE, SIDE, fill_of, paint_tile
from tenwise_qt.ui.settings.appearance import Appearance
from tenwise_qt.widgets.dialogs import Dialog, Tabs
from tenwise_qt.widgets.keys.key_names import PAUSE_KEYS, canonical
from tenwise_qt.widgets.keys.own_letters import key_text, keys_to_show
from tenwise_qt.widgets.labels import label, menu_text

_SQUARE = 50


def show_help(
    parent: QWidget, subjects: Iterable[Mode | Way], current: Mode | Way | None, appearance: Appearance
) -> None:
    dialog = Dialog(parent, tr("How to play"))
    tabs = Tabs()
    for subject in subjects:
        area = QScrollArea(widgetResizable=True)
        area.setFrameShape(QScrollArea.Shape.NoFrame)
        area.setWidget(_page(appearance, subject))
        tabs.addTab(area, menu_text(subject.title))
        if subject == current:
            tabs.setCurrentWidget(area)
    dialog.body.addWidget(tabs)
    dialog.resize(max(560, tabs.tabBar().sizeHint().width() + 40), 680)
    if page := tabs.currentWidget():
        page.setFocus()
    dialog.present()


def _page(appearance: Appearance, subject: Mode | Way) -> QWidget:
    page = QWidget()
    layout = QVBoxLayout(page)
    layout.setContentsMargins(18, 14, 18, 14)
    for index, topic in enumerate(subject.help):
        layout.addWidget(label(topic.title, scale=1.25, bold=True))
        layout.addWidget(label(topic.text))
        if topic.sample:
            layout.addWidget(_sample(topic.sample))
        if topic.picture:
            layout.addWidget(_Picture(topic.picture, appearance.theme))
        layout.addSpacing(12)
        if index == 0 and isinstance(subject, Mode):
            _add_controls(layout, appearance, subject)
    if not subject.help and isinstance(subject, Mode):
        _add_controls(layout, appearance, subject)
    layout.addStretch()
    return page


def _sample(text: str) -> QWidget:
    sample = label(text, wrap=False)
    font = sample.font()
    font.setFamilies(QFontDatabase.systemFont(QFontDatabase.SystemFont.FixedFont).families())
    font.setStyleHint(font.StyleHint.Monospace)
    sample.setFont(font)
    sample.setTextInteractionFlags(Qt.TextInteractionFlag.TextSelectableByMouse)
    sample.setFocusPolicy(Qt.FocusPolicy.NoFocus)
    return sample


def _add_controls(layout: QVBoxLayout, appearance: Appearance, mode: Mode) -> None:
    gestures = {
        "tap": tr("tap", context="gesture"),
        "drag-left": tr("drag left"),
        "drag-right": tr("drag right"),
        "swipe-left": tr("swipe left"),
        "swipe-right": tr("swipe right"),
        "swipe-up": tr("swipe up"),
        "swipe-down": tr("swipe down"),
    }
    keys = appearance.preferences.keys(mode)
    shown = keys_to_show(mode, keys)
    lines = [
        (action.label, ", ".join(map(key_text, shown[action.id])), gestures.get(action.gesture or "", ""))
        for action in mode.actions
    ]
    bound = {canonical(key) for names in keys.values() for key in names}
    pausing = [key for key in PAUSE_KEYS if key == "Esc" or key not in bound]
    lines += [(tr("Pause"), ", ".join(map(key_text, pausing)), "")] if mode.timed else []
    # Lines such as "1: 1" and "2: 2" would tell nothing.
    if not (lines := [(title, key, gesture) for title, key, gesture in lines if title != key or gesture]):
        return
    has_gestures = any(gesture for _, _, gesture in lines)
    grid = QGridLayout()
    # Translators: headings of the table of a game's controls.
    headings = tr("Action"), tr("Keys"), tr("Gesture")
    for column, heading in enumerate(headings if has_gestures else headings[:2]):
        grid.addWidget(label(heading, muted=True), 0, column)
    for line, texts in enumerate(lines, 1):
        for column, text in enumerate(texts):
            grid.addWidget(label(text, bold=column == 1), line, column)
    layout.addWidget(label(tr("Controls"), scale=1.25, bold=True))
    layout.addLayout(grid)
    if has_gestures and all(action.button for action in mode.actions):
        layout.addWidget(label(tr("Use a finger or the mouse for gestures. Each action has a button too.")))
    layout.addSpacing(12)


class _Picture(QWidget):
    def __init__(self, rows: Sequence[Sequence[int | str]], theme: Theme) -> None:
        super().__init__()
        self._rows, self._theme = rows, theme
        self.setFixedHeight(_SQUARE * len(rows))
        self.setAccessibleName("; ".join(" ".join(map(str, row)) for row in rows))

    def paintEvent(self, event: QPaintEvent) -> None:
        scale = min(_SQUARE, self.width() / max(1, *map(len, self._rows))) / SIDE
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setLayoutDirection(Qt.LayoutDirection.LeftToRight)
            for line, values in enumerate(self._rows):
                for column, value in enumerate(values):
                    painter.resetTransform()
                    if self.isRightToLeft():
                        painter.translate(self.width() - max(map(len, self._rows)) * SIDE * scale, 0)
                    painter.scale(scale, scale)
                    painter.translate((column + 0.5) * SIDE, (line + 0.5) * SIDE)
                    if isinstance(value, str):
                        write(painter, QRectF(FACE), value, 44, self._theme.muted)
                    elif value:
                        paint_tile(painter, Tile(value), self._theme, fill_of(Tile(value)), ruled=False)
