package stats

import (
	"slices"

	"amerikaner/scoring"
)

// RecordKind names a kind of record.
type RecordKind string

// The kinds of record.
const (
	Comeback    RecordKind = "comeback"
	LowestTotal RecordKind = "lowest_total"
	QuickestWin RecordKind = "quickest_win"
	WinningRun  RecordKind = "winning_run"
)

// Record is the best of its kind, with the game in which it was set.
type Record struct {
	Kind       RecordKind
	Player     int64
	Value      int
	Game, Date string
}

func (r Record) beats(old Record) bool {
	if r.Kind == LowestTotal || r.Kind == QuickestWin {
		return r.Value < old.Value
	}
	return r.Value > old.Value
}

// Records returns the records that stand, and by game the earlier records that it broke.
// A record that is only equalled stays with whoever set it first.
func Records(games []Game) (standing []Record, broken map[string][]Record) {
	best := map[RecordKind]Record{}
	runs := map[int64]int{}
	broken = map[string][]Record{}
	for g := range finished(games) {
		bestHere := map[RecordKind]Record{}
		for _, r := range candidates(g, runs) {
			if old, found := bestHere[r.Kind]; !found || r.beats(old) {
				bestHere[r.Kind] = r
			}
		}
		for _, r := range inOrder(bestHere) {
			old, found := best[r.Kind]
			if !found || r.beats(old) {
				best[r.Kind] = r
			}
			if found && r.beats(old) {
				broken[g.ID] = append(broken[g.ID], r)
			}
		}
	}
	return inOrder(best), broken
}

func inOrder(byKind map[RecordKind]Record) []Record {
	var records []Record
	for _, kind := range []RecordKind{Comeback, QuickestWin, WinningRun, LowestTotal} {
		if r, found := byKind[kind]; found {
			records = append(records, r)
		}
	}
	return records
}

// candidates lists what each seat achieved in a finished game, and brings the winning runs up to date.
func candidates(g Game, runs map[int64]int) []Record {
	var all []Record
	for _, seat := range g.finishers() {
		player := g.Players[seat]
		note := func(kind RecordKind, value int) { all = append(all, Record{kind, player, value, g.ID, g.Date}) }
		note(LowestTotal, g.Sheet.Totals[seat])
		if !g.Sheet.Won(seat) {
			runs[player] = 0
			continue
		}
		runs[player]++
		if runs[player] > 1 {
			note(WinningRun, runs[player])
		}
		if points := deficit(g.Sheet, seat); points > 0 {
			note(Comeback, points)
		}
		if isFullRace(g.Sheet) {
			note(QuickestWin, g.Sheet.Played)
		}
	}
	return all
}

// isFullRace is false for a low target, and for points that no round gave, such as a total carried over from paper.
func isFullRace(sheet scoring.Sheet) bool {
	adjusted := slices.ContainsFunc(sheet.Counted(), func(line scoring.Line) bool {
		headStart := line.Round.Kind == scoring.Lineup && slices.Max(line.Points()) > 0
		return line.Round.Kind == scoring.Adjustment && !line.Round.IsNote() || headStart
	})
	return sheet.Ending == scoring.ReachedTarget && sheet.Rules.Target >= scoring.Defaults(scoring.BestNumber).Target &&
		!adjusted && len(sheet.Suspicions()) == 0
}

// deficit is the furthest that a seat was behind the leader, while at the table.
func deficit(sheet scoring.Sheet, seat int) int {
	worst := 0
	for _, line := range sheet.Counted() {
		if seating := line.Seating(); seating.Has(seat) {
			worst = max(worst, seating.Highest(line.Totals)-line.Totals[seat])
		}
	}
	return worst
}

// Amerikaner is one that was made. Partner is 0 if it was alone.
type Amerikaner struct {
	Pair
	Game, Date string
	Position   int
}

// Amerikaners lists every one that was made, newest first.
func Amerikaners(games []Game) []Amerikaner {
	var made []Amerikaner
	for g, line := range contracts(games) {
		if line.Round.Kind != scoring.Bid && line.Made {
			a := Amerikaner{Pair{Bidder: g.Players[line.Round.Bidder]}, g.ID, g.Date, line.Position}
			if line.Round.Partner != scoring.NoSeat {
				a.Partner = g.Players[line.Round.Partner]
			}
			made = append(made, a)
		}
	}
	slices.Reverse(made)
	return made
}
