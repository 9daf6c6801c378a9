"""One window for each data folder. A second launch hands its request to the first."""

import ctypes
import json
import os
import sqlite3
import sys
import time
from contextlib import suppress
from pathlib import Path
from typing import Any, NamedTuple

from tenwise_qt.api import tr
from tenwise_qt.base.errors import UserError
from tenwise_qt.core.store.connection import connect

_PATIENCE_SECONDS = 5
_ANY_PROCESS = -1


class Request(NamedTuple):
    """What the command line asked of the window."""

    mode: str | None = None
    seed: int | None = None
    practice: list[str] | None = None
    """An empty list asks for the remembered variants."""
    player: str | None = None
    file: str | None = None


class Instance:
    def __init__(self, folder: Path) -> None:
        self.inbox = folder / "inbox"
        self._folder = folder
        self._lock: sqlite3.Connection | None = None

    @property
    def locked(self) -> bool:
        """False after a claim in a folder that cannot be written, where nothing may be saved."""
        return self._lock is not None

    def claim(self) -> bool:
        """False if another window has the folder.

        SQLite's file lock works on every system, and ends with the process however that ends.
        """
        try:
            self._folder.mkdir(parents=True, exist_ok=True)
            self._lock = connect(self._folder / "lock")
            self._lock.executescript("PRAGMA busy_timeout = 0; PRAGMA journal_mode = OFF; BEGIN IMMEDIATE")
        except (OSError, sqlite3.Error) as error:
            self.close()
            code = getattr(error, "sqlite_errorcode", None)
            if code == sqlite3.SQLITE_NOTADB and self._empty_lock_file():
                return self.claim()
            return code != sqlite3.SQLITE_BUSY
        if not os.access(self._folder, os.W_OK):  # SQLite has opened the lock to read, which bars nobody
            self.close()
        with suppress(OSError):
            self.inbox.mkdir(exist_ok=True)
            self._discard_old_requests()
        return True

    def hand_over(self, request: Request) -> bool:
        """Pass a request to the open window. False if that closed meanwhile and the folder is now ours."""
        request_file = self.inbox / f"{os.getpid()}.json"
        deadline = time.monotonic() + _PATIENCE_SECONDS
        posted = False
        _let_the_window_come_forward()
        try:
            while time.monotonic() < deadline:
                if posted and not request_file.exists():
                    return True
                if self.claim():
                    return False
                posted = posted or self._post(request_file, request)
                time.sleep(0.05)
        finally:
            with suppress(OSError):
                request_file.unlink()
        raise UserError(tr("Tenwise is already open with this data folder, but is not answering."))

    def close(self) -> None:
        if self._lock:
            self._lock.close()
            self._lock = None

    def collect(self) -> list[Request]:
        requests = []
        for request_file in sorted(self.inbox.glob("*.json")):
            with suppress(OSError, ValueError, TypeError):
                content = request_file.read_bytes()
                request_file.unlink()
                fields: dict[str, Any] = json.loads(content)
                requests.append(Request(**fields))
        return requests

    def _discard_old_requests(self) -> None:
        """Those of launches that were killed while they waited.

        A new file tells the time, since the folder may be on a server whose clock is not ours.
        """
        if request_files := list(self.inbox.glob("*.json")):
            (probe := self.inbox / "clock").write_bytes(b"now")
            now = probe.stat().st_mtime
            probe.unlink()
            for request_file in request_files:
                if now - request_file.stat().st_mtime > 2 * _PATIENCE_SECONDS:
                    request_file.unlink()

    def _empty_lock_file(self) -> bool:
        with suppress(OSError):
            os.truncate(self._folder / "lock", 0)
            return True
        return False

    def _post(self, request_file: Path, request: Request) -> bool:
        with suppress(OSError):
            draft = request_file.with_suffix(".draft")
            draft.write_text(json.dumps(request._asdict()), "utf-8")
            draft.replace(request_file)
            return True
        return False


def _let_the_window_come_forward() -> None:
    """Windows lets a program take the foreground only if the one that the user just started allows it."""
    if sys.platform == "win32":
        ctypes.WinDLL("user32").AllowSetForegroundWindow(_ANY_PROCESS)
