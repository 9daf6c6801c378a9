"""The menu bar, and the menu of players."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QObject, QPoint, Qt
from PySide6.QtGui import QAction, QKeySequence
from PySide6.QtWidgets import QMainWindow, QMenu

from tenwise_qt.api import tr
from tenwise_qt.base.events import Subscriptions
from tenwise_qt.core.play.model import Model
from tenwise_qt.core.play.ways import CLASSIC, PRACTICE, home_way, listed_ways
from tenwise_qt.ui.play.controller import Controller, Phase
from tenwise_qt.ui.play.page import PlayPage
from tenwise_qt.ui.play.reader import Reader
from tenwise_qt.ui.settings.appearance import Appearance
from tenwise_qt.ui.shell.commands import Commands
from tenwise_qt.ui.shell.game_tools import GameTools
from tenwise_qt.ui.shell.navigation import SIDE_BAR_PLACES, Navigation
from tenwise_qt.ui.shell.page_stack import PageStack
from tenwise_qt.widgets.avatar import avatar_icon
from tenwise_qt.widgets.keys.key_names import canonical
from tenwise_qt.widgets.labels import menu_text

Key = QKeySequence.StandardKey
Role = QAction.MenuRole

_MODE_SHORTCUTS = 9
_MOST_PLAYERS_LISTED = 10


class Menus(QObject):
    def __init__(
        self,
        window: QMainWindow,
        model: Model,
        commands: Commands,
        navigation: Navigation,
        tools: GameTools,
        play: PlayPage,
        pages: PageStack,
        appearance: Appearance,
        subscriptions: Subscriptions,
    ) -> None:
        super().__init__(window)
        self._window, self._model, self._commands = window, model, commands
        self._tools, self._pane, self._pages = tools, play.pane, pages
        self._navigation = navigation
        self._before_full_screen = Qt.WindowState.WindowNoState
        self._preferences = appearance.preferences
        self._declared: list[QAction] = []
        """The entries for modes, ways and plugins' items."""
        self._declared_for: object = None
        self._modes: dict[str, QAction] = {}
        self._for_the_board: list[QAction] = []
        """Plugins' items that act on the game, and so must wait while a page covers it."""
        self._taken: set[str] = set()
        """The shortcuts that have an owner."""
        self._leading_away: list[QAction] = []
        """They are hidden while something, such as set work, has the window to itself."""
        bar = window.menuBar()
        self.game, self.play = (
            bar.addMenu(tr("&Game", context="menu bar")),
            bar.addMenu(tr("&Play", context="menu bar")),
        )
        self.view, self.help = (
            bar.addMenu(tr("&View", context="menu bar")),
            bar.addMenu(tr("&Help", context="menu bar")),
        )
        self._add_game_menu()
        self._add_play_menu()
        self._add_view_menu()
        add_action(
            self.help, tr("How to &play", context="Help menu"), commands.show_help, Key.HelpContents, "F1"
        )
        add_action(self.help, tr("&About Tenwise", context="Help menu"), commands.show_about).setMenuRole(
            Role.AboutRole
        )
        for menu in (self.game, self.play, self.view, self.help):
            menu.aboutToShow.connect(self._pane.interrupt)
        for source in (navigation.changed, appearance.changed):
            subscriptions.add(source, self._refresh)
        play.changed.connect(self._refresh_game)

    def _refresh(self) -> None:
        registry, mode = self._model.registry, self._model.mode
        items, alone = self._navigation.menu_items, self._navigation.alone
        self.play.menuAction().setVisible(not alone)
        for action in (self.practice, *self._leading_away):
            action.setVisible(not alone)
        now = (registry, mode, items, len(registry.faults.causes), self._playing_keys(), alone)
        if self._declared_for != now:
            self._declared_for = now
            self._list_declared()
        self.practice.setEnabled(self._has_practice())
        for mode_id, action in self._modes.items():
            action.setChecked(mode_id == mode)
        self._refresh_game()

    def _has_practice(self) -> bool:
        """A mode with a way of its own has none, unless it has variants or is in practice already."""
        registry, mode, game = self._model.registry, self._model.mode, self._model.game
        if not mode or mode not in registry.modes or (game and game.way.id == PRACTICE):
            return True
        return home_way(registry, mode) == CLASSIC or bool(registry.variants(mode))

    def _refresh_game(self) -> None:
        controller = self._pane.controller
        practising = bool(controller and controller.game.way.id == PRACTICE)
        game = controller.game if controller and not self._pages.depth() else None
        self.new_game.setEnabled(game is not None and not self._navigation.alone)
        self.new_game.setText(
            tr("Re&start", context="Game menu")
            if game and not game.way.setup
            else tr("&New game", context="Game menu")
        )
        self.undo.setEnabled(bool(game and game.can_undo))
        self.redo.setEnabled(bool(game and game.can_redo))
        self.pause.setEnabled(bool(game and game.pauses and not game.finished))
        self.pause.setText(
            tr("Pa&use", context="Game menu")
            if controller and controller.phase in (Phase.PLAYING, Phase.OVER)
            else tr("Resu&me", context="Game menu")
        )
        self.export.setEnabled(bool(game and game.finished and game.way.ranked))
        self.end_practice.setEnabled(bool(game and practising and not game.finished))
        self.practice.setChecked(practising)
        self.mute.setChecked(self._preferences["muted"])
        for action in self._for_the_board:
            action.setEnabled(game is not None)
        for action in self._reading.actions():
            action.setEnabled(bool(game or self._page_reader()))

    def pop_up_players(self, at: QPoint) -> None:
        players = self._model.players()
        if not 1 < len(players) <= _MOST_PLAYERS_LISTED:
            self._commands.show_players()
            return
        menu = QMenu(self._window)
        menu.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        for player in players:
            action = add_action(menu, menu_text(player.name), partial(self._commands.switch_player, player))
            action.setIcon(avatar_icon(self._model.face(player)))
            action.setIconVisibleInMenu(True)
        menu.addSeparator()
        add_action(menu, tr("Add, rename or delete…"), self._commands.show_players)
        self._pane.interrupt()
        menu.popup(at)

    def _add_game_menu(self) -> None:
        menu, commands, add = self.game, self._commands, partial(add_action, self.game)
        self.new_game = add("", self._model.new_game, Key.New)
        code = add(tr("New game from &code…", context="Game menu"), commands.ask_for_code, "Ctrl+Shift+N")
        menu.addSeparator()
        self.undo = add(tr("Und&o", context="Game menu"), partial(self._control, Controller.rewind), Key.Undo)
        redo = partial(Controller.rewind, forward=True)
        self.redo = add(
            tr("&Redo", context="Game menu"), partial(self._control, redo), Key.Redo, "Ctrl+Shift+Z"
        )
        self.pause = add("", partial(self._control, Controller.toggle_pause))
        menu.addSeparator()
        file = add(tr("Op&en game file…", context="Game menu"), self._tools.ask_what_to_open, Key.Open)
        self._leading_away += [code, file]
        self.export = add(tr("E&xport game…", context="Game menu"), self._tools.export_current, Key.Save)
        menu.addSeparator()
        add(tr("P&layers…", context="Game menu"), commands.show_players, "Ctrl+L")
        add(tr("Plu&gins…", context="Game menu"), commands.show_plugins)
        add(tr("Reload plugins"), commands.reload_plugins, "Ctrl+R")
        preferences = add(
            tr("&Preferences…", context="Game menu"), commands.show_preferences, Key.Preferences, "Ctrl+,"
        )
        preferences.setMenuRole(Role.PreferencesRole)
        menu.addSeparator()
        add(tr("&Quit", context="Game menu"), self._window.close, Key.Quit, "Ctrl+Q", "Ctrl+W").setMenuRole(
            Role.QuitRole
        )

    def _add_play_menu(self) -> None:
        self._after_modes = self.play.addSeparator()
        self._after_ways = self.play.addSeparator()
        self.practice = add_action(
            self.play, tr("&Practice", context="Play menu"), self._model.switch_practice, "Ctrl+P"
        )
        self.practice.setCheckable(True)
        self.end_practice = add_action(
            self.play,
            tr("&End practice", context="Play menu"),
            partial(self._control, Controller.end),
            "Ctrl+E",
        )

    def _add_view_menu(self) -> None:
        preferences, add = self._preferences, partial(add_action, self.view)
        history = partial(self._navigation.open, tr("History"), self._tools.show_history)
        self._leading_away.append(add(tr("&History", context="View menu"), history, "Ctrl+Shift+H"))
        self._after_items = self.view.addSeparator()
        add(tr("&Full screen", context="View menu"), self._switch_full_screen, Key.FullScreen, "F11")
        self.mute = add(
            tr("&Mute", context="View menu"),
            lambda: preferences.set("muted", not preferences["muted"]),
            "Ctrl+Shift+M",
        )
        self.mute.setCheckable(True)
        self._reading = self.view.addMenu(tr("&Read the board", context="View menu"))
        for text, run, key in (
            (tr("Square to the left"), partial(Reader.move_cursor, by=(0, -1)), "Alt+Left"),
            (tr("Square to the right"), partial(Reader.move_cursor, by=(0, 1)), "Alt+Right"),
            (tr("Square above"), partial(Reader.move_cursor, by=(-1, 0)), "Alt+Up"),
            (tr("Square below"), partial(Reader.move_cursor, by=(1, 0)), "Alt+Down"),
            (tr("This square"), partial(Reader.move_cursor, by=(0, 0)), "F2"),
            (tr("This row"), Reader.read_row, "F3"),
            (tr("This column"), Reader.read_column, "F4"),
            (tr("Next", context="heading: the number or piece that comes next"), Reader.read_next, "F5"),
            (tr("Score"), Reader.read_score, "F6"),
            (tr("Whole position"), Reader.read_position, "F8"),
        ):
            add_action(self._reading, text, partial(self._read, run), key)

    def _list_declared(self) -> None:
        model, commands = self._model, self._commands
        while self._declared:
            self._declared[-1].setShortcuts([])
            for menu in (self.play, self.view):
                menu.removeAction(self._declared[-1])
            self._declared.pop().deleteLater()
        self._modes, self._for_the_board = {}, []
        self._taken = {
            key.toString() for action in self._window.findChildren(QAction) for key in action.shortcuts()
        }
        alone = self._navigation.alone
        modes = [] if alone else list(model.registry.modes.values())
        for number, mode in enumerate(modes, 1):
            key = f"Ctrl+{number}" if number <= _MODE_SHORTCUTS else ""
            self._modes[mode.id] = self._declare(
                self.play, self._after_modes, mode.title, partial(self._navigation.choose_mode, mode.id), key
            )
            self._modes[mode.id].setCheckable(True)
        for way in listed_ways(model.registry, model.mode) if model.mode and not alone else []:
            if way.id != PRACTICE and way.title != model.registry.modes[model.mode or ""].title:
                run = partial(self._navigation.open, way.title, partial(commands.open_way, way))
                self._declare(self.play, self._after_ways, way.title, run, way.shortcut)
        for item in self._navigation.menu_items:
            if alone and item.place in SIDE_BAR_PLACES and not (item.button or item.ways):
                continue
            key = "" if canonical(item.shortcut) in self._playing_keys() else item.shortcut
            run = partial(self._navigation.open, item.title, partial(commands.run_plugin, item))
            action = self._declare(self.view, self._after_items, item.title, run, key)
            if item.button or item.ways:
                self._for_the_board.append(action)

    def _playing_keys(self) -> set[str]:
        """Those that the player steers with, which no plugin's shortcut may take from them."""
        game = self._model.game
        bound = self._preferences.keys(game.mode).values() if game else ()
        return {canonical(key) for keys in bound for key in keys}

    def _declare(
        self, menu: QMenu, before: QAction, title: str, run: Callable[[], object], key: str = ""
    ) -> QAction:
        """A shortcut that is taken is left to its first owner, since Qt would give it to neither."""
        free = key and QKeySequence(key).toString() not in self._taken
        action = add_action(menu, menu_text(title), run, *([key] if free else []))
        self._taken.update(each.toString() for each in action.shortcuts())
        menu.insertAction(before, action)
        self._declared.append(action)
        return action

    def _control(self, do: Callable[[Controller], object]) -> None:
        if self._pane.controller:
            do(self._pane.controller)

    def _read(self, read: Callable[[Reader], object]) -> None:
        read(self._page_reader() or self._pane.reader)

    def _page_reader(self) -> Reader | None:
        """That of a board which holds the focus of the page on show."""
        focus = page.focusProxy() if (page := self._pages.current()) else None
        return focus.findChild(Reader) if focus else None

    def _switch_full_screen(self) -> None:
        """A window manager may drop "maximised" meanwhile, so the earlier state is kept here."""
        window = self._window
        if window.isFullScreen():
            window.showNormal()
            window.setWindowState(self._before_full_screen)
        else:
            self._before_full_screen = window.windowState()
            window.showFullScreen()


def add_action(menu: QMenu, text: str, run: Callable[[], object], *keys: Key | str) -> QAction:
    action = QAction(text, menu)
    action.setMenuRole(Role.NoRole)
    # A second copy of one shortcut would make it ambiguous, and so dead.
    sequences = [
        s for k in keys for s in (QKeySequence.keyBindings(k) if isinstance(k, Key) else [QKeySequence(k)])
    ]
    action.setShortcuts(list({sequence.toString(): sequence for sequence in sequences}.values()))
    action.triggered.connect(lambda: run())
    menu.addAction(action)
    return action
