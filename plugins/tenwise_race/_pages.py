"""Leads from the set-up to the race and back."""

from collections.abc import Sequence
from functools import partial

from tenwise_qt.api import Window, tr
from tenwise_race._goal import TARGETS, WAY
from tenwise_race._race_page import RacePage
from tenwise_race._setup_page import SetupPage
from tenwise_race._sides import Side, seats_for


def open_race(window: Window) -> None:
    """A race that was left under way is shown again, paused."""
    if window.mode and window.mode in TARGETS:
        under_way = any(game.outcome is None for game in window.match(WAY, window.mode))
        (_show_race if under_way else _show_setup)(window, window.mode)


def _show_setup(window: Window, mode: str) -> None:
    window.show_page(lambda: tr("Race"), lambda: SetupPage(window, mode, partial(_start, window, mode)))


def _start(window: Window, mode: str, sides: Sequence[Side]) -> None:
    window.start_match(WAY, seats_for(window, mode, sides))
    for page in _show_race(window, mode):
        page.boards.toggle_pause()


def _show_race(window: Window, mode: str) -> list[RacePage]:
    """Gives the page, unless it could not be built."""
    built: list[RacePage] = []

    def build() -> RacePage:
        built[:] = [RacePage(window, mode, partial(_start, window, mode), partial(_show_setup, window, mode))]
        return built[0]

    window.show_page(lambda: tr("Race"), build)
    return built
