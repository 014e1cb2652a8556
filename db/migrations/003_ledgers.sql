-- What has become of the entries that phones have pushed to a game: see merge.Ledger.
CREATE TABLE ledgers (
    game_id INTEGER PRIMARY KEY REFERENCES games ON DELETE CASCADE,
    -- A copy of what the content says: whether some push waits for a choice.
    waiting INTEGER NOT NULL,
    content TEXT NOT NULL
) STRICT;
CREATE INDEX ledgers_waiting ON ledgers (game_id) WHERE waiting;
