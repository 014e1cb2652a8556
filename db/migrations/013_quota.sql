-- The room that each table takes: see db/quota.go.

-- The first table of those that have been started from one another. It may have been deleted since.
ALTER TABLE households ADD COLUMN founder INTEGER;
CREATE INDEX households_by_founder ON households (founder) WHERE founder IS NOT NULL;

-- Without these, erasing a player or a phone reads every table's rows.
CREATE INDEX players_by_merge ON players (merged_into);
CREATE INDEX renames_by_player ON renames (player_id);
CREATE INDEX renames_by_phone ON renames (phone_id);

-- In bytes. A row counts as its text, and a fixed amount for its other columns and its indexes.
-- A game's size takes in its log and its ledger, and a table's takes in all that it owns.
ALTER TABLE households ADD COLUMN size INTEGER NOT NULL DEFAULT 0;
ALTER TABLE games ADD COLUMN size INTEGER NOT NULL DEFAULT 0;

-- As in gameSize and revisionSize, which count the games from here on.
UPDATE games SET size = 300 + 6 * octet_length(file_id)
    + coalesce((SELECT octet_length(content) FROM ledgers WHERE game_id = games.id), 0)
    + (SELECT coalesce(sum(50 + bytes + iif(bytes > 900, 4096, 0)), 0) FROM (
        SELECT 2 * octet_length(row_key) + octet_length(before_key) + coalesce(octet_length(content), 0) AS bytes
        FROM revisions WHERE game_id = games.id));

UPDATE households SET size = (SELECT coalesce(sum(size), 0) FROM games WHERE household_id = households.id)
    + (SELECT coalesce(sum(200 + coalesce(octet_length(content), 0)), 0) FROM questions WHERE household_id = households.id)
    + 40 * (SELECT count(*) FROM seasons JOIN left_out ON season_id = seasons.id WHERE household_id = households.id)
    + 100 * (SELECT count(*) FROM erased_games WHERE household_id = households.id)
    + 200 * (SELECT count(*) FROM players WHERE household_id = households.id)
    + 200 * (SELECT count(*) FROM spellings WHERE household_id = households.id)
    + 200 * (SELECT count(*) FROM renames WHERE household_id = households.id)
    + 300 * (SELECT count(*) FROM phones WHERE household_id = households.id)
    + 300 * (SELECT count(*) FROM seasons WHERE household_id = households.id);
UPDATE households SET size = size + 500 * revoked.count
FROM (SELECT household_id, count(*) AS count FROM revocations GROUP BY household_id) AS revoked WHERE household_id = households.id;

CREATE TRIGGER size_games_in AFTER INSERT ON games BEGIN
    UPDATE households SET size = size + new.size WHERE id = new.household_id;
END;
CREATE TRIGGER size_games_out AFTER DELETE ON games BEGIN
    UPDATE households SET size = size - old.size WHERE id = old.household_id;
END;
CREATE TRIGGER size_games_changed AFTER UPDATE OF size, household_id ON games BEGIN
    UPDATE households SET size = size - old.size WHERE id = old.household_id;
    UPDATE households SET size = size + new.size WHERE id = new.household_id;
END;

CREATE TRIGGER size_questions_in AFTER INSERT ON questions BEGIN
    UPDATE households SET size = size + (200 + coalesce(octet_length(new.content), 0)) WHERE id = new.household_id;
END;
CREATE TRIGGER size_questions_out AFTER DELETE ON questions BEGIN
    UPDATE households SET size = size - (200 + coalesce(octet_length(old.content), 0)) WHERE id = old.household_id;
END;
CREATE TRIGGER size_questions_changed AFTER UPDATE OF content ON questions BEGIN
    UPDATE households SET size = size - (200 + coalesce(octet_length(old.content), 0)) WHERE id = old.household_id;
    UPDATE households SET size = size + (200 + coalesce(octet_length(new.content), 0)) WHERE id = new.household_id;
