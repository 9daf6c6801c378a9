"""Launch brings back what was there."""

import pytest

from store_tools import challenge, fill, finish, game_of, open_model, play


def test_tenwise_comes_back_with_its_next_its_chance_and_its_undo(launch):
    app = launch()
    play(app.game, 20)
    app.window.model.show()
    before = app.state
    app.key(
        key := next(k for k in ("Left", "Right", "Up") if app.game.session.rules.apply(before, k.lower()))
    )
    app.wait(5)
    after, tiles = app.state, dict(app.tiles())
    app = launch()
    assert (app.state, dict(app.tiles())) == (after, tiles)
    app.menu("Game", "Undo")
    assert app.state == before
    app = launch()
    assert (app.state, app.game.can_undo) == (before, False)
    app.key(key)
    assert app.state == after


def test_sum_stack_comes_back_paused_with_its_piece_and_row_time(launch):
    app = launch(mode="sumstack")
    app.key("Space", "Return")
    app.wait(1)
    app.key("Left", "Up")
    app.key("Space")
    state, time_left = app.state, app.game.time_left
    app = launch()
    assert (app.window.model.mode, app.phase, app.state) == ("sumstack", "PAUSED", state)
    assert 0 < app.game.time_left == time_left < 0.8
    assert app.tiles() == []


def test_closing_saves_a_falling_piece(launch):
    app = launch(mode="sumstack")
    app.key("Space", "Left")
    app.wait(2)
    state = app.state
    assert launch().state == state


def test_each_move_landing_and_pause_is_committed_at_once(launch):
    app = launch()
    app.key("Left", "Right")
    assert game_of(open_model(app.host), "tenwise").session.state == app.state
    app.menu("Play", "Sum Stack")
    for keys in (["Space", "Left", "Space"], ["Return"]):
        app.key(*keys)
        assert game_of(open_model(app.host), "sumstack").session.state == app.state
        app.key("Space")
        app.wait(1.3)
    assert app.game.session.moves == 1


def test_mode_picks_a_game_to_resume_and_does_not_restart_it(launch):
    states = {mode: play(launch(mode=mode).game, 3).session.state for mode in ("tenwise", "sumstack")}
    for mode in ("tenwise", "sumstack", "sumstack", "tenwise"):
        assert launch(mode=mode).state == states[mode]
    assert launch().window.model.mode == "tenwise"


def test_the_window_comes_back_at_its_size_and_place(launch):
    window = launch().window
    window.setGeometry(60, 70, 430, 610)
    geometry = window.geometry()
    assert launch(size=None).window.geometry() == geometry


@pytest.mark.parametrize("mode", ["tenwise", "sumstack"])
def test_a_finished_game_stays_on_the_board(launch, mode):
    state = finish(launch(mode=mode)).session.state
    app = launch()
    assert (app.phase, app.state) == ("OVER", state)


def test_practice_leaves_nothing_and_begins_anew_at_launch_unless_a_mode_is_asked_for(launch):
    app = launch()
    own, rows = app.state, app.games.archive.games()
    app.key("Ctrl+P")
    finish(app)
    app = launch()
    assert (app.practising, app.game.session.moves, app.games.archive.games()) == (True, 0, rows)
    app = launch(mode="tenwise")
    assert (app.practising, app.state, app.game.records.games) == (False, own, [])
    assert not launch().practising


@pytest.mark.parametrize(
    "snapshot",
    ["null", "[]", "{}", '{"state":7}', '{"actions":"x"}', '{"state":"{}","actions":3}', '{"old":1}'],
)
def test_a_garbled_snapshot_gives_way_to_replaying(host, model, snapshot):
    state = play(game_of(model, "tenwise"), 9).session.state
    host.database.write(lambda connection: connection.execute("UPDATE boards SET snapshot = ?", (snapshot,)))
    assert game_of(open_model(host), "tenwise").session.state == state


def test_a_game_under_other_rules_ends_with_a_word_and_keeps_its_score(launch):
    app = launch()
    score = play(app.game, 20).session.status.score
    app.host.database.write(lambda connection: connection.execute("UPDATE games SET rules_version = 0"))
    app = launch()
    assert "rules of Tenwise have changed" in app.notices[0]
    assert app.game.session.moves == 0
    app.menu("View", "History")
    page = app.window.pages.current()
    assert (app.game.records.bests["score"], page.tools) == (score, {})
    assert "other rules" in page.code.text()


def test_the_work_of_a_commit_grows_with_neither_the_game_nor_the_history(host, model):
    def work():
        """The instructions that SQLite runs for one move, and the characters handed to it."""
        steps, statements, connection = [], [], host.database._connection
        connection.set_progress_handler(lambda: steps.append(1), 1)
        connection.set_trace_callback(statements.append)
        play(game, 1, seed=game.session.moves)
        connection.set_progress_handler(None, 1)
        connection.set_trace_callback(None)
        return len(steps), len("".join(statements))

    def least_work():
        """Some moves also make an observer write, which is not the game's own commit."""
        return min(work() for _ in range(8))

    challenge(model, "tenwise", 1)
    game = play(game_of(model, "tenwise"), 5)
    early = least_work()
    fill(host, 500, deals=2)
    play(game, 50)
    assert least_work() == pytest.approx(early, rel=0.05)
