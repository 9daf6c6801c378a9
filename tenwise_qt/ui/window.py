"""The main window. It puts the parts together, and shows what the model holds."""

from __future__ import annotations

from functools import partial
from pathlib import Path

from PySide6.QtCore import QByteArray, QRect, Qt, Signal
from PySide6.QtGui import (
    QCloseEvent,
    QDragEnterEvent,
    QDropEvent,
    QGuiApplication,
    QKeyEvent,
    QMouseEvent,
    QResizeEvent,
)
from PySide6.QtWidgets import QMainWindow, QWidget

from tenwise_qt.api import Window, tr
from tenwise_qt.core.errors import UserError
from tenwise_qt.core.host import Host
from tenwise_qt.core.languages import current_language
from tenwise_qt.core.play.model import Change, Model
from tenwise_qt.core.system.instance import Request
from tenwise_qt.kit.clock import Clock
from tenwise_qt.ui.appearance import Appearance
from tenwise_qt.ui.commands import Commands
from tenwise_qt.ui.drawer import Drawer
from tenwise_qt.ui.game_tools import GameTools
from tenwise_qt.ui.header import Header
from tenwise_qt.ui.language import languages_to_try, tell_qt
from tenwise_qt.ui.menus import Menus
from tenwise_qt.ui.navigation import Navigation
from tenwise_qt.ui.notice_bar import NoticeBar
from tenwise_qt.ui.pads.switch import PadSwitch
from tenwise_qt.ui.page_stack import PageStack
from tenwise_qt.ui.play import arrangement
from tenwise_qt.ui.play.page import PlayPage
from tenwise_qt.ui.play.reader import Reader
from tenwise_qt.ui.play.way_parts import WayParts
from tenwise_qt.ui.side_bar import SideBar
from tenwise_qt.widgets.layouts import column, row
from tenwise_qt.widgets.zoom import USUAL_WINDOW, zoom_text

_LEAST_SIZE = (380, 340)
_LEAST_NARROW_HEIGHT = 480
_LEAST_NOTICE_WIDTH = 420


