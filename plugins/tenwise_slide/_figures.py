"""What stands beside Tenwise's board: score, Next, goal, moves and records."""

from tenwise_qt.api import Grid, tr
from tenwise_qt.api.tiles import Stage
from tenwise_slide._board import place_of
from tenwise_slide.rules import State
from tenwise_slide.spawn import EASY_MOVES


def biggest_on(board: Grid) -> int:
    return max(map(max, board))


def goal_after(biggest: int) -> int:
    """10, 50 and 100, then each round number in turn: 200, 300 and so on."""
    if biggest < 100:
        return next(goal for goal in (10, 50, 100) if goal > biggest)
    return (biggest // place_of(biggest) + 1) * place_of(biggest)


def show_figures(stage: Stage, state: State, usual_deal: bool) -> None:
    """Without the `usual_deal`, a variant may be dealing other numbers, so nothing is said of 6 to 9."""
    best, record, biggest = stage.best(), stage.best("biggest"), biggest_on(state.board)
    stage.show_figure(tr("Score"), state.score)
    if best is not None:
        stage.show_figure(
            tr("Best", context="best score"), max(best, state.score), strong=state.score > best > 0
        )
    stage.show_figure(tr("Moves"), state.moves, note=_big_digits_note(state.moves) if usual_deal else "")
    note = tr("Record: {number}").format(number=record) if record else ""
    beaten = bool(record and biggest > record)
    stage.show_figure(
        tr("Biggest", context="biggest number"),
        str(biggest),
        note=tr("New record!") if beaten else note,
        strong=beaten,
    )
    stage.show_next([[state.next]])
    _show_goal(stage, biggest)


def _big_digits_note(moves: int) -> str:
    """A short game, such as a daily, never nears the bigger tiles, so the first half has no note."""
    if moves < EASY_MOVES // 2:
        return ""
    if moves >= EASY_MOVES:
        # Translators: the numbers that arrive on the board. There is little room.
        return tr("Tiles 1–9 from now on")
    return tr("Tiles 1–5 until move {number}").format(number=EASY_MOVES)


def _show_goal(stage: Stage, biggest: int) -> None:
    goal = goal_after(biggest)
    title = tr("Next goal: {number}").format(number=goal)
    # Translators: both are numbers on tiles.
    note = tr("Add {lacking} to your {biggest}").format(biggest=biggest, lacking=goal - biggest)
    stage.show_goal(title, biggest / goal, note)
