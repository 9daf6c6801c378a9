"""The daily in the window, on a day that the tests choose."""

from datetime import date, datetime, time, timedelta
from unittest.mock import Mock

import pytest
from PySide6.QtGui import QFont, QGuiApplication
from PySide6.QtWidgets import QApplication, QLabel, QPushButton

from driver import flush
from painted import picture_of, written_on
from store_tools import answer
from tenwise_coach._review.review import last_reviews
from tenwise_coach.advice import options
from tenwise_daily import _deals, _marks
from tenwise_daily._calendar import DayButton
from tenwise_daily._deals import MOVES, day_dealt_by, seed_for
from tenwise_daily._goals import GOALS, Goals
from tenwise_daily._overview import Overview
from tenwise_daily._tries import first_try, streak
from tenwise_qt.kit.theme import theme_named
from tenwise_qt.kit.worker import finish_all_work
from tenwise_qt.ui.pages.history import HistoryPage

pytestmark = pytest.mark.usefixtures("remembered_searches")
DAY = date(2026, 12, 25)


@pytest.fixture(autouse=True)
def set_today(monkeypatch):
    clock = Mock()
    monkeypatch.setattr(_deals, "datetime", clock)

    def set_today(days_later, at=time(12)):
        clock.now.return_value = datetime.combine(DAY + timedelta(days_later), at)

    set_today(0)
    return set_today


@pytest.fixture
def short(monkeypatch):
    for mode in MOVES:
        monkeypatch.setitem(MOVES, mode, 6)
        monkeypatch.setitem(GOALS, mode, Goals(0, 5, 5, 6))


def daily(launch, **request):
    app = launch(**{"mode": "tenwise"} | request)
    app.key("Ctrl+D")
    return app


def play(app, moves=1000, rank=0):
    """As the coach would, or with a `rank` of -1 as badly as can be."""
    game, controller = app.game, app.page.pane.controller
    if app.phase == "READY":
        app.key("Space")
    while game.session.moves < moves and not game.finished:
        best = options(game.mode.id, app.state, deep=game.mode.timed)
        for action in best[rank].actions if best else ["enter"]:
            controller.play(action)
    flush()
    return game.session.status.score


def first(app, day=DAY):
    return first_try(app.plugin_window("daily").player, app.game.mode.id, day)


def copied(app):
    """The card of a later try has no such button, but the calendar does."""
    if any(button.text() == "Copy result" for button in app.page.findChildren(QPushButton)):
        app.offer("Copy result")
    else:
        app.offer("Calendar")
        app.click(app.window.pages.current().widget().copy)
        app.key("Escape")
    return QGuiApplication.clipboard().text()


def calendar_page(app):
    app.offer("Calendar")
    return app.window.pages.findChild(Overview)


def let_the_coach_mark(app):
    app.page.panel.timer.timeout.emit()
    finish_all_work()
    return app.page.panel.goals.text()


def history(app):
    app.window.tools.show_history()
    model = app.window.pages.findChild(HistoryPage).table.model()
    return [model.index(row, 0).data().splitlines()[1] for row in range(model.rowCount())]


def on_the_dialog(app):
    return " ".join(each.text() for each in app.dialog.findChildren(QLabel))


@pytest.mark.parametrize(("mode", "moves"), MOVES.items())
def test_it_ends_and_its_pasted_result_gives_a_friend_the_same_daily(launch, set_today, mode, moves):
    app = daily(launch, mode=mode, player="Ann")
    score = play(app)
    assert (app.game.seed, app.game.session.moves) == (seed_for(mode, DAY), moves)
    assert first(app) == (score, True, "on-time", "b" * moves, 3, None)
    text = copied(app)
    assert text.splitlines()[1:4] == [f"★★★ Score {score:,}", "🟩" * 10, f"{moves} best moves · 0 misses"]
    assert "2026-12-25" in text and len(text.splitlines()) == 5
    set_today(-1)
    app = launch(player="Bo")
    app.menu("Game", "New game from code…")
    answer(app, "OK", text)
    assert (app.way, app.game.mode.id, app.game.seed) == ("daily", mode, seed_for(mode, DAY))
    assert calendar_page(app).players.text().startswith("Ann, ") and not app.host.faults.causes


