import random

import pytest

from positions import well
from tenwise_progress.results import standings
from tenwise_qt.api import Setup
from tenwise_qt.kit.worker import finish_all_work
from tenwise_sumstack.rules import PAIR, Piece
from total_players import at_random, middling, rules_for, standing_after


def pieces(total, choose, count):
    rules, chance = rules_for(total), random.Random(1)
    state, dealt = rules.start(7), []
    while len(dealt) < count:
        dealt.append(state.piece.digits)
        for action in [*choose(state, chance), "enter"]:
            state = rules.apply(state, action).state
    return dealt


@pytest.mark.parametrize("total", [5, 20, 100])
def test_the_deal_is_the_same_however_it_is_played_and_no_piece_clears_itself(total):
    dealt = pieces(total, middling, 40)
    assert dealt[:10] == pieces(total, at_random, 10)
    assert all(0 < min(each) <= max(each) < total and sum(each) != total for each in dealt)
    blocks = [number for each in dealt for number in each]
    partnered = sum(total - number in blocks[max(0, n - 7) : n] for n, number in enumerate(blocks))
    assert partnered > 0.65 * len(blocks)


def test_blocks_make_the_total_and_not_ten_and_the_landing_counts_toward_its_skill(launch):
    app = launch(mode="sumstack", practice=["other-total", "own-pace"])
    rows = [*well()[:-1], (13, 0, 0, 0, 0, 0)]
    app.set_state(app.state._replace(well=tuple(rows), piece=Piece.entering(PAIR, (7, 3))))
    app.key("Space", "Left", "Return")
    assert (app.state.well[-1], app.spoken[-1]) == ((0, 0, 3, 0, 0, 0), "13 + 7 = 20; 20 points")
    assert standings(app.games.player_for("progress"))["pairs-20"].facts["7+13"].right == 1
    app.wait(2)
    assert {type(tile.value) for _, tile in app.tiles()} == {str}  # which have no fill level


def test_the_coach_gives_no_hint_for_a_total_that_it_does_not_know(launch):
    app = launch(mode="sumstack")
    app.window.model.start("practice", Setup("sumstack", 1, options={"other-total": {"total": "100"}}))
    app.key("Space", "H")
    finish_all_work()
    assert app.host.faults.causes == {} and "column" not in app.note


def test_aiming_earns_the_top_stars_over_two_days_and_luck_earns_none():
    def stars(days, player):
        return max(fact.stars or 0 for fact in standing_after(days, 20, player, 1, most=50).facts.values())

    assert (stars(1, middling), stars(2, middling), stars(2, at_random)) == (3, 5, 0)
