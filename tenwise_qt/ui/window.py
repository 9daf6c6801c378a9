"""The main window: which player, mode, game and page are showing."""

from __future__ import annotations

from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import TYPE_CHECKING

from PySide6.QtCore import QByteArray, QEvent, Qt, Signal
from PySide6.QtGui import QCloseEvent, QDragEnterEvent, QDropEvent, QGuiApplication, QKeyEvent, QMouseEvent
from PySide6.QtWidgets import QMainWindow, QVBoxLayout, QWidget

from tenwise_qt.api import Options, tr
from tenwise_qt.core.errors import PluginError, UserError
from tenwise_qt.core.host import Host
from tenwise_qt.core.play.game import Game
from tenwise_qt.core.play.player_games import PlayerGames
from tenwise_qt.core.store.players import PlayerRow
from tenwise_qt.core.store.records import Records
from tenwise_qt.core.system.instance import Request
from tenwise_qt.kit.clock import Clock
from tenwise_qt.kit.scene import BoardScene
from tenwise_qt.kit.theme import theme_named
from tenwise_qt.ui import style
from tenwise_qt.ui.commands import Commands
from tenwise_qt.ui.header import Header
from tenwise_qt.ui.menus import Menus
from tenwise_qt.ui.notice_bar import NoticeBar
from tenwise_qt.ui.play.page import PlayPage
from tenwise_qt.ui.preferences import Preferences, accessibility_hints, style_hints

if TYPE_CHECKING:
    from tenwise_qt.ui.pages.frame import PageStack
    from tenwise_qt.ui.sound.speaker import Speaker

_INTERRUPTIONS = (QEvent.Type.WindowDeactivate, QEvent.Type.WindowBlocked, QEvent.Type.Hide)
_FIRST_SIZE = (560, 790)


