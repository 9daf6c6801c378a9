"""The review, through the real window."""

import threading
from dataclasses import replace
from itertools import pairwise

import pytest
from PySide6.QtCore import QPoint
from PySide6.QtWidgets import QApplication, QGraphicsView, QLabel, QProgressBar, QPushButton, QWidget

from driver import flush
from painted import picture_of
from positions import after
from tenwise_coach import MODES
from tenwise_coach._coaches import coach_for
from tenwise_coach._markers import MARKERS
from tenwise_coach._review.analysis import IN_HAND, LAST_THROES, LEAST_COST, LEAST_GAP, Analyser
from tenwise_coach._review.graph import SafetyGraph
from tenwise_coach._review.page import open_review
from tenwise_coach._review.review import last_reviews
from tenwise_coach._selfplay import real_rules
from tenwise_coach._stack.search import straight_landings
from tenwise_qt.api import GameRecord
from tenwise_sumstack.rules import landings

pytestmark = pytest.mark.usefixtures("remembered_searches")
each_mode = pytest.mark.parametrize("mode", MODES)


@pytest.fixture
def review(launch, settle):
    def review(record, wait=True):
        """End a practice game, and choose Review on its panel."""
        app = launch(mode=record.mode)
        app.plugin_window("coach").practise(record, record.options)
        app.page.pane.controller.end()
        app.click(app.page.result.tools["Review"])
        if wait:
            settle()
        return app

    return review


def shown(app, kind):
    flush()
    return [each for each in app.window.pages.current().findChildren(kind) if each.isVisible()]


def text(app):
    return " | ".join(each.text() for each in shown(app, QLabel)).replace("\N{NO-BREAK SPACE}", " ")


def press(app, title):
    app.click(next(each for each in shown(app, QPushButton) if each.text() == title))


def pictures(app):
    return [each.parent().accessibleName() for each in shown(app, QGraphicsView)]


def last_review():
    (only,) = last_reviews.values()
    return only


def analysed(record):
    return Analyser(record, real_rules(record.mode)).run(coach_for(record.mode), lambda share: None)


@each_mode
@pytest.mark.parametrize("seed", [1, 2])
def test_a_review_opens_where_the_game_was_lost_and_not_at_its_end(mode, seed, careless, decisions):
    record = careless(mode, seed)
    analysis, made = analysed(record), decisions(record)
    opening, mistakes = analysis.opening, analysis.mistakes
    assert len(analysis.safeties) == len(made)
    assert [made[each.number - 1] for each in mistakes] == [each.decision for each in mistakes]
    assert all(
        each.verdict.made.cost >= LEAST_COST and each.better_safety >= each.safety for each in mistakes
    )
    assert all(later.number - earlier.number >= LEAST_GAP for earlier, later in pairwise(mistakes))
    assert opening in mistakes and opening.number <= len(made) - LAST_THROES
    last_in_hand = max(number for number, safety in enumerate(analysis.safeties, 1) if safety >= IN_HAND)
    assert last_in_hand - 30 < opening.number and mistakes[-1].number <= last_in_hand + 1


def test_a_game_that_was_not_lost_has_no_turning_point(careless):
    record = careless("tenwise", 1)
    analysis = analysed(replace(record, actions=record.actions[:45]))
    assert analysis.mistakes and analysis.turning_point is None


@each_mode
def test_a_move_is_judged_alike_whatever_was_drawn_after_it(mode, careless):
    record = careless(mode, 1)
    mistake = analysed(record).mistakes[0]
    state, move = mistake.decision.state, mistake.decision.move
    for seed in range(3):
        assert coach_for(mode).judge(state._replace(seed=seed), move, deep=True) == mistake.verdict


@each_mode
@pytest.mark.parametrize("deep", [False, True], ids=["its own play", "its hints"])
def test_the_coach_never_calls_its_own_move_a_mistake(mode, deep, careless, decisions):
    """It takes over a crowded board, where its two searches disagree most."""
    record, coach, rules = careless(mode, 1), coach_for(mode), real_rules(mode)
    first = len(decisions(record)) - 8
    start = decisions(record)[first]
    state, actions = start.state, record.actions[: start.played]
    for _ in range(20):
        if not rules.status(state).over:
            options = coach.options(state, deep=deep)
            actions += (chosen := options[0].actions if options else ("enter",))
            state = after(rules, state, *chosen)

    class Tail(type(coach)):
        def decisions(self, rules, record):
            return list(super().decisions(rules, record))[first:]

    safeties, mistakes, *_ = Analyser(replace(record, actions=actions), rules).run(Tail(), lambda share: None)
    assert len(safeties) >= 8
    assert mistakes == []


@each_mode
def test_a_game_that_the_coach_played_has_no_costly_moves(mode, review, coached):
    app = review(coached(mode, 30))
    assert "No costly moves | The coach judged all 30 moves" in text(app)
    assert "Accuracy 100% | 30 of 30 moves were the best, or nearly as good" in text(app)
    assert shown(app, SafetyGraph)[0].pins() == []
    assert shown(app, QPushButton) == []


