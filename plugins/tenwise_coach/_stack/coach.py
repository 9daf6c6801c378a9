"""The coach of Sum Stack."""

from tenwise_coach._coach import Coach, Option, Verdict, ranked, verdict
from tenwise_coach._phrases import Words, together
from tenwise_coach._safety import SafetyScale
from tenwise_coach._stack import reasons
from tenwise_coach._stack.search import landing_values, straight_landings
from tenwise_coach._stack.wells import heights, land, pack, square_of
from tenwise_qt.api import Step
from tenwise_sumstack.rules import COLUMNS, ROWS, Landed, Piece, State, landings

_ESTIMATE_SHORTLIST = 2
_SHORTLIST = 6
_ENTRY_COLUMNS = slice(1, 4)


class StackCoach(Coach[State, Piece]):
    """A landing has one value however many others are searched, so a deep choice never costs anything."""

    safety_scale = SafetyScale(moves=20, base=-0.88, outlook_weight=2.41, room_weight=2.54)

    def knows(self, state: State) -> bool:
        return state.total == 10 and [len(row) for row in state.well] == [COLUMNS] * ROWS

    def options(self, state: State, *, deep: bool = False) -> list[Option[Piece]]:
        return _options(state, deep, None)

    def judge(self, state: State, move: Piece, *, deep: bool = False) -> Verdict[Piece]:
        return verdict(_options(state, deep, _unlifted(move)), _unlifted(move))

    def estimate(self, state: State, move: Piece) -> Option[Piece]:
        pieces = [move, *(straight_landings(state.well, state.piece) if state.piece else ())]
        values = landing_values(state.well, pieces, state.next, _ESTIMATE_SHORTLIST, move)
        return Option(move, (), values[move], max(values.values()) - values[move])

    def room(self, state: State, move: Piece) -> float:
        """From 0, with no row free where pieces enter, to nearly 1. The first few rows count the most."""
        well = land(pack(state.well), [square_of(cell) for cell in move.cells], move.digits)
        free = ROWS - max(heights(well)[_ENTRY_COLUMNS])
        return free / (free + 1)

    def reason(self, state: State, move: Piece) -> Words:
        return together(*reasons.gains(state.well, state.next, move)[:2])

    def drawback(self, state: State, move: Piece, better: Piece) -> Words:
        return reasons.drawback(state.well, state.next, move, better)

    def why_best(self, state: State, options: list[Option[Piece]]) -> Words:
        return reasons.why_best(state.well, state.next, options)

    def move_of(self, action: str, step: Step[State]) -> Piece | None:
        return next((_unlifted(event.piece) for event in step.events if isinstance(event, Landed)), None)

    def has_choice(self, state: State) -> bool:
        return state.piece is not None


def _options(state: State, deep: bool, including: Piece | None) -> list[Option[Piece]]:
    if state.piece is None:
        return []
    paths = {_unlifted(piece): path for piece, path in landings(state.well, state.piece).items()}
    values = landing_values(state.well, list(paths), state.next, None if deep else _SHORTLIST, including)
    return ranked((piece, paths[piece], value) for piece, value in values.items())


def _unlifted(piece: Piece) -> Piece:
    """Whether a piece was lifted on the way makes no difference once it lands."""
    return piece._replace(lifted=False)
