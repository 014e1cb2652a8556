package merge

import (
	"crypto/sha256"
	"encoding/hex"
	"fmt"
	"maps"
	"slices"
	"time"

	"amerikaner/internal/game"
	"amerikaner/internal/history"
	"amerikaner/internal/limits"
	"amerikaner/internal/tables"
)

// Copy is a game as a phone with no signal has kept it, with a whole log of its own.
//
// What happens to it depends on the point where the phone's log and the server's part:
//
//   - If the server has no such game, the game is added with its whole log. See [Copy.Start].
//   - If the server has nothing past that point, the phone's revisions are appended as they are.
//   - Otherwise they become a push, which is merged or waits for a choice like any other.
type Copy struct {
	// Game has the phone's log, which game.FromLog has checked. A player with no ID is found or added by name.
	Game game.Game
	// Seen is how many of the log's revisions the phone got from the server.
	Seen int
	// Behind is how far the phone's clock is behind the server's.
	Behind time.Duration
	// SentBack is set if the server lost some of the game when a backup was restored, and a player has asked to send
	// it back.
	SentBack bool
	// Receipts and Disputes are the Receipts and Waiting of the phone's own Received. They have not been checked.
	Receipts map[string]string
	Disputes []Push
}

// guestsDaysAway is for how many days a guest's games can wait on the phone, and still be accepted as if they had been
// sent at once. Nothing proves when they were played, so this is also how far back a guest could make one up. For an
// older game, a member is asked.
const guestsDaysAway = 30

// timeOf is when a revision was made, by the server's clock.
func (c Copy) timeOf(index int) time.Time {
	if index < c.Seen {
		return c.Game.Log[index].At
	}
	return c.Game.Log[index].At.Add(c.Behind)
}

// asAt turns a guest's clock back to when a revision was made, so that the guest's rights are those of that evening.
// It does so only for a time after the guest joined and within guestsDaysAway. A member's clock is left alone.
func (c Copy) asAt(index int, from Sender) Sender {
	then := c.timeOf(index)
	sinceJoining := then.UnixMilli() >= from.Phone.JoinedAt
	if from.Phone.Guest && sinceJoining && then.After(from.Now.AddDate(0, 0, -guestsDaysAway)) && then.Before(from.Now) {
		from.Now = then.In(from.Now.Location())
	}
	return from
}

// Start builds the game for a copy that the server does not have yet. The error is a refusal.
func (c Copy) Start(from Sender) (s State, err error) {
	empty := game.Game{ID: c.Game.ID, FileID: c.Game.FileID, SmallHours: c.Game.SmallHours, TableID: from.Phone.TableID}
	if s.Game, err = c.addTo(empty, from); err != nil {
		return State{}, err
	}
	s.Ledger = Ledger{}.clone()
	s.Ledger.Receipts[c.entryID(0, from)] = ""
	if !s.Game.TakesCorrections(from.Phone.Guest, c.asAt(0, from).Now) {
		return State{}, game.NotTonights
	}
	return s.withReceiptsOf(c, from), nil
}

// IsOf reports whether a copy is of this game, and not of another with the same ID. That can happen because a
// rematch's ID follows from the game before it, so two phones can give the same ID to rematches on different days.
func (c Copy) IsOf(s State, from Sender) bool {
	_, begunByIt := s.Ledger.Receipts[c.entryID(0, from)]
	copiedFromIt := c.Seen > 0 && c.Game.StartedAt().UnixMilli() == s.Game.StartedAt().UnixMilli()
	return copiedFromIt || begunByIt || s.Game.StartedAs(*c.Game.Log[0].Setup)
}

// SpareID is the ID that a phone's game gets if another game has taken its own.
func SpareID(id string, phone tables.Phone) string {
	return SecondGameID(game.Game{ID: id}, fmt.Sprint("phone ", phone.ID))
}

// applyTo merges what the copy adds to the log. A game that is sent back after a restore also goes into the bin, or
// out of it, as the copy has it.
func (c Copy) applyTo(s State, from Sender) (Result, error) {
	if c.SentBack {
		if from.Phone.Guest && (s.Game.Binned || c.Game.Binned) {
			return Result{}, game.MembersOnly
		}
		s.Game.Binned = false
	}
	s, err := s.receiveLog(c, from)
	if err != nil {
		return Result{}, err
	}
	if c.SentBack {
		s.Game.Binned = c.Game.Binned
	}
	s, err = s.withDisputesOf(c, from)
	return Result{State: s}, err
}

// receiveLog merges a member's copy in one step. What a guest may change depends on the evening, so a guest's copy is
// merged one evening at a time, as if each had been sent that night.
func (s State) receiveLog(c Copy, from Sender) (_ State, err error) {
	if !from.Phone.Guest {
		return s.receiveCopy(c, from)
	}
	// What a guest may do depends on the evening, so each is received as if it had been sent then.
	eveningOf := func(index int) string { return history.TonightAt(c.timeOf(index).In(from.Now.Location())).Name }
	var received string
	for last := max(c.Seen, 1); last < len(c.Game.Log)-1; last++ {
		evening := eveningOf(last)
		endsAnEvening := evening > received && evening < eveningOf(last+1)
		if isBelieved := c.asAt(last, from).Now.Before(from.Now); !endsAnEvening || !isBelieved {
			continue
		}
		received = evening
		thatEvening := c
		thatEvening.Game, thatEvening.Receipts = game.Replay(c.Game.Log[:last+1]), nil
		if s, err = s.receiveCopy(thatEvening, from); err != nil {
			return State{}, err
		}
	}
	return s.receiveCopy(c, from)
}

