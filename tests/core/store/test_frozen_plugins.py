"""What the bundled plugins of earlier releases stored must open for ever. Never edit these fixtures."""

import json
import shutil
from contextlib import closing, redirect_stdout
from datetime import date
from io import StringIO

import pytest

import class_tools
from driver import open_host
from positions import FIXTURES
from tenwise_class import _carrying
from tenwise_class._class_file import read_file
from tenwise_daily._tries import first_try
from tenwise_qt.cli import main
from tenwise_qt.core.play.player_games import PlayerGames

RELEASES = sorted(path.parent for path in FIXTURES.glob("frozen/*/plugins.json"))
pytestmark = pytest.mark.parametrize("frozen", RELEASES, ids=lambda path: path.name)


def expected(frozen, part):
    return json.loads((frozen / "plugins.json").read_text("utf-8"))[part]


def kept_by_plugins(host):
    games = PlayerGames(host, host.players.named("Player"))
    half_done = games.in_slot(games.latest_slot("tenwise", "puzzles"))
    (day,) = games.archive.slots("tenwise", "daily")
    players = [PlayerGames(host, row).player_for("class") for row in host.players.all()]
    return {
        "puzzles solved": half_done.way.badge(games.player_for("puzzles"), "tenwise").split("/")[0] or "0",
        "half-done puzzle": [list(row) for row in half_done.session.state.board],
        "daily": first_try(games.player_for("daily"), "tenwise", date.fromisoformat(day.name)).score,
        "tens made": {player.name: class_tools.made(player) for player in players},
    }


def merged(path):
    laptop = class_tools.laptop()
    with closing(laptop.database):
        _carrying.merge(laptop, [read_file(path)])
        return {
            name: class_tools.made(class_tools.pupil(laptop, name).player)
            for name in class_tools.names_on(laptop)
        }


def puzzles_in(path):
    with redirect_stdout(StringIO()) as output:
        assert main(["puzzles", str(path), "--json"]) == 0
    listed = json.loads(output.getvalue())
    return [[puzzle[field] for field in ("id", "mode", "board", "par")] for puzzle in listed]


def test_the_store_keeps_stars_puzzles_dailies_and_tallies(frozen, data_dir):
    data_dir.mkdir()
    shutil.copy(frozen / "store.sqlite", data_dir)
    host = open_host(data_dir)
    with closing(host.database):
        assert (kept_by_plugins(host), host.notices.posted) == (expected(frozen, "store"), [])


def test_the_class_file_gives_the_same_pupils(frozen):
    assert merged(frozen / "class.tenwise-class") == expected(frozen, "pupils")


def test_the_pack_gives_the_same_puzzles(frozen):
    assert puzzles_in(frozen / "pack.txt") == expected(frozen, "pack")
