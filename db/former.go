package db

import (
	"context"
	"errors"

	"amerikaner/internal/game"
	"amerikaner/internal/history"
	"amerikaner/internal/refusal"
	"amerikaner/internal/replica"
	"amerikaner/internal/tables"
)

// LostChanges lists what a phone's snapshot of a table has, and the server has lost in a restore. If the snapshot has
// Send set, it first puts back what it can. It is refused for a device that is not at that table.
func (s *Store) Lacks(ctx context.Context, device string, former replica.Former) ([]replica.Lack, error) {
	if err := former.CheckSize(); err != nil {
		return nil, err
	}
	phone, err := phoneAt(ctx, s.readers, device, former.Table.ID)
	if errors.Is(err, game.ErrNotFound) {
		return nil, errUnseated
	}
	if err != nil {
		return nil, err
	}
	lacks, err := s.lacksNow(ctx, phone, former.Table)
	// Putting one thing back can make way for another, as when a rename frees a name. So go on while the list gets
	// shorter.
	for former.Send && err == nil && len(lacks) > 0 {
		for i := range lacks {
			cause := s.putBack(ctx, phone, lacks[i])
			if cause != nil && !isUnfit(cause) {
				return nil, cause
			}
			lacks[i].Cause = cause
		}
		var left []replica.Lack
		if left, err = s.lacksNow(ctx, phone, former.Table); len(left) >= len(lacks) {
			break
		}
		lacks = left
	}
	return lacks, err
}

var errUnseated error = replica.Unseated

// isUnfit reports whether a write was refused because it does not fit the table, and not because something broke.
func isUnfit(err error) bool {
	return refusal.Is(err) || errors.Is(err, game.ErrNotFound) || errors.Is(err, game.ErrConflict)
}

func (s *Store) lacksNow(ctx context.Context, phone tables.Phone, former replica.Table) ([]replica.Lack, error) {
	now, err := copyOfTable(ctx, s.readers, phone)
	if err != nil {
		return nil, err
	}
	if now.Made != former.Made {
		return nil, errUnseated
	}
	return replica.Match(former, now).Lacks(), nil
}

// putBack makes the write that a member's form would have made.
func (s *Store) putBack(ctx context.Context, phone tables.Phone, lack replica.Lack) (err error) {
	if phone.Guest {
		return game.MembersOnly
	}
	table := phone.TableID
	switch lack.Kind {
	case replica.LacksName:
		err = s.Rename(ctx, phone, lack.Rename)
	case replica.LacksMerge:
		err = s.MergePlayers(ctx, table, lack.Player.ID, lack.Kept.ID)
	case replica.LacksDeletion:
		err = s.DeletePlayer(ctx, table, lack.Player.ID)
	case replica.LacksRetirement:
		err = s.RetirePlayer(ctx, table, lack.Player.ID, lack.Player.Retired)
	case replica.LacksColour:
		// With no swap, since each of the others gets their own colour back too.
		err = s.update(ctx, "put a colour back", `UPDATE players SET colour = ? WHERE household_id = ? AND id = ?`, lack.Player.Colour, table, lack.Player.ID)
	case replica.LacksSeason:
		err = s.putSeasonBack(ctx, table, lack.Season)
	}
	return err
}

// putSeasonBack adds a lost season, or gives the table's own season its lost terms. It also restores which games are
// left out.
func (s *Store) putSeasonBack(ctx context.Context, table int64, season history.Season) error {
	if err := errors.Join(season.Check(), game.CheckNote(season.FileID)); err != nil {
		return err
	}
	return s.write(ctx, "put a season back", func(tx *transaction) error {
		known, err := loadSeasons(ctx, tx, table)
		if err != nil {
			return err
		}
		stored, found := season.Among(known)
		if !found {
			if stored.ID, err = insertSeason(ctx, tx, table, season); err != nil {
				return err
			}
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
			stored.ID, table, season.Name, season.From, season.To, season.Ranking, leftOut)
		return err
	})
}

// loadPlayerTokens reads replica.Table.PlayerTokens.
func loadStamps(ctx context.Context, q querier, table int64) (map[int64]int64, error) {
	type record struct{ id, stamp int64 }
	records, err := list(ctx, q, func(r *record) []any { return []any{&r.id, &r.stamp} },
		`SELECT id, stamp FROM players WHERE household_id = ? AND stamp != 0`, table)
	stamps := make(map[int64]int64, len(records))
	for _, r := range records {
		stamps[r.id] = r.stamp
	}
	return stamps, err
}
