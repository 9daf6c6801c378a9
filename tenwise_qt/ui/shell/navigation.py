"""The window's places: what each one holds, where the player is, and how to get to another."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from tenwise_qt.api import MenuItem, Mode, Way, tr
from tenwise_qt.api._mode import IconName, Place
from tenwise_qt.base.events import Event, Subscriptions
from tenwise_qt.core.play.model import Model
from tenwise_qt.core.play.ways import listed_ways, owner_of, place_of
from tenwise_qt.core.plugins.faults import expect
from tenwise_qt.ui.shell.commands import Commands
from tenwise_qt.ui.shell.game_tools import GameTools
from tenwise_qt.ui.shell.page_stack import PageStack

SIDE_BAR_PLACES = ("play", "learn", "today", "puzzles", "race", "me")


class Entry(NamedTuple):
    """A way to play or a page."""

    title: str
    icon: IconName
    place: Place
    order: int
    run: Callable[[], object]
    badge: str = ""


class Navigation:
    """The side bar and the header draw what it lists."""

    def __init__(
        self,
        model: Model,
        commands: Commands,
        tools: GameTools,
        pages: PageStack,
        subscriptions: Subscriptions,
    ) -> None:
        self._model, self._commands, self._tools, self._pages = model, commands, tools, pages
        self.changed: Event[()] = Event()
        self.entries: list[Entry] = []
        self.games: list[Mode] = []
        """The modes for the mode selector. One that belongs to another place, such as a quiz, is not here."""
        self.place: Place = "play"
        self.current: Entry | None = None
        self.alone = False
        """What is on show has asked for the window to itself."""
        self.menu_items: list[MenuItem] = []
        self._last_game: str | None = None
        self._came_from: str | None = None
        """The mode that was put away to show a game's records."""
        subscriptions.add(model.board_wanted, self._forget_way_back)
        subscriptions.add(model.changed, self.refresh)
        subscriptions.add(pages.changed, self.refresh)

    def entries_in(self, place: Place) -> list[Entry]:
        return [entry for entry in self.entries if entry.place == place]

    def go_to(self, place: Place) -> None:
        if entries := self.entries_in(place):
            self.choose(entries[0])

    def choose(self, entry: Entry) -> None:
        """History would have nothing to show of a mode that is not a game, so the last game stands in."""
        model = self._model
        if entry.place == "me" and self._last_game and (mode := model.mode) != self._last_game:
            model.show(self._last_game)
            self._came_from = mode
        self._pages.in_place_of_others(entry.run)

    def open(self, title: str, otherwise: Callable[[], object]) -> None:
        """From a menu: as its tab would, if it has one."""
        listed = (each for each in self.entries if each.title == title and each.place in SIDE_BAR_PLACES)
        if entry := next(listed, None):
            self.choose(entry)
        else:
            otherwise()

    def can_go_back(self) -> bool:
        """The board behind a page that stands alone, such as a class's names, may be someone else's."""
        return self._pages.depth() > self._pages.is_alone()

    def back(self) -> None:
        if not self.can_go_back():
            return
        if self._pages.depth() == 1 and self._came_from:
            self._model.show(self._came_from)
        else:
            self._pages.pop()

    def choose_mode(self, mode: str) -> None:
        """The player stays in a place that every game has, such as Puzzles. Others lead to the game."""
        model, entry, on_page = self._model, self.current, bool(self._pages.depth())
        place = self.place if self.place in ("today", "puzzles", "race") or on_page else "play"
        self._commands.choose_mode(mode)
        if not any(game.id == mode for game in self.games):
            return
        if entry and place == "me":
            self.open(entry.title, partial(self.go_to, place))
        elif self.place not in (place, "learn"):
            there = any(way.place == place != "learn" for way in listed_ways(model.registry, mode))
            if there or self.place != "play":
                self.go_to(place if there else "play")

    def refresh(self) -> None:
        model, registry = self._model, self._model.registry
        self.games = [mode for mode in registry.modes.values() if place_of(registry, mode.id) == "play"]
        games = [mode.id for mode in self.games]
        self._last_game = next((id_ for id_ in (model.mode, self._last_game, *games) if id_ in games), None)
        self.menu_items = self._commands.menu_items()
        self.entries = sorted([*self._ways(), *self._other_entries()], key=lambda entry: entry.order)
        self._find_current()
        self.alone = self._pages.is_alone() if self._pages.depth() else self._way_is_alone()
        self.changed.emit()

    def _forget_way_back(self) -> None:
        self._came_from = None

    def _find_current(self) -> None:
        """By title, so a way's own page, such as its picker, counts as that way."""
        playing = [self._model.game.way.title] if self._model.game else []
        by_title = {entry.title: entry for entry in reversed(self.entries)}
        shown = [by_title[title] for title in (*playing, *self._pages.titles()) if title in by_title]
        self.current = shown[-1] if shown else None
        if self.current:
            self.place = self.current.place
        elif self._model.game and self._model.game.way.place != "play":
            self.place = self._model.game.way.place

    def _ways(self) -> list[Entry]:
        """Play lists the chosen game's ways. The other places list any mode's, so that they never vanish."""
        registry, entries = self._model.registry, dict[str, Entry]()
        for mode in dict.fromkeys(filter(None, [self._model.mode, self._last_game, *registry.modes])):
            home = place_of(registry, mode)
            for way in listed_ways(registry, mode):
                place = home if way.place == "play" else way.place
                if way.icon and way.id not in entries and (place != "play" or mode == self._last_game):
                    run, badge = partial(self._open, way, mode), self._badge(way, mode)
                    entries[way.id] = Entry(way.title, way.icon, place, way.order, run, badge)
        return list(entries.values())

    def _other_entries(self) -> list[Entry]:
        commands = self._commands
        return [
            Entry(tr("History"), "clock", "me", 10, self._tools.show_history),
            Entry(tr("Language"), "globe", "me", 50, commands.show_languages),
            *(
                Entry(item.title, item.icon, item.place, item.order, partial(commands.run_plugin, item))
                for item in self.menu_items
                if item.icon
            ),
        ]

    def _open(self, way: Way, mode: str) -> None:
        if mode != self._model.mode and way.setup and not way.open:
            self._model.show(mode, way.id)
            return
        if mode != self._model.mode:
            self._model.show(mode)
        self._commands.open_way(way)

    def _badge(self, way: Way, mode: str) -> str:
        model = self._model
        if way.badge:
            with model.registry.faults.contain(plugin := owner_of(model.registry, way)):
                return expect(way.badge(model.games.player_for(plugin), mode), str, "Way.badge")
        return ""

    def _way_is_alone(self) -> bool:
        model = self._model
        if model.game and (alone := model.game.way.alone):
            with model.registry.faults.contain(plugin := owner_of(model.registry, model.game.way)):
                return bool(alone(self._commands.window_for(plugin)))
        return False
