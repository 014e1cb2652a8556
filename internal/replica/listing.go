package replica

import (
	"crypto/sha256"
	"encoding/base64"
	"fmt"
	"strings"

	"amerikaner/internal/game"
)

// Listing is enough to find and order a game without reading it.
type Listing struct {
	ID      string `json:"id"`
	Table   int64  `json:"table"`
	Serial  int64  `json:"serial"`
	Evening string `json:"evening"`
	// Started and Changed are in Unix milliseconds.
	Started  int64 `json:"started"`
	Changed  int64 `json:"changed"`
	Ended    bool  `json:"ended,omitempty"`
	Binned   bool  `json:"binned,omitempty"`
	Disputed bool  `json:"disputed,omitempty"`
	// TableMade is as in Game.
	TableMade int64 `json:"table_made"`
	// Trail is set by the server.
	Trail string `json:"trail"`
	// The phone sets Unconfirmed when the database has been restored, and Missing if the game then does not come again.
	Unconfirmed bool `json:"unconfirmed,omitempty"`
	Missing     bool `json:"missing,omitempty"`
}

// ListingOf takes when the game was last written to, which for a merge is later than its newest revision.
func ListingOf(g game.Game, tableMade, changed int64) Listing {
	return Listing{
		ID: g.ID, Table: g.TableID, Serial: g.Serial, Evening: g.Evening(), Started: g.StartedAt().UnixMilli(), Changed: changed,
		Ended: g.IsOver(), Binned: g.Binned, Disputed: g.Disputed, TableMade: tableMade,
	}
}

// Trail has a short hash of each revision's key and time. A log only grows, so a game whose trail does not start with
// the one that it had before has lost something, as in a restored database. Phones compare trails across releases,
// so what is hashed must not change, and leaves out the content, which can gain fields.
func Trail(g game.Game) string {
	var trail strings.Builder
	for _, rev := range g.Log {
		sum := sha256.Sum256(fmt.Append(nil, rev.Key, " ", rev.At.UnixMilli()))
		trail.WriteString(base64.RawURLEncoding.EncodeToString(sum[:3]))
	}
	return trail.String()
}
