"""Chosen bonds: Sum Stack deals mostly the pairs that the player ticks."""

from __future__ import annotations

from collections.abc import Generator
from typing import TYPE_CHECKING

from tenwise_ladder.pairs import facts_of
from tenwise_qt.api import Options, Setting, SpawnPolicy, Variant, hookimpl, tr

if TYPE_CHECKING:
    from tenwise_sumstack.rules import Piece

_BONDS = {fact: min(digits) for fact, digits in facts_of(10).items()}


@hookimpl
def tenwise_variants() -> list[Variant]:
    pairs = Setting("pairs", tr("Pairs"), {bond: bond.replace("+", " + ") for bond in _BONDS}, ("3+7", "4+6"))
    description = tr("Deals mostly the digits of the pairs that you tick.")
    return [
        Variant(
            # Translators: number bonds, the pairs that make ten. Use the term that schools use.
            "chosen-bonds",
            tr("Chosen bonds"),
            mode="sumstack",
            description=description,
            settings=[pairs],
        )
    ]


@hookimpl(wrapper=True)
def tenwise_spawn_policy(options: Options) -> Generator[None, SpawnPolicy[Piece], SpawnPolicy[Piece]]:
    from tenwise_chosen_bonds.spawn import FavouredBonds

    return FavouredBonds((yield), {_BONDS[bond]: 1.0 for bond in options["chosen-bonds"]["pairs"]})
