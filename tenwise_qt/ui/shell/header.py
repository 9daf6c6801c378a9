"""The row over the board or page: where the player is, the teacher's door, and who is playing."""

from collections.abc import Callable, Mapping
from functools import partial

from PySide6.QtCore import QPoint, QRect, QRectF, QSize, Qt, Signal
from PySide6.QtGui import QPainter, QPaintEvent, QResizeEvent
from PySide6.QtWidgets import QWidget

from tenwise_qt.api import tr
from tenwise_qt.core.play.model import Model
from tenwise_qt.ui.shell.choice_row import ChoiceRow
from tenwise_qt.ui.shell.navigation import SIDE_BAR_PLACES, Navigation
from tenwise_qt.ui.shell.page_heading import PageHeading
from tenwise_qt.ui.shell.page_stack import PageStack
from tenwise_qt.widgets.avatar import paint_avatar
from tenwise_qt.widgets.button import TOUCH_TARGET, Button, button_height, label_of, paint_face
from tenwise_qt.widgets.choices import Choice, pop_up
from tenwise_qt.widgets.labels import tooltip
from tenwise_qt.widgets.layouts import in_reading_order
from tenwise_qt.widgets.zoom import zoom_of

_MARGIN = 6
_GROUP_GAP = 14
_PICTURE = 34
_LONGEST_NAME_IN_LINES = 9
_ROOMY_IN_LINES = 52
_LEAST_TITLE_IN_LINES = 12
_MOST_MODES = 3
_MOST_TABS = 5
_LEAST_TABS_WIDTH = 3 * (TOUCH_TARGET + 3)


class Header(QWidget):
    """It has the mode selector and the place's tabs, or else Back and the title of a page.

    When the modes do not fit beside the rest, they get a row of their own.
    """

    arranged = Signal()

    def __init__(
        self,
        model: Model,
        navigation: Navigation,
        pages: PageStack,
        show_help: Callable[[], object],
        pop_up_players: Callable[[QPoint], object],
    ) -> None:
        super().__init__()
        self._model, self._navigation, self._pages = model, navigation, pages
        self._pop_up_players = pop_up_players
        self.unfold = Button(tr("Places", context="opens the side bar"), icon="menu")
        self.modes, self.tabs = ChoiceRow(_MOST_MODES, framed=True), ChoiceRow(_MOST_TABS)
        self.heading: PageHeading | None = None
        self.help = Button(tr("How to play"), show_help, icon="help")
        self.teacher = Button(tr("For teachers"), self._open_door, icon="teacher")
        self.player = PlayerButton(self._choose_player)
        for part in (self.unfold, self.modes, self.tabs, self.help, self.teacher, self.player):
            part.setParent(self)

    @property
    def mode_buttons(self) -> Mapping[str, Button]:
        return self.modes.buttons

    def gap(self) -> QRect:
        """The empty stretch after the tabs or the title."""
        last = self.heading if self.heading and self._pages.needs_back() else self.tabs
        box = in_reading_order(self, last.geometry())
        return in_reading_order(self, box.adjusted(last.used_width, 0, 0, 0))

    def resizeEvent(self, event: QResizeEvent) -> None:
        self.arrange()

    def arrange(self) -> None:
        height, on_page = button_height(self), self._pages.needs_back()
        line = QRect(_MARGIN, _MARGIN, self.width() - 2 * _MARGIN, height)
        roomy = line.width() >= _ROOMY_IN_LINES * self.fontMetrics().height()
        self.help.setVisible(roomy and not self._navigation.alone)
        self.teacher.setVisible(bool(self._navigation.entries_in("teacher")))
        # Any name has the same room unless there is plenty, so a change of player does not move the board.
        name = (self.player.sizeHint() if roomy else self.player.minimumSizeHint()).width()
        if on_page and line.width() < _LEAST_TITLE_IN_LINES * self.fontMetrics().height() + 3 * height + name:
            self.teacher.hide()
            name = 0
        self.player.setVisible(name > 0)
        for part, width in ((self.player, name), (self.teacher, height), (self.help, height)):
            if not part.isHidden():
                self._put(part, line.adjusted(line.width() - width, 0, 0, 0))
                line.setWidth(line.width() - width - 4)
        if not self.unfold.isHidden():
            self._put(self.unfold, QRect(line.x(), line.y(), height, height))
            line.setLeft(line.x() + height + 4)
        modes = self.modes.sizeHint().width()
        if self.heading and on_page:
            self._put(self.heading, line)
        if beside := modes + _LEAST_TABS_WIDTH + _GROUP_GAP <= line.width():
            self._put(self.modes, QRect(line.x(), line.y(), modes, height))
            line.setLeft(line.x() + modes + _GROUP_GAP)
        else:
            self._put(self.modes, QRect(_MARGIN, line.bottom() + 5, self.width() - 2 * _MARGIN, height))
        self._put(self.tabs, line)
        for choices in (self.modes, self.tabs):
            choices.arrange()  # a row can have new choices at the same size
        self.setFixedHeight(2 * _MARGIN + (height if beside or self.modes.isHidden() else 2 * height + 4))
        self.arranged.emit()

    def _put(self, part: QWidget, box: QRect) -> None:
        part.setGeometry(in_reading_order(self, box))

    def refresh(self) -> None:
        """Call `arrange` afterwards."""
        model, navigation = self._model, self._navigation
        self.player.show_player(model.player.name, model.face(model.player))
        modes = [
            Choice(mode.id, mode.title, partial(navigation.choose_mode, mode.id)) for mode in navigation.games
        ]
        self.modes.show_choices(modes, model.mode or "")
        self._show_heading()
        for part in (self.modes, self.tabs):
            part.setVisible(not (navigation.alone or self._pages.needs_back()))
        entries = navigation.entries_in(navigation.place) if navigation.place in SIDE_BAR_PLACES else []
        tabs = [
            Choice(each.title, each.title, partial(navigation.choose, each), each.icon, each.badge)
            for each in entries
        ]
        self.tabs.show_choices(
            tabs if len(tabs) > 1 else [], navigation.current.title if navigation.current else ""
        )

    def _show_heading(self) -> None:
        if on_page := self._pages.needs_back():
            self.heading = self.heading or PageHeading(self, self._navigation.back)
            self.heading.show_title(self._pages.titles()[-1], self._navigation.can_go_back())
        if self.heading:
            self.heading.setVisible(on_page)

    def _open_door(self) -> None:
        entries = self._navigation.entries_in("teacher")
        pop_up(self.teacher, [Choice(each.title, each.title, each.run, each.icon) for each in entries])

    def _choose_player(self) -> None:
        entries = self._navigation.entries_in("players")
        if len(entries) == 1:
            entries[0].run()
        elif entries:
            pop_up(self.player, [Choice(each.title, each.title, each.run, each.icon) for each in entries])
        else:
            self._pop_up_players(self.player.mapToGlobal(self.player.rect().bottomLeft()))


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
