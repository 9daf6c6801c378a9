"""Input reaches only the board that the player can see."""

import pytest
from PySide6.QtCore import QPoint
from PySide6.QtWidgets import QApplication, QWidget

from driver import flush
from positions import FIXTURES
from store_tools import finish
from tenwise_qt.api import Setup
from tenwise_qt.core.store.archive import Slot
from tenwise_qt.ui.play.live_pane import LivePane
from tenwise_qt.widgets.layouts import row


def page_then_blank_space(app):
    app.key("Ctrl+Shift+H")
    app.click(app.window.body.header, QPoint(app.window.width() // 2, 3))


def open_menu(app):
    app.window.menus.view.popup(app.window.mapToGlobal(QPoint(50, 50)))


def folded_side_bar(app):
    app.resize(400, 700)
    app.click(app.window.body.header.unfold)


COVERS = [page_then_blank_space, open_menu, folded_side_bar, lambda app: app.key("F1")]


@pytest.mark.parametrize("cover", COVERS)
@pytest.mark.parametrize("mode", ["tenwise", "sumstack"])
def test_nothing_moves_behind_a_page_menu_drawer_or_dialog(launch, mode, cover):
    app = launch(mode=mode)
    app.key("Space", "Left")
    cover(app)
    flush()
    actions = list(app.game.session.actions)
    app.key("D", "S", "A")
    app.page.pane.controller.toggle_pause()
    app.page.pane.controller.rewind()
    app.page.pane.controller.play("right")
    app.wait(30)
    assert app.game.session.actions == actions
    if popup := QApplication.activePopupWidget():
        popup.close()


@pytest.mark.parametrize("mode", ["tenwise", "sumstack"])
def test_escape_leaves_a_page_after_a_click_on_blank_space_and_resumes_nothing(launch, mode):
    app = launch(mode=mode)
    app.key("Space", "Left")
    page_then_blank_space(app)
    state = app.state
    app.key("Esc")
    app.wait(30)
    assert (app.window.pages.depth(), app.state, app.page.isVisible()) == (0, state, True)


def test_escape_leaves_history_after_choosing_a_game_that_has_none(launch):
    app = launch(mode="tenwise")
    finish(app)
    app.key("Ctrl+Shift+H")
    app.click(app.window.body.header.mode_buttons["sumstack"])
    assert app.window.pages.current().empty.isVisible()
    app.key("Esc")
    assert app.window.pages.depth() == 0


def test_a_replay_of_another_mode_is_named_in_the_title(launch):
    app = launch(mode="tenwise", file=str(FIXTURES / "frozen" / "1" / "sumstack.tenwise"))
    for title in ("Sum Stack", "Tenwise"):
        assert app.window.windowTitle() == title
        app.key("Esc")


def test_two_panes_play_side_by_side_and_both_stop_when_hidden(launch):
    app = launch(mode="tenwise")
    panes = [LivePane(app.host, app.window.appearance) for _ in range(2)]
    page = QWidget()
    page.setLayout(row(*panes))
    app.window.pages.push("Two", lambda: page)
    for name, pane in enumerate(panes):
        pane.load(app.games.begin(Slot("sumstack", "practice", str(name)), Setup("sumstack", 1)))
        pane.controller.toggle_pause()
    panes[0].controller.play("left")
    app.wait(1)
    assert [pane.game.session.actions for pane in panes] == [["left", "fall"], ["fall"]]
    page.hide()
    assert [pane.controller.phase.name for pane in panes] == ["PAUSED"] * 2
