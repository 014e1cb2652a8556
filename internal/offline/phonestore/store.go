// Package phonestore is the store on a phone with no signal: the last copy of its tables, with what it has written
// since on top. It reads a game only when that is asked for, so that a page does not get slower with the history.
//
// Its methods are those of db.Store, which describes them. They ignore the device, since the phone is the only one.
package phonestore

import (
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"slices"
	"time"

	"amerikaner/internal/game"
	"amerikaner/internal/history"
	"amerikaner/internal/offline/replica"
	"amerikaner/internal/tables"
	"amerikaner/scoring/stats"
)

// KeyValueStore keeps texts under keys. In a browser it is IndexedDB.
type KeyValueStore interface {
	// Get gives a text for each key, which is empty if there is none.
	Get(keys []string) ([]string, error)
	// List gives the texts whose keys start with a prefix.
	List(prefix string) ([]string, error)
	// Put stores all or none, and an empty text removes its key. With no room, it is ErrFull.
	Put(texts map[string]string) error
}

// ErrFull is game.ErrDisk, with words that are about the phone.
var ErrFull = errors.Join(game.ErrDisk, replica.PhoneIsFull)

// The keys in the KeyValueStore, whose values are JSON. static/worker/changes.js writes under the same keys. A prefix
// is followed by a game's ID.
const (
	// TablesKey has a list of replica.Table, the current one first.
	TablesKey = "tables"
	// ListingPrefix has a replica.Listing, and GamePrefix a replica.Game, as the server last had them.
	ListingPrefix = "listing/"
	GamePrefix    = "game/"
	// UnsentPrefix has a replica.Unsent that is to be sent.
	UnsentPrefix = "waiting/"
	// LostPrefix has a replica.Unsent that the server has lost, wholly or in part. It is sent only if someone asks.
	LostPrefix = "lost/"
	// SnapshotPrefix is followed by a table's ID, and has a replica.Snapshot.
	SnapshotPrefix = "former/"
)

// Store takes one request at a time. Open it anew when anything else has written to the KeyValueStore.
type Store struct {
	storage KeyValueStore
	now     func() time.Time

	copied []replica.Table
	// waiting is in the order that the games were begun.
	unsent []replica.Unsent
	// tables is copied, with the players and the table that the unsent games have added.
	tables []*table
	// listings is nil until it is first needed. games has the games that have been read so far, by ID.
	listings []replica.Listing
	games    map[string]replica.Game
	// summaries has those of the copy's games that have been counted, by ID.
	summaries map[string]*stats.Game
	tallies   history.TallyCache
}

// Open reads the tables and the unsent games.
func Open(storage KeyValueStore, now func() time.Time) (*Store, error) {
	s := &Store{storage: storage, now: now, games: map[string]replica.Game{}, summaries: map[string]*stats.Game{}}
	tables, err := decode[[]replica.Table](storage.Get([]string{TablesKey}))
	if err != nil {
		return nil, err
	}
	s.copied = slices.Concat(tables...)
	s.unsent, err = decode[replica.Unsent](storage.List(UnsentPrefix))
	if err != nil {
		return nil, err
	}
	s.arrange()
	return s, nil
}

// arrange rebuilds the list of tables. Call it after any change to the copied tables or the unsent games.
func (s *Store) arrange() {
	slices.SortFunc(s.unsent, inOrderBegun)
	s.tables = nil
	for _, copied := range s.copied {
		s.tables = append(s.tables, newTable(copied))
	}
	for _, w := range s.unsent {
		if w.Game.Table == tables.OwnTable && s.table(tables.OwnTable) == nil {
			s.tables = append(s.tables, ownTable())
		}
		if t := s.tableOf(w.Game); t != nil {
			t.include(w.Game.Players)
		}
	}
}

func inOrderBegun(a, b replica.Unsent) int {
	return cmp.Or(cmp.Compare(a.Game.Log[0].At, b.Game.Log[0].At), cmp.Compare(a.Game.Serial, b.Game.Serial))
}

// decode parses the texts from a Get or a List, and skips the empty ones.
func decode[T any](texts []string, err error) ([]T, error) {
	if err != nil {
		return nil, err
	}
	values := make([]T, 0, len(texts))
	for _, text := range texts {
		if text == "" {
			continue
		}
		var value T
		if err := json.Unmarshal([]byte(text), &value); err != nil {
			return nil, fmt.Errorf("read the phone's copy: %w", err)
		}
		values = append(values, value)
	}
	return values, nil
}

func encode(value any) string {
	text, _ := json.Marshal(value) // plain data cannot fail
	return string(text)
}
