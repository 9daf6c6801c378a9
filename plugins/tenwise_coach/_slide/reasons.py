"""Says what a slide does. Every sentence is a fact that the real rules give for the position.

Translators: the coach on one move. It may stand alone, or before or after another such sentence.
"""

from collections.abc import Iterator
from itertools import chain, combinations

from tenwise_coach._coach import ACCURATE_COST, Option
from tenwise_coach._phrases import Words, fact, together, written_sum
from tenwise_coach._slide.outcome import Outcome, Pair, complement, is_awkward
from tenwise_qt.api import Cell, Grid, tr, tr_n
from tenwise_slide.rules import DIRECTIONS, SIZE

_CLEARLY_LIKELIER = 0.2


def slide_name(direction: str) -> str:
    return {
        "left": tr("Sliding left"),
        "right": tr("Sliding right"),
        "up": tr("Sliding up"),
        "down": tr("Sliding down"),
    }[direction]


def why_best(board: Grid, upcoming: int, options: list[Option[str]]) -> Words:
    best, *others = options
    does = gains(board, upcoming, best.move)
    worse = [option.move for option in others if option.cost >= ACCURATE_COST]
    if not others or _is_only_way_on(board, upcoming, best.move):
        return together(*does[:2])
    if len(others) > 1 and not worse:
        return together(*does[:1], fact(tr("The other moves are about as good.")))
    parts = does[:1]
    if tied := others[0].move not in worse:
        # Translators: {move} is “Sliding left”, or the like.
        parts.append(fact(tr("{move} is about as good.").format(move=slide_name(others[0].move))))
    if worse and not (tied and does):
        # Translators: {move} is “Sliding left”, or the like. A sentence on what it lacks follows.
        parts.append(fact(tr("{move} is worse.").format(move=slide_name(worse[0]))))
        parts.append(drawback(board, upcoming, worse[0], best.move))
    return together(*parts)


def gains(board: Grid, upcoming: int, direction: str) -> list[Words]:
    """What a slide achieves, the most telling first."""
    made, facts = Outcome(board, upcoming, direction), []
    if not _other_moves(board, upcoming, direction):
        facts.append(fact(tr("This is the only move.")))
    elif _is_only_way_on(board, upcoming, direction):
        facts.append(fact(tr("Any other move ends the game.")))
    if made.pairs:
        facts.append(_about(tr("{sum} makes {total}."), made.pairs[0]))
    if len(made.pairs) > 1:
        freed = tr_n("That frees a square.", "That frees {n} squares.", len(made.pairs))
        facts.append(fact(freed, (cell for pair in made.pairs for cell in pair.cells)))
    if made.lined_up and made.lined_up[0].is_ten:
        facts.append(_about(tr("Then {sum} is lined up."), made.lined_up[0]))
    return facts


def drawback(board: Grid, upcoming: int, direction: str, better_direction: str) -> Words:
    """The most telling thing that a slide lacks beside a better one."""
    made, better = Outcome(board, upcoming, direction), Outcome(board, upcoming, better_direction)
    if made.fatal and not better.fatal:
        return fact(tr("The {number} fills the last square and ends the game.").format(number=upcoming))
    return next(chain(_losses(made, better), _weaker_placings(made, better, upcoming)))


def _losses(made: Outcome, better: Outcome) -> Iterator[Words]:
    missed = _lacking(better.pairs, made.pairs)
    if missed and missed[0].is_ten:
        yield _about(tr("It misses {sum}."), missed[0])
    if spoilt := [
        pair
        for pair in made.pairs
        if is_awkward(pair.total)
        and not is_awkward(pair.numbers[1])
        and made.numbers[pair.total] > better.numbers[pair.total]
    ]:
        yield _about(tr("{sum} becomes an awkward {total}."), spoilt[0])
    elif stranded := [n for n in made.stranded if better.numbers[n] and n not in better.stranded]:
        text = tr("The {number} is left with nothing to join.").format(number=stranded[0])
        yield fact(text, made.origins_of(stranded[0]))
    if (fewer := len(better.empty) - len(made.empty)) > 0:
        text = tr_n("One square fewer comes free.", "{n} fewer squares come free.", fewer)
        yield fact(text, (cell for pair in missed for cell in pair.cells))
    apart = [pair for pair in better.lined_up if pair.numbers not in made.in_line]
    if apart and apart[0].is_ten:
        yield _about(tr("{sum} does not end up in line."), apart[0])