class MainWindow(QMainWindow):
    # A plugin can fail on a thread of its own, or in the middle of a move. Signals bring that here.
    _notice_posted = Signal(str)
    _plugin_failed = Signal()

    def __init__(self, host: Host, clock: Clock, request: Request, menus_later: bool = False) -> None:
        super().__init__()
        host.languages_for = partial(languages_to_try, host.notices)
        self.model = model = Model(host, request.player)
        tell_qt(model.language)
        self.appearance = Appearance(self, clock, model.games.settings)
        self.notices = NoticeBar(clock)
        self.pages = PageStack()
        self.commands = Commands(self, model, self.appearance, self._window_for, lambda: self.pads)
        self.tools = GameTools(
            self,
            model,
            self.appearance,
            self.pages,
            self.notices,
            self.commands.run_plugin,
            self.commands.guards,
        )
        self.pads: PadSwitch = PadSwitch(self, lambda: self.play, host, clock)
        self._closed = False
        self._restore_geometry()  # first, so that the parts are laid out once, with text of the right size
        self._build()
        self._connect(host)
        self.handle_request(request, launching=True)
        host.notices.on_forgotten = lambda text: self.notices.withdraw(text)
        host.notices.deliver_to(self._notice_posted.emit)
        if not menus_later:
            self.menus.fill()

    def handle_request(self, request: Request, launching: bool = False) -> None:
        """Do what a command line asked, at launch or from a second launch."""
        try:
            self.model.handle_request(request)
        except UserError as error:
            self.notices.post(str(error))
        if self.play.game is None:
            self.model.show()
        if request.file:
            self.tools.open_file(Path(request.file))
        elif request == Request(player=request.player) and (launching or request.player):
            self.commands.welcome(chosen=request.player is not None)

    def keep(self) -> None:
        """Save what is not saved move by move: a falling piece and the window's place."""
        self.play.pane.interrupt()
        self.model.host.shared_settings["geometry"] = bytes(self.saveGeometry().data()).hex()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        """A game's keys play wherever Tab has taken the focus, and they or Escape bring it back."""
        escape = event.key() == Qt.Key.Key_Escape and not event.isAutoRepeat()
        if self.pages.depth() and escape:
            self.pages.pop()
        elif self.play.pane.gate.is_open() and (self.play.key_pressed(event) or escape):
            self._focus_content()

    def keyReleaseEvent(self, event: QKeyEvent) -> None:
        self.play.pane.inputs.key_released(event)

    def focusNextPrevChild(self, forward: bool) -> bool:
        from tenwise_qt.ui.tab_order import move_focus

        everything = [self.header, self.side_bar, *self.play.parts_in_order(), self.pages, self.notices]
        return move_focus(self._open_drawers() or everything, forward)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self._focus_content()

    def resizeEvent(self, event: QResizeEvent) -> None:
        zoom_text(self._centre, self)
        self._fold_side_bar()
        self._keep_room_for_the_board()

    def dragEnterEvent(self, event: QDragEnterEvent) -> None:
        if any(url.isLocalFile() for url in event.mimeData().urls()):
            event.acceptProposedAction()

    def dropEvent(self, event: QDropEvent) -> None:
        if files := [url.toLocalFile() for url in event.mimeData().urls() if url.isLocalFile()]:
            event.acceptProposedAction()
            self.tools.open_file(Path(files[0]))

    def closeEvent(self, event: QCloseEvent) -> None:
        if not self._closed:
            self._closed = True
            self.keep()
            self.pages.close_all()
            self.play.load(None)
            self.pads.close()
            self.appearance.close()

    def _window_for(self, plugin: str) -> Window:
        from tenwise_qt.ui.plugin_window import PluginWindow

        return PluginWindow(
            plugin, self.model, self.appearance, self.pages, self.play.pane, self.notices, self.commands
        )

    def _show_change(self, change: Change) -> None:
        if self._closed:
            return
        if change in (Change.PLAYER, Change.LANGUAGE):
            tell_qt(self.model.language)
            if self._language != current_language():
                self._build_in_new_language()
        if change in (Change.GAME, Change.PLAYER, Change.PLUGINS, Change.LANGUAGE):
            self.drawer.shut()
            self.pages.close_all()
        if change is Change.PLAYER:
            self.play.load(None)  # or a change of theme would draw the last player's game again
            self.appearance.load(self.model.games.settings)
        if change is Change.NAMES:
            self.pages.rebuild()
        if self.model.game is not self.play.game:
            self.notices.withdraw_news()
        self.play.load(self.model.game)
        self.play.pane.gate.check()  # the change has stopped the time, even of a game that stays
        if change in (Change.PLUGINS, Change.FAULT):
            self.play.rebuild_panel()
        no_game = tr("No game is switched on. Choose one under Plugins in the Game menu.")
        (self.notices.withdraw if self.model.mode else self.notices.post)(no_game)
        self._refresh()
        if change is not Change.FAULT and not self.play.holds_focus():
            self._focus_content()

    def _refresh(self) -> None:
        model, modes = self.model, self.model.host.registry.modes
        mode = modes.get(self.pages.mode() or model.mode or "")
        self.header.show_modes(modes.values(), mode.id if mode else None)
        self.header.player.show_player(model.player.name)
        self.side_bar.show_entries(*self.navigation.entries())
        self._fold_side_bar()
        self.menus.refresh(board_shown=not self.pages.depth())
        several = len(model.host.players.all()) > 1
        names = [mode.title if mode else tr("Tenwise"), model.player.name if several else ""]
        self.setWindowTitle(" – ".join(filter(None, names)).replace("[*]", "[*][*]"))

    def _show_pages(self) -> None:
        self.drawer.shut()
        self.play.setVisible(not self.pages.depth())
        focus = page.focusProxy() if (page := self.pages.current()) else None
        self.menus.page_reader = focus.findChild(Reader) if focus else None
        self._refresh()
        self._focus_content()

    def _focus_content(self) -> None:
        drawers = self._open_drawers()
        (drawers[0] if drawers else self.pages.current() or self.play).setFocus()

    def _open_drawers(self) -> list[QWidget]:
        return [each for each in (self.drawer, self.play.drawer) if each.isVisible()]

    def _choose_player(self) -> None:
        self.menus.pop_up_players(self.header.player.mapToGlobal(self.header.player.rect().bottomLeft()))

    def _unfold(self) -> None:
        self.drawer.setGeometry(self._centre.rect())
        self.drawer.open(self.side_bar, self.side_bar.width())

    def _fold_side_bar(self) -> None:
        self.side_bar.setFixedWidth(width := self.side_bar.wanted_width())
        folded = self.width() - width < arrangement.least_wide_width(self.play)
        self.header.unfold.setVisible(folded)
        self.drawer.setGeometry(self._centre.rect())
        if not folded and self._body.indexOf(self.side_bar) < 0:
            self.drawer.shut()
            self._body.insertWidget(0, self.side_bar)
        self.side_bar.setVisible(not folded or self.drawer.isVisible())
        self._place_notices()

    def _keep_room_for_the_board(self) -> None:
        """A narrow window has its bars above and below the board, so it cannot be as low as a wide one."""
        narrow = self.width() < arrangement.least_wide_width(self.play)
        least = min(_LEAST_NARROW_HEIGHT, self.screen().availableGeometry().height() - 48) if narrow else 0
        self.setMinimumHeight(max(_LEAST_SIZE[1], least))

    def _place_notices(self) -> None:
        """In the header's empty stretch if there is room, and always over the layout, which never moves."""
        left, width = self.header.gap()
        if width >= _LEAST_NOTICE_WIDTH:
            self.notices.place(QRect(left + 8, 4, width - 16, 0))
        else:
            width = self.width() - 12 if self.width() < 1.5 * _LEAST_NOTICE_WIDTH else self.width() // 2
            self.notices.place(QRect(self.width() - 6 - width, self.header.height(), width, 0))

    def _build(self) -> None:
        """The parts that hold text. They last until the language changes."""
        model, self._language = self.model, current_language()
        parts = WayParts(
            model,
            self._window_for,
            self.tools.for_game,
            self.commands.ask_for_code,
            self.commands.menu_buttons,
        )
        self.play = PlayPage(model, self.appearance, parts)
        self.menus = Menus(
            self, model, self.commands, self.tools, self.play.pane, self.appearance.preferences
        )
        self.navigation = Navigation(model, self.commands, self.tools, self.pages)
        self.header = Header(self.commands.choose_mode, self._choose_player, self._unfold)
        self.side_bar = SideBar()
        self._lay_out()
        self._connect_parts()

    def _build_in_new_language(self) -> None:
        from PySide6.QtWidgets import QDialog, QMenuBar

        for dialog in reversed(self.findChildren(QDialog)):
            dialog.close()
        self.pages.close_all()
        self.play.load(None)
        self.menus.deleteLater()
        self.setMenuBar(QMenuBar())
        self._build()
        self.menus.fill()
        self.notices.retranslate()
        self.pages.retranslate()
        self._centre.show()
        self.play.pane.expose_to_screen_readers()

    def _lay_out(self) -> None:
        self._centre = centre = QWidget()
        self.setCentralWidget(centre)
        self._body = row(self.side_bar, self.play, self.pages, spacing=0)
        centre.setLayout(layout := column(self.header, self._body, spacing=0))
        layout.setStretch(1, 1)
        self.pages.hide()
        self.drawer = Drawer(centre, Qt.AlignmentFlag.AlignLeft)
        self.notices.setParent(centre)
        zoom_text(centre, self)
        self.setMinimumSize(*_LEAST_SIZE)
        self.setAcceptDrops(True)
        self.setContextMenuPolicy(Qt.ContextMenuPolicy.NoContextMenu)

    def _connect(self, host: Host) -> None:
        model = self.model
        model.ask_to_give_up = self.commands.ask_to_give_up
        model.about_to_change.connect(lambda: self.play.pane.interrupt())
        model.changed.connect(self._show_change)
        host.plugin_failed.connect(lambda _: self._plugin_failed.emit())
        self._plugin_failed.connect(self._recover, Qt.ConnectionType.QueuedConnection)
        self._notice_posted.connect(self.notices.post)
        self.pages.changed.connect(self._show_pages)
        self.appearance.theme_changed.connect(self.pages.rebuild)
        self.appearance.changed.connect(lambda: self.menus.refresh(board_shown=not self.pages.depth()))

    def _connect_parts(self) -> None:
        pane = self.play.pane
        self.notices.posted.connect(pane.reader.announce)
        self.header.arranged.connect(self._place_notices)
        self.play.changed.connect(self.menus.refresh_game)
        pane.phase_changed.connect(self._refresh)  # a game's end may change a way's badge
        pane.phase_changed.connect(self._withdraw_news_at_the_end)
        pane.gate.add_cover(self.drawer)
        self.drawer.closed.connect(self._focus_content)

    def _withdraw_news_at_the_end(self) -> None:
        if self.play.game and self.play.game.finished:
            self.notices.withdraw_news()

    def _recover(self) -> None:
        if not self._closed:
            self.model.recover()

    def _restore_geometry(self) -> None:
        """Qt moves a window whose screen has gone onto one that exists."""
        saved = self.model.host.shared_settings.get("geometry", "")
        restored = self.restoreGeometry(QByteArray.fromHex(saved.encode()))
        room = self.screen().availableGeometry()
        if not restored:
            self.resize(min(USUAL_WINDOW[0], room.width() - 16), min(USUAL_WINDOW[1], room.height() - 48))
        if not restored or not QGuiApplication.screenAt(self.geometry().center()):
            self.resize(self.size().boundedTo(room.size()))
            self.move(
                room.center().x() - self.width() // 2,
                max(room.top(), room.center().y() - self.height() // 2 - 20),
            )
