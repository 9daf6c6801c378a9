"""Names, beside the board, the pair that My weak bonds deals most."""

from tenwise_progress._bonds import PAIRS, title_of
from tenwise_qt.api import Options, tr
from tenwise_qt.api.tiles import Renderer, Stage


def practice_label(stage: Stage, options: Options) -> Renderer[object] | None:
    """None if no pair is behind, or Chosen bonds leaves it out. Options may come from anyone's game file."""
    chosen = options.get("chosen-bonds", {}).get("pairs") or PAIRS
    named = [pair for pair in PAIRS if pair == options["weak-bonds"].get("pair") and pair in chosen]
    return _PracticeLabel(stage, named[0]) if named else None


class _PracticeLabel(Renderer[object]):
    def __init__(self, stage: Stage, pair: str) -> None:
        self._stage, self._pair = stage, pair

    def show(self, state: object) -> None:
        # Translators: a short label over a pair of numbers, such as 3 + 7.
        self._stage.show_figure(tr("Practising"), title_of(self._pair), strong=True)
