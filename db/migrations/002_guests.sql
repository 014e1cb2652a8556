-- Guests, rematches that can be replaced, the log of names, and which backups are this database's own.

-- A link's secret is 26 of the characters A to Z and 2 to 7.
ALTER TABLE households ADD COLUMN guest_invite TEXT NOT NULL DEFAULT '';
UPDATE households SET guest_invite =
    replace(replace(replace(replace(hex(randomblob(13)), '0', 'W'), '1', 'X'), '8', 'Y'), '9', 'Z');
CREATE UNIQUE INDEX households_by_guest_invite ON households (guest_invite);

ALTER TABLE phones ADD COLUMN guest INTEGER NOT NULL DEFAULT 0;

-- The public_id of the newest rematch. While it is NULL, a rematch has the ID that follows from the game's own.
ALTER TABLE games ADD COLUMN rematch TEXT;

-- Each row names either a player or a phone, and is erased with them.
CREATE TABLE renames (
    id           INTEGER PRIMARY KEY AUTOINCREMENT,
    household_id INTEGER NOT NULL REFERENCES households ON DELETE CASCADE,
    player_id    INTEGER REFERENCES players ON DELETE CASCADE,
    phone_id     INTEGER REFERENCES phones ON DELETE CASCADE,
    old_name     TEXT NOT NULL,
    new_name     TEXT NOT NULL,
    by_phone_id  INTEGER NOT NULL,
    made_at      INTEGER NOT NULL
) STRICT;
CREATE INDEX renames_by_household ON renames (household_id, made_at);

-- The file names of the daily backups that this database has made. One that is restored knows nothing of
-- the backups made after it, and so leaves them alone.
CREATE TABLE backups (name TEXT PRIMARY KEY) STRICT;
