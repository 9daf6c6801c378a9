"""The store's files on disk: opening, copying, restoring and setting aside."""

import os
import shutil
import sqlite3
import sys
import time
from contextlib import ExitStack, closing, suppress
from io import FileIO
from itertools import count
from pathlib import Path

from tenwise_qt.core.store import schema
from tenwise_qt.core.store.checks import check_pages, check_version, check_whole
from tenwise_qt.core.store.connection import TROUBLE, Damaged, connect, is_damage, is_disk_error

_SMALL_BYTES = 4 * 2**20
_SIDE_FILES = ("-journal", "-wal", "-shm")
_WITHOUT_LOCKS = "vfs=win32-none" if sys.platform == "win32" else "vfs=unix-none"


def size_of(path: Path) -> int:
    """0 if there is no such file. One that is out of reach raises, so that it is never taken for empty."""
    try:
        return path.stat().st_size
    except (FileNotFoundError, NotADirectoryError):
        return 0


def remove_side_files(path: Path) -> None:
    """SQLite would apply them to whatever file next has that name."""
    for ending in _SIDE_FILES:
        Path(f"{path}{ending}").unlink(missing_ok=True)


def remove(path: Path) -> None:
    remove_side_files(path)
    path.unlink(missing_ok=True)


def in_memory(source: sqlite3.Connection | None = None) -> sqlite3.Connection:
    with ExitStack() as on_failure:
        memory = on_failure.enter_context(closing(connect()))
        if source:
            source.backup(memory)
        schema.migrate(memory)
        on_failure.pop_all()
    return memory


