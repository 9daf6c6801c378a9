"""Codes, seeds and challenges."""

import pytest
from hypothesis import given
from hypothesis import strategies as st
from PySide6.QtGui import QGuiApplication

from store_tools import answer, finish, play
from tenwise_qt.base.errors import UserError
from tenwise_qt.core.sharing.codes import code_for, read_code

MODES = ["tenwise", "sumstack", "odd-one-2"]
DIGITS = "0123456789ABCDEFGHJKMNPQRSTVWXYZ"
CODES = st.tuples(st.sampled_from(MODES), st.integers(0, 2**32 - 1))


@given(CODES)
def test_a_code_forgives_case_spaces_dashes_and_lookalikes(deal):
    code = code_for(*deal)
    lookalikes = code[:-9] + code[-9:].replace("0", "o").replace("1", "l")
    wide = "".join(chr(ord(letter) + 0xFEE0) for letter in code)
    for typed in (
        code,
        f" {code.lower()}\n",
        " ".join(code),
        code.replace("-", "\u2013\xa0"),
        lookalikes,
        wide,
    ):
        assert read_code(typed, MODES) == deal


@pytest.mark.parametrize(
    "text",
    [
        "try this {}",
        "“{}”, and beat 1234!",
        "Tenwise daily 2026-12-25\r\n🟩🟩🟨 Score 1,130 in 100 moves\r\nCode: {}\r\nSum Stack next",
        "Tenwise 2026-1225, Tenwise game over: {}",
        "试试{}吧",
        "\u200f{}\u200e",
        "TENWISE-0000-0000 was a slip, I meant {}",
    ],
    ids=lambda text: ascii(text)[:20],
)
@pytest.mark.parametrize("mode", MODES)
def test_a_code_is_found_in_a_longer_text(text, mode):
    assert read_code(text.format(code_for(mode, 77)), MODES) == (mode, 77)


@pytest.mark.parametrize("zero", "\u0660\u06f0\u0966\u0e50", ids=["arabic", "persian", "devanagari", "thai"])
def test_digits_of_other_scripts_count(zero):
    digits = {ord("0") + digit: ord(zero) + digit for digit in range(10)}
    assert read_code(code_for("odd-one-2", 123456).translate(digits), MODES) == ("odd-one-2", 123456)


def test_words_that_pass_for_a_code_do_not_stand_in_for_the_real_one():
    accident, meant = code_for("tenwise", 5).replace("-", " "), code_for("tenwise", 77)
    assert read_code(f"{accident} {meant}", MODES) == ("tenwise", 77)
    with pytest.raises(UserError, match="mistyped"):
        read_code(f"{accident} {meant[:-1]}U", MODES)


def test_a_code_of_a_missing_game_names_only_that_game():
    with pytest.raises(UserError, match="called “PICK-TEN”"):
        read_code(f"try this {code_for('pick-ten', 1)} today", MODES)


def test_several_lines_can_be_pasted_into_the_code_box(launch):
    app = launch()
    app.key("Ctrl+Shift+N")
    QGuiApplication.clipboard().setText(f"Sum Stack, 25 December\n{code_for('sumstack', 77)}\n120 points")
    app.dialog.line.paste()
    answer(app, "OK")
    assert (app.game.mode.id, app.game.seed) == ("sumstack", 77)


@given(CODES, st.integers(0, 7))
def test_any_one_slip_in_a_code_is_caught(deal, place):
    digits = code_for(*deal)[-9:].replace("-", "")
    slips = {digits[:place] + other + digits[place + 1 :] for other in DIGITS + "U"}
    slips.add(digits[:place] + digits[place : place + 2][::-1] + digits[place + 2 :])
    slips.add(digits[:place] + digits[place + 1 :])
    for slip in slips - {digits}:
        with pytest.raises(UserError):
            read_code(deal[0] + slip, MODES)


@given(st.text())
def test_other_text_gets_one_line(text):
    with pytest.raises(UserError) as refusal:
        read_code(text, MODES)
    assert str(refusal.value).isprintable()


@pytest.mark.parametrize("mode", ["tenwise", "sumstack"])
def test_a_friend_with_the_code_is_dealt_the_same_game(launch, mode):
    app = launch(player="Ann", mode=mode)
    game = finish(app)
    app.offer("Copy code")
    code = QGuiApplication.clipboard().text()
    app = launch(player="Bo")
    app.menu("Game", "New game from code…")
    answer(app, "OK", code[:-1] + "U")
    assert "mistyped" in app.dialog.problem.text()
    answer(app, "OK", f"  {code.lower()} ")
    assert (app.window.model.mode, app.way, app.window.navigation.current.title) == (
        mode,
        "challenge",
        "Challenge",
    )
    app.game.session.play_all(game.session.actions)
    assert app.state == game.session.state


def test_a_challenge_parks_the_player_s_own_game_across_restarts(launch):
    own = play(launch().game, 15).session.state
    challenge = play(launch(seed=5).game, 4).session.state
    assert launch().state == challenge
    app = launch(seed=5)
    assert app.state == challenge
    app.choose("Classic")
    assert (app.state, app.way, app.game.can_undo) == (own, "classic", True)
    app.choose("Challenge")
    assert app.state == challenge


def test_another_seed_leaves_a_challenge_waiting_beside_the_board(launch):
    first = play(launch(seed=5).game, 15).session.state
    app = launch(seed=6)
    second = play(app.game, 2).session.state
    assert (app.dialog, [game.finished for game in app.games.archive.games()]) == (None, [False, False])
    for state in (first, second):
        (button,) = app.page.panel.waiting
        app.click(button)
        assert app.state == state