class MainWindow(QMainWindow):
    _notice_posted = Signal(str)
    """A plugin can fail on a thread of its own, and a signal brings that to the window's."""

    def __init__(self, host: Host, clock: Clock, request: Request) -> None:
        self._built = False
        super().__init__()
        self.host, self.clock = host, clock
        self.mode: str | None = None
        self.pages: PageStack | None = None
        self.speaker: Speaker | None = None
        self._theme_name = ""
        self.preferences = Preferences(self)
        self._seat(self._player_for(request) or host.last_player())
        self.commands = Commands(self)
        self.header = Header()
        self.notices = NoticeBar(clock)
        self.play = PlayPage(clock, self.preferences, self.commands.tools_for)
        self.menus = Menus(self)
        self._lay_out()
        self._connect()
        self.header.set_modes(host.registry.modes.values())
        self._restore_geometry()
        self._built = True
        self.obey(request)
        self._notice_posted.connect(self.tell)
        host.notices.deliver_to(self._notice_posted.emit)

    @property
    def game(self) -> Game | None:
        return self.play.controller.game if self.play.controller else None

    def obey(self, request: Request) -> None:
        """Do what a command line asked, at launch or from a second launch."""
        try:
            if (player := self._player_for(request)) and player != self.desk.player:
                self.switch_player(player)
            modes = self.host.registry.modes
            self.mode = request.mode or self.mode or self._last_mode(request.practice or [])
            if self.mode not in modes:
                raise UserError(_no_game())
            self.play.interrupt()
            if request.practice is not None:
                if request.practice:
                    self.desk.choices.tick(self.mode, request.practice)
                self.desk.start_practice(self.mode, seed=request.seed)
            elif request.seed is not None:
                self.desk.start_challenge(self.mode, request.seed)
        except PluginError:
            pass
        except UserError as error:
            self.tell(str(error))
        self.show_game()
        if request.file:
            self.commands.open_file(Path(request.file))

    def show_game(self, mode: str | None = None) -> None:
        """Show whichever game is on top in a mode, by default the current one."""
        self.mode = mode or self.mode
        if self.pages:
            self.pages.close_all()
        self._load_board()
        if self.mode and self.desk.settings.get("mode") != self.mode:
            self.desk.settings["mode"] = self.mode
        self.play.setFocus()

    def show_page(self, title: str, build: Callable[[], QWidget | None]) -> None:
        from tenwise_qt.ui.pages.frame import PageStack

        self.play.interrupt()
        if self.pages is None:
            self.pages = PageStack(self.play)
            self.pages.changed.connect(self.refresh)
            self._layout.addWidget(self.pages, 1)
        self.pages.push(title, build)

    def switch_player(self, player: PlayerRow) -> None:
        self.play.load(None, None)
        self._seat(player)
        self.mode = self._last_mode([])
        self.show_game()

    def reload_plugins(self) -> None:
        self.header.set_modes(self.host.registry.modes.values())
        self.switch_player(self.desk.player)
        if self.mode is None:
            self.tell(_no_game())
        else:
            self.notices.withdraw(_no_game())

    def make_scene(
        self, parent: QWidget, mode: str, options: Options, records: Records | None = None
    ) -> BoardScene:
        scene = BoardScene(parent, self.host.registry, self.clock, self.theme, mode, options, records)
        scene.animator.speed = self.preferences.animation_speed()
        scene.sounded.connect(self.sound)
        return scene

    def tell(self, text: str, briefly: bool = False) -> None:
        (self.notices.post_briefly if briefly else self.notices.post)(text)
        self.play.reader.announce(text)

    def sound(self, name: str, rise: int = 0) -> None:
        if self.preferences["volume"] and not self.preferences["muted"]:
            from tenwise_qt.ui.sound.speaker import Speaker

            self.speaker = self.speaker or Speaker()
            self.speaker.play(name, rise, self.preferences["volume"] / 100)

    def refresh(self) -> None:
        game = self.game
        self.header.show_state(self.mode, bool(game and game.practice))
        self.menus.refresh()

    def event(self, event: QEvent) -> bool:
        if event.type() in _INTERRUPTIONS and self._built:
            self.play.interrupt()
        return super().event(event)

    def changeEvent(self, event: QEvent) -> None:
        if event.type() == QEvent.Type.WindowStateChange and self.isMinimized():
            self.play.interrupt()
        super().changeEvent(event)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        """A game's keys play wherever Tab has taken the focus, and they or Escape bring it back."""
        if self.play.isVisible() and (
            self.play.inputs.key_pressed(event) or event.key() == Qt.Key.Key_Escape
        ):
            self.play.setFocus()

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self.play.setFocus()

    def dragEnterEvent(self, event: QDragEnterEvent) -> None:
        if any(url.isLocalFile() for url in event.mimeData().urls()):
            event.acceptProposedAction()

    def dropEvent(self, event: QDropEvent) -> None:
        if files := [url.toLocalFile() for url in event.mimeData().urls() if url.isLocalFile()]:
            event.acceptProposedAction()
            self.commands.open_file(Path(files[0]))

    def closeEvent(self, event: QCloseEvent) -> None:
        if self._built:
            self.keep()
            if self.pages:
                self.pages.close_all()
            self.play.load(None, None)
            self._built = False
        if self.speaker:
            self.speaker.close()

    def keep(self) -> None:
        """Save what is not saved move by move: a falling piece and the window's place."""
        self.play.interrupt()
        self.host.computer["geometry"] = bytes(self.saveGeometry().data()).hex()

    def _load_board(self) -> None:
        game = scene = None
        if self.mode in self.host.registry.modes:
            with suppress(PluginError):
                game = self.desk.game(self.mode)
                scene = self.make_scene(self.play, self.mode, game.options, game.records)
        self.play.load(game, scene)
        several = len(self.host.players.all()) > 1
        names = [game.mode.title if game else tr("Tenwise"), self.desk.player.name if several else ""]
        self.setWindowTitle(" – ".join(filter(None, names)).replace("[*]", "[*][*]"))

    def _seat(self, player: PlayerRow) -> None:
        self.desk = PlayerGames(self.host, player)
        if self.host.computer.get("player") != player.id:
            self.desk.settings.setdefault("mode", None)  # stores the player
            self.host.computer["player"] = player.id
        self.preferences.load(self.desk.settings)
        self._apply_theme()

    def _player_for(self, request: Request) -> PlayerRow | None:
        players = self.host.players
        return (
            None if request.player is None else players.named(request.player) or players.add(request.player)
        )

    def _last_mode(self, variants: list[str]) -> str | None:
        """The mode last played, unless only another has the variants that were asked for."""
        registry, last = self.host.registry, self.desk.settings.get("mode")
        modes = sorted(
            registry.modes, key=lambda mode: (not set(variants) <= set(registry.variants(mode)), mode != last)
        )
        return next(iter(modes), None)

    def _apply_theme(self) -> bool:
        name = style.theme_name(self.preferences["theme"])
        if name == self._theme_name:
            return False
        self._theme_name, self.theme = name, theme_named(name)
        style.dress_widgets(self.theme)
        return True

    def _apply_preferences(self, *_: object) -> None:
        if not self._built:
            return
        self.play.inputs.rebind()
        if self._apply_theme():
            self._load_board()
            if self.pages:
                self.pages.rebuild()
        if scene := self.play.view.board_scene:
            scene.animator.speed = self.preferences.animation_speed()
        self.refresh()

    def _drop_failed_variants(self) -> None:
        game = self.game
        if game and not game.options.keys() <= self.host.registry.variants(game.mode.id).keys():
            self._load_board()

    def _lay_out(self) -> None:
        self.setCentralWidget(centre := QWidget())
        self._layout = QVBoxLayout(centre)
        self._layout.setContentsMargins(0, 0, 0, 0)
        self._layout.setSpacing(0)
        self._layout.addWidget(self.header)
        self._layout.addWidget(self.notices)
        self._layout.addWidget(self.play, 1)
        self.setMinimumSize(380, 520)
        self.setAcceptDrops(True)
        self.setContextMenuPolicy(Qt.ContextMenuPolicy.NoContextMenu)

    def _connect(self) -> None:
        self.header.mode_chosen.connect(self.show_game)
        self.header.practice.clicked.connect(self.commands.switch_practice)
        self.header.variants.clicked.connect(self.menus.pop_up_practice)
        self.play.new_game_wanted.connect(self.commands.new_game)
        self.play.changed.connect(self.refresh)
        self.play.failed.connect(self._drop_failed_variants, Qt.ConnectionType.QueuedConnection)
        self.preferences.changed.connect(self._apply_preferences)
        style_hints().colorSchemeChanged.connect(self._apply_preferences, Qt.ConnectionType.QueuedConnection)
        for name in ("contrastPreferenceChanged", "motionPreferenceChanged"):
            if signal := getattr(accessibility_hints(), name, None):
                signal.connect(self._apply_preferences)

    def _restore_geometry(self) -> None:
        """Qt moves a window whose screen has gone onto one that exists."""
        saved = self.host.computer.get("geometry", "")
        restored = self.restoreGeometry(QByteArray.fromHex(saved.encode()))
        room = self.screen().availableGeometry()
        if not restored:
            self.resize(min(_FIRST_SIZE[0], room.width()), min(_FIRST_SIZE[1], room.height() - 48))
        if not restored or not QGuiApplication.screenAt(self.geometry().center()):
            self.resize(self.size().boundedTo(room.size()))
            self.move(
                room.center().x() - self.width() // 2,
                max(room.top(), room.center().y() - self.height() // 2 - 20),
            )


def _no_game() -> str:
    return tr("No game is switched on. Choose one under Plugins in the Game menu.")
