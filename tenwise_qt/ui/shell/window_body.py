"""Arranges all that is below the menu bar, and folds the side bar away when the window is narrow."""

from PySide6.QtCore import QRect, Qt
from PySide6.QtWidgets import QMainWindow, QWidget

from tenwise_qt.base.events import Subscriptions
from tenwise_qt.core.play.model import Model
from tenwise_qt.ui.play.arrangement import good_width, least_wide_width, side_width
from tenwise_qt.ui.play.page import PlayPage
from tenwise_qt.ui.shell.header import Header
from tenwise_qt.ui.shell.navigation import Navigation
from tenwise_qt.ui.shell.notice_bar import NoticeBar
from tenwise_qt.ui.shell.page_stack import PageStack
from tenwise_qt.ui.shell.side_bar import SideBar
from tenwise_qt.ui.shell.tab_order import move_focus
from tenwise_qt.widgets.drawer import Drawer
from tenwise_qt.widgets.layouts import column, in_reading_order, row
from tenwise_qt.widgets.zoom import zoom_text

_LEAST_NARROW_HEIGHT = 480
_LEAST_NOTICE_WIDTH = 340


class WindowBody(QWidget):
    def __init__(
        self,
        window: QMainWindow,
        model: Model,
        navigation: Navigation,
        header: Header,
        side_bar: SideBar,
        play: PlayPage,
        pages: PageStack,
        notices: NoticeBar,
        subscriptions: Subscriptions,
    ) -> None:
        super().__init__()
        self.header, self.side_bar = header, side_bar
        self._navigation, self._play, self._pages, self._notices = navigation, play, pages, notices
        window.setCentralWidget(self)
        self._row = row(side_bar, content := column(header, play, pages, spacing=0), spacing=0)
        for part in (play, pages):
            content.setStretchFactor(part, 1)
        self.setLayout(self._row)
        pages.hide()
        self.drawer = Drawer(self, Qt.AlignmentFlag.AlignLeft)
        play.pane.gate.add_cover(self.drawer)
        notices.setParent(self)
        zoom_text(self, window.size())

        self.drawer.closed.connect(self.focus_content)
        header.arranged.connect(self._place_notices)
        header.unfold.clicked.connect(self._unfold)
        navigation.changed.connect(self._follow_navigation)
        play.ended.connect(notices.withdraw_news)
        play.pane.phase_changed.connect(navigation.refresh)  # a game's end may change a way's badge
        subscriptions.add(notices.posted, play.pane.reader.announce)
        subscriptions.add(pages.changed, self._show_page_or_board)
        subscriptions.add(model.board_wanted, self._uncover_board)
        subscriptions.add(model.players_edited, self._focus_unless_held)

    def focus_content(self) -> None:
        drawers = self._open_drawers()
        (drawers[0] if drawers else self._pages.current() or self._play).setFocus()

    def move_focus(self, forward: bool) -> bool:
        everything = [self.side_bar, self.header, *self._play.parts_in_order(), self._pages, self._notices]
        return move_focus(self._open_drawers() or everything, forward)

    def fit_to_window(self) -> None:
        zoom_text(self, self.window().size())
        self._fold_side_bar()

    def least_height(self) -> int:
        """A narrow window has its bars above and below the board, so it cannot be as low as a wide one."""
        narrow = self.window().width() < least_wide_width(self._play)
        return min(_LEAST_NARROW_HEIGHT, self.screen().availableGeometry().height() - 48) if narrow else 0

    def _open_drawers(self) -> list[QWidget]:
        return [each for each in (self.drawer, self._play.drawer) if each.isVisible()]

    def _follow_navigation(self) -> None:
        self.header.refresh()
        if self.window().isVisible():  # or else its first resize will do this
            self._fold_side_bar()
        self._play.offer_new_game(not self._navigation.alone)

    def _show_page_or_board(self) -> None:
        self.drawer.shut()
        # The one that goes is hidden first, so that the other is laid out once, in all the room.
        going, coming = (self._play, self._pages) if self._pages.depth() else (self._pages, self._play)
        going.hide()
        coming.show()
        self.focus_content()

    def _uncover_board(self) -> None:
        self.drawer.shut()
        self._focus_unless_held()

    def _focus_unless_held(self) -> None:
        if not self._play.holds_focus():
            self.focus_content()

    def _unfold(self) -> None:
        self.drawer.setGeometry(self.rect())
        self.drawer.open(self.side_bar, self.side_bar.width())

    def _fold_side_bar(self) -> None:
        """If there is no room for it, and otherwise put it back."""
        side_bar = self.side_bar
        side_bar.setFixedWidth(width := side_bar.wanted_width())
        folded = self.window().width() - width < good_width(self._play)
        self.header.unfold.setVisible(folded and not (self._navigation.alone or self._pages.needs_back()))
        self.drawer.setGeometry(self.rect())
        if not folded and self._row.indexOf(side_bar) < 0:
            self.drawer.shut()
            self._row.insertWidget(0, side_bar)
        side_bar.setVisible(not self._navigation.alone and (not folded or self.drawer.isVisible()))
        self.header.arrange()

    def _place_notices(self) -> None:
        """In the header's empty stretch, or else over its far end: never on the board or on Next."""
        gap, whole = self.header.gap().translated(self.header.pos()), self.window().width()
        height = self.header.height() - 3
        if gap.width() >= _LEAST_NOTICE_WIDTH:
            self._notices.place(QRect(gap.x() + 8, 3, gap.width() - 16, height))
        elif whole < least_wide_width(self._play):
            self._notices.place(QRect(6, self.header.height(), whole - 12, 2 * height))
        else:
            free = whole - in_reading_order(self, gap).x() - 12
            width = max(side_width(self._play) + 6, min(free, 2 * _LEAST_NOTICE_WIDTH))
            self._notices.place(in_reading_order(self, QRect(whole - 4 - width, 3, width, height)))
