"""The store's files on disk: opening, copying, restoring and setting aside."""

import os
import shutil
import sqlite3
import time
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from pathlib import Path

from tenwise_qt.core.store import checksum, schema
from tenwise_qt.core.store.checks import (
    check_readable,
    check_version,
    check_whole,
    is_ours_but_for_its_version,
)
from tenwise_qt.core.store.connection import TROUBLE, Damaged, TooNew, connect, is_damage
from tenwise_qt.core.store.fingerprint import VERSION_BYTES, Fingerprint

_SMALL_BYTES = 4 * 2**20
_SQLITE_HEADER = b"SQLite format 3\0"
_SIDE_FILES = ("-journal", "-wal", "-shm")


def status_of(path: Path) -> os.stat_result | None:
    """None only if there is no such file. `Path.exists` also says False of one that is out of reach."""
    try:
        return path.stat()
    except (FileNotFoundError, NotADirectoryError):
        return None


def remove_side_files(path: Path) -> None:
    """SQLite would apply them to whatever file next has that name."""
    for ending in _SIDE_FILES:
        Path(f"{path}{ending}").unlink(missing_ok=True)


def in_memory(source: sqlite3.Connection | None = None, check: bool = False) -> sqlite3.Connection:
    memory = connect()
    try:
        if source:
            source.backup(memory)
            if check_version(memory) and check:
                check_whole(memory)
        schema.migrate(memory)
    except BaseException:
        memory.close()
        raise
    return memory


