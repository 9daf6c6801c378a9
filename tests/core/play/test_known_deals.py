"""A game knows whether its player had met the deal before."""

import pytest


def test_a_challenge_is_known_once_played_and_stays_so_after_a_restart(launch):
    app = launch(mode="tenwise", seed=1)
    app.window.model.new_game()  # with no move made
    assert not app.game.known_deal
    app.key("Left", "Down")
    app = launch()
    assert (app.way, app.game.session.moves, app.game.known_deal) == ("challenge", 2, False)
    app.window.model.ask_to_give_up = lambda game, go_on: go_on()
    app.window.model.new_game()
    assert app.game.known_deal and launch().game.known_deal
    assert not launch(mode="tenwise", seed=1, player="Other").game.known_deal


@pytest.mark.parametrize("again", [None, []], ids=["as a challenge", "in practice"])
def test_seeded_practice_makes_that_deal_known_and_no_other(launch, again):
    assert not launch(mode="tenwise", seed=1, practice=[]).game.known_deal
    assert launch(mode="tenwise", seed=1, practice=again).game.known_deal
    assert not launch(mode="tenwise", seed=2, practice=again).game.known_deal
