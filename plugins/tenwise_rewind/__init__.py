"""Rewind: undo and redo without limit in Tenwise."""

import sys
from collections.abc import Generator
from typing import Any

from tenwise_qt.api import Rules, RulesWrapper, Variant, hookimpl, tr


@hookimpl
def tenwise_variants() -> list[Variant]:
    description = tr("Undo and redo without limit.")
    return [
        Variant(
            "rewind",
            tr("Rewind", context="variant with unlimited undo"),
            mode="tenwise",
            description=description,
            default=True,
        )
    ]


@hookimpl(wrapper=True)
def tenwise_rules() -> Generator[None, Rules[Any], Rules[Any]]:
    rules = RulesWrapper((yield))
    rules.undo_limit = rules.redo_limit = sys.maxsize
    return rules
