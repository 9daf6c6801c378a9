"""Draws Sum Stack's well."""

from collections.abc import Sequence
from functools import partial

from tenwise_qt.api import Cell, Grid, Step, tr
from tenwise_qt.api.tiles import Renderer, Stage, Tile
from tenwise_sumstack._figures import show_next, show_progress, show_score
from tenwise_sumstack._piece import SHIFTS
from tenwise_sumstack._settle import overhang_falls
from tenwise_sumstack._speech import describe_landing, describe_piece, describe_position, sum_of
from tenwise_sumstack._warning import EntryWarning, nears_entry
from tenwise_sumstack.look import face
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
        self._warning = EntryWarning(stage, self._well)
        self._last_refusal: object = None

    def show(self, state: State) -> None:
        self._latest = state
        self._well.show(self._faces(state.well))
        self._piece.show(self._blocks(state.piece))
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
            self._well.change(self._faces(state.well), seconds=0.4)
        if before.piece and state.piece:
            self._move_piece(before.piece, state.piece, _STEER_SECONDS)
            if step.keeps_timer:
                self._stage.announce(describe_piece(state))
        else:
            self._piece.show(self._blocks(state.piece))
            self._show_figures(state)
            self._stage.announce(describe_piece(state))

    def refused(self, state: State, action: str) -> None:
        """Once for each place, so that a held key does not shake the piece against a wall."""
        if state.piece and action in ("left", "right"):
            refusal = (action, state.dealt, state.piece.cells[0][1])
            if refusal != self._last_refusal:
                self._last_refusal = refusal
                self._piece.nudge(SHIFTS[action])

    def describe(self, state: State) -> str:
        return describe_position(state)

    def _faces(self, well: Sequence[Sequence[int]]) -> list[list[int | str]]:
        return [[face(self._latest, number) for number in row] for row in well]

    def _blocks(self, piece: Piece | None) -> dict[Cell, Tile]:
        blocks = piece.blocks if piece else {}
        return {cell: Tile(face(self._latest, number), look="active") for cell, number in blocks.items()}

    def _show_figures(self, state: State) -> None:
        show_progress(self._stage, state)
        show_next(self._stage, state)
        self._warning.show(state.well)

    def _show_ghost(self, state: State) -> None:
        tiles = {}
        if state.piece and state.piece.cells:
            ghost = dropped(state.well, state.piece)
            falls = overhang_falls(with_piece(state.well, ghost))
            tiles = {
                falls[cell]: Tile(face(state, d), look="settling")
                for cell, d in ghost.blocks.items()
                if cell in falls
            }
            tiles |= {cell: Tile(face(state, digit), look="ghost") for cell, digit in ghost.blocks.items()}
        self._ghost.show(tiles)

    def _move_piece(self, start: Piece, end: Piece, seconds: float) -> None:
        self._piece.change(
            self._blocks(end), dict(zip(start.cells, end.cells, strict=False)), seconds=seconds
        )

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
                later(time + _LIGHT_SECONDS, partial(self._clear, each, number, score))
                later(time + _LIGHT_SECONDS + _CLEAR_SECONDS, partial(self._fall, each, _FALL_SECONDS))
                time += STEP_SECONDS
            else:
                later(time, partial(self._fall, each, _OVERHANG_SECONDS))
                time += _OVERHANG_SECONDS
        later(time, partial(self._rest, before, state))

    def _join_stack(self, well: Grid) -> None:
        self._piece.show(self._blocks(self._latest.piece))
        self._well.show(self._faces(well))

    def _light(self, step: Round, number: int) -> None:
        lit = {cell for group in step.groups for cell in group}
        self._well.show(
            [
                [Tile(digit, light="bright") if (r, c) in lit else digit for c, digit in enumerate(row)]
                for r, row in enumerate(self._faces(step.before))
            ]
        )
        for group in step.groups:
            self._well.caption(sum_of(step.before, group), group, seconds=0.9)
        if number > 1:
            self._well.cheer(tr("Chain ×{number}").format(number=number), lit, size=0.6 + 0.2 * number)
        self._stage.sound("clear", number - 1)

    def _clear(self, step: Round, number: int, score: int) -> None:
        gone = {cell for group in step.groups for cell in group}
        left = [
            [0 if (r, c) in gone else digit for c, digit in enumerate(row)]
            for r, row in enumerate(step.before)
        ]
        self._well.change(self._faces(left), seconds=_CLEAR_SECONDS)
        self._well.points(step.points, gone, size=0.9 + 0.2 * number)
        show_score(self._stage, score)

    def _fall(self, step: Round, seconds: float) -> None:
        self._well.change(self._faces(step.after), step.falls, seconds=seconds)

    def _rest(self, before: State, state: State) -> None:
        self._well.show(self._faces(self._latest.well))
        show_progress(self._stage, state)
        self._warning.show(self._latest.well)
        if state.level > before.level:
            self._well.cheer(tr("Level {level}").format(level=state.level), [(3, 2), (3, 3)], size=1.6)
            self._stage.sound("level")
        elif nears_entry(state.well) and not nears_entry(before.well):
            self._stage.sound("warning")
