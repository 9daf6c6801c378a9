"""Says what a landing does. Every sentence is a fact that the real rules give for the position.

Translators: the coach on one move. It may stand alone, or before or after another such sentence.
"""

from collections.abc import Iterator
from itertools import chain

from tenwise_coach._coach import ACCURATE_COST, Option
from tenwise_coach._phrases import Words, fact, together, written_sum
from tenwise_coach._stack.outcome import Outcome, Ten
from tenwise_coach._stack.wells import heights, pack
from tenwise_qt.api import Grid, tr, tr_n
from tenwise_sumstack.rules import ROWS, Piece

_BIG_DIGITS = range(7, 10)


def why_best(well: Grid, upcoming: Piece, options: list[Option[Piece]]) -> Words:
    best = options[0].move
    does = gains(well, upcoming, best)
    # A piece with two equal digits has landings that differ only in which block is which.
    rival = next((option for option in options if option.move.blocks != best.blocks), None)
    if rival is None:
        return together(fact(tr("This is the only move.")), *does[:1])
    if rival.cost < ACCURATE_COST:
        return together(*does[:1], fact(tr("Another landing is about as good.")))
    # Translators: a sentence on what that landing lacks follows.
    worse = fact(tr("The next best landing falls short."))
    return together(*does[:1], worse, drawback(well, upcoming, rival.move, best))


def gains(well: Grid, upcoming: Piece, piece: Piece) -> list[Words]:
    """What a landing achieves, the most telling first."""
    made, facts = Outcome(well, upcoming, piece), []
    if made.tens:
        facts.append(_about(tr("This clears {sum}."), made.tens[0]))
    later = [cell for ten in made.tens[1:] for cell in ten.cells]
    if made.steps > 1:
        text = tr_n("That starts a chain of {n} step.", "That starts a chain of {n} steps.", made.steps)
        facts.append(fact(text, later))
    elif later:
        text = tr_n("One more group clears too.", "{n} more groups clear too.", len(made.tens) - 1)
        facts.append(fact(text, later))
    if len(facts) < 2 and made.next_tens:
        facts.append(_about(tr("The next piece can then clear {sum}."), made.next_tens[0]))
    return facts


def drawback(well: Grid, upcoming: Piece, piece: Piece, better_piece: Piece) -> Words:
    """The most telling thing that a landing lacks beside a better one."""
    made, better = Outcome(well, upcoming, piece), Outcome(well, upcoming, better_piece)
    if made.fatal and not better.fatal:
        return fact(tr("The next piece has no room to enter."))
    return next(chain(_losses(well, made, better), _weaker_placings(made, better)))


def _losses(well: Grid, made: Outcome, better: Outcome) -> Iterator[Words]:
    if (fewer := len(better.tens) - len(made.tens)) > 0:
        if missed := _lacking(better.tens, made.tens):
            yield _about(tr("It misses {sum}."), missed[0])
        else:
            text = tr_n("One group fewer clears.", "{n} fewer groups clear.", fewer)
            yield fact(text, better.tens[-1].cells)
    blocks = {(r, c): digit for r, row in enumerate(well) for c, digit in enumerate(row) if digit}
    for ten in _lacking(made.tens, better.tens):
        big = 10 - ten.digits[0]
        waiting = [cell for cell, digit in blocks.items() if digit == big and made.holds(cell)]
        if len(ten.digits) > 2 and big in _BIG_DIGITS and waiting:
            text = tr("A {small} is spent on {sum}, though the {big} needs it.")
            text = text.format(small=ten.digits[0], sum=written_sum(ten.digits), big=big)
            yield fact(text, (*ten.cells, waiting[0]))
    if len(better.next_tens) > len(made.next_tens):
        cells = (cell for ten in better.next_tens for cell in ten.cells)
        yield fact(tr("The next piece has less to clear."), cells)
    if max(made.heights) > max(*better.heights, ROWS // 2):
        yield _higher(made, better)
    for column, height in enumerate(heights(pack(well))):
        top = (ROWS - height, column)
        covered = made.holds(top) and made.top_origin(column) != top == better.top_origin(column)
        if covered and blocks[top] in _BIG_DIGITS:
            text = tr("The {digit} in column {column} gets covered.")
            yield fact(text.format(digit=blocks[top], column=column + 1), [top])


def _weaker_placings(made: Outcome, better: Outcome) -> Iterator[Words]:
    """Smaller differences, for two landings of which neither loses anything at once."""
    if (more := sum(made.heights) - sum(better.heights)) > 0:
        text = tr_n("One block fewer clears.", "{n} fewer blocks clear.", more)
        yield fact(text, (cell for ten in better.tens for cell in ten.cells))
    if made.openings < better.openings:
        yield fact(tr("It leaves fewer ways to make ten."))
    if max(made.heights) > max(better.heights):
        yield _higher(made, better)
    yield fact(tr("The digits are less well placed for the pieces ahead."))


def _higher(made: Outcome, better: Outcome) -> Words:
    rows = max(made.heights) - max(better.heights)
    return fact(tr_n("The stack ends up a row higher.", "The stack ends up {n} rows higher.", rows))


def _about(sentence: str, ten: Ten) -> Words:
    return fact(sentence.format(sum=written_sum(ten.digits)), ten.cells)


def _lacking(tens: list[Ten], among: list[Ten]) -> list[Ten]:
    return [ten for ten in tens if all(ten.digits != other.digits for other in among)]
