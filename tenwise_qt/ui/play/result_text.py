"""A finished game in words and figures."""

from collections.abc import Iterator, Sequence
from typing import Any

from tenwise_qt.api import Mode, Status, Step, tr, tr_n
from tenwise_qt.core.play.game import Game
from tenwise_qt.core.play.ways import CLASSIC
from tenwise_qt.core.plugins.faults import expect
from tenwise_qt.kit.text import grouped

USUAL_GAMES = 20
_FEWEST_FOR_USUAL = 3


def summary(mode: Mode, status: Status, moves: int) -> str:
    parts = [tr("Score {score}").format(score=grouped(status.score))]
    parts += [f"{each.label} {status.figures[each.id]}" for each in mode.figures if each.id in status.figures]
    return " · ".join([*parts, tr_n("{n} move", "{n} moves", moves)])


def achievement(game: Game) -> str:
    """The record that a finished game has set, if any."""
    status, records = game.session.status, game.records
    if records is None or not (game.ranked and game.session.moves):
        return ""
    beaten = records.beaten_by(status)
    if game.way.id != CLASSIC:
        return tr("Your best on this deal!") if "score" in beaten and records.games else ""
    if "score" in beaten:
        return tr("New best score!")
    if beaten:
        labels = [figure.label for figure in game.mode.figures if figure.id in beaten]
        return tr("New record: {names}!").format(names=", ".join(labels))
    if status.score and (place := records.place_of(status)) <= game.mode.best_games:
        return tr("Number {place} among your best games!").format(place=place)
    return ""


def comparison(game: Game, recent_scores: Sequence[int]) -> str:
    """The marks that this player's earlier games have set. Their usual score is the median of recent ones."""
    if game.way.ranked and game.helped:
        return game.way.hint_cost or tr("With a hint, so it stays out of the records.")
    if not (game.records and game.records.games):
        return ""
    best = grouped(game.records.bests["score"])
    if game.way.id != CLASSIC:
        return tr("Your best on this deal was {best}.").format(best=best)
    if len(recent_scores) < _FEWEST_FOR_USUAL:
        return tr("Your best was {best}.").format(best=best)
    usual = _usual(recent_scores)
    text = (
        tr("Above your usual {usual}. Your best was {best}.")
        if game.session.status.score > usual
        else tr("Your usual is {usual}, and your best {best}.")
    )
    return text.format(usual=grouped(usual), best=best)


def marks(game: Game, recent_scores: Sequence[int]) -> dict[str, int]:
    """The scores of the comparison by name, lowest first."""
    if game.helped or not (game.records and game.records.games):
        return {}
    has_usual = game.way.id == CLASSIC and len(recent_scores) >= _FEWEST_FOR_USUAL
    usual = {tr("Usual", context="usual score"): _usual(recent_scores)} if has_usual else {}
    return usual | {tr("Best", context="best score"): game.records.bests["score"]}


def figures(game: Game) -> dict[str, str]:
    """By label: the mode's summary and figures, then the moves and the time."""
    status = game.session.status
    shown = {label: grouped(number) for label, number in _mode_summary(game).items()}
    shown |= {
        each.label: str(status.figures[each.id]) for each in game.mode.figures if each.id in status.figures
    }
    if len(shown) < 3:
        shown[tr("Moves")] = grouped(game.session.moves)
    if seconds := round(game.seconds):
        hours, minutes = divmod(seconds // 60, 60)
        shown[tr("Time", context="time played")] = (
            f"{hours}:{minutes:02}:{seconds % 60:02}" if hours else f"{minutes}:{seconds % 60:02}"
        )
    return shown


def _usual(scores: Sequence[int]) -> int:
    """The median, or the lower of two."""
    return sorted(scores)[(len(scores) - 1) // 2]


def _mode_summary(game: Game) -> dict[str, int]:
    if game.mode.summary:
        with game.registry.faults.contain(game.registry.owner(game.mode)):
            counts = game.mode.summary(_steps(game))
            return {expect(name, str, "summary"): expect(n, int, "summary") for name, n in counts.items()}
    return {}


def _steps(game: Game) -> Iterator[Step[Any]]:
    """They stop short in a game that has lost a variant on the way."""
    rules = game.session.rules
    state = rules.start(game.seed)
    for action in game.session.actions:
        if (step := rules.apply(state, action)) is None:
            return
        yield step
        state = step.state
