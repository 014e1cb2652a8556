-- Times are Unix milliseconds. AUTOINCREMENT keeps an ID from being used again, or a request or an
-- open form could outlive what it named and meet something else.

PRAGMA application_id = 0x414D4B52; -- "AMKR"

-- With the cookie key in here, phones still get in after a restore.
CREATE TABLE secrets (
    name  TEXT PRIMARY KEY,
    value BLOB NOT NULL
) STRICT;

-- A "table" to the players.
CREATE TABLE households (
    id         INTEGER PRIMARY KEY AUTOINCREMENT,
    name       TEXT NOT NULL DEFAULT '',
    invite     TEXT NOT NULL UNIQUE,
    created_at INTEGER NOT NULL
) STRICT;

-- A phone that has left keeps its row with no device, because the change log names it.
CREATE TABLE phones (
    id           INTEGER PRIMARY KEY AUTOINCREMENT,
    household_id INTEGER NOT NULL REFERENCES households ON DELETE CASCADE,
    device       TEXT,
    number       INTEGER NOT NULL,
    name         TEXT NOT NULL DEFAULT '',
    joined_at    INTEGER NOT NULL,
    -- A device's current table is the one where this is highest.
    chosen       INTEGER NOT NULL DEFAULT 0,
    UNIQUE (device, household_id)
) STRICT;
CREATE INDEX phones_by_household ON phones (household_id);

-- A merged player keeps a row with no name_key, because revisions are never rewritten.
CREATE TABLE players (
    id           INTEGER PRIMARY KEY AUTOINCREMENT,
    household_id INTEGER NOT NULL REFERENCES households ON DELETE CASCADE,
    name         TEXT NOT NULL,
    name_key     TEXT,
    retired      INTEGER NOT NULL DEFAULT 0,
    merged_into  INTEGER REFERENCES players,
    UNIQUE (household_id, name_key)
) STRICT;

CREATE TABLE games (
    id           INTEGER PRIMARY KEY AUTOINCREMENT,
    household_id INTEGER NOT NULL REFERENCES households ON DELETE CASCADE,
    -- public_id is in the URL. file_id follows the game through export and import, into any table.
    public_id    TEXT NOT NULL UNIQUE,
    file_id      TEXT NOT NULL,
    watch        TEXT NOT NULL UNIQUE,
    -- Copies of what the revisions say, kept for ordering.
    played_on    TEXT NOT NULL,
    started_at   INTEGER NOT NULL,
    changed_at   INTEGER NOT NULL,
    -- JSON: the bid not yet played, and the key of the round that it belongs to.
    open_bid     TEXT,
    binned       INTEGER NOT NULL DEFAULT 0,
    UNIQUE (household_id, file_id)
) STRICT;
CREATE INDEX games_by_date ON games (household_id, binned, played_on, started_at);
CREATE INDEX games_by_change ON games (household_id, binned, changed_at);

-- Append only. The key 'game' holds the seats, rules and state; any other key is a row of the sheet.
CREATE TABLE revisions (
    game_id    INTEGER NOT NULL REFERENCES games ON DELETE CASCADE,
    sequence   INTEGER NOT NULL,
    row_key    TEXT NOT NULL,
    number     INTEGER NOT NULL,
    -- In a row's first revision: the row that it was put in front of, or '' for the end.
    before_key TEXT NOT NULL,
    -- JSON, or NULL when the row is removed.
    content    TEXT,
    -- The number of the earlier revision that this one brings back, or 0.
    restores   INTEGER NOT NULL,
    phone_id   INTEGER NOT NULL,
    made_at    INTEGER NOT NULL,
    PRIMARY KEY (game_id, sequence),
    UNIQUE (game_id, row_key, number)
) STRICT, WITHOUT ROWID;
