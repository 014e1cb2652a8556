package db

import (
	"cmp"
	"context"
	"errors"
	"time"

	"amerikaner/internal/game"
	"amerikaner/internal/merge"
	"amerikaner/internal/tables"
	"amerikaner/internal/tournament"
)

const (
	// inTournament takes a tournament's ID. Its first part lets SQLite use the index, which has no other games.
	inTournament = `tournament != '' AND tournament = ?`
	// outOfTournament makes a game an ordinary one.
	outOfTournament = `tournament = '', heat = 0, number_in_heat = 0`
)

// StartTournament stores a tournament and starts its first heat, at one of the device's tables or at tables.OwnTable.
// If the table has one with that ID, the error is ErrConflict.
func (s *Store) StartTournament(ctx context.Context, device string, table int64, t tournament.Tournament, order tournament.DrawRequest, zone *time.Location) error {
	drawn, err := t.With(table, nil).NextHeat(order)
	if err := cmp.Or(t.Check(), err); err != nil {
		return err
	}
	return s.writeFor(ctx, device, table, "start a tournament", func(tx *transaction, table int64) error {
		phone, err := s.phoneOrNewTable(ctx, tx, device, table)
		if err != nil {
			return err
		}
		if _, err := loadPlayed(ctx, tx, phone.TableID, t.ID); !errors.Is(err, game.ErrNotFound) {
			return cmp.Or(err, game.ErrConflict)
		}
		if err := insertTournament(ctx, tx, phone.TableID, t); err != nil {
			return err
		}
		return s.startHeat(ctx, tx, phone, t.ID, drawn, zone)
	})
}

// DrawHeat draws a heat and starts its games, all or none. See tournament.Played.NextHeat.
func (s *Store) DrawHeat(ctx context.Context, by tables.Phone, id string, order tournament.DrawRequest, zone *time.Location) error {
	return s.withTournament(ctx, by.TableID, id, func(played tournament.Played) error {
		drawn, err := played.NextHeat(order)
		if err != nil {
			return err
		}
		return s.writeInTurn(ctx, by.TableID, "draw a heat", func(tx *transaction) error {
			if err := discardHeats(ctx, tx, by.TableID, id, drawn.Number); err != nil {
				return err
			}
			if err := s.startHeat(ctx, tx, by, id, drawn, zone); err != nil {
				return err
			}
			played.GamesAsked, played.ByStandings = order.Games, order.ByStandings
			played.Kept, err = keptByID(ctx, tx, by.TableID, order.Kept)
			if err != nil {
				return err
			}
			return updateTournament(ctx, tx, by.TableID, played.Tournament)
		})
	})
}

// discardHeats takes the games of a heat and of any later one out of their tournament. They go in the bin and are not
// erased, since a phone with no signal may have rounds for them.
func discardHeats(ctx context.Context, tx *transaction, table int64, id string, from int) error {
	_, err := tx.ExecContext(ctx, `UPDATE games SET binned = 1, `+outOfTournament+` WHERE household_id = ? AND `+inTournament+` AND heat >= ?`,
		table, id, from)
	return err
}

func (s *Store) startHeat(ctx context.Context, tx *transaction, by tables.Phone, id string, drawn tournament.Drawn, zone *time.Location) error {
	for i, setup := range drawn.Setups {
		g := game.Start(game.NewID(), setup, by, s.now()).BegunIn(zone)
		g.Tournament = game.InTournament{ID: id, Heat: drawn.Number, Number: i + 1}
		if err := insertNewGame(ctx, tx, g); err != nil {
			return err
		}
	}
	return nil
}

func keptByID(ctx context.Context, tx *transaction, table int64, byName map[string]int) (map[int64]int, error) {
	kept := map[int64]int{}
	for name, number := range byName {
		id, err := findPlayer(ctx, tx, table, tables.Player{Name: name})
		if err == nil {
			kept[id] = number
		} else if !errors.Is(err, game.ErrNotFound) {
			return nil, err
		}
	}
	return kept, nil
}

// SwapInHeat lets two people change places in a tournament's latest heat, in both their games or in neither.
func (s *Store) SwapInHeat(ctx context.Context, from merge.Sender, id string, swap tournament.Swap) error {
	table := from.Phone.TableID
	return s.withTournament(ctx, table, id, func(played tournament.Played) error {
		changes, err := played.Latest().Swapping(swap)
		if err != nil {
			return err
		}
		return s.writeInTurn(ctx, table, "swap two people", func(tx *transaction) error {
			for _, change := range changes {
				if _, err := s.writeIn(ctx, tx, change.Game, merge.Form{Revisions: []game.Revision{change.Revision}}, from); err != nil {
					return err
				}
			}
			return nil
		})
	})
}
