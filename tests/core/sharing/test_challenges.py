"""Codes, seeds and the daily challenge."""

from datetime import date

import pytest
from hypothesis import given
from hypothesis import strategies as st
from PySide6.QtGui import QGuiApplication

from store_tools import answer, finish, play
from tenwise_qt.core.errors import UserError
from tenwise_qt.core.sharing.codes import code_for, daily_seed, read_code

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


def test_each_mode_and_day_has_a_deal_of_its_own():
    seeds = {daily_seed(mode, date.fromordinal(740_000 + day)) for mode in MODES for day in range(400)}
    assert len(seeds) == 1200


@pytest.mark.parametrize("mode", ["tenwise", "sumstack"])
def test_a_friend_with_the_code_is_dealt_the_same_game(launch, mode):
    app = launch(player="Ann", mode=mode)
    game = finish(app)
    app.click(app.page.result.tools["Copy code"])
    code = QGuiApplication.clipboard().text()
    app = launch(player="Bo")
    app.menu("Game", "New game from code…")
    answer(app, "OK", code[:-1] + "U")
    assert "mistyped" in app.dialog.problem.text()
    answer(app, "OK", f"  {code.lower()} ")
    assert (app.window.model.mode, app.game.challenge, app.page.banner.isVisible()) == (mode, True, True)
    app.game.session.play_all(game.session.actions)
    assert app.state == game.session.state


def test_a_challenge_parks_the_player_s_own_game_across_restarts(launch):
    own = play(launch().game, 15).session.state
    challenge = play(launch(seed=5).game, 4).session.state
    assert launch().state == challenge
    app = launch(seed=5)
    assert app.state == challenge
    app.menu("Game", "New game")
    assert (app.state, app.game.challenge, app.game.can_undo) == (own, False, True)


def test_a_long_challenge_is_given_up_for_another_only_after_a_question(launch):
    app = launch(seed=5)
    play(app.game, 15)
    app.menu("Game", "Daily challenge")
    answer(app, "Cancel")
    assert app.game.seed == 5


@pytest.mark.parametrize("mode", ["tenwise", "sumstack"])
def test_the_daily_challenge_is_today_s_and_goes_on_when_asked_for_again(launch, mode):
    app, today = launch(mode=mode), date.today()
    app.menu("Game", "Daily challenge")
    assert app.game.seed in (daily_seed(mode, today), daily_seed(mode, date.today()))
    game = play(app.game, 3)
    app.window.commands.start_challenge(mode, game.seed)
    assert app.game is game