@each_mode
def test_the_better_move_and_why_wait_until_asked_for(mode, review, careless):
    app = review(careless(mode, 1))
    mistake, spoken = last_review().mistake, MARKERS[mode].spoken
    assert f"Move {mistake.number}:" in text(app)
    assert "The game began to slip away here." in text(app)
    assert pictures(app) == [spoken(mistake.decision.move)]
    described = [each.accessibleName() + each.accessibleDescription() for each in shown(app, QWidget)]
    assert not any(
        part in each
        for part in (mistake.reason.text, mistake.drawback.text)
        if part
        for each in [text(app), *described]
    )
    press(app, "Show the answer")
    assert pictures(app) == [spoken(mistake.verdict.best.move)]
    assert mistake.drawback.text in text(app) and mistake.reason.text in text(app)
    press(app, "Show my move")
    assert pictures(app) == [spoken(mistake.decision.move)] and mistake.drawback.text in text(app)
    press(app, "Later")
    assert pictures(app) == [spoken(last_review().mistake.decision.move)]
    assert "Can you find a better move?" in text(app)


@each_mode
def test_a_retry_opens_the_position_with_no_help(mode, review, careless, settle):
    lit = "lit-pairs" if mode == "tenwise" else "lit-preview"
    app = review(replace(careless(mode, 1), options={"hints": {}, "watch": {}, lit: {}}))
    press(app, "Earlier")
    mistake = last_review().mistake
    press(app, "Try again from here")
    settle()
    tried = app.window.pages.current().game
    assert (tried.state, tried.setup.options) == (mistake.decision.state, {})
    app.menu("View", "Last review")
    assert f"Move {mistake.number}:" in text(app)
    assert len(pictures(app)) == 1


def test_a_retry_keeps_the_variants_that_shaped_the_game(launch, settle):
    kept = ["chosen-bonds", "endless-well", "own-pace"]
    app = launch(mode="sumstack", seed=1, practice=[*kept, "lit-preview"])
    app.key("Space")
    for _ in range(25):
        app.key("Return")
        app.wait(3)
    app.page.pane.controller.end()
    app.click(app.page.result.tools["Review"])
    settle()
    press(app, "Try again from here")
    tried = app.window.pages.current().game
    assert (tried.state, list(tried.setup.options)) == (last_review().mistake.decision.state, kept)


def test_a_scored_game_is_reviewed_from_history(launch, settle):
    app = launch(mode="sumstack", seed=1)
    app.key("Space")
    app.play_to_the_end()
    moves = app.game.session.moves
    app.window.tools.show_history()
    press(app, "Review")
    settle()
    assert len(last_review().analysis.safeties) == moves
    assert len(pictures(app)) == 1


def test_keys_and_pins_choose_a_move(review, careless):
    app = review(careless("sumstack", 1))
    graph = shown(app, SafetyGraph)[0]
    numbers = [each.number for each in last_review().analysis.mistakes]
    for number, pin in zip(numbers, graph.pins(), strict=True):
        app.click(graph, pin.toPoint())
        assert f"Move {number}:" in text(app)
    app.key("Left")
    assert f"Move {numbers[-2]}:" in text(app)


def test_the_page_works_by_keyboard_alone(review, careless):
    app = review(careless("sumstack", 1))
    flush()
    app.key("Right", "Tab", "Tab", "Tab")
    assert QApplication.focusWidget().text() == "Show the answer"
    app.key("Return")
    assert "Better: " in text(app)
    app.key("Shift+Backtab", "Shift+Backtab", "Space")
    assert app.window.pages.current().game.state == last_review().mistake.decision.state
    app.key("Escape", "Left")
    assert last_review().mistake is last_review().analysis.opening
    app.key("Escape")
    assert app.page.isVisible()


@each_mode
def test_the_board_takes_the_room_that_the_window_has(mode, review, careless):
    app = review(careless(mode, 1))
    for page in ("Review", "Second try"):
        for size in ((1280, 720), (1024, 600), (640, 480)):
            app.resize(*size)
            (view,) = shown(app, QGraphicsView)
            board = view.mapFromScene(view.scene().board.rect()).boundingRect()
            room = min(app.window.pages.current().height(), 0.58 * size[0])  # the panel has the rest
            assert board.height() >= 0.8 * room, (page, size)
        if page == "Review":
            press(app, "Try again from here")


