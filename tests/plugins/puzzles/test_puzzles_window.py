"""Puzzles in the real window, by its keys and buttons."""

from pathlib import Path

import pytest
from PySide6.QtGui import QFont
from PySide6.QtWidgets import QApplication, QLabel, QTabWidget

from driver import flush
from puzzle_tools import make, picker, stars, start
from tenwise_puzzles._bundled import bundled
from tenwise_puzzles._progress import BUNDLED
from tenwise_puzzles._solver import solve
from tenwise_puzzles._ui import advice
from tenwise_puzzles._ui.picker import Picker
from tenwise_puzzles._way import play
from tenwise_qt.kit.worker import finish_all_work

SAMPLE = Path(__file__).with_name("class_pack.txt")
DEAD_END = "This can no longer be solved. Undo, or restart."


def open_pack(app, path):
    picker(app).opener.open(path)
    finish_all_work()
    flush()
    return app.window.findChild(Picker)


@pytest.mark.parametrize("mode", ["tenwise", "sumstack"])
def test_the_first_chapter_is_played_through_with_enter_between_puzzles(launch, mode):
    app = launch(mode=mode)
    app.choose("Puzzles")
    for puzzle in bundled(mode)[0].puzzles:
        make(app, *puzzle.solution)
        assert app.game.outcome == "won"
        app.key("Return")
    assert stars(app) == {f"{mode}-{number:02}": 3 for number in range(1, 13)}
    assert (app.game.setup.start["id"], app.notices) == (f"{mode}-13", [])
    assert app.game.way.badge(app.plugin_window("puzzles").player, mode) == f"12/{BUNDLED[mode]}"


def test_extra_moves_cost_stars_and_the_best_stays(launch):
    app, _ = start(launch, "tenwise")
    make(app, "up", "left")
    assert stars(app) == {"tenwise-01": 2}
    app.key("Ctrl+N")
    make(app, "left")
    app.key("Ctrl+N")
    make(app, "up", "down", "up", "left")
    assert "1 star" in app.page.result.spoken() and stars(app) == {"tenwise-01": 3}


def test_a_hint_costs_one_star_once_and_is_paid_for_by_one_win(launch):
    app, _ = start(launch, "tenwise", number=2)
    app.key("H")
    app.offer("Hint")
    assert app.note == "Slide left." and "Slide left." in app.spoken
    app.key("Left", "H", "Ctrl+N")
    make(app, "left", "up")
    assert stars(app) == {"tenwise-03": 1}
    app.offer("Try again")
    make(app, "left", "up")
    assert stars(app) == {"tenwise-03": 2}


def test_hints_lead_home_from_off_the_stored_solution(launch):
    app, _ = start(launch, "tenwise", number=5)
    make(app, "down")
    for _ in range(6):
        if not app.game.finished:
            app.key("H")
            finish_all_work()
            make(app, app.note.removeprefix("Slide ").rstrip("."))
    assert (app.game.outcome, stars(app)) == ("won", {"tenwise-06": 1})


def test_a_dead_end_is_named_costs_no_hint_and_undo_leaves_it(launch):
    app, puzzle = start(launch, "tenwise", chapter=2)
    make(app, "down", "left", "right")
    assert app.note == DEAD_END and DEAD_END in app.spoken
    app.key("H")
    assert app.note == DEAD_END
    app.key(*["Ctrl+Z"] * 3)
    assert "Par is 3" in app.note
    make(app, *puzzle.solution)
    assert stars(app) == {puzzle.id: 2}


def test_a_piece_waits_and_running_out_of_pieces_can_be_undone(launch):
    app, puzzle = start(launch, "sumstack")
    entered = app.state.piece
    app.wait(600)
    assert app.state.piece == entered and entered.digits == puzzle.pieces[0].digits
    previews = app.scene.board_description().previews
    assert [name for name, _ in previews] == ["Piece 1", "Spare piece 2", "Spare piece 3"]
    assert all(app.scene.sceneRect().contains(grid.rect()) for grid in app.scene.grids())
    for _ in puzzle.pieces:
        app.key("Up", *["Right"] * 4, "Return")
        app.wait(3)
    assert (app.game.outcome, stars(app)) == ("lost", {})
    app.key(*["Ctrl+Z"] * 3)
    make(app, *puzzle.solution)
    assert stars(app) == {puzzle.id: 2}


