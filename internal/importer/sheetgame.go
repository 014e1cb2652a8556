package importer

import (
	"cmp"
	"maps"
	"slices"
	"strconv"

	"amerikaner/internal/game"
	"amerikaner/internal/tables"
	"amerikaner/scoring"
)

// sheetGame is a game that is being read from a scoresheet.
type sheetGame struct {
	setup  game.Setup
	rounds []scoring.Round
	notes  SheetNotes
	// rowOf gives each round's row. last is the latest round as written, and lastRow the latest row of any kind.
	rowOf   []int
	last    entry
	lastRow int
	// played counts the rounds with points.
	played int
	totals []int
	// carried is how far off each player's written sums are, after a mistake that has been reported.
	carried []int
	// earlySums stand above the rounds, or have none.
	earlySums []entry
	// seating and checker are for the next row.
	seating scoring.Seating
	checker scoring.Checker
	// startsUnmarked is set for a later game under the same names with no title, count or sum to show it.
	startsUnmarked bool
	// passedAWin is set once play has gone on below a row of sums that would have won.
	passedAWin bool
	// hasChosenTarget is set if the player has said what the target was.
	hasChosenTarget bool
	// failedRepairs bounds the time that a sheet of nonsense takes.
	failedRepairs int
}

// startGame opens a game under the part's names. Its key is that of a row: the names, or its first round.
func (r *reading) startGame(row int) {
	g := &sheetGame{totals: make([]int, len(r.seats)), carried: make([]int, len(r.seats)), lastRow: row}
	g.notes = SheetNotes{Numbers: r.kindOfNumbers(), Key: r.rowKey(row), SharesColumns: row != r.names, IsOwn: r.own != nil}
	g.hasChosenTarget = r.choicesFor(row, len(r.seats)).Rules[targetRule] != ""
	r.games = append(r.games, g)
	var err error
	g.setup, err = r.setupFor(namesOf(r.seats), row)
	if r.numbers != finalTotals {
		r.fail(err)
	}
	g.seating = g.setup.Start()
	if g.setup.Rules != (scoring.Rules{}) {
		r.reseat(g.seating)
	}
}

func (r *reading) kindOfNumbers() Numbers {
	if r.seats[0].points == noColumn {
		return RunningTotals
	}
	return RoundPoints
}

// setupFor returns the setup of the game that starts at a row. It has the players even if there is an error.
func (r *reading) setupFor(names []string, row int) (game.Setup, error) {
	choices := r.choicesFor(row, len(names))
	setup := game.Setup{Date: choices.Date, Stop: choices.Stop}
	for _, name := range names {
		setup.Players = append(setup.Players, tables.Player{Name: name})
	}
	seated, err := r.own.seatedAtStart()
	if err == nil && seated != nil {
		err = scoring.CheckSeated(seated, len(names))
	}
	if err != nil {
		return setup, err
	}
	if seated != nil {
		setup = setup.WithPlayers(setup.Players, seated)
	}
	start := setup.Start()
	setup.FirstDealer = start.Seated[0]
	given := map[string]string{}
	if playing := cmp.Or(r.playing, scoring.UsualPlaying(len(start.Seated))); playing > 0 {
		given[scoring.PlayingRule] = strconv.Itoa(playing)
	}
	maps.Copy(given, choices.Rules)
	setup.Rules, err = scoring.ParseRules(len(start.Seated), given)
	if r.own == nil { // our own sheets must read back, whatever names were stored
		err = cmp.Or(err, tables.CheckVisible(names...))
	}
	return setup, cmp.Or(err, tables.CheckNames(names...))
}

func (r *reading) reseat(seating scoring.Seating) {
	r.current().seating = seating
	r.current().checker = r.checkerFor(seating)
}

// withNoTotals is a copy in which a running total counts from 0.
func (g sheetGame) withNoTotals() *sheetGame {
	g.totals = make([]int, len(g.totals))
	return &g
}

