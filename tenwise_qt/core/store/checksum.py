"""The sum of a CRC of every row. SQLite checks a file's structure, but cannot tell that a value has changed.

Triggers keep the sum up to date in the same transaction as each write, at a cost that does not grow with the
store. They are made from the tables' own definitions, so a migration need not know of them.
"""

import sqlite3
import zlib
from collections.abc import Callable
from typing import NamedTuple

from tenwise_qt.core.store import schema


class Table(NamedTuple):
    name: str
    columns: dict[str, str]
    """Each column's declared type."""
    key: list[str]


def tables(connection: sqlite3.Connection) -> list[Table]:
    """The tables that the migrations made."""
    found = []
    sql = "SELECT name FROM sqlite_master WHERE type = 'table' AND name != 'checksum' ORDER BY name"
    for (table,) in connection.execute(sql).fetchall():
        if not table.startswith("sqlite_"):
            info = connection.execute("SELECT name, type, pk FROM pragma_table_info(?)", (table,)).fetchall()
            columns = {name: declared for name, declared, _ in info}
            found.append(Table(table, columns, [name for name, _, key in info if key] or list(columns)))
    return found


def recorded(connection: sqlite3.Connection) -> int | None:
    """None in a store of the first release, and in one that has just been migrated."""
    if not connection.execute("SELECT 1 FROM sqlite_master WHERE name = 'checksum'").fetchone():
        return None
    sql = "SELECT total FROM checksum WHERE version = ?"
    row = connection.execute(sql, (schema.version_of(connection),)).fetchone()
    return row[0] if row else None


def computed(connection: sqlite3.Connection) -> int:
    """Reads the whole store."""
    total = 0
    for table in tables(connection):
        rows = connection.execute(f"SELECT {_values(table, table.name)} FROM {table.name}")
        total += sum(_crc(table.name, *row) for row in rows)
    return total


def record(connection: sqlite3.Connection) -> None:
    """Take the rows as they stand to be right."""
    with connection:
        connection.execute("BEGIN IMMEDIATE")
        connection.execute("DROP TABLE IF EXISTS checksum")
        connection.execute("CREATE TABLE checksum (version INTEGER, total INTEGER)")
        row = (schema.version_of(connection), computed(connection))
        connection.execute("INSERT INTO checksum VALUES (?, ?)", row)


def keep_up(connection: sqlite3.Connection, on_change: Callable[..., None] = lambda *row: None) -> None:
    """Follow this connection's writes. `on_change` is given the table and the key of each row written."""
    if recorded(connection) is None:
        record(connection)
    connection.create_function("crc", -1, _crc)
    connection.create_function("on_change", -1, on_change)
    # Without recursive triggers, the row that a REPLACE removes would go unseen.
    script = ["PRAGMA temp_store = MEMORY; PRAGMA recursive_triggers = ON;"]
    for table in tables(connection):
        removed, added = _count(table, "-", "OLD"), _count(table, "+", "NEW")
        for event, body in (("INSERT", added), ("DELETE", removed), ("UPDATE", removed + added)):
            script.append(
                f"CREATE TEMP TRIGGER {table.name}_{event} AFTER {event} ON {table.name} BEGIN {body} END;"
            )
    connection.executescript("".join(script))


def _count(table: Table, sign: str, row: str) -> str:
    key = ", ".join(f'{row}."{column}"' for column in table.key)
    return (
        f"UPDATE checksum SET total = total {sign} crc('{table.name}', {_values(table, row)});"
        f"SELECT on_change('{table.name}', {key});"
    )


def _values(table: Table, row: str) -> str:
    """SQL for a row's values, in forms that are the same in a trigger and in a query."""
    text = "CAST(typeof({0}) || {0} AS BLOB)"  # as bytes, which need not decode and do not end at a NUL
    forms = {"TEXT": text, "JSON_TEXT": text, "REAL": "{0} + 0.0"}
    return ", ".join(forms.get(kind, "{0}").format(f'{row}."{name}"') for name, kind in table.columns.items())


def _crc(*values: object) -> int:
    return zlib.crc32(ascii(values).encode())
