"""Runs a scene's animations from one alarm, which is silent when nothing moves."""

from collections.abc import Callable

from PySide6.QtCore import QObject

from tenwise_qt.kit.clock import Clock

FRAME = 1 / 62

_Update = Callable[[float], object]
_Then = Callable[[], object]


class _Job:
    def __init__(
        self,
        start: float,
        end: float,
        update: _Update | None,
        then: _Then | None,
        owner: object,
        lingers: bool,
    ) -> None:
        self.start, self.end = start, end
        self.update, self.then = update, then
        self.owner, self.lingers = owner, lingers


class Animator:
    def __init__(self, owner: QObject, clock: Clock, on_rest: Callable[[], None]) -> None:
        self.speed = 1.0
        """0 switches motion off."""
        self.hurrying = False
        """True while animations are being cut short, when their sounds and captions are not wanted."""
        self._clock = clock
        self._on_rest = on_rest
        self._jobs: list[_Job] = []
        self._alarm = clock.alarm(owner, self._advance)
        self._next_frame = 0.0

    @property
    def busy(self) -> bool:
        return any(not job.lingers for job in self._jobs)

    def tween(self, owner: object, seconds: float, update: _Update, then: _Then | None = None) -> None:
        """Call `update` with 0 to 1 over a time that follows the player's animation speed."""
        self._start(_Job(0, seconds, update, then, owner, lingers=False))

    def flourish(self, owner: object, seconds: float, update: _Update, then: _Then | None = None) -> None:
        """A tween that is only decoration, so that nothing waits for it."""
        self._start(_Job(0, seconds, update, then, owner, lingers=True))

    def finish_flourishes(self) -> None:
        while job := next((job for job in self._jobs if job.lingers and job.update), None):
            self._run_out(job)

    def later(self, owner: object, seconds: float, then: _Then, lingers: bool = False) -> None:
        """Call `then` after real seconds. A job that `lingers` is not cut short by new input."""
        now = self._clock.now()
        self._add(_Job(now, now + seconds, None, then, owner, lingers))

    def finish(self, owner: object = None) -> None:
        """Jump to the end of one owner's animations, or of all."""
        was_hurrying, self.hurrying = self.hurrying, True
        try:
            # Bounded, since a plugin's animation may start itself again for ever.
            for _ in range(1000):
                due = [job for job in self._jobs if not job.lingers and owner in (None, job.owner)]
                if not due:
                    break
                self._run_out(min(due, key=lambda job: job.end))
        finally:
            self.hurrying = was_hurrying

    def cancel(self, owner: object = None) -> None:
        self._jobs = [job for job in self._jobs if owner not in (None, job.owner)]
        self._schedule()

    def _start(self, job: _Job) -> None:
        """`job` runs from 0 to its length at normal speed."""
        if self.hurrying or not self.speed or job.end <= FRAME * self.speed or not job.update:
            _complete(job)
            return
        # Starting a frame in means that the very next paint answers the key.
        start, length = self._clock.now() - FRAME, job.end / self.speed
        job.update(FRAME / length)
        job.start, job.end = start, start + length
        self._add(job)

    def _add(self, job: _Job) -> None:
        if not any(each.update for each in self._jobs):
            self._next_frame = self._clock.now() + FRAME
        self._jobs.append(job)
        self._schedule()

    def _run_out(self, job: _Job) -> None:
        self._jobs.remove(job)
        _complete(job)

    def _advance(self) -> None:
        now = self._clock.now()
        self._next_frame = now + FRAME
        for job in sorted(self._jobs, key=lambda job: job.end):
            if job not in self._jobs:
                continue
            if job.end <= now:
                self._run_out(job)
            elif job.update:
                job.update((now - job.start) / (job.end - job.start))
        self._schedule()
        if not self.busy:
            self._on_rest()

    def _schedule(self) -> None:
        if self._jobs:
            wakes = [job.end for job in self._jobs]
            if any(job.update for job in self._jobs):
                # What holds nothing up can wait for the next frame, where waking for it would paint one more.
                wakes = [self._next_frame, *(job.end for job in self._jobs if job.then and not job.lingers)]
            self._alarm.start(min(wakes) - self._clock.now())
        else:
            self._alarm.stop()


def _complete(job: _Job) -> None:
    if job.update:
        job.update(1.0)
    if job.then:
        job.then()
