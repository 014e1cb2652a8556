-- What a restore must not undo.

-- Each row is a phone that was removed or a link that was replaced, oldest first: see the type revocation.
-- The rows are copied to a file beside the database, and outlive their table, which a restore can bring back.
CREATE TABLE revocations (
    id           TEXT NOT NULL UNIQUE,
    household_id INTEGER NOT NULL,
    table_made   INTEGER NOT NULL,
    device       TEXT NOT NULL DEFAULT '',
    link         TEXT NOT NULL DEFAULT '',
    new_link     TEXT NOT NULL DEFAULT '',
    game_links   INTEGER NOT NULL DEFAULT 0
) STRICT;

INSERT INTO revocations (id, household_id, table_made, device)
SELECT hex(randomblob(13)), household_id, created_at, device FROM departures JOIN households ON id = household_id
WHERE (device, household_id) NOT IN (SELECT device, household_id FROM phones WHERE device IS NOT NULL);

-- Set for each member after a restore that may have let a removed phone back in, until they have looked over the phones.
ALTER TABLE phones ADD COLUMN asked_to_review INTEGER NOT NULL DEFAULT 0;
