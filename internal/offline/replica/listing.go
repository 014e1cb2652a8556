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
	// Tournament is the ID of the game's tournament, if it has one.
	Tournament string `json:"tournament,omitempty"`
	// TableMade is as in Game.
	TableMade int64 `json:"table_made"`
	// LogHash is set by the server. See the function of that name.
	LogHash string `json:"trail"`
	// The phone sets Unconfirmed when it learns of a restore, and Missing if the server then does not send the game again.
	Unconfirmed bool `json:"unconfirmed,omitempty"`
	Missing     bool `json:"missing,omitempty"`
}

// ListingOf builds a game's listing. Changed is when it was last written to, which after a merge is later than its
// newest revision.
func ListingOf(g game.Game, tableMade, changed int64) Listing {
	return Listing{
		ID: g.ID, Table: g.TableID, Serial: g.Serial, Evening: g.Evening(), Started: g.StartedAt().UnixMilli(), Changed: changed,
		Ended: g.IsOver(), Binned: g.Binned, Disputed: g.Disputed, TableMade: tableMade, Tournament: g.Tournament.ID,
	}
}

// LogHash joins a short hash of each revision's key and time. A log only grows, so its new hash starts with its old
// one. If it does not, the server has lost something, as in a restore.
//
// Phones compare these across releases, so what is hashed must never change. That is why it leaves out the content,
// which can gain fields.
func LogHash(g game.Game) string {
	var hash strings.Builder
	for _, rev := range g.Log {
		sum := sha256.Sum256(fmt.Append(nil, rev.Key, " ", rev.At.UnixMilli()))
		hash.WriteString(base64.RawURLEncoding.EncodeToString(sum[:3]))
	}
	return hash.String()
}
