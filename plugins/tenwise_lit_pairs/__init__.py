"""Lit pairs: marks the numbers that one move would carry, in Tenwise."""

from __future__ import annotations

from typing import TYPE_CHECKING

from tenwise_qt.api import Variant, hookimpl, tr

if TYPE_CHECKING:
    from tenwise_lit_pairs._overlay import LitPairs
    from tenwise_qt.api.tiles import Stage


@hookimpl
def tenwise_variants() -> list[Variant]:
    description = tr("Marks the numbers that one move would carry to a round number.")
    return [
        Variant(
            # Translators: pairs that are highlighted.
            "lit-pairs",
            tr("Lit pairs"),
            mode="tenwise",
            description=description,
            default=True,
            helps=True,
        )
    ]


@hookimpl
def tenwise_overlay(stage: Stage) -> LitPairs:
    from tenwise_lit_pairs._overlay import LitPairs

    return LitPairs(stage)
