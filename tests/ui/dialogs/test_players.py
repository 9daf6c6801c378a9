import pytest
from PySide6.QtCore import Qt
from PySide6.QtWidgets import QLabel

from store_tools import answer, finish, play
from tenwise_qt.base.errors import UserError
from tenwise_qt.core.play.player_games import PlayerGames

ODD_NAMES = [
    "<b>Ann</b> &amp; <img src=x>",
    "مريم",
    "小明 👨‍👩‍👧",
    "{name} %s [*] %1",
    "'); DROP TABLE games; --",
]


def listed(app):
    names = app.dialog.names
    return [names.item(row).text() for row in range(names.count())]


def select(app, text):
    app.dialog.names.setCurrentRow(listed(app).index(text))


def test_there_is_a_default_player_and_no_set_up(launch):
    app = launch()
    assert (app.games.player.name, app.dialog, app.window.windowTitle()) == ("Player", None, "Tenwise")


def test_each_player_has_their_own_games_records_and_settings(launch):
    app = launch(player="Ann")
    app.window.appearance.preferences.set("theme", "dark")
    state = finish(app).session.state
    app.menu("Play", "Sum Stack")
    app = launch(player="Bo")
    assert (app.window.model.mode, app.game.session.moves, app.game.records.games) == ("tenwise", 0, [])
    assert not app.window.appearance.theme.dark
    assert launch().games.player.name == "Bo"
    app = launch(player=" ANN ")
    assert (app.games.player.name, app.window.model.mode, app.window.appearance.theme.dark) == (
        "Ann",
        "sumstack",
        True,
    )
    app.menu("Play", "Tenwise")
    assert app.state == state


def test_add_switch_and_rename(launch):
    app = launch()
    state = play(app.game, 5).session.state
    app.menu("Game", "Players…")
    answer(app, "Add…")
    answer(app, "OK", "Ann")
    assert listed(app) == ["Ann", "Player (playing)"]
    answer(app, "Play")
    assert (app.games.player.name, app.game.session.moves) == ("Ann", 0)
    app.menu("Game", "Players…")
    answer(app, "Rename…")
    answer(app, "OK", "player")
    assert "already a player" in app.dialog.problem.text()
    answer(app, "OK", "Zoë")
    assert app.window.windowTitle() == "Tenwise – Zoë"
    select(app, "Player")
    answer(app, "Play")
    assert app.state == state
    assert [player.name for player in launch().host.players.all()] == ["Player", "Zoë"]


def test_deleting_asks_first_and_takes_only_what_is_theirs(launch):
    state = play(launch().game, 5).session.state
    app = launch(player="Ann", mode="sumstack")
    app.games.player_for("some-plugin").data["note"] = 1
    ann = finish(app).row.player
    app.menu("Game", "Players…")
    answer(app, "Delete…")
    answer(app, "Cancel")
    assert listed(app) == ["Ann (playing)", "Player"]
    answer(app, "Delete…")
    answer(app, "Delete")
    assert (listed(app), app.state) == (["Player (playing)"], state)
    read = launch().host.database.read
    for table in ("games", "results", "boards", "settings"):
        assert read(f"SELECT * FROM {table} WHERE player = ?", (ann,)) == []
    assert read("SELECT * FROM actions WHERE game NOT IN (SELECT id FROM games)") == []


def test_deleting_the_only_player_leaves_a_fresh_one(launch):
    app = launch()
    old = app.games.player.id
    finish(app)
    app.menu("Game", "Players…")
    answer(app, "Delete…")
    answer(app, "Delete")
    assert (listed(app), app.game.session.moves, app.game.records.games) == (["Player (playing)"], 0, [])
    assert app.plugin_window("any").player.id != old


@pytest.mark.parametrize("name", ODD_NAMES)
def test_a_name_stays_plain_text(launch, name):
    launch()
    app = launch(player=name)
    assert app.window.windowHandle().title() == f"Tenwise – {name}"
    app.menu("Game", "Players…")
    assert f"{name} (playing)" in [text.replace("\u2068", "").replace("\u2069", "") for text in listed(app)]
    answer(app, "Delete…")
    assert name in app.dialog.accessibleDescription()
    assert app.dialog.findChild(QLabel).textFormat() == Qt.TextFormat.PlainText
    answer(app, "Cancel")
    answer(app, "Add…")
    answer(app, "OK", name)
    assert name in app.dialog.problem.text()
    assert app.dialog.problem.textFormat() == Qt.TextFormat.PlainText


@pytest.mark.parametrize(
    "name", ["", " \t", "\u200b \u200d", "x" * 41, "a\x00b", "\x1b[2J", "\udcff"], ids=ascii
)
def test_a_name_that_cannot_be_shown_is_refused(host, name):
    with pytest.raises(UserError, match="A name"):
        host.players.add(name)


def test_one_name_however_it_is_typed(host):
    zoe = host.players.add("Zoë  Straße")
    assert host.players.named("ZOE\u0308 STRASSE") == zoe
    assert host.players.rename(zoe, "zoë straße").id == zoe.id


def test_a_plugin_s_data_is_its_own_and_the_player_s_own(host):
    ann, bo = (PlayerGames(host, host.players.add(name)) for name in ("Ann", "Bo"))
    ann.player_for("one").data["key"] = [1, "ü"]
    assert dict(ann.player_for("one").data) == {"key": [1, "ü"]}
    with pytest.raises(TypeError):
        ann.player_for("one").data[None] = 1
    assert dict(ann.player_for("two").data) == dict(bo.player_for("one").data) == {}