END;

CREATE TRIGGER size_players_in AFTER INSERT ON players BEGIN
    UPDATE households SET size = size + 200 WHERE id = new.household_id;
END;
CREATE TRIGGER size_players_out AFTER DELETE ON players BEGIN
    UPDATE households SET size = size - 200 WHERE id = old.household_id;
END;
CREATE TRIGGER size_players_changed AFTER UPDATE OF household_id ON players BEGIN
    UPDATE households SET size = size - 200 WHERE id = old.household_id;
    UPDATE households SET size = size + 200 WHERE id = new.household_id;
END;

CREATE TRIGGER size_phones_in AFTER INSERT ON phones BEGIN
    UPDATE households SET size = size + 300 WHERE id = new.household_id;
END;
CREATE TRIGGER size_phones_out AFTER DELETE ON phones BEGIN
    UPDATE households SET size = size - 300 WHERE id = old.household_id;
END;
CREATE TRIGGER size_phones_changed AFTER UPDATE OF household_id ON phones BEGIN
    UPDATE households SET size = size - 300 WHERE id = old.household_id;
    UPDATE households SET size = size + 300 WHERE id = new.household_id;
END;

CREATE TRIGGER size_renames_in AFTER INSERT ON renames BEGIN
    UPDATE households SET size = size + 200 WHERE id = new.household_id;
END;
CREATE TRIGGER size_renames_out AFTER DELETE ON renames BEGIN
    UPDATE households SET size = size - 200 WHERE id = old.household_id;
END;

CREATE TRIGGER size_seasons_in AFTER INSERT ON seasons BEGIN
    UPDATE households SET size = size + 300 WHERE id = new.household_id;
END;
CREATE TRIGGER size_seasons_out AFTER DELETE ON seasons BEGIN
    UPDATE households SET size = size - 300 WHERE id = old.household_id;
END;

CREATE TRIGGER size_erased_games_in AFTER INSERT ON erased_games BEGIN
    UPDATE households SET size = size + 100 WHERE id = new.household_id;
END;
CREATE TRIGGER size_erased_games_out AFTER DELETE ON erased_games BEGIN
    UPDATE households SET size = size - 100 WHERE id = old.household_id;
END;

-- A revocation is in a file too, and is never deleted.
CREATE TRIGGER size_revocations_in AFTER INSERT ON revocations BEGIN
    UPDATE households SET size = size + 500 WHERE id = new.household_id;
END;

-- Ledgers and spellings are written with REPLACE, which runs no trigger for the row that it deletes.
CREATE TRIGGER size_ledgers_in BEFORE INSERT ON ledgers BEGIN
    UPDATE games SET size = size + octet_length(new.content) - coalesce((SELECT octet_length(content) FROM ledgers WHERE game_id = new.game_id), 0)
    WHERE id = new.game_id;
END;
CREATE TRIGGER size_spellings_in BEFORE INSERT ON spellings
WHEN NOT EXISTS (SELECT 1 FROM spellings WHERE household_id = new.household_id AND name_key = new.name_key) BEGIN
    UPDATE households SET size = size + 200 WHERE id = new.household_id;
END;
CREATE TRIGGER size_spellings_out AFTER DELETE ON spellings BEGIN
    UPDATE households SET size = size - 200 WHERE id = old.household_id;
END;

CREATE TRIGGER size_left_out_in AFTER INSERT ON left_out BEGIN
    UPDATE households SET size = size + 40 WHERE id = (SELECT household_id FROM seasons WHERE id = new.season_id);
END;
-- The row may be going with its season or with its game, which is then gone already.
CREATE TRIGGER size_left_out_out AFTER DELETE ON left_out BEGIN
    UPDATE households SET size = size - 40
    WHERE id = coalesce((SELECT household_id FROM seasons WHERE id = old.season_id), (SELECT household_id FROM games WHERE id = old.game_id));
END;
