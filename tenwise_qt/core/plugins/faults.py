"""Keeps a plugin's exceptions from reaching the app, and finds whose they are."""

import time
import traceback
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import TypeVar

from tenwise_qt.api import tr
from tenwise_qt.base.errors import Notices, PluginError, excerpt
from tenwise_qt.base.events import Event

T = TypeVar("T")

_LOG_LIMIT = 1_000_000


class Faults:
    def __init__(self, notices: Notices, log: Path | None, failed: Event[str] | None = None) -> None:
        """`failed` gets the name of each plugin at its first fault, on whichever thread that was."""
        self._failed = failed or Event()
        self.causes: dict[str, str] = {}
        """The first fault of each plugin, by name."""
        self.messages: dict[str, str] = {}
        """What the player was told of each."""
        self._owners: dict[str, str] = {}
        self._notices = notices
        self._log = log
        self._logged: set[str] = set()

    @contextmanager
    def blame(self, suspect: str) -> Iterator[None]:
        """Report any fault in the block, and raise it as a PluginError."""
        try:
            yield
        except (PluginError, KeyboardInterrupt):
            raise
        except BaseException as error:
            raise self.report(self.culprit(error) or suspect, error) from error

    @contextmanager
    def contain(self, suspect: str) -> Iterator[None]:
        """Report any fault in the block, and carry on after it."""
        with suppress(PluginError), self.blame(suspect):
            yield

    def claim(self, module: str, plugin: str) -> None:
        """Code in this module is the plugin's, and so is what no other claims of its top package."""
        self._owners[module] = plugin
        self._owners.setdefault(module.partition(".")[0], plugin)

    def culprit(self, error: BaseException) -> str | None:
        """The plugin that the host called, unless it only passed the call on or asked for a deal.

        So whoever misuses another plugin's public function is blamed, and a mere wrapper is not.
        """
        culprit, called = None, ""
        for frame, _ in traceback.walk_tb(error.__traceback__):
            owner, function = self.owner_of(frame.f_globals.get("__name__", "")), frame.f_code.co_name
            if owner and (not culprit or function in (called, "deal")):
                culprit, called = owner, function
        return culprit

    def owner_of(self, module: str) -> str | None:
        while module and module not in self._owners:
            module = module.rpartition(".")[0]
        return self._owners.get(module)

    def report(self, plugin: str, error: BaseException) -> PluginError:
        cause = describe(error)
        told = cause + self._line_of(plugin, error)
        message = tr("The plugin “{name}” failed: {cause}").format(name=excerpt(plugin), cause=told)
        self.log(message, error)
        if plugin not in self.causes:
            self.causes[plugin], self.messages[plugin] = cause, message
            self._notices.post(message)
            self._failed.emit(plugin)
        return PluginError(message)

    def _line_of(self, plugin: str, error: BaseException) -> str:
        """The plugin's last in the traceback, such as " (pairs.py:12)", or else ""."""
        lines = [
            f" ({Path(frame.f_code.co_filename).name}:{number})"
            for frame, number in traceback.walk_tb(error.__traceback__)
            if self.owner_of(frame.f_globals.get("__name__", "")) == plugin
        ]
        return lines[-1] if lines else ""

    def log(self, message: str, error: BaseException) -> None:
        if self._log is None or message in self._logged:
            return
        self._logged.add(message)
        with suppress(OSError):
            self._log.parent.mkdir(parents=True, exist_ok=True)
            if self._log.exists() and self._log.stat().st_size > _LOG_LIMIT:
                self._log.replace(self._log.with_suffix(".old.log"))
            with self._log.open("a", encoding="utf-8", errors="backslashreplace") as file:
                file.write(f"{time.strftime('%Y-%m-%d %H:%M:%S')} {message}\n")
                traceback.print_exception(error, file=file)


class Refusal(Exception):
    """The host's own objection to a plugin, worded as the cause."""


def describe(error: BaseException) -> str:
    if isinstance(error, Refusal):
        return excerpt(error, 200)
    try:
        return excerpt(f"{type(error).__name__}: {error}".removesuffix(": "), 200)
    except Exception:
        return type(error).__name__


def expect(value: object, kind: type[T], source: str) -> T:
    if not isinstance(value, kind):
        wrong = tr("{source} should give {expected}, not {found}")
        raise Refusal(wrong.format(source=source, expected=kind.__name__, found=type(value).__name__))
    return value
