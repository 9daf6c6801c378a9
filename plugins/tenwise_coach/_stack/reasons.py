"""Says what a landing does. Every sentence is a fact that the real rules give for the position.

Translators: the coach on one move. It may stand alone, or before or after another such sentence.
"""

from functools import cached_property

from tenwise_coach._phrases import one_line, written_sum
from tenwise_qt.api import Grid, tr, tr_n
from tenwise_sumstack.rules import ROWS, Piece, Settled, landings, settle, with_piece

_Sum = tuple[int, ...]
_BIG_DIGITS = range(7, 10)


class _Outcome:
    """The well at rest after a landing."""

    def __init__(self, well: Grid, upcoming: Piece, piece: Piece) -> None:
        settled = settle(with_piece(well, piece), piece.cells)
        self.well, self._upcoming = settled.well, upcoming
        self.sums, self.steps = _sums(settled), len(settled.steps)
        self.height = sum(any(row) for row in self.well)
        self.fatal = any(self.well[row][column] for row, column in upcoming.cells)
        self.tops = [next(filter(None, column), 0) for column in zip(*self.well, strict=True)]

    @cached_property
    def next_sums(self) -> list[_Sum]:
        """The groups of the landing of the next piece that clears the most."""
        if self.fatal:
            return []
        pieces = landings(self.well, self._upcoming)
        return max((_sums(settle(with_piece(self.well, each), each.cells)) for each in pieces), key=len)


def reason(well: Grid, upcoming: Piece, piece: Piece) -> str:
    made = _Outcome(well, upcoming, piece)
    facts = []
    if made.sums:
        facts.append(tr("This clears {sum}.").format(sum=written_sum(made.sums[0])))
    if made.steps > 1:
        facts.append(
            tr_n("That starts a chain of {n} step.", "That starts a chain of {n} steps.", made.steps)
        )
    elif len(made.sums) > 1:
        facts.append(tr_n("One more group clears too.", "{n} more groups clear too.", len(made.sums) - 1))
    if len(facts) < 2 and made.next_sums:
        facts.append(tr("The next piece can then clear {sum}.").format(sum=written_sum(made.next_sums[0])))
    return one_line(
        facts or [tr_n("The stack is then 1 row high.", "The stack is then {n} rows high.", made.height)]
    )


def drawback(well: Grid, upcoming: Piece, piece: Piece, better_piece: Piece) -> str:
    made, better = _Outcome(well, upcoming, piece), _Outcome(well, upcoming, better_piece)
    if made.fatal and not better.fatal:
        return tr("The next piece has no room to enter.")
    facts = []
    if len(better.sums) > len(made.sums):
        if missed := [each for each in better.sums if each not in made.sums]:
            facts.append(tr("This misses {sum}.").format(sum=written_sum(missed[0])))
        else:
            facts.append(
                tr_n("One group fewer clears.", "{n} fewer groups clear.", len(better.sums) - len(made.sums))
            )
    if spent := _sum_wasting_small_digit(made, better):
        text = tr("A {small} is spent on {sum}, though the {big} needs it.")
        facts.append(text.format(small=min(spent), sum=written_sum(spent), big=10 - min(spent)))
    if len(better.next_sums) > len(made.next_sums):
        facts.append(tr("The next piece has less to clear."))
    if made.height > max(better.height, ROWS // 2):
        facts.append(
            tr_n(
                "The stack ends up a row higher.",
                "The stack ends up {n} rows higher.",
                made.height - better.height,
            )
        )
    before = [next(filter(None, column), 0) for column in zip(*well, strict=True)]
    for column, digit in enumerate(before):
        if digit in _BIG_DIGITS and not made.sums and made.tops[column] != digit == better.tops[column]:
            facts.append(
                tr("The {digit} in column {column} gets covered.").format(digit=digit, column=column + 1)
            )
            break
    return one_line(facts or [tr("The digits are less well placed for the pieces ahead.")])


def _sums(settled: Settled) -> list[_Sum]:
    """The digits of each group that clears, in order."""
    return [
        tuple(sorted(step.before[row][column] for row, column in group))
        for step in settled.steps
        for group in step.groups
    ]


def _sum_wasting_small_digit(made: _Outcome, better: _Outcome) -> _Sum | None:
    """A long sum that takes a small digit from its big complement, which the better landing avoids."""
    left = {digit for row in made.well for digit in row}.intersection(_BIG_DIGITS)
    return next(
        (each for each in made.sums if len(each) > 2 and each not in better.sums and 10 - each[0] in left),
        None,
    )
