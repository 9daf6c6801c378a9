"""A connection to the store that always works: whatever befalls the file, play goes on."""

import sqlite3
import threading
import time
from collections.abc import Callable, Sequence
from contextlib import closing, suppress
from pathlib import Path
from typing import Any, TypeVar

from tenwise_qt.api import tr
from tenwise_qt.core.errors import Notices, UserError
from tenwise_qt.core.store.files import Damaged, StoreFiles, TooNew, connect, in_memory, is_damage

T = TypeVar("T")

_TROUBLE = (sqlite3.Error, OSError, ValueError)
_RETRY_SECONDS = 20
_STALE_BACKUP_SECONDS = 86400


class Database:
    """A store in memory, and the base of those on disk."""

    generation = 0
    """Rises when the store has been replaced, and open games must be written whole again."""
    on_replaced: Callable[[], None] | None = None
    """Called once the replacement works, to write again what is newer than it."""

    def __init__(self) -> None:
        self._connection = in_memory()

    def read(self, sql: str, parameters: Sequence[object] = (), kinds: Sequence[type] = ()) -> list[Any]:
        """`kinds` are the types of the first columns. A row of any others means damage."""

        def read() -> list[Any]:
            rows = self._connection.execute(sql, parameters).fetchall()
            for column, kind in enumerate(kinds):
                if {type(row[column]) for row in rows} - {kind}:
                    raise Damaged("a value is of the wrong type")
            return rows

        return self._attempt(read)

    def write(self, work: Callable[[sqlite3.Connection], object]) -> None:
        """Run `work` as one transaction. It runs again if the store has to be replaced under it."""

        def transaction() -> None:
            try:
                with self._connection:
                    self._connection.execute("BEGIN IMMEDIATE")
                    work(self._connection)
            except sqlite3.IntegrityError as error:  # none of our writes can clash with a sound store
                raise Damaged(error) from error

        self._attempt(transaction)

    def back_up(self, only_if_stale: bool = False) -> None:
        pass

    def close(self) -> None:
        self._connection.close()

    def _attempt(self, job: Callable[[], T]) -> T:
        return job()


class ReadOnlyDatabase(Database):
    """For commands, which may run beside the window. Trouble is raised as a UserError on reading."""

    def __init__(self, folder: Path) -> None:
        self._files = StoreFiles(folder)
        self._trouble: Exception | None = None
        try:
            self._connection = self._open()
        except (TooNew, *_TROUBLE) as error:
            self._connection, self._trouble = in_memory(), error

    def write(self, work: Callable[[sqlite3.Connection], object]) -> None:
        raise UserError(tr("A command can read the saved games but not change them."))

    def _open(self) -> sqlite3.Connection:
        try:
            return self._files.open_to_read()
        except _TROUBLE as error:
            if is_damage(error):
                raise
            return self._files.copy_to_memory()

    def _attempt(self, job: Callable[[], T]) -> T:
        try:
            if self._trouble:
                raise self._trouble
            return job()
        except TooNew:
            raise UserError(tr("The saved games belong to a newer version of Tenwise.")) from None
        except _TROUBLE as error:
            if is_damage(error):
                raise UserError(tr("The saved games are damaged; open Tenwise to restore them.")) from error
            raise UserError(tr("The saved games cannot be read: {cause}.").format(cause=error)) from error


