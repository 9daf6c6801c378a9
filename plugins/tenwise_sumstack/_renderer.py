"""Draws Sum Stack's well."""

from functools import partial

from tenwise_qt.api import Grid, Step, tr
from tenwise_qt.api.tiles import Renderer, Stage, Tile
from tenwise_sumstack._figures import show_next, show_progress, show_score
from tenwise_sumstack._speech import describe_landing, describe_piece, describe_position, sum_of
from tenwise_sumstack.rules import (
    COLUMNS,
    ROWS,
    STEP_SECONDS,
    Landed,
    Piece,
    Round,
    State,
    dropped,
    with_piece,
)

_STEER_SECONDS = 0.05
_DROP_SECONDS = 0.05
_OVERHANG_SECONDS = 0.04
# Light, clear and fall together fit in the time that the rules allow for a step.
_LIGHT_SECONDS = 0.25
_CLEAR_SECONDS = 0.08
_FALL_SECONDS = 0.11


class StackRenderer(Renderer[State]):
    size = (340, 640)

    def __init__(self, stage: Stage) -> None:
        self._stage = stage
        self._well = stage.grid(ROWS, COLUMNS, 20, 20, 50)
        self._ghost = stage.layer()
        self._piece = stage.layer()

    def show(self, state: State) -> None:
        self._latest = state
        self._well.show(state.well)
        self._piece.show(_tiles(state.piece))
        self._show_ghost(state)
        self._show_figures(state)

    def animate(self, before: State, step: Step[State]) -> None:
        # A landing's later scenes may come after the next step, so they end on the latest state.
        state = self._latest = step.state
        self._show_ghost(state)
        if landed := next((event for event in step.events if isinstance(event, Landed)), None):
            self._land(before, landed, state)
            return
        if state.well != before.well:
            self._well.change(state.well, seconds=0.4)
        if before.piece and state.piece:
            self._move_piece(before.piece, state.piece, _STEER_SECONDS)
            if step.keeps_timer:
                self._stage.announce(describe_piece(state))
        else:
            self._piece.show(_tiles(state.piece))
            self._show_figures(state)
            self._stage.announce(describe_piece(state))

    def describe(self, state: State) -> str:
        return describe_position(state)

    def _show_figures(self, state: State) -> None:
        show_progress(self._stage, state)
        show_next(self._stage, state)

    def _show_ghost(self, state: State) -> None:
        blocks = dropped(state.well, state.piece).blocks if state.piece and state.piece.cells else {}
        self._ghost.show({cell: Tile(digit, look="ghost") for cell, digit in blocks.items()})

    def _move_piece(self, start: Piece, end: Piece, seconds: float) -> None:
        self._piece.change(_tiles(end), dict(zip(start.cells, end.cells, strict=False)), seconds=seconds)

    def _land(self, before: State, landed: Landed, state: State) -> None:
        later = self._stage.later
        time = _DROP_SECONDS if before.piece != landed.piece else 0.0
        self._move_piece(before.piece or landed.piece, landed.piece, time)
        self._stage.sound("land")
        self._stage.announce(describe_landing(before, landed, state))
        later(time, partial(self._join_stack, with_piece(before.well, landed.piece)))
        score, number = before.score, 0
        for each in landed.settled.rounds:
            if each.groups:
                score, number = score + each.points, number + 1
                later(time, partial(self._light, each, number))
                later(time + _LIGHT_SECONDS, partial(self._clear, each, score))
                later(time + _LIGHT_SECONDS + _CLEAR_SECONDS, partial(self._fall, each, _FALL_SECONDS))
                time += STEP_SECONDS
            else:
                later(time, partial(self._fall, each, _OVERHANG_SECONDS))
                time += _OVERHANG_SECONDS
        later(time, partial(self._rest, before, state))

    def _join_stack(self, well: Grid) -> None:
        self._piece.show(_tiles(self._latest.piece))
        self._well.show(well)

    def _light(self, step: Round, number: int) -> None:
        lit = {cell for group in step.groups for cell in group}
        self._well.show(
            [
                [Tile(digit, light="bright") if (r, c) in lit else digit for c, digit in enumerate(row)]
                for r, row in enumerate(step.before)
            ]
        )
        top = next(row for row, digits in enumerate(step.before) if any(digits))
        for group in step.groups:
            text = sum_of(step.before, group)
            if number > 1:
                text = tr("{sum}   chain ×{number}").format(sum=text, number=number)
            # Above the whole stack, where it hides none of the blocks that are about to fall.
            self._well.caption(text, [(top, column) for _, column in group], seconds=0.9)
        self._stage.sound("clear", number - 1)

    def _clear(self, step: Round, score: int) -> None:
        gone = {cell for group in step.groups for cell in group}
        left = [
            [0 if (r, c) in gone else digit for c, digit in enumerate(row)]
            for r, row in enumerate(step.before)
        ]
        self._well.change(left, seconds=_CLEAR_SECONDS)
        show_score(self._stage, score)

    def _fall(self, step: Round, seconds: float) -> None:
        self._well.change(step.after, step.falls, seconds=seconds)

    def _rest(self, before: State, state: State) -> None:
        self._well.show(self._latest.well)
        show_progress(self._stage, state)
        if state.level > before.level:
            self._well.caption(tr("Level {level}").format(level=state.level), [(4, 2), (4, 3)])
            self._stage.sound("level")


def _tiles(piece: Piece | None) -> dict[tuple[int, int], Tile]:
    return {cell: Tile(digit, look="active") for cell, digit in piece.blocks.items()} if piece else {}
