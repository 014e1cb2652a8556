package merge

import (
	"fmt"
	"time"

	"amerikaner/internal/game"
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
	// SentBack is set if the server lost some of the game when a backup was restored, and a player has asked to send it back.
	SentBack bool
	// Receipts and Disputes are the Receipts and Disputed of the phone's own Received. They have not been checked.
	Receipts map[string]string
	Disputes []Push
}

// timeOf is when a revision was made, by the server's clock.
func (c Copy) timeOf(index int) time.Time {
	if index < c.Seen {
		return c.Game.Log[index].At
	}
	return c.Game.Log[index].At.Add(c.Behind)
}

// Start builds the game for a copy that the server does not have yet. The error is a refusal.
func (c Copy) Start(from Sender) (s State, err error) {
	empty := game.Game{ID: c.Game.ID, FileID: c.Game.FileID, SmallHours: c.Game.SmallHours, TableID: from.Phone.TableID}
	s.Game, err = c.addTo(empty, from)
	if err != nil {
		return State{}, err
	}
	s.Received = Received{}.clone()
	s.Received.Receipts[c.entryID(0, from)] = ""
	if !s.Game.TakesCorrections(from.Phone.Guest, c.asAt(0, from).Now) {
		return State{}, game.GuestTooLate
	}
	return s.withReceiptsOf(c, from), nil
}

// IsOf reports whether a copy is of this game, and not of another with the same ID. That can happen because a
// rematch's ID follows from the game before it, so two phones can give the same ID to rematches on different days.
func (c Copy) IsOf(s State, from Sender) bool {
	_, begunByIt := s.Received.Receipts[c.entryID(0, from)]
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
		return State{}, game.GuestTooLate
	}
	if s.canFastForward(c, shared, from) && s.allowsRest(c, shared, from) {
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
	s.Game, err = withReplaced(s.Game, shared, replaced, from)
	if err != nil {
		return State{}, err
	}
	s, err = s.receive(push, from)
	if err != nil {
		return State{}, err
	}
	s = s.withReceiptsOf(c, from)
	fork := Fork{Seen: max(c.Seen, 1), Shared: shared}
	for _, entry := range push.Entries {
		fork.Entries = append(fork.Entries, entry.ID)
	}
	s.Received.Forks[from.Phone.ID] = fork
	return s, nil
}

// canFastForward reports whether the server has nothing beyond the shared start, and has not been sent the rest before.
func (s State) canFastForward(c Copy, shared int, from Sender) bool {
	return shared == len(s.Game.Log) && !s.Game.Binned && !s.Received.knows(Entry{ID: c.entryID(shared, from)})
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
		rev := c.Game.Log[index]
		serverHadIt := index < c.Seen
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
		rest = append(rest, rev)
		earliest = rev.At
	}
	return g.Continued(rest)
}
