"""A variant that replaces a game's parts: Tenwise on a board of four squares by four."""

from typing import TYPE_CHECKING, Any

from tenwise_qt.api import Rules, SpawnPolicy, Variant, hookimpl, tr

if TYPE_CHECKING:
    from tenwise_qt.api.tiles import Renderer, Stage

REQUIRES_API = 2
SIZE = 4


@hookimpl
def tenwise_variants() -> list[Variant]:
    about = tr("Less room, and shorter games.")
    coach = ["hints", "watch"]  # it knows only the usual board
    return [Variant("four-by-four", tr("4×4"), mode="tenwise", description=about, conflicts=coach)]


@hookimpl(tryfirst=True)
def tenwise_rules(spawn: SpawnPolicy[int]) -> Rules[Any]:
    from tenwise_slide.rules import SlideRules

    return SlideRules(spawn, SIZE)


@hookimpl(tryfirst=True)
def tenwise_renderer(stage: "Stage") -> "Renderer[Any]":
    from tenwise_slide.look import SlideRenderer

    return SlideRenderer(stage, SIZE)
