// Package replica is the format of a phone's offline copy of its tables, and of the games that wait there to be sent.
// The copy holds no link, device ID or other secret.
//
// After each page, the service worker sends the server a cursor for each table, and any [Unsent] games. It gets an
// [Update] back, and stores it without running any WebAssembly. So a game reaches the server whichever release wrote
// it, and a phone can run an older release than the server. A field can therefore be added here, but never changed.
//
// # After a restore
//
// When the server's database is restored from a backup, a phone may know more than the server. It keeps each game that
// the server has lost something of (see [LogHash]), and a [Snapshot] of the table. Nothing is sent back until a player
// asks for it, since the restore may have been meant to undo those very changes. Rows that were left out in a
// comparison do not come back, and a phone that joined after the backup must join again.
package replica

import (
	"slices"
	"time"

	"amerikaner/internal/game"
	"amerikaner/internal/merge"
	"amerikaner/internal/tables"
	"amerikaner/scoring"
)

// Game is a whole game. It names its own players and phones, so that it can be read after its table is gone.
type Game struct {
	ID         string `json:"id"`
	FileID     string `json:"file_id"`
	Table      int64  `json:"table"`
	Serial     int64  `json:"serial"`
	SmallHours bool   `json:"small_hours,omitempty"`
	Binned     bool   `json:"binned,omitempty"`
	// TableMade is its table's Made.
	TableMade int64 `json:"table_made"`
	// Rematch is the ID of its newest rematch, if it has had one.
	Rematch  string          `json:"rematch,omitempty"`
	Bid      *game.PinnedBid `json:"bid,omitempty"`
	Players  []Player        `json:"players"`
	Phones   []Phone         `json:"phones"`
	Log      []Revision      `json:"log"`
	Received merge.Received  `json:"ledger,omitzero"`
	// Tournament is for the phone's own pages. The server reads it only for a game that it has lost.
	Tournament game.InTournament `json:"tournament,omitzero"`
}

// Player has a negative ID if only the phone knows them.
type Player struct {
	ID     int64  `json:"id"`
	Name   string `json:"name"`
	Colour int    `json:"colour"`
}

// Phone is one that a log names.
type Phone struct {
	ID     int64  `json:"id"`
	Number int    `json:"number"`
	Name   string `json:"name,omitempty"`
}

// Revision is a game.Revision, with IDs for the players and the phone, and the time in Unix milliseconds.
type Revision struct {
	Key      string         `json:"key"`
	Number   int            `json:"number"`
	Before   string         `json:"before,omitempty"`
	Round    *scoring.Round `json:"round,omitempty"`
	Setup    *game.Setup    `json:"setup,omitempty"`
	Seats    []int64        `json:"seats,omitempty"`
	Restores int            `json:"restores,omitempty"`
	Phone    int64          `json:"phone"`
	At       int64          `json:"at"`
}

// GameOf leaves out TableMade, Rematch and Received, which a game.Game does not hold.
// The game's players must have IDs.
func GameOf(g game.Game) Game {
	copied := Game{ID: g.ID, FileID: g.FileID, Table: g.TableID, Serial: g.Serial, SmallHours: g.SmallHours, Binned: g.Binned, Bid: g.Bid}
	copied.Tournament = g.Tournament
	for _, rev := range g.Log {
		stored := Revision{
			Key: rev.Key, Number: rev.Number, Before: rev.Before, Round: rev.Round, Setup: rev.Setup,
			Restores: rev.Restores, Phone: rev.Phone.ID, At: rev.At.UnixMilli(),
		}
		copied.Phones = include(copied.Phones, Phone{rev.Phone.ID, rev.Phone.Number, rev.Phone.Name})
		if rev.Setup != nil {
			stored.Seats = rev.Setup.PlayerIDs()
			for _, p := range rev.Setup.Players {
				copied.Players = include(copied.Players, Player{p.ID, p.Name, p.Colour})
			}
		}
		copied.Log = append(copied.Log, stored)
	}
	return copied
}

func include[T comparable](list []T, item T) []T {
	if slices.Contains(list, item) {
		return list
	}
	return append(list, item)
}

// People looks up the current name and ID of each player and phone that a game names.
type People struct {
	Player func(Player) tables.Player
	Phone  func(Phone) tables.Phone
}

// AsNamed takes everyone as the game itself names them.
func AsNamed() People {
	return People{
		Player: func(p Player) tables.Player { return tables.Player{ID: p.ID, Name: p.Name, Colour: p.Colour} },
		Phone:  func(p Phone) tables.Phone { return tables.Phone{ID: p.ID, Number: p.Number, Name: p.Name} },
	}
}

// Revisions is the game's log. It has not been checked.
func (g Game) Revisions(people People) []game.Revision {
	players := map[int64]tables.Player{}
	phones := map[int64]tables.Phone{}
	for _, p := range g.Players {
		players[p.ID] = people.Player(p)
	}
	for _, p := range g.Phones {
		phones[p.ID] = people.Phone(p)
	}
	log := make([]game.Revision, len(g.Log))
	for i, stored := range g.Log {
		log[i] = game.Revision{
			Key: stored.Key, Number: stored.Number, Before: stored.Before, Round: stored.Round,
			Restores: stored.Restores, Phone: phones[stored.Phone], At: time.UnixMilli(stored.At).UTC(),
		}
		if stored.Setup != nil {
			setup := *stored.Setup
			setup.Players = nil
			for _, id := range stored.Seats {
				setup.Players = append(setup.Players, players[id])
			}
			log[i].Setup = &setup
		}
	}
	return log
}

// Replay builds the game. It trusts the log, so it is not for one that a phone has sent.
func (g Game) Replay(people People) game.Game {
	replayed := game.Replay(g.Revisions(people))
	replayed.ID = g.ID
	replayed.FileID = g.FileID
	replayed.TableID = g.Table
	replayed.Serial = g.Serial
	replayed.SmallHours = g.SmallHours
	replayed.Tournament = g.Tournament
	replayed.Binned = g.Binned
	replayed.Disputed = len(g.Received.Disputed) > 0
	return replayed.WithBid(g.Bid)
}

// Unsent is a game with changes that the server does not have. Any write on the phone makes the whole game wait.
type Unsent struct {
	Game Game `json:"game"`
	// Seen is how much of the log came from the server. It is 0 for a game that was begun on the phone.
	Seen int `json:"seen"`
	// Follows is the ID of the game that this is a rematch of.
	Follows string `json:"follows,omitempty"`
	// OwnBid says that the game's Bid has been changed on the phone.
	OwnBid bool `json:"own_bid,omitempty"`
	// SentBack is set if the server lost some of the game in a restore, and a player has asked to send it back.
	SentBack bool `json:"sent_back,omitempty"`
	// Refused is why the server has not taken it, in the player's language. It is tried again with each update.
	Refused string `json:"refused,omitempty"`
}

// OnlyBid reports whether nothing but a bid is waiting. That is not worth telling anyone about.
func (w Unsent) OnlyBid() bool { return w.OwnBid && w.Seen > 0 && len(w.Game.Log) == w.Seen }

// UnsentOrLost is an unsent or lost game, as the phone lists it for the player.
type UnsentOrLost struct {
	game.Game
	// Refused is why the server has not taken it, in the player's language. Lost is set if the server once had it all.
	Refused string
	Lost    bool
}
