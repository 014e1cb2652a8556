-- Lasting colours, and players who have been deleted.

-- From 1 to 12. Those who are here already get theirs in the order that they came to their table.
ALTER TABLE players ADD COLUMN colour INTEGER NOT NULL DEFAULT 0;
UPDATE players SET colour = (arrivals.number - 1) % 12 + 1
FROM (SELECT id, row_number() OVER (PARTITION BY household_id ORDER BY id) AS number FROM players WHERE merged_into IS NULL) AS arrivals
WHERE arrivals.id = players.id;

-- A deleted player keeps a row, with the name and no colour, because a game's log still names them.
ALTER TABLE players ADD COLUMN deleted INTEGER NOT NULL DEFAULT 0;
