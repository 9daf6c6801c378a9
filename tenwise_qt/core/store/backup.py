"""Copies the open store to its backup, in the background.

The copy is made through the store's own connection, a few pages at a time. SQLite then carries each new
commit into the copy, so play neither waits for it nor makes it start again, with or without a log.
"""

import os
import sqlite3
import threading
import time
from contextlib import closing, suppress

from tenwise_qt.core.store.checks import check_whole
from tenwise_qt.core.store.connection import TROUBLE, connect, is_damage
from tenwise_qt.core.store.files import StoreFiles, remove, remove_side_files, size_of

DELAY_SECONDS = 10.0
"""How long a change waits, for each megabyte of the store, so that copying never keeps the disk busy."""

_LONGEST_DELAY = 600
_DAY = 86400


class Backup:
    def __init__(self, files: StoreFiles) -> None:
        self.turn = threading.RLock()
        """Held by whichever thread is using the store's connection."""
        self.found_damage = self.holds_erased = self._owed = self._urgent = False
        self._files = files
        self._store: sqlite3.Connection | None = None
        self._copying = threading.Lock()
        self._timer = threading.Timer(0, self.wait)

    def start(self, store: sqlite3.Connection) -> None:
        """The first copy checks the store, and takes in whatever the last run left uncopied."""
        self._store = store
        self._schedule(DELAY_SECONDS)

    def renew(self, urgent: bool = False) -> None:
        """An urgent copy starts within a second, and closing waits for it whatever the store's size."""
        if urgent:
            self._schedule(1)
            self._urgent = True
        elif not self._owed:
            with suppress(OSError):
                self._schedule(min(DELAY_SECONDS * max(1, size_of(self._files.path) / 1e6), _LONGEST_DELAY))

    def wait(self) -> None:
        """Make the copy that is owed now."""
        with self._copying:
            if not (self._owed and (store := self._store)):
                return
            self._owed = False
            try:
                self._copy(store)
            except TROUBLE as error:
                if is_damage(error):
                    self.found_damage = True
                elif self.holds_erased and self._store:  # there may be no room for two, and the old must go
                    with suppress(*TROUBLE):
                        remove(self._files.backup)
                        self._copy(store)
            self._urgent &= self._owed

    def finish(self) -> None:
        """On closing. A large store with a recent backup leaves ordinary play for the next launch to copy."""
        with suppress(OSError):
            recent = abs(time.time() - self._files.backup.stat().st_mtime) < _DAY
            if recent and not (self._urgent or self._files.is_small()):
                return
        self.wait()

    def stop(self) -> None:
        """Give up any copy that is owed or under way. The last backup stays as it is."""
        self._store = None
        self._timer.cancel()
        with self._copying:
            self.found_damage = False

    def _schedule(self, seconds: float) -> None:
        if self._store:
            self._timer.cancel()
            self._owed, self._timer = True, threading.Timer(seconds, self.wait)
            self._timer.daemon = True
            self._timer.start()

    def _copy(self, store: sqlite3.Connection) -> None:
        """Replace the backup, but only with a copy that has passed the check and is on the disk."""
        draft, erased = self._files.draft, self.holds_erased
        remove(draft)  # left by a kill
        try:
            with closing(connect(draft)) as copy:
                copy.executescript("PRAGMA synchronous = OFF; PRAGMA locking_mode = EXCLUSIVE")
                with self.turn:
                    store.backup(copy, pages=64, progress=self._between_steps)
                copy.execute("PRAGMA journal_mode = DELETE")
                copy.set_progress_handler(lambda: not self._store, 10_000)
                check_whole(copy)
            with draft.open("r+b") as file:
                os.fsync(file.fileno())
            remove_side_files(self._files.backup)
            draft.replace(self._files.backup)
            if erased and not self._owed:
                self.holds_erased = False
        finally:
            remove(draft)

    def _between_steps(self, status: int, pages_left: int, pages: int) -> None:
        if not self._store or status == sqlite3.SQLITE_BUSY:
            raise InterruptedError
        self.turn.release()
        time.sleep(0.0005)  # a move that is waiting to be saved goes first
        self.turn.acquire()
