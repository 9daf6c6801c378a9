from itertools import pairwise

import pytest

from positions import well
from shown_board import ShownBoard
from tenwise_qt.api import Dice
from tenwise_qt.api.tiles import Tile
from tenwise_qt.kit.theme import theme_named
from tenwise_qt.kit.tiles.painting import style_of
from tenwise_sumstack.rules import STEP_SECONDS, Piece, State

PAIR = Piece(((0, 2), (0, 3)), (2, 3))
CHAIN_OF_FOUR = well("876187", "326859", "279842", "769393", "897292", "579656", "488796", "793481", "222992")


@pytest.fixture
def show(qtbot, host):
    yield lambda blocks, piece=PAIR, **more: ShownBoard(
        qtbot, host, "sumstack", State(blocks, piece, PAIR), **more
    )
    assert host.notices.posted == []


def test_a_chain_builds_in_size_and_sound(show):
    shown, heights = show(CHAIN_OF_FOUR), []
    shown.play("drop")
    shown.clock.advance(0.2)
    for number in (2, 3, 4):
        shown.clock.advance(STEP_SECONDS)
        heights.append(shown.lines()[f"Chain ×{number}"].height())
    assert heights == sorted(set(heights))
    assert [rise for name, rise in shown.sounds if name == "clear"] == [0, 1, 2, 3]
    assert "Chain of 4" in shown.spoken[0]


def test_the_ghost_shows_where_an_overhang_settles(show):
    shown = show(well("..9...", "..9...", "..99.."))
    marks = {cell: tile.value for cell, tile in shown.squares().items() if tile.look == "settling"}
    assert marks == {(10, 3): 3} and "falling 2 rows further" in shown.scene.description()
    shown.play("drop")
    assert shown.scene.state.well[10][3] == 3


def test_it_warns_once_as_the_stack_nears_the_entry(show):
    def reddened():
        point = shown.view.mapFromScene(shown.scene.board.rect((0, 5)).center())
        colour = shown.picture().pixelColor(point)
        return colour.red() - colour.blue() > 30

    shown = show(well(*["..99.."] * 8))
    assert not reddened()
    for action in ("drop", "enter", "left", "left", "drop"):
        shown.play(action)
        shown.clock.advance(0.2)
    assert reddened() and "near the top" in shown.scene.description()
    assert (shown.sounds.count(("warning", 0)), sum("near the top" in text for text in shown.spoken)) == (
        1,
        1,
    )
    shown.scene.conceal(True)
    assert not reddened()


def test_a_key_held_against_a_wall_nudges_the_piece_once(show):
    shown, moved = show(well(), Piece(((0, 0), (0, 1)), (2, 3))), []
    for _ in range(2):
        shown.play("left")
        moved.append(shown.scene.animator.busy)
        shown.clock.advance(0.3)
    assert moved == [True, False]


def test_a_pause_in_mid_chain_hides_sums_points_and_stars(show):
    shown, still = show(CHAIN_OF_FOUR), show(CHAIN_OF_FOUR)
    shown.play("drop")
    shown.clock.advance(0.6)
    still.scene.show(shown.scene.state._replace(well=well("1....."), next=PAIR._replace(digits=(9, 9))))
    for each in (shown, still):
        each.scene.conceal(True)
    assert shown.picture() == still.picture()


def test_no_sum_covers_a_digit_or_another_line_while_there_is_room(show):
    shown, dice, lines = show(well(), options={"lit-preview": {}}), Dice(3), 0
    for _ in range(400):
        if any(shown.scene.state.well[5]):
            shown.scene.show(shown.scene.state._replace(well=well()))
        shown.play(
            dice.choice(["left", "right", "turn", "down", "drop"]) if shown.scene.state.piece else "enter"
        )
        shown.clock.advance(0.15)
        lines += len(shown.scene.captions.texts())
        assert [pair for pair in shown.overlaps() if not pair[0].startswith("+")] == []
    assert lines > 50


@pytest.mark.parametrize("height", [8, 9, 10, 11])
def test_no_line_covers_the_piece_that_enters_after_a_clear(show, height):
    shown = show(well(*["999999"] * height), Piece(((0, 2), (0, 3)), (1, 1)))
    shown.play("drop")
    shown.clock.advance(0.1 + STEP_SECONDS)
    assert shown.lines()
    shown.play("enter")
    for _ in range(12):
        live = [shown.scene.board.rect(cell) for cell in shown.scene.state.piece.cells]
        assert not [text for text, rect in shown.lines().items() if any(map(rect.intersects, live))]
        shown.clock.advance(0.1)


@pytest.mark.parametrize("theme", ["light", "dark"])
def test_each_digit_has_its_own_shade_and_no_shade_gives_a_partner_away(theme):
    shades = [style_of(Tile(digit), theme_named(theme), graded=True).fill for digit in range(1, 10)]
    assert all(paler.lightness() - deeper.lightness() >= 8 for paler, deeper in pairwise(shades))
