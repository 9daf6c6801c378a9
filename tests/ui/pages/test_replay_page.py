"""Replays, and the ways to open a game file."""

import json
import warnings

import pytest
from PySide6.QtCore import QEvent, QMimeData, QPoint, QPointF, Qt, QUrl
from PySide6.QtGui import QDragEnterEvent, QDropEvent, QFileOpenEvent
from PySide6.QtWidgets import QApplication

from store_tools import choose_file, finish, random_game
from tenwise_qt.core.sharing.game_file import write_game
from tenwise_qt.ui.app.outside_requests import FinderFiles


@pytest.fixture(params=["tenwise", "sumstack"])
def app(request, launch):
    app = launch(mode=request.param, seed=3)
    finish(app)
    app.click(app.page.result.tools["Replay"])
    return app


@pytest.fixture
def page(app):
    return app.window.pages.current()


@pytest.fixture
def saved(registry, tmp_path):
    record, session = random_game(registry.rules("sumstack", {}), "sumstack", 8)
    write_game(path := tmp_path / "Ζωή & co.tenwise", record, 1)
    return path, session


def shown(page):
    return page.pane.view.board_scene.state


def drop(app, path):
    data, where = QMimeData(), QPoint(100, 200)
    data.setUrls([QUrl.fromLocalFile(str(path))])
    rest = (Qt.DropAction.CopyAction, data, Qt.MouseButton.LeftButton, Qt.KeyboardModifier.NoModifier)
    with warnings.catch_warnings(action="ignore", category=DeprecationWarning):
        enter = QDragEnterEvent(where, *rest)  # Qt 6.12 prefers a QPointF, which 6.9 does not take
    for event in (enter, QDropEvent(QPointF(where), *rest)):
        QApplication.sendEvent(app.window.windowHandle(), event)


def test_it_plays_to_the_end_stops_and_plays_again(app, page):
    assert shown(page) == app.game.session.rules.start(3)
    page.speed.setCurrentIndex(page.speed.count() - 1)
    app.click(page.toggle)
    app.wait(60)
    assert (shown(page), page.playing, app.clock.running()) == (app.state, False, {})
    app.key("Space")
    assert (page.position.moves, page.playing) == (0, True)


def test_pause_holds_the_position_and_so_does_leaving(app, page):
    app.key("Space")
    app.wait(3)
    app.key("Space")
    position = page.position
    app.wait(5)
    assert page.position == position
    assert position.moves > 0
    app.key("Space", "Escape")
    app.wait(5)
    assert (app.clock.running(), app.page.isVisible()) == ({}, True)


def test_speed_scales_the_pace(app, page):
    reached = []
    for text, seconds in (("1×", 4.01), ("4×", 1.0025)):
        page.speed.setCurrentText(text)
        app.key("Home", "Space")
        app.wait(seconds)
        app.key("Space")
        reached.append(page.position)
    assert reached[0] == reached[1]
    assert reached[0].moves > 0


def test_stepping_and_scrubbing_agree_at_every_move(app, page):
    stepped = [shown(page)]
    for _ in range(page.slider.maximum()):
        page.step(1)
        stepped.append(shown(page))
    assert (stepped[-1], len(stepped)) == (app.state, app.game.session.moves + 1)
    for move, state in enumerate(stepped):
        page.slider.setValue(move)
        assert shown(page) == state
    app.click(page.back)
    app.key("Left", "Left", "Right")
    app.click(page.forward)
    assert shown(page) == stepped[-2]
    app.key("Home", "Left")
    assert (shown(page), page.count.text()) == (stepped[0], f"Move 0 of {len(stepped) - 1}")
    app.key("End", "Right")
    assert shown(page) == stepped[-1]


def test_a_press_on_the_track_goes_there(app, page):
    app.click(page.slider)
    assert page.position.moves == pytest.approx(page.slider.maximum() / 2, abs=1)


def test_an_export_opens_as_the_same_game(app, tmp_path):
    app.key("Escape")
    app.menu("Game", "Export game…")
    choose_file(app, tmp_path / "mine")
    app.window.tools.open_file(tmp_path / "mine.tenwise")
    app.key("End")
    assert shown(app.window.pages.current()) == app.state


@pytest.mark.parametrize("way", ["menu", "drop", "argument"])
def test_a_file_opens_and_never_enters_the_records(launch, saved, way):
    path, session = saved
    path.write_text(json.dumps(json.loads(path.read_bytes()) | {"score": 999_999}))
    app = launch(file=str(path) if way == "argument" else None)
    if way == "menu":
        app.menu("Game", "Open game file…")
        choose_file(app, path)
    elif way == "drop":
        drop(app, path)
    page = app.window.pages.current()
    assert app.window.body.header.heading.title.text() == path.name
    assert f"Score {session.status.score} " in page.result.text()
    app.key("End")
    assert shown(page) == session.state
    assert [game.moves for game in launch().games.archive.games()] == [0]


def test_a_bad_file_gets_a_notice_and_play_goes_on(launch, saved):
    path, _ = saved
    path.write_bytes(path.read_bytes()[:200])
    app = launch()
    drop(app, path)
    app.key("Left", "Right")
    assert app.notices == [f"Cannot open {path.name}: it is cut short."]
    assert app.game.session.moves


def test_a_file_with_no_moves_opens(launch, saved):
    path, _ = saved
    path.write_text(json.dumps(json.loads(path.read_bytes()) | {"actions": ["left"]}))
    app = launch(file=str(path))
    app.key("Right", "Left", "End", "Space")
    app.wait(2)
    assert app.window.pages.current().count.text() == "Move 0 of 0"


def test_the_event_by_which_macos_opens_a_file_is_taken_and_no_other(launch, saved, qapp):
    app, (path, session) = launch(), saved
    finder = FinderFiles(app.window)
    assert not finder.eventFilter(qapp, QEvent(QEvent.Type.User))
    assert app.window.pages.depth() == 0
    assert finder.eventFilter(qapp, QFileOpenEvent(str(path)))
    app.key("End")
    assert shown(app.window.pages.current()) == session.state
