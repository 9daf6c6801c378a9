"""Whether a store is sound. Each check raises Damaged if it is not."""

import sqlite3
from contextlib import closing
from functools import cache
from typing import Any

from tenwise_qt.core.store import schema
from tenwise_qt.core.store.connection import Damaged, TooNew, connect

LATEST_TIME = 2.5e11
"""Near the year 9999, past which dates cannot be shown."""

_LAST_LIKELY_VERSION = 999
_COLUMNS = (
    'SELECT m.name, c.name, c.type, c."notnull", c.pk FROM sqlite_master m, pragma_table_info(m.name) c'
    " WHERE m.type = 'table' AND m.rootpage"
)


def check_version(connection: sqlite3.Connection) -> int:
    """The version of a store that this release can open, or 0 for an empty file. Also raises TooNew."""
    version = schema.version_of(connection)
    ours = connection.execute("PRAGMA application_id").fetchone()[0] == schema.APPLICATION_ID
    has_tables = connection.execute("SELECT count(*) FROM sqlite_master").fetchone()[0] > 0
    if (version or has_tables) and not (ours and 0 < version <= _LAST_LIKELY_VERSION):
        raise Damaged("this is not a Tenwise store")
    if version > len(schema.MIGRATIONS):
        raise TooNew
    return version


def check_pages(connection: sqlite3.Connection, check: str = "quick_check") -> None:
    if (verdict := connection.execute(f"PRAGMA {check}(1)").fetchone()[0]) != "ok":
        raise Damaged(verdict)


def check_whole(connection: sqlite3.Connection) -> None:
    """The pages are sound, and every row can be read. Tables and columns that others added are ignored."""
    if not (version := check_version(connection)):
        raise Damaged("the store is empty")
    check_pages(connection, "integrity_check")  # quick_check misses a wrong index, which hides games
    columns = _columns_made_by(";".join(schema.MIGRATIONS[:version]))
    if not set(columns) <= set(connection.execute(_COLUMNS)):
        raise Damaged("a table or a column is missing")
    for table in {column[0] for column in columns}:
        declared = {name: kind for owner, name, kind, *_ in columns if owner == table}
        rules = " AND ".join(_rule(name, kind) for name, kind in declared.items())
        texts = "".join(f", {name}" for name, kind in declared.items() if "TEXT" in kind)
        # Fetching the texts decodes them, which raises if one is garbled.
        if not all(row[0] for row in connection.execute(f"SELECT {rules}{texts} FROM {table}")):
            raise Damaged(f"a value in {table} is of the wrong type")


@cache
def _columns_made_by(script: str) -> list[Any]:
    with closing(connect()) as model:
        model.executescript(script)
        return model.execute(_COLUMNS).fetchall()


def _rule(column: str, declared: str) -> str:
    """SQL that is true of the values that Tenwise can use in a column."""
    if column in ("figures", "setup"):
        return f"{column} GLOB '{{*'"
    if column == "run":
        return "run GLOB '[[]*'"
    if declared == "REAL":
        return f"{column} BETWEEN {-LATEST_TIME} AND {LATEST_TIME}"
    return f"typeof({column}) = '{declared.removeprefix('JSON_').lower()}'"
