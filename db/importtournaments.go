package db

import (
	"context"
	"maps"

	"amerikaner/internal/game"
	"amerikaner/internal/history"
	"amerikaner/internal/tournament"
)

// storeTournaments adds the tournaments that the table lacks, and gives the games their places. It runs once the games
// are at the table.
func (in importer) storeTournaments(ctx context.Context, tx *transaction) error {
	if len(in.Tournaments) == 0 {
		return nil
	}
	known, err := loadTournaments(ctx, tx, in.table)
	if err != nil {
		return err
	}
	for _, t := range in.Tournaments {
		store := in.extendTournament
		if _, err := tournament.Find(known, t.Terms.ID); err != nil {
			store = in.addTournament
		}
		if err := store(ctx, tx, t); err != nil {
			return err
		}
	}
	return nil
}

// addTournament also takes in those of its games that the table had as ordinary ones, as after it was deleted.
func (in importer) addTournament(ctx context.Context, tx *transaction, t history.Tournament) (err error) {
	kept := map[string]int{}
	for name, number := range t.Kept {
		kept[in.Spellings.Meant(name, nil)] = number
	}
	t.Terms.Kept, err = keptByID(ctx, tx, in.table, kept)
	if err != nil {
		return err
	}
	if err := insertTournament(ctx, tx, in.table, t.Terms); err != nil {
		return err
	}
	return placeGames(ctx, tx, in.table, t.Places)
}

// extendTournament gives a tournament that the table has the games that are new to the table. All else about it stays.
func (in importer) extendTournament(ctx context.Context, tx *transaction, t history.Tournament) error {
	taken, err := placesTaken(ctx, tx, in.table, t.Terms.ID)
	if err != nil {
		return err
	}
	places := t.PlacesBeside(taken)
	maps.DeleteFunc(places, func(fileID string, _ game.InTournament) bool { return in.newIDs[fileID] == "" })
	return placeGames(ctx, tx, in.table, places)
}

// placesTaken has the places of a tournament's games, also in the bin, by FileID.
func placesTaken(ctx context.Context, q querier, table int64, id string) (map[string]game.InTournament, error) {
	type record struct {
		fileID string
		place  game.InTournament
	}
	records, err := list(ctx, q, func(r *record) []any { return []any{&r.fileID, &r.place.ID, &r.place.Heat, &r.place.Number} },
		`SELECT file_id, tournament, heat, number_in_heat FROM games WHERE household_id = ? AND `+inTournament, table, id)
	places := map[string]game.InTournament{}
	for _, r := range records {
		places[r.fileID] = r.place
	}
	return places, err
}

// placeGames takes the places by FileID. It skips a game that is in some tournament already.
func placeGames(ctx context.Context, tx *transaction, table int64, places map[string]game.InTournament) error {
	for fileID, place := range places {
		_, err := tx.ExecContext(ctx, `
			UPDATE games SET tournament = ?, heat = ?, number_in_heat = ? WHERE household_id = ? AND file_id = ? AND tournament = ''`,
			place.ID, place.Heat, place.Number, table, fileID)
		if err != nil {
			return err
		}
	}
	return nil
}
