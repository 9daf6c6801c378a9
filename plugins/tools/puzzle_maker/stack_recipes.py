"""Sum Stack's chapters: digits that split into tens are dealt over a well and some pieces."""

from collections.abc import Callable, Iterator, Sequence
from functools import partial
from itertools import pairwise

from dealing import Recipe, rising, shuffled, split
from planning import wins_without_a_plan

from tenwise_puzzles._positions import StackPosition, numbers_on, places
from tenwise_puzzles._puzzle import Landing, Puzzle, blocks_of, piece_of
from tenwise_puzzles._solver import search, solve
from tenwise_qt.api import Dice, Grid
from tenwise_sumstack.rules import (
    COLUMNS,
    CORNER,
    PAIR,
    ROWS,
    STRAIGHT,
    Piece,
    Settled,
    dropped,
    settle,
    with_piece,
)

Play = tuple[tuple[Piece, Settled], ...]
"""Each piece of a solution as it lands, and what follows."""

_TALLEST = 5
_SPARES_TRIED = 12
_PLANS_FOLLOWED = 60


def pairs(dice: Dice, place: int) -> Puzzle | None:
    """First only a drop is needed, then a move, then a turn, and then the piece has three blocks."""
    blocks = 2 if place < 5 else 3

    def suits(plays: list[Play], piece: Piece, well: Grid) -> bool:
        plain = [play[0][0] for play in plays if len(play[0][1].rounds) == 1 and _biggest_group(play) == 2]
        if place < 2:
            just_drop = dropped(well, piece) in plain
            return (
                just_drop
                if place == 0
                else not just_drop and any(_is_unturned(each, piece) for each in plain)
            )
        return bool(plain) and not any(_is_unturned(play[0][0], piece) for play in plays)

    return _puzzle(dice, [2] * blocks, [blocks], suits)


def big_groups(dice: Dice, place: int) -> Puzzle | None:
    groups = ([3], [4], [3, 2], [3, 2], [5], [3, 2], [3, 3], [4, 2], [6], [3, 3, 2], [4, 3], [5, 3])[place]

    def suits(plays: list[Play], piece: Piece, well: Grid) -> bool:
        few = len(plays) <= (8 if place == 0 else 3)
        return few and all(len(play[0][1].steps) == 1 and _biggest_group(play) >= groups[0] for play in plays)

    return _puzzle(dice, groups, [2 if place in (0, 1, 2, 3, 4, 8) else 3], suits)


def chains(dice: Dice, place: int) -> Puzzle | None:
    steps = rising(place, 2, 4)
    groups = [2] * steps if place % 4 < 2 else [3] + [2] * (steps - 1)
    return _puzzle(
        dice,
        groups,
        [2],
        lambda plays, *_: len(plays) <= 3 and all(len(play[0][1].steps) >= steps for play in plays),
        columns=3,
    )


def overhangs(dice: Dice, place: int) -> Puzzle | None:
    """Part of the piece must fall before anything clears."""
    groups = [2] * (1 if place < 3 else 2 if place < 8 else 3) + [3]
    return _puzzle(
        dice,
        groups,
        [2 if place < 6 else 3],
        lambda plays, *_: len(plays) <= 2 and not any(play[0][1].rounds[0].groups for play in plays),
    )


def setting_up(dice: Dice, place: int) -> Puzzle | None:
    """The first piece could clear something, but must not."""
    groups = [2] * rising(place, 3, 4) + [3]

    def suits(plays: list[Play], piece: Piece, well: Grid) -> bool:
        tempted = any(_land(well, landed).steps for landed in places(well, piece))
        return tempted and len(plays) <= (6 if place < 4 else 3) and not any(p[0][1].steps for p in plays)

    return _puzzle(dice, groups, [2, 2 if place < 6 else 3], suits)


def three_pieces(dice: Dice, place: int) -> Puzzle | None:
    groups = [2] * rising(place, 3, 5) + [3, 3]
    sizes = shuffled(dice, [2, 2, 3] if place < 6 else [2, 3, 3])
    return _puzzle(dice, groups, sizes, lambda plays, *_: len(plays) <= (12 if place < 4 else 6))


