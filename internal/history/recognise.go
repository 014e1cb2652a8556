package history

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strings"

	"amerikaner/internal/game"
	"amerikaner/internal/tables"
)

// Presence says whether a table has a game.
type Presence string

// Where a game can be.
const (
	Absent    Presence = ""
	InHistory Presence = "history"
	InBin     Presence = "bin"
)

// Has reports whether the table has the game, in the history or in the bin. An import then skips it.
func (p Presence) Has() bool { return p != Absent }

// Recognise says for each incoming game whether the table has it already. It takes the Presence of each of the table's
// games by FileID, and the games in its history. Those are needed only if AnyKnownByContent is true of the incoming games.
func Recognise(incoming []game.Game, byFileID map[string]Presence, known []game.Game) []Presence {
	byID := map[string]Presence{}
	maps.Copy(byID, byFileID)
	for _, g := range known {
		byID[ContentID(g)] = InHistory
	}
	presences := make([]Presence, len(incoming))
	for i, g := range incoming {
		presences[i] = byID[g.FileID]
	}
	return presences
}

// SameOnPaper reports whether two games have the same names and points, whatever the bids, the tricks and the seats were.
func SameOnPaper(a, b game.Game) bool { return paperOf(a).whole() == paperOf(b).whole() }

// paper is a game as a scoresheet has it, with the players in alphabetical order.
type paper struct {
	date, names string
	rows        []string
	totals      []int
	// nameless is the rows in the order of the seats, for recognising a game whose names differ. It is empty if the
	// game has so few rows that another could have the same by chance.
	nameless string
	// onlyTotals is set for an old result, which has no rounds.
	onlyTotals bool
}

func paperOf(g game.Game) paper {
	names := g.Names()
	sheet := g.Sheet()
	// Someone who joined after the game's end has no points on it.
	participants := slices.DeleteFunc(g.Participants(), func(seat int) bool { return !sheet.Seating().HasHad(seat) })
	seats := slices.Clone(participants)
	for seat, name := range names {
		names[seat] = tables.Fold(name)
	}
	slices.SortFunc(seats, func(a, b int) int { return strings.Compare(names[a], names[b]) })
	p := paper{date: g.Date, names: fmt.Sprintf("%q", atSeats(names, seats)), totals: atSeats(sheet.Totals, seats), onlyTotals: sheet.HasOnlyTotals()}
	var bySeat [][]int
	for _, line := range sheet.Counted() {
		points := atSeats(line.Points(), seats)
		if slices.ContainsFunc(points, func(n int) bool { return n != 0 }) {
			p.rows = append(p.rows, fmt.Sprint(points))
			bySeat = append(bySeat, atSeats(line.Points(), participants))
		}
	}
	const enoughRows = 3
	if len(bySeat) >= enoughRows {
		p.nameless = fmt.Sprint(bySeat)
	}
	return p
}

func atSeats[T any](bySeat []T, seats []int) []T {
	picked := make([]T, len(seats))
	for i, seat := range seats {
		picked[i] = bySeat[seat]
	}
	return picked
}

// whole is equal for two games with the same names and rows. Two games with no rows must also have the same date.
func (p paper) whole() string {
	if p.rows == nil {
		return p.names + p.date
	}
	return p.names + strings.Join(p.rows, "")
}

// result is equal for a whole game and for an old result that has only its names and final totals.
func (p paper) result() string { return fmt.Sprint(p.names, p.totals) }

// AsSecond gives an incoming game a new FileID, so that it can be imported beside the table's own version of it. The
// ID follows from the content, so importing the same file again does not add a third.
func AsSecond(g game.Game) game.Game {
	g.FileID = ContentID(g) + "-second"
	return g
}

// Counterparts finds, for each incoming game, the table's game that it may be a version of, or nil.
//
// That is the game with the same content or the same FileID. If either of the two came with no ID, it can also be a
// game with the same names and mostly the same rows, or with the same totals if one of them has only totals.
func Counterparts(incoming, known []game.Game) []*game.Game {
	byContent := map[string]*game.Game{}
	byID := map[string]*game.Game{}
	byKey := map[string]int{}
	papers := make([]paper, len(known))
	for i, g := range known {
		byContent[ContentID(g)] = &known[i]
		byID[g.FileID] = &known[i]
		papers[i] = paperOf(g)
		for _, key := range papers[i].lookupKeys() {
			byKey[key] = i
		}
	}
	counterparts := make([]*game.Game, len(incoming))
	for i, g := range incoming {
		mine := paperOf(g)
		var same, like *game.Game
		for _, key := range mine.lookupKeys() {
			n, found := byKey[key]
			switch {
			case !found || !IsContentID(g.FileID) && !IsContentID(known[n].FileID):
			case mine.whole() == papers[n].whole():
				same = cmp.Or(same, &known[n])
			case mine.resembles(papers[n]):
				like = cmp.Or(like, &known[n])
			}
		}
		counterparts[i] = cmp.Or(byContent[ContentID(g)], byID[g.FileID], same, like)
	}
	return counterparts
}

// lookupKeys lists the keys under which a game is indexed and looked up, the most certain first. Each of its first two
// pieces gets a key, since one of them may have been corrected, removed or inserted.
func (p paper) lookupKeys() []string {
	keys := []string{p.date + p.whole(), p.whole(), "result" + p.result()}
	pieces := p.pieces()
	for _, piece := range pieces[:min(len(pieces), 2)] {
		keys = append(keys, p.date+p.names+piece, p.names+piece)
	}
	if p.nameless != "" {
		keys = append(keys, p.nameless)
	}
	return keys
}

// pieces are the parts that two games are compared by: the rows, or for an old result each player's total with the date.
func (p paper) pieces() []string {
	if !p.onlyTotals {
		return p.rows
	}
	var totals []string
	for player, total := range p.totals {
		totals = append(totals, fmt.Sprint(p.date, " ", player, total))
	}
	return totals
}

func (p paper) resembles(other paper) bool {
	if p.nameless != "" && p.nameless == other.nameless { // someone has been renamed, or is spelt another way
		return true
	}
	if p.onlyTotals != other.onlyTotals {
		return p.result() == other.result()
	}
	mine, theirs := p.pieces(), other.pieces()
	shared := min(len(mine), len(theirs))
	same := 0
	unmatched := map[string]int{}
	for _, piece := range theirs {
		unmatched[piece]++
	}
	for _, piece := range mine {
		if unmatched[piece] > 0 {
			unmatched[piece]--
			same++
		}
	}
	return same > 0 && 2*same >= shared && (same > 1 || p.date == other.date)
}