@pytest.mark.parametrize("mode", ["tenwise", "sumstack"])
def test_every_half_done_puzzle_is_there_tomorrow(launch, mode):
    app, first = start(launch, mode, chapter=4)
    make(app, first.solution[0])
    play(app.plugin_window("puzzles"), second := bundled(mode)[5].puzzles[0])
    make(app, second.solution[0])
    app.quit()
    app = launch(mode=mode)
    app.choose("Puzzles")
    app.wait(3)
    make(app, *second.solution[1:])
    app.click(picker(app).buttons[48])
    app.wait(3)
    make(app, *first.solution[1:])
    assert stars(app) == {first.id: 3, second.id: 3}


def test_the_picker_works_by_keyboard_and_names_each_players_stars(launch):
    app, _ = start(launch, "tenwise")
    make(app, "left")
    assert picker(app).buttons[0].accessibleName() == "Make ten, puzzle 1, par 1: 3 stars"
    app.key("Right", "Down", "Return")
    flush()
    assert app.game.setup.start["id"] == "tenwise-14"
    app.window.model.switch_player(app.window.model.add_player("Ann"))
    app.choose("Puzzles")
    assert picker(app).buttons[0].accessibleName() == "Make ten, puzzle 1, par 1: not solved"


def test_a_pack_is_there_tomorrow_for_everyone_without_its_file(launch, tmp_path):
    (path := tmp_path / "week.txt").write_bytes(SAMPLE.read_bytes())
    app, _ = start(launch, "tenwise")
    assert len(open_pack(app, path).buttons) == 74
    app.quit()
    path.unlink()
    app = launch(mode="tenwise", player="Ann")
    app.choose("Puzzles")
    app.click(picker(app).buttons[0])
    assert app.page.panel.accessibleName() == "Zoë’s pair"
    make(app, "left", "up")
    app.key("Return")
    make(app, "up", "left")
    assert app.page.result.title.text() == "All solved!" and list(stars(app).values()) == [3, 3]


def test_a_puzzle_under_way_outlives_its_pack(launch):
    app, _ = start(launch, "tenwise")
    app.click(open_pack(app, SAMPLE).buttons[0])
    make(app, "left")
    app.click(picker(app).removers["class_pack.txt"])
    app.dialog.accept()
    flush()
    assert len(app.window.findChild(Picker).buttons) == 72
    app.key("Escape")
    make(app, "up")
    assert (app.game.outcome, app.notices) == ("won", [])


def test_a_pack_with_a_mistake_is_refused_with_its_line(launch, tmp_path):
    (path := tmp_path / "week.txt").write_bytes(SAMPLE.read_bytes().replace(b"90", b"95"))
    app, _ = start(launch, "tenwise")
    assert len(open_pack(app, path).buttons) == 72
    assert "Line 13: 95 is not a Tenwise number" in app.dialog.accessibleDescription()


def test_a_new_pack_gets_the_focus_and_tab_goes_from_chapter_to_chapter(launch):
    app, _ = start(launch, "tenwise", chapter=5)
    page, reached = open_pack(app, SAMPLE), []
    for _ in range(3):
        reached.append(page.buttons.index(QApplication.focusWidget()))
        app.key("Tab")
    assert reached == [0, 2, 14]


def test_a_pack_for_the_other_game_starts_its_first_puzzle(launch, tmp_path):
    (path := tmp_path / "wells.txt").write_text("Puzzle: Pairs\n. 7 4 . . .\nPiece: 3 6")
    app, _ = start(launch, "tenwise")
    open_pack(app, path)
    assert (app.game.mode.id, app.page.panel.accessibleName()) == ("sumstack", "Pairs")


def test_opening_a_pack_can_be_stopped(launch):
    app, _ = start(launch, "tenwise")
    opener = picker(app).opener
    opener.open(SAMPLE)
    opener.button.click()
    finish_all_work()
    assert (opener.button.text(), dict(app.plugin_window("puzzles").data)) == ("Open a pack…", {})


def test_a_position_beyond_the_solver_is_not_called_a_dead_end_and_costs_no_star(launch, monkeypatch):
    monkeypatch.setattr(advice, "solve", lambda position, **limits: solve(position, tries=0))
    app, _ = start(launch, "tenwise", number=1)
    make(app, "left")
    assert app.note == "1 move so far. Par is 1."
    app.key("H")
    assert app.note.startswith("No hint was found")
    make(app, "up")
    assert stars(app) == {"tenwise-02": 2}


def test_the_picker_opens_at_the_last_puzzle_in_a_narrow_window(launch):
    app, _ = start(launch, "tenwise", chapter=4, number=7)
    app.resize(400, 700)
    page = picker(app)
    flush()
    button = page.buttons[55]
    assert button.hasFocus() and button.visibleRegion().boundingRect() == button.rect()


