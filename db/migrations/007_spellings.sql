-- Other names that a player has had in files, or had before a merge. An import suggests the player for such a name.
CREATE TABLE spellings (
    household_id INTEGER NOT NULL REFERENCES households ON DELETE CASCADE,
    -- Folded, like players.name_key. A player who has the name comes first.
    name_key     TEXT NOT NULL,
    player_id    INTEGER NOT NULL REFERENCES players ON DELETE CASCADE,
    PRIMARY KEY (household_id, name_key)
) STRICT, WITHOUT ROWID;
CREATE INDEX spellings_by_player ON spellings (player_id);