def test_every_day_has_its_own_deal_and_other_seeds_have_no_day():
    days = [DAY + timedelta(n) for n in range(-358, 366)]
    assert all(day_dealt_by(mode, seed_for(mode, day)) == day for mode in MOVES for day in days)
    assert day_dealt_by("tenwise", seed_for("sumstack", DAY)) is day_dealt_by("other", 5) is None


def test_a_finished_daily_is_shown_again_and_a_second_try_changes_nothing(launch, short):
    score = play(daily(launch))
    app = daily(launch)
    assert app.game.finished
    text = copied(app)
    app.click(calendar_page(app).again)
    assert "no stars" in app.page.panel.heading.text()
    app.play_to_the_end()
    assert app.game.session.status.score != score
    assert first(app).score == score and copied(app) == text
    assert "best move" in app.page.result.text.text()
    assert (
        "is the one that counts" in app.page.result.text.text() and "star" not in app.page.result.headline()
    )
    assert history(app) == ["Daily · played again", "Daily · 3 stars"]


def test_a_restart_makes_the_first_try_final_unless_nothing_was_played(launch, short):
    app = daily(launch)
    app.key("Ctrl+N")
    assert first(app) is None
    given_up = play(app, 3)
    app.key("Ctrl+N")
    assert "only try for stars" in on_the_dialog(app)
    answer(app, "Give up")
    play(app, 1)
    app.key("Ctrl+N")
    assert "It will count as finished." in on_the_dialog(app)
    answer(app, "Give up")
    assert play(app) > given_up
    assert first(app) == (given_up, True, "given-up", "", None, None)
    assert history(app)[-1] == "Daily · given up"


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
    assert "with help" in written_on(calendar_page(app).players)
    assert history(app)[-1] == "Daily · with help"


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


def test_undo_shows_nothing_of_what_is_coming(launch, short):
    app = daily(launch)
    for moves in (1, 6):
        play(app, moves)
        app.key("Ctrl+Z")
        assert app.game.session.moves == moves and not app.page.controls.undo.isVisible()
        app = daily(launch)
        assert not app.game.can_undo
    app.choose("Classic")
    app.key("Left", "Right")
    assert app.game.can_undo


def days_in_a_row(app):
    return streak(app.plugin_window("daily").player, "tenwise", _deals.today())


def test_a_changed_clock_loses_no_game_and_no_streak(launch, short, set_today):
    app = daily(launch)
    play(app, 2)
    half_done = app.state
    for days_later in (-1, 1):
        set_today(days_later)
        app.key("Ctrl+D")
        play(app)
    assert days_in_a_row(app) == 1
    set_today(0)
    app.key("Ctrl+D")
    assert app.state == half_done
    play(app)
    for days_later, days in ((1, 3), (-1, 3), (2, 3), (3, 0), (-400, 0), (0, 3)):
        set_today(days_later)
        assert days_in_a_row(app) == days
    assert not calendar_page(app).calendar.days[DAY + timedelta(2)].isEnabled()
    assert not app.host.faults.causes


@pytest.mark.parametrize(("finished_at", "days"), [(time(0, 20), 2), (time(9), 1)])
def test_a_day_finished_later_earns_stars_but_no_streak(launch, short, set_today, finished_at, days):
    play(app := daily(launch), 2)
    set_today(1, finished_at)
    play(app)
    app.key("Ctrl+D")
    play(app)
    assert (first(app).stars, days_in_a_row(app)) == (3, days)


def test_a_day_given_up_ends_the_streak(launch, short, set_today):
    play(app := daily(launch))
    set_today(1)
    app.key("Ctrl+D")
    play(app, 1)
    assert days_in_a_row(app) == 1
    app.key("Ctrl+N")
    answer(app, "Give up")
    play(app)
    assert days_in_a_row(app) == 0
    set_today(2)
    app.key("Ctrl+D")
    play(app)
    assert days_in_a_row(app) == 1


@pytest.mark.parametrize(("score", "stars"), [(899, 0), (900, 1), (950, 2), (1000, 3)])
def test_a_result_stored_by_score_keeps_its_stars_and_its_streak(launch, short, score, stars):
    play(app := daily(launch))
    window = app.plugin_window("daily")
    window.player.data[f"result/tenwise/{DAY}"] = [score, True]
    window.data[f"coach/tenwise/{DAY}"] = 1000
    app = daily(launch)
    assert f"{stars} star" in app.page.result.headline() and ("★" * stars).ljust(3, "☆") in copied(app)
    assert days_in_a_row(app) == 1 and f"{stars} star" in history(app)[0]


