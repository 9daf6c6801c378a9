"""Quick ten in the real window."""

import re
import shutil

import pytest
from PySide6.QtCore import QEvent, Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QAbstractButton, QApplication, QLabel

from driver import flush, open_host
from positions import FIXTURES
from skill_learners import LADDER
from tenwise_progress.results import standings
from tenwise_qt.api.testing import check_mode
from tenwise_quick_ten._drawing import colour_of
from tenwise_quick_ten._renderer import _CARD, _CELLS, _DOTS
from tenwise_quick_ten.rules import Asked, State
from virtual_pad import VirtualPad, switch_pads_on


def right(app):
    return app.state.shown.question.answer


def cell_of(digit):
    return _CELLS[str(digit)]


def play_round(app, answer=right):
    while app.state.waiting:
        app.wait(1)
        app.key(*str(right(app) if app.state.revealed else answer(app)))
        app.key(*["Return"] * bool(app.state.typed))
    app.wait(1)
    flush()


def ask(app, skill, fact, help_):
    question = LADDER[skill].ask(fact)[0]
    app.set_state(State.opening([Asked(skill, fact, question, help_, 0.1, 20)] * 3))


def card(app):
    flush()
    view = app.page.pane.view
    return view.viewport().grab(view.mapFromScene(_CARD).boundingRect()).toImage()


def test_it_keeps_the_hosts_promises(qapp):
    check_mode("quick-ten", actions=20)


@pytest.mark.parametrize("by", ["key", "click", "touch", "cursor", "pad"])
def test_an_answer_of_two_digits(launch, by):
    app = launch(mode="quick-ten", seed=1)
    ask(app, "add-through-10", "9+5", "none")
    assert app.spoken[-1] == "9 plus 5 equals what?"
    if by == "key":
        app.key("1", "4")
    elif by == "cursor":
        app.key("Up", "Space", "Down", "Space")
    elif by == "pad":
        switch_pads_on(app)
        VirtualPad(app).press("up", "a", "down", "a")
    for cell in map(cell_of, "14"):
        if by == "click":
            app.click_cell(cell)
        elif by == "touch":
            app.drag(
                start=app.page.pane.view.mapFromScene(app.scene.board.rect(cell).center()).toTuple(),
                touch=True,
            )
    assert app.state.score == 1 and app.spoken[-1] == "Yes. 9 plus 5 equals what?"


def test_space_with_no_cursor_showing_answers_nothing(launch):
    app = launch(mode="quick-ten")
    app.key("Space", "Return")
    assert app.game.session.actions == []


def test_the_picture_stays_is_glimpsed_or_waits_for_a_peek(launch):
    app, seen = launch(mode="quick-ten"), {}
    for help_ in ("picture", "glimpse", "none"):
        ask(app, "pairs-10", "3+7", help_)
        at_first = card(app)
        app.wait(2)
        seen[help_] = [at_first, card(app)]
    picture, hidden = seen["picture"][0], seen["none"][0]
    assert picture != hidden and list(seen.values()) == [[picture] * 2, [picture, hidden], [hidden] * 2]
    assert {type(tile.value) for _, tile in app.tiles()} == {str}  # which have no fill level
    app.click(app.page.pane.view.viewport(), app.page.pane.view.mapFromScene(_CARD.center()))
    assert (card(app), app.state.shown.help) == (picture, "picture")


def test_dots_to_be_seen_at_a_glance_are_flashed(launch):
    app = launch(mode="quick-ten")
    ask(app, "how-many", "7", "none")
    at_first = card(app)
    app.wait(1)
    assert card(app) != at_first and app.spoken[-1] == "How many in all: a row of 5 dots, a row of 2 dots?"


def test_the_digits_on_the_board_are_the_only_ones(launch):
    app = launch(mode="quick-ten")
    assert not [each for each in app.window.findChildren(QAbstractButton) if each.text().isdigit()]


def test_a_wrong_answer_leaves_only_the_right_digit_and_says_so(launch):
    app = launch(mode="quick-ten")
    app.key("9")
    app.wait(2)
    assert [(tile.value, tile.light) for _, tile in app.tiles()] == [(str(right(app)), "bright")]
    assert re.fullmatch(rf"Not 9\. \d plus {right(app)} equals 5\. Press {right(app)}\.", app.spoken[-1])
    assert launch().state.wrong_digit == 9


