"""Runs searches off the window's thread, and brings their answers back to it."""

import time
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from typing import TypeVar

from PySide6.QtCore import QObject, Qt, Signal

T = TypeVar("T")

_WORK_SECONDS = 0.008
_BREATH_SECONDS = 0.001


class _Courier(QObject):
    """Outlives every page and overlay, so a search that ends late has something to report to."""

    sent = Signal(object)

    def __init__(self) -> None:
        super().__init__()
        self.sent.connect(self._deliver, Qt.ConnectionType.QueuedConnection)

    def _deliver(self, call: Callable[[], object]) -> None:
        call()


_courier = _Courier()


class _Dropped(Exception):
    pass


class Job:
    """What a search may do on the worker's thread."""

    def __init__(self) -> None:
        self.wanted = True
        self._rested = time.perf_counter()

    def breathe(self) -> None:
        """Lend the interpreter to the window's thread, and end the search if it is no longer wanted."""
        if time.perf_counter() - self._rested > _WORK_SECONDS:
            time.sleep(_BREATH_SECONDS)
            self._rested = time.perf_counter()
        if not self.wanted:
            raise _Dropped

    def post(self, receive: Callable[[T], object], value: T) -> None:
        """Call `receive` on the window's thread, unless the search has been dropped by then."""
        _courier.sent.emit(partial(self._hand_over, receive, value))

    def _hand_over(self, receive: Callable[[T], object], value: T) -> None:
        if self.wanted:
            receive(value)


class Worker:
    """One search at a time: a new one drops the last, whose answer then never arrives."""

    def __init__(self, failed: Callable[[Exception], object]) -> None:
        self._failed = failed
        self._thread = ThreadPoolExecutor(1, "coach")
        self._job = Job()

    def start(self, search: Callable[[Job], T], done: Callable[[T], object]) -> None:
        self.drop()
        self._job = Job()
        self._thread.submit(self._run, self._job, search, done)

    def drop(self) -> None:
        self._job.wanted = False

    def close(self) -> None:
        self.drop()
        self._thread.shutdown(wait=False, cancel_futures=True)

    def _run(self, job: Job, search: Callable[[Job], T], done: Callable[[T], object]) -> None:
        try:
            job.breathe()
            job.post(done, search(job))
        except _Dropped:
            pass
        except Exception as error:
            job.post(self._failed, error)
