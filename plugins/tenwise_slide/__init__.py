"""Tenwise: slide the board, and numbers add up and carry."""

from __future__ import annotations

from collections.abc import Iterable
from typing import TYPE_CHECKING, Any

from tenwise_qt.api import Action, Figure, Mode, Options, SpawnPolicy, Step, hookimpl, tr
from tenwise_slide._feats import feats
from tenwise_slide._help import topics

if TYPE_CHECKING:
    from tenwise_qt.api.tiles import Stage
    from tenwise_slide._renderer import SlideRenderer
    from tenwise_slide.rules import SlideRules


@hookimpl
def tenwise_modes() -> list[Mode]:
    actions = [
        Action("left", tr("Slide left"), keys=["Left", "A"], icon="left", gesture="swipe-left"),
        Action("up", tr("Slide up"), keys=["Up", "W"], icon="up", gesture="swipe-up"),
        Action("down", tr("Slide down"), keys=["Down", "S"], icon="down", gesture="swipe-down"),
        Action("right", tr("Slide right"), keys=["Right", "D"], icon="right", gesture="swipe-right"),
    ]
    biggest = Figure("biggest", tr("Biggest number"), record=True)
    return [
        Mode(
            "tenwise",
            # Translators: the name of the program and of its first game. Keep it as it is.
            tr("Tenwise"),
            actions=actions,
            help=topics(),
            figures=[biggest],
            order=10,
            summary=_summary,
            feats=feats(),
        )
    ]


def _summary(steps: Iterable[Step[Any]]) -> dict[str, int]:
    from tenwise_slide.rules import Slide

    slides = (event for step in steps for event in step.events if isinstance(event, Slide))
    return {tr("Tens made"): sum(join.carries for slid in slides for join in slid.joins)}


@hookimpl
def tenwise_spawn_policy() -> SpawnPolicy[int]:
    from tenwise_slide.spawn import RisingOdds

    return RisingOdds()


@hookimpl
def tenwise_rules(spawn: SpawnPolicy[int]) -> SlideRules:
    from tenwise_slide.rules import SlideRules

    return SlideRules(spawn)


@hookimpl
def tenwise_renderer(stage: Stage, options: Options) -> SlideRenderer:
    from tenwise_slide._renderer import SlideRenderer

    return SlideRenderer(stage, usual_deal=not options)
