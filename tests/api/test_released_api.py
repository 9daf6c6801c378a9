"""What was written against a release keeps working. Never edit the fixtures of these tests."""

import json
import shutil
import sys

import pytest

import public_surface
from driver import drop_in
from positions import FIXTURES
from tenwise_qt.api.testing import check_mode
from tenwise_slide.rules import slide

RELEASES = sorted((FIXTURES / "released_api").iterdir())
FIRST, SECOND = RELEASES[:2]


@pytest.fixture(params=RELEASES, ids=lambda path: path.name)
def promised(request):
    return json.loads((request.param / "surface.json").read_text("utf-8"))


def accepts_old_calls(old, new):
    if old is None or new is None:
        return old == new
    positional = [each for each in old if each[1] != "KEYWORD_ONLY"]
    added = [each for each in new if each not in old]
    return (
        new[: len(positional)] == positional
        and all(each in new for each in old)
        and all(default is not None for _, _, default in added)
    )


def test_every_name_takes_the_same_calls(promised):
    now = public_surface.signatures()
    assert promised["signatures"].keys() - now.keys() == set()
    for name, old in promised["signatures"].items():
        # A hook may gain arguments, since an implementation names only those that it needs.
        new = now[name][: len(old)] if name.startswith("hook.") else now[name]
        assert accepts_old_calls(old, new), name


def test_no_subclass_has_more_to_define(promised):
    now = public_surface.abstract_methods()
    assert {name: now[name] for name in promised["abstract"]} == promised["abstract"]


def test_every_command_keeps_its_flags(promised):
    for command, flags in promised["flags"].items():
        assert set(flags) <= set(public_surface.flags(*command.split())), command


def test_every_id_is_still_declared(promised, host):
    assert set(promised["ids"]) - set(public_surface.ids(host.registry)) == set()


def test_the_first_releases_variant_changes_the_deal(launch, data_dir):
    drop_in(data_dir, "digit_range.py", (FIRST / "digit_range.py").read_text("utf-8"))
    app = launch(mode="tenwise", seed=1, practice=["digit-range"])
    assert {app.key(key) or app.state.next for key in ["Left", "Up", "Right", "Down"] * 8} == {1, 2}
    assert app.notices == []


def test_the_first_releases_game_plays_and_passes_the_test_kit(launch, data_dir):
    forget_pick_ten()
    shutil.copytree(FIRST / "tenwise_pick_ten", data_dir / "plugins" / "tenwise_pick_ten")
    app = launch(mode="pick-ten", seed=1)
    check_mode("pick-ten", plugins=[sys.modules["tenwise_pick_ten"]])
    app.set_state(app.state._replace(board=(*[(0,) * 6] * 5, (3, 7, 0, 0, 1, 9))))
    app.click_cell((5, 0))
    app.click_cell((5, 1))
    assert (app.state.board[5], app.state.tens, app.notices) == ((0, 0, 0, 0, 1, 9), 1, [])
    app.quit()
    forget_pick_ten()


def forget_pick_ten():
    """Today's example has the same name, and other tests import that one."""
    for name in [name for name in sys.modules if name.startswith("tenwise_pick_ten")]:
        del sys.modules[name]


@pytest.mark.parametrize(
    ("name", "asked", "keys"),
    [
        ("ten_trail", {"mode": "ten-trail"}, ["Space", "Down", "Return"]),
        ("four_by_four", {"mode": "tenwise", "practice": ["four-by-four"]}, ["Left", "Right"]),
        ("roman_numerals", {"mode": "tenwise", "practice": ["roman-numerals"]}, ["Left", "Right"]),
    ],
)
def test_the_second_releases_game_and_variants_play(launch, data_dir, name, asked, keys):
    drop_in(data_dir, f"{name}.py", (SECOND / f"{name}.py").read_text("utf-8"))
    app = launch(seed=1, **asked)
    app.key(*keys)
    assert (app.game.mode.id, list(app.game.options)) == (asked["mode"], asked.get("practice", []))
    assert app.game.session.actions and app.tiles() and app.notices == []


def test_the_second_releases_way_plays_with_sum_stacks_look_and_keys(launch, data_dir):
    drop_in(data_dir, "dig.py", (SECOND / "dig.py").read_text("utf-8"))
    app = launch(mode="sumstack")
    app.choose("Dig")
    app.key("Space", "Left")
    assert ("left" in app.game.session.actions, app.notices) == (True, [])
    assert "Wells dug: 0" in app.scene.description()


def test_a_variant_may_answer_for_the_renderer_and_resize_the_board(launch, data_dir):
    source = """
        from tenwise_qt.api import RulesWrapper, Step, Variant, hookimpl
        from tenwise_qt.api.tiles import Renderer
        from tenwise_slide.rules import slide

        class Small(RulesWrapper):
            def start(self, seed):
                return self.inner.start(seed)._replace(board=((3, 0, 7), (0, 0, 0)))

            def apply(self, state, action):
                return Step(state._replace(board=slide(state.board, action).board))

        class Plain(Renderer):
            size = (300, 220)

            def __init__(self, stage):
                self.board = stage.grid(2, 3, 15, 15, 90)

            def show(self, state):
                self.board.show(state.board)

        @hookimpl
        def tenwise_variants():
            return [Variant("small", "Small", mode="tenwise")]

        @hookimpl(wrapper=True)
        def tenwise_rules():
            return Small((yield))

        @hookimpl(tryfirst=True)
        def tenwise_renderer(stage):
            return Plain(stage)
    """
    drop_in(data_dir, "small.py", source)
    app = launch(mode="tenwise", practice=["small"])
    app.key("Right")
    assert ([(cell, tile.value) for cell, tile in app.tiles()], app.notices) == ([((0, 2), 10)], [])


def test_slide_takes_boards_of_other_sizes():
    assert slide(((5, 5, 10),), "left").board == ((10, 10, 0),)
    assert slide(((1,),) * 7, "down").board == ((0,), (0,), (0,), (1,), (2,), (2,), (2,))
