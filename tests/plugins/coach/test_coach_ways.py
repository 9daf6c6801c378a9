"""One hint, watching and second tries, through the real window."""

import pytest
from PySide6.QtWidgets import QComboBox, QLabel, QPushButton

from driver import drop_in, flush
from tenwise_coach import MODES
from tenwise_coach._markers import MARKERS
from tenwise_coach._phrases import unbroken
from tenwise_coach._review.review import last_reviews
from tenwise_coach.advice import options
from tenwise_qt.api import GameRecord

pytestmark = pytest.mark.usefixtures("remembered_searches")
each_mode = pytest.mark.parametrize("mode", MODES)

SMALL_BOARD = """
from tenwise_qt.api import RulesWrapper, Variant, hookimpl

class Small(RulesWrapper):
    def start(self, seed):
        return self.inner.start(seed)._replace(board=((1, 2, 0, 0), *[(0, 0, 0, 0)] * 3))

@hookimpl
def tenwise_variants():
    return [Variant("small", "Small", mode="tenwise")]

@hookimpl(wrapper=True)
def tenwise_rules():
    return Small((yield))
"""


def page_text(app):
    flush()
    return " | ".join(each.text() for each in app.window.pages.current().findChildren(QLabel))


def press(parent, app, title):
    flush()
    app.click(next(each for each in parent.findChildren(QPushButton) if each.text() == title))


def open_review(app, record, settle):
    app.window.tools._plugin_tools(record.mode, lambda: record)[0].run()
    settle()


@pytest.fixture
def second_try(launch, careless, settle):
    """The app at a second try, with a practice game left under way, and the review."""

    def second_try(mode):
        app = launch(mode=mode, practice=[])
        app.key("Left", "Down")
        app.practice_game = app.game
        open_review(app, careless(mode, 1), settle)
        press(app.window.pages.current(), app, "Try again from here")
        flush()
        return app, last_reviews[app.games.player.id]

    return second_try


def try_page(app):
    return app.window.pages.current()


def make(app, option):
    controller = try_page(app).boards.widgets[0].controller
    for action in option.actions:
        controller.press(action)
    flush()


def verdict(app):
    return try_page(app).verdict.text()


def offer(app, title):
    press(try_page(app), app, title)


def test_one_key_gives_one_hint(launch, settle):
    app = launch(mode="tenwise", practice=[])
    app.key("H")
    settle()
    best = options("tenwise", app.state, deep=True)[0].move
    assert app.note.startswith(f"Slide {best}. ")
    app.key(best.title())
    settle()
    assert (app.note, "Coach" in app.scene.description(), app.game.helped) == ("", False, True)


@each_mode
def test_a_ranked_game_is_asked_before_a_hint(mode, launch, settle):
    app = launch(mode=mode)
    app.menu("View", "Hint")
    app.key("Escape")
    settle()
    assert app.game.ranked and "Coach" not in app.scene.description()
    app.activate()
    app.key("H")
    press(app.dialog, app, "Show a hint")
    app.activate()
    app.key("Space")
    app.wait(1.3)
    settle()
    assert not app.game.ranked and "Coach: " in app.scene.description()


def test_a_player_who_steers_with_h_keeps_it(launch):
    app = launch(mode="tenwise", seed=1)
    app.window.appearance.preferences.set("keys", {"tenwise": {"left": ["H"]}})
    app.key("Right", "H")
    assert (app.dialog, app.game.session.actions[-1]) == (None, "left")


@pytest.mark.parametrize("variant", ["hints", "watch"])
def test_on_a_board_of_another_size_the_coach_says_that_it_cannot_advise(variant, data_dir, launch, settle):
    drop_in(data_dir, "small.py", SMALL_BOARD)
    app = launch(mode="tenwise", practice=["small", variant])
    app.key("Right")
    settle()
    assert app.note == "The coach can’t advise on this board or with these rules."
    open_review(app, app.game.record(), settle)
    assert (page_text(app), app.notices) == ("The coach can’t advise on this board or with these rules.", [])


@each_mode
def test_watching_leaves_the_players_games_and_ticks_alone(mode, launch, watch):
    app = launch(mode=mode, practice=["hints"])
    own, ticks = app.game, app.games.choices.ticked(mode)
    app.choose("Watch the coach")
    app.page.panel.findChild(QComboBox).setCurrentIndex(3)
    watch(app, 3)
    assert (app.way, app.game.helped, app.game.session.moves) == ("watch", True, 3)
    app.key("Ctrl+P", "Ctrl+P", "Ctrl+P")
    assert (app.game, own.session.moves, app.games.choices.ticked(mode)) == (own, 0, ticks)


