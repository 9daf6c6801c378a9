"""The store's tables. A released migration is never edited: a change is a new one at the end."""

import sqlite3

APPLICATION_ID = 0x54454E57  # "TENW"

# Columns of the type JSON_TEXT are decoded as they are read.
MIGRATIONS = [
    """
    CREATE TABLE players (id INTEGER PRIMARY KEY, name TEXT NOT NULL);

    -- Player 0 holds what belongs to the computer. Scope '' is the host's; others are plugins'.
    CREATE TABLE settings (
        player INTEGER, scope TEXT, key TEXT, value JSON_TEXT NOT NULL,
        PRIMARY KEY (player, scope, key)
    ) WITHOUT ROWID;

    CREATE TABLE games (
        id INTEGER PRIMARY KEY, player INTEGER NOT NULL, mode TEXT NOT NULL,
        rules_version INTEGER NOT NULL, seed INTEGER NOT NULL, challenge INTEGER NOT NULL,
        started REAL NOT NULL, played REAL NOT NULL, moves INTEGER NOT NULL, score INTEGER NOT NULL,
        figures JSON_TEXT NOT NULL, finished INTEGER NOT NULL, sealed INTEGER NOT NULL
    );
    CREATE INDEX games_by_player ON games (player);

    -- Each commit appends a run of actions, so its cost does not grow with the game.
    CREATE TABLE actions (
        game INTEGER, first INTEGER, run JSON_TEXT NOT NULL, PRIMARY KEY (game, first)
    ) WITHOUT ROWID;

    -- The games that are on the board or parked, with what it takes to resume them quickly.
    CREATE TABLE boards (
        player INTEGER, mode TEXT, challenge INTEGER, game INTEGER NOT NULL, snapshot JSON_TEXT NOT NULL,
        PRIMARY KEY (player, mode, challenge)
    ) WITHOUT ROWID;

    -- Finished games' figures in sorted order. `deal` is a seed, or -1 for the records.
    CREATE TABLE results (
        player INTEGER, mode TEXT, deal INTEGER, figure TEXT, value INTEGER, game INTEGER,
        PRIMARY KEY (player, mode, deal, figure, value, game)
    ) WITHOUT ROWID;
    CREATE INDEX results_by_game ON results (game);
    """,
    """
    -- A game belongs to a way to play. `ranking` is 'records', 'deal' (a best for its seed) or 'none'.
    ALTER TABLE games RENAME TO old_games;
    DROP INDEX games_by_player;
    CREATE TABLE games (
        id INTEGER PRIMARY KEY, player INTEGER NOT NULL, mode TEXT NOT NULL, way TEXT NOT NULL,
        ranking TEXT NOT NULL, rules_version INTEGER NOT NULL, seed INTEGER NOT NULL,
        started REAL NOT NULL, played REAL NOT NULL, seconds REAL NOT NULL, helped INTEGER NOT NULL,
        moves INTEGER NOT NULL, score INTEGER NOT NULL, figures JSON_TEXT NOT NULL,
        finished INTEGER NOT NULL, sealed INTEGER NOT NULL
    );
    INSERT INTO games SELECT
        id, player, mode, CASE WHEN challenge THEN 'challenge' ELSE 'classic' END,
        CASE WHEN challenge THEN 'deal' ELSE 'records' END, rules_version, seed,
        started, played, 0.0, 0, moves, score, figures, finished, sealed
    FROM old_games;
    CREATE INDEX games_by_player ON games (player);

    -- Each way has slots of its own. `setup` is what the game started from, beyond its mode and seed.
    ALTER TABLE boards RENAME TO old_boards;
    CREATE TABLE boards (
        player INTEGER, mode TEXT, way TEXT, slot TEXT, game INTEGER NOT NULL,
        setup JSON_TEXT NOT NULL, snapshot JSON_TEXT NOT NULL, PRIMARY KEY (player, mode, way, slot)
    ) WITHOUT ROWID;
    INSERT INTO boards SELECT
        old_boards.player, old_boards.mode, way, CASE WHEN challenge THEN printf('%d', seed) ELSE '' END,
        game, '{}', snapshot
    FROM old_boards JOIN games ON id = game;

    -- A player with a challenge was looking at it, and should find it on the board.
    INSERT INTO settings SELECT player, '', 'way/' || mode, '"challenge"' FROM boards WHERE way = 'challenge';
    DROP TABLE old_boards;
    DROP TABLE old_games;

    -- All that History needs of most games. A game in play is not in it, so a move costs no more.
    CREATE INDEX finished_games ON games (player, mode, played, started, score, ranking, finished)
    WHERE finished;
    """,
    """
    -- With row ids, a value of up to 4 kB needs no page of its own, and finding a key reads no values.
    ALTER TABLE settings RENAME TO old_settings;
    CREATE TABLE settings (
        player INTEGER, scope TEXT, key TEXT, value JSON_TEXT NOT NULL, PRIMARY KEY (player, scope, key)
    );
    INSERT INTO settings SELECT * FROM old_settings;
    DROP TABLE old_settings;
    """,
]


def version_of(connection: sqlite3.Connection) -> int:
    return int(connection.execute("PRAGMA user_version").fetchone()[0])


def migrate(connection: sqlite3.Connection) -> None:
    """Bring a store up to date, all or nothing."""
    if pending := MIGRATIONS[version_of(connection) :]:
        stamp = f"PRAGMA application_id = {APPLICATION_ID}; PRAGMA user_version = {len(MIGRATIONS)}"
        with connection:
            connection.executescript(f"BEGIN IMMEDIATE; {';'.join(pending)}; {stamp};")
