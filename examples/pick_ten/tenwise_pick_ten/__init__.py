"""Pick Ten: click touching digits that make ten."""

from typing import TYPE_CHECKING

from tenwise_pick_ten.rules import Digits, PickRules, State
from tenwise_qt.api import Feat, Figure, HelpTopic, Mode, SpawnPolicy, hookimpl, tr

if TYPE_CHECKING:
    from tenwise_qt.api.tiles import Renderer, Stage

REQUIRES_API = 3


@hookimpl
def tenwise_modes() -> list[Mode]:
    text = tr(
        "Pick touching digits that make ten, by click or with the arrows and Space. Long sums pay best."
    )
    topic = HelpTopic(tr("Pick ten"), text, [[2, "+", 5, "+", 3, "=", 10]])
    figure = Figure("tens", tr("Tens"), record=True)
    feat = Feat("twelve", tr("A dozen"), tr("Make 12 tens in one game."), lambda step: step.state.tens, 12)
    return [Mode("pick-ten", tr("Pick Ten"), help=[topic], figures=[figure], feats=[feat])]


@hookimpl
def tenwise_spawn_policy() -> Digits:
    return Digits()


@hookimpl
def tenwise_rules(spawn: SpawnPolicy[int]) -> PickRules:
    return PickRules(spawn)


@hookimpl
def tenwise_renderer(stage: "Stage") -> "Renderer[State]":
    from tenwise_pick_ten._renderer import PickRenderer  # loads Qt, so it waits until it is needed

    return PickRenderer(stage)
