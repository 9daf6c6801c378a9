"""A review and the player's place in it, which outlast the page."""

from collections.abc import Callable
from dataclasses import dataclass, field, replace

from tenwise_coach._coaches import coach_for
from tenwise_coach._review.analysis import Analysis, Mistake, analyse
from tenwise_coach._review.retry import Retry
from tenwise_qt.api import GameRecord, Options, Window
from tenwise_qt.api.tiles import Job


@dataclass
class Study:
    record: GameRecord
    analysis: Analysis
    retry_variants: Options
    chosen: int
    """The index of the mistake on show."""
    revealed: set[int] = field(default_factory=set)

    @property
    def mistake(self) -> Mistake:
        return self.analysis.mistakes[self.chosen]

    def try_again(self, window: Window) -> None:
        before = self.record.actions[: self.mistake.decision.played]
        window.practise(replace(self.record, actions=before), self.retry_variants)


def prepare(record: GameRecord, retry: Retry, show_percent: Callable[[int], object], job: Job) -> Study:
    """The worker's part. The study opens at the costliest move."""
    shown = 0

    def progress(share: float) -> None:
        nonlocal shown
        job.checkpoint()
        if int(100 * share) > shown:
            job.send(show_percent, shown := int(100 * share))

    analysis = analyse(coach_for(record.mode), retry.rules, record, progress)
    costs = [mistake.verdict.made.cost for mistake in analysis.mistakes]
    if not costs:
        return Study(record, analysis, {}, 0)
    return Study(record, analysis, retry.variants(job.checkpoint), costs.index(max(costs)))
