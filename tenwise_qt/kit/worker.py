"""Runs a plugin's slow work on another thread, and brings the answer back to the window's."""

import threading
import time
from collections.abc import Callable
from functools import cache, partial
from queue import SimpleQueue
from typing import Any, TypeVar

from PySide6.QtCore import QObject, Qt, Signal

from tenwise_qt.api.tiles import Job, Worker
from tenwise_qt.core.plugins.faults import Faults
from tenwise_qt.kit.collector import collect_on_this_thread

T = TypeVar("T")

_WORK_SECONDS = 0.008
_REST_SECONDS = 0.001

# Only the window's thread adds and removes these. Since it holds each task until the task's thread has
# ended, that thread never drops the last reference to a Qt object that the work or its receivers hold.
_running: dict["_Task", threading.Thread] = {}
_calls: SimpleQueue[Callable[[], object]] = SimpleQueue()


class _Cancelled(BaseException):
    """Not an Exception, so that the work's own `except Exception` lets it through."""


class _Task:
    """One piece of work, from its start to the delivery of its result."""

    def __init__(self, queue: "WorkQueue", work: Callable[[Job], T], then: Callable[[T], object]) -> None:
        self.wanted = True
        self._queue = queue
        self._work: Callable[[Job], Any] = work
        self._then: Callable[[Any], object] = then
        self._ending: Callable[[], object] | None = None

    def run(self) -> None:
        try:
            self._ending = partial(self._then, self._work(TaskJob(self)))
        except _Cancelled:
            pass
        except BaseException as error:
            self._ending = partial(_raise, error)
        _post(self._finish)

    def deliver(self, call: Callable[[], object]) -> None:
        if self.wanted:
            self._queue.guard(call)

    def _finish(self) -> None:
        _running.pop(self).join()
        ending, self._ending = self._ending, None
        self._queue.start_next()
        if ending:
            self.deliver(ending)


class WorkQueue:
    """The host's side of a `Worker`: the task that is running, and the one that waits for it."""

    def __init__(self, guard: Callable[[Callable[[], object]], object]) -> None:
        """`guard` makes a call, and reports any fault in it as the plugin's."""
        self.guard = guard
        self._current: _Task | None = None
        self._next: _Task | None = None
        self._closed = False
        _wake_up()
        collect_on_this_thread()

    def replace_with(self, task: _Task) -> None:
        self.cancel()
        if not self._closed:
            self._next = task
            if self._current is None:
                self.start_next()

    def cancel(self) -> None:
        self._next = None
        if self._current:
            self._current.wanted = False

    def close(self) -> None:
        self._closed = True
        self.cancel()

    def start_next(self) -> None:
        self._current, self._next = self._next, None
        if task := self._current:
            thread = threading.Thread(target=task.run, name="worker")
            thread.start()
            _running[task] = thread


class TaskJob(Job):
    def __init__(self, task: _Task) -> None:
        self._task = task
        self._rested = time.perf_counter()

    def checkpoint(self) -> None:
        if time.perf_counter() - self._rested > _WORK_SECONDS:
            time.sleep(_REST_SECONDS)
            self._rested = time.perf_counter()
        if not (self._task.wanted and threading.main_thread().is_alive()):
            raise _Cancelled

    def send(self, receive: Callable[[T], object], value: T) -> None:
        _post(partial(self._task.deliver, partial(receive, value)))


class QueueWorker(Worker):
    def __init__(self, queue: WorkQueue) -> None:
        self._queue = queue

    def start(self, work: Callable[[Job], T], then: Callable[[T], object]) -> None:
        self._queue.replace_with(_Task(self._queue, work, then))

    def cancel(self) -> None:
        self._queue.cancel()


def worker_for(owner: QObject, faults: Faults, plugin: str) -> Worker:
    """A worker that ends when a widget is deleted."""

    def guard(call: Callable[[], object]) -> None:
        with faults.contain(plugin):
            call()

    queue = WorkQueue(guard)
    owner.destroyed.connect(lambda: queue.close())
    return QueueWorker(queue)


def any_work_running() -> bool:
    return bool(_running)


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
