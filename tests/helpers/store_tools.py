"""Games and stores made to order, for the store's tests and benchmarks."""

import json
import os
import random
import subprocess
import sys
import time

from PySide6.QtWidgets import QLineEdit, QPushButton

from tenwise_qt.api import GameRecord, Rules, Setup
from tenwise_qt.core.play.model import Model
from tenwise_qt.core.session import Session
from tenwise_qt.core.store.archive import Archive, GameRow

TENWISE = [sys.executable, "-m", "tenwise_qt"]
ACTIONS = {
    "tenwise": ["left", "right", "up", "down"],
    "sumstack": ["left", "left", "right", "right", "turn", "turn-back", "down", "fall", "drop", "enter"],
}


def tenwise(*words, **options):
    """Run the real command to its end."""
    return subprocess.run(
        [*TENWISE, *map(str, words)],
        capture_output=True,
        encoding="utf-8",
        timeout=100,
        **{"env": os.environ | {"PYTHONUTF8": "1"}} | options,
    )


def play(game, moves=10**9, seed=0):
    """Play a Game at random, for some more moves or to its end."""
    chance, until = random.Random(seed), game.session.moves + moves
    while game.session.moves < until and not game.finished:
        game.play(chance.choice(ACTIONS[game.mode.id]))
    return game


def random_game(rules: Rules, mode, seed):
    session, chance = Session.replayed(rules, seed), random.Random(seed)
    while not session.status.over:
        session.play(chance.choice(ACTIONS[mode]))
    return GameRecord(mode, seed, tuple(session.actions)), session


def fill(host, count, modes=("tenwise", "sumstack"), deals=100):
    """Store finished games for the first player, one every few hours. Only `deals` of each mode differ."""
    player, chance = host.players.all()[0], random.Random(1)
    archive = Archive(host.database, player)
    games = [
        random_game(host.registry.rules(mode, {}), mode, seed)
        for mode in modes
        for seed in range(min(count, deals))
    ]

    def store(connection):
        for number in range(count):
            record, session = chance.choice(games)
            when, status = time.time() - (count - number) * 9000, session.status
            row = GameRow(
                chance.randrange(2**62),
                player.id,
                record.mode,
                *(("challenge", "deal") if number % 7 == 5 else ("classic", "records")),
                1,
                record.seed,
                when,
                when,
                moves=session.moves,
                score=status.score,
                figures=status.figures,
                finished=True,
                sealed=True,
            )
            archive._save_row(connection, row)
            run = json.dumps(record.actions, separators=(",", ":"))
            connection.execute("INSERT INTO actions VALUES (?, 0, ?)", (row.id, run))

    host.database.write(store)


def open_model(host):
    return Model(host)


def game_of(model, mode, way=None):
    """The game that the model shows in a mode."""
    model.show(mode, way)
    return model.game


def new_game(model, mode):
    model.show(mode)
    model.new_game()
    return model.game


def challenge(model, mode, seed):
    model.start("challenge", Setup(mode, seed))
    return model.game


def towards_the_end(session, mode, chance):
    """An action that soon loses: a piece dropped where it enters, or the slide that joins least."""
    if mode == "sumstack":
        return "drop" if session.state.piece else "enter"
    steps = {action: session.rules.apply(session.state, action) for action in chance.sample(ACTIONS[mode], 4)}
    return min(
        filter(steps.get, steps), key=lambda action: sum(row.count(0) for row in steps[action].state.board)
    )


def finish(app, seed=0):
    """Soon lose the game in a window, with the last actions going through the window."""
    game, chance = app.game, random.Random(seed)
    ahead = Session.replayed(game.session.rules, game.seed, game.session.actions)
    while not ahead.status.over:
        ahead.play(towards_the_end(ahead, game.mode.id, chance))
    for action in ahead.actions[len(game.session.actions) : -1]:
        game.play(action)
    app.page.load(None)
    app.window.model.show()
    if game.mode.timed:
        app.page.pane.controller.toggle_pause()
        app.wait(2)
    if not game.finished:
        app.page.pane.controller.play(ahead.actions[-1])
    assert app.phase == "OVER"
    return game


def answer(app, button, text=None):
    """Press a button of the topmost dialog, perhaps after typing in it."""
    dialog = app.dialog
    if text is not None:
        dialog.line.setText(text)
    app.click(next(b for b in dialog.findChildren(QPushButton) if b.text().replace("&", "") == button))
    if app.dialog is None:
        app.activate()


def choose_file(app, path):
    app.dialog.setDirectory(str(path.parent))
    app.dialog.findChild(QLineEdit, "fileNameEdit").setText(path.name)
    app.dialog.accept()
    app.activate()
