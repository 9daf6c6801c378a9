"""The table for spreadsheets, the command, and the weights of My weak bonds."""

import csv
import io
import os
import subprocess
import sys

import pytest

from skill_learners import LADDER, Pupil
from tenwise_progress._storage import count_attempts
from tenwise_progress._table import progress_csv
from tenwise_progress._weak_bonds import prepare
from tenwise_qt.api import Attempt
from tenwise_qt.cli import main
from tenwise_qt.core.play.player_games import PlayerGames


def give(player, skill, **answers):
    """Each keyword is a fact, such as f3_7, with 1 for right and 0 for wrong."""
    tries = [(fact[1:].replace("_", "+"), mark == "1") for fact, marks in answers.items() for mark in marks]
    count_attempts(player, [Attempt(skill, *each, luck=0.2, seconds=4) for each in tries])
    return player


def read(table):
    return list(csv.DictReader(io.StringIO(table.decode("utf-8-sig"), newline="")))


def row_of(player, only=None):
    return read(progress_csv([player], LADDER, only, for_scripts=True))[0]


def about(row, words):
    return [value for heading, value in row.items() if heading.startswith(words)]


def test_the_released_columns_keep_their_places_and_other_skills_follow():
    bonds = ["1 + 9", "2 + 8", "3 + 7", "4 + 6", "5 + 5", "3 blocks", "4 or more"]
    figures = ("made", "found alone", "missed", "thinking (ms)", "fluency (%)")
    released = ["Player", "Practise next", "Latest week", *(f"{b} {f}" for b in bonds for f in figures)]
    released += [f"{bond} {figure}" for bond in bonds for figure in ("stars", "tries")]
    headings = list(row_of(Pupil()))
    assert headings[:52] == released and len(headings) == 52 + 3 * 11
    assert headings[52:55] == ["how-many stars", "how-many tries", "how-many weak facts"]


def test_the_table_has_each_players_figures():
    pupil = give(Pupil(), "pairs-10", f1_9="1" * 20, f3_7="11000000")
    row = row_of(give(pupil, "doubles", f6_6="000", f7_7="0000"))
    assert (row["Practise next"], about(row, "3 + 7")) == ("3 + 7", ["2", "2", "6", "4000", "6", "0", "8"])
    assert about(row, "doubles") == ["0", "7", "6 + 6, 7 + 7"]
    assert about(row := row_of(pupil, "doubles"), "7 + 7") == ["0", "0", "4", "", "0", "0", "4"]
    assert len(row) == 3 + 7 * 10 and set(row_of(Pupil()).values()) == {"Learner", "", "0"}


def test_tallies_of_the_first_release_keep_their_counts_and_claim_no_stars():
    pupil = Pupil()
    pupil.data["week/2024-12-23"] = {"3+7": [500, 400, 1200.0, 400.0, 400, 3], "three": [9, 8, 8.0, 0, 0, 1]}
    row = row_of(pupil)
    assert (row["Latest week"], about(row, "3 + 7")) == (
        "2024-12-23",
        ["500", "400", "3", "3000", "", "", "0"],
    )
    assert about(row, "3 blocks")[:4] == ["9", "8", "1", "1000"]


@pytest.mark.parametrize("name", ["=1+1", "+1", "-1", "@SUM(A1)", "\uff1d1+1", " =1", "\t=1"])
def test_a_name_like_a_formula_stays_text(name):
    (pupil := Pupil()).name = name
    assert row_of(pupil)["Player"] == "'" + name


def test_a_name_is_quoted_so_that_no_separator_can_split_it():
    (pupil := Pupil()).name = "a;=1+1"
    assert b'\r\n"a;=1+1",' in progress_csv([pupil], LADDER)


def test_the_command_prints_utf8_whatever_the_locale(host):
    names = ['Zoë, "Z"', "Łukasz", "李"]
    for name in names:
        give(
            PlayerGames(host, host.players.add(name)).player_for("progress"), "pairs-10", f5_5="1" * len(name)
        )
    environment = {**os.environ, "LC_ALL": "C", "PYTHONIOENCODING": "cp1252"}
    command = [sys.executable, "-m", "tenwise_qt", "progress", "--csv"]
    table = subprocess.run(command, env=environment, capture_output=True, check=True).stdout
    assert table.startswith(b'\xef\xbb\xbf"Player",') and table.count(b"\r") == table.count(b"\r\n") == 4
    assert [(row["Player"], int(row["5 + 5 made"])) for row in read(table)] == [(n, len(n)) for n in names]


def test_the_command_alone_prints_stars_and_refuses_an_unknown_skill(host, capsys):
    give(
        PlayerGames(host, host.players.add("Zoë")).player_for("progress"),
        "pairs-5",
        f1_4="1" * 12,
        f2_3="000",
    )
    assert main(["progress", "--skill", "pairs-5"]) == main(["progress"]) == 0
    *by_fact, _, by_skill = capsys.readouterr().out.splitlines()
    assert by_fact == ["1 + 4  2 + 3  0 + 5  Player", "3      0!     -      Zoë"]
    assert by_skill.split() == ["ok", "1!", *"-" * 10, "pairs-10", "Zoë"]
    assert main(["progress", "--skill", "pairs"]) == 1 and "pairs-100" in capsys.readouterr().err


def test_missed_pairs_weigh_most_and_an_unjudged_one_gets_the_mean():
    prepared = prepare(give(Pupil(), "pairs-10", f1_9="1" * 20, f2_8="1" * 20, f3_7="0" * 20))
    needs = [0.2**2, 0.2**2, 1.2**2]
    expected = [need / 1.44 for need in [*needs, *[sum(needs) / 3] * 2]]
    assert (list(prepared["weights"].values()), prepared["pair"]) == (
        pytest.approx(expected, abs=1e-3),
        "3+7",
    )


def test_with_chosen_bonds_on_the_deal_keeps_to_the_chosen_pairs(host):
    options = {"chosen-bonds": {"pairs": ["1+9", "2+8"]}, "weak-bonds": {"weights": {"2+8": 0.1, "3+7": 1}}}
    rules = host.registry.rules("sumstack", options)
    digits = [digit for seed in range(100) for digit in rules.start(seed).piece.digits]
    assert sum(digit in (3, 7) for digit in digits) < 0.1 * len(digits)


def test_without_sound_weights_the_deal_is_the_usual_one(host):
    usual = host.registry.rules("sumstack", {})
    for weights in [
        {},
        None,
        "3+7",
        [1],
        {"3+8": 1},
        *({"3+7": n} for n in ("1", -1, float("nan"), 10**400)),
    ]:
        weak = host.registry.rules("sumstack", {"weak-bonds": {"weights": weights}})
        assert all(weak.start(seed) == usual.start(seed) for seed in range(5))
