-- A game that has waited on a phone, and counts only once a member has answered a question about it.
-- The phone keeps the game until then, and sends it again with each update.
CREATE TABLE questions (
    id           INTEGER PRIMARY KEY AUTOINCREMENT,
    household_id INTEGER NOT NULL REFERENCES households ON DELETE CASCADE,
    phone_id     INTEGER NOT NULL,
    -- The ID that the phone has for the game.
    public_id    TEXT NOT NULL,
    -- The ID of the table's game that it may be. With '', the question is whether a guest's changes are to count.
    twin         TEXT NOT NULL,
    -- A hash of the game as it was sent.
    mark         TEXT NOT NULL,
    -- JSON: the game as it was last sent, or NULL once there is an answer.
    content      TEXT,
    -- How far the phone's clock was behind, in nanoseconds.
    behind       INTEGER NOT NULL,
    -- 'yes', 'no', or '' for none yet.
    answer       TEXT NOT NULL DEFAULT '',
    UNIQUE (household_id, phone_id, public_id, twin)
) STRICT;

CREATE TRIGGER questions_erased AFTER DELETE ON games BEGIN
    DELETE FROM questions WHERE household_id = old.household_id AND old.public_id IN (public_id, twin);
END;
