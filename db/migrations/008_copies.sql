-- What phones need to keep a copy of their tables.

-- A row for each time that the database has been opened. Changes to games are counted in the newest.
-- A phone's cursor is a token and a count. A restored database lacks the token, or stops short of the count.
CREATE TABLE runs (
    id      INTEGER PRIMARY KEY,
    token   TEXT NOT NULL UNIQUE,
    changes INTEGER NOT NULL
) STRICT;
INSERT INTO runs (token, changes) SELECT hex(randomblob(8)), coalesce(max(id), 0) FROM games;

-- The count at the game's last change.
ALTER TABLE games ADD COLUMN change INTEGER NOT NULL DEFAULT 0;
UPDATE games SET change = id;
CREATE INDEX games_for_copies ON games (household_id, change);

-- It tells a game that was erased from one that the database has lost.
CREATE TABLE erased_games (
    household_id INTEGER NOT NULL REFERENCES households ON DELETE CASCADE,
    public_id    TEXT NOT NULL,
    change       INTEGER NOT NULL,
    PRIMARY KEY (household_id, public_id)
) STRICT, WITHOUT ROWID;

CREATE TRIGGER game_added AFTER INSERT ON games BEGIN
    UPDATE runs SET changes = changes + 1 WHERE id = (SELECT max(id) FROM runs);
    UPDATE games SET change = (SELECT changes FROM runs ORDER BY id DESC LIMIT 1) WHERE id = new.id;
    DELETE FROM erased_games WHERE household_id = new.household_id AND public_id = new.public_id;
END;

-- Every write to a log or a ledger sets changed_at.
CREATE TRIGGER game_changed AFTER UPDATE OF changed_at, open_bid, binned, rematch ON games BEGIN
    UPDATE runs SET changes = changes + 1 WHERE id = (SELECT max(id) FROM runs);
    UPDATE games SET change = (SELECT changes FROM runs ORDER BY id DESC LIMIT 1) WHERE id = new.id;
END;

CREATE TRIGGER game_erased AFTER DELETE ON games WHEN EXISTS (SELECT 1 FROM households WHERE id = old.household_id) BEGIN
    UPDATE runs SET changes = changes + 1 WHERE id = (SELECT max(id) FROM runs);
    INSERT INTO erased_games SELECT old.household_id, old.public_id, changes FROM runs ORDER BY id DESC LIMIT 1;
END;

-- It tells a device that has left, has been removed or has had its table erased from one that has lost its cookie.
CREATE TABLE departures (
    device       TEXT NOT NULL,
    household_id INTEGER NOT NULL,
    PRIMARY KEY (device, household_id)
) STRICT, WITHOUT ROWID;

CREATE TRIGGER phone_left AFTER UPDATE OF device ON phones WHEN old.device IS NOT NULL BEGIN
    INSERT OR IGNORE INTO departures VALUES (old.device, old.household_id);
END;

CREATE TRIGGER phone_erased AFTER DELETE ON phones WHEN old.device IS NOT NULL BEGIN
    INSERT OR IGNORE INTO departures VALUES (old.device, old.household_id);
END;
