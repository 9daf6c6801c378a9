"""The learned weights, and the outlook that they give.

Weights and outlooks are whole numbers, so sums do not depend on their order: mirror-image moves tie
exactly, and every computer gives the same advice.
"""

from functools import cache
from importlib.resources import files

import numpy as np
from numpy.typing import NDArray

FILE_NAME = "weights.npz"
UNIT = 1024
"""The stored weight that stands for 1."""
CERTAIN = 2**30
"""The outlook of a game that cannot be lost."""

_REACH = 16 * UNIT
_LOGISTIC = np.rint(CERTAIN / (1 + np.exp(-np.arange(-_REACH, _REACH + 1) / UNIT)))


@cache
def table(mode: str) -> NDArray[np.int16]:
    with (
        files("tenwise_coach").joinpath(FILE_NAME).open("rb") as file,
        np.load(file, allow_pickle=False) as tables,
    ):
        return np.asarray(tables[mode], np.int16)


def outlooks(mode: str, entries: NDArray[np.int32]) -> NDArray[np.float64]:
    """From 0 to `CERTAIN`, for each position (column) given the entries that its features pick."""
    totals = table(mode).take(entries, mode="clip").sum(axis=0, dtype=np.int32)
    return np.asarray(_LOGISTIC.take(totals + _REACH, mode="clip"))
