from functools import cache

import pytest

from tenwise_coach._coaches import coach_for
from tenwise_coach._selfplay import play, real_rules
from tenwise_qt.api import Dice, GameRecord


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
