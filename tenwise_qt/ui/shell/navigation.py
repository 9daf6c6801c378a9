"""What the side bar lists: the ways to play, then the pages."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import Signal

from tenwise_qt.api import Way, tr
from tenwise_qt.base.events import Subscriptions
from tenwise_qt.core.play.model import Model
from tenwise_qt.core.play.ways import listed_ways, owner_of
from tenwise_qt.core.plugins.faults import expect
from tenwise_qt.ui.play.page import PlayPage
from tenwise_qt.ui.shell.commands import Commands
from tenwise_qt.ui.shell.game_tools import GameTools
from tenwise_qt.ui.shell.page_stack import PageStack
from tenwise_qt.ui.shell.side_bar import Entry, SideBar


class Navigation(SideBar):
    listed = Signal()

    def __init__(
        self,
        model: Model,
        commands: Commands,
        tools: GameTools,
        play: PlayPage,
        pages: PageStack,
        subscriptions: Subscriptions,
    ) -> None:
        super().__init__()
        self._model, self._commands, self._tools, self._pages = model, commands, tools, pages
        subscriptions.add(model.changed, self._refresh)
        subscriptions.add(pages.changed, self._refresh)
        play.pane.phase_changed.connect(self._refresh)  # a game's end may change a way's badge

    def _refresh(self) -> None:
        self.show_entries(*self._entries())
        self.listed.emit()

    def _entries(self) -> tuple[list[Entry], list[Entry]]:
        model, commands, titles = self._model, self._commands, self._pages.titles()
        pages = [
            *(
                Entry(item.title, item.icon, self._alone(partial(commands.run_plugin, item)))
                for item in commands.menu_items()
                if item.icon
            ),
            Entry(tr("History"), "clock", self._tools.show_history),
            Entry(tr("How to play"), "help", commands.show_help),
            Entry(tr("Language"), "globe", commands.show_languages),
        ]
        ways = listed_ways(model.registry, model.mode) if model.mode else []
        # A page of a way's own, such as its picker, has the way's title. Other pages leave the way unmarked.
        playing = model.game.way if model.game and not titles else None
        listed = {way.title for way in ways} | {entry.title for entry in pages}
        open_page = next((title for title in reversed(titles) if title in listed), playing and playing.title)
        return (
            [
                Entry(
                    way.title,
                    way.icon,
                    self._alone(partial(commands.open_way, way)),
                    way.id == playing.id if playing else way.title == open_page,
                    self._badge(way),
                )
                for way in ways
                if way.icon
            ],
            [entry._replace(current=entry.title == open_page) for entry in pages],
        )

    def _alone(self, run: Callable[[], object]) -> Callable[[], None]:
        return partial(self._pages.in_place_of_others, run)

    def _badge(self, way: Way) -> str:
        model = self._model
        if way.badge and model.mode:
            with model.registry.faults.contain(plugin := owner_of(model.registry, way)):
                return expect(way.badge(model.games.player_for(plugin), model.mode), str, "Way.badge")
        return ""
