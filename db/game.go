package db

import (
	"crypto/rand"
	"crypto/sha256"
	"encoding/base32"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"time"

	"amerikaner/scoring"
)

// SetupKey is the key of the revisions that hold a game's Setup.
const SetupKey = "game"

// roundKeyPrefix starts the keys r1, r2, … of rounds played in order, which every phone can work out.
const roundKeyPrefix = "r"

var (
	gameIDPattern = regexp.MustCompile(`^[a-z0-9]{8,40}$`)
	rowKeyPattern = regexp.MustCompile(`^(r[1-9][0-9]{0,5}|x[a-z0-9]{1,40})$`)
)

// Setup is everything about a game except its rows.
type Setup struct {
	// Players are in seat order. One with no ID is found or added by name.
	Players     []Player      `json:"-"`
	Rules       scoring.Rules `json:"rules"`
	FirstDealer int           `json:"first_dealer"`
	// Date is a calendar day, YYYY-MM-DD, and so the same in every time zone.
	Date string       `json:"date"`
	Note string       `json:"note,omitempty"`
	Stop scoring.Stop `json:"stop,omitempty"`
}

// Names lists the players' names by seat.
func (s Setup) Names() []string {
	names := make([]string, len(s.Players))
	for seat, p := range s.Players {
		names[seat] = p.Name
	}
	return names
}

// SeatOf is a player's seat, or -1.
func (s Setup) SeatOf(player int64) int {
	return slices.IndexFunc(s.Players, func(p Player) bool { return p.ID == player })
}

// Day is the game's date at midnight UTC.
func (s Setup) Day() time.Time {
	day, _ := time.Parse(time.DateOnly, s.Date)
	return day
}

// Equal reports whether two setups of one table are the same.
func (s Setup) Equal(o Setup) bool {
	return s.Rules == o.Rules && s.FirstDealer == o.FirstDealer && s.Date == o.Date && s.Note == o.Note &&
		s.Stop == o.Stop && slices.EqualFunc(s.Names(), o.Names(), func(a, b string) bool { return Fold(a) == Fold(b) })
}

// Revision is one entry of the change log: a whole row, a row's removal, or a whole Setup.
type Revision struct {
	Key string
	// Number counts this key's revisions from 1.
	Number int
	// Before is the key of the row that a new row goes in front of. Empty is the end of the sheet.
	Before string
	// Round is nil for a removal and for a Setup.
	Round *scoring.Round
	Setup *Setup
	// Restores is the Number of the earlier revision that this one brings back, or 0.
	Restores int
	At       time.Time
	Phone    Phone
}

// Removal reports whether the revision takes its row off the sheet.
func (r Revision) Removal() bool { return r.Round == nil && r.Setup == nil }

// SameContent reports whether two revisions of one key say the same.
func (r Revision) SameContent(o Revision) bool {
	switch {
	case r.Round != nil && o.Round != nil:
		return r.Round.Equal(*o.Round)
	case r.Setup != nil && o.Setup != nil:
		return r.Setup.Equal(*o.Setup)
	}
	return r.Removal() && o.Removal()
}

// Game is a stored game. Log is the truth, and Setup and Rows follow from it.
type Game struct {
	// ID is in the game's URL, and FileID in its exports.
	ID, FileID string
	Setup
	// SetupNumber is the Number of the newest revision of Setup.
	SetupNumber int
	// Rows holds the newest revision of each row on the sheet, in order.
	Rows []Revision
	Log  []Revision
	// OpenBid is the next round as far as it is known before the cards are played, or nil.
	OpenBid *scoring.Round
	// Watch is the secret of the read-only link.
	Watch   string
	TableID int64

	serial int64
	// slots is like Rows but keeps the removed ones, so that they return to their place.
	slots     []Revision
	roundKeys int
}

// Replay builds a game from its log, which must start with a Setup.
func Replay(log []Revision) Game {
	var g Game
	g.replay(log)
	return g
}

