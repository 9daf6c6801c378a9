"""The ways to make ten that are counted apart. Their ids are stored, so they never change."""

from collections.abc import Callable, Sequence

from tenwise_qt.api import tr

PAIRS = {"1+9": 1, "2+8": 2, "3+7": 3, "4+6": 4, "5+5": 5}
"""Each pair's smaller digit."""

GROUPS = ("three", "more")
BONDS = (*PAIRS, *GROUPS)


def bond_of(digits: Sequence[int]) -> str:
    if len(digits) == 2:
        return f"{min(digits)}+{max(digits)}"
    return "three" if len(digits) == 3 else "more"


def title_of(bond: str, tr: Callable[[str], str] = tr) -> str:
    if bond in PAIRS:
        return bond.replace("+", " + ")
    return tr("3 blocks") if bond == "three" else tr("4 or more")
