"""What earlier releases wrote must open, and deal, identically for ever. Never edit these fixtures."""

import json
import shutil
from contextlib import closing
from datetime import date

import pytest

from driver import open_host
from positions import FIXTURES
from tenwise_daily._deals import seed_for
from tenwise_qt.api import seed_from_text
from tenwise_qt.core.play.player_games import PlayerGames
from tenwise_qt.core.session import Session
from tenwise_qt.core.sharing.codes import code_for, read_code
from tenwise_qt.core.sharing.game_file import read_game

pytestmark = pytest.mark.parametrize("frozen", sorted((FIXTURES / "frozen").iterdir()), ids=lambda p: p.name)


def expected(frozen, name):
    return json.loads((frozen / name).read_text("utf-8"))


def position(mode, state):
    if mode == "tenwise":
        seen = {"board": state.board, "next": state.next}
    else:
        piece, upcoming = (each and [each.cells, each.digits] for each in (state.piece, state.next))
        seen = {"well": state.well, "piece": piece, "next": upcoming}
    return json.loads(json.dumps(seen | {"score": state.score}))


@pytest.mark.parametrize("restored", [False, True])
def test_the_store_opens_with_its_players_games_and_records(frozen, data_dir, restored):
    data_dir.mkdir()
    (data_dir / "store.sqlite").write_bytes(b"damaged" * 999)
    shutil.copy(frozen / "store.sqlite", data_dir / ("store.backup.sqlite" if restored else "store.sqlite"))
    host = open_host(data_dir)
    with closing(host.database):
        for player in expected(frozen, "store.json"):
            games = PlayerGames(host, host.players.named(player["name"]))
            rows = games.archive.games()
            assert [[g.mode, g.seed, g.moves, g.score, g.finished] for g in rows] == player["history"]
            for row in rows:
                replayed = Session.replayed(
                    host.registry.rules(row.mode, {}), row.seed, games.archive.record(row).actions
                )
                assert (replayed.moves, replayed.status.score) == (row.moves, row.score)
            for board in player["boards"]:
                game = games.in_slot(
                    games.latest_slot(board["mode"], "challenge" if board["challenge"] else "classic")
                )
                assert position(board["mode"], game.session.state) == board["position"]
                assert (game.can_undo, game.time_left) == (board["undo"], board["time_left"])
                assert [best.score for best in game.records.games] == board["bests"]
        assert games.player_for("example").data["kept"] == {"a": [1, 2]}
        assert PlayerGames(host, host.players.named("Player")).settings["theme"] == "dark"
        assert ["last backup is in use" in notice for notice in host.notices.posted] == [True] * restored


def test_game_files_give_the_same_results(frozen, registry):
    for file in expected(frozen, "files.json"):
        record, session = read_game(frozen / file["file"], registry)
        assert (session.moves, session.status.score) == (file["moves"], file["score"])
        assert session.status.figures == file["figures"]
        assert position(record.mode, session.state) == file["position"]


def test_texts_dates_and_codes_give_the_same_deals(frozen, registry):
    for deal in expected(frozen, "deals.json"):
        mode, seed = deal["mode"], deal["seed"]
        if "text" in deal:
            assert seed_from_text(deal["text"]) == seed
        if "daily" in deal:
            assert seed_for(mode, date.fromisoformat(deal["daily"])) == seed
        assert code_for(mode, seed) == deal["code"]
        assert read_code(deal["code"], registry.modes) == (mode, seed)
        session = Session.replayed(registry.rules(mode, {}), seed)
        assert position(mode, session.state) == deal["opening"]
        session.play_all(deal["actions"])
        assert position(mode, session.state) == deal["position"]
