"""Installs both examples as the tutorial says, and plays them in the real window."""

import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from driver import drop_in, flush

EXAMPLES = Path(__file__).parents[2] / "examples"


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    """A folder in which pip has installed the third game."""
    folder = tmp_path_factory.mktemp("pick_ten")
    source = shutil.copytree(EXAMPLES / "pick_ten", folder / "source")  # building leaves files behind
    offline = ["--no-index", "--no-build-isolation", "--no-deps", "--disable-pip-version-check"]
    command = [sys.executable, "-m", "pip", "install", *offline, "--target", folder / "site", source]
    result = subprocess.run(command, capture_output=True, text=True, timeout=300, check=False)
    assert result.returncode == 0, result.stderr
    return folder / "site"


@pytest.fixture
def installed(site, monkeypatch):
    monkeypatch.syspath_prepend(site)


@pytest.fixture
def app(installed, launch):
    app = launch(seed=1, mode="pick-ten")
    assert app.notices == []
    return app


def arrange(app, *rows):
    given = [tuple(0 if digit == "." else int(digit) for digit in row) for row in rows]
    app.set_state(app.state._replace(board=(*[(0,) * 6] * (6 - len(rows)), *given)))


def lit(app):
    return {cell for cell, tile in app.tiles() if tile.light == "bright"}


def a_ten(board, cells=()):
    from tenwise_pick_ten.rules import CELLS, grows_to_ten, total, touching

    while total(board, cells) < 10:
        choices = sorted(touching(board, cells)) if cells else CELLS.values()
        cells += (next(cell for cell in choices if grows_to_ten(board, (*cells, cell))),)
    return cells


def test_the_variant_is_one_file_that_changes_the_deal(launch, data_dir):
    drop_in(data_dir, "digit_range.py", (EXAMPLES / "digit_range.py").read_text("utf-8"))
    app = launch(mode="tenwise", seed=1, practice=["digit-range"])

    def dealt():
        return {app.key(key) or app.state.next for key in ["Left", "Up", "Right", "Down"] * 8}

    assert dealt() == {1, 2}
    app.games.settings["practice/tenwise/digit-range/highest"] = "9"
    app = launch(mode="tenwise", seed=1, practice=[])
    assert (dealt(), app.notices) == (set(range(1, 10)), [])
    assert ("digit_range", "1.0", "folder", "on", None) in app.host.registry.plugins()


def test_the_game_is_listed_and_played_by_clicks(app):
    assert ("pick-ten", "1.0", "installed", "on", None) in app.host.registry.plugins()
    assert app.window.body.header.mode_buttons["pick-ten"].isChecked()
    arrange(app, "9.....", "2...55", "5319.9")
    for cell, picked in [
        ((5, 5), {(5, 5)}),
        ((4, 5), {(4, 5)}),  # 9 and 5 would pass ten
        ((5, 1), {(5, 1)}),  # it does not touch
        ((5, 2), {(5, 1), (5, 2)}),
        ((5, 2), {(5, 1)}),
        ((0, 0), {(5, 1)}),
        ((5, 0), {(5, 0), (5, 1)}),
    ]:
        app.click_cell(cell)
        assert lit(app) == picked
    app.click_cell((4, 0))
    assert app.scene.captions.texts() == ["3 + 5 + 2 = 10"]
    app.wait(2)
    assert (app.state.board[5], app.state.score, lit(app)) == ((9, 0, 1, 9, 0, 9), 9, set())
    app.key("Ctrl+Z")
    assert app.state.board[5] == (5, 3, 1, 9, 0, 9)


def test_the_game_is_played_by_keyboard(app):
    arrange(app, "37..19")
    app.key(*["Down"] * 6, "Space", "Right", "Return")
    assert (app.state.board[5], app.state.tens) == ((0, 0, 0, 0, 1, 9), 1)
    assert "3 + 7 = 10" in app.spoken
    flush()
    board = (
        app.page.pane.view.mapFromScene(app.scene.board.rect())
        .boundingRect()
        .translated(app.page.pane.view.pos())
    )
    assert app.page.pane.table.geometry() == board, (
        "it would show beside the board that the cursor's line has shrunk"
    )


def test_the_game_is_saved_ends_and_keeps_records(app, launch):
    for cell in a_ten(app.state.board):
        app.click_cell(cell)
    state = app.state
    app = launch()
    assert (app.state, state.tens) == (state, 1)
    while not app.game.finished:
        for cell in a_ten(app.state.board):
            app.click_cell(cell)
    assert app.page.result.figures["Tens"] == str(app.state.tens)
    score = app.state.score
    app = launch(mode="pick-ten", seed=1)
    assert (app.state.tens, app.game.records.bests["score"]) == (0, score)


def test_both_pass_the_tests_that_the_tutorial_gives(installed, qapp, monkeypatch):
    tutorial = (EXAMPLES.parent / "docs" / "authors/tutorial.md").read_text("utf-8")
    exec(tutorial.split("```python\n")[-1].split("```")[0], tests := {})
    monkeypatch.syspath_prepend(EXAMPLES)
    tests["test_pick_ten"]()
    tests["test_digit_range"]()
    del sys.modules["digit_range"]  # or the plugin folder's copy would be refused as its namesake


def test_the_game_passes_the_self_test_and_so_does_a_failed_load(
    site, tenwise, only_bundled, data_dir, tmp_path
):
    only_bundled()
    drop_in(data_dir, "bad.py", "import no_such_module")
    result = tenwise("--self-test", tmp_path, PYTHONPATH=str(site))
    assert (result.returncode, "pick-ten: ok" in result.stdout) == (0, True), result.stderr
    assert "“bad”" in result.stderr and (tmp_path / "pick-ten.png").stat().st_size
