"""Where the board and its surroundings are, in wide and narrow windows."""

import pytest
from PySide6.QtCore import QEvent, QObject, QPoint, QRect
from PySide6.QtWidgets import QApplication, QPushButton

from driver import flush
from painted import has_colour, picture_of
from store_tools import finish, play
from tenwise_qt.ui.play.score_gauge import ScoreGauge

SIZES = pytest.mark.parametrize("size", [(1180, 740), (910, 470), (768, 400), (380, 620)])


def board_on_screen(app):
    flush()
    view = app.page.pane.view
    return (
        view.mapFromScene(app.scene.board.rect()).boundingRect().translated(view.mapTo(app.window, QPoint()))
    )


@SIZES
@pytest.mark.parametrize("mode", ["tenwise", "sumstack"])
def test_the_board_stays_put_for_a_notice_a_note_and_a_result(launch, mode, size):
    app = launch(mode=mode, size=size)
    place = board_on_screen(app)
    for change in (
        lambda: app.window.notices.post("A long warning. " * 12),
        lambda: app.key("F8"),
        lambda: finish(app),
        lambda: app.key("Ctrl+N"),
    ):
        change()
        assert board_on_screen(app) == place


@SIZES
def test_a_result_leaves_the_last_position_in_view(launch, size):
    app = launch(mode="tenwise", size=size)
    finish(app)
    flush()
    (shown,) = [part for part in (app.page.result, app.page.result_strip) if part and part.isVisible()]
    assert not QRect(shown.mapTo(app.window, QPoint()), shown.size()).intersects(board_on_screen(app))


@SIZES
def test_the_player_and_every_way_are_on_show_or_one_click_away(launch, size):
    app = launch(player="Ann", size=size)
    assert app.window.body.header.player.isVisible() and app.window.body.header.player.text() == "Ann"
    for title, way in (("Practice", "practice"), ("Classic", "classic")):
        app.choose(title)
        assert (app.way, app.page.pane.gate.is_open()) == (way, True)


def test_the_result_compares_with_the_best_and_the_usual_and_counts_the_tens(launch):
    app = launch(mode="tenwise")
    scores = []
    for seed in range(3):
        scores.append(play(app.game, seed=seed).session.status.score)
        app.window.model.new_game()
    game, tens = finish(app, seed=9), 0
    state = game.session.rules.start(game.seed)
    for action in game.session.actions:
        step = game.session.rules.apply(state, action)
        state, tens = step.state, tens + sum(join.carries for join in step.events[0].joins)
    text = app.page.result.comparison.text().replace(",", "")
    assert str(max(scores)) in text and str(sorted(scores)[1]) in text
    assert app.page.result.figures["Tens made"] == str(tens)
    assert any(f"Tens made {tens}" in line for line in app.spoken)
    assert has_colour(app.page.result.findChild(ScoreGauge), app.window.appearance.theme.accent)


def test_enter_starts_a_new_game_but_not_while_it_is_being_mashed(launch):
    app = launch(mode="sumstack")
    game = finish(app)
    for _ in range(10):
        app.key("Return")
        app.wait(0.3)
    assert app.game is game
    app.wait(1)
    app.key("Return")
    assert (app.phase, app.game is game) == ("READY", False)


def test_a_narrow_result_offers_each_step_once(launch):
    app = launch(mode="tenwise", size=(380, 620))
    finish(app)
    flush()
    shown = [button.text() for button in app.page.findChildren(QPushButton) if button.isVisible()]
    assert sorted(shown) == ["More", "New game", "Undo"]


def test_a_page_chosen_in_the_side_bar_replaces_the_open_one(launch):
    app = launch(mode="tenwise")
    for title in ("History", "Progress", "Race", "History"):
        app.choose(title)
        assert app.window.pages.titles() == [title]


def test_tab_goes_down_the_side_bar_along_the_header_to_the_board_and_down_its_column(launch):
    app = launch(mode="tenwise", practice=[])
    header, controls = app.window.body.header, app.page.controls
    expected = [
        *app.window.body.side_bar.buttons.values(),
        *header.mode_buttons.values(),
        *header.tabs.buttons.values(),
        header.help,
        header.teacher,
        header.player,
        app.page.pane.view,
        *app.page.panel.ticks.values(),
        *app.page.offers.buttons,
        *controls.action_buttons.values(),
        controls.new_game,
    ]
    expected[-1].setFocus()
    for widget in expected:
        app.key("Tab")
        assert QApplication.focusWidget() is widget


def test_text_and_buttons_grow_with_a_large_window_and_shrink_back(launch):
    app = launch(mode="tenwise", practice=[])

    def sizes():
        return [app.page.side.description.fontMetrics().height(), app.window.body.header.player.height()]

    usual = sizes()
    app.resize(1920, 1010)
    assert all(large > 1.2 * each for large, each in zip(sizes(), usual, strict=True))
    app.resize(1180, 740)
    assert sizes() == usual


@SIZES
def test_a_move_lays_nothing_out_and_repaints_no_chrome(launch, size):
    app = launch(mode="tenwise", seed=2, size=size, every_frame=True)
    app.key("Left", "Down", "Right")
    app.wait(2)
    flush()
    watcher = Watcher()
    for widget in (app.window.body.header, app.window.body.side_bar, app.page.side, app.page.top):
        widget.installEventFilter(watcher)
    app.key("Up")
    flush()
    assert app.game.session.moves == 4
    assert [kind for _, kind in watcher.seen if kind == QEvent.Type.LayoutRequest] == []
    assert not {app.window.body.header, app.window.body.side_bar} & {widget for widget, _ in watcher.seen}


class Watcher(QObject):
    def __init__(self):
        super().__init__()
        self.seen = []

    def eventFilter(self, watched, event):
        if event.type() in (QEvent.Type.LayoutRequest, QEvent.Type.Paint):
            self.seen.append((watched, event.type()))
        return False


@pytest.mark.parametrize(("size", "way"), [((910, 470), "classic"), ((1180, 740), "challenge")])
def test_the_figures_use_the_room_that_their_column_has(launch, size, way):
    side = launch(mode="tenwise", size=size, seed=1 if way == "challenge" else None).page.side
    assert side.figures.height() > side.height() * 0.4
    assert side.scroller.verticalScrollBar().maximum() == 0


def test_a_narrow_window_cannot_be_made_too_low_for_its_board(launch):
    app = launch(mode="tenwise")
    app.resize(380, 340)
    assert board_on_screen(app).height() > 140
    app.resize(768, 480)
    app.resize(768, 365)
    assert app.window.height() == 365


def test_a_drawer_dims_the_window_and_shuts_at_escape_or_a_click_beside_it(launch):
    app = launch(mode="tenwise", size=(380, 620))
    drawer, beside = app.window.body.drawer, QPoint(370, 300)
    bright = picture_of(app.window.body).pixelColor(beside)
    for shut in (lambda: app.key("Esc"), lambda: app.click(drawer, beside)):
        app.click(app.window.body.header.unfold)
        assert picture_of(app.window.body).pixelColor(beside).lightness() < bright.lightness()
        shut()
        assert not drawer.isVisible()


def test_a_tick_shows_that_it_has_the_focus(launch):
    tick = launch(mode="tenwise", practice=[]).page.panel.ticks["rewind"]
    plain = picture_of(tick)
    tick.setFocus()
    assert picture_of(tick) != plain
