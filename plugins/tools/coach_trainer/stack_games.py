"""Compiled games of Sum Stack, played greedily on the weights being learned.

A well is laid out as in `wells`. Steering is simplified: a piece can pass any column that leaves
two rows free.
"""

import numpy as np
from learning import LONGEST_GAME, Weights, Whole, compiled, learn, total

from tenwise_coach._stack.features import (
    ABOVE,
    BESIDE,
    BLOCKS,
    BONDS,
    COUNTS,
    DEEPEST,
    DISCOUNT,
    HEIGHTS,
    MOST_FEATURES,
    NEIGHBOURS,
    SKYLINE,
    SLOTS,
    STEEPEST,
    TOPS,
    WALL,
)
from tenwise_coach._stack.wells import LENGTH, RANK, STRIDE
from tenwise_sumstack.rules import COLUMNS, ROWS

ENTRY_COLUMN = 2
# (right, up) from the turning block, at the odds of the deal. A pair's third block is unused.
SHAPES = np.array([[(0, 0), (1, 0), (0, 0)]] * 2 + [[(0, 0), (-1, 0), (1, 0)], [(0, 0), (1, 0), (0, -1)]])
SIZES = np.array([2, 2, 3, 3])
RANKS = np.array(RANK)
SIDES = np.array([-STRIDE, -1, 1, STRIDE])
MOST_GROUPS = 4096


@compiled
def find_tens(well: Whole, fresh: Whole, count: int, work: Whole, groups: Whole) -> int:
    """List the connected sets that total ten and hold a fresh block: size, then ranks, best first."""
    found = 0
    seen, edge, member, cursor, end = work[0], work[1], work[2], work[3], work[4]
    for root in fresh[:count]:
        seen[root] = 1
        edge[0], cursor[0], end[0] = root, 0, 1
        size, lacking = 0, 10
        while True:
            if cursor[size] == end[size]:
                if not size:
                    break
                size -= 1
                lacking += well[member[size]]
                for added in range(end[size], end[size + 1]):
                    seen[edge[added]] = 0
                continue
            block = member[size] = edge[cursor[size]]
            cursor[size] += 1
            if well[block] == lacking and found < MOST_GROUPS:
                groups[found, 0] = size + 1
                for order in range(size + 1):
                    slot = order + 1
                    while slot > 1 and RANKS[groups[found, slot - 1]] > RANKS[member[order]]:
                        groups[found, slot] = groups[found, slot - 1]
                        slot -= 1
                    groups[found, slot] = member[order]
                found += 1
            elif well[block] < lacking:
                lacking -= well[block]
                size += 1
                cursor[size], end[size] = cursor[size - 1], end[size - 1]
                for side in SIDES:
                    if well[block + side] and not seen[block + side]:
                        seen[block + side] = 1
                        edge[end[size]] = block + side
                        end[size] += 1
    for root in fresh[:count]:
        seen[root] = 0
    return found


@compiled
def comes_first(groups: Whole, one: int, other: int) -> bool:
    if groups[one, 0] != groups[other, 0]:
        return bool(groups[one, 0] > groups[other, 0])
    for order in range(1, groups[one, 0] + 1):
        if groups[one, order] != groups[other, order]:
            return bool(RANKS[groups[one, order]] < RANKS[groups[other, order]])
    return False


@compiled
def settle(well: Whole, fresh: Whole, count: int, work: Whole, groups: Whole) -> None:
    while count:
        found = find_tens(well, fresh, count, work, groups)
        while True:
            best = -1
            for group in range(found):
                whole = True
                for order in range(groups[group, 0]):
                    whole &= well[groups[group, order + 1]] > 0
                if whole and (best < 0 or comes_first(groups, group, best)):
                    best = group
            if best < 0:
                break
            for order in range(groups[best, 0]):
                well[groups[best, order + 1]] = 0
        count = 0
        for column in range(1, COLUMNS + 1):
            floor = column * STRIDE
            for square in range(floor, floor + ROWS):
                if well[square]:
                    if square != floor:
                        well[floor], well[square] = well[square], 0
                        fresh[count] = floor
                        count += 1
                    floor += 1


@compiled
def measure(well: Whole, heights: Whole) -> None:
    for column in range(COLUMNS):
        heights[column] = 0
        while well[(column + 1) * STRIDE + heights[column]]:
            heights[column] += 1


