"""A connection to the store that always works: whatever befalls the file, play goes on."""

import math
import sqlite3
import time
from collections.abc import Callable, Sequence
from contextlib import suppress
from pathlib import Path
from typing import Any, TypeVar

from tenwise_qt.api import tr
from tenwise_qt.base.errors import Notices, UserError
from tenwise_qt.core.store.backup import Backup
from tenwise_qt.core.store.checks import LATEST_TIME, check_whole
from tenwise_qt.core.store.connection import PATIENCE_SECONDS, TROUBLE, Damaged, TooNew, is_damage
from tenwise_qt.core.store.files import StoreFiles, in_memory, remove_side_files

T = TypeVar("T")
Work = Callable[[sqlite3.Connection], object]

_RETRY_SECONDS = 20


class _NotTheStore(Exception):
    """Carries an error past the code that would take it for trouble with the store."""


class Database:
    """A store in memory, and the base of those on disk."""

    generation = 0
    """Rises when the store has been replaced, and open games must be written whole again."""
    on_replaced: Callable[[], None] | None = None
    """Called once the replacement works, to write again what is newer than it."""
    writing = False
    """A transaction is open, of which any read or write is now a part."""

    def __init__(self) -> None:
        self._connection = in_memory()

    def read(self, sql: str, parameters: Sequence[object] = (), kinds: Sequence[type] = ()) -> list[Any]:
        """`kinds` are the types of the first columns, a float being a time. Any others mean damage."""

        def read() -> list[Any]:
            rows = self._connection.execute(sql, parameters).fetchall()
            for column, kind in enumerate(kinds):
                if {type(row[column]) for row in rows} - {kind}:
                    raise Damaged("a value is of the wrong type")
                if kind is float and any(abs(row[column]) > LATEST_TIME for row in rows):
                    raise Damaged("a time is out of range")
            return rows

        return read() if self.writing else self._attempt(read)

    def write(self, work: Work) -> None:
        """Run `work` as one transaction. It runs again if the store has to be replaced under it."""
        if self.writing:
            work(self._connection)
        else:
            self._attempt(lambda: self._transact(work))

    def all_or_nothing(self, work: Callable[[], T]) -> T:
        """Make one transaction of all the reads and writes in `work`, which may be a plugin's."""
        results = []

        def run(_: sqlite3.Connection) -> None:
            try:
                results.append(work())
            except (OSError, ValueError) as error:
                raise _NotTheStore(error) from None

        try:
            self.write(run)
        except _NotTheStore as passed:
            raise passed.args[0] from None
        return results[-1]

    def erase(self, work: Work) -> None:
        """A write whose deletions must leave no trace in the store, its log or its backup."""
        self.write(work)

    def close(self) -> None:
        self._connection.close()

    def _attempt(self, job: Callable[[], T]) -> T:
        return job()

    def _transact(self, work: Work) -> None:
        try:
            with self._connection:
                self._connection.execute("BEGIN IMMEDIATE")
                self.writing = True
                work(self._connection)
        except sqlite3.IntegrityError as error:  # none of our writes can clash with an intact store
            raise Damaged(error) from error
        finally:
            self.writing = False


class ReadOnlyDatabase(Database):
    """For commands, which may run beside the window. Trouble is raised as a UserError on reading."""

    def __init__(self, folder: Path, refusal: str = "") -> None:
        """`refusal` says why it cannot be written."""
        self._files = StoreFiles(folder)
        self._refusal = refusal
        self._trouble: Exception | None = None
        try:
            self._connection = self._files.open_to_read()
        except (TooNew, *TROUBLE) as error:
            self._connection, self._trouble = in_memory(), error

    def write(self, work: Work) -> None:
        raise UserError(self._refusal or tr("A command can read the saved games but not change them."))

    def _attempt(self, job: Callable[[], T]) -> T:
        try:
            if self._trouble:
                raise self._trouble
            return job()
        except TooNew:
            raise UserError(tr("The saved games belong to a newer version of Tenwise.")) from None
        except TROUBLE as error:
            if is_damage(error):
                raise UserError(tr("The saved games are damaged; open Tenwise to restore them.")) from error
            cause = getattr(error, "strerror", None) or error
            raise UserError(tr("The saved games cannot be read: {cause}.").format(cause=cause)) from error


