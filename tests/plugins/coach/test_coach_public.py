"""`tenwise_coach.advice`, as another plugin uses it."""

import subprocess
import sys

import pytest

from positions import after
from tenwise_coach import MODES
from tenwise_coach._selfplay import real_rules
from tenwise_coach.advice import options


@pytest.mark.parametrize("deep", [False, True])
@pytest.mark.parametrize("mode", MODES)
def test_options_run_from_best_to_worst_and_each_plays_one_move(mode, deep):
    rules = real_rules(mode)
    state = rules.start(3)
    found = options(mode, state, deep=deep)
    assert len(found) > 1
    assert found == options(mode, state._replace(seed=4), deep=deep)
    assert [each.cost for each in found] == sorted(found[0].outlook - each.outlook for each in found)
    for option in found:
        assert rules.apply(after(rules, state, *option.actions[:-1]), option.actions[-1]).is_move


@pytest.mark.parametrize("mode", MODES)
def test_a_finished_game_has_no_options(mode, careless):
    rules = real_rules(mode)
    assert options(mode, after(rules, rules.start(1), *careless(mode, 1).actions)) == []


@pytest.mark.parametrize(("mode", "grid"), [("tenwise", "board"), ("sumstack", "well"), ("chess", "")])
def test_other_games_and_boards_are_refused(mode, grid):
    state = grid and real_rules(mode).start(1)._replace(**{grid: ((1, 0, 0, 0),) * 4})
    with pytest.raises(LookupError, match="the coach does not play"):
        options(mode, state)


def test_importing_it_loads_neither_qt_nor_numpy():
    code = "import sys, tenwise_coach.advice; print({'PySide6', 'numpy'} & set(sys.modules))"
    assert subprocess.check_output([sys.executable, "-c", code], text=True).strip() == "set()"