class StoreFiles:
    def __init__(self, folder: Path) -> None:
        self.path = folder.absolute() / "store.sqlite"  # SQLite is given a URI, which cannot be relative
        self.backup = self.path.with_name("store.backup.sqlite")
        self.draft = self.backup.with_suffix(".new")
        """A copy has this name until it is complete."""
        self._log = Path(f"{self.path}-wal")
        self._uses_log = False
        self._held: FileIO | None = None

    def is_small(self) -> bool:
        """Whether it can be checked or copied while the player waits."""
        return size_of(self.path) <= _SMALL_BYTES

    def open(self) -> sqlite3.Connection:
        """The store, migrated and ready to write. Call `release` after closing it."""
        self._is_new()
        try:
            return self._open()
        except sqlite3.OperationalError as error:
            if not is_disk_error(error):
                raise
        # A network folder may lack the shared memory that a log needs. An exclusive connection does without.
        with closing(connect(self.path)) as connection:
            connection.execute("PRAGMA locking_mode = EXCLUSIVE")
            check_version(connection)
            connection.execute("PRAGMA journal_mode = DELETE")
        return self._open("DELETE")

    def release(self) -> None:
        """Not before the connection has closed, since closing a file drops the process's locks on it."""
        if self._held:
            self._held.close()
            self._held = None

    def open_to_read(self) -> sqlite3.Connection:
        """The file itself if it can be read as it is, since a window may be writing it. Otherwise a copy."""
        try:
            with ExitStack() as unless_kept:
                if self._is_new():
                    return in_memory()
                connection = unless_kept.enter_context(closing(connect(self.path, "mode=ro")))
                if self._check(connection) < len(schema.MIGRATIONS):
                    return in_memory(connection)
                unless_kept.pop_all()
                return connection
        except sqlite3.OperationalError:
            return self.copy_to_memory()

    def copy_to_memory(self) -> sqlite3.Connection:
        """Read the store, and the moves that a kill left in its log, without writing a byte anywhere."""
        if self._is_new():
            return in_memory()
        unfinished = size_of(self._log) or size_of(Path(f"{self.path}-journal"))
        query = f"mode=ro&{_WITHOUT_LOCKS}" if unfinished else "immutable=1"
        with closing(connect(self.path, query)) as source:
            source.execute("PRAGMA locking_mode = EXCLUSIVE")  # which keeps the log's index in memory
            self._check(source)
            return in_memory(source)

    def backup_in_memory(self) -> sqlite3.Connection:
        with closing(connect(self.backup, "immutable=1")) as source:
            check_whole(source)
            return in_memory(source)

    def write_back(self, memory: sqlite3.Connection) -> None:
        self.path.parent.mkdir(parents=True, exist_ok=True)
        with closing(connect(self.path)) as disk:
            disk.execute("BEGIN IMMEDIATE").execute("ROLLBACK")  # backup() would wait on a lock for ever
            memory.backup(disk)

    def cause_of(self, error: Exception) -> str:
        """SQLite calls many faults a "disk I/O error", so a trial write gets the system's own words."""
        if is_disk_error(error):
            trial = self.path.with_name(f"trial-{os.getpid()}")
            try:
                trial.write_bytes(bytes(2**16))
            except OSError as refusal:
                error = refusal
            with suppress(OSError):
                trial.unlink()
        return getattr(error, "strerror", None) or str(error)

    def were_removed(self) -> bool:
        """Whether an open file has lost its name. SQLite would write on in it, and all that would be lost."""
        try:
            if self._uses_log:
                self._log.stat()
            return self.was_replaced()
        except OSError as error:
            return isinstance(error, FileNotFoundError)

    def was_replaced(self) -> bool:
        """On FAT a file's number can change, so another number alone does not mean another file."""
        assert self._held
        held, named = os.fstat(self._held.fileno()), self.path.stat()
        alike = (held.st_size, held.st_mtime_ns) == (named.st_size, named.st_mtime_ns)
        return not (alike or os.path.samestat(held, named))

    def set_aside(self, path: Path, why: str = "damaged") -> Path:
        stamp = time.strftime("%Y%m%d-%H%M%S")
        names = (path.with_name(f"{path.stem}.{why}-{stamp}-{n}.sqlite") for n in count(1))
        aside = next(name for name in names if not name.exists())
        for ending in (*_SIDE_FILES, ""):
            with suppress(FileNotFoundError):
                Path(f"{path}{ending}").rename(f"{aside}{ending}")
        return aside

    def restore_backup(self) -> bool:
        """Put the backup in the place of a store that has been set aside."""
        if not size_of(self.backup):
            return False
        try:
            with closing(connect(self.backup, "mode=rw")) as backup:  # this undoes a half-made update
                check_whole(backup)
        except TROUBLE as error:
            if not is_damage(error):
                raise
            self.set_aside(self.backup)
            return False
        shutil.copyfile(self.backup, self.draft).replace(self.path)
        return True

    def _open(self, journal: str = "WAL") -> sqlite3.Connection:
        with ExitStack() as on_failure:
            on_failure.callback(self.release)
            connection = on_failure.enter_context(closing(connect(self.path)))
            self._held = FileIO(self.path)
            self._check(connection)
            if self._held.read(19)[18:] > b"\2":  # SQLite would read such a file but never write it
                raise Damaged("the header is garbled")
            # With a write-ahead log a commit survives a kill without waiting for the disk.
            self._uses_log = connection.execute(f"PRAGMA journal_mode = {journal}").fetchone() == ("wal",)
            connection.executescript("PRAGMA synchronous = NORMAL; PRAGMA secure_delete = ON")
            schema.migrate(connection)
            connection.execute("DROP TABLE IF EXISTS checksum")  # nothing keeps an older store's sum right
            on_failure.pop_all()
        return connection

    def _check(self, connection: sqlite3.Connection) -> int:
        """A large store is checked later, as it is backed up. Gives the store's version."""
        if not (version := check_version(connection)) and size_of(self.backup):
            raise Damaged("the store is empty")
        if self.is_small():
            check_pages(connection)
        return version

    def _is_new(self) -> bool:
        """Raises Damaged for a store that is missing or empty beside a backup."""
        if (empty := not size_of(self.path)) and size_of(self.backup):
            raise Damaged("the store is empty")
        return empty
