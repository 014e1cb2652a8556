package importer

import (
	"maps"
	"slices"
)

// guessRole says what a row is, given the roles of those above it. The arithmetic decides before the labels do.
func (r *reading) guessRole(i int) Role {
	e := r.entries[i]
	switch {
	case r.lineupIn(i) != nil:
		return Adjustment
	case !e.hasNumbers() && slices.ContainsFunc(r.rows[i], cell.namesADay):
		return Date
	case !e.hasNumbers():
		return Ignored
	case r.numbers == finalTotals:
		return r.guessAmongFinals(e)
	case e.says(adjustmentLabel):
		return Adjustment
	case r.isToGo(e), r.isGrandTotal(e):
		return Ignored
	case r.isSum(e):
		return Sum
	case r.isLineOfStandings(e):
		return Ignored
	case r.startsGame(e):
		return FirstRound
	case r.isFooter(e):
		return Ignored
	}
	return Round
}

// continues reports whether a row has the number after that of the last round.
func (r *reading) continues(e entry) bool { return e.numbered && e.count == r.current().last.count+1 }

// standsOut reports whether a row is labelled unlike the rounds above it. It has words in front where they had none or
// a number, or it is the last row and lacks its number.
func (r *reading) standsOut(e entry) bool {
	last := r.current().last
	if e.isFirstRound() || r.continues(e) {
		return false
	}
	hasNewLabel := e.label != "" && (last.label == "" || last.numbered)
	lacksItsNumber := last.numbered && !e.numbered
	return hasNewLabel || lacksItsNumber && r.isLast(e)
}

// isLast reports whether no row that looks like a round comes next.
func (r *reading) isLast(e entry) bool {
	for _, next := range r.entries[e.index+1:] {
		if next.hasNumbers() {
			isFooter := next.label != "" && !r.continues(next)
			return isFooter || next.isFirstRound() || r.hasTitle(e.index, next)
		}
	}
	return true
}

// isSum reports whether a row is the sum of the rounds, and no round itself.
func (r *reading) isSum(e entry) bool {
	g := r.current()
	if e.says(sumLabel) && !r.continues(e) {
		return true
	}
	if g.played == 0 {
		return r.sumsUpWhatFollows(e)
	}
	agree, written := e.agreesWith(g.totals), len(e.written())
	if written < g.seating.NumberDealtIn() || 2*agree < written {
		return false
	}
	if agree < written && e.says(workedOutLabel) {
		return false
	}
	legal := g.fits(g.roundOf(e, r.seats))
	if len(e.points) == 0 && r.seats[0].points == noColumn { // running totals that stand still may be a redeal
		return r.standsOut(e) && (agree == written || !legal && r.isLast(e))
	}
	if len(e.points) > 0 && len(e.totals) > 0 && e.points[0] != e.totals[0] {
		return false
	}
	return r.isSumOfPoints(e, legal)
}

// isSumOfPoints is isSum for a row in which at least half of the numbers equal the totals. Legal says whether it could
// also be a round.
func (r *reading) isSumOfPoints(e entry, legal bool) bool {
	g := r.current()
	exact := e.agreesWith(g.totals) == len(e.written())
	switch {
	case r.standsOut(e):
		return exact || !legal
	case g.played < 2:
		return false
	case legal: // it could be a round that happens to equal the totals
		return exact && !r.continues(e) && (r.isLast(e) || r.summed)
	}
	return exact || !r.continues(e) && (e.mostly(g.totals) || r.isLast(e))
}

// sumsUpWhatFollows reports whether a first row is no legal round, but the sum of the rounds below it.
func (r *reading) sumsUpWhatFollows(e entry) bool {
	g := r.current()
	if r.continues(e) || r.own != nil || g.fits(g.roundOf(e, r.seats)) {
		return false
	}
	totals := make([]int, len(r.seats))
	first := max(e.index+1, r.roundOneAfter(e))
	for i, next := range r.entries[first:min(first+sampleRows*2, len(r.entries))] {
		for seat, points := range next.points {
			totals[seat] += points
		}
		for seat, total := range next.totals {
			totals[seat] = total
		}
		agree := e.agreesWith(totals)
		hasOneMistake := e.label != "" && agree == len(totals)-1 && agree > 1
		if i > 0 && (agree == len(totals) || hasOneMistake) {
			return true
		}
	}
	return false
}

