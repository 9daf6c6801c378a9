"""Keeps the backup level with the store, on a thread that runs only while there is something to copy.

Usually just the rows that were written are copied, and kept only if the two checksums then agree.
Otherwise, and once a day, the whole store is copied and the copy is checked. Neither lets damage through.
"""

import os
import sqlite3
import threading
import time
from collections import defaultdict
from contextlib import closing, suppress

from tenwise_qt.core.store import checksum, schema
from tenwise_qt.core.store.checks import check_whole
from tenwise_qt.core.store.connection import TROUBLE, Damaged, connect, is_damage
from tenwise_qt.core.store.files import StoreFiles, remove_side_files
from tenwise_qt.core.store.fingerprint import Fingerprint

DELAY_SECONDS = 10.0
"""How long a change waits for others to join it."""

_DAY = 86400
_RETRY_SECONDS = 300  # so that a disk with no room for a copy is not filled again and again
_MOST_ROWS = 20_000  # more than these could hold up closing

Rows = dict[str, set[tuple[object, ...]]]
"""Keys, by table."""


class Backup:
    def __init__(self, files: StoreFiles) -> None:
        self.writing = threading.Lock()
        """Held for each of the store's transactions, so that the rows noted match what is committed."""
        self.found_damage = False
        left = Fingerprint.load(files.fingerprint)
        self.copied = left.copied if left else 0.0
        """When the store was last copied whole, or 0 if that is owed."""
        self._files = files
        self._changed: Rows = defaultdict(set)
        self._updating = threading.Lock()
        self._schedule = threading.Condition()
        self._retry_at = 0.0
        self._due: float | None = None
        self._thread: threading.Thread | None = None
        self._stopped = threading.Event()

    def note_change(self, table: str, *key: object) -> None:
        if len(keys := self._changed[table]) <= _MOST_ROWS:
            keys.add(key)

    def is_stale(self) -> bool:
        return abs(time.time() - self.copied) > _DAY

    def renew(self, after: float = 0.0) -> None:
        """Bring the backup level in the background, starting within `after` seconds."""
        due = time.monotonic() + after
        with self._schedule:
            if self._due is None or due < self._due:
                self._due = due
                self._schedule.notify()
            if not self._thread:
                self._stopped = threading.Event()
                self._thread = threading.Thread(None, self._work, "backup", [self._stopped], daemon=True)
                self._thread.start()

    def wait(self) -> None:
        """Have any renewal that is waiting done at once, and return when it is."""
        with self._schedule:
            if thread := self._thread:
                self._due = self._due and time.monotonic()
                self._schedule.notify()
        if thread:
            thread.join()

    def stop(self) -> None:
        """Give up the work in the background, and copy the rows that are still owed."""
        with self._schedule:
            thread, self._thread, self._due = self._thread, None, None
            self._stopped.set()
            self._schedule.notify_all()
        if thread:  # some steps of a large copy cannot be interrupted, but it will change nothing now
            thread.join(None if self._is_small() else 0.2)
        if self._changed:
            self._copy_changes()

    def finish(self) -> None:
        """On closing. A small store is also checked whole, which its fingerprint will then vouch for."""
        self.stop()
        if self._is_small():
            self._try_whole_copy(threading.Event())

    def copy_whole(self, stopped: threading.Event | None = None) -> None:
        """Replace the backup, but only with a copy that is intact."""
        stopped = stopped or threading.Event()

        def give_up_if_stopped(*progress: int) -> None:
            if stopped.is_set():
                raise InterruptedError

        fresh = self._files.backup.with_suffix(".new")
        remove_side_files(fresh)  # from a kill during the last copy
        fresh.unlink(missing_ok=True)
        try:
            with closing(connect(fresh)) as copy:
                copy.execute("PRAGMA synchronous = OFF")
                with closing(connect(self._files.path, "mode=ro")) as store:
                    _hold_still(store)
                    store.backup(copy, pages=256, progress=give_up_if_stopped)
                copy.execute("PRAGMA journal_mode = DELETE")
                copy.set_progress_handler(stopped.is_set, 50_000)
                check_whole(copy)
            with fresh.open("r+b") as file:
                os.fsync(file.fileno())
            with self._updating:
                give_up_if_stopped()
                remove_side_files(self._files.backup)
                fresh.replace(self._files.backup)
                self.copied = time.time()
        finally:
            fresh.unlink(missing_ok=True)

    def _is_small(self) -> bool:
        with suppress(OSError):
            return self._files.is_small()
        return False

    def _work(self, stopped: threading.Event) -> None:
        while self._wait_until_due(stopped):
            self._copy_changes()
            if self.is_stale() and time.monotonic() >= self._retry_at:
                self._try_whole_copy(stopped)

    def _wait_until_due(self, stopped: threading.Event) -> bool:
        """False when the thread is to end."""
        with self._schedule:
            while not stopped.is_set():
                if self._due is None:
                    self._thread = None
                    break
                if (left := self._due - time.monotonic()) <= 0:
                    self._due = None
                    return True
                self._schedule.wait(left)
        return False

    def _try_whole_copy(self, stopped: threading.Event) -> None:
        try:
            self.copy_whole(stopped)
        except TROUBLE as error:
            if stopped.is_set():
                return
            if is_damage(error):
                self.found_damage = True
            else:
                self._retry_at = time.monotonic() + _RETRY_SECONDS

    def _copy_changes(self) -> None:
        """It fails if the backup was behind, or one of the two is damaged. A whole copy is then owed."""
        with self._updating, suppress(*TROUBLE), closing(connect(self._files.path, "mode=ro")) as store:
            with self.writing:
                _hold_still(store)
                changed, self._changed = self._changed, defaultdict(set)
            if all(len(keys) <= _MOST_ROWS for keys in changed.values()):
                with closing(connect(self._files.backup, "mode=rw")) as backup:
                    _copy_rows(store, backup, changed)
                return
        self.copied = 0.0


def _hold_still(store: sqlite3.Connection) -> None:
    """From here on this connection sees no later write."""
    store.execute("BEGIN").execute("SELECT count(*) FROM sqlite_master").fetchall()


def _copy_rows(store: sqlite3.Connection, backup: sqlite3.Connection, changed: Rows) -> None:
    if schema.version_of(backup) != schema.version_of(store) or checksum.recorded(backup) is None:
        raise Damaged("the backup is of another version")
    backup.execute("PRAGMA secure_delete = ON")
    checksum.keep_up(backup)
    with backup:
        backup.execute("BEGIN IMMEDIATE")
        for table in checksum.tables(backup):
            keys = changed[table.name]
            by_key = f"FROM {table.name} WHERE " + " AND ".join(f'"{name}" IS ?' for name in table.key)
            # The plus sign gives JSON as it is stored. The star decodes it too, which fails if it is garbled.
            select = "SELECT " + "".join(f'+"{name}", ' for name in table.columns) + f"* {by_key}"
            width = len(table.columns)
            backup.executemany(f"DELETE {by_key}", keys)
            backup.executemany(
                f"INSERT INTO {table.name} VALUES ({', '.join('?' * width)})",
                [row[:width] for key in keys for row in store.execute(select, key)],
            )
        if checksum.recorded(backup) != checksum.recorded(store):
            raise Damaged("the checksums differ")
