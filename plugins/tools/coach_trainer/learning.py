"""Temporal-difference learning of an outlook, shared by both games.

An outlook is the logistic function of a sum of weights. It estimates 1 - discount ** (moves left).
"""

import math
from collections.abc import Callable
from typing import TypeAlias, TypeVar, cast

import numba
import numpy as np
from numpy.typing import NDArray

Function = TypeVar("Function", bound=Callable[..., object])
Weights: TypeAlias = NDArray[np.float32]
Whole: TypeAlias = NDArray[np.int32]

LONGEST_GAME = 20_000


def compiled(function: Function) -> Function:
    return cast(Function, numba.njit(function, nogil=True))


@compiled
def total(weights: Weights, entries: Whole, count: int) -> float:
    result = 0.0
    for feature in range(count):
        result += weights[np.uint32(entries[feature])]  # unsigned, to skip the check for a negative index
    return result


@compiled
def learn(weights: Weights, game: Whole, counts: Whole, discount: float, trace: float, step: float) -> None:
    """Move the outlook of each position of a lost game toward its TD(lambda) return, last one first."""
    target = 0.0
    for move in range(len(game) - 1, -1, -1):
        entries, count = game[move], counts[move]
        outlook = 1 / (1 + math.exp(-total(weights, entries, count)))
        change = np.float32(step * (target - outlook))
        for feature in range(count):
            weights[np.uint32(entries[feature])] += change
        target = 1 - discount + discount * (trace * target + (1 - trace) * outlook)
