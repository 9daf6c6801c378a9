"""What is kept, and what gives up the last Undo."""

import pytest
from PySide6.QtGui import QGuiApplication

from driver import drop_in
from store_tools import answer, challenge, choose_file, finish, game_of, new_game, open_model, play
from tenwise_qt.core.sharing.codes import code_for
from tenwise_qt.core.store.archive import RECORDS
from tenwise_qt.core.store.records import Records
from tenwise_qt.kit.text import grouped

TOOL = """
    from tenwise_qt.api import GameTool, hookimpl

    @hookimpl
    def tenwise_game_tools():
        return [GameTool("Inspect", lambda window, record: None)]
"""


def records(app):
    return Records.read(app.games.archive, app.game.mode, RECORDS)


def test_a_finished_game_sets_records_and_is_celebrated(launch):
    app = launch()
    play(app.game, 30)
    assert records(app).bests == {"score": 0, "biggest": 0}
    status = finish(app).session.status
    assert records(app).bests == {"score": status.score, "biggest": status.figures["biggest"]}
    assert app.page.result.record.text() == "New best score!"
    app.click(app.page.result.next_step)
    assert launch().game.records.bests["score"] == status.score


def test_undoing_the_final_move_withdraws_the_records_even_after_a_restart(launch):
    app = launch()
    earlier = play(app.game, 8).session.status
    app.window.model.ask_to_give_up = lambda game, go_on: go_on()
    app.menu("Game", "New game")
    assert finish(app).session.status.score == records(app).bests["score"] > earlier.score
    app = launch()
    app.click(app.page.result.undo)
    for each in (lambda: app, launch):
        assert records(each()).bests == {"score": earlier.score, "biggest": earlier.figures["biggest"]}


def test_a_game_given_up_counts_as_finished_after_a_question(launch):
    app = launch()
    game = play(app.game, 25)
    app.menu("Game", "New game")
    answer(app, "Cancel")
    assert (app.game, records(app).games) == (game, [])
    app.menu("Game", "New game")
    answer(app, "Give up")
    assert (app.game.session.moves, app.game.records.bests["score"]) == (0, game.session.status.score)


def test_a_game_without_a_move_leaves_no_history(model):
    for _ in range(3):
        new_game(model, "tenwise")
    assert [game.finished for game in model.games.archive.games()] == [False]


def test_sum_stack_keeps_its_five_best_games_with_their_levels(launch, host, model):
    played = [play(new_game(model, "sumstack"), seed=seed).session.status for seed in range(6)]
    new_game(model, "sumstack")
    host.database.close()
    app = launch(mode="sumstack")
    best = app.game.records.games
    assert [game.score for game in best] == sorted((game.score for game in played), reverse=True)[:5]
    assert all(game in played for game in best)
    app.menu("View", "History")
    assert [card.text() for card in app.window.pages.current().records.cards] == [
        f"No. {place}: {grouped(game.score)} Level {game.figures['level']}"
        for place, game in enumerate(best, 1)
    ]


def test_a_known_deal_keeps_a_best_of_its_own_and_sets_no_record(host, model):
    scores = []
    for seed in range(3):
        challenge(model, "tenwise", 77)
        assert game_of(model, "tenwise").records.bests["score"] == max(scores, default=0)
        scores.append(play(game_of(model, "tenwise"), seed=seed).session.status.score)
    challenge(model, "tenwise", 78)
    assert game_of(model, "tenwise").records.games == []
    assert game_of(open_model(host), "tenwise", "classic").records.games == []


@pytest.mark.parametrize("tool", ["Copy code", "Export…", "Inspect"])
@pytest.mark.parametrize("place", ["board", "history"])
def test_showing_the_seed_gives_up_the_last_undo(launch, data_dir, tmp_path, tool, place):
    drop_in(data_dir, "inspector.py", TOOL)
    app = launch()
    code = code_for("tenwise", finish(app).seed)
    if place == "history":
        app.menu("View", "History")
    panel = app.page.result if place == "board" else app.window.pages.current()
    assert app.game.can_undo
    assert code not in panel.code.text()
    app.offer(tool) if place == "board" else app.click(panel.tools[tool])
    if tool == "Export…":
        choose_file(app, tmp_path / "game.tenwise")
    assert code in panel.code.text()
    assert tool != "Copy code" or QGuiApplication.clipboard().text() == code
    assert not app.page.result.undo.isEnabled()
    assert not launch().game.can_undo


def test_a_replay_or_a_cancelled_export_keeps_the_last_undo(launch):
    app = launch()
    finish(app)
    app.offer("Export…")
    app.dialog.reject()
    app.offer("Replay")
    assert launch().game.can_undo


def test_a_game_that_is_not_open_is_sealed_from_history_too(host, model):
    play(game_of(model, "tenwise"))
    later = open_model(host)
    later.games.seal_and_record(later.games.archive.games()[0])
    assert not game_of(later, "tenwise").can_undo


def test_a_game_with_no_undo_shows_its_code_as_it_ends(launch):
    app = launch(mode="sumstack")
    code = code_for("sumstack", finish(app).seed)
    assert app.page.result.code.text() == code
    app.menu("View", "History")
    assert code in app.window.pages.current().code.text()


def test_an_unfinished_game_cannot_be_exported(launch):
    app = launch()
    app.key("Left", "Right")
    assert not app.window.menus.export.isEnabled()
    finish(app)
    assert app.window.menus.export.isEnabled()
