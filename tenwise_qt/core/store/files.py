"""The store's files on disk: opening, copying, backing up and setting aside."""

import json
import shutil
import sqlite3
import time
from contextlib import closing, suppress
from pathlib import Path

from tenwise_qt.core.store import schema

sqlite3.register_converter("JSON_TEXT", json.loads)

_SQLITE_HEADER = b"SQLite format 3\0"
# How SQLite's messages begin when a table's definition is gone, or garbled but still valid.
_NOT_OUR_TABLES = (
    *("no such table", "no such column", "unsupported file format"),
    *("ON CONFLICT clause", "cannot join using column", "table "),
)
_REQUIRED_COLUMNS = 'SELECT name, type FROM pragma_table_info(?) WHERE "notnull"'


class Damaged(sqlite3.DatabaseError):
    pass


class TooNew(Exception):
    pass


def is_damage(error: Exception) -> bool:
    """Whether an error is about what the file holds, as against reaching or writing it."""
    if isinstance(error, OSError):
        return False
    code = getattr(error, "sqlite_errorcode", None)
    if code is None:  # raised in Python: our own check, or text and JSON that do not decode
        return isinstance(error, Damaged | sqlite3.OperationalError | ValueError)
    missing_part = str(error).startswith(_NOT_OUR_TABLES)
    return code & 0xFF in (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB) or missing_part


def connect(path: Path | None = None, query: str = "mode=rwc") -> sqlite3.Connection:
    # file://host/share is no SQLite URI, but file:////host/share is.
    address = "file:" + ("//" if path.drive.startswith("\\") else "") + path.as_uri()[5:] if path else ""
    return sqlite3.connect(
        f"{address}?{query}" if path else ":memory:",
        uri=True,
        timeout=2,
        isolation_level=None,
        detect_types=sqlite3.PARSE_DECLTYPES | sqlite3.PARSE_COLNAMES,
    )


def in_memory(source: sqlite3.Connection | None = None) -> sqlite3.Connection:
    memory = connect()
    try:
        if source:
            source.backup(memory)
            _check(memory)
        schema.migrate(memory)
    except BaseException:
        memory.close()
        raise
    return memory


