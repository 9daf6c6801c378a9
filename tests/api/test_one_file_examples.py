"""Plays the one-file examples in the real window."""

from pathlib import Path

import pytest

from driver import drop_in, flush

EXAMPLES = Path(__file__).parents[2] / "examples"


@pytest.fixture
def install(data_dir):
    def install(*names, ending=""):
        for name in names:
            drop_in(data_dir, f"{name}.py", (EXAMPLES / f"{name}.py").read_text("utf-8") + ending)

    return install


def started_trail(launch):
    app = launch(mode="ten-trail", seed=1)
    app.key("Space")
    app.set_state(app.state._replace(board=((1, 2, 3, 4, 9, 9), (9, 9, 9, 9, 9, 9), *[(8,) * 6] * 4)))
    return app


def drag(app, *cells, touch=False):
    flush()
    first, *rest = (app.page.pane.view.mapFromScene(app.scene.board.rect(cell).center()) for cell in cells)
    app.drag(*((point - first).toTuple() for point in rest), start=first.toTuple(), touch=touch)


def test_the_timed_game_is_hidden_until_it_starts_and_ends_on_time(install, launch):
    install("ten_trail")
    app = launch(mode="ten-trail", seed=1)
    assert (app.phase, app.tiles()) == ("READY", [])
    drag(app, (0, 0))
    assert (app.phase, len(app.tiles()), app.game.session.actions) == ("PLAYING", 36, [])
    app.wait(0.9)
    drag(app, (0, 0))
    app.wait(58.6)
    assert (app.state.seconds, app.phase) == (1, "PLAYING")
    app.wait(0.6)
    assert (app.phase, app.notices) == ("OVER", [])


@pytest.mark.parametrize("touch", [False, True])
def test_a_quick_drag_skips_no_square_and_a_diagonal_takes_no_extra(install, launch, touch):
    install("ten_trail")
    app = started_trail(launch)
    drag(app, (2, 0), (4, 2), touch=touch)
    assert app.game.session.actions == ["from 2,0", "to 3,1", "to 4,2", "let-go"]
    drag(app, (0, 0), (0, 3), touch=touch)
    assert (app.state.score, app.state.trail, app.game.session.moves) == (4, (), 1)


def test_enter_clicks_in_a_timed_game_and_space_pauses(install, launch):
    install("ten_trail")
    app = started_trail(launch)
    app.key("Down", "Return", "Down", "Return", "Space")
    assert (app.state.score, app.phase) == (2, "PAUSED")


def test_a_touch_that_the_renderer_has_no_use_for_is_a_click_and_then_a_tap(install, launch):
    ending = """
from tenwise_qt.api import Action
TrailRenderer.drag_over = lambda *_: None
TrailRenderer.click = lambda self, state, cell: "from 0,0" if cell == (0, 0) else None
Mode = lambda *a, M=Mode, **k: M(*a, **k, actions=[Action("let-go", "Let go", gesture="tap")])
"""
    install("ten_trail", ending=ending)
    app = started_trail(launch)
    drag(app, (0, 0))
    drag(app, (3, 3))
    assert app.game.session.actions == ["from 0,0", "let-go"]


def test_four_by_four_plays_to_its_end_with_the_other_variants(install, launch):
    install("four_by_four")
    app = launch(mode="tenwise", seed=1, practice=["four-by-four", "lit-pairs", "rewind"])
    app.key(*["Left", "Up", "Right", "Down"] * 2)
    assert app.game.session.undos > 1
    app.scene.settle()
    assert (app.scene.board.rows, len(app.state.board)) == (4, 4)
    app.set_state(app.state._replace(board=((9, 9, 9, 0), *[(9,) * 4] * 3), next=2))
    app.key("Right")
    assert (app.phase, app.notices) == ("OVER", [])
    picture = app.plugin_window("four_by_four").picture("tenwise", app.state, options={"four-by-four": {}})
    assert picture.scene.board.columns == 4
    picture.deleteLater()


def test_ticking_a_variant_unticks_those_in_conflict_whichever_declared_it(install, launch):
    install("four_by_four", "roman_numerals")
    app = launch(mode="tenwise", practice=["lit-pairs", "rewind"])
    for ticked, on in [("roman-numerals", []), ("four-by-four", []), ("lit-pairs", ["four-by-four"])]:
        app.tick(ticked)
        assert set(app.game.options) == set(app.games.choices.ticked("tenwise")) == {ticked, "rewind", *on}
    app = launch(mode="tenwise", practice=["hints", "four-by-four"])
    assert app.notices == ["“Hints” and “4×4” cannot be on together."]


def test_a_variants_own_renderer_is_the_only_one(install, launch):
    install("roman_numerals")
    app = launch(mode="tenwise", practice=["roman-numerals"])
    app.set_state(app.state._replace(board=((4, 0, 5, 40, 1000), *[(0,) * 5] * 4)))
    app.key("Left")
    assert [tile.value for _, tile in sorted(app.tiles())][:3] == ["IX", "XL", "M"]
    assert (len(app.scene.grids()), app.notices) == (1, [])


def test_a_way_has_sum_stacks_look_the_players_keys_and_their_data(install, launch):
    from tenwise_sumstack.rules import EMPTY_WELL, PAIR, Piece

    install("dig")
    app = launch(mode="sumstack")
    app.window.appearance.preferences.set("keys", {"sumstack": {"drop": ["J"]}})
    app.choose("Dig")
    app.key("Space")
    app.set_state(app.state._replace(well=(*EMPTY_WELL[1:], (9,) * 6), piece=Piece.entering(PAIR, (1, 1))))
    app.key("J")
    assert app.game.outcome == "won"
    app.key("Ctrl+N")
    assert sum(map(any, app.state.well)) == 2
    assert ("Wells dug: 1" in app.scene.description(), app.notices) == (True, [])
