package forms

import (
	"encoding/json"
	"net/url"
	"strconv"
	"strings"
	"time"

	"amerikaner/internal/game"
	"amerikaner/internal/limits"
	"amerikaner/internal/offline/replica"
)

// The fields of a request for a phone's copy, besides clockField. Each can be repeated.
const (
	// CursorField is a table's ID, a space, and its cursor.
	CursorField = "cursor"
	// UnsentField is a replica.Unsent, as JSON.
	UnsentField = "waiting"
	// TooLargeField is the ID of an unsent game that the phone cannot get through.
	TooLargeField = "too_large"
	// SnapshotField is a replica.Snapshot, as JSON.
	SnapshotField = "former"
)

// SyncRequest is what a phone sends to have its copy brought up to date.
type SyncRequest struct {
	Cursors   map[int64]string
	Unsent    []replica.Unsent
	TooLarge  []string
	Snapshots map[int64]replica.Snapshot
	// Behind is how far the phone's clock is behind the server's.
	Behind time.Duration
}

// DecodeSyncRequest does not look into the games. The error is a refusal.
func DecodeSyncRequest(form url.Values, now time.Time) (SyncRequest, error) {
	clock, readable := instant(form.Get(clockField))
	switch {
	case !readable:
		return SyncRequest{}, game.BadPush
	case len(form[UnsentField]) > limits.UnsentGames:
		return SyncRequest{}, replica.TooManyUnsent
	case len(form[CursorField]) > limits.TablesCopied, len(form[SnapshotField]) > limits.TablesCopied:
		return SyncRequest{}, replica.TooManyTables
	}
	sent := SyncRequest{Cursors: map[int64]string{}, TooLarge: form[TooLargeField], Snapshots: map[int64]replica.Snapshot{}, Behind: now.Sub(clock)}
	for _, value := range form[CursorField] {
		id, cursor, _ := strings.Cut(value, " ")
		table, err := strconv.ParseInt(id, 10, 64)
		if err != nil {
			return SyncRequest{}, game.BadPush
		}
		sent.Cursors[table] = cursor
	}
	for _, value := range form[UnsentField] {
		var w replica.Unsent
		if json.Unmarshal([]byte(value), &w) != nil {
			w.Game.Log = nil // it is then refused by itself, and holds up no other
		}
		sent.Unsent = append(sent.Unsent, w)
	}
	for _, value := range form[SnapshotField] {
		var snapshot replica.Snapshot
		if json.Unmarshal([]byte(value), &snapshot) != nil {
			return SyncRequest{}, game.BadPush
		}
		sent.Snapshots[snapshot.Table.ID] = snapshot
	}
	return sent, nil
}
