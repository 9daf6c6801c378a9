"""The daily in the window, on a day that the tests choose."""

from datetime import date, timedelta
from unittest.mock import Mock

import pytest
from PySide6.QtGui import QFont, QGuiApplication
from PySide6.QtWidgets import QApplication, QLabel, QWidget

from driver import flush
from store_tools import answer
from tenwise_coach.advice import options
from tenwise_daily import _deals, _stars
from tenwise_daily._calendar import Calendar
from tenwise_daily._deals import MOVES, day_dealt_by, seed_for
from tenwise_daily._stars import PERCENT_FOR_STARS, keep_coach_score, scores_for_stars, stars_for
from tenwise_daily._tries import first_try, streak
from tenwise_qt.kit.worker import finish_all_work

DAY = date(2026, 12, 25)


@pytest.fixture(autouse=True)
def set_today(monkeypatch):
    class Date(date):
        day_now = DAY

        @classmethod
        def today(cls):
            return cls.day_now

    monkeypatch.setattr(_deals, "date", Date)
    return lambda days_later: setattr(Date, "day_now", DAY + timedelta(days_later))


@pytest.fixture
def short(monkeypatch):
    monkeypatch.setitem(MOVES, "tenwise", 6)


def daily(launch, **request):
    app = launch(**{"mode": "tenwise"} | request)
    app.key("Ctrl+D")
    return app


def play(app, moves=1000):
    """As the coach would."""
    game, controller = app.game, app.page.pane.controller
    if app.phase == "READY":
        app.key("Space")
    while game.session.moves < moves and not game.finished:
        best = options(game.mode.id, app.state)
        for action in best[0].actions if best else ["enter"]:
            controller.play(action)
        if game.session.moves == 1:
            finish_all_work()
    flush()
    return game.session.status.score


def first(app, day=DAY):
    return first_try(app.plugin_window("daily").player, app.game.mode.id, day)


def copied(app):
    app.offer("Copy result")
    return QGuiApplication.clipboard().text()


@pytest.mark.parametrize(
    ("mode", "moves", "stars"), [("tenwise", 150, "★★★"), ("sumstack", 40, "★★☆")], ids=MOVES
)
def test_it_ends_and_its_pasted_result_gives_a_friend_the_same_daily(launch, set_today, mode, moves, stars):
    app = daily(launch, mode=mode, player="Ann")
    score = play(app)
    assert (app.game.seed, app.game.session.moves, first(app)) == (seed_for(mode, DAY), moves, (score, True))
    text = copied(app)
    assert f"{stars} 100% of the coach’s" in text and "2026-12-25" in text and len(text.splitlines()) == 4
    set_today(-1)
    app = launch(player="Bo")
    app.menu("Game", "New game from code…")
    answer(app, "OK", text)
    assert (app.way, app.game.mode.id, app.game.seed) == ("daily", mode, seed_for(mode, DAY))
    assert app.page.panel.overview.players.text().startswith("Ann, ") and not app.host.faults.causes


def test_every_day_has_its_own_deal_and_other_seeds_have_no_day():
    days = [DAY + timedelta(n) for n in range(-358, 366)]
    assert all(day_dealt_by(mode, seed_for(mode, day)) == day for mode in MOVES for day in days)
    assert day_dealt_by("tenwise", seed_for("sumstack", DAY)) is day_dealt_by("other", 5) is None


@pytest.mark.parametrize("mode", PERCENT_FOR_STARS)
def test_the_scores_shown_for_stars_are_the_least_that_earn_them(mode):
    for stars, score in enumerate(scores_for_stars(mode, 1937), 1):
        assert (stars_for(mode, score - 1, 1937), stars_for(mode, score, 1937)) == (stars - 1, stars)


def test_a_finished_daily_is_shown_again_and_a_second_try_changes_nothing(launch, short):
    score = play(daily(launch))
    app = daily(launch)
    assert app.game.finished
    text = copied(app)
    app.offer("Play again")
    app.play_to_the_end()
    assert app.game.session.status.score != score
    assert first(app) == (score, True) and copied(app) == text
    assert (
        "is the one that counts" in app.page.result.text.text() and "star" not in app.page.result.headline()
    )


def test_a_restart_makes_the_first_try_final_unless_nothing_was_played(launch, short):
    app = daily(launch)
    app.key("Ctrl+N")
    assert first(app) is None
    given_up = play(app, 3)
    app.key("Ctrl+N")
    answer(app, "Give up")
    assert play(app) > given_up
    assert first(app) == (given_up, True)


@pytest.mark.parametrize("restart", [False, True])
def test_a_hinted_try_earns_no_stars_and_nor_does_the_next(launch, short, restart):
    app = daily(launch)
    app.key("H")
    answer(app, "Show a hint")
    app.activate()
    if restart:
        app.key("Ctrl+N")
    play(app)
    assert not first(app).unaided
    assert "with help" in (text := copied(app)) and "☆" not in text and "★" not in text


@pytest.mark.parametrize("other_way", [{}, {"practice": []}], ids=["challenge", "practice"])
@pytest.mark.parametrize("moves_before", [0, 2])
def test_a_deal_rehearsed_in_another_way_earns_no_stars(launch, short, other_way, moves_before):
    if moves_before:
        play(daily(launch), moves_before)
    app = launch(mode="tenwise", seed=seed_for("tenwise", DAY), **other_way)
    assert app.way != "daily"
    app.key("Left", "Right", "Ctrl+D")
    play(app)
    assert not first(app).unaided and "played these numbers before" in app.page.result.text.text()


