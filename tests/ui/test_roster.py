"""What the API lets a plugin do with players, and how a plugin guards an action."""

from contextlib import closing

import pytest

from driver import drop_in, open_host
from store_tools import answer, finish, open_model, play
from tenwise_qt.api import UserError
from tenwise_qt.cli import main
from tenwise_qt.core.host import PluginApp
from tenwise_qt.core.system.instance import Instance

GUARD = """
    from tenwise_qt.api import hookimpl
    from tenwise_qt.api.widgets import confirm

    @hookimpl
    def tenwise_guard(window, action, player, go_on):
        confirm(window.front, f"{action} {player and player.name}", "Allow", go_on)
        return True
"""
ADDER = """
    from tenwise_qt.api import Command, hookimpl

    @hookimpl
    def tenwise_commands():
        return [Command("add", "", lambda app, arguments: app.roster.add("Ann") and 0, writes=True)]
"""


def names(players):
    return [player.name for player in players]


def test_a_hidden_player_comes_back_with_their_game(launch):
    state = play(launch(player="Ann", mode="tenwise").game, 5).session.state
    app = launch()
    window = app.plugin_window("any")
    ann = window.player
    window.roster.hide(ann)
    assert (names(window.players()), app.games.player.name) == (["Player"], "Player")
    window.roster.add("ann")
    with pytest.raises(UserError, match="already a player"):
        window.roster.restore(ann)
    window.roster.rename(ann, "Ann B")
    window.roster.restore(ann)
    window.switch_player(ann)
    assert (app.games.player.name, app.state, window.roster.hidden()) == ("Ann B", state, [])


@pytest.mark.parametrize("error", [UserError, ValueError, OSError])
def test_a_change_that_fails_leaves_nothing_and_is_not_taken_for_damage(host, error):
    app = PluginApp(host, "any")

    def work():
        app.roster.add("Ann").data["kept"] = app.data["kept"] = True
        raise error

    with pytest.raises(error):
        app.roster.all_or_nothing(work)
    assert (names(app.players()), dict(app.data), host.notices.posted) == (["Player"], {}, [])


def test_games_move_to_another_folder_once(launch, tmp_path):
    with closing((other := open_host(tmp_path / "other")).database):
        model = open_model(other)
        model.show("tenwise")
        play(model.game, 30)
        model.game.seal()
        score = model.game.session.status.score
        model.new_game()
        state = play(model.game, 5).session.state
        there = PluginApp(other, "any")
        games = there.roster.games(there.players()[0])
    app = launch(mode="tenwise")
    window = app.plugin_window("any")
    for _ in range(2):
        window.roster.add_games(window.player, games)
        assert (app.state, [game.score for game in app.game.records.games]) == (state, [score])
    for wrong in (7, [{}], [games[0] | {"played": 1e99}], [games[0] | {"figures": {"a": "b"}}]):
        with pytest.raises(UserError, match="damaged"):
            window.roster.add_games(window.player, wrong)


def test_the_hosts_dialogs_pass_through_a_guard(launch, data_dir):
    drop_in(data_dir, "guard.py", GUARD)
    app = launch(player="Ann", mode="tenwise")
    finish(app)
    for entry, asked in (("Plugins…", "plugins None"), ("Export game…", "export None")):
        app.menu("Game", entry)
        assert app.dialog.accessibleDescription() == asked
        answer(app, "Cancel")
        assert app.dialog is None
    app.menu("Game", "Players…")
    answer(app, "Rename…")
    assert app.dialog.accessibleDescription() == "rename Ann"
    answer(app, "Cancel")
    for button in ("Delete…", "Allow", "Delete"):
        assert "Ann" in names(app.host.players.all())
        answer(app, button)
    assert names(app.host.players.all()) == ["Player"]


def test_a_command_writes_unless_a_window_has_the_folder(data_dir, capsys):
    drop_in(data_dir, "adder.py", ADDER)
    with closing(Instance(data_dir)) as window:
        window.claim()
        assert main(["add"]) == 1 and "Tenwise is open" in capsys.readouterr().err
    assert main(["add"]) == 0
    assert main(["add"]) == 1 and "already a player called “Ann”" in capsys.readouterr().err
