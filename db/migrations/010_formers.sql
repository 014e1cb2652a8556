-- What a phone needs to tell that a restore has lost names or seasons, and to send them back.

-- A restored database gives its lost IDs to other players. A stamp tells those apart. It is 0 for those who are here already.
ALTER TABLE players ADD COLUMN stamp INTEGER NOT NULL DEFAULT 0;
CREATE TRIGGER player_added AFTER INSERT ON players BEGIN
    UPDATE players SET stamp = 1 + (random() & 0xFFFFFFFFFF) WHERE id = new.id;
END;

-- These are counted like changes to games, so that a restore which loses only one of them is noticed too.
CREATE TRIGGER player_changed AFTER UPDATE OF name, retired, colour, merged_into, deleted ON players
WHEN (old.name, old.retired, old.colour, old.merged_into, old.deleted) IS NOT (new.name, new.retired, new.colour, new.merged_into, new.deleted) BEGIN
    UPDATE runs SET changes = changes + 1 WHERE id = (SELECT max(id) FROM runs);
END;

CREATE TRIGGER table_renamed AFTER UPDATE OF name ON households WHEN old.name != new.name BEGIN
    UPDATE runs SET changes = changes + 1 WHERE id = (SELECT max(id) FROM runs);
END;

CREATE TRIGGER phone_added AFTER INSERT ON phones BEGIN
    UPDATE runs SET changes = changes + 1 WHERE id = (SELECT max(id) FROM runs);
END;

CREATE TRIGGER phone_renamed AFTER UPDATE OF name ON phones BEGIN
    UPDATE runs SET changes = changes + 1 WHERE id = (SELECT max(id) FROM runs);
END;

CREATE TRIGGER season_added AFTER INSERT ON seasons BEGIN
    UPDATE runs SET changes = changes + 1 WHERE id = (SELECT max(id) FROM runs);
END;

CREATE TRIGGER season_changed AFTER UPDATE ON seasons BEGIN
    UPDATE runs SET changes = changes + 1 WHERE id = (SELECT max(id) FROM runs);
END;

CREATE TRIGGER game_left_out AFTER INSERT ON left_out BEGIN
    UPDATE runs SET changes = changes + 1 WHERE id = (SELECT max(id) FROM runs);
END;

CREATE TRIGGER game_counted AFTER DELETE ON left_out BEGIN
    UPDATE runs SET changes = changes + 1 WHERE id = (SELECT max(id) FROM runs);
END;
