"""Endless well: a full well empties, and Sum Stack goes on."""

from __future__ import annotations

from collections.abc import Generator
from typing import TYPE_CHECKING

from tenwise_qt.api import Rules, Variant, hookimpl, tr

if TYPE_CHECKING:
    from tenwise_endless_well._overlay import EmptiedCaption
    from tenwise_qt.api.tiles import Stage
    from tenwise_sumstack.rules import State


@hookimpl
def tenwise_variants() -> list[Variant]:
    description = tr("A full well empties, and play goes on with score and level kept.")
    return [
        # Translators: the well is the shaft that Sum Stack’s pieces fall into.
        Variant("endless-well", tr("Endless well"), mode="sumstack", description=description, default=True)
    ]


@hookimpl(wrapper=True)
def tenwise_rules() -> Generator[None, Rules[State], Rules[State]]:
    from tenwise_endless_well._rules import EndlessWell

    return EndlessWell((yield))


@hookimpl
def tenwise_overlay(stage: Stage) -> EmptiedCaption:
    from tenwise_endless_well._overlay import EmptiedCaption

    return EmptiedCaption(stage)
