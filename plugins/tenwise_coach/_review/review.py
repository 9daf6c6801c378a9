"""The review of one game and the player's place in it, which outlast the page."""

from collections.abc import Callable

from tenwise_coach._coaches import coach_for
from tenwise_coach._phrases import cannot_advise
from tenwise_coach._review.analysis import Analyser, Analysis, Mistake
from tenwise_coach._review.variants import VariantFilter
from tenwise_qt.api import App, GameRecord, Options
from tenwise_qt.api.tiles import Job


class Review:
    def __init__(self, app: App, record: GameRecord, move: int | None = None) -> None:
        """It opens at the `move` with that number, if one is given."""
        self.record, self.move = record, move
        self.percent = 0
        self.cancelled = False
        self.analysis = Analysis([], [], 0)
        """Empty until the review is finished."""
        self.chosen = 0
        """The index of the mistake on show."""
        self.shows_answer = False
        self.revealed: set[int] = set()
        """The indices of those whose answer has been shown."""
        self.solved: set[int] = set()
        """And of those that a second try has put right."""
        self.shaping_variants: Options = {}
        self.rules = app.rules(record.mode, record.options)
        self._analyser = Analyser(record, self.rules, move)
        self._filter = VariantFilter(app, record)
        self._sample_sentence = cannot_advise()

    @property
    def is_in_another_language(self) -> bool:
        """Its reasons were put into words as the moves were judged."""
        return self._sample_sentence != cannot_advise()

    @property
    def mistake(self) -> Mistake:
        return self.analysis.mistakes[self.chosen]

    @property
    def safe_moves(self) -> int:
        return coach_for(self.record.mode).safety_scale.moves

    def choose(self, index: int, answer: bool = False) -> None:
        self.chosen, self.shows_answer = index, answer
        if answer:
            self.revealed.add(index)

    def judge(self, show_percent: Callable[[int], object], job: Job) -> tuple[Analysis, Options] | None:
        """The worker's part, whose result goes to `finish`. None if the coach does not know the board."""

        def progress(share: float) -> None:
            job.checkpoint()
            if (percent := int(100 * share)) > self.percent:
                self.percent = percent
                job.send(show_percent, percent)

        if (analysis := self._analyser.run(coach_for(self.record.mode), progress)) is None:
            return None
        return analysis, self._filter.shaping_variants(job.checkpoint) if analysis.mistakes else {}

    def finish(self, analysis: Analysis, variants: Options) -> None:
        self.analysis, self.shaping_variants = analysis, variants
        if analysis.mistakes:
            self.choose(analysis.mistakes.index(analysis.opening), answer=analysis.asked_for is not None)


last_reviews: dict[int, Review] = {}
"""By player id, so that they can come back to it. Never saved, as practice is not."""