def test_stars_stay_when_the_goals_change_and_a_launch_judges_nothing(launch, short, monkeypatch):
    play(daily(launch))
    monkeypatch.setitem(GOALS, "tenwise", Goals(0, 50, 50, 60))
    monkeypatch.setattr("tenwise_daily._sheets._sheets", {})
    monkeypatch.setattr(_marks, "options", asked := Mock())
    assert "3 stars" in daily(launch).page.result.headline() and not asked.called


def test_the_goals_show_from_the_start_and_no_key_waits_for_the_coach(launch, short, monkeypatch):
    monkeypatch.setattr(_marks, "options", asked := Mock(wraps=options))
    app = daily(launch)
    assert app.page.panel.goals.text() == "Misses: 0, 1 star: up to 0; Best moves: 0, 2 stars: 5, 3 stars: 6"
    assert not app.page.panel.timer.isActive()
    app.page.pane.controller.play(options("tenwise", app.state)[0].move)
    assert app.page.panel.timer.isActive() and not asked.called
    play(app, 3)
    assert "Best moves: 3," in let_the_coach_mark(app)
    play(app)
    assert asked.call_count == 6


@pytest.mark.parametrize("mode", MOVES)
def test_the_card_says_what_cost_the_stars_and_opens_that_move(launch, short, monkeypatch, mode):
    monkeypatch.setitem(MOVES, mode, 10)
    monkeypatch.setitem(GOALS, mode, Goals(0, 8, 9, 10))
    app = daily(launch, mode=mode)
    play(app, rank=-1)
    number = (result := first(app)).costliest
    assert (result.stars, result.marks[number - 1]) == (0, "m")
    assert "A star allows 0 misses." in app.page.result.text.text()
    app.offer(f"See move {number}")
    finish_all_work()
    flush()
    review = last_reviews[app.games.player.id]
    assert review.mistake.number == number and review.mistake.verdict.best != review.mistake.verdict.made
    app.key("Escape")
    assert app.window.pages.depth() == 0 and app.way == "daily"
    assert app.game.finished and first(app) == result and not app.host.faults.causes


@pytest.mark.parametrize("mode", MOVES)
@pytest.mark.parametrize("size", [(1280, 720), (1093, 614), (1024, 600)])
def test_the_panel_and_readable_figures_fit_a_small_screen(launch, mode, size):
    app = daily(launch, mode=mode)
    app.resize(*size)
    play(app, 1)
    panel, side = app.page.panel, app.page.side
    for part in (panel.heading, panel.goals, side.figures, *app.page.offers.buttons):
        assert part.visibleRegion().boundingRect() == part.rect()
    assert not side.scroller.verticalScrollBar().maximum() and side.figures.height() >= 110
    assert "400" not in str(app.scene.figures.numbers)


@pytest.mark.parametrize("points", [9, 18])
def test_the_panel_fits_a_narrow_column(launch, points):
    usual = QApplication.font()
    QApplication.setFont(QFont(usual.family(), points))
    try:
        assert daily(launch).page.panel.minimumSizeHint().width() <= 270
    finally:
        QApplication.setFont(usual)


def test_the_calendar_page_leads_to_an_earlier_day_and_daily_leads_back_to_today(launch):
    app = daily(launch)
    calendar = calendar_page(app).calendar
    app.click(calendar.earlier)
    app.click(calendar.days[date(2026, 11, 30)])
    assert app.game.seed == seed_for("tenwise", date(2026, 11, 30))
    app.choose("Daily")
    assert app.game.seed == seed_for("tenwise", DAY)


def test_a_hint_is_said_to_cost_the_stars(launch, short):
    app, cost = daily(launch), "With a hint, this daily earns no stars."
    app.offer("Hint")
    assert cost in on_the_dialog(app)
    answer(app, "Show a hint")
    app.activate()
    play(app)
    assert cost in app.page.result.spoken() and "records" not in app.page.result.spoken()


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


def test_a_days_button_shows_its_stars(qapp):
    pictures = [picture_of(day_button(stars)) for stars in (None, 1, 3)]
    assert pictures[0] != pictures[1] != pictures[2]


def day_button(stars):
    (button := DayButton(theme_named("light"), DAY, None, stars, chosen=False)).resize(60, 44)
    return button
