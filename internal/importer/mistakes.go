package importer

import (
	"cmp"
	"maps"
	"slices"

	"amerikaner/internal/gamefile"
	"amerikaner/scoring"
)

// Mend is a number that, written otherwise, would make a suspect row legal.
type Mend struct {
	Seat, Written, Right int
}

// AppliedTo returns a round with the right number.
func (m Mend) AppliedTo(round scoring.Round) scoring.Round {
	return shifted(round, m.Seat, m.Right-m.Written)
}

// checkSums compares a row of sums with the totals so far.
func (r *reading) checkSums(g *sheetGame, e entry) {
	written := e.written()
	for _, seat := range slices.Sorted(maps.Keys(written)) {
		if points, both := e.points[seat]; both && points != written[seat] {
			g.checkSum(seat, points, 0)
		}
		g.checkSum(seat, written[seat], 0)
	}
	// A third running total is often near the sum of the first two.
	isTelling := g.played > 2 || g.played == 2 && e.says(sumLabel)
	if r.kindOfNumbers() == RunningTotals && e.label == "" { // two rounds in a row are often alike
		isTelling = false
	}
	r.summed = isTelling && 2*e.agreesWith(g.totals) > len(written)
}

// checkRunningTotals is for those who have a column of points too.
func (r *reading) checkRunningTotals(g *sheetGame, e entry) {
	for seat, s := range r.seats {
		if total, written := e.totals[seat]; written && s.points != noColumn {
			g.checkSum(seat, total, len(g.rounds))
			r.summed = g.played > 1 && len(g.notes.Slips) < g.played
		}
	}
}

// checkSum reports a slip once, however many later sums carry it on.
func (g *sheetGame) checkSum(seat, written, row int) {
	off := written - g.totals[seat]
	if off == 0 || off == g.carried[seat] {
		return
	}
	g.carried[seat] = off
	g.notes.Slips = append(g.notes.Slips, gamefile.SumSlip{Seat: seat, Written: written, Actual: g.totals[seat], Row: row})
}

// repairTotal is for a wrong running total that the next one does not build on. That spoils two rounds, though it is one
// slip. If one number makes both fit, they are read with that number, and the total is reported.
func (r *reading) repairTotal(g *sheetGame, round *scoring.Round) bool {
	const mostFailures = 2
	if r.kindOfNumbers() != RunningTotals || r.own != nil || g.rounds == nil || g.failedRepairs == mostFailures {
		return false
	}
	previous := &g.rounds[len(g.rounds)-1]
	if previous.Kind != scoring.Paper || g.fits(*previous) {
		return false
	}
	mends := g.mends(*previous, func(m Mend) bool { return g.fits(shifted(*round, m.Seat, m.Written-m.Right)) })
	if mends == nil {
		g.failedRepairs++
		return false
	}
	seat, change := mends[0].Seat, mends[0].Right-mends[0].Written
	g.notes.Slips = append(g.notes.Slips, gamefile.SumSlip{Seat: seat, Written: g.totals[seat], Actual: g.totals[seat] + change, Row: len(g.rounds)})
	*previous, *round = shifted(*previous, seat, change), shifted(*round, seat, -change)
	g.totals[seat] += change
	r.legal++
	r.suspect--
	return true
}

func shifted(round scoring.Round, seat, change int) scoring.Round {
	round.Points = slices.Clone(round.Points)
	round.Points[seat] += change
	return round
}

// mends lists, for each player whose points alone could make a round fit, the likeliest that is also accepted.
// The smallest change comes first. A forgotten minus counts as the smallest of all.
func (g *sheetGame) mends(round scoring.Round, accepts func(Mend) bool) []Mend {
	size := func(m Mend) int {
		if m.Right == -m.Written {
			return 0
		}
		return max(m.Right-m.Written, m.Written-m.Right)
	}
	bySize := func(a, b Mend) int { return cmp.Compare(size(a), size(b)) }
	var mends []Mend
	for _, seat := range round.Named() {
		var found []Mend
		for _, points := range g.checker.PossiblePoints() {
			m := Mend{Seat: seat, Written: round.Points[seat], Right: points}
			// An Amerikaner would explain almost any row, so it must be near what is written.
			isFarFetched := max(points, -points) > g.seating.Rules.Tricks*2 && size(m) > g.seating.Rules.Tricks
			if !isFarFetched && g.fits(m.AppliedTo(round)) && accepts(m) {
				found = append(found, m)
			}
		}
		if found != nil {
			mends = append(mends, slices.MinFunc(found, bySize))
		}
	}
	slices.SortStableFunc(mends, bySize)
	return mends
}

// explainSuspects finds whose number is wrong in each suspect row. A sum that disagrees by just that much settles it.
func (r *reading) explainSuspects(g *sheetGame) {
	const mostExplained = 20
	g.notes.Mends = map[int][]Mend{}
	for _, line := range g.sheet().Lines {
		if line.Round.Kind != scoring.Paper {
			continue
		}
		g.seating, g.checker = line.Seating(), r.checkerFor(line.Seating())
		if g.fits(line.Round) || len(g.notes.Mends) == mostExplained {
			continue
		}
		mends := g.mendBySum(line)
		if mends == nil {
			mends = g.mends(line.Round, func(Mend) bool { return true })
		}
		for i, m := range mends {
			if total, written := r.entries[g.rowOf[line.Position-1]].totals[m.Seat]; written && g.notes.Numbers == RunningTotals {
				mends[i].Written, mends[i].Right = total, total+m.Right-m.Written
			}
		}
		g.notes.Mends[line.Position] = mends
	}
}

func (g *sheetGame) mendBySum(line scoring.Line) []Mend {
	for i, slip := range g.notes.Slips {
		change := slip.Written - slip.Actual
		isHere := slip.Row == 0 || slip.Row == line.Position
		if slip.Follows == 0 && isHere && line.Round.Includes(slip.Seat) && g.fits(shifted(line.Round, slip.Seat, change)) {
			g.notes.Slips[i].Follows = line.Position
			points := line.Round.Points[slip.Seat]
			return []Mend{{Seat: slip.Seat, Written: points, Right: points + change}}
		}
	}
	return nil
}
