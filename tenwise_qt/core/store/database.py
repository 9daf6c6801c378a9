"""A connection to the store that always works: whatever befalls the file, play goes on."""

import sqlite3
import time
from collections.abc import Callable, Sequence
from contextlib import closing, suppress
from enum import Enum, auto
from pathlib import Path
from typing import Any, TypeVar

from tenwise_qt.api import tr
from tenwise_qt.base.errors import Notices, UserError
from tenwise_qt.core.store import backup, checksum, schema
from tenwise_qt.core.store.checks import LATEST_TIME
from tenwise_qt.core.store.connection import TROUBLE, Damaged, TooNew, is_damage
from tenwise_qt.core.store.files import StoreFiles, in_memory, status_of

T = TypeVar("T")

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

    def write(self, work: Callable[[sqlite3.Connection], object]) -> None:
        """Run `work` as one transaction. It runs again if the store has to be replaced under it."""
        if self.writing:
            work(self._connection)
        else:
            self._commit(work)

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

    def back_up(self, only_if_stale: bool = False) -> None:
        """Renew the backup now, in the background. Every write reaches it within seconds anyway.

        With `only_if_stale`, just if the daily check is due or the last run was cut short.
        """

    def close(self) -> None:
        self._connection.close()

    def _commit(self, work: Callable[[sqlite3.Connection], object]) -> None:
        self._attempt(lambda: self._transact(work))

    def _attempt(self, job: Callable[[], T]) -> T:
        return job()

    def _transact(self, work: Callable[[sqlite3.Connection], object]) -> None:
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
            self._connection = self._open()
        except (TooNew, *TROUBLE) as error:
            self._connection, self._trouble = in_memory(), error

    def write(self, work: Callable[[sqlite3.Connection], object]) -> None:
        raise UserError(self._refusal or tr("A command can read the saved games but not change them."))

    def _open(self) -> sqlite3.Connection:
        try:
            return self._files.open_to_read()
        except TROUBLE as error:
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
        except TROUBLE as error:
            if is_damage(error):
                raise UserError(tr("The saved games are damaged; open Tenwise to restore them.")) from error
            raise UserError(tr("The saved games cannot be read: {cause}.").format(cause=error)) from error


class State(Enum):
    """Where the window's store is."""

    ON_DISK = auto()
    WAITING_FOR_DISK = auto()
    """In memory, as a true copy, which is written back once the disk takes it."""
    MEMORY_ONLY = auto()
    """In memory for the rest of the run, since the file must not be written over."""
    CLOSED = auto()


