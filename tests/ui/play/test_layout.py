"""Where the board and its surroundings are, in wide and narrow windows."""

import pytest
from PySide6.QtCore import QPoint, QRect

from driver import flush
from store_tools import finish, play

SIZES = pytest.mark.parametrize("size", [(1180, 740), (910, 470), (768, 400), (380, 620)])


def board_on_screen(app):
    flush()
    view = app.page.pane.view
    return (
        view.mapFromScene(app.scene.board.rect()).boundingRect().translated(view.mapTo(app.window, QPoint()))
    )


@SIZES
@pytest.mark.parametrize("mode", ["tenwise", "sumstack"])
def test_the_board_stays_put_for_a_notice_a_note_and_a_result(launch, mode, size):
    app = launch(mode=mode, size=size)
    place = board_on_screen(app)
    for change in (
        lambda: app.window.notices.post("A long warning. " * 12),
        lambda: app.key("F8"),
        lambda: finish(app),
        lambda: app.key("Ctrl+N"),
    ):
        change()
        assert board_on_screen(app) == place


@SIZES
def test_a_result_leaves_the_last_position_in_view(launch, size):
    app = launch(mode="tenwise", size=size)
    finish(app)
    flush()
    (shown,) = [part for part in (app.page.result, app.page.result_strip) if part and part.isVisible()]
    assert not QRect(shown.mapTo(app.window, QPoint()), shown.size()).intersects(board_on_screen(app))


@SIZES
def test_the_player_and_every_way_are_on_show_or_one_click_away(launch, size):
    app = launch(player="Ann", size=size)
    assert app.window.header.player.isVisible() and app.window.header.player.text() == "Ann"
    for title, way in (("Practice", "practice"), ("Classic", "classic")):
        app.choose(title)
        assert (app.way, app.page.pane.gate.is_open()) == (way, True)


def test_the_result_compares_with_the_best_and_the_usual_and_counts_the_tens(launch):
    app = launch(mode="tenwise")
    scores = []
    for seed in range(3):
        scores.append(play(app.game, seed=seed).session.status.score)
        app.window.model.new_game()
    game, tens = finish(app, seed=9), 0
    state = game.session.rules.start(game.seed)
    for action in game.session.actions:
        step = game.session.rules.apply(state, action)
        state, tens = step.state, tens + sum(join.carries for join in step.events[0].joins)
    text = app.page.result.comparison.text().replace(",", "")
    assert str(max(scores)) in text and str(sorted(scores)[1]) in text
    assert app.page.result.figures["Tens made"] == str(tens)
    assert any(f"Tens made {tens}" in line for line in app.spoken)


def test_enter_starts_a_new_game_but_not_while_it_is_being_mashed(launch):
    app = launch(mode="sumstack")
    game = finish(app)
    for _ in range(10):
        app.key("Return")
        app.wait(0.3)
    assert app.game is game
    app.wait(1)
    app.key("Return")
    assert (app.phase, app.game is game) == ("READY", False)
