"""Draws Tenwise."""

from functools import partial

from tenwise_qt.api import Step, tr
from tenwise_qt.api.tiles import Renderer, Stage
from tenwise_slide._apart import ApartSign
from tenwise_slide._blocked import TOWARD, pair_kept_apart
from tenwise_slide._board import place_of
from tenwise_slide._figures import biggest_on, show_figures
from tenwise_slide.rules import SIZE, Join, Placed, Slide, State, slide
from tenwise_slide.spawn import EASY_MOVES

_EXPLAIN_SECONDS = 1.6
_FIRST_MILESTONE = 100
_MOST_SUMS = 4  # more could not be read before they fade


class SlideRenderer(Renderer[State]):
    size = (540, 540)

    def __init__(self, stage: Stage, size: int = SIZE, *, usual_deal: bool = False) -> None:
        self._stage = stage
        self._usual_deal = usual_deal
        self._board = stage.grid(size, size, 20, 20, 500 / size)
        self._apart = ApartSign(stage, self._board)
        self._explaining: object = None
        """Stands for the explanation that is on show, so that an earlier one's timer leaves it be."""

    def show(self, state: State) -> None:
        self._explaining = None
        self._apart.hide()
        self._board.show(state.board)
        show_figures(self._stage, state, self._usual_deal)

    def animate(self, before: State, step: Step[State]) -> None:
        slid = next((event for event in step.events if isinstance(event, Slide)), None)
        if slid is None:
            self.show(step.state)
            return
        show_figures(self._stage, step.state, self._usual_deal)
        self._explaining = None
        self._apart.hide()
        milestone = _milestone(before, slid)
        self._board.change(step.state.board, slid.moves, then=lambda: self._mark_joins(slid, milestone))
        self._sound(slid, milestone)
        parts = [*map(_spoken, slid.joins), *([_cheer_for(milestone)] if milestone else [])]
        if placed := next((event for event in step.events if isinstance(event, Placed)), None):
            new = tr("new {number}, row {row}, column {column}")
            parts.append(new.format(number=placed.number, row=placed.cell[0] + 1, column=placed.cell[1] + 1))
        if self._usual_deal and before.moves < EASY_MOVES <= step.state.moves:
            parts.append(text := tr("From now on, new tiles are 1 to 9"))
            self._board.caption(text, [(0, len(before.board) // 2)], seconds=3)
        self._stage.announce("; ".join(parts) or tr("Moved", context="spoken: the tiles moved"))

    def refused(self, state: State, action: str) -> None:
        if action not in TOWARD:
            return
        self._stage.sound("blocked")
        # Rules that wrap these may refuse a move for reasons of their own.
        if not slide(state.board, action).moves and (apart := pair_kept_apart(state.board, action)):
            self._board.show(state.board)
            self._apart.show(apart.cells, apart.caption)
            self._stage.announce(apart.spoken)
            self._explaining = object()
            self._stage.later(_EXPLAIN_SECONDS, partial(self._end_explanation, self._explaining, state))
        self._board.nudge(TOWARD[action])

    def _end_explanation(self, explanation: object, state: State) -> None:
        if explanation is self._explaining:
            self._apart.hide()
            self._board.show(state.board)

    def _mark_joins(self, slid: Slide, milestone: Join | None) -> None:
        if milestone:
            self._board.cheer(
                _cheer_for(milestone), [milestone.cell], size=1 + 0.12 * (_zeros(milestone) - 2)
            )
        for join in slid.joins:
            if join is not milestone:
                self._board.points(join.total, [join.cell], size=1 + 0.15 * _zeros(join))
        carries = sorted((join for join in slid.joins if join.carries), key=lambda join: -join.total)
        for join in carries[:_MOST_SUMS]:
            self._board.caption(f"{join.numbers[0]} + {join.numbers[1]} = {join.total}", [join.cell])

    def _sound(self, slid: Slide, milestone: Join | None) -> None:
        if milestone:
            self._stage.sound("level", _zeros(milestone) - 2)
        elif carried := [_zeros(join) for join in slid.joins if join.carries]:
            self._stage.sound("carry", max(carried) - 1)
        else:
            self._stage.sound("join" if slid.joins else "slide")


def _milestone(before: State, slid: Slide) -> Join | None:
    """The join that makes the game's first 100, 1000, 10000 and so on."""
    top = max(slid.joins, key=lambda join: join.total, default=None)
    return (
        top
        if top and top.total >= _FIRST_MILESTONE and place_of(top.total) > biggest_on(before.board)
        else None
    )


def _cheer_for(milestone: Join) -> str:
    # Translators: the player has made a tile of this number for the first time.
    return tr("First {number}!").format(number=milestone.total)


def _zeros(join: Join) -> int:
    return len(str(join.total)) - 1


def _spoken(join: Join) -> str:
    return tr("{a} and {b} make {total}").format(a=join.numbers[0], b=join.numbers[1], total=join.total)
