"""What holds for the coach of either game."""

from importlib.resources import files

import pytest

from positions import after
from tenwise_coach import MODES
from tenwise_coach._coaches import coach_for
from tenwise_coach._selfplay import real_rules
from tenwise_qt.api import GameRecord

each_mode = pytest.mark.parametrize("mode", MODES)
LONG_GAME = {"tenwise": 500, "sumstack": 120}


@each_mode
@pytest.mark.parametrize("deep", [False, True])
def test_advice_is_the_same_whatever_the_hidden_random_state(mode, deep, careless, decisions):
    coach = coach_for(mode)
    for decision in decisions(careless(mode, 1))[-12::4]:
        state = decision.state
        other = state._replace(seed=987654321, **({"dealt": 5000} if mode == "sumstack" else {}))
        options = coach.options(state, deep=deep)
        assert options == coach.options(other, deep=deep)
        assert coach.reason(state, options[0].move) == coach.reason(other, options[0].move)


@each_mode
def test_the_coach_plays_legally_and_far_outlasts_random_play(mode, coached, careless, decisions):
    rules, record = real_rules(mode), coached(mode, LONG_GAME[mode])
    assert not rules.status(after(rules, rules.start(record.seed), *record.actions)).over
    assert len(decisions(record)) > 2 * max(len(decisions(careless(mode, seed))) for seed in range(3))


@each_mode
def test_the_coachs_own_moves_cost_nothing(mode, coached, decisions):
    for decision in decisions(coached(mode, LONG_GAME[mode]))[-25:]:
        verdict = coach_for(mode).judge(decision.state, decision.move)
        assert verdict.made.cost == 0
        assert verdict.best == verdict.made


@each_mode
def test_options_are_ranked_and_their_actions_make_their_moves(mode, careless, decisions):
    coach, rules = coach_for(mode), real_rules(mode)
    for decision in decisions(careless(mode, 2))[-10:]:
        options = coach.options(decision.state)
        assert [option.cost for option in options] == sorted(option.cost for option in options)
        for option in options:
            assert 0 <= option.outlook <= 1
            assert option.cost == options[0].outlook - option.outlook
            *steering, last = option.actions
            step = rules.apply(after(rules, decision.state, *steering), last)
            assert coach.move_of(last, step) == option.move


@each_mode
def test_a_careless_game_has_costly_moves_and_a_falling_outlook(mode, careless, decisions):
    made = decisions(careless(mode, 1))
    verdicts = [coach_for(mode).judge(each.state, each.move) for each in (made[0], *made[-15:])]
    assert max(verdict.made.cost for verdict in verdicts) > 0.01
    assert verdicts[-1].made.outlook < verdicts[0].made.outlook / 2


@each_mode
def test_a_decision_says_how_to_return_to_it(mode, careless, decisions):
    rules, record = real_rules(mode), careless(mode, 1)
    for decision in decisions(record)[:20]:
        assert after(rules, rules.start(record.seed), *record.actions[: decision.played]) == decision.state
        assert decision.played == 0 or mode == "tenwise" or record.actions[decision.played - 1] == "enter"


@each_mode
def test_a_finished_game_has_no_options(mode, careless):
    rules, record = real_rules(mode), careless(mode, 1)
    end = after(rules, rules.start(record.seed), *record.actions)
    assert coach_for(mode).options(end) == []
    assert not coach_for(mode).has_choice(end)


@each_mode
def test_a_record_that_cannot_be_played_is_refused(mode, decisions):
    with pytest.raises(ValueError, match="action 1 of the record"):
        decisions(GameRecord(mode, 1, ("jump",)))


def test_other_modes_have_no_coach():
    with pytest.raises(LookupError, match="chess"):
        coach_for("chess")


def test_the_weights_are_small():
    assert len(files("tenwise_coach").joinpath("weights.npz").read_bytes()) <= 2_000_000
