package archive

import (
	"encoding/json"
	"slices"

	"amerikaner/internal/game"
	"amerikaner/internal/limits"
	"amerikaner/scoring"
)

// withLog gives a game the history in its file. It reports false unless that is sound and leads to the same game.
func withLog(g game.Game, raw json.RawMessage) (game.Game, bool) {
	log, err := readLog(raw, g.Setup)
	if err != nil {
		return game.Game{}, false
	}
	replayed, sound := game.FromLog(log)
	if !sound || !replayed.Equal(g.Setup) || !slices.EqualFunc(replayed.Play().Rounds, g.Play().Rounds, scoring.Round.Equal) {
		return game.Game{}, false
	}
	replayed.FileID = g.FileID
	return replayed, true
}

// readLog reads each round under the rules of its own time, but with the seats as they are now.
func readLog(raw json.RawMessage, now game.Setup) ([]game.Revision, error) {
	changes, err := readList[fileChange]("changes", raw, limits.Revisions, game.Refusal{Cause: game.TooManyChanges})
	if err != nil {
		return nil, err
	}
	seats := seatsOf(now.Names())
	rules := now.Rules
	log := make([]game.Revision, len(changes))
	for i, change := range changes {
		log[i] = game.Revision{
			Key: change.Row, Before: change.Before, Restores: change.Restores, At: change.At,
			Phone: game.Phone{Number: change.Phone.Number, Name: game.Tidy(change.Phone.Name)},
		}
		if change.Setup != nil {
			setup, err := readSetup(*change.Setup)
			if err != nil {
				return nil, err
			}
			log[i].Setup = &setup
			rules = setup.Rules
		}
		if change.Round != nil {
			round, err := seats.readRound(*change.Round, rules)
			if err != nil {
				return nil, err
			}
			log[i].Round = &round
		}
	}
	return log, nil
}
