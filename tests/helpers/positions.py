"""Positions written as pictures."""

import json
from pathlib import Path

from tenwise_slide.rules import SlideRules
from tenwise_slide.spawn import RisingOdds
from tenwise_sumstack.rules import COLUMNS, ROWS, StackRules
from tenwise_sumstack.spawn import MixedPieces

FIXTURES = Path(__file__).parents[1] / "fixtures"
SLIDE = SlideRules(RisingOdds())
STACK = StackRules(MixedPieces())


def fixture(name):
    return json.loads((FIXTURES / name).read_text("utf-8"))


def board(*rows):
    """A Tenwise board from its top rows, such as "3 . 70 . ."."""
    given = [tuple(0 if word == "." else int(word) for word in row.split()) for row in rows]
    return (*given, *[(0,) * 5] * (5 - len(rows)))


def well(*rows):
    """A Sum Stack well from its bottom rows, such as "73...."."""
    given = [tuple(0 if digit == "." else int(digit) for digit in row) for row in rows]
    return (*[(0,) * COLUMNS] * (ROWS - len(rows)), *given)


def after(rules, state, *actions):
    for action in actions:
        state = rules.apply(state, action).state
    return state
