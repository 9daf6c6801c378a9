"""Draws Pick Ten."""

from tenwise_pick_ten.rules import SIZE, Cleared, State, total
from tenwise_qt.api import Cell, Step, tr
from tenwise_qt.api.tiles import Renderer, Stage, Tile


class PickRenderer(Renderer[State]):
    size = (544, 620)

    def __init__(self, stage: Stage) -> None:
        self.stage = stage
        self.board = stage.grid(SIZE, SIZE, x=20, y=96, square=84)
        self.picked = stage.layer()
        self.score = stage.readout(tr("Score"), 20, 20)
        self.tens = stage.readout(tr("Tens"), 188, 20)
        self.lacking = stage.readout(tr("Still needed"), 356, 20)

    def show(self, state: State) -> None:
        self.board.show(state.board)
        self.show_pick(state)

    def animate(self, before: State, step: Step[State]) -> None:
        self.show_pick(step.state)
        match step.events:
            case (Cleared(cells, falls),):
                text = " + ".join(str(before.board[r][c]) for r, c in cells) + " = 10"
                left = {(r, c): before.board[r][c] for r, c in falls}
                self.board.change(left, then=lambda: self.board.change(step.state.board, falls))
                self.board.caption(text, cells)
                self.stage.sound("clear")
                self.stage.announce(text)
            case _:
                self.stage.announce(tr("{n} needed").format(n=10 - total(before.board, step.state.picked)))

    def click(self, state: State, cell: Cell) -> str:
        return f"{cell[0]},{cell[1]}"

    def show_pick(self, state: State) -> None:
        self.picked.show({(r, c): Tile(state.board[r][c], light="bright") for r, c in state.picked})
        self.score.set(state.score)
        self.tens.set(state.tens)
        self.lacking.set(10 - total(state.board, state.picked), strong=bool(state.picked))