// roundOf returns the points in a row as a round. A blank cell is no points, also among running totals.
func (g *sheetGame) roundOf(e entry, seats []seat) scoring.Round {
	round := scoring.NewRound(scoring.Paper)
	round.Note, round.Points = e.note, make([]int, len(seats))
	for seat, s := range seats {
		round.Points[seat] = e.points[seat]
		if total, written := e.totals[seat]; written && s.points == noColumn {
			round.Points[seat] = total - g.totals[seat]
		}
	}
	if g.seating.NumberDealtIn() < g.seating.Players {
		round.DealtIn = g.dealtIn(e, round.Points)
	}
	return round
}

// dealtIn guesses who played a round when some sit out. It takes those who scored, and fills up with those who have a
// 0, then those with a blank, and last those marked as out.
func (g *sheetGame) dealtIn(e entry, points []int) []int {
	written := e.written()
	likelihood := func(seat int) int {
		_, hasNumber := written[seat]
		switch {
		case points[seat] != 0:
			return 3
		case hasNumber:
			return 2
		case slices.Contains(e.satOut, seat):
			return 0
		}
		return 1
	}
	seats := slices.Clone(g.seating.Seated)
	slices.SortStableFunc(seats, func(a, b int) int { return likelihood(b) - likelihood(a) })
	scored := countOf(seats, func(seat int) bool { return points[seat] != 0 })
	return slices.Sorted(slices.Values(seats[:max(scored, g.seating.NumberDealtIn())]))
}

// fits reports whether some round gives a paper row's points.
func (g *sheetGame) fits(round scoring.Round) bool {
	points := round.DealtInPoints()
	return len(points) == g.seating.NumberDealtIn() && g.checker.Fits(points)
}

func (r *reading) addRound(e entry, isAdjustment bool) {
	g := r.current()
	round := g.roundOf(e, r.seats)
	switch {
	case isAdjustment && (round.HasAnyPoints() || round.Note != ""):
		round.Kind, round.DealtIn = scoring.Adjustment, nil
	case !round.HasAnyPoints():
		round.Kind, round.Points, round.DealtIn = scoring.Redeal, nil, nil
	case g.fits(round) || r.repairTotal(g, &round):
		r.legal++
	default:
		r.suspect++
	}
	if !isAdjustment {
		g.last = e
	}
	if round.Kind == scoring.Redeal && g.rounds == nil { // a first row of zeros
		return
	}
	if r.err == nil {
		r.failAt(len(g.rounds)+1, cmp.Or(g.seating.Check(round), game.CheckNote(round.Note)))
	}
	g.rounds, g.rowOf = append(g.rounds, round), append(g.rowOf, e.index)
	for seat, points := range round.Points {
		g.totals[seat] += points
	}
	if round.Kind == scoring.Paper {
		g.played++
		r.summed = false
	}
	r.checkRunningTotals(g, e)
}

// finish drops a game's empty last rounds, and checks the sums that stood above its rounds.
func (r *reading) finish(g *sheetGame) {
	for len(g.rounds) > 0 && g.rounds[len(g.rounds)-1].Kind == scoring.Redeal { // formulas filled in further down
		if row := g.rowOf[len(g.rounds)-1]; r.kindOfNumbers() == RunningTotals {
			r.roles[row] = cmp.Or(r.chosenRow(row), Sum)
		}
		g.rounds = g.rounds[:len(g.rounds)-1]
	}
	if g.rounds != nil || r.own != nil {
		for _, e := range g.earlySums {
			r.checkSums(g, e)
		}
		g.earlySums = nil
	}
	if r.own != nil && r.err == nil {
		g.attachLateAdjustments()
	}
}

func (g *sheetGame) sheet() scoring.Sheet {
	return scoring.Game{Players: len(g.setup.Players), Rules: g.setup.Rules, Rounds: g.rounds, Seated: g.setup.Seated, FirstDealer: g.setup.FirstDealer}.Sheet()
}
