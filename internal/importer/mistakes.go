package importer

import (
	"cmp"
	"maps"
	"slices"

	"amerikaner/internal/gamefile"
	"amerikaner/scoring"
)

// Fix is a change of one player's number that would make a suspect row legal.
type Fix struct {
	Seat, Written, Right int
}

// AppliedTo returns a round with the right number.
func (fix Fix) AppliedTo(round scoring.Round) scoring.Round {
	return shifted(round, fix.Seat, fix.Right-fix.Written)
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

// checkRunningTotals checks the running totals in a row, for the players who have a column of points too.
func (r *reading) checkRunningTotals(g *sheetGame, e entry) {
	for seat, s := range r.seats {
		if total, written := e.totals[seat]; written && s.points != noColumn {
			g.checkSum(seat, total, len(g.rounds))
			r.summed = g.played > 1 && len(g.notes.WrongSums) < g.played
		}
	}
}

// checkSum records a sum that disagrees with the rounds. If Anne's sum is 10 too high after round 3, and so are all her
// later sums, that is reported once.
func (g *sheetGame) checkSum(seat, written, row int) {
	off := written - g.totals[seat]
	if off == 0 || off == g.carried[seat] {
		return
	}
	g.carried[seat] = off
	g.notes.WrongSums = append(g.notes.WrongSums, gamefile.WrongSum{Seat: seat, Written: written, Actual: g.totals[seat], Row: row})
}

// repairTotal handles a wrong running total that the next total does not build on. It is the one case where a number is
// not stored as written.
//
// Anne's totals are 9, 28 and 20, where 28 should be 18. Read as written, she gets +19 and then −8, and both rounds
// look wrong. If one number makes both legal, they are read with that number, and the total is reported as one mistake.
func (r *reading) repairTotal(g *sheetGame, round *scoring.Round) bool {
	const mostFailures = 2
	if r.kindOfNumbers() != RunningTotals || r.own != nil || g.rounds == nil || g.failedRepairs == mostFailures {
		return false
	}
	previous := &g.rounds[len(g.rounds)-1]
	if previous.Kind != scoring.Paper || g.fits(*previous) {
		return false
	}
	fixes := g.fixes(*previous, func(fix Fix) bool { return g.fits(shifted(*round, fix.Seat, fix.Written-fix.Right)) })
	if fixes == nil {
		g.failedRepairs++
		return false
	}
	seat, change := fixes[0].Seat, fixes[0].Right-fixes[0].Written
	g.notes.WrongSums = append(g.notes.WrongSums, gamefile.WrongSum{Seat: seat, Written: g.totals[seat], Actual: g.totals[seat] + change, Row: len(g.rounds)})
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

// fixes lists the likeliest fix for each player whose points alone could make a round legal. It considers only those
// that accepts is true of. The smallest change comes first, and a forgotten minus counts as the smallest of all.
func (g *sheetGame) fixes(round scoring.Round, accepts func(Fix) bool) []Fix {
	size := func(fix Fix) int {
		if fix.Right == -fix.Written {
			return 0
		}
		return max(fix.Right-fix.Written, fix.Written-fix.Right)
	}
	bySize := func(a, b Fix) int { return cmp.Compare(size(a), size(b)) }
	var fixes []Fix
	for _, seat := range round.Named() {
		var found []Fix
		for _, points := range g.checker.PossiblePoints() {
			fix := Fix{Seat: seat, Written: round.Points[seat], Right: points}
			// An Amerikaner would explain almost any row, so it must be near what is written.
			isFarFetched := max(points, -points) > g.seating.Rules.Tricks*2 && size(fix) > g.seating.Rules.Tricks
			if !isFarFetched && g.fits(fix.AppliedTo(round)) && accepts(fix) {
				found = append(found, fix)
			}
		}
		if found != nil {
			fixes = append(fixes, slices.MinFunc(found, bySize))
		}
	}
	slices.SortStableFunc(fixes, bySize)
	return fixes
}

// explainSuspects finds whose number is wrong in each suspect row. If a player's written sum is off by just what would
// make the row legal, it is theirs.
func (r *reading) explainSuspects(g *sheetGame) {
	const mostExplained = 20
	g.notes.Fixes = map[int][]Fix{}
	for _, line := range g.sheet().Lines {
		if line.Round.Kind != scoring.Paper {
			continue
		}
		g.seating, g.checker = line.Seating(), r.checkerFor(line.Seating())
		if g.fits(line.Round) || len(g.notes.Fixes) == mostExplained {
			continue
		}
		fixes := g.fixBySum(line)
		if fixes == nil {
			fixes = g.fixes(line.Round, func(Fix) bool { return true })
		}
		for i, fix := range fixes {
			if total, written := r.entries[g.rowOf[line.Position-1]].totals[fix.Seat]; written && g.notes.Numbers == RunningTotals {
				fixes[i].Written, fixes[i].Right = total, total+fix.Right-fix.Written
			}
		}
		g.notes.Fixes[line.Position] = fixes
	}
}

// fixBySum returns the fix for a suspect row that a wrong sum points to, or nil.
func (g *sheetGame) fixBySum(line scoring.Line) []Fix {
	for i, sum := range g.notes.WrongSums {
		change := sum.Written - sum.Actual
		isHere := sum.Row == 0 || sum.Row == line.Position
		if sum.Follows == 0 && isHere && line.Round.Includes(sum.Seat) && g.fits(shifted(line.Round, sum.Seat, change)) {
			g.notes.WrongSums[i].Follows = line.Position
			points := line.Round.Points[sum.Seat]
			return []Fix{{Seat: sum.Seat, Written: points, Right: points + change}}
		}
	}
	return nil
}
