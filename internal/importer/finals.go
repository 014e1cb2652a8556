package importer

import (
	"cmp"
	"maps"
	"slices"
	"time"

	"amerikaner/internal/game"
	"amerikaner/internal/gamefile"
	"amerikaner/internal/tables"
	"amerikaner/scoring"
)

// This file reads a cabin book: the notebook at a family's cabin, with a line for each game that has only its date and
// final totals.

// finalTotals is the kind of Numbers in a cabin book. Options cannot ask for it, but can give a row the role Final.
const finalTotals Numbers = "finals"

// finalsSoFar counts the rows that are whole games, and has the sum and the best of each seat.
type finalsSoFar struct {
	games       int
	sums, bests []int
}

// FinalResult makes a finished game of final totals. It has no rounds, and its totals are one adjustment.
func FinalResult(setup game.Setup, totals []int, now time.Time) (game.Game, error) {
	setup.Stop = scoring.StopFinished
	round := finalRound(totals)
	if err := cmp.Or(gamefile.Dated(setup, now).Check(), tables.CheckVisible(setup.Names()...), setup.Start().Check(round)); err != nil {
		return game.Game{}, err
	}
	return gamefile.Compose(setup, []scoring.Round{round}, now), nil
}

func finalRound(totals []int) scoring.Round {
	round := scoring.NewRound(scoring.Adjustment)
	round.Points = totals
	return round
}

// looksLikeFinals reports whether rows that make no sense as rounds are whole games. Most of them must reach the
// target, or have a day of their own.
func (r *reading) looksLikeFinals() bool {
	if r.own != nil || r.games == nil || r.chosenNumbers() != "" || r.legal > 0 && r.legal >= r.suspect {
		return false
	}
	target := cmp.Or(r.current().setup.Rules.Target, scoring.Defaults(scoring.BestNumber).Target)
	rows, won, days := 0, 0, map[string]bool{}
	for _, e := range r.entries {
		if len(e.written()) < scoring.MinPlayers || e.says(sumLabel) && rows > 0 {
			continue
		}
		rows++
		if slices.Max(slices.Collect(maps.Values(e.written()))) >= target {
			won++
		}
		if day := onlyDay(e.margin); day != "" {
			days[day] = true
		}
		if rows == 1 && won == 0 && len(days) == 0 { // running totals start low
			return false
		}
	}
	return rows > 0 && (2*won > rows || len(days) > 1 && 2*len(days) > rows)
}

// columnsOfFinals guesses the columns of a cabin book. If it has one line and the first player ended on 1, that column
// is no round number.
func (p part) columnsOfFinals() []Role {
	roles := p.columnsByHeading()
	for column := range roles {
		if p.mayCountByChance(column, roles) && countOf(p.body().column(column), isNumber) == 1 {
			roles[column] = Points
		}
	}
	return roles
}

// guessAmongFinals gives a role to a row of a cabin book. It is a game, unless it sums up those above it, as with
// totals, records or counts of wins.
func (r *reading) guessAmongFinals(e entry) Role {
	if len(e.written()) < scoring.MinPlayers {
		return Ignored
	}
	games := r.finals.games
	isExactSum := games > 1 && e.agreesWith(r.finals.sums) == len(r.seats)
	if games == 0 || onlyDay(e.margin) != "" && !e.says(sumLabel) && !isExactSum {
		return Final
	}
	highest := slices.Max(slices.Collect(maps.Values(e.written())))
	hasWinner, countsWins := highest >= r.current().setup.Rules.Target, highest <= games
	isOdd := r.standsOut(e) && (!hasWinner || e.stray.text != "")
	isRecord := e.label != "" && e.agreesWith(r.finals.bests) == len(r.seats)
	followsFromOthers := games > 1 && (e.mostly(r.finals.sums) || isRecord || countsWins && !hasWinner)
	if followsFromOthers || e.says(sumLabel) || e.says(workedOutLabel) || isOdd {
		return Ignored
	}
	return Final
}

// addFinal adds a row of final totals as a game of its own. Players with a blank cell are not in it.
func (r *reading) addFinal(e entry) {
	g := &sheetGame{notes: SheetNotes{Key: r.rowKey(e.index), FinalOnly: true, SharesColumns: true}, last: e, lastRow: e.index}
	written := e.written()
	var names []string
	for _, seat := range slices.Sorted(maps.Keys(written)) {
		names, g.totals = append(names, r.seats[seat].name), append(g.totals, written[seat])
		r.finals.sums[seat] += written[seat]
		r.finals.bests[seat] = max(r.finals.bests[seat], written[seat])
	}
	r.finals.games++
	if len(names) < scoring.MinPlayers {
		r.fail(gamefile.NoScores)
		return
	}
	r.games = append(r.games, g)
	var err error
	g.setup, err = r.setupFor(names, e.index)
	g.setup.Stop, g.setup.Note = scoring.StopFinished, e.note
	g.rounds, g.rowOf, g.carried = []scoring.Round{finalRound(g.totals)}, []int{e.index}, make([]int, len(names))
	r.fail(cmp.Or(err, g.setup.Start().Check(g.rounds[0])))
}
