from itertools import pairwise

import pytest

from driver import flush
from painted import picture_of, written_on
from store_tools import fill, finish, play
from tenwise_qt.core.sharing.codes import code_for
from tenwise_qt.kit.text import grouped
from tenwise_qt.kit.theme import theme_named
from tenwise_qt.ui.pages.score_chart import ScoreChart


def open_history(app):
    app.menu("View", "History")
    return app.window.pages.current()


def column(page, number):
    model = page.table.model()
    return [model.index(row, number).data() for row in range(model.rowCount())]


def test_with_no_finished_game_it_says_so(launch):
    app = launch()
    play(app.game, 5)
    page = open_history(app)
    assert (page.empty.isVisible(), page.table.isVisible(), page.tools) == (True, False, {})
    assert [card.text() for card in page.records.cards] == ["Best score: –", "Biggest number: –"]
    app.key("Escape")
    assert app.page.isVisible()


def test_finished_games_are_listed_newest_first_for_each_mode(launch):
    app = launch()
    fill(app.host, 14, deals=5)
    open_history(app)
    for mode in ("tenwise", "sumstack"):
        app.click(app.window.body.header.mode_buttons[mode])
        page = app.window.pages.current()
        games = [game for game in app.games.archive.games() if game.finished and game.mode == mode][::-1]
        assert column(page, 1) == [grouped(game.score) for game in games]
        assert column(page, 3) == [str(game.moves) for game in games]
        assert ["Unranked" in text for text in column(page, 0)] == [game.way != "classic" for game in games]
        assert page.count.text() == f"{len(games)} finished games"
        assert code_for(mode, games[0].seed) in page.code.text()


def test_the_chart_plots_each_score_and_a_click_picks_its_game(launch):
    app = launch()
    fill(app.host, 9, ["tenwise"], deals=9)
    games, page = app.games.archive.finished_games("tenwise"), open_history(app)
    dots = [page.chart.dot(index) for index in range(9)]
    assert [dot.x() for dot in dots] == sorted({dot.x() for dot in dots})
    assert sorted(range(9), key=lambda n: -dots[n].y()) == sorted(range(9), key=lambda n: games[n].score)
    picture = page.chart.grab().toImage()
    assert picture.pixelColor(dots[0].toPoint()) == app.window.appearance.theme.highlighter(0)
    app.click(page.chart, dots[2].toPoint())
    assert page.table.currentIndex().row() == 6
    assert code_for("tenwise", games[2].seed) in page.code.text()


def test_the_keyboard_picks_a_game_and_replays_it(launch):
    app = launch()
    fill(app.host, 3, ["tenwise"], deals=3)
    open_history(app)
    app.key("Down", "Return")
    flush()
    assert app.window.pages.current().slider.maximum() == app.games.archive.finished_games("tenwise")[1].moves
    app.key("Escape")
    assert app.window.pages.current().table.hasFocus()


@pytest.mark.parametrize("games", [1, 400])
def test_it_fits_the_smallest_window(launch, games):
    app = launch(mode="sumstack")
    fill(app.host, games - 1, ["sumstack"], deals=3)
    finish(app)
    app.resize(380, 620)
    page = open_history(app)
    parts = [page.measures, page.records, page.chart, page.table, page.code, page.tools["Replay"]]
    for upper, lower in pairwise(parts):
        assert upper.geometry().bottom() < lower.geometry().top()
    assert page.rect().contains(parts[-1].geometry())
    assert page.table.viewport().height() >= page.table.rowHeight(0)


def test_a_crowd_of_games_is_plotted_as_a_haze(launch):
    app = launch()
    fill(app.host, 160, ["tenwise"], deals=4)
    chart, theme = open_history(app).chart, app.window.appearance.theme
    picture = picture_of(chart)
    assert picture.pixelColor(chart.dot(80).toPoint()) not in (theme.paper, theme.highlighter(0))
    assert written_on(chart) == [] and picture_of(chart) == picture  # it is drawn once, and then kept


def test_a_chart_of_no_games_is_blank(qapp):
    (chart := ScoreChart(theme_named("light"))).resize(300, 200)
    assert written_on(chart) == []
