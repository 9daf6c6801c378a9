"""Single blocks: Sum Stack deals one block at a time, so that a beginner has only one number to place."""

from __future__ import annotations

from collections.abc import Generator
from typing import TYPE_CHECKING

from tenwise_qt.api import SpawnPolicy, Variant, hookimpl, tr

if TYPE_CHECKING:
    from tenwise_sumstack.rules import Piece


@hookimpl
def tenwise_variants() -> list[Variant]:
    description = tr("Each piece is one block, with nothing to turn.")
    return [Variant("single-blocks", tr("Single blocks"), mode="sumstack", description=description)]


@hookimpl(wrapper=True, tryfirst=True)  # outermost, since other variants deal whole pieces of their own
def tenwise_spawn_policy() -> Generator[None, SpawnPolicy[Piece], SpawnPolicy[Piece]]:
    from tenwise_single_blocks._spawn import SingleBlocks

    return SingleBlocks((yield))
