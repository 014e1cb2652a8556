package importer

import (
	"slices"

	"amerikaner/scoring"
)

// This file finds where another game starts under the same names.

// startsGame reports whether a row is the first round of another game. A title such as "Spill 2", a count from 1 or a
// sum that starts afresh is proof. Otherwise it usually takes two of three signs: a gap or a sum above, a win, and a
// new date or heading.
func (r *reading) startsGame(e entry) bool {
	g := r.current()
	if g.played == 0 || r.own != nil || r.continues(e) {
		return false
	}
	if r.isMarkedAsFirst(e) {
		return true
	}
	hasBreak := r.roles[g.lastRow] == Sum && !g.passedAWin || r.rows[e.index][0].row > r.rows[g.lastRow][0].row+1
	isWon := g.isWon(g.totals)
	isHeaded := r.isHeaded(e)
	signs := countOf([]bool{hasBreak, isWon, isHeaded}, func(sign bool) bool { return sign })
	if signs == 0 || !g.fits(g.withNoTotals().roundOf(e, r.seats)) {
		return false
	}
	switch r.courseFrom(e) {
	case startsAfresh:
		return true
	case runsOn:
		return false
	case winsAndRunsOn:
		return isWon && signs >= 2
	}
	return signs >= 2 || isHeaded && g.played > 1
}

func (r *reading) isMarkedAsFirst(e entry) bool {
	last := r.current().last
	return e.isFirstRound() && last.count > 0 || r.hasTitle(last.index, e)
}

// startAnotherGame opens a later game under the same names, and notes how sure that is.
func (r *reading) startAnotherGame(e entry) {
	if r.current().notes.FinalOnly || r.chosenRow(e.index) != "" || r.isMarkedAsFirst(e) {
		r.startGame(e.index)
		return
	}
	course := r.courseFrom(e)
	r.startGame(e.index)
	r.current().startsUnmarked = course == untold
	r.current().notes.StartIsGuessed = course == winsAndRunsOn
}

// doubtStarts makes the preview ask about each game whose start has no proof, unless both it and the game before it
// were won.
func (r *reading) doubtStarts() {
	for i, g := range r.games {
		if g.startsUnmarked {
			before := r.games[i-1]
			g.notes.StartIsGuessed = !before.isWon(before.totals) || !g.isWon(g.totals)
		}
	}
}

// fewestRoundsInAGame keeps a blank line near the top of a sheet from being taken for the end of a game.
const fewestRoundsInAGame = 3

// noteGap remembers the first round at which the game being read could be two.
func (r *reading) noteGap(role Role, e entry) {
	g := r.current()
	if role == Round && g.notes.GapBefore == 0 && r.followsUnexplainedGap(e) {
		g.notes.GapBefore, g.notes.GapKey = len(g.rounds)+1, r.rowKey(e.index)
	}
}

// followsUnexplainedGap is true of a round after a gap, unless the player, a count or a sum says that the game goes on.
func (r *reading) followsUnexplainedGap(e entry) bool {
	g := r.current()
	if g.played < fewestRoundsInAGame || r.chosenRow(e.index) != "" || r.continues(e) || len(e.totals) > 0 {
		return false
	}
	hasPoints := slices.ContainsFunc(g.roundOf(e, r.seats).Points, func(points int) bool { return points != 0 })
	return hasPoints && r.hasGapAbove(e.index) && r.courseFrom(e) != runsOn
}

// hasGapAbove reports whether a round has more blank lines above it than the round before had. One blank line is not
// enough, since some people write on every other line.
func (r *reading) hasGapAbove(i int) bool {
	rounds := r.current().rowOf
	last, beforeLast := rounds[len(rounds)-1], rounds[len(rounds)-2]
	return r.blankLinesBetween(last, i) > r.blankLinesBetween(beforeLast, last)
}

func (r *reading) blankLinesBetween(upper, lower int) int {
	linesApart := r.rows[lower][0].row - r.rows[upper][0].row
	return linesApart - (lower - upper)
}