def _weaker_placings(made: Outcome, better: Outcome, upcoming: int) -> Iterator[Words]:
    """Smaller differences, for two slides of which neither loses anything at once."""
    for pair in _lacking(made.pairs, better.pairs):
        for small in pair.numbers:
            if not pair.is_ten and is_awkward(big := complement(small)) and made.origins_of(big):
                text = tr("A {small} is spent on {sum}, though the {big} needs it.")
                text = text.format(small=small, sum=written_sum(pair.numbers), big=big)
                yield fact(text, (*pair.cells, *made.origins_of(big)))
    if len(made.lined_up) < len(better.lined_up):
        for pair in better.lined_up:
            if pair.numbers not in made.in_line:
                yield _about(tr("{sum} does not end up in line."), pair)
    if made.next_joins + _CLEARLY_LIKELIER <= better.next_joins:
        yield fact(tr("The next {number} is less likely to find a partner.").format(number=upcoming))
    for big in filter(is_awkward, sorted(made.numbers)):
        far, near = _nearest(made, big), _nearest(better, big)
        if far and near and _distance(*far) > _distance(*near) and len(better.origins(near)) == 2:
            text = tr("The {big} ends up further from the {small}.").format(big=big, small=complement(big))
            yield fact(text, better.origins(near))
    large, others = ([cell for cell, number in each.at.items() if number >= 10] for each in (made, better))
    if len(large) == len(others) and _spread(large) > _spread(others):
        yield fact(tr("The big numbers end up further apart."), made.origins(large))
    top = max(made.numbers)
    if (
        large
        and made.origins_of(top)
        and better.origins_of(top)
        and _inward(made, top) > _inward(better, top)
    ):
        text = tr("The {number} ends up further from a corner.").format(number=top)
        yield fact(text, made.origins_of(top))
    yield fact(tr("The numbers are less well placed for the moves ahead."))


def _other_moves(board: Grid, upcoming: int, direction: str) -> list[Outcome]:
    outcomes = [Outcome(board, upcoming, way) for way in DIRECTIONS if way != direction]
    return [outcome for outcome in outcomes if outcome.board != board]


def _is_only_way_on(board: Grid, upcoming: int, direction: str) -> bool:
    others = _other_moves(board, upcoming, direction)
    return all(other.fatal for other in others) and not Outcome(board, upcoming, direction).fatal


def _about(sentence: str, pair: Pair) -> Words:
    return fact(sentence.format(sum=written_sum(pair.numbers), total=pair.total), pair.cells)


def _lacking(pairs: list[Pair], among: list[Pair]) -> list[Pair]:
    return [pair for pair in pairs if all(pair.numbers != other.numbers for other in among)]


def _nearest(outcome: Outcome, big: int) -> tuple[Cell, Cell] | None:
    """The squares of the closest two numbers that are `big` and its complement."""
    at = outcome.at
    pairs = [(one, other) for one in at if at[one] == big for other in at if at[other] == complement(big)]
    return min(pairs, key=lambda pair: _distance(*pair), default=None)


def _distance(one: Cell, other: Cell) -> int:
    return abs(one[0] - other[0]) + abs(one[1] - other[1])


def _spread(cells: list[Cell]) -> int:
    return sum(_distance(*pair) for pair in combinations(cells, 2))


def _inward(outcome: Outcome, number: int) -> int:
    """How many steps a number is from a corner."""
    cells = [cell for cell, held in outcome.at.items() if held == number]
    return min(sum(min(line, SIZE - 1 - line) for line in cell) for cell in cells)
