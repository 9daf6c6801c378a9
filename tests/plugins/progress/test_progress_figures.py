"""From tallies to stars, advice, weights and the class table."""

import csv
import io
import os
import subprocess
import sys
from datetime import date, timedelta
from types import SimpleNamespace

import pytest
from tenwise_progress._bonds import PAIRS
from tenwise_progress._class_table import class_csv
from tenwise_progress._fluency import recent_tallies
from tenwise_progress._report import Report, monday_of

from tenwise_progress import _storage
from tenwise_progress._page.words import advice, note, reasons, verdict
from tenwise_progress._storage import count, days_of
from tenwise_progress._tallies import HELPED, JOINED, MADE, REHEARSED, found_in, tried
from tenwise_progress._weak_bonds import weights_for
from tenwise_qt.cli import main
from tenwise_qt.core.play.player_games import PlayerGames

TAKEN, MISSED = tried(True, 0.2), tried(False, 0.2)
QUICK, SLOW = TAKEN.plus(found_in(1)), TAKEN.plus(found_in(40))
GUESSES = [QUICK] + [MISSED] * 4
KNOWN = {pair: [QUICK] * 20 for pair in PAIRS}
ONE_ROUND = {pair: [tried(True, 1 / 9)] * 4 for pair in PAIRS}


def player_with(tallies, name="Player"):
    player = SimpleNamespace(name=name, data={})
    count(player, [(bond, tally) for bond, each in tallies.items() for tally in each])
    return player


def report_of(tallies):
    return Report(days_of(player_with(tallies)))


@pytest.mark.parametrize(
    ("own", "others", "share", "earned", "said"),
    [
        ([MADE] * 100, KNOWN, None, 0, "8 more tries to tell"),
        ([HELPED] * 100, KNOWN, None, 0, "8 more tries to tell"),
        (GUESSES * 4, KNOWN, 0, 0, "Keep trying"),
        ([QUICK] * 15 + [MISSED] * 5, {}, (15 - 4) / (20 - 4), 3, "Getting there"),
        ([SLOW] * 20, {}, 1, 5, "You know it!"),
        ([QUICK] * 10, {}, 8 / 16, 3, "No misses so far"),
        ([QUICK] * 10, KNOWN, 1, 5, "You know it!"),
        ([QUICK] * 7, {}, None, 2, "No misses so far"),
        ([QUICK] * 3, KNOWN, 0.8, 4, "No misses so far"),
        ([QUICK] * 2, KNOWN, None, 2, "No misses so far"),
        ([QUICK, QUICK, MISSED], KNOWN, 0.4, 2, "Growing"),
        ([MISSED] * 7, KNOWN, 0, 0, "Keep trying"),
        ([MISSED] * 2, {}, None, 0, "6 more tries to tell"),
        ([tried(True, 1)] * 100 + [MADE], KNOWN, None, 0, "8 more tries to tell"),
    ],
)
def test_fluency_and_stars(own, others, share, earned, said):
    standing = report_of(others | {"5+5": own}).bonds["5+5"]
    assert (standing.fluency, standing.stars or 0) == (pytest.approx(share), earned)
    assert verdict(standing) == said


def test_old_days_stop_counting_once_there_are_enough_new_tries(monkeypatch):
    player, shares = player_with({}), []
    for week, tallies in enumerate([GUESSES * 4, [QUICK] * 20, [QUICK] * 20]):
        monkeypatch.setattr(_storage, "today", lambda week=week: date(2024, 12, 24) + timedelta(7 * week))
        count(player, [("3+7", tally) for tally in tallies], seconds=60)
        shares.append((report := Report(days_of(player))).bonds["3+7"].fluency)
    assert shares == [0, 0.5, 1] and report.bonds["3+7"].ever.made == 44
    weeks = [(week.date.day, week.played_ms, report.stars_after(week.date)) for week in report.weeks.values()]
    assert weeks == [(23, 60_000, 0), (30, 60_000, 3), (6, 60_000, 5)]


def test_judging_the_pairs_reads_only_the_latest_records():
    player = player_with({pair: [QUICK] * 40 for pair in PAIRS})
    player.data["month/2001-01"] = "would raise if it were read"
    assert recent_tallies(days_of(player))["1+9"].tries == 40


def test_tallies_of_the_first_release_keep_their_counts_and_claim_no_mastery():
    player = player_with({})
    player.data["week/2024-12-23"] = {pair: [500, 400, 1200.0, 400.0, 400, 3] for pair in PAIRS}
    report = Report(days_of(player))
    assert not report.judged and advice(report) == "Too soon to tell, so play on!"
    (row,) = read(class_csv([player]))
    assert three_and_seven(row) == [
        "500",
        "400",
        "3",
        "3000",
        "",
        "",
        "0",
    ]
    count(player, [("3+7", tally) for tally in GUESSES * 4])
    standing = Report(days_of(player)).bonds["3+7"]
    assert (standing.fluency, standing.ever.made) == (0, 504)


