package db

import (
	"context"
	"errors"

	"amerikaner/internal/game"
	"amerikaner/internal/history"
	"amerikaner/internal/offline/replica"
	"amerikaner/internal/refusal"
	"amerikaner/internal/tables"
)

// LostChanges lists what a phone's snapshot of a table has, and the server has lost in a restore. If the snapshot has
// Send set, it first puts back what it can. It is refused for a device that is not at that table.
func (s *Store) LostChanges(ctx context.Context, device string, snapshot replica.Snapshot) ([]replica.LostChange, error) {
	if err := snapshot.CheckSize(); err != nil {
		return nil, err
	}
	phone, err := phoneAt(ctx, s.readers, device, snapshot.Table.ID)
	if errors.Is(err, game.ErrNotFound) {
		return nil, replica.MustRejoin
	}
	if err != nil {
		return nil, err
	}
	lost, err := s.lostNow(ctx, phone, snapshot.Table)
	// Putting one thing back can make way for another, as when a rename frees a name. So go on while the list gets shorter.
	for snapshot.Send && err == nil && len(lost) > 0 {
		for i := range lost {
			cause := s.putBack(ctx, phone, lost[i])
			if cause != nil && !isUnfit(cause) {
				return nil, cause
			}
			lost[i].Cause = cause
		}
		var left []replica.LostChange
		left, err = s.lostNow(ctx, phone, snapshot.Table)
		if len(left) >= len(lost) {
			break
		}
		lost = left
	}
	return lost, err
}

// isUnfit reports whether a write was refused because it does not fit the table, and not because something broke.
func isUnfit(err error) bool {
	return refusal.Is(err) || errors.Is(err, game.ErrNotFound) || errors.Is(err, game.ErrConflict)
}

func (s *Store) lostNow(ctx context.Context, phone tables.Phone, snapshot replica.Table) ([]replica.LostChange, error) {
	now, err := copyOfTable(ctx, s.readers, phone)
	if err != nil {
		return nil, err
	}
	if now.Made != snapshot.Made {
		return nil, replica.MustRejoin
	}
	return replica.Match(snapshot, now).LostChanges(), nil
}

// putBack makes the write that a member's form would have made.
func (s *Store) putBack(ctx context.Context, phone tables.Phone, change replica.LostChange) (err error) {
	if phone.Guest {
		return game.MembersOnly
	}
	table := phone.TableID
	switch change.Kind {
	case replica.LostName:
		err = s.Rename(ctx, phone, change.Rename)
	case replica.LostMerge:
		err = s.MergePlayers(ctx, table, change.Player.ID, change.Kept.ID)
	case replica.LostDeletion:
		err = s.DeletePlayer(ctx, table, change.Player.ID)
	case replica.LostRetirement:
		err = s.RetirePlayer(ctx, table, change.Player.ID, change.Player.Retired)
	case replica.LostColour:
		// With no swap, since each of the others gets their own colour back too.
		err = s.updateAt(ctx, table, "put a colour back", `UPDATE players SET colour = ? WHERE household_id = ? AND id = ?`, change.Player.Colour, table, change.Player.ID)
	case replica.LostSeason:
		err = s.putSeasonBack(ctx, table, change.Season)
	}
	return err
}

// putSeasonBack adds a lost season, or gives the table's own season its lost terms. It also restores which games are left out.
func (s *Store) putSeasonBack(ctx context.Context, table int64, season history.Season) error {
	if err := errors.Join(season.Check(), game.CheckNote(season.FileID)); err != nil {
		return err
	}
	return s.writeAt(ctx, table, "put a season back", func(tx *transaction) error {
		known, err := loadSeasons(ctx, tx, table)
		if err != nil {
			return err
		}
		id, _, err := findOrInsertSeason(ctx, tx, table, season, known)
		if err != nil {
			return err
		}
		leftOut, err := asJSON(season.LeftOut)
		if err != nil {
			return err
		}
		_, err = tx.ExecContext(ctx, `
			UPDATE seasons SET name = ?3, first_day = ?4, last_day = ?5, ranking = ?6 WHERE id = ?1;
			DELETE FROM left_out WHERE season_id = ?1;
			INSERT INTO left_out (season_id, game_id) SELECT ?1, id FROM games
			WHERE household_id = ?2 AND file_id IN (SELECT value FROM json_each(?7))`,
			id, table, season.Name, season.From, season.To, season.Ranking, leftOut)
		return err
	})
}

// loadPlayerTokens reads replica.Table.PlayerTokens.
func loadPlayerTokens(ctx context.Context, q querier, table int64) (map[int64]int64, error) {
	type record struct{ id, token int64 }
	records, err := list(ctx, q, func(r *record) []any { return []any{&r.id, &r.token} },
		`SELECT id, stamp FROM players WHERE household_id = ? AND stamp != 0`, table)
	tokens := make(map[int64]int64, len(records))
	for _, r := range records {
		tokens[r.id] = r.token
	}
	return tokens, err
}
