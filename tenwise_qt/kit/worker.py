"""Runs a plugin's slow work on another thread, and brings the answer back to the window's."""

import threading
import time
from collections.abc import Callable
from functools import cache, partial
from queue import SimpleQueue
from typing import Any, TypeVar

from PySide6.QtCore import QObject, Qt, Signal

from tenwise_qt.core.plugins.faults import Faults
from tenwise_qt.kit.collector import collect_in_event_loop

T = TypeVar("T")

_WORK_SECONDS = 0.008
_REST_SECONDS = 0.001

# Only the window's thread adds and removes these. Since it holds each job until the job's thread has
# ended, that thread never drops the last reference to a Qt object that the work or its receivers hold.
_running: dict["Job", threading.Thread] = {}
_calls: SimpleQueue[Callable[[], object]] = SimpleQueue()


class _Cancelled(BaseException):
    """Not an Exception, so that the work's own `except Exception` lets it through."""


class Job:
    """What work may do on its thread. Made by the host."""

    def __init__(self, worker: "Worker", work: Callable[["Job"], T], then: Callable[[T], object]) -> None:
        self._worker = worker
        self._work: Callable[[Job], Any] = work
        self._then: Callable[[Any], object] = then
        self._wanted = True
        self._rested = time.perf_counter()
        self._ending: Callable[[], object] | None = None

    def checkpoint(self) -> None:
        """Call it every few milliseconds. It lets the window draw, and raises to end unwanted work."""
        if time.perf_counter() - self._rested > _WORK_SECONDS:
            time.sleep(_REST_SECONDS)
            self._rested = time.perf_counter()
        if not (self._wanted and threading.main_thread().is_alive()):
            raise _Cancelled

    def send(self, receive: Callable[[T], object], value: T) -> None:
        """Call `receive` with `value` on the window's thread, unless the work is cancelled by then."""
        _post(partial(self._deliver, partial(receive, value)))

    def _run(self) -> None:
        try:
            self._ending = partial(self._then, self._work(self))
        except _Cancelled:
            pass
        except BaseException as error:
            self._ending = partial(_raise, error)
        _post(self._finish)

    def _deliver(self, call: Callable[[], object]) -> None:
        if self._wanted:
            self._worker._guard(call)

    def _finish(self) -> None:
        _running.pop(self).join()
        ending, self._ending = self._ending, None
        self._worker._start_next()
        if ending:
            self._deliver(ending)


class Worker:
    """Does one piece of work at a time, until its owner ends. Made by the host."""

    def __init__(self, guard: Callable[[Callable[[], object]], object]) -> None:
        """`guard` makes a call, and reports any fault in it as the plugin's."""
        self._guard = guard
        self._current: Job | None = None
        self._next: Job | None = None
        self._closed = False
        _wake_up()
        collect_in_event_loop()

    def start(self, work: Callable[[Job], T], then: Callable[[T], object]) -> None:
        """Cancel earlier work, call `work` on another thread, and give its result to `then` on this one."""
        self.cancel()
        if not self._closed:
            self._next = Job(self, work, then)
            if self._current is None:
                self._start_next()

    def cancel(self) -> None:
        """Nothing more arrives from the work, which ends at its next checkpoint."""
        self._next = None
        if self._current:
            self._current._wanted = False

    def _close(self) -> None:
        self._closed = True
        self.cancel()

    def _start_next(self) -> None:
        self._current, self._next = self._next, None
        if job := self._current:
            thread = threading.Thread(target=job._run, name="worker")
            thread.start()
            _running[job] = thread


def worker_for(owner: QObject, faults: Faults, plugin: str) -> Worker:
    """A worker that ends when a widget is deleted."""

    def guard(call: Callable[[], object]) -> None:
        with faults.contain(plugin):
            call()

    worker = Worker(guard)
    owner.destroyed.connect(lambda: worker._close())
    return worker


def finish_all_work() -> None:
    """Wait for all work, and deliver its answers. For tests, which need not guess how long it takes."""
    while _running:
        _calls.get()()


class _WakeUp(QObject):
    """Wakes the window's thread. The signal carries nothing, so Qt never holds a plugin's objects."""

    posted = Signal()

    def __init__(self) -> None:
        super().__init__()
        self.posted.connect(self._make_call, Qt.ConnectionType.QueuedConnection)

    def _make_call(self) -> None:
        if not _calls.empty():
            _calls.get()()


@cache
def _wake_up() -> _WakeUp:
    return _WakeUp()


def _post(call: Callable[[], object]) -> None:
    _calls.put(call)
    _wake_up().posted.emit()


def _raise(error: BaseException) -> None:
    raise error
