import pytest

from positions import board
from shown_board import ShownBoard
from tenwise_qt.api import Dice, Step
from tenwise_qt.core.store.records import Records
from tenwise_slide import _apart
from tenwise_slide._figures import goal_after
from tenwise_slide.rules import DIRECTIONS, State, slide

FULL = board("3 7 40 60 900", "200 800 1 9 5000", "50 50 2 8 30000", "6 4 300 700 7", "1 2 10 30 600000")


@pytest.fixture
def show(qtbot, host):
    yield lambda *rows, moves=0, **more: ShownBoard(
        qtbot, host, "tenwise", State(board(*rows), 1, 0, moves), **more
    )
    assert host.notices.posted == []


def test_points_rise_from_each_join_and_leave_nothing_running(show):
    shown = show(". . . . .", "3 . 4 . .", ". . . . .", "20 . 30 . .")
    shown.play("left")
    shown.clock.advance(0.2)
    tops = [shown.scene.board.rect((row, 0)) for row in (1, 3)]
    centres = {text: (rect.center().x(), rect.center().y()) for text, rect in shown.lines().items()}
    assert centres == {
        text: (top.center().x(), top.top()) for text, top in zip(("+7", "+50"), tops, strict=True)
    }
    shown.clock.advance(2)
    assert (shown.lines(), shown.clock.running()) == ({}, {})


@pytest.mark.parametrize(
    ("row", "cheer"),
    [
        ("40 60 . . .", "First 100!"),
        ("900 100 . . .", "First 1000!"),
        ("5000 5000 . . .", "First 10000!"),
        ("40 60 100 . .", None),
        ("100 100 . . .", None),
        ("3 7 . . .", None),
    ],
)
def test_only_a_games_first_number_of_a_high_place_is_cheered(show, row, cheer):
    shown = show(row)
    shown.play("left")
    shown.clock.advance(0.3)
    assert [text for text in shown.lines() if "First" in text] == ([cheer] if cheer else [])
    assert ("First" in shown.spoken[0]) == bool(cheer)
    assert (shown.sounds[0][0] == "level") == bool(cheer)


@pytest.mark.parametrize(
    ("rows", "action", "caption", "pair"),
    [
        (["7 5 . . ."], "left", "7 + 5 is more than 10", {(0, 0), (0, 1)}),
        (["10 5 . . ."], "left", "10 and 5: different places", {(0, 0), (0, 1)}),
        (["1 70 . . .", "10 50 . . ."], "up", "70 + 50 is more than 100", {(0, 1), (1, 1)}),
    ],
)
def test_a_refused_slide_shows_briefly_why(show, monkeypatch, rows, action, caption, pair):
    painted = []
    monkeypatch.setattr(
        _apart, "paint_apart", lambda _, *given: painted.append({box.getRect() for box in given[:2]})
    )
    shown = show(*rows)
    at_rest = shown.picture()
    shown.play(action)
    shown.clock.advance(1)
    shown.play(action)
    shown.clock.advance(1)
    assert list(shown.lines()) == [caption] and "stay apart" in shown.spoken[0]
    assert {tile.light for tile in shown.squares().values()} == {"off"}  # a ring is for numbers that join
    between = shown.scene.board.around(pair).center()
    assert not any(rect.contains(between) for _, rect in shown.scene.captions.rects())
    shown.picture()
    assert painted[-1] == {shown.scene.board.rect(cell).getRect() for cell in pair}
    shown.clock.advance(1)
    assert (shown.picture(), shown.clock.running()) == (at_rest, {})


@pytest.mark.parametrize("speed", [1, 0])
def test_a_refused_slide_nudges_the_board_unless_animation_is_off(show, speed):
    shown = show("3 . . . .")
    shown.scene.animator.speed, at_rest = speed, shown.picture()
    shown.play("left")
    assert (shown.picture() != at_rest) == bool(speed)


def test_with_animation_off_a_milestone_is_a_still_picture(show):
    shown = show("40 60 3 4 .")
    shown.scene.animator.speed = 0
    shown.play("left")
    first = shown.picture()
    shown.clock.advance(1)
    assert (shown.picture(), list(shown.lines())) == (first, ["First 100!", "40 + 60 = 100"])


def test_a_move_in_mid_celebration_leaves_the_picture_of_its_position(show):
    shown = show("40 60 7 5 .")
    for action in ("left", "up", "down"):
        shown.play(action)
        shown.clock.advance(0.15)
    shown.scene.settle()
    fresh = show()
    fresh.scene.show(shown.scene.state)
    assert shown.picture() == fresh.picture()


def test_no_line_covers_a_digit_or_another_line(show):
    shown, dice, lines = show("1 . . . ."), Dice(1), 0
    for move in range(120):
        if move == 100:
            shown.scene.show(State(FULL, 2))
        shown.play(dice.choice(DIRECTIONS))
        shown.clock.advance(0.4)
        lines += len(shown.lines())
        assert shown.overlaps() == []
    assert lines > 100


def test_a_slide_with_no_new_number_is_animated_too(show):
    shown = show(". . 3 . 7")
    slid = slide(shown.scene.state.board, "left")
    shown.scene.animate(shown.scene.state, Step(State(slid.board, 0), (slid,)))
    assert shown.scene.animator.busy and shown.spoken == ["3 and 7 make 10"]


def test_the_goal_is_always_ahead():
    biggest = (0, 9, 10, 50, 90, 100, 900, 1000, 9000)
    assert [goal_after(each) for each in biggest] == [10, 10, 50, 100, 100, 200, 1000, 2000, 10000]


def test_it_says_when_big_digits_begin_unless_a_variant_may_be_dealing(show):
    assert show(". 3 . . .", moves=199).figures()["Moves"] == ("199", "")
    shown = show(". 3 . . .", moves=399)
    assert shown.figures()["Moves"] == ("399", "Tiles 1–5 until move 400")
    shown.play("left")
    assert shown.figures()["Moves"] == ("400", "Tiles 1–9 from now on") and "1 to 9" in shown.spoken[0]
    assert show("3 . . . .", moves=399, options={"lit-pairs": {}}).figures()["Moves"] == ("399", "")


def test_this_games_biggest_is_told_from_the_record(show):
    shown = show("200 200 . . .", records=Records([], {"score": 5000, "biggest": 300}))
    assert shown.figures()["Biggest"] == ("200", "Record: 300")
    shown.play("left")
    assert shown.figures()["Biggest"] == ("400", "New record!")
