package db

import (
	"cmp"
	"context"
	"encoding/json"

	"amerikaner/internal/game"
	"amerikaner/internal/history"
	"amerikaner/internal/limits"
)

// Seasons lists a table's seasons, the last begun first.
func (s *Store) Seasons(ctx context.Context, table int64) ([]history.Season, error) {
	return loadSeasons(ctx, s.readers, table)
}

func loadSeasons(ctx context.Context, q querier, table int64) ([]history.Season, error) {
	type record struct {
		history.Season
		leftOut []byte
	}
	records, err := list(ctx, q, func(r *record) []any {
		return []any{&r.ID, &r.FileID, &r.Name, &r.From, &r.To, &r.Ranking, &r.leftOut}
	}, `SELECT id, file_id, name, first_day, last_day, ranking,
			(SELECT json_group_array(games.file_id) FROM left_out JOIN games ON games.id = game_id WHERE season_id = seasons.id)
		FROM seasons WHERE household_id = ? ORDER BY first_day DESC, id DESC`, table)
	if err != nil {
		return nil, err
	}
	var seasons []history.Season
	for _, r := range records {
		if err := json.Unmarshal(r.leftOut, &r.LeftOut); err != nil {
			return nil, err
		}
		seasons = append(seasons, r.Season)
	}
	return seasons, nil
}

// AddSeason adds a season at one of the device's tables, or at CurrentTable or OwnTable, and returns its ID.
// If the table has it already, that one's ID is returned. Another season under its FileID is ErrConflict.
func (s *Store) AddSeason(ctx context.Context, device string, table int64, season history.Season) (id int64, err error) {
	if err := cmp.Or(game.CheckID(season.FileID), season.Check()); err != nil {
		return 0, err
	}
	err = s.writeFor(ctx, device, table, "add a season", func(tx *transaction, table int64) error {
		phone, err := s.phoneOrNewTable(ctx, tx, device, table)
		if err != nil {
			return err
		}
		known, err := loadSeasons(ctx, tx, phone.TableID)
		if err != nil {
			return err
		}
		same, found := season.Among(known)
		switch {
		case !found:
			id, err = insertSeason(ctx, tx, phone.TableID, season)
		case same.Terms == season.Terms:
			id = same.ID
		default:
			err = game.ErrConflict
		}
		return err
	})
	return id, err
}

// findOrInsertSeason returns the ID of a season among the table's known ones, and adds it if it is not there.
func findOrInsertSeason(ctx context.Context, tx *transaction, table int64, season history.Season, known []history.Season) (id int64, isNew bool, err error) {
	if stored, found := season.Among(known); found {
		return stored.ID, false, nil
	}
	id, err = insertSeason(ctx, tx, table, season)
	return id, true, err
}

func insertSeason(ctx context.Context, tx *transaction, table int64, season history.Season) (int64, error) {
	count, err := first(list(ctx, tx, only[int], `SELECT count(*) FROM seasons WHERE household_id = ?`, table))
	if err != nil {
		return 0, err
	}
	if count >= limits.Seasons {
		return 0, history.TooManySeasons
	}
	return first(list(ctx, tx, only[int64], `
		INSERT INTO seasons (household_id, file_id, name, first_day, last_day, ranking) VALUES (?, ?, ?, ?, ?, ?) RETURNING id`,
		table, season.FileID, season.Name, season.From, season.To, season.Ranking))
}

// EditSeason saves what a form has changed from the terms that it showed. See history.Terms.Edited; a clash is ErrConflict.
func (s *Store) EditSeason(ctx context.Context, table, id int64, seen, typed history.Terms) error {
	return s.writeAt(ctx, table, "edit a season", func(tx *transaction) error {
		current, err := first(list(ctx, tx, func(t *history.Terms) []any { return []any{&t.Name, &t.From, &t.To, &t.Ranking} },
			`SELECT name, first_day, last_day, ranking FROM seasons WHERE household_id = ? AND id = ?`, table, id))
		if err != nil {
			return err
		}
		edited, clash := current.Edited(seen, typed)
		if clash {
			return game.ErrConflict
		}
		if err := edited.Check(); err != nil {
			return err
		}
		_, err = tx.ExecContext(ctx, `UPDATE seasons SET name = ?, first_day = ?, last_day = ?, ranking = ? WHERE id = ?`,
			edited.Name, edited.From, edited.To, edited.Ranking, id)
		return err
	})
}

// DeleteSeason erases a season. Its games stay.
func (s *Store) DeleteSeason(ctx context.Context, table, id int64) error {
	return s.erase(ctx, table, "delete a season", func(tx *transaction) error {
		return mustMatch(tx.ExecContext(ctx, `DELETE FROM seasons WHERE household_id = ? AND id = ?`, table, id))
	})
}

// LeaveOut takes a game out of a season, or lets it count again.
func (s *Store) LeaveOut(ctx context.Context, table, season int64, gameID string, out bool) error {
	return s.writeAt(ctx, table, "leave a game out", func(tx *transaction) error {
		serial, err := first(list(ctx, tx, only[int64], `
			SELECT games.id FROM games JOIN seasons USING (household_id) WHERE household_id = ? AND seasons.id = ? AND public_id = ?`,
			table, season, gameID))
		if err != nil {
			return err
		}
		statement := `DELETE FROM left_out WHERE season_id = ? AND game_id = ?`
		if out {
			statement = `INSERT OR IGNORE INTO left_out (season_id, game_id) VALUES (?, ?)`
		}
		_, err = tx.ExecContext(ctx, statement, season, serial)
		return err
	})
}

// importSeasons adds those that the table does not have. In one that it has, the file decides only about the games that it has added.
func importSeasons(ctx context.Context, tx *transaction, table int64, incoming []history.Season, addedGames []string) error {
	known, err := loadSeasons(ctx, tx, table)
	if err != nil {
		return err
	}
	added, err := asJSON(addedGames)
	if err != nil {
		return err
	}
	for _, season := range incoming {
		id, isNew, err := findOrInsertSeason(ctx, tx, table, season, known)
		if err != nil {
			return err
		}
		leftOut, err := asJSON(season.LeftOut)
		if err != nil {
			return err
		}
		_, err = tx.ExecContext(ctx, `
			INSERT OR IGNORE INTO left_out (season_id, game_id) SELECT ?, id FROM games
			WHERE household_id = ? AND file_id IN (SELECT value FROM json_each(?)) AND (? OR public_id IN (SELECT value FROM json_each(?)))`,
			id, table, leftOut, isNew, added)
		if err != nil {
			return err
		}
	}
	return nil
}