@each_mode
def test_watching_has_pause_and_step(mode, launch, settle, watch):
    app = launch(mode=mode)
    app.choose("Watch the coach")
    settle()
    app.offer("Pause")
    start = app.state
    app.wait(60)
    assert (app.state, app.clock.running()) == (start, {})
    assert app.note and "Coach: " in app.scene.description()
    app.window.appearance.preferences.set("theme", "dark")
    app.offer("Step")
    app.offer("Step")
    for _ in range(30):
        settle()
        app.wait(0.5)
    assert (app.game.session.moves, app.clock.running()) == (2, {})
    app.offer("Resume")
    watch(app, 2)
    assert app.game.session.moves == 4


def test_a_new_speed_counts_at_once_and_is_kept(launch, settle, watch):
    app = launch(mode="tenwise")
    app.choose("Watch the coach")
    settle()
    app.page.panel.findChild(QComboBox).setCurrentIndex(0)
    assert watch(app, 1) == pytest.approx(3)
    app = launch(mode="tenwise")
    app.choose("Watch the coach")
    assert app.page.panel.findChild(QComboBox).currentText() == "Slow"


@each_mode
def test_a_second_try_is_judged_without_giving_the_answer_away(mode, second_try, settle):
    app, review = second_try(mode)
    mistake, answer = review.mistake, MARKERS[mode].spoken(review.mistake.verdict.best.move)
    app.key("H")
    app.wait(60)
    settle()
    assert (try_page(app).game.state, try_page(app).game.helped) == (mistake.decision.state, False)
    assert "The mark shows what you played." in page_text(app)
    assert answer not in try_page(app).boards.widgets[0].scene.description()
    make(app, mistake.verdict.made)
    assert (verdict(app), review.revealed) == ("The same again", set())
    assert unbroken(mistake.drawback.text) not in page_text(app)
    offer(app, "Show the answer")
    assert unbroken(mistake.drawback.text) in page_text(app)


@each_mode
def test_second_tries_lead_through_every_mistake_and_leave_practice_alone(mode, second_try):
    app, review = second_try(mode)
    before, met = app.practice_game.session.state, []
    make(app, review.mistake.options[-1])
    assert try_page(app).game.outcome == "lost"
    offer(app, "Try again")
    while True:
        met.append(review.mistake.number)
        assert try_page(app).game.state == review.mistake.decision.state
        make(app, review.mistake.verdict.best)
        assert verdict(app) == "You found it"
        if try_page(app).offers[0].label != "Next mistake":
            break
        offer(app, "Next mistake")
    assert sorted(met) == [each.number for each in review.analysis.mistakes]
    app.choose("Practice")
    assert (app.game, app.state) == (app.practice_game, before)


def test_playing_on_from_a_second_try_asks_before_it_replaces_practice(second_try):
    app, review = second_try("tenwise")
    make(app, review.mistake.verdict.best)
    reached = try_page(app).game.state
    offer(app, "Play on")
    press(app.dialog, app, "Give up")
    assert (app.way, app.state) == ("practice", reached)


def test_a_new_player_of_the_same_name_has_no_last_review(launch, settle):
    app = launch(mode="tenwise", player="Ann")
    model = app.window.model
    open_review(app, GameRecord("tenwise", 1, ("left", "right")), settle)
    assert "Accuracy" in page_text(app)
    model.add_player("Bob")
    model.delete_player(model.player)
    model.switch_player(model.add_player("Ann"))
    app.menu("View", "Last review")
    assert page_text(app).startswith("Nothing has been reviewed yet.")


@each_mode
def test_back_from_a_second_try_leads_to_the_review_and_then_to_where_it_began(mode, second_try):
    app, review = second_try(mode)
    make(app, review.mistake.options[-1])
    offer(app, "Next mistake")
    app.back()
    assert app.window.pages.titles() == ["Review"]
    assert (
        f"Move {review.mistake.number}:" in page_text(app) and review.mistake is not review.analysis.opening
    )
    app.back()
    assert app.game is app.practice_game and app.page.isVisible()


def test_a_second_try_takes_keys_and_buttons_at_once_and_outlasts_a_change_of_theme(second_try):
    app, review = second_try("tenwise")
    app.key(review.mistake.verdict.made.move.title())
    app.window.appearance.preferences.set("theme", "dark")
    assert verdict(app) == "The same again"
    flush()
    app.wait(1)
    app.key("Return")
    offer(app, MARKERS["tenwise"].spoken(review.mistake.verdict.best.move))
    assert verdict(app) == "You found it"


@pytest.mark.parametrize("size", [(1180, 740), (360, 640)])
def test_the_hint_button_ends_a_pause_by_its_countdown(launch, settle, size):
    app = launch(mode="sumstack")
    app.resize(*size)
    app.key("Space")
    app.offer("Hint")
    press(app.dialog, app, "Show a hint")
    app.activate()
    assert app.phase == "COUNTING"
    app.wait(1.3)
    settle()
    assert app.phase == "PLAYING" and "Coach: " in app.scene.description()
    app.key("Esc")
    app.page.pane.gate.check()
    assert app.phase == "PAUSED"