class StoreFiles:
    def __init__(self, folder: Path) -> None:
        self.path = folder.absolute() / "store.sqlite"  # SQLite is given a URI, which cannot be relative
        self.backup = self.path.with_name("store.backup.sqlite")
        self.fingerprint = self.path.with_name("store.fingerprint")
        self._log = Path(f"{self.path}-wal")
        self._opened: dict[Path, int | None] = {}
        """The number that the system gave each file that is open."""

    def is_small(self) -> bool:
        """Whether it can be checked whole while the player waits."""
        status = status_of(self.path)
        return not status or status.st_size <= _SMALL_BYTES

    def open(self) -> sqlite3.Connection:
        """The store as it is, which may need migrating."""
        suspect = self._inspect()
        if self._has_log():  # a writer would fold the log in, so first see that it is not a newer release's
            with closing(connect(self.path, "mode=ro")) as reader:
                check_version(reader)
        connection = connect(self.path)
        try:
            self._check(connection, suspect)
            self.fingerprint.unlink(missing_ok=True)
            # With a write-ahead log a commit survives a kill without waiting for the disk.
            connection.executescript(
                "PRAGMA journal_mode = WAL; PRAGMA synchronous = NORMAL; PRAGMA secure_delete = ON"
            )
            schema.version_of(connection)  # reading makes the log
            self._opened = {path: _file_number(path) for path in (self.path, self._log)}
        except BaseException:
            connection.close()
            raise
        return connection

    def open_to_read(self) -> sqlite3.Connection:
        suspect = self._inspect()
        connection = connect(self.path, "mode=ro")
        try:
            if self._check(connection, suspect) == len(schema.MIGRATIONS):
                return connection
            with closing(connection):
                return in_memory(connection)
        except BaseException:
            connection.close()
            raise

    def copy_to_memory(self) -> sqlite3.Connection:
        """Read the store without writing in its folder, as even a reader of a write-ahead log must."""
        suspect, status = self._inspect(), status_of(self.path)
        if not (status and status.st_size):
            self._refuse_empty_beside_backup()
            return in_memory()
        with self._copy() if self._has_log() else closing(connect(self.path, "immutable=1")) as source:
            return in_memory(source, suspect)

    def backup_in_memory(self) -> sqlite3.Connection:
        with closing(connect(self.backup, "immutable=1")) as source:
            return in_memory(source, check=True)

    def write_back(self, memory: sqlite3.Connection) -> None:
        self.path.parent.mkdir(parents=True, exist_ok=True)
        with closing(connect(self.path)) as disk:
            disk.execute("BEGIN IMMEDIATE").execute("ROLLBACK")  # backup() would wait on a lock for ever
            memory.backup(disk)

    def were_removed(self) -> bool:
        """Whether an open file has lost its name. SQLite would write on in it, and all that would be lost."""
        with suppress(OSError):
            return any(number not in (None, _file_number(path)) for path, number in self._opened.items())
        return False

    def make_way(self) -> Path | None:
        """After a removal, clear the store's place. A file that was put there is kept under a new name."""
        number = _file_number(self.path)
        if number == self._opened[self.path]:
            return None
        if number is None or _file_number(self._log) == self._opened[self._log]:
            remove_side_files(self.path)
        return None if number is None else self.set_aside(self.path, "replaced")

    def leave_fingerprint(self, copied: float, damaged: bool) -> None:
        """Call it after closing. That of a damaged store matches nothing, so the next launch checks."""
        if damaged:
            Fingerprint("", 0).save(self.fingerprint)
        elif not self._has_log():
            Fingerprint.take(self.path)._replace(copied=copied).save(self.fingerprint)

    def set_aside(self, path: Path, why: str = "damaged") -> Path:
        stamp = time.strftime("%Y%m%d-%H%M%S")
        names = (path.with_name(f"{path.stem}.{why}-{stamp}-{n}.sqlite") for n in range(1, 10_000))
        aside = next(name for name in names if not status_of(name))
        for ending in (*_SIDE_FILES, ""):
            with suppress(FileNotFoundError):
                Path(f"{path}{ending}").rename(f"{aside}{ending}")
        self.fingerprint.unlink(missing_ok=True)
        return aside

    def restore_backup(self) -> bool:
        """Put the backup in the place of a store that has been set aside."""
        if not status_of(self.backup):
            return False
        try:
            with closing(connect(self.backup, "mode=rw")) as backup:  # this undoes a half-made update
                check_whole(backup)
        except TROUBLE as error:
            if not is_damage(error):
                raise
            self.set_aside(self.backup)
            return False
        shutil.copyfile(self.backup, Path(f"{self.path}.new")).replace(self.path)
        return True

    def salvage(self, aside: Path) -> bool:
        """With no backup, a store with a wrong value somewhere is still better than an empty one."""
        if not status_of(aside):
            return False
        try:
            with closing(connect(aside, "mode=ro")) as source, closing(connect()) as memory:
                check_readable(source)
                source.backup(memory)
                checksum.record(memory)
                self.write_back(memory)
        except (TooNew, *TROUBLE):
            return False
        return True

    def _inspect(self) -> bool:
        """Whether the store must be checked whole before use. Raises Damaged and TooNew.

        It reads the file by hand, since SQLite makes files beside a store, and may write in it, on opening.
        """
        if not status_of(self.path):
            self._refuse_empty_beside_backup()
            return False
        left = Fingerprint.load(self.fingerprint)
        if left and not self._has_log() and (found := Fingerprint.take(self.path)).contents == left.contents:
            if found.version != left.version:
                raise Damaged("the version has changed, and nothing else")
            if found.version <= len(schema.MIGRATIONS):
                return False
        with self.path.open("rb") as file:
            header = file.read(72)
        if header.startswith(_SQLITE_HEADER) and int.from_bytes(header[68:72]) == schema.APPLICATION_ID:
            if int.from_bytes(header[VERSION_BYTES]) > len(schema.MIGRATIONS):
                with self._copy() as copy:
                    if is_ours_but_for_its_version(copy):
                        raise Damaged("the version has changed, and nothing else")
                raise TooNew
            if header[18] > 2:  # SQLite would take the file for one that it may read but not write
                raise Damaged("the header is garbled")
        # A kill leaves no fingerprint. A large store is then checked in the background, as it is backed up.
        return left is not None or self.is_small()

    @contextmanager
    def _copy(self) -> Iterator[sqlite3.Connection]:
        """The store and its log, in a folder where SQLite may do as it likes."""
        import tempfile

        with tempfile.TemporaryDirectory() as scratch:
            for file in (self.path, self._log) if self._has_log() else (self.path,):
                shutil.copyfile(file, Path(scratch, file.name))
            with closing(connect(Path(scratch, self.path.name))) as copy:
                yield copy

    def _check(self, connection: sqlite3.Connection, whole: bool) -> int:
        if not (version := check_version(connection)):
            self._refuse_empty_beside_backup()
        elif whole:
            check_whole(connection)
        return version

    def _refuse_empty_beside_backup(self) -> None:
        if status_of(self.backup):
            raise Damaged("the store is empty")

    def _has_log(self) -> bool:
        """Whether commits are waiting in the write-ahead log, as they are after a kill."""
        log = status_of(self._log)
        return bool(log and log.st_size and status_of(self.path))


def _file_number(path: Path) -> int | None:
    status = status_of(path)
    return status.st_ino if status else None
