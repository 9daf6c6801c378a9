"""Arithmetic that rules out most positions without a search."""

from collections.abc import Iterator
from functools import lru_cache

Digits = tuple[int, ...]


@lru_cache(maxsize=8192)
def splits_into_tens(digits: Digits) -> bool:
    """Whether the digits, in rising order, can all be put in groups that total ten."""
    if sum(digits) % 10:
        return False
    return not digits or any(map(splits_into_tens, _remainders(digits[:-1], 10 - digits[-1])))


@lru_cache(maxsize=8192)
def could_become_one(numbers: Digits) -> bool:
    """Whether Tenwise numbers, in rising order, could be joined into one if any two could meet."""
    total = sum(numbers)
    if total < 10:
        return True
    ones = tuple(number for number in numbers if number < 10)
    higher = tuple(number // 10 for number in numbers if number >= 10)
    return splits_into_tens(ones) and could_become_one((1,) * (sum(ones) // 10) + higher)


def _remainders(digits: Digits, total: int) -> Iterator[Digits]:
    """What is left by each way of taking out digits that make `total`."""
    if not total:
        yield digits
    for digit in sorted({digit for digit in digits if digit <= total}, reverse=True):
        last = digits.index(digit) + digits.count(digit) - 1
        for smaller in _remainders(digits[:last], total - digit):
            yield smaller + digits[last + 1 :]
