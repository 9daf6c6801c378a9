"""The main window. It puts the parts together, and shows what the model holds."""

from __future__ import annotations

from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QMainWindow, QWidget

from tenwise_qt.api import Window, tr
from tenwise_qt.core.errors import UserError
from tenwise_qt.core.host import Host
from tenwise_qt.core.languages import current_language
from tenwise_qt.core.play.model import Change, Model
from tenwise_qt.core.system.instance import Request
from tenwise_qt.kit.clock import Clock
from tenwise_qt.ui.appearance import Appearance
from tenwise_qt.ui.board_first import BoardFirst
from tenwise_qt.ui.language import languages_to_try, tell_qt
from tenwise_qt.ui.play.live_pane import LivePane
from tenwise_qt.ui.play.reader import Reader
from tenwise_qt.ui.window_geometry import restore_geometry, save_geometry

if TYPE_CHECKING:  # PySide builds a class when it is first named
    from PySide6.QtGui import (
        QCloseEvent,
        QDragEnterEvent,
        QDropEvent,
        QKeyEvent,
        QMouseEvent,
        QPaintEvent,
        QResizeEvent,
    )

_LEAST_SIZE = (380, 340)


class MainWindow(QMainWindow):
    painted = Signal()
    # A plugin can fail on a thread of its own, or in the middle of a move. Signals bring that here.
    _notice_posted = Signal(str)
    _plugin_failed = Signal()

    def __init__(self, host: Host, clock: Clock, request: Request, in_steps: bool = False) -> None:
        """With `in_steps`, the menus wait for `Menus.fill`, and all but the board may wait for `complete`."""
        super().__init__()
        self._closed = self._is_complete = self._opened_by_a_plugin = False
        self._request = request
        host.languages_for = partial(languages_to_try, host.notices)
        self.model = model = Model(host, request.player)
        tell_qt(model.language)
        self.appearance = Appearance(self, clock, model.games.settings)
        self.setMinimumSize(*_LEAST_SIZE)
        self.setContextMenuPolicy(Qt.ContextMenuPolicy.NoContextMenu)
        restore_geometry(self, host.shared_settings)  # first, so that the parts are laid out once
        self._board_first = BoardFirst(self, model)
        is_usual_launch = in_steps and request == Request()
        self.first_pane = self._board_first.show(self.appearance) if is_usual_launch else None
        """The board, if it is painted before the rest."""
        if self.first_pane:
            self._show_title(model.mode)
        else:
            self.complete()
        if not in_steps:
            self.menus.fill()

    def complete(self) -> None:
        """Build all that is not there yet, and do what the launch asked."""
        if self._is_complete:
            return
        host = self.model.host
        if self.first_pane:
            self.first_pane.listen()
        self._build_lasting_parts()
        self._build(self.first_pane)
        self._connect(host)
        self.setAcceptDrops(True)
        self._is_complete = True
        if self.first_pane and host.faults.causes:
            self.model.recover()  # nothing was listening when the board was drawn
        self.handle_request(self._request, launching=True)
        host.notices.on_forgotten = lambda text: self.notices.withdraw(text)
        host.notices.deliver_to(self._notice_posted.emit)
        if self.isVisible():
            self._show_new_parts()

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
            self._opened_by_a_plugin = self.commands.welcome(chosen=request.player is not None)

    def keep(self) -> None:
        """Save what is not saved move by move: a falling piece and the window's place."""
        self.complete()
        self.play.pane.interrupt()
        save_geometry(self, self.model.host.shared_settings)
        # A plugin that chose what this launch showed may well choose again, as a class does.
        if self.pages.depth() or self._opened_by_a_plugin:
            self._board_first.forget()
        else:
            self._board_first.remember(self.play)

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

        if not self._is_complete:
            return False
        everything = [self.header, self.side_bar, *self.play.parts_in_order(), self.pages, self.notices]
        return move_focus(self._open_drawers() or everything, forward)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self._focus_content()

    def paintEvent(self, event: QPaintEvent) -> None:
        self.painted.emit()

    def resizeEvent(self, event: QResizeEvent) -> None:
        if self._is_complete:
            self._fit_body()

    def dragEnterEvent(self, event: QDragEnterEvent) -> None:
        if any(url.isLocalFile() for url in event.mimeData().urls()):
            event.acceptProposedAction()

    def dropEvent(self, event: QDropEvent) -> None:
        if files := [url.toLocalFile() for url in event.mimeData().urls() if url.isLocalFile()]:
            event.acceptProposedAction()
            self.tools.open_file(Path(files[0]))

    def closeEvent(self, event: QCloseEvent) -> None:
        if not self._closed:
            self.keep()
            self._closed = True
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
        self._body.fold_side_bar()
        self.menus.refresh(board_shown=not self.pages.depth())
        self._show_title(mode.id if mode else None)

    def _show_title(self, mode: str | None) -> None:
        host = self.model.host
        player = self.model.player.name if len(host.players.all()) > 1 else ""
        names = [host.registry.modes[mode].title if mode else tr("Tenwise"), player]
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

    def _fit_body(self) -> None:
        self._body.fit_to_window()
        self.setMinimumHeight(max(_LEAST_SIZE[1], self._body.least_height()))

    def _show_new_parts(self) -> None:
        """Those that were built in a window that is already on the screen."""
        self._fit_body()
        self.menuBar().show()
        self._body.show()

    def _build_lasting_parts(self) -> None:
        """Here and in `_build`, parts are imported late so that the board's first paint need not wait."""
        from tenwise_qt.ui.commands import Commands
        from tenwise_qt.ui.game_tools import GameTools
        from tenwise_qt.ui.notice_bar import NoticeBar
        from tenwise_qt.ui.pads.switch import PadSwitch
        from tenwise_qt.ui.page_stack import PageStack

        model, appearance = self.model, self.appearance
        self.notices = NoticeBar(appearance.clock)
        self.pages = PageStack()
        self.commands = commands = Commands(self, model, appearance, self._window_for, lambda: self.pads)
        self.tools = GameTools(
            self, model, appearance, self.pages, self.notices, commands.run_plugin, commands.guards
        )
        self.pads: PadSwitch = PadSwitch(self, lambda: self.play, model.host, appearance.clock)

    def _build(self, pane: LivePane | None = None) -> None:
        """The parts that hold text. They last until the language changes."""
        from tenwise_qt.ui.header import Header
        from tenwise_qt.ui.menus import Menus
        from tenwise_qt.ui.navigation import Navigation
        from tenwise_qt.ui.play.page import PlayPage
        from tenwise_qt.ui.play.way_parts import WayParts
        from tenwise_qt.ui.side_bar import SideBar
        from tenwise_qt.ui.window_body import WindowBody

        model, self._language = self.model, current_language()
        parts = WayParts(
            model,
            self._window_for,
            self.tools.for_game,
            self.commands.ask_for_code,
            self.commands.menu_buttons,
        )
        self.play = PlayPage(model, self.appearance, parts, pane or LivePane(model.host, self.appearance))
        self.menus = Menus(
            self, model, self.commands, self.tools, self.play.pane, self.appearance.preferences
        )
        self.navigation = Navigation(model, self.commands, self.tools, self.pages)
        self.header = Header(self.commands.choose_mode, self._choose_player, lambda: self._body.unfold())
        self.side_bar = SideBar()
        self._body: WindowBody = WindowBody(
            self, self.header, self.side_bar, self.play, self.pages, self.notices
        )
        self.drawer = self._body.drawer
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
        self._body.show()
        self.play.pane.expose_to_screen_readers()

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
