"""Arranges all that is below the menu bar, and folds the side bar away when the window is narrow."""

from PySide6.QtCore import QRect, Qt
from PySide6.QtWidgets import QMainWindow, QWidget

from tenwise_qt.ui.drawer import Drawer
from tenwise_qt.ui.header import Header
from tenwise_qt.ui.notice_bar import NoticeBar
from tenwise_qt.ui.page_stack import PageStack
from tenwise_qt.ui.play.arrangement import least_wide_width
from tenwise_qt.ui.play.page import PlayPage
from tenwise_qt.ui.side_bar import SideBar
from tenwise_qt.widgets.layouts import column, row
from tenwise_qt.widgets.zoom import zoom_text

_LEAST_NARROW_HEIGHT = 480
_LEAST_NOTICE_WIDTH = 420


class WindowBody(QWidget):
    def __init__(
        self,
        window: QMainWindow,
        header: Header,
        side_bar: SideBar,
        play: PlayPage,
        pages: PageStack,
        notices: NoticeBar,
    ) -> None:
        super().__init__()
        self._header, self._side_bar, self._play, self._notices = header, side_bar, play, notices
        window.setCentralWidget(self)
        self._row = row(side_bar, play, pages, spacing=0)
        self.setLayout(layout := column(header, self._row, spacing=0))
        layout.setStretch(1, 1)
        pages.hide()
        self.drawer = Drawer(self, Qt.AlignmentFlag.AlignLeft)
        notices.setParent(self)
        header.arranged.connect(self._place_notices)
        zoom_text(self, window.size())

    def fit_to_window(self) -> None:
        zoom_text(self, self.window().size())
        self.fold_side_bar()

    def least_height(self) -> int:
        """A narrow window has its bars above and below the board, so it cannot be as low as a wide one."""
        narrow = self.window().width() < least_wide_width(self._play)
        return min(_LEAST_NARROW_HEIGHT, self.screen().availableGeometry().height() - 48) if narrow else 0

    def unfold(self) -> None:
        self.drawer.setGeometry(self.rect())
        self.drawer.open(self._side_bar, self._side_bar.width())

    def fold_side_bar(self) -> None:
        """If there is no room for it, and otherwise put it back."""
        side_bar = self._side_bar
        side_bar.setFixedWidth(width := side_bar.wanted_width())
        folded = self.window().width() - width < least_wide_width(self._play)
        self._header.unfold.setVisible(folded)
        self.drawer.setGeometry(self.rect())
        if not folded and self._row.indexOf(side_bar) < 0:
            self.drawer.shut()
            self._row.insertWidget(0, side_bar)
        side_bar.setVisible(not folded or self.drawer.isVisible())
        self._place_notices()

    def _place_notices(self) -> None:
        """In the header's empty stretch if there is room, and always over the layout, which never moves."""
        (left, width), whole = self._header.gap(), self.window().width()
        if width >= _LEAST_NOTICE_WIDTH:
            self._notices.place(QRect(left + 8, 4, width - 16, 0))
        else:
            width = whole - 12 if whole < 1.5 * _LEAST_NOTICE_WIDTH else whole // 2
            self._notices.place(QRect(whole - 6 - width, self._header.height(), width, 0))
