// Package game is one game's change log: its revisions, which new ones it accepts, and what an undo means. It does no
// I/O. The rules of the card game are in package scoring.
//
// # The log
//
// A game is an append-only list of [Revision] values. The setup and the rows on the sheet are worked out by replaying
// it, so nothing is ever overwritten, and a removed row can return to its place.
//
// Each revision has a key, which names its row, and a number, which counts that row's versions. A form says which key
// and number it writes (a [Target]), and [Game.Append] decides. Rounds that are played in order get the keys r1, r2
// and so on, so two phones that enter the same round write to the same target and meet there. No key is used twice.
//
// A round that is saved where one was undone is taken for the same hand, entered anew. The same goes for an adjustment
// or a line-up. See [Game.Replacement].
//
// # Seats
//
// A seat is an index into the setup's players. That list only grows, since old revisions and open pages name people by
// seat. Who is at the table at some row follows from the setup and the line-ups above that row, and every row is
// checked and scored by the seating at its own place.
//
// When someone joins, two revisions are written together: a setup with the new player, and a line-up that seats them.
// Undoing the line-up takes away their column, but their seat goes to nobody else.
//
// A line-up can be backdated: put in front of an earlier row, or moved. That is one revision too. The rounds that say
// "Kari" stay so in the log, and replaying the takeover gives them to Per in [Game.Rows]. Removing it gives them back.
//
// # The open bid
//
// The bid of the round that is being played is shared between phones, but it is not a revision. See [PinnedBid].
package game

import (
	"time"

	"amerikaner/internal/tables"
	"amerikaner/scoring"
)

// Game is a recorded game. Log is the truth, and Setup and Rows follow from it.
type Game struct {
	// ID is in the game's URL, and FileID in its exports.
	ID, FileID string
	// Serial is the store's own number for the game. It orders games that were started at the same moment.
	Serial int64 `json:"-"`
	// Version grows each time that the server's database stores a change to the game.
	Version int64 `json:"-"`
	Setup
	// SetupNumber is the Number of the newest revision of Setup.
	SetupNumber int
	// Rows holds the newest revision of each row on the sheet, in order, with the seats that backdated line-ups give it.
	Rows []Revision
	Log  []Revision
	// Bid is the last bid that was shared. The next three fields say what it means now. See WithBid.
	Bid *PinnedBid
	// OpenBid is the next round as far as it is known before the cards are played, or nil.
	OpenBid *scoring.Round
	// OpenDealtIn is who the table has said will play that round, or nil.
	OpenDealtIn []int
	// Interrupted is set in place of OpenBid if a line-up has come between the bid and the next round.
	Interrupted *Interrupted
	// Watch is the secret of the read-only link.
	Watch   string
	TableID int64
	// Binned is set for a game in the bin, and Disputed while a phone's entries wait for someone to choose.
	Binned, Disputed bool `json:"-"`
	// SmallHours is set for a game that was begun after midnight, in the evening before its first date. See BegunIn.
	SmallHours bool `json:"-"`
	// Tournament is the zero value for an ordinary game. Like SmallHours it is not in the log.
	Tournament InTournament `json:"-"`
	// Shared is set only on a phone with no signal. It is how many of the log's revisions the server is known to have too.
	Shared int `json:"-"`

	// slots is like Rows but keeps the removed rows, so that a restored row returns to its place.
	slots []slot
	// roundKeys counts the keys r1, r2, … that have been used.
	roundKeys int
}

// InTournament is where a game stands in a tournament. Heats, and the games in each, are numbered from 1.
type InTournament struct {
	ID     string `json:"id"`
	Heat   int    `json:"heat"`
	Number int    `json:"number"`
}

// Start builds a new game at a phone's table.
func Start(id string, setup Setup, phone tables.Phone, at time.Time) Game {
	g := Replay([]Revision{{Key: SetupKey, Number: 1, Setup: &setup, At: at, Phone: phone}})
	g.ID = id
	g.FileID = id
	g.TableID = phone.TableID
	return g
}

// Replay builds a game from its log, which must start with a Setup.
func Replay(log []Revision) Game {
	g := Game{Log: log, slots: make([]slot, 0, len(log))}
	for _, rev := range log {
		g.apply(rev)
	}
	g.listRows()
	return g
}

// Compose builds a game that has no history: its rows all entered in order, at one time.
func Compose(setup Setup, rounds []scoring.Round, at time.Time) Game {
	log := []Revision{{Key: SetupKey, Number: 1, Setup: &setup, At: at}}
	for i := range rounds {
		log = append(log, Revision{Key: roundKey(i + 1), Number: 1, Round: &rounds[i], At: at})
	}
	return Replay(log)
}

// apply brings the setup and the slots up to date with a revision. It does not update Rows: call listRows afterwards.
func (g *Game) apply(rev Revision) {
	switch rev.Kind() {
	case SetupChange:
		g.Setup = *rev.Setup
		g.SetupNumber = rev.Number
	case NextRound:
		g.addSlot(rev)
		g.roundKeys++
	case Insertion:
		g.addSlot(rev)
		if rev.IsBackdated() {
			handOver(g.slots[g.slotOf(rev.Key)+1:], rev.takeovers())
		}
	case Correction, Removal:
		if index := g.slotOf(rev.Key); g.reachesBack(rev) {
			g.rewriteLineup(index, rev)
		} else {
			g.slots[index].set(rev)
		}
	}
}

// Position is where a row stands on the sheet, from 1, or 0 if it is not there.
func (g Game) Position(key string) int {
	for i := range g.Rows {
		if g.Rows[i].Key == key {
			return i + 1
		}
	}
	return 0
}

// Versions lists a key's revisions, oldest first, so that revision n is at index n-1.
func (g Game) Versions(key string) []Revision {
	var versions []Revision
	for i := range g.Log {
		if g.Log[i].Key == key {
			versions = append(versions, g.Log[i])
		}
	}
	return versions
}

// ForScoring is the game as scoring sees it.
func (g Game) ForScoring() scoring.Game {
	rounds := make([]scoring.Round, len(g.Rows))
	for i, row := range g.Rows {
		rounds[i] = *row.Round
	}
	return scoring.Game{
		Players: len(g.Players), Rules: g.Rules, FirstDealer: g.FirstDealer, Rounds: rounds, Stop: g.Stop,
		Seated: g.Seated, DealtIn: g.ChosenDealtIn(),
	}
}

// Sheet scores the game. Use Score where the sheet is needed more than once.
func (g Game) Sheet() scoring.Sheet { return g.ForScoring().Sheet() }

// IsOver is Sheet().Over() without the cost of a whole sheet.
func (g Game) IsOver() bool { return g.newTally().End().Over() }

func (g Game) newTally() *scoring.Tally {
	tally := scoring.NewTally(scoring.Game{Players: len(g.Players), Rules: g.Rules, Stop: g.Stop, Seated: g.Seated})
	for _, row := range g.Rows {
		tally.Add(*row.Round)
	}
	return tally
}

// HasOwnRevisions reports whether a phone with no signal has added to the log.
func (g Game) HasOwnRevisions() bool { return g.Shared > 0 && len(g.Log) > g.Shared }

// StartedAt is when the game was entered. It may have been played on an earlier day.
func (g Game) StartedAt() time.Time { return g.Log[0].At }

// ChangedAt is when the newest revision was made.
func (g Game) ChangedAt() time.Time { return g.Log[len(g.Log)-1].At }

// StartedAs reports whether the game began with this setup, whatever has been changed since.
func (g Game) StartedAs(setup Setup) bool { return g.Log[0].Setup.Equal(setup) }
