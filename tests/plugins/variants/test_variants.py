"""What each practice variant does, in the real window."""

from collections import Counter

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from positions import STACK, board, well
from tenwise_chosen_bonds.spawn import FavouredBonds
from tenwise_qt.api import Dice
from tenwise_slide.rules import State
from tenwise_sumstack.rules import EMPTY_WELL, Piece, dropped, landings, with_piece
from tenwise_sumstack.spawn import MixedPieces


def stack(launch, *variants):
    app = launch(mode="sumstack", seed=1, practice=list(variants))
    app.key("Space")
    return app


def pair(left, right, column=0):
    return Piece(((0, column), (0, column + 1)), (left, right))


def lights(app):
    return {cell: tile.light for cell, tile in app.tiles() if tile.light != "off"}


def test_lit_preview_lights_the_first_step_brightly_with_its_sum_and_the_chain_softly(launch):
    app = stack(launch, "lit-preview")
    app.set_state(app.state._replace(well=well("79....", "292..."), piece=pair(3, 8)))
    assert lights(app) == {(9, 0): "bright", (10, 0): "bright"}
    app.set_state(app.state._replace(well=well("6.....", "37....", "49...."), piece=pair(8, 8, 4)))
    assert lights(app) == {}
    app.set_state(app.state._replace(well=well("6.....", "5.....", "49...."), piece=pair(5, 8, 1)))
    assert lights(app) == {(10, 0): "bright", (10, 1): "bright", (9, 0): "soft", (11, 0): "soft"}
    assert {tile.look for cell, tile in app.tiles() if cell == (10, 1)} == {"ghost"}
    assert app.scene.captions.texts() == ["5 + 5 = 10"] and "Would make 5 + 5 = 10" in app.spoken
    app.key("Right")
    assert (lights(app), app.scene.captions.texts()) == ({}, [])


@pytest.mark.parametrize("row", [1, 6, 7, 10])
def test_the_sum_hides_no_block_as_the_piece_comes_down(launch, row):
    app = stack(launch, "lit-preview")
    piece = Piece(((row, 1), (row, 2)), (5, 8))
    app.set_state(app.state._replace(well=well("9.....", "6..99.", "5..889", "49.998"), piece=piece))
    [(_, caption)] = app.scene.captions.rects()
    assert not [cell for cell, _ in app.tiles() if caption.intersects(app.scene.board.rect(cell))]


def test_a_pause_hides_the_lit_preview(launch):
    app = stack(launch, "lit-preview")
    app.set_state(app.state._replace(well=well("7....."), piece=pair(3, 8)))
    app.key("Escape")
    hidden = app.picture()
    app.set_state(app.state._replace(well=well("9....."), piece=pair(3, 8)))
    assert (app.picture(), app.scene.description()) == (hidden, "")


def cleared_in_play(state):
    """Drops the piece by the real rules, following each block by name: its cell before any fall."""
    [landed] = STACK.apply(state, "drop").events
    placed = with_piece(state.well, landed.piece)
    columns = [[(r, c) for r in reversed(range(12)) if placed[r][c]] for c in range(6)]
    names, cleared = {name: name for column in columns for name in column}, {}
    for each in landed.settled.rounds:
        light = "soft" if cleared else "bright"
        cleared |= {names[cell]: light for group in each.groups for cell in group}
        columns = [[name for name in column if name not in cleared] for column in columns]
        names = {(11 - height, name[1]): name for column in columns for height, name in enumerate(column)}
    assert {cell: placed[r][c] for cell, (r, c) in names.items()} == {
        (r, c): digit for r, row in enumerate(landed.settled.well) for c, digit in enumerate(row) if digit
    }
    return cleared, landed.settled


def test_lit_equals_cleared(launch):
    app = stack(launch, "lit-preview")
    met = Counter()

    @settings(max_examples=25, suppress_health_check=list(HealthCheck))
    @given(seed=st.integers(0, 2**32 - 1), pieces=st.integers(3, 25))
    def holds(seed, pieces):
        state, dice = STACK.start(seed), Dice(seed)
        for _ in range(pieces):
            state = state._replace(piece=dice.choice(list(landings(state.well, state.piece))))
            if (later := STACK.apply(STACK.apply(state, "drop").state, "enter").state).over:
                break
            state = later
        for piece in landings(state.well, state.piece):
            app.scene.show(position := state._replace(piece=piece))
            cleared, settled = cleared_in_play(position)
            assert lights(app) == cleared
            placed = with_piece(state.well, dropped(state.well, piece))
            assert all(tile.value == placed[r][c] for (r, c), tile in app.tiles() if tile.look != "settling")
            met["chain"] += len(settled.steps) > 1
            met["after an overhang"] += bool(cleared) and not settled.rounds[0].groups

    holds()
    assert min(met.values()) >= 10, met


