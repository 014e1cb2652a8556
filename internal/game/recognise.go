package game

import (
	"cmp"
	"fmt"
	"maps"
	"strings"

	"amerikaner/scoring"
)

// Presence says whether a table has a game.
type Presence string

// Where a game can be.
const (
	Absent    Presence = ""
	InHistory Presence = "history"
	InBin     Presence = "bin"
	// Lookalike is a game with the same names and points. It may be another game, so it is no bar to importing.
	Lookalike Presence = "lookalike"
)

// Has reports whether an import skips the game.
func (p Presence) Has() bool { return p == InHistory || p == InBin }

// Recognise says for each incoming game whether a table has it already. It takes where the table keeps each
// FileID, and the games in its history, which are needed only if AnyKnownByContent is true of the incoming ones.
func Recognise(incoming []Game, byFileID map[string]Presence, history []Game) []Presence {
	known := map[string]Presence{}
	maps.Copy(known, byFileID)
	played := map[string]bool{}
	for _, g := range history {
		known[g.ContentID()] = InHistory
		if len(g.Rows) > 0 { // any two empty games look alike
			played[g.namesAndPoints()] = true
		}
	}
	presences := make([]Presence, len(incoming))
	for i, g := range incoming {
		presences[i] = known[g.FileID]
		if presences[i] == Absent && IsContentID(g.FileID) && played[g.namesAndPoints()] {
			presences[i] = Lookalike
		}
	}
	return presences
}

// namesAndPoints is the same for two games that would look alike on paper, whatever the bids and tricks were.
func (g Game) namesAndPoints() string { return g.foldedNames() + strings.Join(g.paperRows(), "") }

func (g Game) foldedNames() string { return Fold(strings.Join(g.Names(), " ")) }

func (g Game) paperRows() []string {
	var rows []string
	for _, line := range g.Sheet().Counted() {
		if line.Round.Kind != scoring.Redeal {
			rows = append(rows, fmt.Sprint(line.Points()))
		}
	}
	return rows
}

// AsSecond returns an incoming game under an ID that lets it stand beside the table's own version of it.
// The ID follows from the content, so that the same file gives no third.
func (g Game) AsSecond() Game {
	g.FileID = g.ContentID() + "-second"
	return g
}

// Counterparts finds for each incoming game the one in a history that it is a version of, or nil. That is the one with
// its content or its FileID. For a game with no ID, it can also be one with the same names and mostly the same rows.
func Counterparts(incoming, history []Game) []*Game {
	byContent, byID, byStart := map[string]*Game{}, map[string]*Game{}, map[string]*Game{}
	for i, g := range history {
		byContent[g.ContentID()], byID[g.FileID] = &history[i], &history[i]
		for _, start := range g.starts() {
			byStart[start] = &history[i]
		}
	}
	counterparts := make([]*Game, len(incoming))
	for i, g := range incoming {
		candidates := []*Game{byContent[g.ContentID()], byID[g.FileID]}
		for _, start := range g.starts() {
			if like := byStart[start]; like != nil && IsContentID(g.FileID) && g.resembles(*like) {
				candidates = append(candidates, like)
			}
		}
		counterparts[i] = cmp.Or(candidates...)
	}
	return counterparts
}

// pieces are what a correction changes one of: a game's rows, or if it has only totals, each of those on its day.
func (g Game) pieces() []string {
	sheet := g.Sheet()
	if !sheet.HasOnlyTotals() {
		return g.paperRows()
	}
	var totals []string
	for _, total := range sheet.Totals {
		totals = append(totals, fmt.Sprint(g.Date, " ", total))
	}
	return totals
}

// starts gives a key for each of the first two pieces, since one of them may have been corrected.
func (g Game) starts() []string {
	pieces := g.pieces()
	starts := pieces[:min(len(pieces), 2)]
	for i, piece := range starts {
		starts[i] = fmt.Sprint(g.foldedNames(), i, ":", piece)
	}
	return starts
}

func (g Game) resembles(other Game) bool {
	mine, theirs := g.pieces(), other.pieces()
	shared, same := min(len(mine), len(theirs)), 0
	for i := range shared {
		if mine[i] == theirs[i] {
			same++
		}
	}
	return 2*same >= shared && (same > 1 || g.Date == other.Date)
}
