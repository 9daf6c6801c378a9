"""Ctrl+R loads the folder's plugins again, and keeps the player in their game."""

import os
import re
import textwrap
from pathlib import Path

import pytest

from driver import drop_in, flush
from tenwise_qt.cli import main

EXAMPLES = Path(__file__).parents[2] / "examples"
RELOADED = ["Plugins reloaded."]


def edit(app, name, old, new):
    path = app.host.plugin_folder / name
    path.write_text(path.read_text("utf-8").replace(old, new), "utf-8")
    app.key("Ctrl+R")
    flush()


@pytest.mark.parametrize("way", [{}, {"practice": []}], ids=["saved", "unsaved"])
def test_the_game_goes_on_under_the_new_code_even_after_a_broken_edit(launch, way):
    main(["new-plugin", "pairs"])
    app = launch(mode="pairs", **way)
    for cell in [(0, 0), (0, 1), (1, 1)]:
        app.click_cell(cell)
    before = (app.way, app.state, app.game.session.actions)
    edit(app, "pairs.py", '"Slips left"', '"Lives left')
    assert len(app.notices) == 1 and "SyntaxError" in app.notices[0]
    assert (app.way, app.state, app.game.session.actions) == before
    edit(app, "pairs.py", '"Lives left', '"Lives left"')
    assert (app.way, app.state, app.game.session.actions, app.notices) == (*before, RELOADED)
    assert app.scene.figures.numbers[1].label == "Lives left"


def test_a_fault_is_told_with_its_line_and_the_game_waits_for_the_mending(launch):
    main(["new-plugin", "pairs"])
    app = launch(mode="pairs")
    for cell in [(0, 0), (0, 1)]:
        app.click_cell(cell)
    state, status = app.state, "    def status(self, state: State) -> Status:\n"
    line = (app.host.plugin_folder / "pairs.py").read_text("utf-8").splitlines(keepends=True).index(
        status
    ) + 2
    edit(app, "pairs.py", status, status + "        1 / 0\n")
    assert app.notices == [
        f"The plugin “pairs” failed: ZeroDivisionError: division by zero (pairs.py:{line})"
    ]
    page = app.page.grab().toImage()
    assert page.pixel(app.page.pane.geometry().center()) == page.pixel(1, 1)
    edit(app, "pairs.py", "        1 / 0\n", "")
    assert app.state == state


def test_the_news_of_a_reload_covers_no_mode(launch):
    main(["new-plugin", "pairs"])
    app = launch(mode="pairs", size=(1180, 720))
    edit(app, "pairs.py", '"Pairs"', '"Twos"')
    notice, buttons = app.window.notices, app.window.body.header.mode_buttons.values()
    assert notice.isVisible() and not any(notice.geometry().intersects(each.geometry()) for each in buttons)


def test_the_tutorials_first_game_gains_its_key(launch):
    tutorial = (EXAMPLES.parent / "docs" / "authors/tutorial.md").read_text("utf-8")
    mode, lines = re.findall(r"(?s)```python\n(.*?)```", tutorial)[:2]
    main(["new-plugin", "pairs"])
    app = launch(mode="pairs")
    edit(app, "pairs.py", "import Cell", "import Action, Cell")
    edit(app, "pairs.py", 'Mode("pairs", "Pairs", help=[how])', mode)
    edit(
        app,
        "pairs.py",
        "        if action not in",
        textwrap.indent(lines, " " * 8) + "        if action not in",
    )
    board = app.state.board
    app.key("N")
    assert (app.state.slips, app.state.board != board, app.notices) == (1, True, RELOADED)


def test_a_variant_that_failed_comes_back_at_the_same_position(launch, data_dir):
    source = (EXAMPLES / "roman_numerals.py").read_text("utf-8").replace("event.moves", "event.oops")
    drop_in(data_dir, "roman.py", source)
    app = launch(mode="tenwise", seed=1, practice=["roman-numerals"])
    app.key("Left")
    flush()
    state = app.state
    assert (app.game.options, len(app.notices), state.moves) == ({}, 1, 1)
    edit(app, "roman.py", "event.oops", "event.moves")
    assert (list(app.game.options), app.state, app.notices) == (["roman-numerals"], state, RELOADED)


def test_a_way_that_failed_comes_back_unless_the_player_has_played_on(launch, data_dir):
    drop_in(data_dir, "dig.py", (EXAMPLES / "dig.py").read_text("utf-8"))
    app = launch(mode="sumstack")
    app.choose("Dig")
    app.key("Space", "Left")
    for plays_on, way in [(False, "dig"), (True, "classic")]:
        edit(app, "dig.py", "state.well[-1]", "state.oops")
        assert app.way == "classic"
        app.key(*["Space", "Left"] * plays_on)
        edit(app, "dig.py", "state.oops", "state.well[-1]")
        assert (app.way, app.game.session.actions, app.notices) == (way, ["left"], RELOADED)


def test_a_new_package_loads_and_so_does_an_edit_within_the_same_second(launch, data_dir):
    app = launch(mode="tenwise")
    hook = "from tenwise_qt.api import hookimpl\ntenwise_ways = hookimpl(lambda: [])\n"
    drop_in(data_dir, "quick/__init__.py", hook + "from .part import __version__")
    part = data_dir / "plugins" / "quick" / "part.py"
    for version, nanoseconds in [("1", 1), ("2", 900_000_000)]:
        part.write_text(f"__version__ = '{version}'")
        os.utime(part, ns=(0, 10**18 + nanoseconds))
        for cached in part.parent.glob("__pycache__/part*"):
            os.utime(cached, ns=(0, 10**18 + 500_000_000))
        app.key("Ctrl+R")
        assert ("quick", version, "folder", "on", None) in app.host.registry.plugins()
