package db

import (
	"context"
	"database/sql"
	"encoding/json"
	"errors"

	"amerikaner/internal/game"
	"amerikaner/internal/tables"
	"amerikaner/scoring"
)

// storedSetup is a Setup as a revision's content. Seats are player IDs, so a rename touches no game.
type storedSetup struct {
	game.Setup
	Seats []int64 `json:"seats"`
}

// storedSeats is SQL for the players' IDs in a revision's content. A damaged one has none.
const storedSeats = `json_each(iif(json_valid(content), content, '{}'), '$.seats')`

// contentOf is a revision's content as it is stored: JSON, or NULL for a removal.
// It adds the players of a setup who are new to the table.
func contentOf(ctx context.Context, tx *transaction, table int64, rev game.Revision) (sql.NullString, error) {
	switch rev.Kind() {
	case game.Removal:
		return sql.NullString{}, nil
	case game.SetupChange:
		seats, err := seatPlayers(ctx, tx, table, rev.Setup.Players)
		if err != nil {
			return sql.NullString{}, err
		}
		return asJSON(storedSetup{Setup: *rev.Setup, Seats: seats})
	}
	return asJSON(rev.Round)
}

func asJSON(content any) (sql.NullString, error) {
	text, err := json.Marshal(content)
	return sql.NullString{String: string(text), Valid: true}, err
}

// withContent reads what contentOf stored back into its revision.
func withContent(rev game.Revision, content []byte, players map[int64]tables.Player) (game.Revision, error) {
	if content == nil {
		return rev, nil
	}
	if rev.Key != game.SetupKey {
		rev.Round = new(scoring.Round)
		return rev, json.Unmarshal(content, rev.Round)
	}
	var stored storedSetup
	if err := json.Unmarshal(content, &stored); err != nil {
		return rev, err
	}
	for _, id := range stored.Seats {
		player, known := players[id]
		if !known {
			return rev, errors.New("a seat names no player")
		}
		stored.Players = append(stored.Players, player)
	}
	rev.Setup = &stored.Setup
	return rev, nil
}
