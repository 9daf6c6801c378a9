import sys
import threading
from functools import cache

import pytest

from tenwise_coach._coaches import coach_for
from tenwise_coach._selfplay import play, real_rules
from tenwise_qt.api import Dice, GameRecord
from tenwise_qt.kit.worker import finish_all_work


@cache
def _coached(mode, moves):
    actions = []
    for action, step in play(coach_for(mode), real_rules(mode), 1):
        actions.append(action)
        moves -= step.is_move
        if not moves:
            break
    return GameRecord(mode, 1, tuple(actions))


@cache
def _careless(mode, seed):
    rules, dice = real_rules(mode), Dice(seed, "careless")
    state, actions = rules.start(seed), []
    keys = ("left", "right", "up", "down", "left", "right", "turn", "fall", "drop", "enter")
    while not rules.status(state).over:
        if step := rules.apply(state, action := dice.choice(keys)):
            state = step.state
            actions.append(action)
    return GameRecord(mode, seed, tuple(actions))


@pytest.fixture
def coached():
    """The record of the coach's first moves in a mode."""
    return _coached


@pytest.fixture
def careless():
    """The record of a whole game of random keys, by mode and seed."""
    return _careless


@pytest.fixture
def decisions():
    return lambda record: list(coach_for(record.mode).decisions(real_rules(record.mode), record))


@pytest.fixture
def settle():
    """Waits until the coach has no search under way, and its answers have been delivered."""
    yield finish_all_work
    finish_all_work()


@pytest.fixture
def gate(monkeypatch):
    """Holds every search at its start until the gate is `set`."""
    from tenwise_coach._live import hints
    from tenwise_coach._review import review

    def held(mode):
        assert gate.wait(60)
        return coach_for(mode)

    gate = threading.Event()
    for module in (hints, review):
        monkeypatch.setattr(module, "coach_for", held)
    yield gate
    gate.set()


@pytest.fixture(autouse=True)
def no_earlier_review():
    yield
    if module := sys.modules.get("tenwise_coach._review.review"):
        module.last_reviews.clear()


@pytest.fixture
def watch(settle):
    def watch(app, moves):
        """Let time pass until the coach has made this many more moves, and give how long that took."""
        start, goal = app.clock.time, app.game.session.moves + moves
        while app.game.session.moves < goal and not app.game.finished:
            settle()
            assert app.clock.running(), "the coach has stopped"
            app.wait(min(app.clock.running().values()) - app.clock.time)
        return app.clock.time - start

    return watch