def many_pieces(par: int, dice: Dice, place: int) -> Puzzle | None:
    """Clearing as much as possible fails, and after the first few puzzles so does looking two pieces ahead.

    With six pieces only the first is checked, because the second takes minutes for each puzzle.
    The digits of fewer pieces make no whole number of tens, which proves par. There are no spares.
    """
    threes = rising(place, 0, 2)
    sizes = shuffled(dice, [3] * threes + [2] * (par - threes))
    blocks = sum(sizes) + rising(place, 5, 8)
    triples = 2 + blocks % 2
    deal = _deal(dice, [3] * triples + [2] * ((blocks - 3 * triples) // 2), sizes, columns=4)
    if deal is None or not deal._replace(pieces=deal.pieces[:-1]).hopeless or wins_without_a_plan(deal, 1):
        return None
    solution = search(deal, width=_PLANS_FOLLOWED)
    if not solution or (place >= 3 and par < 6 and wins_without_a_plan(deal, 2)):
        return None
    return Puzzle(deal.well, deal.pieces, solution)


RECIPES = [
    Recipe("Two make ten", pairs),
    Recipe("Three or more", big_groups),
    Recipe("Chains", chains),
    Recipe("Over the edge", overhangs),
    Recipe("Set it up", setting_up),
    Recipe("Three pieces", three_pieces),
    Recipe("Four pieces", partial(many_pieces, 4)),
    Recipe("Five pieces", partial(many_pieces, 5)),
    Recipe("Six pieces", partial(many_pieces, 6)),
]


def _puzzle(
    dice: Dice,
    groups: Sequence[int],
    sizes: Sequence[int],
    suits: Callable[[list[Play], Piece, Grid], bool],
    columns: int = 4,
) -> Puzzle | None:
    """`suits` sees every solution, so it can insist on the chapter's idea."""
    if (deal := _deal(dice, groups, sizes, columns)) is None:
        return None
    well, pieces = deal
    plays = [_play(well, solution) for solution in _solutions(deal)]
    if not plays or any(len(play) < len(pieces) for play in plays) or not suits(plays, pieces[0], well):
        return None
    plainest = min(plays, key=lambda play: sum(len(settled.rounds) for _, settled in play))
    solution = tuple(blocks_of(landed) for landed, _ in plainest)
    spares = _spares(dice, deal, solution)
    return Puzzle(well, pieces + spares, solution) if spares else None


def _deal(dice: Dice, groups: Sequence[int], sizes: Sequence[int], columns: int) -> StackPosition | None:
    """Tens of these many digits each, dealt over pieces of these sizes and a well."""
    digits = shuffled(dice, [digit for size in groups for digit in split(dice, 10, size)])
    pieces = _pieces(dice, digits[: sum(sizes)], sizes)
    well = _well(dice, digits[sum(sizes) :], columns)
    return StackPosition(well, pieces) if pieces and well else None


def _pieces(dice: Dice, digits: Sequence[int], sizes: Sequence[int]) -> tuple[Piece, ...]:
    """None at all if one of them would make ten by itself."""
    pieces = []
    for start, end in pairwise([sum(sizes[:count]) for count in range(len(sizes) + 1)]):
        own = tuple(digits[start:end])
        if sum(own) == 10 or 10 - own[0] in own[1:]:
            return ()
        pieces.append(Piece.entering(PAIR if len(own) == 2 else dice.choice([STRAIGHT, CORNER]), own))
    return tuple(pieces)


def _well(dice: Dice, digits: Sequence[int], width: int) -> Grid | None:
    left = dice.below(COLUMNS - width + 1)
    rows = [[0] * COLUMNS for _ in range(ROWS)]
    blocks: list[tuple[int, int]] = []
    for digit in digits:
        column = left + dice.below(width)
        blocks.append((ROWS - 1 - sum(column == used for _, used in blocks), column))
        if blocks[-1][0] < ROWS - _TALLEST:
            return None
        rows[blocks[-1][0]][column] = digit
    well = tuple(map(tuple, rows))
    return None if settle(well, blocks).rounds else well


def _solutions(position: StackPosition) -> Iterator[tuple[Landing, ...]]:
    for move, after in position.moves():
        if after.solved:
            yield (move,)
        elif not after.hopeless:
            yield from ((move, *rest) for rest in _solutions(after))


def _spares(dice: Dice, start: StackPosition, solution: tuple[Landing, ...]) -> tuple[Piece, ...]:
    """Pieces that rescue a player who all but makes par. With them a puzzle has at most four."""
    well = start.well if len(solution) == 1 else _play(start.well, solution[:-1])[-1][1].well
    misses = [after.well for _, after in StackPosition(well, start.pieces[-1:]).moves() if not after.solved]
    for missed in sorted(misses, key=lambda each: len(numbers_on(each)))[:4]:
        for _ in range(_SPARES_TRIED):
            digits = _completing(dice, numbers_on(missed))
            sizes = {3: [3], 4: [2, 2], 5: [2, 3], 6: [3, 3]}.get(len(digits), [])
            spares = _pieces(dice, digits, sizes) if len(solution) + len(sizes) <= 4 else ()
            if spares and solve(StackPosition(missed, spares)):
                return spares
    return ()


def _completing(dice: Dice, digits: list[int]) -> list[int]:
    """Digits that make tens of these."""
    totals: list[int] = []
    for digit in shuffled(dice, digits):
        if totals and totals[-1] + digit < 10 and dice.chance(0.5):
            totals[-1] += digit
        else:
            totals.append(digit)
    parts = [split(dice, 10 - total, 2 if total < 9 and dice.chance(0.3) else 1) for total in totals]
    return shuffled(dice, [digit for each in parts for digit in each])


def _play(well: Grid, solution: tuple[Landing, ...]) -> Play:
    play = []
    for landed in map(piece_of, solution):
        play.append((landed, settled := _land(well, landed)))
        well = settled.well
    return tuple(play)


def _land(well: Grid, landed: Piece) -> Settled:
    return settle(with_piece(well, landed), landed.cells)


def _biggest_group(play: Play) -> int:
    return max(len(group) for _, settled in play for step in settled.steps for group in step.groups)


def _is_unturned(landed: Piece, piece: Piece) -> bool:
    shifts = {(r - row, c - column) for (r, c), (row, column) in zip(landed.cells, piece.cells, strict=True)}
    return len(shifts) == 1
