package importer

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"amerikaner/internal/game"
	"amerikaner/internal/gamefile"
	"amerikaner/internal/limits"
	"amerikaner/internal/refusal"
	"amerikaner/scoring"
)

// way is how a part's numbers are taken.
type way struct {
	numbers Numbers
	// playing is how many are dealt in, or 0 for the usual.
	playing int
}

// reading is one way to understand a part: a role for each row and column, and the games that follow from them.
type reading struct {
	part
	way
	columns []Role
	seats   []seat
	// entries and roles are by row.
	entries []entry
	roles   []Role
	games   []*sheetGame
	finals  finalsSoFar
	// legal counts the rows that some round could give, and suspect the others. summed is set if the sheet's own sums
	// agree with the rounds.
	legal, suspect int
	summed         bool
	// listsPlayers is set if the part has a row for each player of another part, as standings do. Its rows are then no
	// rounds.
	listsPlayers bool
	// used holds the cells that are checked one by one, as row and column.
	used map[[2]int]bool
	// err is the first reason that this reading cannot be stored.
	err error
}

// read goes through the rows from the top. Each gets the role that the player chose, or else the likeliest after those above it.
func (p part) read(columns []Role, w way) *reading {
	r := &reading{part: p, way: w, columns: p.withChoices(columns, w.numbers), used: map[[2]int]bool{}}
	r.roles = slices.Repeat([]Role{Ignored}, len(p.rows))
	r.entries = make([]entry, len(p.rows))
	if p.names < 0 {
		return r
	}
	r.roles[p.names] = Names
	if len(columnsOf(r.columns, Points, RunningTotal)) <= widest {
		r.seats = p.seatsIn(r.columns)
	}
	if r.err = p.checkSeats(r.seats); len(r.seats) < scoring.MinPlayers {
		return r
	}
	for i := p.names + 1; i < len(p.rows); i++ {
		r.entries[i] = r.entryAt(i)
	}
	r.finals = finalsSoFar{sums: make([]int, len(r.seats)), bests: make([]int, len(r.seats))}
	r.startGame(p.names)
	for i := range p.rows {
		if i != p.names {
			r.roles[i] = cmp.Or(p.chosenRow(i), r.guessRole(i))
			r.apply(r.roles[i], r.entries[i])
		}
	}
	for _, g := range r.games {
		r.finish(g)
	}
	r.doubtStarts()
	return r
}

// current is the game that rows are being added to.
func (r *reading) current() *sheetGame { return r.games[len(r.games)-1] }

func (r *reading) apply(role Role, e entry) {
	isAboveTheNames := e.points == nil
	if isAboveTheNames || role == Ignored || role == Date {
		return
	}
	if e.stray.text != "" {
		r.fail(refusal.Error{Code: gamefile.BadCell, Text: e.stray.text, Line: e.stray.line})
	}
	if role == Final {
		r.addFinal(e)
		return
	}
	followsAFinal := r.current().notes.FinalOnly && role != Sum
	if followsAFinal || role == FirstRound && r.current().rounds != nil {
		r.startAnotherGame(e)
	}
	g := r.current()
	if role == Round && r.roles[g.lastRow] == Sum && g.isWon(g.totals) {
		g.passedAWin = true
	}
	g.lastRow = e.index
	switch lineup := r.lineupIn(e.index); {
	case lineup != nil:
		r.addLineup(*lineup)
	case role == Sum && g.rounds == nil:
		g.earlySums = append(g.earlySums, e)
	case role == Sum:
		r.checkSums(g, e)
	default:
		r.noteGap(role, e)
		r.addRound(e, role == Adjustment)
	}
	if len(g.rounds) > limits.Rows && g.rounds[len(g.rounds)-1].Kind != scoring.Redeal {
		r.fail(game.TooManyRows)
	}
}

func (r *reading) fail(err error) { r.failAt(0, err) }

// failAt records the reading's first error. Position is that of the round at fault, or 0.
func (r *reading) failAt(position int, err error) {
	if r.err == nil && err != nil {
		r.err = gamefile.GameError{Row: position, Names: r.current().setup.Names(), Key: r.current().notes.Key, Err: err}
	}
}

func (r *reading) checked() int { return r.legal + r.suspect }

