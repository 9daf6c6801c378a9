"""Uses the window at random, as a careless player would, and checks after each step that no harm was done."""

import random
from collections import Counter, deque
from unittest.mock import patch

from PySide6.QtCore import QPoint
from PySide6.QtWidgets import QAbstractButton, QApplication, QDialog, QFileDialog, QLineEdit, QMenu

from driver import Driver, flush
from tenwise_qt.core.play.game import Game
from tenwise_qt.core.system.instance import Request
from tenwise_qt.kit.worker import finish_all_work
from tenwise_qt.ui.play.live_pane import LivePane
from tenwise_qt.widgets.drawer import Drawer

PLAYING_KEYS = ["Left", "Right", "Up", "Down", "Return", "Return"]
OTHER_KEYS = (
    "Space Space Esc Esc Tab A D S H 3 7 Ctrl+Z Ctrl+Shift+Z Ctrl+P Ctrl+N Ctrl+D Ctrl+E Ctrl+1 Ctrl+2"
)
LEFT_ALONE = ("Language", "Quit", "Full screen", "Open plugin folder")
YES = ("Give up", "Delete")
SIZES = [(900, 460), (700, 400), (380, 520)]


class Walk:
    def __init__(self, folder, seed):
        self.chance = random.Random(seed)
        self.folder = folder
        self.app = Driver(folder, SIZES[0], mode="tenwise")
        self.counts = Counter()
        self.last_steps = deque(maxlen=12)
        self._never_ranked = set()
        self._steps = {
            self.play_key: 44,
            self.other_key: 16,
            self.wait: 12,
            self.click_button: 14,
            self.click_anywhere: 4,
            self.open_menu: 1,
            self.choose_from_menu: 3,
            self.leave: 3,
            self.launch_again: 1,
            self.change_player: 0.7,
            self.switch_plugin: 0.2,
            self.resize: 0.5,
            self.restart: 0.1,
        }

    def run(self, steps):
        try:
            with patch.multiple(Game, play=self._watched(Game.play), rewind=self._watched(Game.rewind)):
                for _ in range(steps):
                    self.step()
        finally:
            self._close_popups()
            self.app.quit()

    def step(self):
        (step,) = self.chance.choices(list(self._steps), list(self._steps.values()))
        app, model = self.app, self.app.window.model
        dialog = app.dialog
        agreeing = bool(dialog and any(each.text() in YES for each in dialog.findChildren(QAbstractButton)))
        before = {place: (game, game.finished) for place, game in self._games().items()}
        history = self._stored("moves AND ranking != 'none'")
        self.last_steps.append((step.__name__, step()))
        flush()
        if isinstance(self.app.dialog, QFileDialog):
            self.app.dialog.reject()
        if not (self.app.dialog or QApplication.activePopupWidget() or self.app.window.isActiveWindow()):
            self.app.activate()  # as a window manager would
        self.counts[step.__name__] += 1
        self.counts[f"in {self.app.way}" if self.app.game else "in no game"] += 1
        trail = list(self.last_steps)
        assert not self.counts["hidden actions"], ("a hidden board moved", trail)
        players = {player.id for player in self.app.host.players.all()}
        now = self._games()
        for place, (game, finished) in before.items():
            played = game.session.moves - game.first_move
            if (
                model is self.app.window.model
                and played
                and not (finished or self._same(game, now.get(place)))
            ):
                self.counts["games ended"] += 1
                asked = agreeing or not game.way.confirms
                assert asked or game.outcome not in (None, "given-up"), ("a game vanished", place, trail)
        lost = {
            game: player for game, player in history.items() - self._stored().items() if player in players
        }
        assert not lost, ("a game left the store", trail)
        assert agreeing or set(history.values()) <= players, ("a player vanished", trail)
        self._never_ranked |= {
            game.row.id
            for game in now.values()
            if hasattr(game, "row") and (game.helped or game.way.id != "classic")
        }
        ranked = {game for (game,) in self.app.host.database.read("SELECT game FROM results WHERE deal = -1")}
        assert not ranked & self._never_ranked, ("a helped or known deal entered the records", trail)
        assert [text for text in self.app.host.notices.posted if "old position" not in text] == [], trail

    def play_key(self):
        return self._key(self.chance.choice(PLAYING_KEYS))

    def other_key(self):
        return self._key(self.chance.choice(OTHER_KEYS.split()))

    def wait(self):
        finish_all_work()
        self.app.wait(seconds := self.chance.choice([0.1, 0.5, 1.3]))
        return seconds

    def click_button(self):
        top = self.app.dialog or self.app.window
        buttons = [
            each for each in top.findChildren(QAbstractButton) if each.isVisible() and each.window() is top
        ]
        if buttons := [each for each in buttons if each.text() not in LEFT_ALONE]:
            button = self.chance.choice(buttons)
            text = button.text() or button.accessibleName()
            for line in top.findChildren(QLineEdit):
                line.setText(self.chance.choice(["Ann", "Bo", "Cy"]))
            self._close_popups()
            self.app.click(button)
            return text
        return None

    def click_anywhere(self):
        if self.app.dialog or QApplication.activePopupWidget():
            return None
        area = self.app.window.centralWidget()
        self.app.click(
            area, point := QPoint(self.chance.randrange(area.width()), self.chance.randrange(area.height()))
        )
        return point

    def open_menu(self):
        if not self.app.dialog:
            self._close_popups()
            self.app.window.menus.help.popup(self.app.window.mapToGlobal(QPoint(20, 20)))

    def choose_from_menu(self):
        if self.app.dialog:
            return None
        self._close_popups()
        menus = self.app.window.menuBar().findChildren(QMenu)
        actions = [each for menu in menus for each in menu.actions() if each.isEnabled() and each.text()]
        action = self.chance.choice(
            [each for each in actions if each.text().replace("&", "") not in LEFT_ALONE]
        )
        text = action.text()
        action.trigger()
        return text

    def leave(self):
        """Back to the board, or too much of the walk would be spent behind dialogs."""
        self._close_popups()
        while self.app.dialog:
            self.app.dialog.close()
        self.app.window.pages.close_all()

    def launch_again(self):
        self.leave()
        request = self.chance.choice(
            [
                Request(seed=self.chance.randrange(4)),
                Request(practice=[]),
                Request(practice=["own-pace"]),
                Request("sumstack"),
            ]
        )
        if {
            "sumstack",
            "tenwise",
        } <= self.app.host.registry.modes.keys() and not self.app.host.switched_off():
            self.app.window.handle_request(request)
        return request

    def change_player(self):
        self.leave()
        self.app.window.handle_request(Request(player=(name := self.chance.choice(["Ann", "Bo", "Cy"]))))
        return name

    def switch_plugin(self):
        self.leave()
        host = self.app.host
        name = next(iter(host.switched_off()), None) or self.chance.choice(host.registry.plugins()).name
        self.app.window.model.switch_plugin(name, name in host.switched_off())
        return name

    def resize(self):
        self.app.resize(*(size := self.chance.choice(SIZES)))
        return size

    def restart(self):
        self.leave()
        self.app.quit()
        self.app = Driver(self.folder, SIZES[0])

    def _key(self, name):
        self.app.key(name)
        return name

    def _close_popups(self):
        while popup := QApplication.activePopupWidget():
            popup.close()

    def _watched(self, change):
        """Notes whether the board was in view at the very moment that its game changed."""

        def watched(game, *arguments, **named):
            in_view = self._in_view(game)
            if result := change(game, *arguments, **named):
                self.counts["actions" if in_view else "hidden actions"] += 1
            return result

        return watched

    def _in_view(self, game):
        """Worked out apart from the gate, which is what is being tested."""
        window = self.app.window
        shown = any(pane.game is game and pane.isVisible() for pane in window.findChildren(LivePane))
        covers = (each for kind in (QDialog, QMenu, Drawer) for each in window.findChildren(kind))
        return shown and not any(cover.isVisible() for cover in covers)

    def _games(self):
        everyone = self.app.window.model._everyone
        return {(id_, slot): game for id_, games in everyone.items() for slot, game in games._open.items()}

    def _stored(self, condition="1"):
        """The player of each game in the store."""
        return dict(self.app.host.database.read(f"SELECT id, player FROM games WHERE {condition}"))

    @staticmethod
    def _same(old, new):
        return new is not None and (new.seed, new.session.actions) == (old.seed, old.session.actions)
