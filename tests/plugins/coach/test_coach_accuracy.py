"""Which games count in History's trend."""

from dataclasses import replace
from unittest.mock import Mock

import pytest

from store_tools import random_game
from tenwise_coach._review.accuracy import measure

pytestmark = pytest.mark.usefixtures("remembered_searches")


def test_a_game_given_up_early_has_no_accuracy_and_a_short_lost_one_has(registry):
    rules = registry.rules("tenwise", {})
    record = random_game(rules, "tenwise", 1)[0]
    assert len(record.actions) < 150 and 0 < measure(rules, record, Mock()) < 100
    assert measure(rules, replace(record, actions=record.actions[:-1]), Mock()) is None
