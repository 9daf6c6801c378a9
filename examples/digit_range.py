"""A practice variant in one file: Tenwise deals from a range of digits that the player chooses."""

from collections.abc import Generator

from tenwise_qt.api import Dice, Options, Setting, SpawnPolicy, Variant, hookimpl, tr

__version__ = "1.0"
REQUIRES_API = 1


class UpTo(SpawnPolicy[int]):
    def __init__(self, highest: int) -> None:
        self.highest = highest

    def deal(self, dice: Dice, turn: int) -> int:
        return 1 + dice.below(self.highest)


@hookimpl
def tenwise_variants() -> list[Variant]:
    digits = Setting("highest", tr("Digits"), {"2": tr("1 and 2"), "9": tr("1 to 9")}, default="2")
    about = tr("Deals only the smallest digits, or all nine from the start.")
    return [Variant("digit-range", tr("Digit range"), mode="tenwise", description=about, settings=[digits])]


@hookimpl(wrapper=True)
def tenwise_spawn_policy(options: Options) -> Generator[None, SpawnPolicy[int], SpawnPolicy[int]]:
    yield  # gives the usual policy, which this variant has no use for
    return UpTo(int(options["digit-range"]["highest"]))
