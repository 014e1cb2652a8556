package merge

import (
	"crypto/sha256"
	"encoding/hex"
	"fmt"
	"maps"
	"slices"

	"amerikaner/internal/game"
	"amerikaner/internal/limits"
	"amerikaner/internal/tables"
)

// entryID gives a revision of the copy an entry ID that is the same each time it is sent. The time is part of it,
// since after a merge the phone may write another revision with the same index and key.
func (c Copy) entryID(index int, from Sender) string {
	rev := c.Game.Log[index]
	sum := sha256.Sum256(fmt.Append(nil, from.Phone.ID, " ", index, " ", rev.Key, " ", rev.At.UnixMilli()))
	return "x" + hex.EncodeToString(sum[:8])
}

// pushAfter turns the copy's revisions from the index seen onwards into a push, with one entry for each.
func (c Copy) pushAfter(seen int, from Sender) (Push, error) {
	if len(c.Game.Log)-seen > limits.Entries {
		return Push{}, game.PushTooLarge
	}
	push := Push{Seen: seen}
	then := game.Replay(c.Game.Log[:seen]).Edit()
	// A push calls a new row by the ID of its first entry, since the server may have given its key to another.
	newRows := map[string]string{}
	nameOf := func(key string) string {
		if id, isNew := newRows[key]; isNew {
			return id
		}
		return key
	}
	for index := seen; index < len(c.Game.Log); index++ {
		rev := c.Game.Log[index]
		then.AddUnchecked(rev)
		entry := Entry{ID: c.entryID(index, from), PhoneID: from.Phone.ID, At: c.timeOf(index), Round: rev.Round, Setup: rev.Setup}
		switch kind := rev.Kind(); {
		case kind == game.SetupChange:
			entry.Names = rev.Setup.Names()
		case kind.AddsRow():
			newRows[rev.Key] = entry.ID
		default:
			entry.Row = nameOf(rev.Key)
			entry.Moves = rev.Moves()
		}
		if position := then.Position(rev.Key); position > 0 && position < len(then.Rows) {
			entry.Before = nameOf(then.Rows[position].Key)
		}
		push.Entries = append(push.Entries, entry)
	}
	push.Entries = withRowsHandedOver(push.Entries, c.Game.Log[seen:], then.Game)
	return push, nil
}

// replacedPlayers finds the seats that the phone has given to someone else, as when "Per" should have been "Pål" all
// along. It gives the new player for each.
func replacedPlayers(seen, own game.Game) map[int]tables.Player {
	replaced := map[int]tables.Player{}
	for seat := range seen.Players {
		if p := own.Players[seat]; seen.SeatNamed(p.Name) != seat {
			replaced[seat] = p
		}
	}
	return replaced
}

// withReplaced gives those seats to the phone's players. It skips a seat that someone else has given away meanwhile.
func withReplaced(g game.Game, seen int, replaced map[int]tables.Player, from Sender) (game.Game, error) {
	if len(replaced) == 0 {
		return g, nil
	}
	then := game.Replay(g.Log[:seen])
	setup := g.Setup
	setup.Players = slices.Clone(g.Players)
	for seat, p := range replaced {
		if then.Players[seat] == g.Players[seat] {
			setup.Players[seat] = p
		}
	}
	return g.Append(from.Phone, from.Now, game.Revision{Key: game.SetupKey, Number: g.NextSetup().Number, Setup: &setup})
}

// withReceiptsOf records the entries that the phone merged into its own copy while it had no signal. The phone may
// have tried to push them first, and if that request arrives late, they must not count twice.
func (s State) withReceiptsOf(c Copy, from Sender) State {
	s.Received = s.Received.clone()
	shared := c.sharedStart(s.Game.Log)
	for _, id := range slices.Sorted(maps.Keys(c.Receipts)) {
		if _, known := s.Received.Receipts[id]; known || !game.IsRandomKey(id) || s.Received.size() >= limits.Revisions {
			continue
		}
		key := c.Receipts[id]
		added := slices.IndexFunc(c.Game.Log, func(rev game.Revision) bool { return rev.Key == key })
		switch {
		case added < 1:
			s.Received.Receipts[id] = ""
		case added < shared:
			s.Received.Receipts[id] = key
		default:
			if row, merged := s.Received.Receipts[c.entryID(added, from)]; merged {
				s.Received.Receipts[id] = row
			}
		}
	}
	return s
}
