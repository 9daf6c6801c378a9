"""Chooses actions as a player might: by keys, clicks and drags, or by waiting."""

from collections.abc import Iterator

from tenwise_qt.api import Cell, Dice, Mode
from tenwise_qt.core.session import Session
from tenwise_qt.kit.scene.board_scene import BoardScene

_LONGEST_DRAG = 5


def random_actions(mode: Mode, session: Session, scene: BoardScene, dice: Dice) -> Iterator[str]:
    """Endless. Each is chosen for the position that the scene then shows."""
    while True:
        if scene.draggable and scene.board and dice.chance(0.5):
            path = _any_path(scene.board.rows, scene.board.columns, dice)
            for cells, lifted in [*((path[: n + 1], False) for n in range(len(path))), (path, True)]:
                if action := scene.action_for_drag(cells, lifted):
                    yield action
        choices = [action.id for action in mode.actions]
        if mode.timed and (timer := session.rules.timer(session.state)):
            choices.append(timer.action)
        if scene.board:
            clicked = scene.action_for((dice.below(scene.board.rows), dice.below(scene.board.columns)))
            choices += [clicked] * (1 + len(choices)) if clicked else []
        yield dice.choice(choices or [""])


def _any_path(rows: int, columns: int, dice: Dice) -> tuple[Cell, ...]:
    path = [(dice.below(rows), dice.below(columns))]
    for _ in range(dice.below(_LONGEST_DRAG)):
        row, column = path[-1][0] + dice.below(3) - 1, path[-1][1] + dice.below(3) - 1
        if 0 <= row < rows and 0 <= column < columns and (row, column) != path[-1]:
            path.append((row, column))
    return tuple(path)
