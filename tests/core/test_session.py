import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from positions import SLIDE
from store_tools import ACTIONS, game_of, open_model
from tenwise_qt.api import RulesWrapper
from tenwise_qt.base.errors import Notices
from tenwise_qt.core.host import Host
from tenwise_qt.core.session import IllegalAction, Session
from tenwise_qt.core.store.database import Database

SEEDS = st.integers(0, 2**32 - 1)


@given(SEEDS, st.lists(st.sampled_from(ACTIONS["tenwise"]), max_size=40))
def test_undo_then_the_same_move_is_identical(seed, actions):
    session = Session.replayed(SLIDE, seed)
    for action in actions:
        before = (session.state, session.status, session.moves, list(session.actions))
        if step := session.play(action):
            session.undo()
            assert (session.state, session.status, session.moves, session.actions) == before
            assert session.undos == 0
            assert session.play(action) == step
        else:
            assert (session.state, session.status, session.moves, session.actions) == before


@pytest.mark.parametrize("mode", ACTIONS)
@given(seed=SEEDS, data=st.data())
def test_the_actions_always_lead_to_the_state_whatever_is_undone_and_redone(registry, mode, seed, data):
    rules = RulesWrapper(registry.rules(mode, {}))
    rules.undo_limit = rules.redo_limit = 3
    session = Session.replayed(rules, seed)
    for action in data.draw(
        st.lists(st.sampled_from([*ACTIONS[mode], "undo", "redo"]), min_size=20, max_size=40)
    ):
        if action == "undo" and session.undos:
            session.undo()
        elif action == "redo" and session.redos:
            session.redo()
        else:
            session.play(action)
    again = Session.replayed(rules, seed, session.actions)
    assert (again.state, again.moves) == (session.state, session.moves)


@pytest.mark.parametrize("mode", ACTIONS)
@settings(max_examples=15)
@given(data=st.data())
def test_a_game_resumes_exactly_after_any_saved_step(tmp_path_factory, mode, data):
    host = Host(tmp_path_factory.getbasetemp(), Database(), Notices())
    game = game_of(open_model(host), mode)
    for action in data.draw(
        st.lists(st.sampled_from([*ACTIONS[mode], "undo", "pause"]), min_size=30, max_size=50)
    ):
        if action == "undo":
            saved = game.rewind()
        elif saved := action == "pause":
            game.save()
        else:
            saved = (step := game.play(action)) and step.is_move
        if saved:
            old, game = game, game_of(open_model(host), mode)
            assert (game.session.state, game.session.actions) == (old.session.state, old.session.actions)
            assert (game.can_undo, game.session.moves) == (old.can_undo, old.session.moves)
    host.database.close()


def test_an_illegal_action_is_named_with_its_place():
    with pytest.raises(IllegalAction, match="action 2, “fly”"):
        Session.replayed(SLIDE, 0, ["left", "fly"])
