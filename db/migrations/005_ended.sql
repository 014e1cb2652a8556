-- A copy of what the revisions say: whether the game is over. Every write to the log sets it. Only Go can score,
-- so it is NULL for a game that has not been looked at since this migration: see Store.GamesInProgress.
ALTER TABLE games ADD COLUMN ended INTEGER;
CREATE INDEX games_in_progress ON games (household_id, binned, changed_at) WHERE ended IS NOT 1;
