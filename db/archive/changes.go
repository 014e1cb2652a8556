package archive

import (
	"encoding/json"
	"slices"

	"amerikaner/db"
	"amerikaner/internal/limits"
	"amerikaner/scoring"
)

// withLog gives a game the history in its file. It reports false unless that is sound and leads to the same game.
func withLog(game db.Game, raw json.RawMessage) (db.Game, bool) {
	changes, err := readList[fileChange]("changes", raw, limits.Revisions, db.Refusal{Cause: db.TooManyChanges})
	if err != nil {
		return game, false
	}
	seats, rules := seatsOf(game.Names()), game.Rules
	log := make([]db.Revision, len(changes))
	for i, change := range changes {
		log[i] = db.Revision{
			Key: change.Row, Before: change.Before, Restores: change.Restores, At: change.At,
			Phone: db.Phone{Number: change.Phone.Number, Name: db.Tidy(change.Phone.Name)},
		}
		if change.Setup != nil {
			setup, err := readSetup(*change.Setup)
			if err != nil {
				return game, false
			}
			log[i].Setup, rules = &setup, setup.Rules
		}
		if change.Round != nil {
			round, err := seats.readRound(*change.Round, rules)
			if err != nil {
				return game, false
			}
			log[i].Round = &round
		}
	}
	replayed, sound := db.FromLog(log)
	if !sound || !replayed.Equal(game.Setup) || !slices.EqualFunc(replayed.Play().Rounds, game.Play().Rounds, scoring.Round.Equal) {
		return game, false
	}
	replayed.FileID = game.FileID
	return replayed, true
}
