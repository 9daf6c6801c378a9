"""Draws Tenwise."""

from tenwise_qt.api import Step, tr
from tenwise_qt.api.tiles import Renderer, Stage
from tenwise_slide._figures import show_figures
from tenwise_slide.rules import SIZE, Join, Placed, Slide, State


class SlideRenderer(Renderer[State]):
    size = (540, 540)

    def __init__(self, stage: Stage, usual_deal: bool) -> None:
        self._stage = stage
        self._usual_deal = usual_deal
        self._board = stage.grid(SIZE, SIZE, 20, 20, 100)

    def show(self, state: State) -> None:
        self._board.show(state.board)
        show_figures(self._stage, state, self._usual_deal)

    def animate(self, before: State, step: Step[State]) -> None:
        slid = next((event for event in step.events if isinstance(event, Slide)), None)
        if slid is None:
            self.show(step.state)
            return
        show_figures(self._stage, step.state, self._usual_deal)
        self._board.change(step.state.board, slid.moves, then=lambda: self._write_sums(slid))
        self._tell(slid, next((event for event in step.events if isinstance(event, Placed)), None))

    def _write_sums(self, slid: Slide) -> None:
        for join in slid.joins:
            if join.carries:
                self._board.caption(f"{join.numbers[0]} + {join.numbers[1]} = {join.total}", [join.cell])

    def _tell(self, slid: Slide, placed: Placed | None) -> None:
        if carried := [join.total for join in slid.joins if join.carries]:
            self._stage.sound("carry", len(str(max(carried))) - 2)
        else:
            self._stage.sound("join" if slid.joins else "slide")
        parts = [*map(_spoken, slid.joins)]
        if placed:
            new = tr("new {number}, row {row}, column {column}")
            parts.append(new.format(number=placed.number, row=placed.cell[0] + 1, column=placed.cell[1] + 1))
        self._stage.announce("; ".join(parts) or tr("Moved"))


def _spoken(join: Join) -> str:
    return tr("{a} and {b} make {total}").format(a=join.numbers[0], b=join.numbers[1], total=join.total)
