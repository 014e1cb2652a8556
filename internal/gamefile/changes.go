package gamefile

import (
	"encoding/json"
	"errors"
	"slices"

	"amerikaner/internal/game"
	"amerikaner/internal/limits"
	"amerikaner/internal/tables"
	"amerikaner/scoring"
)

// withLog gives a game the change log from its file. The log must be valid, and replay to the same game.
func withLog(g game.Game, raw json.RawMessage, version int) (game.Game, error) {
	log, err := readLog(raw, version)
	if err != nil {
		return game.Game{}, err
	}
	replayed, err := game.FromLog(log)
	if err != nil {
		return game.Game{}, err
	}
	if !replayed.ForExport().Equal(g.Setup) || !slices.EqualFunc(replayed.ForScoring().Rounds, g.ForScoring().Rounds, scoring.Round.Equal) {
		return game.Game{}, game.BadPush
	}
	replayed.FileID = g.FileID
	return replayed, nil
}

// isPastALimit reports whether a log was refused for its size, and not for being wrong.
func isPastALimit(err error) bool {
	return errors.Is(err, game.TooManyChanges) || errors.Is(err, game.TooManyRows)
}

// readLog reads every round with the seats of the last setup. It leaves the checking to game.FromLog.
func readLog(raw json.RawMessage, version int) ([]game.Revision, error) {
	changes, err := readList[fileChange]("changes", raw, limits.Revisions, game.TooManyChanges)
	if err != nil {
		return nil, err
	}
	var names []string
	for _, change := range changes {
		if change.Setup != nil {
			names = change.Setup.Players
		}
	}
	seats := seatsOf(names[:min(len(names), scoring.MaxInGame)])
	log := make([]game.Revision, len(changes))
	for i, change := range changes {
		log[i] = game.Revision{
			Key: change.Row, Before: change.Before, Restores: change.Restores, At: change.At,
			Phone: tables.Phone{Number: change.Phone.Number, Name: tables.Tidy(change.Phone.Name)},
		}
		if change.Setup != nil {
			setup, err := readSetup(*change.Setup)
			if err != nil {
				return nil, err
			}
			log[i].Setup = &setup
		}
		if change.Round != nil {
			round, err := seats.readRound(*change.Round, version)
			if err != nil {
				return nil, err
			}
			log[i].Round = &round
		}
	}
	return log, nil
}