class StoreFiles:
    def __init__(self, folder: Path) -> None:
        self.path = folder.absolute() / "store.sqlite"  # SQLite is given a URI, which cannot be relative
        self.backup = self.path.with_name("store.backup.sqlite")

    def open(self) -> sqlite3.Connection:
        self._refuse_newer_header()
        if self._has_log():  # a writer would fold the log in, so first see that it is not a newer release's
            with closing(connect(self.path, "mode=ro")) as reader:
                _check(reader)
        connection = connect(self.path)
        try:
            version = _check(connection)
            if version == 0 and self.backup.exists():
                raise Damaged("the store is empty")
            if 0 < version < len(schema.MIGRATIONS):
                self.back_up()
            # With a write-ahead log a commit survives a kill without waiting for the disk.
            connection.executescript("PRAGMA journal_mode = WAL; PRAGMA synchronous = NORMAL")
            schema.migrate(connection)
        except BaseException:
            connection.close()
            raise
        return connection

    def open_to_read(self) -> sqlite3.Connection:
        self._refuse_newer_header()
        connection = connect(self.path, "mode=ro")
        try:
            if _check(connection) == len(schema.MIGRATIONS):
                return connection
            with closing(connection):
                return in_memory(connection)
        except BaseException:
            connection.close()
            raise

    def copy_to_memory(self) -> sqlite3.Connection:
        """Read the store without writing in its folder, as even a reader of a write-ahead log must."""
        import tempfile

        if not self.path.exists():
            return in_memory()
        if not self._has_log():
            with closing(connect(self.path, "immutable=1")) as source:
                return in_memory(source)
        with tempfile.TemporaryDirectory() as scratch:
            for file in (self.path, self._beside("-wal")):
                shutil.copyfile(file, Path(scratch, file.name))
            with closing(connect(Path(scratch, self.path.name))) as source:
                return in_memory(source)

    def back_up(self) -> None:
        """Replace the backup, but only with a copy that is sound. Safe on any thread."""
        fresh = self.backup.with_suffix(".new")
        for leftover in (fresh, *(Path(f"{fresh}{ending}") for ending in ("-journal", "-wal", "-shm"))):
            leftover.unlink(missing_ok=True)  # from a kill during the last backup
        try:
            with closing(connect(self.path, "mode=ro")) as source, closing(connect(fresh)) as copy:
                source.backup(copy)
                copy.execute("PRAGMA journal_mode = DELETE")
                _check_contents(copy)
            fresh.replace(self.backup)
        finally:
            fresh.unlink(missing_ok=True)

    def set_aside(self, path: Path) -> Path:
        stamp = time.strftime("%Y%m%d-%H%M%S")
        names = (path.with_name(f"{path.stem}.damaged-{stamp}-{n}.sqlite") for n in range(1, 10_000))
        aside = next(name for name in names if not name.exists())
        for ending in ("-wal", "-shm", ""):
            with suppress(FileNotFoundError):
                Path(f"{path}{ending}").rename(f"{aside}{ending}")
        return aside

    def restore_backup(self) -> bool:
        """Put the backup in the place of a store that has been set aside."""
        if not self.backup.exists():
            return False
        try:
            with closing(connect(self.backup, "immutable=1")) as backup:
                if not _check(backup):
                    raise Damaged("the backup is empty")
                _check_contents(backup)
        except (sqlite3.Error, ValueError) as error:
            if not is_damage(error):
                raise
            self.set_aside(self.backup)
            return False
        shutil.copyfile(self.backup, self._beside(".new")).replace(self.path)
        return True

    def _beside(self, ending: str) -> Path:
        return Path(f"{self.path}{ending}")

    def _has_log(self) -> bool:
        """Whether commits are waiting in the write-ahead log, as they are after a kill."""
        try:
            return self._beside("-wal").stat().st_size > 0 and self.path.exists()
        except FileNotFoundError:
            return False

    def _refuse_newer_header(self) -> None:
        """Read by hand, since SQLite makes files beside a store, and may write in it, on opening it."""
        with suppress(FileNotFoundError), self.path.open("rb") as file:
            header = file.read(72)
            version, application = int.from_bytes(header[60:64]), int.from_bytes(header[68:72])
            ours = header.startswith(_SQLITE_HEADER) and application == schema.APPLICATION_ID
            if ours and version > len(schema.MIGRATIONS):
                raise TooNew


def _check(connection: sqlite3.Connection) -> int:
    version = schema.version_of(connection)
    ours = connection.execute("PRAGMA application_id").fetchone()[0] == schema.APPLICATION_ID
    has_tables = connection.execute("SELECT count(*) FROM sqlite_master").fetchone()[0] > 0
    if (version or has_tables) and not (ours and version > 0):
        raise Damaged("this is not a Tenwise store")
    if version > len(schema.MIGRATIONS):
        raise TooNew
    return version


def _check_contents(connection: sqlite3.Connection) -> None:
    if (verdict := connection.execute("PRAGMA integrity_check(1)").fetchone()[0]) != "ok":
        raise Damaged(verdict)
    for table, column in (("games", "figures"), ("actions", "run"), ("boards", "snapshot")):
        if connection.execute(f"SELECT 1 FROM {table} WHERE NOT json_valid({column})").fetchone():
            raise Damaged(f"garbled text in {table}")
    for table in ("players", "games"):
        for column, declared in connection.execute(_REQUIRED_COLUMNS, (table,)).fetchall():
            stored = (declared.removeprefix("JSON_").lower(),)
            if connection.execute(f"SELECT 1 FROM {table} WHERE typeof({column}) != ?", stored).fetchone():
                raise Damaged(f"a value of the wrong type in {table}")
    for table, column in (("players", "name"), ("games", "mode"), ("settings", "value")):
        connection.execute(f"SELECT DISTINCT {column} FROM {table}").fetchall()  # fails if it will not decode
