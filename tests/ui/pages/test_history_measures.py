"""A plugin's measure of finished games, in History."""

import pytest

from driver import drop_in, flush
from store_tools import fill, finish
from tenwise_qt.kit.worker import finish_all_work

pytestmark = pytest.mark.usefixtures("remembered_searches")
PLUGIN = """
    from pathlib import Path
    from tenwise_qt.api import Measure, hookimpl

    def lefts(rules, record, job):
        with open(Path(__file__).with_name("calls.txt"), "a") as calls:
            calls.write("x")
        return {answer}

    @hookimpl
    def tenwise_measures():
        return [Measure("lefts", "Lefts", lefts, modes=["tenwise"])]
"""


@pytest.fixture
def start(launch, data_dir):
    def start(answer="record.seed or None", games=6):
        drop_in(data_dir, "lefts.py", PLUGIN.format(answer=answer))
        app = launch(mode="tenwise")
        fill(app.host, games, ["tenwise"], deals=4)
        return app

    return start


@pytest.fixture
def calls(data_dir):
    path = data_dir / "plugins" / "calls.txt"
    return lambda: len(path.read_text()) if path.exists() else 0


def choose(app, title, wait=True):
    app.menu("View", "History")
    page = app.window.pages.current()
    page.measures.setCurrentText(title)
    page.measures.activated.emit(page.measures.currentIndex())
    if wait:
        finish_all_work()
    return page


def shown(page):
    """Oldest first."""
    model = page.table.model()
    return [model.index(row, 1).data() for row in reversed(range(model.rowCount()))]


def test_a_measure_is_listed_and_charted_and_a_click_picks_its_game(start):
    app = start(games=9)
    page, games = choose(app, "Lefts"), list(app.games.archive.finished_games("tenwise"))
    assert shown(page) == [f"{game.seed}%" if game.seed else "" for game in games]
    measured = [index for index, game in enumerate(games) if game.seed]
    assert 0 < len(measured) < 9 and page.count.text() == "9 finished games"
    app.click(page.chart, page.chart.dot(len(measured) - 2).toPoint())
    assert page.table.currentIndex().row() == 8 - measured[-2]


def test_it_is_taken_only_when_chosen_and_only_once(start, launch, calls):
    app = start()
    choose(app, "Score")
    assert calls() == 0
    first = shown(choose(app, "Lefts"))
    app.quit()
    assert (shown(choose(launch(mode="tenwise"), "Lefts")), calls()) == (first, 6)


def test_it_waits_while_another_page_is_in_front(start, calls):
    app = start()
    page = choose(app, "Lefts", wait=False)
    assert page.count.text() == "Measuring…"
    page.tools["Replay"].click()
    finish_all_work()
    assert calls() == 1
    app.window.pages.pop()
    finish_all_work()
    assert page.count.text() == "6 finished games"


def test_a_game_whose_last_move_can_be_undone_is_measured_again(start, calls):
    app = start("50", games=0)
    finish(app)
    assert [shown(choose(app, "Lefts")) for _ in range(2)] == [["50%"]] * 2
    assert calls() == 2 and app.game.can_undo


def test_a_game_that_had_a_hint_is_left_out(start):
    app = start("50", games=0)
    app.game.take_hint()
    finish(app)
    assert shown(choose(app, "Lefts")) == [""]


@pytest.mark.parametrize("answer", ["101", "'high'", "1 // 0"])
def test_a_bad_answer_is_the_plugins_fault(answer, start):
    app = start(answer)
    page = choose(app, "Lefts")
    flush()
    assert "“lefts” failed" in app.notices[0] and set(shown(page)) == {""}
    assert page.count.text() == "6 finished games"


def test_the_coachs_accuracy_is_the_one_in_its_review(launch):
    app = launch(mode="sumstack")
    fill(app.host, 1, ["sumstack"], deals=1)
    page = choose(app, "Accuracy")
    (percent,) = shown(page)
    page.tools["Review"].click()
    finish_all_work()
    labels = app.window.pages.current().findChildren(type(page.count))
    assert f"Accuracy {percent}" in [each.text() for each in labels]
