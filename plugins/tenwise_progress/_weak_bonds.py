"""My weak bonds: Sum Stack deals more of the pairs that the player knows least."""

from statistics import fmean

from tenwise_chosen_bonds.spawn import FavouredBonds
from tenwise_ladder.pairs import facts_of, skill_of
from tenwise_progress._standings import standings
from tenwise_qt.api import Options, Player, SpawnPolicy, left_to_right, tr
from tenwise_qt.api.tiles import Renderer, Stage
from tenwise_sumstack.rules import Piece

_TOTAL = 10
_LEAST_NEED = 0.2
"""Keeps known pairs in play, and small differences between them small."""


def prepare(player: Player) -> dict[str, object]:
    """A weight of up to 1 for each pair, or none with too little data. An unjudged pair gets the mean."""
    if not (skill := player.skills().get(skill_of(_TOTAL))):
        return {}
    standing = standings(player, skills=[skill])[skill.id]
    weakest = next(iter(standing.weak), None)
    judged = {id_: fact.known for id_, fact in standing.facts.items() if fact.stars is not None}
    if len(judged) < 2:
        weights = {id_: 1.0 if id_ == weakest else _LEAST_NEED for id_ in skill.facts} if weakest else {}
        return {"weights": weights, "pair": weakest}
    needs = {id_: (1 - known + _LEAST_NEED) ** 2 for id_, known in judged.items()}
    most, mean = max(needs.values()), fmean(needs.values())
    return {"weights": {id_: round(needs.get(id_, mean) / most, 3) for id_ in skill.facts}, "pair": weakest}


def favouring(usual: SpawnPolicy[Piece], options: Options) -> SpawnPolicy[Piece]:
    """The options may come from anyone's game file, so all that is not a weight is passed over."""
    weights, pairs = options["weak-bonds"].get("weights"), _pairs_in_play(options)
    sound = {
        pairs[pair]: weight
        for pair, weight in (weights.items() if isinstance(weights, dict) else ())
        if pair in pairs and isinstance(weight, int | float) and 0 < weight <= 1
    }
    return FavouredBonds(usual, sound) if sound else usual


def practice_label(stage: Stage, options: Options) -> Renderer[object] | None:
    """Names the weakest pair beside the board, if there is one and it is dealt."""
    skill = stage.skills().get(skill_of(_TOTAL))
    named = [pair for pair in _pairs_in_play(options) if pair == options["weak-bonds"].get("pair")]
    return _PracticeLabel(stage, skill.facts[named[0]]) if named and skill else None


def _pairs_in_play(options: Options) -> dict[str, int]:
    """Each one's smaller digit. With Chosen bonds on too, only the chosen pairs are favoured."""
    chosen = options.get("chosen-bonds", {}).get("pairs")
    return {pair: min(digits) for pair, digits in facts_of(_TOTAL).items() if not chosen or pair in chosen}


class _PracticeLabel(Renderer[object]):
    def __init__(self, stage: Stage, title: str) -> None:
        self._stage, self._title = stage, title

    def show(self, state: object) -> None:
        # Translators: a short label over a pair of numbers, such as 3 + 7.
        self._stage.show_figure(tr("Practising"), left_to_right(self._title), strong=True)
