"""Quick ten in the real window."""

import pytest
from PySide6.QtCore import QEvent, QPointF, QRectF, Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QAbstractButton, QApplication

from driver import flush
from tenwise_qt.api.testing import check_mode
from tenwise_quick_ten._drawing import colour_of
from tenwise_quick_ten._renderer import _DOTS, _FRAME, _MARK
from tenwise_quick_ten.rules import State


def right(app):
    return 10 - app.state.shown


def cell_of(digit):
    return divmod(digit - 1, 3)


def play_round(app, wrong_about=()):
    while app.state.waiting:
        app.wait(1)
        app.key(
            str(app.state.shown if app.state.shown in wrong_about and not app.state.revealed else right(app))
        )
    app.wait(1)
    flush()


def test_it_keeps_the_hosts_promises(qapp):
    check_mode("quick-ten", actions=20)


@pytest.mark.parametrize("by", ["key", "click", "touch", "cursor"])
def test_answering(launch, by):
    app = launch(mode="quick-ten")
    row, column = cell = cell_of(right(app))
    if by == "key":
        app.key(str(right(app)))
    elif by == "click":
        app.click_cell(cell)
    elif by == "touch":
        app.drag(
            start=app.page.pane.view.mapFromScene(app.scene.board.rect(cell).center()).toTuple(), touch=True
        )
    else:
        app.key("Up", *["Down"] * row, *["Right"] * column, "Space")
    assert app.state.score == 1 and app.spoken[-1] == f"Yes. {app.state.shown} and what make 10?"


def test_the_digits_on_the_board_are_the_only_ones(launch):
    app = launch(mode="quick-ten")
    assert not [each for each in app.window.findChildren(QAbstractButton) if each.text().isdigit()]


def test_a_wrong_answer_leaves_only_the_right_digit_and_says_so(launch):
    app = launch(mode="quick-ten")
    shown = app.state.shown
    app.key(str(shown))
    app.wait(2)
    assert [(tile.value, tile.light) for _, tile in app.tiles()] == [(10 - shown, "bright")]
    assert app.spoken[-1] == f"Not {shown}. {shown} and {10 - shown} make 10. Press {10 - shown}."
    assert launch().state.wrong_digit == shown


def marks_shown(app):
    """Which of the two colours the board has, where the answer is marked and among the dots."""
    flush()
    view, theme = app.page.pane.view, app.window.appearance.theme
    found = []
    for area in (_FRAME.united(QRectF(_MARK, _MARK + QPointF(50, 50))), _DOTS):
        image = view.viewport().grab(view.mapFromScene(area).boundingRect()).toImage()
        pixels = {image.pixel(x, y) for x in range(image.width()) for y in range(0, image.height(), 2)}
        found.append([mark for mark in ("right", "wrong") if colour_of(mark, theme).rgb() in pixels])
    return found


def test_only_a_known_answer_looks_right_and_a_miss_keeps_its_mark(launch):
    app = launch(mode="quick-ten")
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
    assert app.page.pane.view.mapFromScene(app.scene.board.rect((0, 0))).boundingRect().width() >= 48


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


def test_the_next_round_asks_more_about_what_was_wrong_and_survives_a_restart(launch):
    app = launch(mode="quick-ten")
    play_round(app, wrong_about=(3, 7))
    assert app.state.score == 16
    app.wait(3)
    app.key("Return")
    app.wait(1)
    app.key(str(right(app)))
    state = app.state
    assert sum(shown in (3, 7) for shown in state.questions) == 8 and state.score == 1
    assert launch().state == state


def test_a_seed_gives_everyone_the_same_round(launch):
    questions = launch(mode="quick-ten", seed=5, player="New").state.questions
    play_round(launch(mode="quick-ten", player="Other"), wrong_about=(3, 7))
    assert launch(mode="quick-ten", seed=5, player="Other").state.questions == questions