@compiled
def notice(well: Whole, heights: Whole, tally: Whole, entries: Whole) -> int:
    """Fill `entries` as `features.entries` does, less those of empty squares. Returns how many."""
    measure(well, heights)
    tally[:] = 0
    count = last_two = 0
    for column in range(COLUMNS):
        floor, height = (column + 1) * STRIDE, heights[column]
        for row in range(height):
            digit, depth = well[floor + row], height - 1 - row
            tally[digit] += 1
            entries[count] = ABOVE + depth * 100 + digit * 10 + well[floor + row + 1]
            count += 1
            if column < COLUMNS - 1:
                shallower = min(depth, max(heights[column + 1] - 1 - row, 0), DEEPEST)
                entries[count] = BESIDE + shallower * 100 + digit * 10 + well[floor + STRIDE + row]
                count += 1
        slot = floor + height
        top_two = well[slot - 1] * 10 + well[slot - 2]
        left = well[slot - STRIDE] if column else WALL
        right = well[slot + STRIDE] if column < COLUMNS - 1 else WALL
        entries[count] = TOPS + top_two * 10 + well[slot - 3]
        entries[count + 1] = SLOTS + (min(left, right) * (WALL + 1) + max(left, right)) * 100 + top_two
        count += 2
        if column:
            step = max(-STEEPEST, min(STEEPEST, heights[column - 1] - height))
            entries[count] = SKYLINE + ((column - 1) * HEIGHTS + heights[column - 1]) * HEIGHTS + height
            entries[count + 1] = NEIGHBOURS + (STEEPEST + step) * 10_000 + last_two * 100 + top_two
            entries[count + 2] = NEIGHBOURS + (STEEPEST - step) * 10_000 + top_two * 100 + last_two
            count += 3
        last_two = top_two
    for digit in range(1, 6):
        small, big = min(tally[digit], COUNTS - 1), min(tally[10 - digit], COUNTS - 1)
        entries[count + digit - 1] = BONDS + ((digit - 1) * COUNTS + small) * COUNTS + big
    entries[count + 5] = BLOCKS + heights.sum()
    return count + 6


@compiled
def deal(digits: Whole, chance: np.random.Generator) -> int:
    """Draw a piece's digits, and return its shape."""
    shape = int(chance.random() * len(SHAPES))
    while True:
        for block in range(3):
            digits[block] = 1 + int(chance.random() * 9) if block < SIZES[shape] else 0
        if digits.sum() != 10 and digits[0] + digits[1] != 10 and digits[0] + digits[2] != 10:
            return shape


@compiled
def can_enter(heights: Whole, shape: int) -> bool:
    fits = True
    for block in range(SIZES[shape]):
        fits &= heights[ENTRY_COLUMN + SHAPES[shape, block, 0]] < ROWS + SHAPES[shape, block, 1]
    return fits


@compiled
def drop(heights: Whole, shape: int, turns: int, column: int, squares: Whole) -> bool:
    """Write where the piece lands into `squares`, and say whether it can get there."""
    for passed in range(min(column, ENTRY_COLUMN) + 1, max(column, ENTRY_COLUMN)):
        if heights[passed] > ROWS - 2:
            return False
    row, top = 0, 0
    for block in range(SIZES[shape]):
        right, up = SHAPES[shape, block, 0], SHAPES[shape, block, 1]
        for _ in range(turns):
            right, up = up, -right
        if not 0 <= column + right < COLUMNS:
            return False
        row, top = max(row, heights[column + right] - up), max(top, up)
        squares[block] = (column + right + 1) * STRIDE + up
    for block in range(SIZES[shape]):
        squares[block] += row
    return row + top < ROWS


@compiled
def train(weights: Weights, moves: int, trace: float, step: float, chance: np.random.Generator) -> float:
    """Play and learn from whole games until `moves` pieces have landed. Returns their mean length."""
    game, counts = np.zeros((LONGEST_GAME, MOST_FEATURES), np.int32), np.zeros(LONGEST_GAME, np.int32)
    tried, chosen, fresh = np.zeros(LENGTH, np.int32), np.zeros(LENGTH, np.int32), np.zeros(LENGTH, np.int32)
    heights, tried_heights = np.zeros(COLUMNS, np.int32), np.zeros(COLUMNS, np.int32)
    work, groups = np.zeros((5, LENGTH), np.int32), np.zeros((MOST_GROUPS, 11), np.int32)
    digits, tally, entries = np.zeros(3, np.int32), np.zeros(10, np.int32), np.zeros(MOST_FEATURES, np.int32)
    played = games = 0
    while played < moves:
        well = np.zeros(LENGTH, np.int32)
        length = 0
        while length < LONGEST_GAME:
            measure(well, heights)
            shape = deal(digits, chance)
            best_total = -np.inf
            for landing in range(4 * COLUMNS if can_enter(heights, shape) else 0):
                if not drop(heights, shape, landing % 4, landing // 4, fresh):
                    continue
                for square in range(LENGTH):
                    tried[square] = well[square]
                for block in range(SIZES[shape]):
                    tried[fresh[block]] = digits[block]
                settle(tried, fresh, SIZES[shape], work, groups)
                worth = total(weights, entries, notice(tried, tried_heights, tally, entries))
                if worth > best_total:
                    best_total, chosen, tried = worth, tried, chosen
            if best_total == -np.inf:
                break
            well, chosen = chosen, well
            counts[length] = notice(well, heights, tally, game[length])
            length += 1
        learn(weights, game[:length], counts, DISCOUNT, trace, step)
        played += length
        games += 1
    return played / games
