"""Gives a game another total, and numbers that can make it.

Evenly dealt numbers would hardly ever make 20 or 100. So most are the partner of one that was dealt just
before, which depends on the seed alone, and never on the play.
"""

from dataclasses import replace

from tenwise_qt.api import Dice, Rules, RulesWrapper, SpawnPolicy, Step
from tenwise_sumstack.rules import Piece, State

_PARTNERS = 0.8
_BLOCKS_REMEMBERED = 5


class OtherTotal(RulesWrapper[State]):
    def __init__(self, inner: Rules[State], shapes: SpawnPolicy[Piece], total: int) -> None:
        super().__init__(inner)
        self._shapes, self._total = shapes, total
        self._dealt: dict[int, list[Piece]] = {}
        """By seed, since each piece depends on those before it."""

    def start(self, seed: int) -> State:
        state = self.inner.start(seed)
        return state._replace(total=self._total, piece=self._piece(seed, 0), next=self._piece(seed, 1))

    def apply(self, state: State, action: str) -> Step[State] | None:
        step = self.inner.apply(state, action)
        if step is None or step.state.dealt == state.dealt:
            return step
        return replace(step, state=step.state._replace(next=self._piece(state.seed, state.dealt)))

    def _piece(self, seed: int, turn: int) -> Piece:
        dealt = self._dealt.setdefault(seed, [])
        while len(dealt) <= turn:
            dice = Dice(seed, "other-total", len(dealt))
            shape = self._shapes.deal(dice, len(dealt))
            recent = [number for piece in dealt[-_BLOCKS_REMEMBERED:] for number in piece.digits]
            dealt.append(
                shape._replace(digits=self._numbers(dice, len(shape.cells), recent[-_BLOCKS_REMEMBERED:]))
            )
        return dealt[turn]

    def _numbers(self, dice: Dice, count: int, recent: list[int]) -> tuple[int, ...]:
        """No piece makes the total by itself. Its first block is the one that touches the others."""
        total = self._total
        while True:
            numbers = tuple(
                total - dice.choice(recent) if recent and dice.chance(_PARTNERS) else self._fresh(dice)
                for _ in range(count)
            )
            if sum(numbers) != total and total - numbers[0] not in numbers[1:]:
                return numbers

    def _fresh(self, dice: Dice) -> int:
        """Toward 100, tens and fives come as often as any other number."""
        step = dice.choice((10, 5, 1)) if self._total == 100 else 1
        return dice.choice(range(step, self._total, step))