// Compose builds a game that has no history: its rows all entered in order, at one time.
func Compose(setup Setup, rounds []scoring.Round, at time.Time) Game {
	log := []Revision{{Key: SetupKey, Number: 1, Setup: &setup, At: at}}
	for i := range rounds {
		log = append(log, Revision{Key: roundKeyPrefix + strconv.Itoa(i+1), Number: 1, Round: &rounds[i], At: at})
	}
	return Replay(log)
}

func (g *Game) replay(log []Revision) {
	g.Log = log
	for _, rev := range log {
		g.place(rev)
	}
	g.listRows()
}

// With returns the game as it would be after one more revision.
func (g Game) With(rev Revision) Game {
	g.Log = append(slices.Clip(g.Log), rev)
	g.slots = slices.Clone(g.slots)
	g.place(rev)
	g.listRows()
	return g
}

func (g *Game) place(rev Revision) {
	switch {
	case rev.Setup != nil:
		g.Setup, g.SetupNumber = *rev.Setup, rev.Number
	case rev.Number > 1:
		g.slots[indexOfKey(g.slots, rev.Key)] = rev
	case rev.Before != "":
		g.slots = slices.Insert(g.slots, indexOfKey(g.slots, rev.Before), rev)
	default:
		g.slots = append(g.slots, rev)
	}
	if rev.Number == 1 && IsRoundKey(rev.Key) {
		g.roundKeys++
	}
}

func (g *Game) listRows() { g.Rows = slices.DeleteFunc(slices.Clone(g.slots), Revision.Removal) }

func indexOfKey(revisions []Revision, key string) int {
	return slices.IndexFunc(revisions, func(r Revision) bool { return r.Key == key })
}

// Position is where a row stands on the sheet, from 1, or 0 if it is not there.
func (g Game) Position(key string) int { return indexOfKey(g.Rows, key) + 1 }

// Versions lists a key's revisions, oldest first, so that revision n is at index n-1.
func (g Game) Versions(key string) []Revision {
	var versions []Revision
	for _, rev := range g.Log {
		if rev.Key == key {
			versions = append(versions, rev)
		}
	}
	return versions
}

// NextKey is the key of the next round. It is the same on every phone, and no key is used twice.
func (g Game) NextKey() string { return roundKeyPrefix + strconv.Itoa(g.roundKeys+1) }

func (g Game) lastRoundKey() string {
	for _, row := range slices.Backward(g.Rows) {
		if IsRoundKey(row.Key) {
			return row.Key
		}
	}
	return ""
}

// IsRoundKey tells the key of a round played in order from that of an inserted row.
func IsRoundKey(key string) bool { return strings.HasPrefix(key, roundKeyPrefix) }

// Play is the game as scoring sees it.
func (g Game) Play() scoring.Game {
	rounds := make([]scoring.Round, len(g.Rows))
	for i, row := range g.Rows {
		rounds[i] = *row.Round
	}
	return scoring.Game{Players: len(g.Players), Rules: g.Rules, FirstDealer: g.FirstDealer, Rounds: rounds, Stop: g.Stop}
}

// Sheet scores the game.
func (g Game) Sheet() scoring.Sheet { return g.Play().Sheet() }

// StartedAt is when the game was entered, which need not be the day it was played.
func (g Game) StartedAt() time.Time { return g.Log[0].At }

// NewGameID returns an ID for a game that a form may start.
func NewGameID() string { return strings.ToLower(rand.Text()[:16]) }

// NewRowKey returns a key for an inserted row or an adjustment.
func NewRowKey() string { return "x" + strings.ToLower(rand.Text()[:12]) }

// RematchID follows from the game's own, so that two phones start one rematch.
func (g Game) RematchID() string {
	sum := sha256.Sum256([]byte("rematch " + g.ID))
	return strings.ToLower(base32.StdEncoding.EncodeToString(sum[:10]))
}
