package replica

import (
	"crypto/sha256"
	"encoding/base64"
	"encoding/json"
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
}

// ListingOf takes when the game was last written to, which for a merge is later than its newest revision.
func ListingOf(g game.Game, changed int64) Listing {
	return Listing{
		ID: g.ID, Table: g.TableID, Serial: g.Serial, Evening: g.Evening(), Started: g.StartedAt().UnixMilli(), Changed: changed,
		Ended: g.Sheet().Over(), Binned: g.Binned, Disputed: g.Disputed,
	}
}

// Trail has a short hash of each revision, without who made it or when. A log only grows, so a game whose trail
// does not start with the one that it had before has lost something, as in a restored database.
// Phones compare trails across releases, so what is hashed must not change.
func Trail(g game.Game) string {
	var trail strings.Builder
	for _, rev := range g.Log {
		content, _ := json.Marshal([]any{rev.Key, rev.Round, rev.Setup}) // plain data cannot fail
		sum := sha256.Sum256(content)
		trail.WriteString(base64.RawURLEncoding.EncodeToString(sum[:3]))
	}
	return trail.String()
}