// convinces reports whether the sheet's sums agree with a reading, or at least half of its rows are legal.
func (r *reading) convinces() bool { return r.summed || r.legal > 0 && r.legal >= r.suspect }

// compareFit is positive if reading a fits better than b. Agreeing with the written sums counts most, then the share of
// legal rows, and then their number.
func compareFit(a, b *reading) int {
	return cmp.Or(compareBools(a.summed, b.summed), a.legal*max(b.checked(), 1)-b.legal*max(a.checked(), 1), a.legal-b.legal)
}

func compareBools(a, b bool) int {
	switch {
	case a == b:
		return 0
	case a:
		return 1
	}
	return -1
}

// likeliest returns the reading that fits best. Of several that fit alike, it takes the first that has no error.
func likeliest(readings []*reading) *reading {
	return slices.MaxFunc(readings, func(a, b *reading) int {
		return cmp.Or(compareFit(a, b), compareBools(a.err == nil, b.err == nil))
	})
}

func (p part) bestReading(columns []Role) *reading { return likeliest(p.readEachWay(columns)) }

// readEachWay gives the best reading as points per round, and the best as running totals, unless the kind is known.
func (p part) readEachWay(columns []Role) []*reading {
	kinds := []Numbers{RoundPoints, RunningTotals}
	if chosen := p.chosenNumbers(); chosen != "" {
		kinds = []Numbers{chosen}
	} else if slices.Contains(columns, RunningTotal) {
		kinds = kinds[:1]
	}
	var best []*reading
	for _, numbers := range kinds {
		readings := []*reading{p.read(columns, way{numbers: numbers})}
		for _, playing := range readings[0].fewerPlaying() {
			readings = append(readings, p.read(columns, way{numbers, playing}))
		}
		if slices.ContainsFunc(readings[0].entries, func(e entry) bool { return e.satOut != nil }) {
			readings = append(readings[1:], readings[0]) // an x speaks for sitting out
		}
		best = append(best, likeliest(readings))
	}
	return best
}

// fewerPlaying lists how many may have been dealt in, if not all: as many as usually have a number, or the usual four.
func (r *reading) fewerPlaying() []int {
	if r.own != nil {
		return nil
	}
	rowsWith := make([]int, widest+1)
	for _, e := range r.entries {
		if e.hasNumbers() {
			rowsWith[len(e.written())]++
		}
	}
	usual := slices.Index(rowsWith, slices.Max(rowsWith))
	return slices.DeleteFunc(slices.Compact([]int{usual, scoring.BestNumber}), func(playing int) bool {
		_, err := scoring.ParseRules(len(r.seats), map[string]string{scoring.PlayingRule: strconv.Itoa(playing)})
		return err != nil || playing == 0 || playing >= len(r.seats)
	})
}

// settle returns the best reading of a part. That has an error if the numbers fit as well as points per round as they
// do as running totals.
func (p part) settle() *reading {
	if p.names < 0 {
		return p.read(slices.Repeat([]Role{Ignored}, len(p.rows[0])), way{})
	}
	columns := p.own.columns(len(p.heading()))
	if columns == nil {
		columns = p.guessColumns()
	}
	readings := p.readEachWay(columns)
	best := likeliest(readings)
	if best.looksLikeFinals() {
		return p.read(p.columnsOfFinals(), way{numbers: finalTotals})
	}
	best = best.withStandings(columns)
	for _, other := range readings {
		differs := other.numbers != best.numbers && other.err == nil && !slices.EqualFunc(best.games, other.games, sameRounds)
		if differs && best.err == nil && (!best.convinces() || compareFit(best, other) <= 0 || onlyItsSumFits(best, other)) {
			names := namesOf(best.seats)
			best.err = gamefile.GameError{Names: names, Key: p.rowKey(p.names), Err: refusal.Error{Code: gamefile.PointsOrTotals, Text: strings.Join(names, ", ")}}
		}
	}
	return best
}

// onlyItsSumFits is true of running totals that someone has added up as if they were points.
func onlyItsSumFits(best, other *reading) bool {
	return best.legal < best.suspect && other.legal >= enoughRows && other.suspect == 0
}

func sameRounds(a, b *sheetGame) bool {
	return slices.EqualFunc(a.rounds, b.rounds, scoring.Round.Equal)
}
