"""Keeps the window in step with the class folder, without ever waiting for it."""

import threading
import time
from collections.abc import Callable, Generator
from functools import partial
from pathlib import Path
from queue import Empty, SimpleQueue
from typing import Any

from PySide6.QtCore import QCoreApplication, QObject, QTimer
from PySide6.QtWidgets import QWidget

from tenwise_class._folder import chosen_folder, read_text
from tenwise_qt.api import UserError, Window, on_first_use, tr

FOLLOWS = "follows the class"
"""A property of the pages that are built again when news arrives."""

_EVERY_MS = 60_000
_POLL_MS = 10
_PATIENCE_AT_QUIT_SECONDS = 4

# The encryption library loads only once a folder is set.
_one_round = on_first_use("tenwise_class", "_sync.one_round")
_show_picker = on_first_use("tenwise_class", "_ui.picker.show_picker")


def keeper_of(window: Window) -> "Keeper":
    top = window.front
    while parent := top.parentWidget():
        top = parent
    return top.findChild(Keeper) or Keeper(window, top)


class Keeper(QObject):
    """Its threads are daemons, unlike a `Worker`'s, since a share that never answers must not stop a quit."""

    def __init__(self, window: Window, top: QWidget) -> None:
        super().__init__(top)
        self._window, self._top = window, top
        self.problems: list[str] = []
        """From the last round."""
        self._round: Generator[Any, Any, list[str]] | None = None
        self._resumes: SimpleQueue[Callable[[], Any]] = SimpleQueue()
        self._then: Callable[[bool], object] | None = None
        self._again = self._has_news = False
        self._stepper, self._reminder = QTimer(self), QTimer(self)
        self._stepper.timeout.connect(self._step)
        self._reminder.timeout.connect(self.sync)
        if application := QCoreApplication.instance():
            application.aboutToQuit.connect(self.finish)

    def sync(self) -> None:
        """Starts a round, or has one follow the round that is under way."""
        self._again = self._round is not None
        if not self._again:
            self._start(self._usual_round(), None)

    def try_folder(self, folder: Path, passphrase: str, then: Callable[[bool], object]) -> None:
        """Makes it the class folder if the passphrase opens it. `then` is told whether it did."""
        self._start(self._first_round(folder, passphrase), then)

    def stop(self) -> None:
        self._round, self._again, self.problems = None, False, []
        self._stepper.stop()
        self._reminder.stop()

    def finish(self) -> None:
        """Sends the last work, since the computer may be wiped at log-off."""
        deadline = time.monotonic() + _PATIENCE_AT_QUIT_SECONDS
        self.sync()
        while self._round and (left := deadline - time.monotonic()) > 0:
            self._step(left)

    def _start(self, steps: Generator[Any, Any, list[str]], then: Callable[[bool], object] | None) -> None:
        self._round, self._then, self._resumes = steps, then, SimpleQueue()
        self._resumes.put(partial(next, steps))
        self._stepper.start(0)

    def _usual_round(self) -> Generator[Any, Any, list[str]]:
        folder, key_file, _ = chosen_folder(self._window)
        if folder is None:
            return []
        self._reminder.start(_EVERY_MS)
        passphrase = (
            (yield partial(read_text, key_file)) if key_file else self._window.data.get("passphrase", "")
        )
        if not passphrase.strip():
            raise UserError(tr("The class folder needs its passphrase."))
        return (yield from self._round_with(folder, passphrase))

    def _first_round(self, folder: Path, passphrase: str) -> Generator[Any, Any, list[str]]:
        self._reminder.start(_EVERY_MS)
        problems = yield from self._round_with(folder, passphrase)
        self._window.data.update(folder=str(folder), passphrase=passphrase)
        return problems

    def _round_with(self, folder: Path, passphrase: str) -> Generator[Any, Any, list[str]]:
        outcome = yield from _one_round(self._window, folder, passphrase)
        self._has_news |= outcome.has_news
        return [str(problem) for problem in outcome.problems]

    def _step(self, patience: float = 0) -> None:
        try:
            resume = self._resumes.get(timeout=patience)
        except Empty:
            return
        player = self._window.player.id
        try:
            slow = resume()
        except StopIteration as stop:
            self._end(stop.value, succeeded=True)
        except UserError as error:
            self._end([str(error)], succeeded=False)
        except Exception:
            self.stop()
            raise
        else:
            self._go_on(slow)
        if self._window.player.id != player and not self._then:  # another computer has removed the pupil
            _show_picker(self._window)

    def _go_on(self, slow: Callable[[], Any] | None) -> None:
        if steps := self._round:
            self._stepper.start(_POLL_MS if slow else 0)
            if slow:
                threading.Thread(target=_call, args=(slow, steps, self._resumes), daemon=True).start()
            else:
                self._resumes.put(partial(next, steps))

    def _end(self, problems: list[str], succeeded: bool) -> None:
        self._stepper.stop()
        changed, self._has_news = self._has_news or problems != self.problems, False
        self._round, self.problems = None, problems
        if self._then:
            self._then(succeeded)
        pages = (each for each in self._top.findChildren(QWidget) if each.property(FOLLOWS))
        if changed and self._window.front is self._top and any(page.isVisible() for page in pages):
            self._window.roster.all_or_nothing(lambda: None)  # after which the window builds its pages again
        if self._again:
            self.sync()


def _call(slow: Callable[[], Any], steps: Generator[Any, Any, Any], resumes: SimpleQueue[Any]) -> None:
    try:
        resumes.put(partial(steps.send, slow()))
    except Exception as error:
        resumes.put(partial(steps.throw, error))
