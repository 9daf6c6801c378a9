"""The menu bar."""

from __future__ import annotations

import importlib
from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING

from PySide6.QtCore import QObject
from PySide6.QtGui import QAction, QKeySequence
from PySide6.QtWidgets import QMenu

from tenwise_qt.api import MenuItem, tr
from tenwise_qt.ui.play.controller import Controller, Phase
from tenwise_qt.widgets.labels import menu_text

if TYPE_CHECKING:
    from tenwise_qt.ui.window import MainWindow

Key = QKeySequence.StandardKey
Role = QAction.MenuRole

_MODE_SHORTCUTS = 9


class Menus(QObject):
    def __init__(self, window: MainWindow) -> None:
        super().__init__(window)
        self._window = window
        bar = window.menuBar()
        self.game, self.practice = bar.addMenu(tr("&Game")), bar.addMenu(tr("&Practice"))
        self.view, self.help = bar.addMenu(tr("&View")), bar.addMenu(tr("&Help"))
        self._passing: list[QAction] = []
        self._modes: list[QAction] = []
        self._registry: object = None
        self._add_game_menu()
        self._add_practice_menu()
        self._add_view_menu()
        add_action(self.help, tr("How to &play"), partial(self._open, "help"), Key.HelpContents, "F1")
        add_action(self.help, tr("&About Tenwise"), partial(self._open, "about")).setMenuRole(Role.AboutRole)
        for menu in (self.game, self.practice, self.view, self.help):
            menu.aboutToShow.connect(window.play.interrupt)
        self.practice.aboutToShow.connect(self._fill_practice)
        self.view.aboutToShow.connect(self._fill_view)

    def refresh(self) -> None:
        window, controller = self._window, self._window.play.controller
        game = controller.game if controller and not (window.pages and window.pages.depth()) else None
        if self._registry is not window.host.registry:
            self._list_modes()
        for action in self._modes:
            action.setChecked(action.data() == window.mode)
        self.undo.setEnabled(bool(game and game.can_undo))
        self.redo.setEnabled(bool(game and game.can_redo))
        self.pause.setEnabled(bool(game and game.mode.timed and not game.finished))
        self.pause.setText(
            tr("Pa&use") if controller and controller.phase is Phase.PLAYING else tr("Res&ume")
        )
        self.export.setEnabled(bool(game and game.finished and not game.practice))
        self.end_practice.setEnabled(bool(game and game.practice and not game.finished))
        self.switch.setChecked(bool(controller and controller.game.practice))
        self.mute.setChecked(window.preferences["muted"])
        for action in self._reading.actions():
            action.setEnabled(game is not None)

    def pop_up_practice(self) -> None:
        button = self._window.header.variants
        self.practice.popup(button.mapToGlobal(button.rect().bottomLeft()))

    def _add_game_menu(self) -> None:
        menu, commands, add = self.game, self._window.commands, partial(add_action, self.game)
        add(tr("&New game"), commands.new_game, Key.New)
        add(tr("New game from &code…"), partial(self._open, "code"), "Ctrl+Shift+N")
        add(tr("&Daily challenge"), commands.daily_challenge, "Ctrl+D")
        menu.addSeparator()
        self.undo = add(tr("Und&o"), partial(self._window.play.control, Controller.rewind), Key.Undo)
        self.redo = add(
            tr("&Redo"),
            partial(self._window.play.control, lambda each: each.rewind(forward=True)),
            Key.Redo,
            "Ctrl+Shift+Z",
        )
        self.pause = add("", partial(self._window.play.control, Controller.toggle_pause))
        menu.addSeparator()
        self._after_modes = menu.addSeparator()
        add(tr("Op&en game file…"), partial(self._open, "files"), Key.Open)
        self.export = add(tr("E&xport game…"), commands.export_current, Key.Save)
        menu.addSeparator()
        add(tr("P&layers…"), partial(self._open, "players"), "Ctrl+L")
        add(tr("Plu&gins…"), partial(self._open, "plugins"))
        add(tr("&Preferences…"), partial(self._open, "preferences"), Key.Preferences, "Ctrl+,").setMenuRole(
            Role.PreferencesRole
        )
        menu.addSeparator()
        add(tr("&Quit"), self._window.close, Key.Quit, "Ctrl+Q", "Ctrl+W").setMenuRole(Role.QuitRole)

    def _add_practice_menu(self) -> None:
        self.switch = add_action(
            self.practice, tr("&Practice"), self._window.commands.switch_practice, "Ctrl+P"
        )
        self.switch.setCheckable(True)
        self.end_practice = add_action(
            self.practice, tr("&End game"), partial(self._window.play.control, Controller.end), "Ctrl+E"
        )
        self.practice.addSeparator()
        self.practice.setToolTipsVisible(True)

    def _add_view_menu(self) -> None:
        window, reader, add = self._window, self._window.play.reader, partial(add_action, self.view)
        add(tr("&History"), window.commands.show_history, "Ctrl+Shift+H")
        self._after_items = self.view.addSeparator()
        add(tr("&Full screen"), self._switch_full_screen, Key.FullScreen, "F11")
        self.mute = add(
            tr("&Mute"),
            lambda: window.preferences.set("muted", not window.preferences["muted"]),
            "Ctrl+Shift+M",
        )
        self.mute.setCheckable(True)
        self._reading = self.view.addMenu(tr("&Read the board"))
        for text, run, key in (
            (tr("Square to the left"), partial(reader.move_cursor, (0, -1)), "Alt+Left"),
            (tr("Square to the right"), partial(reader.move_cursor, (0, 1)), "Alt+Right"),
            (tr("Square above"), partial(reader.move_cursor, (-1, 0)), "Alt+Up"),
            (tr("Square below"), partial(reader.move_cursor, (1, 0)), "Alt+Down"),
            (tr("This square"), partial(reader.move_cursor, (0, 0)), "F2"),
            (tr("This row"), reader.read_row, "F3"),
            (tr("This column"), reader.read_column, "F4"),
            (tr("Next"), reader.read_next, "F5"),
            (tr("Score"), reader.read_score, "F6"),
            (tr("Whole position"), reader.read_position, "F8"),
        ):
            add_action(self._reading, text, run, key)

    def _list_modes(self) -> None:
        self._registry = registry = self._window.host.registry
        self._remove(self._modes)
        for number, mode in enumerate(registry.modes.values(), 1):
            keys = [f"Ctrl+{number}"] if number <= _MODE_SHORTCUTS else []
            action = add_action(
                self.game, menu_text(mode.title), partial(self._window.show_game, mode.id), *keys
            )
            action.setCheckable(True)
            action.setData(mode.id)
            self.game.insertAction(self._after_modes, action)
            self._modes.append(action)

    def _fill_practice(self) -> None:
        from tenwise_qt.ui.practice_menu import add_variants

        self._remove(self._passing)
        self._passing += add_variants(self.practice, self._window)

    def _fill_view(self) -> None:
        window = self._window
        self._remove(self._passing)
        for item in window.host.registry.declared(MenuItem):
            if not item.modes or window.mode in item.modes:
                action = add_action(
                    self.view, menu_text(item.title), partial(window.commands.run_plugin, item)
                )
                self.view.insertAction(self._after_items, action)
                self._passing.append(action)

    def _remove(self, actions: list[QAction]) -> None:
        while actions:
            action = actions.pop()
            for menu in (self.game, self.practice, self.view):
                menu.removeAction(action)
            (action.menu() or action).deleteLater()

    def _open(self, dialog: str) -> None:
        self._window.play.interrupt()
        importlib.import_module(f"tenwise_qt.ui.dialogs.{dialog}").open_dialog(self._window)

    def _switch_full_screen(self) -> None:
        window = self._window
        window.setWindowState(window.windowState() ^ window.windowState().WindowFullScreen)


def add_action(menu: QMenu, text: str, run: Callable[[], object], *keys: Key | str) -> QAction:
    action = QAction(menu)
    action.setText(text)  # given to the constructor, it makes PySide build the icon classes at launch
    action.setMenuRole(Role.NoRole)
    # A second copy of one shortcut would make it ambiguous, and so dead.
    sequences = [
        s for k in keys for s in (QKeySequence.keyBindings(k) if isinstance(k, Key) else [QKeySequence(k)])
    ]
    action.setShortcuts(list({sequence.toString(): sequence for sequence in sequences}.values()))
    action.triggered.connect(lambda: run())
    menu.addAction(action)
    return action