@pytest.mark.parametrize(
    ("tallies", "sentence"),
    [
        ({}, "Play a game to start earning stars."),
        ({pair: [MADE] * 50 for pair in PAIRS}, "Too soon to tell, so play on!"),
        ({"1+9": [QUICK] * 8, "2+8": [QUICK] * 8}, "No misses so far! Play on for more stars."),
        ({"1+9": [QUICK] * 8, "2+8": [QUICK] * 7 + [MISSED]}, "Play on to try every pair."),
        (ONE_ROUND | {"3+7": [MISSED] * 4}, "3 + 7 may need practice."),
        (ONE_ROUND | {"3+7": [QUICK, QUICK, QUICK, MISSED]}, "Keep going with all five pairs."),
        (KNOWN | {"4+6": GUESSES * 2, "more": [MISSED] * 50}, "Practise 4 + 6 next."),
        ({"1+9": [MISSED] * 3, "2+8": [QUICK] * 4, "3+7": [QUICK] * 4}, "Too soon to tell, so play on!"),
        (KNOWN | {"4+6": [SLOW] * 20}, "You know all five pairs!"),
        (KNOWN | {"4+6": [QUICK] * 17 + [MISSED] * 3}, "Keep going with all five pairs."),
        (dict.fromkeys(PAIRS, GUESSES * 8), "Keep going with all five pairs."),
    ],
)
def test_advice(tallies, sentence):
    assert advice(report_of(tallies)) == sentence


def test_play_that_earned_no_stars_is_told_why_and_what_would():
    helped, luck, offer = reasons(report_of({"1+9": [HELPED] * 12, "2+8": [JOINED]}), quick_ten=True)
    assert helped.startswith("You made 12 tens with help lit.") and "Tenwise" in luck and "Quick ten" in offer
    assert reasons(report_of({}), quick_ten=False) == ["Play Sum Stack with no help lit to earn stars."]
    assert reasons(report_of(KNOWN), quick_ten=True) == []


@pytest.mark.parametrize(
    ("tally", "word"),
    [(JOINED, "Tenwise"), (REHEARSED, "played before"), (MADE._replace(unclear=1), "aim a piece")],
)
def test_the_reason_given_is_the_players_own(tally, word):
    reason, _offer = reasons(report_of({"1+9": [tally]}), quick_ten=True)
    assert word in reason


def test_a_perfect_round_says_why_a_star_is_missing_and_the_chart_agrees():
    report = report_of(ONE_ROUND)
    card = report.bonds["3+7"]
    assert (card.stars, verdict(card)) == (4, "No misses so far")
    assert note(card) == "Only 4 tries so far. More tries can add stars."
    assert report.stars_after(monday_of(date.today())) == 4
    assert note(report_of(KNOWN).bonds["3+7"]) == note(report_of({"3+7": GUESSES * 4}).bonds["3+7"]) == ""


@pytest.mark.parametrize("others", [ONE_ROUND, {"1+9": [QUICK] * 6, "2+8": [QUICK] * 6}])
def test_a_pair_in_doubt_weighs_most_however_few_its_tries(others):
    weights = weights_for(player_with(others | {"3+7": [MISSED] * 4}))
    assert weights.pop("3+7") == 1 and max(weights.values()) < 0.4


def test_new_columns_follow_the_released_ones():
    (row,) = read(class_csv([player_with(KNOWN | {"3+7": [MISSED] * 7})]))
    assert list(row)[37:40] == ["4 or more fluency (%)", "1 + 9 stars", "1 + 9 tries"]
    assert [row[f"3 + 7 {figure}"] for figure in ("fluency (%)", "stars", "tries")] == ["0", "0", "7"]


def test_missed_pairs_weigh_most_and_slow_ones_no_more():
    weights = weights_for(player_with({"1+9": [QUICK] * 20, "2+8": [SLOW] * 20, "3+7": [MISSED] * 20}))
    needs = [0.2**2, 0.2**2, 1.2**2]
    assert list(weights.values()) == pytest.approx(
        [need / 1.44 for need in [*needs, *[sum(needs) / 3] * 2]], abs=1e-3
    )


def test_with_chosen_bonds_on_the_deal_keeps_to_the_chosen_pairs(host):
    options = {"chosen-bonds": {"pairs": ["1+9", "2+8"]}, "weak-bonds": {"weights": {"2+8": 0.1, "3+7": 1}}}
    rules = host.registry.rules("sumstack", options)
    digits = [digit for seed in range(100) for digit in rules.start(seed).piece.digits]
    assert sum(digit in (3, 7) for digit in digits) < 0.1 * len(digits)


@pytest.mark.parametrize(
    "weights",
    [{}, None, "3+7", [1], {"3+8": 1}, {"3+7": "1"}, {"3+7": -1}, {"3+7": float("nan")}, {"3+7": 10**400}],
)
def test_without_sound_weights_the_deal_is_the_usual_one(host, weights):
    weak = host.registry.rules("sumstack", {"weak-bonds": {"weights": weights}})
    assert all(weak.start(seed) == host.registry.rules("sumstack", {}).start(seed) for seed in range(5))


def read(table):
    return list(csv.DictReader(io.StringIO(table.decode("utf-8-sig"), newline="")))


def three_and_seven(row):
    return [value for heading, value in row.items() if "3 + 7" in heading]


def test_the_table_has_each_players_figures():
    first = player_with({"1+9": [QUICK] * 20, "3+7": [MADE, SLOW, SLOW] + [MISSED] * 6})
    row, empty = read(class_csv([first, player_with({})]))
    assert (row["Practise next"], row["Latest week"]) == ("3 + 7", monday_of(date.today()).isoformat())
    assert three_and_seven(row) == [
        "3",
        "2",
        "6",
        "40000",
        "6",
        "0",
        "8",
    ]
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
    count(player, [("1+9", QUICK), ("1+9", SLOW), ("2+8", QUICK), ("2+8", MISSED)] * 10 + [("5+5", MISSED)])
    assert main(["progress"]) == 0
    assert capsys.readouterr().out.splitlines() == [
        "1 + 9  2 + 8  3 + 7  4 + 6  5 + 5  3 blocks  4 or more  Practise next  Player",
        " 100%    38%      -      -    0/1         -          -          2 + 8  Zoë",
    ]