def marks_shown(app):
    """Which of the two colours the board has, where the answer is marked and among the dots."""
    flush()
    view, theme = app.page.pane.view, app.window.appearance.theme
    found = []
    for area in (_CARD.adjusted(-4, -20, 12, 4), _DOTS):
        image = view.viewport().grab(view.mapFromScene(area).boundingRect()).toImage()
        pixels = {image.pixel(x, y) for x in range(image.width()) for y in range(0, image.height(), 2)}
        found.append([mark for mark in ("right", "wrong") if colour_of(mark, theme).rgb() in pixels])
    return found


def test_only_a_known_answer_looks_right_and_a_miss_keeps_its_mark(launch):
    app = launch(mode="quick-ten", seed=1)
    app.set_state(State.opening((9, 2)))
    app.key("3")
    app.wait(1)
    assert marks_shown(app) == [["wrong"], ["wrong"]]
    app.key("1")  # copied
    assert marks_shown(app) == [[], ["wrong"]]
    app.wait(1)
    app.key("8")
    assert marks_shown(app) == [["right"], ["right", "wrong"]]


def test_a_digit_fits_a_finger_in_the_smallest_window(launch):
    app = launch(mode="quick-ten")
    app.resize(380, 480)
    assert app.page.pane.view.mapFromScene(app.scene.board.rect((0, 0))).boundingRect().width() >= 42


def test_a_seeded_round_is_an_ordinary_one_and_spares_the_round_under_way(launch):
    app = launch(mode="quick-ten")
    app.key(str(right(app)))
    app = launch(mode="quick-ten", seed=5)
    assert app.game.way.id == "quick-ten" and app.game.seed == 5
    play_round(app)
    assert app.page.result.figures == {}
    assert [row.moves for row in app.games.archive.slots("quick-ten", "quick-ten").values()].count(1) == 1


def test_a_double_click_answers_one_question(launch):
    app = launch(mode="quick-ten")
    cell = cell_of(right(app))
    app.click_cell(cell)
    app.wait(0.5)
    app.click_cell(cell)
    assert len(app.state.answers) == 1
    app.wait(0.2)
    app.click_cell(cell)
    assert len(app.state.answers) == 2


def test_a_held_key_answers_one_question(launch):
    app = launch(mode="quick-ten")
    app.hold(digit := str(right(app)))
    for _ in range(30):
        app.wait(0.1)
        repeat = QKeyEvent(QEvent.Type.KeyPress, ord(digit), Qt.KeyboardModifier.NoModifier, digit, True)
        QApplication.sendEvent(app.window.windowHandle(), repeat)
    app.release(digit)
    assert len(app.state.answers) == 1


def test_the_first_round_says_where_to_start_and_the_next_survives_a_restart(launch):
    app = launch(mode="quick-ten")
    play_round(app, lambda app: right(app) if app.state.shown.largest < 12 else 0)
    assert "You start at: Ten and some more" in [each.text() for each in app.page.result.findChildren(QLabel)]
    app.wait(3)
    app.key("Return")
    app.wait(1)
    app.key("1")
    state = app.state
    assert len(state.questions) == 20 and app.game.session.actions == ["1"] and launch().state == state


def test_a_seed_gives_everyone_the_same_round_and_it_counts_only_the_first_time(launch):
    questions = launch(mode="quick-ten", seed=5, player="New").state.questions
    for _ in range(2):
        app = launch(mode="quick-ten", seed=5, player="Other")
        assert app.state.questions == questions
        play_round(app)
    facts = standings(app.games.player_for("progress"))["pairs-10"].facts.values()
    assert sum(fact.tries for fact in facts) == 20


def test_a_round_that_an_earlier_release_stored_goes_on(launch, data_dir):
    data_dir.mkdir()
    shutil.copy(FIXTURES / "frozen" / "3" / "store.sqlite", data_dir)
    host = open_host(data_dir)
    (name,) = host.database.read(
        "SELECT name FROM players JOIN games ON player = players.id WHERE way = 'quick-ten'"
    )[0]
    host.database.close()
    app = launch(mode="quick-ten", player=name)
    assert (app.game.session.moves, len(app.state.questions), app.notices) == (6, 20, [])
    play_round(app)
    assert app.game.finished
