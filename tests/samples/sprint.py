"""A way to play Tenwise from a given board, to a goal within a limit. It notes all that it is told."""

from PySide6.QtWidgets import QLabel

from tenwise_qt.api import Offer, Result, RulesWrapper, Setup, Way, hookimpl

SETTINGS = {"saved": True}
FAULTS = set()
TOLD = []


def at(place, answer):
    if place in FAULTS:
        raise ValueError(place)
    return answer


class GivenBoard(RulesWrapper):
    def __init__(self, inner, setup):
        super().__init__(inner)
        self.row = tuple(setup.start)

    def start(self, seed):
        return self.inner.start(seed)._replace(board=(self.row, *[(0,) * 5] * 4))


def outcome(game):
    return at("outcome", "won" if game.status.score >= 10 else "lost" if game.moves >= 3 else None)


def panel(window, game):
    label = QLabel()
    game.watch(label, lambda: label.setText(f"{game.moves} {game.outcome}"))
    return at("panel", label)


@hookimpl
def tenwise_ways():
    parts = {
        "setup": lambda player, mode: at("setup", Setup(mode, 1, start=[3, 0, 0, 0, 7])),
        "rules": lambda rules, setup: at("rules", GivenBoard(rules, setup)),
        "outcome": outcome,
        "panel": panel,
        "badge": lambda player, mode: at("badge", str(player.data.get("wins", 0))),
        "offers": lambda window, game: at(
            "offers", [Offer("Note", lambda: TOLD.append(at("offer", "noted")))]
        ),
        "result": lambda window, game: at("result", Result(game.outcome, stars=2)),
    }
    return [Way("sprint", "Sprint", modes=["tenwise"], icon="flag", **parts | SETTINGS)]


@hookimpl
def tenwise_game_started(game):
    TOLD.append(("started", game.way))


@hookimpl
def tenwise_game_undone(game):
    TOLD.append(("undone", game.moves))


@hookimpl
def tenwise_game_ended(game):
    TOLD.append(("ended", game.outcome))
    if game.outcome == "won":
        game.player.data["wins"] = game.player.data.get("wins", 0) + 1
