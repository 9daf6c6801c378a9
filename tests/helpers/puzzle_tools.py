"""Plays puzzles in the real window, by its keys and buttons."""

from datetime import date, timedelta

from driver import flush
from tenwise_puzzles import _progress
from tenwise_puzzles._bundled import bundled
from tenwise_puzzles._puzzle import blocks_of
from tenwise_puzzles._ui.picker import Picker
from tenwise_puzzles._way import play
from tenwise_qt.kit.worker import finish_all_work
from tenwise_sumstack.rules import landings

KEYS = {"turn": "Up", "turn-back": "Z", "drop": "Return"}


def start(launch, mode, chapter=0, number=0):
    app = launch(mode=mode)
    play(app.plugin_window("puzzles"), puzzle := bundled(mode)[chapter].puzzles[number])
    flush()
    return app, puzzle


def make(app, *moves):
    for move in moves:
        if isinstance(move, str):
            actions = [move]
        else:
            routes = landings(app.state.well, app.state.piece)
            actions = next(route for landed, route in routes.items() if set(blocks_of(landed)) == set(move))
        app.key(*(KEYS.get(action, action.title()) for action in actions))
        app.wait(3)
    finish_all_work()
    flush()


def stars(app):
    return app.plugin_window("puzzles").player.data.get("stars", {})


def picker(app):
    app.offer("All puzzles")
    return app.window.findChild(Picker)


def next_day(monkeypatch):
    tomorrow = _progress.date.today() + timedelta(days=1)

    class Later(date):
        @classmethod
        def today(cls):
            return tomorrow

    monkeypatch.setattr(_progress, "date", Later)
