"""Another total: Sum Stack in which groups make 5, 20 or 100."""

from collections.abc import Generator
from typing import Any

from tenwise_qt.api import Options, Rules, Setting, SpawnPolicy, Variant, hookimpl, on_first_use, tr


@hookimpl
def tenwise_variants() -> list[Variant]:
    total = Setting("total", tr("Total"), {number: number for number in ("5", "20", "100")}, default="20")
    variant = Variant(
        "other-total",
        tr("Another total"),
        mode="sumstack",
        description=tr("Blocks clear when they make 5, 20 or 100."),
        settings=[total],
        conflicts=["chosen-bonds", "weak-bonds", "hints", "watch"],  # these know only ten
    )
    return [variant]


@hookimpl(wrapper=True)
def tenwise_rules(options: Options, spawn: SpawnPolicy[Any]) -> Generator[None, Rules[Any], Any]:
    rules = on_first_use(__name__, "_rules.OtherTotal")
    return rules((yield), spawn, int(options["other-total"]["total"]))