// roundOneAfter is the index of a round that is numbered 1 and comes shortly after a row, or -1.
func (r *reading) roundOneAfter(e entry) int {
	const lookedAt = 4
	for _, next := range r.entries[e.index+1 : min(e.index+1+lookedAt, len(r.entries))] {
		if next.isFirstRound() {
			return next.index
		}
	}
	return -1
}

// isGrandTotal is true of a row that adds up several games.
func (r *reading) isGrandTotal(e entry) bool {
	if len(r.games) < 2 || r.roles[r.current().lastRow] != Sum {
		return false
	}
	totals := make([]int, len(r.seats))
	for _, g := range r.games[max(len(r.games)-sampleRows, 0):] {
		for seat, total := range g.totals {
			totals[seat] += total
		}
	}
	return e.mostly(totals) && e.agreesWith(totals) > e.agreesWith(r.current().totals)
}

// toGo returns how many points each player needs to reach the target, going by the sums as they are written.
func (g *sheetGame) toGo() []int {
	toGo := make([]int, len(g.totals))
	for seat, total := range g.totals {
		toGo[seat] = g.setup.Rules.Target - total - g.carried[seat]
	}
	return toGo
}

// isToGo reports whether a row holds the points that each player needs to reach the target.
func (r *reading) isToGo(e entry) bool {
	g := r.current()
	return g.played > 0 && !r.continues(e) && e.agreesWith(g.toGo()) == len(g.totals) && e.agreesWith(g.totals) < len(g.totals)
}

// isFooter reports whether a row near the rounds is neither a round nor a sum, such as the players' places.
func (r *reading) isFooter(e entry) bool {
	g := r.current()
	if r.continues(e) {
		return false
	}
	if e.says(workedOutLabel) {
		return true
	}
	round := g.roundOf(e, r.seats)
	if g.played == 0 {
		isAboveTheRounds := e.label != "" && r.roundOneAfter(e) >= 0 || slices.ContainsFunc(r.rows[e.index], cell.isYear)
		return isAboveTheRounds && !g.fits(round)
	}
	if e.stray.text == "" && g.fits(round) || !r.isLast(e) || r.isInNextSum(e, round.Points) {
		return false
	}
	isPenalty := slices.Max(round.Points) == 0 && countOf(round.Points, func(n int) bool { return n < 0 }) == 1
	isLabelled := r.standsOut(e) && e.label != "" && !isPenalty
	return r.roles[g.lastRow] == Sum || isLabelled || e.mostly(g.toGo())
}

// isInNextSum reports whether the row below is what the totals come to with a row's points.
func (r *reading) isInNextSum(e entry, points []int) bool {
	totals := slices.Clone(r.current().totals)
	for seat := range totals {
		totals[seat] += points[seat]
	}
	next := slices.IndexFunc(r.entries[e.index+1:], entry.hasNumbers)
	return next >= 0 && r.entries[e.index+1+next].agreesWith(totals) == len(totals)
}

// isLineOfStandings is true of a row under the rounds with one name, and that player's total or another lone number.
func (r *reading) isLineOfStandings(e entry) bool {
	g := r.current()
	named := slices.IndexFunc(r.rows[e.index], func(c cell) bool { return seatNamed(r.seats, c) >= 0 })
	if g.played == 0 || r.continues(e) || len(e.written()) != 1 || named < 0 || !r.isLast(e) {
		return false
	}
	total := g.totals[seatNamed(r.seats, r.rows[e.index][named])]
	round := g.roundOf(e, r.seats)
	isTheirTotal := slices.Contains(slices.Collect(maps.Values(e.written())), total)
	return isTheirTotal || !g.fits(round) && !r.isInNextSum(e, round.Points)
}
