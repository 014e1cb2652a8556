package forms

import (
	"encoding/json"
	"net/url"
	"strconv"
	"strings"
	"time"

	"amerikaner/internal/limits"
	"amerikaner/internal/offline/replica"
)

// The fields of a request for a phone's copy, besides clockField. Each can be repeated.
const (
	// CursorField is a table's ID, a space, and its cursor.
	CursorField = "cursor"
	// WaitingField is a replica.Waiting, as JSON.
	WaitingField = "waiting"
	// TooLargeField is the ID of a waiting game that the phone cannot get through.
	TooLargeField = "too_large"
	// SnapshotField is a replica.Snapshot, as JSON.
	SnapshotField = "former"
)

// Copy is what a phone sends to have its copy brought up to date.
type Copy struct {
	Cursors   map[int64]string
	Waiting   []replica.Waiting
	TooLarge  []string
	Snapshots map[int64]replica.Snapshot
	// Behind is how far the phone's clock is behind the server's.
	Behind time.Duration
}

// DecodeCopy does not look into the games. The error is a refusal.
func DecodeCopy(form url.Values, now time.Time) (Copy, error) {
	clock, readable := instant(form.Get(clockField))
	switch {
	case !readable:
		return Copy{}, errBadPush
	case len(form[WaitingField]) > limits.GamesWaiting:
		return Copy{}, replica.TooManyWaiting
	case len(form[CursorField]) > limits.TablesCopied, len(form[SnapshotField]) > limits.TablesCopied:
		return Copy{}, replica.TooManyTables
	}
	sent := Copy{Cursors: map[int64]string{}, TooLarge: form[TooLargeField], Snapshots: map[int64]replica.Snapshot{}, Behind: now.Sub(clock)}
	for _, value := range form[CursorField] {
		id, cursor, _ := strings.Cut(value, " ")
		table, err := strconv.ParseInt(id, 10, 64)
		if err != nil {
			return Copy{}, errBadPush
		}
		sent.Cursors[table] = cursor
	}
	for _, value := range form[WaitingField] {
		var w replica.Waiting
		if json.Unmarshal([]byte(value), &w) != nil {
			w.Game.Log = nil // it is then refused by itself, and holds up no other
		}
		sent.Waiting = append(sent.Waiting, w)
	}
	for _, value := range form[SnapshotField] {
		var snapshot replica.Snapshot
		if json.Unmarshal([]byte(value), &snapshot) != nil {
			return Copy{}, errBadPush
		}
		sent.Snapshots[snapshot.Table.ID] = snapshot
	}
	return sent, nil
}
