"""Lit preview: lights what this landing would clear, in Sum Stack."""

from __future__ import annotations

from typing import TYPE_CHECKING

from tenwise_qt.api import Variant, hookimpl, tr

if TYPE_CHECKING:
    from tenwise_lit_preview._overlay import LitPreview
    from tenwise_qt.api.tiles import Stage


@hookimpl
def tenwise_variants() -> list[Variant]:
    description = tr("Lights every block that this landing would clear.")
    return [
        Variant(
            "lit-preview",
            tr("Lit preview"),
            mode="sumstack",
            description=description,
            default=True,
            helps=True,
        )
    ]


@hookimpl
def tenwise_overlay(stage: Stage) -> LitPreview:
    from tenwise_lit_preview._overlay import LitPreview

    return LitPreview(stage)