def test_a_challenge_stored_before_there_was_a_daily_stays_one_and_is_a_rehearsal(launch, short):
    app = launch(mode="tenwise", seed=seed_for("tenwise", DAY))
    app.key("Left", "Right")
    challenge = app.state
    app.plugin_window("daily").player.data.clear()
    app.key("Ctrl+D")
    play(app)
    assert not first(app).unaided
    app.choose("Challenge")
    assert app.state == challenge


def test_practising_the_deal_afterwards_leaves_the_result_and_its_stars(launch, short):
    play(app := daily(launch))
    headline = app.page.result.headline()
    app = daily(launch, seed=seed_for("tenwise", DAY), practice=[])
    assert app.page.result.headline() == headline and "3 stars" in headline


def test_undoing_the_last_move_withdraws_the_result(launch, short):
    app = daily(launch)
    score = play(app)
    app.key("Ctrl+Z")
    assert first(app) is None
    play(app)
    assert first(app) == (score, True)


def test_a_changed_clock_loses_no_game_and_no_streak_and_a_missed_day_can_be_filled_in(
    launch, short, set_today
):
    def days_in_a_row():
        return streak(app.plugin_window("daily").player, "tenwise", _deals.today())

    app = daily(launch)
    play(app, 2)
    half_done = app.state
    for days_later in (-1, 1):
        set_today(days_later)
        app.key("Ctrl+D")
        play(app)
    assert days_in_a_row() == 1
    app.click(app.page.panel.overview.calendar.days[DAY])
    assert app.state == half_done
    play(app)
    for days_later, days in ((1, 3), (-1, 3), (2, 3), (3, 0), (-400, 0), (0, 3)):
        set_today(days_later)
        assert days_in_a_row() == days
        app = daily(launch)
    assert not app.page.panel.overview.calendar.days[DAY + timedelta(2)].isEnabled()
    assert not app.host.faults.causes


def test_the_coach_waits_for_the_first_move(launch, short, monkeypatch):
    monkeypatch.setattr(_stars, "options", asked := Mock(wraps=_stars.options))
    app = daily(launch)
    finish_all_work()
    assert not asked.called
    app.key("Left", "Right")
    finish_all_work()
    assert "3 stars" in app.page.panel.targets.text()


@pytest.mark.parametrize("points", [9, 18])
def test_the_panel_is_whole_in_a_narrow_column(launch, short, points):
    usual = QApplication.font()
    QApplication.setFont(QFont(usual.family(), points))
    try:
        app = daily(launch, player="<b>" + "W" * 20)
        keep_coach_score(app.plugin_window("daily"), "tenwise", DAY, 3000)
        for _ in ("first try", "second try"):
            play(app, 2)
            panel = app.page.panel
            assert panel.minimumSizeHint().width() <= 270
            shown = [part for part in panel.findChildren(QWidget) if part.isVisibleTo(panel)]
            assert len(shown) > 31 and all(part.width() and part.height() for part in shown)
            app.key("Ctrl+N")
            answer(app, "Give up")
    finally:
        QApplication.setFont(usual)


def test_the_calendar_page_leads_to_an_earlier_day_and_back_to_today(launch):
    app = daily(launch)
    app.click(app.page.panel.to_calendar)
    calendar = app.window.pages.findChild(Calendar)
    app.click(calendar.earlier)
    app.click(calendar.days[date(2026, 11, 30)])
    assert app.game.seed == seed_for("tenwise", date(2026, 11, 30))
    app.offer("Today’s deal")
    assert app.game.seed == seed_for("tenwise", DAY)


def test_a_hint_is_said_to_cost_the_stars(launch, short):
    app, cost = daily(launch), "With a hint, this daily earns no stars."
    app.offer("Hint")
    assert cost in [each.text() for each in app.dialog.findChildren(QLabel)]
    answer(app, "Show a hint")
    app.activate()
    play(app)
    assert cost in app.page.result.spoken() and "records" not in app.page.result.spoken()


def test_copying_the_result_gives_up_undo(launch, short):
    app = daily(launch)
    score = play(app)
    assert app.game.can_undo
    copied(app)
    app.key("Ctrl+Z")
    assert first(app) == (score, True) and not daily(launch).game.can_undo


def test_the_card_has_stars_and_says_why_it_ended_though_the_coach_has_not_finished(
    launch, short, monkeypatch
):
    monkeypatch.setattr("tenwise_daily._panel.DailyPanel._ask_coach", lambda self: None)
    play(app := daily(launch))
    assert "3 stars" in (headline := app.page.result.headline()) and "the day’s 6 moves" in headline


@pytest.mark.parametrize("size", [(1180, 740), (360, 640)])
def test_what_is_left_is_in_view_and_its_warning_goes_at_the_end(launch, monkeypatch, size):
    monkeypatch.setitem(MOVES, "tenwise", 12)
    app = daily(launch)
    app.resize(*size)
    play(app, 2)
    lines = [each for each in app.page.findChildren(QLabel) if each.text() == "10 moves left"]
    assert any(each.visibleRegion().boundingRect() == each.rect() for each in lines)
    assert app.notices == ["10 moves left"]
    play(app)
    assert app.notices == []