// isWon reports whether some totals would end the game.
func (g *sheetGame) isWon(totals []int) bool {
	rules, highest := g.setup.Rules, slices.Max(totals)
	isTied := countOf(totals, func(total int) bool { return total == highest }) > 1
	return rules.Target > 0 && highest >= rules.Target && (!isTied || rules.Tie != scoring.PlayOn)
}

// isHeaded reports whether a row has a date that the last round lacked, or words over or beside it as the game's first had.
func (r *reading) isHeaded(e entry) bool {
	g := r.current()
	first := r.entries[g.rowOf[0]]
	day, lastDay := onlyDay(slices.Concat(r.rows[g.last.index+1:e.index+1]...)), onlyDay(r.rows[g.last.index])
	if day != "" && lastDay != "" { // where every row has a date, a game may well last for days
		return day != lastDay && g.isWon(g.totals)
	}
	hasLabel := e.label != "" && first.label != "" && g.last.label == ""
	return day != "" || hasLabel || r.hasWordsAbove(e.index) && r.hasWordsAbove(first.index)
}

// hasWordsAbove reports whether a row stands right under a line of one cell, such as "Saturday".
func (r *reading) hasWordsAbove(i int) bool {
	return i-1 > r.names && countOf(r.rows[i-1], isFilled) == 1 && slices.ContainsFunc(r.rows[i-1], cell.couldBeName)
}

// course is what the rows further down say about a row that may start a game.
type course int

const (
	untold course = iota
	startsAfresh
	runsOn
	// winsAndRunsOn could be the second half of a game to 100, or a whole game with the sum of both under it.
	winsAndRunsOn
)

// courseFrom adds up the points from a row on, until a sum agrees with them, with or without the totals so far.
// With no such sum, the game runs on if the sheet's last row is the one that wins it.
func (r *reading) courseFrom(e entry) course {
	g := r.current()
	if len(e.points) == 0 {
		return untold
	}
	afresh, continued := make([]int, len(g.totals)), slices.Clone(g.totals)
	rounds, wasWon := 0, false
	for _, next := range r.entries[e.index:min(e.index+2*sampleRows, len(r.entries))] {
		switch {
		case !next.hasNumbers():
			continue
		case rounds > 0 && next.mostly(continued) && next.agreesWith(continued) >= next.agreesWith(afresh):
			if g.isWon(g.totals) && g.isWon(afresh) {
				return winsAndRunsOn
			}
			return runsOn
		case rounds > 0 && next.mostly(afresh) && next.says(sumLabel), rounds > 1 && next.agreesWith(afresh) == len(afresh):
			return startsAfresh
		}
		rounds, wasWon = rounds+1, wasWon || g.isWon(continued)
		for seat, points := range next.points {
			afresh[seat] += points
			continued[seat] += points
		}
	}
	if g.isWon(continued) && !wasWon {
		return runsOn
	}
	return untold
}

// hasTitle looks for "Game 2" in a row or between it and an earlier one, and for a new number in a column of games.
func (r *reading) hasTitle(earlier int, e entry) bool {
	for column, c := range r.rows[e.index] {
		if c.isNumber && r.numbersGames(column) && c.text != r.rows[earlier][column].text {
			return true
		}
	}
	isTitle := func(c cell) bool { return c.isLabel && c.hasDigits() && gameLabel.MatchString(c.text) }
	title := slices.IndexFunc(r.rows[e.index], isTitle)
	if title >= 0 {
		return r.columns[title] != Round && r.rows[e.index][title].text != r.rows[earlier][title].text
	}
	return slices.ContainsFunc(r.rows[earlier+1:e.index], func(row []cell) bool { return slices.ContainsFunc(row, isTitle) })
}

func (r *reading) numbersGames(column int) bool {
	heading := r.heading()[column]
	return r.columns[column] == Ignored && heading.isLabel && gameLabel.MatchString(heading.text)
}