@pytest.mark.parametrize("mode", ["tenwise", "sumstack"])
def test_the_picker_fits_a_small_screen(launch, mode):
    app, _ = start(launch, mode)
    app.resize(1024, 600)
    page = picker(app)
    flush()
    assert app.window.width() == 1024 and page.widget().width() <= page.viewport().width()


def test_six_pieces_fit_beside_the_well(launch):
    app, puzzle = start(launch, "sumstack", chapter=8, number=11)
    assert all(app.scene.sceneRect().contains(grid.rect()) for grid in app.scene.grids())
    make(app, *puzzle.solution)
    assert stars(app) == {puzzle.id: 3}


def test_help_opens_on_puzzles(launch):
    app, _ = start(launch, "sumstack")
    app.key("F1")
    tabs = app.dialog.findChild(QTabWidget)
    assert tabs.tabText(tabs.currentIndex()) == "Puzzles"


def test_the_panel_is_whole_at_230_px_in_18_pt(launch):
    usual = QApplication.font()
    QApplication.setFont(QFont(usual.family(), 18))
    try:
        app, _ = start(launch, "tenwise", chapter=2)
        panel = app.page.panel
        panel.setFixedSize(230, panel.heightForWidth(230))
        panel.layout().activate()
        for line in panel.findChildren(QLabel):
            assert max(map(line.fontMetrics().horizontalAdvance, line.text().split())) <= line.width()
            assert line.heightForWidth(line.width()) <= line.height()
    finally:
        QApplication.setFont(usual)


def test_redo_outlasts_a_hint_and_the_entry_of_a_piece(launch):
    app, puzzle = start(launch, "sumstack", chapter=5)
    make(app, *puzzle.solution[:2])
    reached = app.state.well
    for _ in range(2):
        app.key("Ctrl+Z")
        app.wait(3)
        app.offer("Hint")
        finish_all_work()
    for _ in range(2):
        app.click(app.page.controls.redo)
        app.wait(3)
    assert app.state.well == reached and not app.game.can_redo


def test_three_stars_are_promised_only_while_they_can_be_had(launch):
    def promised():
        return any("three stars" in each.text() for each in app.page.panel.findChildren(QLabel))

    app, _ = start(launch, "tenwise")
    assert promised()
    make(app, "up")
    assert not promised()
    app.key("Ctrl+Z")
    assert not promised()
    app.key("Ctrl+N")
    assert not promised()


def test_the_picker_marks_a_puzzle_while_it_is_half_done(launch):
    app, _ = start(launch, "tenwise")
    make(app, "up")
    assert [each.entry.puzzle.id for each in picker(app).buttons if each.toolTip()] == ["tenwise-01"]
    app.key("Esc")
    make(app, "left")
    assert not any(each.toolTip() for each in picker(app).buttons)


def test_the_last_puzzle_of_a_chapter_says_that_it_is_finished(launch):
    app, puzzle = start(launch, "tenwise")
    make(app, *puzzle.solution)
    assert "chapter" not in app.page.result.spoken()
    app.plugin_window("puzzles").player.data["stars"] = {f"tenwise-{n:02}": 1 for n in range(2, 13)}
    app.key("Ctrl+N")
    make(app, *puzzle.solution)
    assert "finished the chapter “Make ten”" in app.page.result.spoken()


def test_a_mixed_pack_says_where_its_puzzles_went(launch, tmp_path):
    slide = "Puzzle\n7 3 . . .\n" + ". . . . .\n" * 4
    (pack := tmp_path / "mixed.txt").write_text(slide + "Puzzle\n. 2 . . . .\n. 7 4 . . .\nPiece: 8 6 / 3 .")
    app, _ = start(launch, "tenwise")
    open_pack(app, pack)
    assert "1 under Tenwise and 1 under Sum Stack" in app.notices[-1]


def test_the_sample_pack_in_help_keeps_its_columns(launch):
    app, _ = start(launch, "tenwise")
    app.key("F1")
    sample = next(each for each in app.dialog.findChildren(QLabel) if each.text().startswith("Chapter:"))
    assert sample.fontMetrics().horizontalAdvance(".") == sample.fontMetrics().horizontalAdvance("8")


@pytest.mark.parametrize("mode", ["tenwise", "sumstack"])
def test_a_hint_is_drawn_on_the_board(launch, mode):
    app, _ = start(launch, mode)
    app.wait(2)
    plain = app.picture()
    app.key("H")
    finish_all_work()
    assert app.picture() != plain
