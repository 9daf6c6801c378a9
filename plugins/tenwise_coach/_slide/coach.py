"""The coach of Tenwise."""

from tenwise_coach._coach import Coach, Option, Verdict, ranked, verdict
from tenwise_coach._phrases import Words, together
from tenwise_coach._safety import SafetyScale
from tenwise_coach._slide import reasons
from tenwise_coach._slide.search import move_values
from tenwise_qt.api import Step
from tenwise_slide.rules import DIRECTIONS, SIZE, State, slide

# Counts of placings and not times, so that the advice is the same on every computer.
_ESTIMATE_BUDGET = 600
_QUICK_BUDGET = 2500
_DEEP_BUDGET = 15_000


class SlideCoach(Coach[State, str]):
    safety_scale = SafetyScale(moves=30, base=-0.68, outlook_weight=0.91, room_weight=0.38)

    def knows(self, state: State) -> bool:
        return [len(row) for row in state.board] == [SIZE] * SIZE

    def options(self, state: State, *, deep: bool = False) -> list[Option[str]]:
        values = move_values(state.board, state.next, state.moves, _DEEP_BUDGET if deep else _QUICK_BUDGET)
        return ranked((direction, (direction,), value) for direction, value in values.items())

    def judge(self, state: State, move: str, *, deep: bool = False) -> Verdict[str]:
        return verdict(self.options(state, deep=deep), move)

    def estimate(self, state: State, move: str) -> Option[str]:
        values = move_values(state.board, state.next, state.moves, _ESTIMATE_BUDGET)
        return Option(move, (), values[move], max(values.values()) - values[move])

    def room(self, state: State, move: str) -> float:
        return sum(row.count(0) for row in slide(state.board, move).board)

    def reason(self, state: State, move: str) -> Words:
        return together(*reasons.gains(state.board, state.next, move)[:2])

    def drawback(self, state: State, move: str, better: str) -> Words:
        return reasons.drawback(state.board, state.next, move, better)

    def why_best(self, state: State, options: list[Option[str]]) -> Words:
        return reasons.why_best(state.board, state.next, options)

    def move_of(self, action: str, step: Step[State]) -> str | None:
        return action if action in DIRECTIONS else None

    def has_choice(self, state: State) -> bool:
        return any(slide(state.board, direction).moves for direction in DIRECTIONS)
