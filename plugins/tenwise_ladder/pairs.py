"""The pairs that make 5, 10, 20 and 100, for games that use them. Public, pure and free of Qt."""

from tenwise_qt.api import Question

__all__ = ["TOTALS", "fact_of", "facts_of", "question_of", "skill_of"]

TOTALS = (5, 10, 20, 100)


def skill_of(total: int) -> str:
    return f"pairs-{total}"


def fact_of(number: int, total: int) -> str:
    """The id of the fact that makes a number up to the total.

    There are too many pairs that make 100 to count apart, so all but the tens go by their last digits.
    """
    if total == 100 and number % 10:
        digit = min(number % 10, 10 - number % 10)
        return f"x{digit}+x{10 - digit}"
    low = min(number, total - number)
    return f"{low}+{total - low}"


def facts_of(total: int) -> dict[str, list[int]]:
    """Each fact's id with the numbers that belong to it, in the order of teaching."""
    numbers = range(total + 1) if total == 5 else range(1, total)
    facts: dict[str, list[int]] = {}
    for number in sorted(numbers, key=lambda each: _difficulty(each, total)):
        facts.setdefault(fact_of(number, total), []).append(number)
    return facts


def question_of(number: int, total: int) -> Question:
    rest, ones = total - number, -number % 10
    if total > 10 and 0 < ones < rest:  # first up to the next ten
        worked = f"{number} + {rest} = {number} + {ones} + {rest - ones} = {total}"
        return Question(f"{number} + ? = {total}", rest, worked)
    return Question(f"{number} + ? = {total}", rest)


def _difficulty(number: int, total: int) -> int:
    if total == 100:
        return 0 if number % 10 == 0 else 1 if number % 5 == 0 else 2
    return number in (0, total)
