from PySide6.QtCore import Qt
from PySide6.QtGui import QAccessible

from positions import board, well
from tenwise_slide.rules import State
from tenwise_sumstack import rules as stack


def heard(app, *keys):
    app.spoken.clear()
    app.key(*keys)
    return app.spoken


def test_keys_read_the_board_without_making_a_move(launch):
    app = launch(mode="tenwise")
    app.set_state(State(board("3 . . 70 .", ". 5 . . ."), next=4, score=12))
    assert heard(app, "F2", "F3", "Alt+Right", "Alt+Down", "F4", "F5", "F6") == [
        "3, row 1, column 1",
        "Row 1: 3, 2 empty, 70, empty",
        "empty, row 1, column 2",
        "5, row 2, column 2",
        "Column 2: empty, 5, 3 empty",
        "Next: 4",
        "Score: 12; Best: 12; Moves: 0; Biggest: 70; Next goal: 100, Add 30 to your 70",
    ]
    assert app.game.session.actions == []


def test_each_move_is_announced(launch):
    app = launch(mode="tenwise")
    app.set_state(State(board("3 . . 7 ."), next=2, seed=1))
    (said,) = heard(app, "Left")
    ((row, column),) = [cell for cell, tile in app.tiles() if tile.value == 2]
    assert said == f"3 and 7 make 10; new 2, row {row + 1}, column {column + 1}"
    assert heard(app, "Ctrl+Z") == ["Back at move 0"]


def test_a_key_that_changes_nothing_is_not_met_with_silence(launch):
    app = launch(mode="tenwise")
    app.set_state(State(board("3 . . . ."), next=2))
    assert heard(app, "Left") == ["Blocked"]


def test_sum_stack_can_be_played_by_ear_at_ones_own_pace(launch):
    app = launch(mode="sumstack", practice=["own-pace"])
    pair = stack.Piece(((0, 2), (0, 3)), (3, 4))
    app.set_state(stack.State(well(".7...."), pair, pair._replace(digits=(8, 9))))
    app.key("Space")
    app.wait(60)
    assert heard(app, "Left", "F5", "Return") == [
        "3 in column 2, onto 7; 4 in column 3, falling 1 row further",
        "Next: 8, 9",
        "3 + 7 = 10; 20 points",
    ]
    app.wait(1)
    assert app.spoken[-1] == "8 in column 3, onto 4; 9 in column 4, falling 1 row further"


def test_the_board_is_a_table_that_lies_where_it_is_drawn_and_hides_in_a_pause(launch):
    app = launch(mode="tenwise")
    app.set_state(State(board(". 30 . . ."), next=1))
    table, view = app.page.pane.table, app.page.pane.view
    assert QAccessible.queryAccessibleInterface(table).role() == QAccessible.Role.Table

    def square(row, column):
        return table.model().index(row, column).data(Qt.ItemDataRole.AccessibleTextRole)

    assert (square(0, 1), square(4, 4)) == ("30", "empty")
    drawn = view.mapToGlobal(view.mapFromScene(app.scene.board.rect((3, 1)).center()))
    assert table.indexAt(table.mapFromGlobal(drawn)) == table.model().index(3, 1)
    app.key("Ctrl+2", "Space")
    assert (table.model().rowCount(), square(0, 2)) == (12, f"{app.state.piece.digits[0]} moving")
    app.key("Space")
    assert square(0, 2) == "hidden"


def test_a_note_is_heard_once_a_move(launch):
    app = launch(mode="sumstack")
    for _ in range(3):
        app.scene.noted.emit("")
        app.scene.noted.emit("a hint")
    assert app.spoken.count("a hint") == 1
