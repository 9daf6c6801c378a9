"""Whether a store is intact. Each check raises Damaged if not."""

import sqlite3
from contextlib import closing

from tenwise_qt.core.store import checksum, schema
from tenwise_qt.core.store.connection import Damaged, TooNew, connect

LATEST_TIME = 2.5e11
"""Near the year 9999, past which dates cannot be shown."""

_DEFINITIONS = (
    'SELECT m.name, c.cid, c.name, c.type, c."notnull", c.dflt_value, c.pk'
    " FROM sqlite_master m, pragma_table_info(m.name) c"
    " WHERE m.name != 'checksum' AND m.name NOT LIKE 'sqlite%' ORDER BY 1, 2",
    'SELECT m.name, i.name, c.seqno, c.name, c."desc", i."unique"'
    " FROM sqlite_master m, pragma_index_list(m.name) i, pragma_index_xinfo(i.name) c ORDER BY 1, 2, 3",
)
_REQUIRED_COLUMNS = 'SELECT name, type FROM pragma_table_info(?) WHERE "notnull"'


def check_version(connection: sqlite3.Connection) -> int:
    """The version of a store that this release can open, or 0 for an empty file. Also raises TooNew."""
    version = schema.version_of(connection)
    ours = connection.execute("PRAGMA application_id").fetchone()[0] == schema.APPLICATION_ID
    has_tables = connection.execute("SELECT count(*) FROM sqlite_master").fetchone()[0] > 0
    if (version or has_tables) and not (ours and version > 0):
        raise Damaged("this is not a Tenwise store")
    if version > len(schema.MIGRATIONS):
        raise TooNew
    return version


def check_whole(connection: sqlite3.Connection) -> None:
    """Read everything: the tables' definitions, every page and index, and every value."""
    with connection:
        connection.execute("BEGIN")  # the window may be writing meanwhile
        check_readable(connection)
        if checksum.recorded(connection) not in (None, checksum.computed(connection)):
            raise Damaged("a value has changed")


def check_readable(connection: sqlite3.Connection) -> None:
    """All but the checksum. A store that passes can be played from, though a value may be wrong."""
    if not (version := check_version(connection)):
        raise Damaged("the store is empty")
    try:
        _check_definitions(connection, version)
        if (verdict := connection.execute("PRAGMA integrity_check(1)").fetchone()[0]) != "ok":
            raise Damaged(verdict)
        _check_values(connection)
    except MemoryError as error:  # a garbled length
        raise Damaged("a value is too long") from error
    except sqlite3.Error as error:
        if getattr(error, "sqlite_errorcode", None) in (sqlite3.SQLITE_ERROR, sqlite3.SQLITE_TOOBIG):
            raise Damaged(error) from error  # these queries all work on an intact store
        raise


def is_ours_but_for_its_version(copy: sqlite3.Connection) -> bool:
    """A newer release would have changed something besides the number. Give it a copy, which it changes."""
    try:
        copy.execute(f"PRAGMA user_version = {len(schema.MIGRATIONS)}")
        check_whole(copy)
        return checksum.recorded(copy) is not None
    except (sqlite3.Error, ValueError):
        return False


def _check_definitions(connection: sqlite3.Connection, version: int) -> None:
    """Compared part by part, since the text of an altered table differs between versions of SQLite."""
    with closing(connect()) as model:
        model.executescript(";".join(schema.MIGRATIONS[:version]))
        for sql in _DEFINITIONS:
            if connection.execute(sql).fetchall() != model.execute(sql).fetchall():
                raise Damaged("a table's definition has changed")


def _check_values(connection: sqlite3.Connection) -> None:
    """What can be told without a checksum, which a store of the first release lacks."""
    for table, column in (("games", "figures"), ("actions", "run"), ("boards", "snapshot")):
        if connection.execute(f"SELECT 1 FROM {table} WHERE NOT json_valid({column})").fetchone():
            raise Damaged(f"garbled text in {table}")
    for table in ("players", "games"):
        wrong = " OR ".join(
            f"typeof({column}) != '{declared.removeprefix('JSON_').lower()}'"
            for column, declared in connection.execute(_REQUIRED_COLUMNS, (table,)).fetchall()
        )
        if connection.execute(f"SELECT 1 FROM {table} WHERE {wrong}").fetchone():
            raise Damaged(f"a value of the wrong type in {table}")
    sql = "SELECT 1 FROM games WHERE max(abs(started), abs(played)) > ?"
    if connection.execute(sql, (LATEST_TIME,)).fetchone():
        raise Damaged("a time is out of range")
    for table, column in (("players", "name"), ("games", "mode"), ("settings", "value")):
        connection.execute(f"SELECT DISTINCT {column} FROM {table}").fetchall()  # fails if it will not decode
