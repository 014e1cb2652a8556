-- Evenings, seasons, and the table's board.

-- Whether a game was begun between midnight and 06:00 on the players' clock. From here on, played_on is the game's
-- evening: see game.Game.Evening. The games that are here have no record of that clock, so the server's stands in.
ALTER TABLE games ADD COLUMN small_hours INTEGER NOT NULL DEFAULT 0;
UPDATE games SET small_hours = 1
WHERE date(started_at / 1000, 'unixepoch', 'localtime', '-6 hours', '+1 day') = played_on
    AND played_on = (SELECT content ->> 'date' FROM revisions WHERE game_id = games.id AND sequence = 0);
UPDATE games SET played_on = date(played_on, '-1 day') WHERE small_hours;

CREATE TABLE seasons (
    id           INTEGER PRIMARY KEY AUTOINCREMENT,
    household_id INTEGER NOT NULL REFERENCES households ON DELETE CASCADE,
    -- As for a game, it follows the season through export and import.
    file_id      TEXT NOT NULL,
    name         TEXT NOT NULL,
    first_day    TEXT NOT NULL,
    -- '' for a season with no end.
    last_day     TEXT NOT NULL,
    ranking      TEXT NOT NULL,
    UNIQUE (household_id, file_id)
) STRICT;

-- The games that do not count in a season, though they were played in it.
CREATE TABLE left_out (
    season_id INTEGER NOT NULL REFERENCES seasons ON DELETE CASCADE,
    game_id   INTEGER NOT NULL REFERENCES games ON DELETE CASCADE,
    PRIMARY KEY (season_id, game_id)
) STRICT, WITHOUT ROWID;
CREATE INDEX left_out_by_game ON left_out (game_id);

-- A secret like that of game.NewBoardSecret. The inner query names the table, or it would be run only once for all.
ALTER TABLE households ADD COLUMN board TEXT NOT NULL DEFAULT '';
UPDATE households SET board = (
    SELECT group_concat(substr('abcdefghjkmnpqrstuvwxyz', abs(random() % 23) + 1, 1), '')
    FROM json_each('[1,2,3,4,5,6,7,8,9,10,11,12,13,14,15,16]') WHERE households.id > 0);
CREATE UNIQUE INDEX households_by_board ON households (board);
