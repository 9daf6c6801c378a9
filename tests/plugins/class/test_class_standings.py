from datetime import date

import pytest
from tenwise_progress._report import Report

from class_tools import as_progress, exported, give_history, pupil
from tenwise_class import _carrying
from tenwise_class._standings import UNTRIED, minutes, standings
from tenwise_class._work import Work
from tenwise_progress import _storage, results
from tenwise_progress._records import entry_text
from tenwise_progress._tallies import Tally

RIGHT = {"1+9": 4, "2+8": 4, "4+6": 4, "5+5": 2}


def after_a_minute(app, misses):
    tallies = {pair: Tally(n, n, 0, n, n, 111 * n, n, 2000 * n) for pair, n in RIGHT.items()}
    tallies["3+7"] = Tally(0, 0, misses, misses, 0, 111 * misses, 0, 0)
    day, player = date.today(), pupil(app, "Ann")
    results.store(player, {f"month/{day:%Y-%m}": {f"{day:%d} run 0": entry_text(60_000, tallies)}})
    (standing,) = standings(app)
    report = Report(_storage.days_of(as_progress(player)))
    assert standing.summary.stars == {pair: report.bonds[pair].stars for pair in tallies}
    return standing, report


def test_the_class_page_agrees_with_a_pupils_own(laptop):
    standing, report = after_a_minute(laptop("Ann"), misses=4)
    assert (standing.need, report.in_doubt, standing.summary.stars["3+7"]) == ("3+7", "3+7", 0)


def test_early_stars_are_no_sign_of_weakness(laptop):
    standing, _ = after_a_minute(laptop("Ann"), misses=0)
    assert standing.need == UNTRIED and standing.summary.stars["1+9"] in (1, 2)


@pytest.mark.parametrize(("seconds", "shown"), [(0, 0), (20, 1), (100, 1), (220, 3), (299, 4)])
def test_set_work_and_the_week_count_minutes_alike(laptop, seconds, shown):
    (standing,) = standings(laptop("Ann"))
    standing = standing._replace(work=Work(mode="quick-ten", minutes=5), work_seconds=seconds)
    assert (standing.work_text(), minutes(seconds)) == (f"{shown} of 5 min", shown)


def test_merging_says_whose_results_were_new(laptop, tmp_path):
    give_history(there := laptop("Ann", "Bo"), 4)
    file, here = exported(there, tmp_path / "stick"), laptop("Ann", "Cy")
    assert "New results arrived for 2 pupils." in _carrying.merge(here, [file])
    assert "No new results arrived." in _carrying.merge(here, [file])
