-- Tournaments. Who took part, where they sat and how they stand all follow from the games.
CREATE TABLE tournaments (
    id           INTEGER PRIMARY KEY,
    household_id INTEGER NOT NULL REFERENCES households ON DELETE CASCADE,
    -- It is in the URL, and follows the tournament through export and import.
    file_id      TEXT NOT NULL,
    -- JSON: see tournament.Tournament.
    content      TEXT NOT NULL,
    UNIQUE (file_id, household_id)
) STRICT;
CREATE INDEX tournaments_by_household ON tournaments (household_id);

-- The file_id of the game's tournament, or ''. Heats, and the games in each, are numbered from 1.
ALTER TABLE games ADD COLUMN tournament TEXT NOT NULL DEFAULT '';
ALTER TABLE games ADD COLUMN heat INTEGER NOT NULL DEFAULT 0;
ALTER TABLE games ADD COLUMN number_in_heat INTEGER NOT NULL DEFAULT 0;
CREATE INDEX games_by_tournament ON games (household_id, tournament) WHERE tournament != '';

-- Like game_changed, so that phones fetch the game again.
CREATE TRIGGER game_left_tournament AFTER UPDATE OF tournament ON games BEGIN
    UPDATE runs SET changes = changes + 1 WHERE id = (SELECT max(id) FROM runs);
    UPDATE games SET change = (SELECT changes FROM runs ORDER BY id DESC LIMIT 1) WHERE id = new.id;
END;

CREATE TRIGGER size_tournaments_in AFTER INSERT ON tournaments BEGIN
    UPDATE households SET size = size + 2000 WHERE id = new.household_id;
END;
CREATE TRIGGER size_tournaments_out AFTER DELETE ON tournaments BEGIN
    UPDATE households SET size = size - 2000 WHERE id = old.household_id;
END;
