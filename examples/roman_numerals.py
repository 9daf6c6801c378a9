"""A variant with a renderer of its own: Tenwise in Roman numerals."""

from tenwise_qt.api import Step, Variant, hookimpl, tr
from tenwise_qt.api.tiles import Renderer, Stage
from tenwise_slide.rules import SIZE, Slide, State

REQUIRES_API = 2
DIGITS = ("", "I", "II", "III", "IV", "V", "VI", "VII", "VIII", "IX")
LETTERS = ("IVX", "XLC", "CDM")  # one, five and ten in each place


def roman(number: int) -> str:
    """Every number in Tenwise is one digit and some zeros."""
    digit, zeros = int(str(number)[0]), len(str(number)) - 1
    if zeros < len(LETTERS):
        return DIGITS[digit].translate(str.maketrans("IVX", LETTERS[zeros]))
    return "M" * digit if number < 4000 else str(number)


class RomanRenderer(Renderer[State]):
    size = (540, 540)

    def __init__(self, stage: Stage) -> None:
        self.stage = stage
        self.board = stage.grid(SIZE, SIZE, x=20, y=20, square=100)

    def show(self, state: State) -> None:
        self.board.show([[roman(number) for number in row] for row in state.board])
        self.show_figures(state)

    def animate(self, before: State, step: Step[State]) -> None:
        moves = next((event.moves for event in step.events if isinstance(event, Slide)), {})
        self.board.change([[roman(number) for number in row] for row in step.state.board], moves)
        self.show_figures(step.state)

    def show_figures(self, state: State) -> None:
        self.stage.show_figure(tr("Score"), state.score)
        self.stage.show_next([[roman(state.next)]])


@hookimpl
def tenwise_variants() -> list[Variant]:
    conflicts = ["four-by-four", "lit-pairs"]  # one has a renderer too, and one draws digits over the tiles
    return [Variant("roman-numerals", tr("Roman numerals"), mode="tenwise", conflicts=conflicts)]


@hookimpl(tryfirst=True)  # not a wrapper, whose `yield` would put the usual board on the stage too
def tenwise_renderer(stage: Stage) -> RomanRenderer:
    return RomanRenderer(stage)