class DiskDatabase(Database):
    """The window's store. While the disk refuses it, it lives in memory and is written back when it can."""

    on_disk = False
    refusal = ""
    """Why the disk first refused the store."""
    _retry_at: float | None = None
    """When to write a store in memory back. None if it is no true copy, and must never replace the file."""
    _erased_in_store = _erased_in_log = False

    def __init__(self, folder: Path, notices: Notices, writable: bool = True) -> None:
        """Only the holder of the folder's lock may pass `writable`."""
        self._files, self._notices = StoreFiles(folder), notices
        self.backup = Backup(self._files)
        self._erasures: list[Work] = []
        """Those of this run, to be done again if a backup from before them is restored."""
        if writable:
            self._open()
        else:
            self._read_into_memory(PermissionError(tr("the data folder cannot be written")), retry=False)

    def write(self, work: Work) -> None:
        super().write(work)
        if not self.writing:
            self._secure_writes(time.monotonic())
            self.backup.renew()

    def all_or_nothing(self, work: Callable[[], T]) -> T:
        """This is how a merge or an import arrives, so its backup is not put off."""
        changes, result = self._connection.total_changes, super().all_or_nothing(work)
        self.backup.renew(urgent=self._connection.total_changes != changes)
        return result

    def erase(self, work: Work) -> None:
        def erase(connection: sqlite3.Connection) -> None:
            work(connection)
            self._erasures.append(work)

        self.write(erase)

    def check(self) -> None:
        """Check the whole store now, and restore the backup if it is damaged."""
        self._attempt(lambda: check_whole(self._connection))

    def close(self) -> None:
        self._secure_writes(math.inf)
        self.backup.finish()
        self._disconnect()

    def _transact(self, work: Work) -> None:
        earlier = len(self._erasures)
        try:
            super()._transact(work)
        except BaseException:
            del self._erasures[earlier:]
            raise
        self._erased_in_store |= len(self._erasures) > earlier

    def _attempt(self, job: Callable[[], T]) -> T:
        generation, result = self.generation, self._until_it_works(job)
        if self.generation != generation:
            erasures, self._erasures = self._erasures, []
            for work in erasures:
                self.erase(work)
            if self.on_replaced:
                self.on_replaced()
        return result

    def _until_it_works(self, job: Callable[[], T]) -> T:
        replacements = 0
        while True:
            try:
                if self.backup.found_damage:
                    raise Damaged("found while backing up")
                with self.backup.turn:
                    return job()
            except (sqlite3.ProgrammingError, UnicodeEncodeError):
                raise
            except TROUBLE as error:
                if is_damage(error) and replacements < 2:  # after that, the fault is the job's
                    self._replace_damaged(backup_too=replacements > 0)
                    replacements += 1
                elif self.on_disk and not is_damage(error):
                    self._leave_disk()
                    self._warn(error)
                else:
                    raise

    def _use_disk(self) -> None:
        self._connection, self.on_disk, self._retry_at = self._files.open(), True, None
        self.backup.start(self._connection)

    def _use_memory(self, connection: sqlite3.Connection, retry: bool = False) -> None:
        self._connection, self._retry_at = connection, time.monotonic() + _RETRY_SECONDS if retry else None
        self.generation += not retry

    def _disconnect(self) -> None:
        self.backup.stop()
        self._connection.close()
        self._files.release()
        self.on_disk, self._retry_at = False, None

    def _open(self, damaged: bool = False) -> None:
        try:
            if damaged:
                self._restore()
            self._use_disk()
        except TooNew:
            self._leave_newer_store()
        except TROUBLE as error:
            if is_damage(error) and not damaged:
                self._open(damaged=True)
            else:
                self._read_into_memory(error, retry=not damaged)

    def _replace_damaged(self, backup_too: bool) -> None:
        """`backup_too` when the backup has just been tried, and is damaged in the same way."""
        was_on_disk = self.on_disk
        self._disconnect()
        if not was_on_disk:
            self._use_memory(in_memory() if backup_too else self._backup_in_memory())
            return
        if backup_too:
            with suppress(OSError):
                self._files.set_aside(self._files.backup)
        self._open(damaged=True)

    def _restore(self) -> None:
        aside = self._files.set_aside(self._files.path)
        self.generation += 1
        if not self._files.restore_backup():
            text = tr("The saved games were damaged, and there is no backup. The old file is {name}.")
        elif aside.exists():
            text = tr("The saved games were damaged, so the last backup is in use. The old file is {name}.")
        else:
            text = tr("The saved games were missing, so the last backup is in use.")
        self._notices.post(text.format(name=aside))

    def _read_into_memory(self, refusal: Exception, retry: bool) -> None:
        try:
            self._use_memory(self._files.copy_to_memory(), retry)
        except TooNew:
            self._leave_newer_store()
            return
        except TROUBLE as error:
            self._use_memory(self._backup_in_memory() if is_damage(error) else in_memory())
        self._warn(refusal)

    def _backup_in_memory(self) -> sqlite3.Connection:
        try:
            backup = self._files.backup_in_memory()
        except (TooNew, *TROUBLE):
            return in_memory()
        self._notices.post(tr("The saved games are damaged, so the last backup is in use."))
        return backup

    def _leave_disk(self) -> None:
        self.backup.stop()
        try:
            memory, true_copy = in_memory(self._connection), True
        except TROUBLE:
            memory, true_copy = in_memory(), False
        self._disconnect()
        self._use_memory(memory, retry=true_copy)

    def _leave_newer_store(self) -> None:
        self._use_memory(in_memory())
        self._notices.post(
            tr("Your saved games belong to a newer Tenwise and are left alone. This version will not save.")
        )

    def _warn(self, refusal: Exception) -> None:
        # A disk that stays nearly full fails again and again in changing words, and one warning is enough.
        self.refusal = self.refusal or self._files.cause_of(refusal)
        # Translators: {cause} is the system’s words, or “their file was removed” or the like.
        warning = tr("Your games are not being saved ({cause}). You can play on.")
        self._notices.post(warning.format(cause=self.refusal))

    def _secure_writes(self, now: float) -> None:
        """See that the next launch will find what was written, and that nobody will find what was erased."""
        if self.on_disk and self._files.were_removed():
            self._put_back()
        elif self._retry_at is not None and now >= self._retry_at:
            self._write_back()
        if self.on_disk and (self._erased_in_store or self._erased_in_log):
            self._attempt(self._wipe_erased)
            with suppress(OSError):
                if self.backup.holds_erased and self._files.is_small():
                    self.backup.wait()

    def _wipe_erased(self) -> None:
        if self._erased_in_store:
            # `secure_delete` misses the old copies that rows leave behind when they move between pages.
            with suppress(sqlite3.OperationalError):  # VACUUM needs room for a copy, and saving does not
                self._connection.execute("VACUUM")
            self.backup.renew(urgent=True)
            self._erased_in_store, self.backup.holds_erased = False, True
        # While another program is reading the log this fails at once, and the next write tries again.
        self._connection.execute("PRAGMA busy_timeout = 0")
        self._erased_in_log = self._connection.execute("PRAGMA wal_checkpoint(TRUNCATE)").fetchone()[0]
        self._connection.execute(f"PRAGMA busy_timeout = {PATIENCE_SECONDS * 1000}")

    def _put_back(self) -> None:
        """Write the store again under its name. A file that was put in its place is kept beside it."""
        path, other, replaced = self._files.path, None, False
        with suppress(OSError):
            replaced = self._files.was_replaced()
        self._leave_disk()
        try:
            if replaced or not path.exists():
                remove_side_files(path)
            if replaced:
                other = self._files.set_aside(path, "replaced")
        except OSError:
            self._retry_at = None
        if self._retry_at is None or not self._write_back():
            self._warn(FileNotFoundError(tr("their file was removed")))
        elif other:
            text = tr("The saved games were replaced while in use, and are back. The other file is {name}.")
            self._notices.post(text.format(name=other))
        else:
            self._notices.post(tr("The saved games were removed while in use, and have been saved again."))

    def _write_back(self) -> bool:
        memory, self._retry_at = self._connection, time.monotonic() + _RETRY_SECONDS
        with suppress(TooNew, *TROUBLE):
            self._files.write_back(memory)
            self._use_disk()
            memory.close()
        return self.on_disk
