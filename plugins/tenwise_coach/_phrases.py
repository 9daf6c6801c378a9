"""Wording that both games share."""

from collections.abc import Iterable, Sequence

from tenwise_qt.api import tr


def cannot_advise() -> str:
    return tr("The coach can’t advise on a board of this size.")


def written_sum(numbers: Iterable[int]) -> str:
    return " + ".join(map(str, sorted(numbers)))


def unbroken(text: str) -> str:
    """The text with sums that a label will not split across lines."""
    return text.replace(" + ", "\N{NO-BREAK SPACE}+\N{NO-BREAK SPACE}")


def one_line(facts: Sequence[str]) -> str:
    """The first two sentences, which is as much as a line holds."""
    return " ".join(facts[:2])
