"""The main window. It builds the parts, and each of them follows the model by itself."""

from functools import partial
from pathlib import Path

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QCloseEvent, QDragEnterEvent, QDropEvent, QKeyEvent, QMouseEvent, QResizeEvent
from PySide6.QtWidgets import QDialog, QMainWindow, QMenuBar

from tenwise_qt.api import Window, tr
from tenwise_qt.base.errors import UserError
from tenwise_qt.base.events import Subscriptions
from tenwise_qt.core.host import Host
from tenwise_qt.core.languages import current_language
from tenwise_qt.core.play.model import Model
from tenwise_qt.core.system.instance import Request
from tenwise_qt.kit.clock import Clock
from tenwise_qt.ui.pads.switch import PadSwitch
from tenwise_qt.ui.play.page import PlayPage
from tenwise_qt.ui.play.way_parts import WayParts
from tenwise_qt.ui.settings.appearance import Appearance
from tenwise_qt.ui.settings.language import catalogues_to_use, tell_qt
from tenwise_qt.ui.shell.commands import Commands
from tenwise_qt.ui.shell.game_tools import GameTools
from tenwise_qt.ui.shell.header import Header
from tenwise_qt.ui.shell.menus import Menus
from tenwise_qt.ui.shell.navigation import Navigation
from tenwise_qt.ui.shell.notice_bar import NoticeBar
from tenwise_qt.ui.shell.page_stack import PageStack
from tenwise_qt.ui.shell.plugin_window import PluginWindow
from tenwise_qt.ui.shell.side_bar import SideBar
from tenwise_qt.ui.shell.window_body import WindowBody
from tenwise_qt.ui.shell.window_geometry import restore_geometry, save_geometry

_LEAST_SIZE = (380, 340)


class MainWindow(QMainWindow):
    # A plugin can fail on a thread of its own, or in the middle of a move. This signal waits for neither.
    _plugin_failed = Signal()

    def __init__(self, host: Host, clock: Clock, request: Request) -> None:
        super().__init__()
        self._host, self._closed = host, False
        self.setMinimumSize(*_LEAST_SIZE)
        self.setContextMenuPolicy(Qt.ContextMenuPolicy.NoContextMenu)
        self.setAcceptDrops(True)
        restore_geometry(self, host.shared_settings)  # first, so that the parts are laid out once

        host.catalogues_for = partial(catalogues_to_use, host.notices)
        self.model = model = Model(host, request.player)
        tell_qt(model.language)
        self.appearance = appearance = Appearance(self, clock, model)
        self.notices = NoticeBar(clock, model)
        self.pages = PageStack(model, appearance)
        self.pads = PadSwitch(self, lambda: self.play, host, clock)
        self.commands = Commands(self, host, model, appearance, self.window_for, self.pads)
        self.tools = GameTools(self, host, model, appearance, self.pages, self.notices, self.commands)
        self._build_translated_parts()

        model.ask_to_give_up = self.commands.ask_to_give_up
        model.language_chosen.connect(self._follow_language)
        model.changed.connect(self._show_title)
        self.pages.changed.connect(self._show_title)
        host.plugin_failed.connect(lambda _: self._plugin_failed.emit())
        self._plugin_failed.connect(self._recover, Qt.ConnectionType.QueuedConnection)
        self.handle_request(request, launching=True)
        self.notices.show_all(host.notices)

    def window_for(self, plugin: str) -> Window:
        """The API's `Window`, as one plugin is given it."""
        parts = (self.appearance, self.pages, lambda: self.play.pane, self.notices, self.commands)
        return PluginWindow(self._host, plugin, self.model, *parts)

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
        save_geometry(self, self._host.shared_settings)

    def close_dialogs(self) -> None:
        for dialog in reversed(self.findChildren(QDialog)):
            dialog.close()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        """A game's keys play wherever Tab has taken the focus, and they or Escape bring it back."""
        escape = event.key() == Qt.Key.Key_Escape and not event.isAutoRepeat()
        if self.pages.depth() and escape:
            self.navigation.back()
        elif self.play.pane.gate.is_open() and (self.play.key_pressed(event) or escape):
            self.body.focus_content()

    def keyReleaseEvent(self, event: QKeyEvent) -> None:
        self.play.pane.inputs.key_released(event)

    def focusNextPrevChild(self, forward: bool) -> bool:
        return self.body.move_focus(forward)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self.body.focus_content()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self.body.fit_to_window()
        self.setMinimumHeight(max(_LEAST_SIZE[1], self.body.least_height()))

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
            self._retire_translated_parts()
            self.pads.close()
            self.appearance.close()

    def _build_translated_parts(self) -> None:
        """They last until the language changes."""
        model, commands, pages = self.model, self.commands, self.pages
        self._language = current_language()
        self._subscriptions = subscriptions = Subscriptions()
        parts = WayParts(
            model, self.window_for, self.tools.for_game, commands.ask_for_code, commands.menu_buttons
        )
        self.play: PlayPage = PlayPage(self._host, model, self.appearance, parts, subscriptions)
        self.navigation = navigation = Navigation(model, commands, self.tools, pages, subscriptions)
        self.menus = Menus(
            self, model, commands, navigation, self.tools, self.play, pages, self.appearance, subscriptions
        )
        header = Header(model, navigation, pages, commands.show_help, self.menus.pop_up_players)
        side_bar = SideBar(navigation, self.appearance)
        self.body = WindowBody(
            self, model, navigation, header, side_bar, self.play, pages, self.notices, subscriptions
        )

    def _retire_translated_parts(self) -> None:
        self.play.load(None)
        self._subscriptions.end()

    def _follow_language(self) -> None:
        tell_qt(self.model.language)
        if self._language != current_language():
            self.close_dialogs()
            self._retire_translated_parts()
            self.menus.deleteLater()
            self.setMenuBar(QMenuBar())
            self._build_translated_parts()
            self.notices.retranslate()
            self.pages.rebuild()
            self.body.show()
            self.body.focus_content()

    def _show_title(self) -> None:
        model = self.model
        mode = model.registry.modes.get(self.pages.mode() or model.mode or "")
        names = [mode.title if mode else tr("Tenwise"), model.player.name if len(model.players()) > 1 else ""]
        self.setWindowTitle(" – ".join(filter(None, names)).replace("[*]", "[*][*]"))

    def _recover(self) -> None:
        if not self._closed:
            self.model.recover()
