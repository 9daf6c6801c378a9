"""Connecting to SQLite, and telling its errors apart."""

import json
import sqlite3
from pathlib import Path

sqlite3.register_converter("JSON_TEXT", json.loads)

TROUBLE = (sqlite3.Error, OSError, ValueError)
"""All that a disk or a damaged file can raise."""

PATIENCE_SECONDS = 2
"""How long to wait for another program's lock."""

# How SQLite's messages begin when a table's definition is gone, or garbled but still valid.
_NOT_OUR_TABLES = (
    *("no such table", "no such column", "unsupported file format"),
    *("ON CONFLICT clause", "cannot join using column", "table "),
)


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


def is_disk_error(error: Exception) -> bool:
    return getattr(error, "sqlite_errorcode", 0) & 0xFF in (sqlite3.SQLITE_IOERR, sqlite3.SQLITE_CANTOPEN)


def connect(path: Path | None = None, query: str = "mode=rwc") -> sqlite3.Connection:
    # file://host/share is no SQLite URI, but file:////host/share is.
    address = "file:" + ("//" if path.drive.startswith("\\") else "") + path.as_uri()[5:] if path else ""
    return sqlite3.connect(
        f"{address}?{query}" if path else ":memory:",
        uri=True,
        timeout=PATIENCE_SECONDS,
        check_same_thread=False,  # the backup's thread takes turns with the window
        isolation_level=None,
        detect_types=sqlite3.PARSE_DECLTYPES | sqlite3.PARSE_COLNAMES,
    )