class DiskDatabase(Database):
    """The window's store. While the disk refuses it, it lives in memory and is written back when it can."""

    def __init__(self, folder: Path, notices: Notices, writable: bool = True) -> None:
        """Only the holder of the folder's lock may pass `writable`."""
        self._files = StoreFiles(folder)
        self._notices = notices
        self._retry_at = 0.0
        self._first_refusal: object = None
        self.backup = backup.Backup(self._files)
        self.state = State.CLOSED
        if writable:
            self._open()
        else:
            self._read_into_memory(
                PermissionError(tr("the data folder cannot be written")), State.MEMORY_ONLY
            )

    def back_up(self, only_if_stale: bool = False) -> None:
        if self.state is State.ON_DISK and (self.backup.is_stale() or not only_if_stale):
            self.backup.renew()

    def close(self) -> None:
        self._secure_writes(retry=True)
        state, self.state = self.state, State.CLOSED
        if state is State.ON_DISK:
            self.backup.finish()
        super().close()
        if state is State.ON_DISK:
            with suppress(OSError):
                self._files.leave_fingerprint(self.backup.copied, self.backup.found_damage)

    def _commit(self, work: Callable[[sqlite3.Connection], object]) -> None:
        super()._commit(work)
        self._secure_writes(retry=time.monotonic() >= self._retry_at)
        if self.state is State.ON_DISK:
            self.backup.renew(after=backup.DELAY_SECONDS)

    def _transact(self, work: Callable[[sqlite3.Connection], object]) -> None:
        with self.backup.writing:
            super()._transact(work)

    def _attempt(self, job: Callable[[], T]) -> T:
        generation, result = self.generation, self._until_it_works(job)
        if self.generation != generation and self.on_replaced:
            self.on_replaced()
        return result

    def _until_it_works(self, job: Callable[[], T]) -> T:
        replacements = 0
        while True:
            try:
                if self.state is State.ON_DISK and self.backup.found_damage:
                    raise Damaged("found while backing up")
                return job()
            except (sqlite3.ProgrammingError, UnicodeEncodeError):
                raise
            except TROUBLE as error:
                if is_damage(error) and replacements < 2:  # after that, the fault is the job's
                    self._replace_damaged(backup_too=replacements > 0)
                    replacements += 1
                elif self.state is State.ON_DISK and not is_damage(error):
                    self._leave_disk()
                    self._warn(error)
                else:
                    raise

    def _enter(self, state: State, connection: sqlite3.Connection) -> None:
        try:
            if state is State.ON_DISK and 0 < schema.version_of(connection) < len(schema.MIGRATIONS):
                self.backup.copy_whole()
                self.backup.copied = 0.0  # the migrated store is yet to be copied
            schema.migrate(connection)
            checksum.keep_up(connection, self.backup.note_change)
        except BaseException:
            connection.close()
            raise
        self.state, self._connection = state, connection
        self._retry_at = time.monotonic() + _RETRY_SECONDS

    def _open(self, damaged: bool = False) -> None:
        try:
            if damaged:
                self._restore()
            self._enter(State.ON_DISK, self._files.open())
        except TooNew:
            self._leave_newer_store()
        except TROUBLE as error:
            if is_damage(error) and not damaged:
                self._open(damaged=True)
            else:
                self._read_into_memory(error, State.MEMORY_ONLY if damaged else State.WAITING_FOR_DISK)

    def _replace_damaged(self, backup_too: bool) -> None:
        """`backup_too` when the backup has just been tried, and is damaged in the same way."""
        if self.state is not State.ON_DISK:
            self._connection.close()
            self._start_empty()
            return
        self.backup.stop()
        self._connection.close()
        if backup_too:
            with suppress(OSError):
                self._files.set_aside(self._files.backup)
        self._open(damaged=True)

    def _restore(self) -> None:
        aside = self._files.set_aside(self._files.path)
        self.backup.found_damage = False
        self.generation += 1
        restored = self._files.restore_backup()
        if restored and not status_of(aside):
            text = tr("The saved games were missing, so the last backup is in use.")
        elif restored:
            text = tr("The saved games were damaged, so the last backup is in use. The old file is {name}.")
        elif self._files.salvage(aside):
            text = tr(
                "The saved games were damaged, and there is no backup. They still open, but something in them"
                " may be wrong. The old file is {name}."
            )
        else:
            text = tr("The saved games were damaged, and there is no backup. The old file is {name}.")
        self._notices.post(text.format(name=aside))

    def _read_into_memory(self, refusal: Exception, state: State) -> None:
        try:
            self._enter(state, self._files.copy_to_memory())
        except TooNew:
            self._leave_newer_store()
            return
        except TROUBLE as error:
            if not (is_damage(error) and self._read_backup_into_memory()):
                self._start_empty()
        self._warn(refusal)

    def _read_backup_into_memory(self) -> bool:
        try:
            self._enter(State.MEMORY_ONLY, self._files.backup_in_memory())
        except (TooNew, *TROUBLE):
            return False
        self.generation += 1
        self._notices.post(tr("The saved games are damaged, so the last backup is in use."))
        return True

    def _leave_disk(self) -> None:
        self.backup.stop()
        with closing(self._connection) as disk:
            try:
                self._enter(State.WAITING_FOR_DISK, in_memory(disk))
            except (TooNew, *TROUBLE):
                self._start_empty()

    def _leave_newer_store(self) -> None:
        self._start_empty()
        self._notices.post(
            tr("Your saved games belong to a newer Tenwise and are left alone. This version will not save.")
        )

    def _start_empty(self) -> None:
        """This is no copy of the store, so it must never be written over it."""
        self._enter(State.MEMORY_ONLY, in_memory())
        self.generation += 1

    def _warn(self, refusal: Exception) -> None:
        # A disk that stays nearly full fails again and again in changing words, and one warning is enough.
        self._first_refusal = self._first_refusal or getattr(refusal, "strerror", None) or str(refusal)
        # Translators: {cause} is the system’s words, or “their file was removed” or the like.
        warning = tr("Your games are not being saved ({cause}). You can play on.")
        self._notices.post(warning.format(cause=self._first_refusal))

    def _secure_writes(self, retry: bool) -> None:
        """See that what was written is in a file that the next launch will find."""
        if self.state is State.ON_DISK and self._files.were_removed():
            self._put_back()
        elif self.state is State.WAITING_FOR_DISK and retry:
            self._write_back()

    def _put_back(self) -> None:
        removal = FileNotFoundError(tr("their file was removed"))
        self._leave_disk()
        try:
            other = self._files.make_way()
        except OSError:
            self.state, other = State.MEMORY_ONLY, None
        if not (self.state is State.WAITING_FOR_DISK and self._write_back()):
            self._warn(removal)
        elif other:
            text = tr("The saved games were replaced while in use, and are back. The other file is {name}.")
            self._notices.post(text.format(name=other))
        else:
            self._notices.post(tr("The saved games were removed while in use, and have been saved again."))

    def _write_back(self) -> bool:
        self._retry_at = time.monotonic() + _RETRY_SECONDS
        memory = self._connection
        try:
            self._files.write_back(memory)
            self._enter(State.ON_DISK, self._files.open())
        except (TooNew, *TROUBLE):
            return False
        memory.close()
        return True