@each_mode
@pytest.mark.parametrize("size", [(380, 620), (640, 480), (1920, 1080)])
def test_the_page_fits(mode, size, review, careless):
    app = review(careless(mode, 1))
    app.window.resize(*size)
    for _ in last_review().analysis.mistakes:
        press(app, "Show the answer")
        parts = [
            each for kind in (SafetyGraph, QGraphicsView, QLabel, QPushButton) for each in shown(app, kind)
        ]
        boxes = [each.rect().translated(each.mapTo(app.window, QPoint())) for each in parts]
        assert app.window.size().toTuple() == size
        assert all(app.window.rect().contains(box) for box in boxes)
        assert not any(box.intersects(other) for index, box in enumerate(boxes) for other in boxes[:index])
        assert all(each.heightForWidth(each.width()) <= each.height() for each in shown(app, QLabel))
        assert all(min(each.size().toTuple()) >= 44 for each in shown(app, QPushButton))
        press(app, "Later")
    for graph in shown(app, SafetyGraph):
        assert all(right.x() - left.x() > 43.9 for left, right in pairwise(graph.pins()))


def test_a_change_of_theme_keeps_the_place(review, careless):
    app = review(careless("sumstack", 1))
    press(app, "Later")
    press(app, "Show the answer")
    before = text(app)
    app.window.appearance.preferences.set("theme", "dark")
    assert text(app) == before


def test_a_review_follows_a_change_of_language(review, careless, settle):
    app = review(careless("tenwise", 1))
    english = last_review().mistake
    app.window.model.choose_language("de")
    open_review(app.plugin_window("coach"))
    settle()
    assert last_review().mistake.number == english.number and last_review().mistake != english


def test_a_change_of_theme_judges_no_move_twice(review, careless, settle, monkeypatch):
    judged, coach, halfway, go_on = [], type(coach_for("tenwise")), threading.Event(), threading.Event()
    estimate = coach.estimate

    def held_halfway(self, state, move):
        judged.append(state.moves)
        if len(judged) >= 40:  # the new page's worker too, or it could finish before we look
            halfway.set()
            go_on.wait(60)
        return estimate(self, state, move)

    monkeypatch.setattr(coach, "estimate", held_halfway)
    app = review(careless("tenwise", 1), wait=False)
    assert halfway.wait(60)
    app.window.appearance.preferences.set("theme", "dark")
    bars = [bar.value() for bar in shown(app, QProgressBar)]
    go_on.set()
    assert bars and bars[0] > 10, text(app)
    settle()
    assert len(judged) <= len(set(judged)) + 2  # but for the one in hand as the theme changed
    assert last_review().analysis == analysed(careless("tenwise", 1))


@each_mode
def test_accuracy_is_the_share_of_moves_within_half_a_point(mode, review, careless, decisions):
    record, coach = careless(mode, 1), coach_for(mode)
    costs = [
        min(coach.estimate(each.state, each.move).cost, coach.judge(each.state, each.move).made.cost)
        for each in decisions(record)
    ]
    accurate = sum(cost < 0.005 for cost in costs)
    assert 0 < accurate < 0.7 * len(costs)
    expected = f"Accuracy {100 * accurate // len(costs)}% | {accurate} of {len(costs)} moves"
    assert expected in text(review(record))


def test_progress_rises_and_the_review_can_be_cancelled_and_started_again(review, careless, gate, settle):
    app = review(careless("sumstack", 1), wait=False)
    press(app, "Cancel")
    gate.set()
    settle()
    assert text(app) == "The review was cancelled."
    gate.clear()
    press(app, "Start again")
    percents = []
    shown(app, QProgressBar)[0].valueChanged.connect(percents.append)
    gate.set()
    settle()
    assert percents == sorted(percents)
    assert percents[0] < 25 < 75 < percents[-1]
    assert pictures(app)


@pytest.mark.parametrize("leave", [lambda app: app.key("Escape"), lambda app: app.quit()])
def test_leaving_in_mid_review_stops_the_search(leave, review, careless, gate, settle, monkeypatch):
    judged, coach = [], type(coach_for("tenwise"))
    estimate = coach.estimate
    monkeypatch.setattr(coach, "estimate", lambda *given: judged.append(given) or estimate(*given))
    leave(review(careless("tenwise", 1), wait=False))
    gate.set()
    settle()
    assert len(judged) <= 1
    assert last_reviews == {}


def test_a_fault_is_told(no_weights, review, careless):
    assert "“coach” failed: FileNotFoundError" in review(careless("tenwise", 1)).notices[0]


def test_with_nothing_to_review_the_page_says_so(review):
    app = review(GameRecord("tenwise", 1))
    assert text(app) == "This game has no moves to review."
    app.menu("View", "Last review")
    assert text(app).startswith("Nothing has been reviewed yet.")


def test_an_estimate_weighs_only_landings_that_the_piece_can_reach(careless, decisions):
    for state in (each.state for seed in range(3) for each in decisions(careless("sumstack", seed))):
        reachable = {piece._replace(lifted=False) for piece in landings(state.well, state.piece)}
        assert set(straight_landings(state.well, state.piece)) == reachable


def test_a_low_graph_has_its_title_inside_it(review, careless, monkeypatch):
    (graph,) = shown(review(careless("tenwise", 1)), SafetyGraph)
    graph.setFixedHeight(70)
    titled = picture_of(graph)
    monkeypatch.setattr("tenwise_coach._review.graph.tr", lambda text: "")
    assert picture_of(graph) != titled