def test_endless_well_empties_in_view_and_keeps_score_and_level(launch):
    app = stack(launch, "endless-well")
    app.set_state(app.state._replace(well=well(*["..99.."] * 11), piece=pair(9, 9, 2), score=340, groups=17))
    app.key("Return")
    app.wait(0.2)
    assert (app.state.well, app.state.score, app.state.level, app.phase) == (EMPTY_WELL, 340, 3, "PLAYING")
    assert app.scene.captions.texts() == ["Full! Here is a fresh well."]
    assert any(0 < item.opacity() < 1 for item in app.scene.board._items.values())
    app.wait(0.6)
    app.key("Return")
    assert any(app.state.well[-1]) and not app.game.finished


def test_endless_well_is_drawn_empty_even_after_an_overhang_has_fallen(launch):
    app = stack(launch, "endless-well")
    upright = Piece(((0, 2), (0, 1), (1, 2)), (9, 9, 9))
    app.set_state(app.state._replace(well=well(*["..9..."] * 9), piece=upright, next=Piece(((1, 2),), (5,))))
    app.key("Return")
    app.wait(0.52)
    assert (app.state.well, app.tiles()) == (EMPTY_WELL, [])


def test_without_endless_well_practice_tops_out(launch):
    app = stack(launch, "lit-preview")
    app.play_to_the_end()
    assert app.page.result.title.text() == "Game over"


def test_own_pace_with_no_gravity_waits_for_the_player(launch):
    app = stack(launch, "own-pace")
    state = app.state
    app.wait(600)
    assert (app.state, app.clock.running()) == (state, {})
    app.key(*["Down"] * 12)
    app.wait(1)
    assert (app.game.session.moves, app.state.piece.cells) == (1, state.next.cells)


@pytest.mark.parametrize(("speed", "seconds"), [("slow", 1.5), ("very-slow", 3)])
def test_own_pace_keeps_one_speed_at_any_level(launch, speed, seconds):
    app = launch(practice=["own-pace"])
    app.click(app.page.panel.choices["own-pace", "speed", speed])
    app.set_state(app.state._replace(groups=200))
    app.key("Space")
    app.wait(4 * seconds - 0.01)
    assert app.state.piece.cells[0][0] == 3
    app.wait(0.02)
    assert app.state.piece.cells[0][0] == 4


def test_chosen_bonds_deals_the_ticked_pairs(launch):
    app = launch(practice=["chosen-bonds"])
    for bond in ("2+8", "3+7", "4+6"):
        app.click(app.page.panel.choices["chosen-bonds", "pairs", bond])
    app = launch(mode="sumstack", seed=1, practice=["chosen-bonds", "endless-well"])
    app.window.appearance.preferences.set("animation", "off")
    app.key("Space")
    digits = []
    while len(digits) < 100:
        digits += app.state.piece.digits
        app.key("Return")
        while not app.state.piece:
            app.wait(0.1)
    assert {digit for digit, _ in Counter(digits).most_common(2)} == {2, 8}


@pytest.mark.parametrize("low", range(1, 6))
def test_each_bond_alone_fills_most_pieces_and_no_piece_makes_ten_by_itself(low):
    policy = FavouredBonds(MixedPieces(), {low: 1.0})
    pieces = [policy.deal(Dice(1, turn), turn).digits for turn in range(400)]
    assert sum(bool({low, 10 - low} & set(digits)) for digits in pieces) > 0.7 * len(pieces)
    assert not any(sum(digits) == 10 or 10 - digits[0] in digits[1:] for digits in pieces)


def test_lit_pairs_marks_what_one_move_would_carry(launch):
    app = launch(mode="tenwise", practice=["lit-pairs"])
    app.set_state(State(board("3 . . 7 .", "1 . 2 . 40", ". . . . .", "5 50 . . 60", "4 9 6 . ."), next=1))
    assert set(lights(app)) == {(0, 0), (0, 3), (1, 4), (3, 4)}
    app.set_state(State(board("5 5 5 . ."), next=1))
    assert set(lights(app)) == {(0, 0), (0, 1), (0, 2)}
    app.set_state(State(board("3 7 . . ."), next=1))
    app.key("Left")
    app.wait(1)
    assert lights(app) == {}


def test_rewind_goes_all_the_way_back_and_forward(launch):
    app = launch(mode="tenwise", seed=1, practice=["rewind"])
    states = [app.state]
    for key in ["Left", "Up", "Right", "Down"] * 6:
        app.key(key)
        states.append(app.state)
    for state in states[-2::-1]:
        app.key("Ctrl+Z")
        assert app.state == state
    assert not app.page.controls.undo.isEnabled()
    for state in states[1:]:
        app.key("Ctrl+Shift+Z")
        assert app.state == state
    app.click(app.page.controls.undo)
    app.click(app.page.controls.redo)
    assert app.state == states[-1]
    app.key("Ctrl+Z", "Left")
    assert not app.page.controls.redo.isEnabled()


def test_single_blocks_come_from_the_chosen_bonds(registry):
    rules = registry.rules("sumstack", {"single-blocks": {}, "chosen-bonds": {"pairs": ["3+7"]}})
    pieces = [rules.start(seed).piece for seed in range(200)]
    assert {len(piece.cells) for piece in pieces} == {1}
    assert 140 < sum(piece.digits[0] in (3, 7) for piece in pieces) < 200
