"""Live boards on a page of a plugin's own, through the API alone."""

import pytest

from driver import drop_in, flush
from tenwise_qt.api import Seat, Setup
from tenwise_qt.ui.play.match_boards import COUNT_SECONDS, MatchBoards

PLUGIN = """
    from tenwise_qt.api import Seat, Setup, Way, hookimpl
    from tenwise_qt.api.widgets import row
    from PySide6.QtWidgets import QWidget

    def open_trio(window):
        mode = window.mode
        if not window.match("trio", mode):
            window.start_match("trio", [
                Seat(Setup(mode), window.player, keys={"left": ["J"], "right": ["L"]}),
                Seat(Setup(mode), keys={"left": ["A"], "right": ["D"]}),
                Seat(Setup(mode), automatic=True),
            ])

        def build():
            page = QWidget()
            page.setLayout(row(*window.live_boards(page, "trio", mode, lambda: window.tell("again")).widgets))
            return page

        window.show_page("Trio", build)

    @hookimpl
    def tenwise_ways():
        return [Way("trio", "Trio", icon="flag", open=open_trio)]

    @hookimpl
    def tenwise_observer(player):
        return lambda turn: player.data.update(seen=[*player.data.get("seen", []), turn.action])
"""


@pytest.fixture
def app(launch, data_dir):
    drop_in(data_dir, "trio.py", PLUGIN)
    app = launch(mode="sumstack", player="Ann")
    app.choose("Trio")
    return app


def boards_of(app):
    return app.window.pages.current().findChild(MatchBoards)


def go(app):
    app.key("Space")
    app.wait(3 * COUNT_SECONDS)
    assert boards_of(app).phase == "playing"


def actions(app):
    return [list(game.record().actions) for game in app.plugin_window("trio").match("trio", "sumstack")]


def test_each_seat_has_its_own_input_and_only_its_player_is_observed(app):
    app.key("J")
    boards_of(app).send(2, "left")
    assert actions(app) == [[], [], []]
    go(app)
    app.key("J", "D", "Left")
    boards_of(app).send(2, "turn")
    assert actions(app) == [["left"], ["right"], ["turn"]]
    window = app.plugin_window("trio")
    assert window.player.data["seen"] == ["left"]
    assert len({game.setup.seed for game in window.match("trio", "sumstack")}) == 1


def test_a_pause_keeps_what_is_left_of_each_wait(app):
    boards, rung = boards_of(app), []
    boards.later(0.7, lambda: rung.append(True))
    go(app)
    app.wait(0.6)
    app.key("Esc")
    app.wait(60)
    assert all(pane.scene.concealed for pane in boards.widgets)
    go(app)
    app.wait(0.05)
    assert (rung, actions(app)) == ([], [[], [], []])
    app.wait(0.2)
    assert (rung, actions(app)) == ([True], [["fall"]] * 3)


@pytest.mark.parametrize("key", ["Tab", "Alt+G", "F1"])
def test_turning_away_pauses_every_board(app, key, request):
    if key == "Alt+G":
        request.getfixturevalue("mnemonics")
    go(app)
    app.key(key)
    flush()
    app.wait(5)
    assert (boards_of(app).phase, actions(app)) == ("paused", [[], [], []])


def test_a_match_outlasts_its_page_the_plugins_and_its_player(app):
    go(app)
    app.key("J")
    model = app.window.model
    ann = model.player
    model.switch_player(model.add_player("Ben"))
    model.switch_plugin("rewind", False)
    model.delete_player(ann)
    model.show("sumstack")
    app.choose("Trio")
    go(app)
    app.key("L")
    assert actions(app)[0] == ["left", "right"]
    assert "Ann" not in [player.name for player in app.host.players.all()]
    assert "seen" not in app.plugin_window("trio").player.data


def test_a_late_enter_does_not_ask_for_another_match(app):
    go(app)
    boards_of(app).end("ended")
    app.key("Return")
    assert (boards_of(app).phase, app.notices) == ("over", [])
    app.wait(1)
    app.key("Return")
    assert app.notices == ["again"]


@pytest.mark.parametrize(
    ("way", "modes", "cause"),
    [
        ("trio", [], "one or more"),
        ("trio", ["tenwise", "sumstack"], "one mode"),
        ("classic", ["sumstack"], "saved"),
    ],
)
def test_a_wrong_match_is_refused_and_the_last_one_kept(app, way, modes, cause):
    window = app.plugin_window("trio")
    with pytest.raises(ValueError, match=cause):
        window.start_match(way, [Seat(Setup(mode)) for mode in modes])
    assert [game.outcome for game in window.match("trio", "sumstack")] == [None] * 3


def test_a_way_that_does_not_pause_plays_at_once_and_escape_leaves_its_page(launch, data_dir):
    drop_in(data_dir, "trio.py", PLUGIN.replace("open=open_trio", "open=open_trio, pauses=False"))
    app = launch(mode="sumstack")
    app.choose("Trio")
    app.key("J")
    assert (boards_of(app).phase, actions(app)[0]) == ("playing", ["left"])
    app.key("Escape")
    assert app.page.isVisible()
