"""Draws Tenwise."""

from PySide6.QtCore import QRectF

from tenwise_qt.api import Step, tr
from tenwise_qt.api.tiles import Renderer, Stage
from tenwise_slide.rules import SIZE, Join, Placed, Slide, State

_NEXT = QRectF(458, 6, 66, 18)


class SlideRenderer(Renderer[State]):
    size = (540, 624)

    def __init__(self, stage: Stage) -> None:
        self._stage = stage
        self._board = stage.grid(SIZE, SIZE, 20, 104, 100)
        self._next = stage.grid(1, 1, _NEXT.x(), _NEXT.bottom(), _NEXT.width(), name=tr("Next"))
        self._score = stage.readout(tr("Score"), 20, 24, 136)
        ranked = stage.best() is not None
        self._best = stage.readout(tr("Best") if ranked else tr("Moves"), 168, 24, 136)
        self._biggest = stage.readout(tr("Biggest"), 316, 24, 130)
        stage.draw(
            _NEXT,
            lambda painter: stage.write(
                painter, _NEXT, tr("Next").upper(), 13, colour=stage.theme.muted, bold=True, align=0.5
            ),
        )

    def show(self, state: State) -> None:
        self._board.show(state.board)
        self._next.show([[state.next]])
        self._show_figures(state)

    def animate(self, before: State, step: Step[State]) -> None:
        match step.events:
            case (Slide() as slid, Placed() as placed):
                self._show_figures(step.state)
                self._next.show([])
                self._next.change([[step.state.next]])
                self._board.change(step.state.board, slid.moves, then=lambda: self._write_sums(slid))
                self._tell(slid, placed)
            case _:
                self.show(step.state)

    def _show_figures(self, state: State) -> None:
        best, biggest = self._stage.best(), max(map(max, state.board))
        record = self._stage.best("biggest") or 0
        self._score.set(state.score)
        if best is None:
            self._best.set(state.moves)
        else:
            self._best.set(max(best, state.score), strong=state.score > best > 0)
        self._biggest.set(str(max(record, biggest)), strong=biggest > record > 0)

    def _write_sums(self, slid: Slide) -> None:
        for join in slid.joins:
            if join.carries:
                self._board.caption(f"{join.numbers[0]} + {join.numbers[1]} = {join.total}", [join.cell])

    def _tell(self, slid: Slide, placed: Placed) -> None:
        if carried := [join.total for join in slid.joins if join.carries]:
            self._stage.sound("carry", len(str(max(carried))) - 2)
        else:
            self._stage.sound("join" if slid.joins else "slide")
        row, column = placed.cell
        new = tr("new {number}, row {row}, column {column}")
        parts = [*map(_spoken, slid.joins), new.format(number=placed.number, row=row + 1, column=column + 1)]
        self._stage.announce("; ".join(parts))


def _spoken(join: Join) -> str:
    return tr("{a} and {b} make {total}").format(a=join.numbers[0], b=join.numbers[1], total=join.total)
