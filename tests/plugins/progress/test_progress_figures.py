"""From tallies to stars, advice, weights and the class table."""

import csv
import io
import os
import subprocess
import sys
from datetime import date, timedelta
from types import SimpleNamespace

import pytest

from tenwise_progress import _tallies
from tenwise_progress._bonds import PAIRS
from tenwise_progress._class_table import class_csv
from tenwise_progress._fluency import Report, fluency, stars
from tenwise_progress._page.words import advice
from tenwise_progress._tallies import MADE, MISSED, Tally, count, found_in, this_monday
from tenwise_progress._weak_bonds import weights_for
from tenwise_qt.cli import main
from tenwise_qt.core.play.player_games import PlayerGames

QUICK, SLOW = found_in(1, 2), found_in(8, 2)


def player_with(tallies, name="Player"):
    player = SimpleNamespace(name=name, data={})
    count(player, [(bond, tally) for bond, each in tallies.items() for tally in each])
    return player


@pytest.mark.parametrize(
    ("tally", "share", "earned"),
    [
        (Tally(made=100, found=7, quickness=7), None, 0),
        (Tally(found=8, quickness=8), 1, 5),
        (Tally(found=10, quickness=8, taken=10, missed=5), 0.8 * 10 / 15, 3),
        (Tally(found=1000, quickness=1000, missed=20), 0.2, 1),
        (Tally(found=1000, quickness=1000, missed=1), 5 / 6, 4),
        (Tally(missed=8), 0, 1),
    ],
)
def test_fluency_and_stars(tally, share, earned):
    assert (fluency(tally), stars(share)) == (pytest.approx(share), earned)


def test_old_weeks_stop_counting_once_there_are_enough_new_tries(monkeypatch):
    player, shares = player_with({}), []
    for week, tally in enumerate([SLOW, QUICK, QUICK]):
        monkeypatch.setattr(
            _tallies, "this_monday", lambda week=week: date(2024, 12, 23) + timedelta(7 * week)
        )
        count(player, [("3+7", tally)] * 20)
        shares.append(Report(player).bonds["3+7"].fluency)
    assert shares == [0.25, 0.625, 1]
    assert list(Report(player).fluency_by_week().values()) == [0.25, 1, 1]
    assert Report(player).bonds["3+7"].ever.made == 60


def test_a_week_starts_on_monday():
    assert this_monday().weekday() == 0 and 0 <= (date.today() - this_monday()).days < 7


@pytest.mark.parametrize(
    ("tallies", "sentence"),
    [
        ({}, "Play a game to start earning stars."),
        ({pair: [MADE] * 50 for pair in PAIRS}, "Take your time and use no help to earn stars."),
        ({"1+9": [SLOW] * 8, "2+8": [SLOW] * 7}, "Too soon to tell, so play on!"),
        ({"1+9": [QUICK] * 8, "2+8": [QUICK] * 8}, "Good start! Play on to try every pair."),
        ({"1+9": [QUICK] * 8, "4+6": [SLOW] * 8, "more": [MISSED] * 50}, "Practise 4 + 6 next."),
        ({pair: [QUICK] * 8 for pair in PAIRS}, "You know all five pairs!"),
    ],
)
def test_advice(tallies, sentence):
    assert advice(Report(player_with(tallies))) == sentence


def test_slow_and_missed_pairs_weigh_most():
    weights = weights_for(player_with({"1+9": [QUICK] * 8, "2+8": [SLOW] * 8, "3+7": [MISSED] * 8}))
    needs = [0.2**2, 0.95**2, 1.2**2]
    assert list(weights.values()) == pytest.approx(
        [need / 1.44 for need in [*needs, *[sum(needs) / 3] * 2]], abs=1e-3
    )


@pytest.mark.parametrize(
    "weights",
    [{}, None, "3+7", [1], {"3+8": 1}, {"3+7": "1"}, {"3+7": -1}, {"3+7": float("nan")}, {"3+7": 10**400}],
)
def test_without_sound_weights_the_deal_is_the_usual_one(host, weights):
    weak = host.registry.rules("sumstack", {"weak-bonds": {"weights": weights}})
    assert all(weak.start(seed) == host.registry.rules("sumstack", {}).start(seed) for seed in range(5))


def read(table):
    return list(csv.DictReader(io.StringIO(table.decode("utf-8-sig"), newline="")))


def test_the_table_has_each_players_figures():
    first = player_with({"1+9": [QUICK] * 8, "3+7": [MADE, SLOW, SLOW] + [MISSED] * 6})
    row, empty = read(class_csv([first, player_with({})]))
    assert (row["Practise next"], row["Latest week"]) == ("3 + 7", this_monday().isoformat())
    assert [value for heading, value in row.items() if "3 + 7" in heading] == ["3", "2", "6", "8000", "6"]
    assert set(empty.values()) == {"Player", "", "0"}


@pytest.mark.parametrize("name", ["=1+1", "+1", "-1", "@SUM(A1)", "\uff1d1+1", " =1", "\t=1"])
def test_a_name_like_a_formula_stays_text(name):
    assert read(class_csv([player_with({}, name)]))[0]["Player"] == "'" + name


def test_a_name_is_quoted_so_that_no_separator_can_split_it():
    assert b'\r\n"a;=1+1",' in class_csv([player_with({}, "a;=1+1")])


@pytest.mark.parametrize("encoding", ["ascii", "cp1252", "utf-16"])
def test_the_command_prints_utf8_whatever_the_locale(host, encoding):
    names = ['Zoë, "Z"', "Łukasz", "李"]
    for name in names:
        count(PlayerGames(host, host.players.add(name)).player_for("progress"), [("5+5", QUICK)] * len(name))
    environment = {**os.environ, "LC_ALL": "C", "PYTHONIOENCODING": encoding}
    command = [sys.executable, "-m", "tenwise_qt", "progress", "--csv"]
    table = subprocess.run(command, env=environment, capture_output=True, check=True).stdout
    assert table.startswith(b'\xef\xbb\xbf"Player",') and table.count(b"\r") == table.count(b"\r\n") == 4
    assert [(row["Player"], int(row["5 + 5 made"])) for row in read(table)] == [(n, len(n)) for n in names]


def test_the_command_alone_prints_a_summary(host, capsys):
    player = PlayerGames(host, host.players.add("Zoë")).player_for("progress")
    count(player, [("1+9", QUICK), ("2+8", SLOW)] * 8)
    assert main(["progress"]) == 0
    assert capsys.readouterr().out.splitlines() == [
        "1 + 9  2 + 8  3 + 7  4 + 6  5 + 5  3 blocks  4 or more  Practise next  Player",
        " 100%    25%      -      -      -         -          -          2 + 8  Zoë",
    ]
