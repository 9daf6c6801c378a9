"""What the coach notices in a well at rest. Each feature picks one entry of one long table of weights.

Features that start from an empty square are never trained, so they weigh nothing.
"""

from itertools import accumulate

import numpy as np
from numpy.typing import NDArray

from tenwise_sumstack.rules import COLUMNS, ROWS

DISCOUNT = 0.99

HEIGHTS = ROWS + 1
COUNTS = 24
WALL = 10
STEEPEST = 3
DEEPEST = 3

_SIZES = (
    HEIGHTS * 100,  # a block, the one above it, and how deep it lies
    (DEEPEST + 1) * 100,  # a block, the one to its right, and how deep the shallower lies
    (COLUMNS - 1) * HEIGHTS**2,  # the heights of two neighbouring columns
    1000,  # the top three blocks of a column
    (2 * STEEPEST + 1) * 10_000,  # the top two blocks of two neighbouring columns, and the step between
    (WALL + 1) ** 2 * 100,  # what the next block in a column would touch, and the block below that
    5 * COUNTS**2,  # how many there are of a digit and of its complement
    ROWS * COLUMNS + 1,  # how many blocks there are
)
ABOVE, BESIDE, SKYLINE, TOPS, NEIGHBOURS, SLOTS, BONDS, BLOCKS, WEIGHTS = accumulate(_SIZES, initial=0)
MOST_FEATURES = 2 * ROWS * COLUMNS + 6 * COLUMNS + 6


def entries(wells: NDArray[np.uint8]) -> NDArray[np.int32]:
    """The entry that each feature (row) picks for each well (column).

    `wells` is indexed by column, height above the floor, and well.
    """
    count = wells.shape[2]
    # Three rows of nothing under the floor and one over the top spare every check of bounds.
    padded = np.zeros((COLUMNS, 3 + ROWS + 1, count), np.int32)
    padded[:, 3:-1] = wells
    digits = padded[:, 3:-1]
    heights = (wells > 0).sum(axis=1, dtype=np.int32)
    depths = np.maximum(heights[:, None] - 1 - np.arange(ROWS, dtype=np.int32)[:, None], 0)
    shallower = np.minimum(np.minimum(depths[:-1], depths[1:]), DEEPEST)

    columns, each = np.arange(COLUMNS)[:, None], np.arange(count)
    first, second, third = (padded[columns, heights + 2 - depth, each] for depth in range(3))
    top_two = first * 10 + second
    step = np.clip(heights[:-1] - heights[1:], -STEEPEST, STEEPEST)
    left, right = np.full((2, COLUMNS, count), WALL)
    left[1:] = padded[columns[:-1], heights[1:] + 3, each]
    right[:-1] = padded[columns[1:], heights[:-1] + 3, each]
    tally = np.bincount((digits + 10 * each).ravel(), minlength=10 * count).reshape(count, 10).T
    tally = np.minimum(tally, COUNTS - 1)

    parts = (
        ABOVE + depths * 100 + digits * 10 + padded[:, 4:],
        BESIDE + shallower * 100 + digits[:-1] * 10 + digits[1:],
        SKYLINE + (columns[:-1] * HEIGHTS + heights[:-1]) * HEIGHTS + heights[1:],
        TOPS + top_two * 10 + third,
        NEIGHBOURS + (STEEPEST + step) * 10_000 + top_two[:-1] * 100 + top_two[1:],
        NEIGHBOURS + (STEEPEST - step) * 10_000 + top_two[1:] * 100 + top_two[:-1],
        SLOTS + (np.minimum(left, right) * (WALL + 1) + np.maximum(left, right)) * 100 + top_two,
        BONDS + (columns[:5] * COUNTS + tally[1:6]) * COUNTS + tally[9:4:-1],
        BLOCKS + heights.sum(axis=0),
    )
    return np.concatenate([part.reshape(-1, count) for part in parts], dtype=np.int32)