class DiskDatabase(Database):
    """The window's store. While the disk refuses it, it lives in memory and is written back when it can."""

    def __init__(self, folder: Path, notices: Notices, writable: bool = True) -> None:
        """Only the holder of the folder's lock may pass `writable`."""
        self._files = StoreFiles(folder)
        self._notices = notices
        self._on_disk = False
        self._owed_to_disk = False
        self._retry_at = 0.0
        self._changed = False
        self._damage_found = False
        self._warned = False
        self._backup: threading.Thread | None = None
        self._open(writable)

    def write(self, work: Callable[[sqlite3.Connection], object]) -> None:
        super().write(work)
        self._changed = True
        if self._owed_to_disk and time.monotonic() >= self._retry_at:
            self._write_back()

    def back_up(self, only_if_stale: bool = False) -> None:
        if not self._on_disk or (self._backup and self._backup.is_alive()):
            return
        with suppress(OSError):
            if only_if_stale and time.time() - self._files.backup.stat().st_mtime < _STALE_BACKUP_SECONDS:
                return
        self._changed = False
        self._backup = threading.Thread(target=self._back_up, name="backup")
        self._backup.start()

    def close(self) -> None:
        if self._owed_to_disk:
            self._write_back()
        self._wait_for_backup()
        if self._on_disk and self._changed:
            self._back_up()
        self._on_disk = self._owed_to_disk = False
        super().close()

    def _attempt(self, job: Callable[[], T]) -> T:
        generation, result = self.generation, self._until_it_works(job)
        if self.generation != generation and self.on_replaced:
            self.on_replaced()
        return result

    def _until_it_works(self, job: Callable[[], T]) -> T:
        recoveries, emptied = 0, False
        while True:
            try:
                if self._damage_found and self._on_disk:
                    raise Damaged("found while backing up")
                return job()
            except (sqlite3.ProgrammingError, UnicodeEncodeError):
                raise
            except _TROUBLE as error:
                if self._on_disk and is_damage(error):
                    if recoveries == 2:  # not even an empty store will do, so the fault is the job's
                        raise
                    self._wait_for_backup()
                    self._damage_found = False
                    self._connection.close()
                    if recoveries:  # the backup has just been tried, and is damaged in the same way
                        with suppress(OSError):
                            self._files.set_aside(self._files.backup)
                    self._open(writable=True, damaged=True)
                    recoveries += 1
                elif self._on_disk:
                    with closing(self._connection) as refusing:
                        self._move_to_memory(error, lambda: in_memory(refusing), owed=True)
                elif is_damage(error) and not emptied:  # the copy in memory has the file's damage
                    self._connection.close()
                    self._connection, self._owed_to_disk, emptied = in_memory(), False, True
                    self.generation += 1
                else:
                    raise

    def _open(self, writable: bool, damaged: bool = False) -> None:
        self._on_disk = False
        try:
            if not writable:
                raise PermissionError(tr("the data folder cannot be written"))
            if damaged:
                self._recover()
            self._connection, self._on_disk = self._files.open(), True
        except TooNew:
            self._leave_newer_store()
        except _TROUBLE as error:
            if is_damage(error) and not damaged:
                self._open(writable, damaged=True)
            else:
                self._move_to_memory(error, self._files.copy_to_memory, owed=writable and not damaged)

    def _recover(self) -> None:
        aside = self._files.set_aside(self._files.path)
        self.generation += 1
        if self._files.restore_backup():
            text = tr("The saved games were damaged, so the last backup is in use. The old file is {name}.")
        else:
            text = tr("The saved games were damaged, and there is no backup. The old file is {name}.")
        self._notices.post(text.format(name=aside))

    def _move_to_memory(self, error: Exception, copy: Callable[[], sqlite3.Connection], owed: bool) -> None:
        self._on_disk = False
        self._retry_at = time.monotonic() + _RETRY_SECONDS
        try:
            self._connection, self._owed_to_disk = copy(), owed
        except TooNew:
            self._leave_newer_store()
            return
        except _TROUBLE:
            # This is no copy of the store, so it must never be written over it.
            self._connection, self._owed_to_disk = in_memory(), False
            self.generation += 1
        cause = getattr(error, "strerror", None) or error
        if not self._warned:  # a disk that stays nearly full fails again and again, in changing words
            self._warned = True
            warning = tr("Your games are not being saved ({cause}). You can play on.")
            self._notices.post(warning.format(cause=cause))

    def _leave_newer_store(self) -> None:
        self._connection = in_memory()
        self._notices.post(
            tr("Your saved games belong to a newer Tenwise and are left alone. This version will not save.")
        )

    def _write_back(self) -> None:
        self._retry_at = time.monotonic() + _RETRY_SECONDS
        with suppress(*_TROUBLE):
            with closing(connect(self._files.path)) as disk:
                disk.execute("BEGIN IMMEDIATE").execute("ROLLBACK")  # backup() would wait on a lock for ever
                self._connection.backup(disk)
            memory, self._connection = self._connection, self._files.open()
            self._on_disk, self._owed_to_disk = True, False
            memory.close()

    def _back_up(self) -> None:
        try:
            self._files.back_up()
        except _TROUBLE as error:
            self._damage_found = is_damage(error)

    def _wait_for_backup(self) -> None:
        if self._backup:
            self._backup.join()