// receiveCopy appends the copy's new revisions if it can, and otherwise sends them through receive as a push.
func (s State) receiveCopy(c Copy, from Sender) (State, error) {
	if len(s.Game.Log[0].Setup.Players) != len(c.Game.Log[0].Setup.Players) {
		return State{}, game.BadPush
	}
	shared := c.sharedStart(s.Game.Log)
	if shared == len(c.Game.Log) {
		return s.withReceiptsOf(c, from), nil
	}
	if then := c.asAt(len(c.Game.Log)-1, from); !then.Now.Before(s.Game.Log[shared-1].At) {
		from = then
	}
	replaced := replacedPlayers(game.Replay(c.Game.Log[:shared]), c.Game)
	if len(replaced) > 0 && !s.Game.TakesCorrections(from.Phone.Guest, from.Now) {
		return State{}, game.NotTonights
	}
	if s.onlyLacks(c, shared, from) && s.allowsRest(c, shared, from) {
		// If the rules refuse them, they go on as a push, so that the table is asked about them.
		if after, err := c.addTo(s.Game, from); err == nil {
			s.Game = after
			return s.withReceiptsOf(c, from).afterChange(from), nil
		}
	}
	push, err := c.pushAfter(shared, from)
	if err != nil {
		return State{}, err
	}
	if s.Game, err = withReplaced(s.Game, shared, replaced, from); err != nil {
		return State{}, err
	}
	if s, err = s.receive(push, from); err != nil {
		return State{}, err
	}
	s = s.withReceiptsOf(c, from)
	fork := Fork{Seen: max(c.Seen, 1), Shared: shared}
	for _, entry := range push.Entries {
		fork.Entries = append(fork.Entries, entry.ID)
	}
	s.Ledger.Forks[from.Phone.ID] = fork
	return s, nil
}

// seenBy corrects a push from a page that still shows the phone's own log. That page has seen the shared start of the
// log, and also the rows that the phone's own revisions became when they were merged.
func (f Fork) seenBy(push Push, ledger Ledger) Push {
	if push.Seen != f.Seen { // it is from an earlier fork
		return push
	}
	push.Seen = f.Shared
	for _, id := range f.Entries {
		push.Adopted = append(push.Adopted, ledger.Receipts[id])
	}
	return push
}

// canFastForward reports whether the server has nothing beyond the shared start, and has not been sent the rest
// before.
func (s State) onlyLacks(c Copy, shared int, from Sender) bool {
	return shared == len(s.Game.Log) && !s.Game.Binned && !s.Ledger.knows(Entry{ID: c.entryID(shared, from)})
}

// allowsRest reports whether the sender may write what the copy has beyond the shared start.
func (s State) allowsRest(c Copy, shared int, from Sender) bool {
	if !from.Phone.Guest {
		return true
	}
	push, err := c.pushAfter(shared, from)
	return err == nil && s.Compare(push).allowsEntries(from)
}

// sharedStart counts the revisions at the start that the server's log and the copy's have in common. It is at least 1.
func (c Copy) sharedStart(servers []game.Revision) int {
	isShared := func(n int) bool {
		own := c.Game.Log[n]
		// An older app drops fields that it does not know, so a revision from the server is recognised by its time.
		cameFromServer := n < c.Seen && own.At.UnixMilli() == servers[n].At.UnixMilli()
		return own.Target() == servers[n].Target() && (cameFromServer || own.SameContent(servers[n]))
	}
	n := 1
	for n < min(len(servers), len(c.Game.Log)) && isShared(n) {
		n++
	}
	return n
}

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
		}
		if position := then.Position(rev.Key); position > 0 && position < len(then.Rows) {
			entry.Before = nameOf(then.Rows[position].Key)
		}
		push.Entries = append(push.Entries, entry)
	}
	return push, nil
}

// addTo appends the rest of the copy's log to a game. The revisions are checked as a file's are, and not as a form's,
// since a form could not write them all: an imported game, for one, is stopped before its first row.
//
// New revisions are credited to the phone that sends them, and their times are corrected for its clock. Those that the
// server had before a restore keep their phone and their time, so that other phones recognise them.
func (c Copy) addTo(g game.Game, from Sender) (game.Game, error) {
	var earliest time.Time
	if len(g.Log) > 0 {
		earliest = g.ChangedAt()
	}
	var rest []game.Revision
	for index := len(g.Log); index < len(c.Game.Log); index++ {
		rev, serverHadIt := c.Game.Log[index], index < c.Seen
		if !serverHadIt || rev.Phone.ID == 0 || from.Phone.Guest {
			rev.Phone = from.Phone
		}
		rev.At = c.timeOf(index)
		if !serverHadIt && rev.At.Before(earliest) {
			rev.At = earliest
		}
		if rev.At.After(from.Now) {
			rev.At = from.Now
		}
		rest, earliest = append(rest, rev), rev.At
	}
	return g.Continued(rest)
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
	then, setup := game.Replay(g.Log[:seen]), g.Setup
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
	s.Ledger = s.Ledger.clone()
	shared := c.sharedStart(s.Game.Log)
	for _, id := range slices.Sorted(maps.Keys(c.Receipts)) {
		if _, known := s.Ledger.Receipts[id]; known || !game.IsRandomKey(id) || s.Ledger.size() >= limits.Revisions {
			continue
		}
		key := c.Receipts[id]
		added := slices.IndexFunc(c.Game.Log, func(rev game.Revision) bool { return rev.Key == key })
		switch {
		case added < 1:
			s.Ledger.Receipts[id] = ""
		case added < shared:
			s.Ledger.Receipts[id] = key
		default:
			if row, merged := s.Ledger.Receipts[c.entryID(added, from)]; merged {
				s.Ledger.Receipts[id] = row
			}
		}
	}
	return s
}
