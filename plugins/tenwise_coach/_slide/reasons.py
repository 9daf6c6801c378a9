"""Says what a slide does. Every sentence is a fact that the real rules give for the position.

Translators: the coach on one move. It may stand alone, or before or after another such sentence.
"""

from collections import Counter
from functools import cached_property

from tenwise_coach._phrases import one_line, written_sum
from tenwise_qt.api import Grid, tr, tr_n
from tenwise_slide.rules import DIRECTIONS, Join, slide

_Pair = tuple[int, ...]


class _Outcome:
    """The board after a slide, before Next arrives."""

    def __init__(self, board: Grid, upcoming: int, direction: str) -> None:
        slid = slide(board, direction)
        self.board, self.joins, self._upcoming = slid.board, slid.joins, upcoming
        self.empty = [(r, c) for r, row in enumerate(self.board) for c, held in enumerate(row) if not held]
        self.numbers = Counter(number for row in self.board for number in row if number)
        self.tens = _tens(self.joins)

    @cached_property
    def lined_up(self) -> list[_Pair]:
        """The tens that one more slide would make, if Next keeps out of the way."""
        return _tens(tuple(join for way in DIRECTIONS for join in slide(self.board, way).joins))

    @cached_property
    def fatal(self) -> bool:
        """Whether Next ends the game, which it can only by filling the last square."""
        if len(self.empty) != 1:
            return False
        full = tuple(tuple(number or self._upcoming for number in row) for row in self.board)
        return not any(slide(full, way).moves for way in DIRECTIONS)

    @cached_property
    def joinable(self) -> int:
        """The most pairs that one more slide would join."""
        return max(len(slide(self.board, way).joins) for way in DIRECTIONS)

    @cached_property
    def stranded(self) -> list[int]:
        """Numbers led by 6 to 9 for which the board holds nothing small enough to join."""
        return [
            number
            for number in sorted(self.numbers)
            if number > 5 * (unit := _place_value(number))
            and not any(unit <= other <= 10 * unit - number for other in self.numbers)
        ]


def reason(board: Grid, upcoming: int, direction: str) -> str:
    made = _Outcome(board, upcoming, direction)
    others = [_Outcome(board, upcoming, way) for way in DIRECTIONS if way != direction]
    others = [other for other in others if other.board != board]
    facts = []
    if not others:
        facts.append(tr("This is the only move."))
    elif not made.fatal and all(other.fatal for other in others):
        facts.append(tr("Any other move ends the game."))
    if made.joins:
        pair = (made.tens or [max(join.numbers for join in made.joins)])[0]
        facts.append(tr("{sum} makes {total}.").format(sum=written_sum(pair), total=sum(pair)))
    if len(made.joins) > 1:
        facts.append(_freed_squares_text(len(made.joins)))
    if made.lined_up:
        facts.append(tr("Then {sum} is lined up.").format(sum=written_sum(made.lined_up[0])))
    if len(made.joins) == 1:
        facts.append(_freed_squares_text(1))
    if not made.joins:
        if spoilt := [join for other in others for join in _joins_making_big_digits(other)]:
            facts.append(tr("Another move would turn {sum} into {total}.").format(**_parts(spoilt[0])))
        if made.joinable and not made.lined_up:
            facts.append(tr_n("Then a pair is lined up.", "Then {n} pairs are lined up.", made.joinable))
    return one_line(facts or [tr_n("One square stays free.", "{n} squares stay free.", len(made.empty))])


def drawback(board: Grid, upcoming: int, direction: str, better_direction: str) -> str:
    made, better = _Outcome(board, upcoming, direction), _Outcome(board, upcoming, better_direction)
    if made.fatal and not better.fatal:
        return tr("The {number} fills the last square and ends the game.").format(number=upcoming)
    facts = []
    if missed := [pair for pair in better.tens if pair not in made.tens]:
        facts.append(tr("This misses {sum}.").format(sum=written_sum(missed[0])))
    if spoilt := [
        join
        for join in _joins_making_big_digits(made)
        if made.numbers[join.total] > better.numbers[join.total]
    ]:
        facts.append(tr("{sum} becomes an awkward {total}.").format(**_parts(spoilt[0])))
    elif stranded := [n for n in made.stranded if better.numbers[n] and n not in better.stranded]:
        facts.append(tr("The {number} is left with nothing to join.").format(number=stranded[0]))
    if (fewer := len(better.empty) - len(made.empty)) > 0:
        facts.append(tr_n("One square fewer comes free.", "{n} fewer squares come free.", fewer))
    if apart := [pair for pair in better.lined_up if pair not in made.lined_up + made.tens + missed]:
        facts.append(tr("{sum} does not end up in line.").format(sum=written_sum(apart[0])))
    if not facts and made.joinable < better.joinable:
        facts.append(tr("Fewer pairs end up in line."))
    return one_line(facts or [tr("The numbers are less well placed for the moves ahead.")])


def _tens(joins: tuple[Join, ...]) -> list[_Pair]:
    """The pairs that carry, greatest first."""
    return sorted({tuple(sorted(join.numbers)) for join in joins if join.carries}, reverse=True)


def _joins_making_big_digits(outcome: _Outcome) -> list[Join]:
    """The joins that turn two small digits into a 6 to 9."""
    return [
        join
        for join in outcome.joins
        if not join.carries and max(join.numbers) <= 5 * _place_value(join.total) < join.total
    ]


def _parts(join: Join) -> dict[str, object]:
    return {"sum": written_sum(join.numbers), "total": join.total}


def _freed_squares_text(squares: int) -> str:
    return tr_n("That frees a square.", "That frees {n} squares.", squares)


def _place_value(number: int) -> int:
    return int(10 ** (len(str(number)) - 1))
