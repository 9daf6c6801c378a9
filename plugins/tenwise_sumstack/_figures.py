"""What stands beside the well: score, Next, level and the best games."""

from tenwise_qt.api import tr, tr_n
from tenwise_qt.api.tiles import Stage, Tile
from tenwise_sumstack.look import face
from tenwise_sumstack.rules import GROUPS_A_LEVEL, State

_BEST_GAMES = 5


def show_next(stage: Stage, state: State) -> None:
    stage.show_next(
        {cell: Tile(face(state, digit), look="active") for cell, digit in state.next.blocks.items()}
    )


def show_score(stage: Stage, score: int) -> None:
    stage.show_figure(tr("Score"), score, strong=score > (stage.best() or score))


def show_progress(stage: Stage, state: State) -> None:
    show_score(stage, state.score)
    done = state.groups % GROUPS_A_LEVEL
    if state.total == 10:
        note = tr_n(
            "{n} more ten to the next level", "{n} more tens to the next level", GROUPS_A_LEVEL - done
        )
        stage.show_figure(tr("Tens made"), state.groups)
    else:
        note = tr_n("{n} more to the next level", "{n} more to the next level", GROUPS_A_LEVEL - done)
        stage.show_figure(tr("Make", context="a label over the total to make"), state.total, strong=True)
    stage.show_goal(tr("Level {level}").format(level=state.level), done / GROUPS_A_LEVEL, note)
    if stage.best_games:
        games = [(game.score, game.figures.get("level", 1)) for game in stage.best_games]
        place = sum(score >= state.score for score, _ in games)
        games.insert(place, (state.score, state.level))
        rows = [(score, tr("level {level}").format(level=level)) for score, level in games[:_BEST_GAMES]]
        stage.show_ranking(tr("Best games"), rows, place)
