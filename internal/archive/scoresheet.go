package archive

import (
	"cmp"
	"errors"
	"maps"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"amerikaner/internal/game"
	"amerikaner/internal/limits"
	"amerikaner/scoring"
)

// Numbers says what a scoresheet's numbers are.
type Numbers string

// The two ways to keep a scoresheet.
const (
	RoundPoints   Numbers = "points"
	RunningTotals Numbers = "totals"
)

// SumSlip is a sum on a sheet that disagrees with the rows above it.
type SumSlip struct {
	Seat    int `json:"seat"`
	Written int `json:"written"`
	Actual  int `json:"actual"`
}

// reading is one way to understand a block.
type reading struct {
	setup   game.Setup
	numbers Numbers
	rounds  []scoring.Round
	slips   []SumSlip
	// legal counts the paper rows that a round could give, and summed says that a sum row bears the reading out.
	legal, suspect int
	summed         bool
	// seating and checker are for the next row to be read.
	seating scoring.Seating
	checker scoring.Checker
}

// ownHeading is the line of settings in the sheets that we write. It makes them read back exactly.
var ownHeading = regexp.MustCompile(`^amerikaner( [a-z_]+=\S+)+$`)

// readScoresheet tries each way to read a grid, and keeps the one that gives legal rounds.
func readScoresheet(g grid, options Options) (reading, error) {
	blocks, options := findBlocks(g, options)
	ways := []Numbers{RoundPoints, RunningTotals}
	if options.Numbers != "" {
		ways = []Numbers{options.Numbers}
	}
	var readings []reading
	var failure error
	for _, b := range blocks {
		for _, numbers := range ways {
			r, err := readBlock(b, numbers, options)
			if errors.Is(err, game.Refusal{Cause: game.TooManyRows}) || errors.Is(err, SeveralGames) {
				return r, err
			}
			failure = cmp.Or(failure, err)
			if err == nil {
				readings = append(readings, r)
			}
		}
	}
	slices.SortStableFunc(readings, compareReadings)
	// A block that cannot be read must not lose to a poor reading of some other part of the grid.
	if len(readings) == 0 || failure != nil && !readings[0].convinces() {
		return reading{}, cmp.Or[error](failure, Problem{Cause: NoScores})
	}
	best := readings[0]
	for _, other := range readings[1:] {
		if other.sameGame(best) || best.convinces() && compareReadings(best, other) < 0 {
			continue
		}
		if other.numbers != best.numbers {
			return best, Problem{Cause: PointsOrTotals, Text: strings.Join(best.setup.Names(), ", ")}
		}
		if compareReadings(best, other) == 0 {
			return best, Problem{Cause: WhichNames, Text: strings.Join(best.setup.Names(), ", ")}
		}
	}
	return best, nil
}

// compareReadings puts first the one that a sum row bears out, and then the one with the larger share of legal rows.
func compareReadings(a, b reading) int {
	switch {
	case a.summed && !b.summed:
		return -1
	case b.summed && !a.summed:
		return 1
	}
	return b.legal*(a.legal+a.suspect) - a.legal*(b.legal+b.suspect)
}

func (r reading) convinces() bool { return r.summed || r.legal >= r.suspect }

func (r reading) sameGame(o reading) bool {
	return r.setup.Equal(o.setup) && slices.EqualFunc(r.rounds, o.rounds, scoring.Round.Equal)
}

// findBlocks lists the blocks that the grid may hold: with the players across, or down.
func findBlocks(g grid, options Options) ([]block, Options) {
	for i, row := range g[:min(len(g), headerSearch)] {
		if own, found := ownBlock(row[0].text, g[i+1:], &options); found {
			return []block{own}, options
		}
	}
	options.Date = cmp.Or(options.Date, g.day())
	var blocks []block
	for _, turned := range []grid{g, g.transposed()} {
		if b, found := findBlock(turned); found {
			if shorter, ok := b.withoutCounter(); ok {
				blocks = append(blocks, shorter)
			}
			blocks = append(blocks, b)
		}
	}
	return blocks, options
}

// ownBlock takes the names as they stand, whatever they look like, and fills in the options that were left open.
func ownBlock(heading string, below grid, options *Options) (block, bool) {
	if !ownHeading.MatchString(heading) || len(below) == 0 {
		return block{}, false
	}
	given := map[string]string{}
	for _, pair := range strings.Fields(heading)[1:] {
		name, value, _ := strings.Cut(pair, "=")
		given[name] = value
	}
	players, _ := strconv.Atoi(given["players"])
	if players < scoring.MinPlayers || players >= len(below[0]) {
		return block{}, false
	}
	options.Numbers, options.Date = cmp.Or(options.Numbers, RunningTotals), cmp.Or(options.Date, given["date"])
	options.Stop = cmp.Or(options.Stop, scoring.Stop(given["stopped"]))
	b := block{header: below[0], below: below[1:], own: true, seated: given["seated"]}
	for _, name := range []string{"players", "date", "stopped", "seated"} {
		delete(given, name)
	}
	maps.Copy(given, options.Rules)
	options.Rules = given
	for seat := range players {
		b.columns = append(b.columns, seat+1)
	}
	return b, true
}

func (b block) setup(options Options) (setup game.Setup, err error) {
	seated, err := b.seatedAtStart()
	if err != nil {
		return setup, err
	}
	// Our own sheets must read back, whatever names were stored.
	if err := game.CheckVisible(b.names()...); err != nil && !b.own {
		return setup, err
	}
	setup = game.Setup{Date: options.Date, Stop: options.Stop, Seated: seated}
	for _, name := range b.names() {
		setup.Players = append(setup.Players, game.Player{Name: name})
	}
	start := setup.Start()
	if err := scoring.CheckSeated(start.Seated, start.Players); err != nil {
		return setup, err
	}
	setup = setup.WithPlayers(setup.Players, start.Seated)
	setup.FirstDealer = start.Seated[0]
	setup.Rules, err = scoring.ParseRules(len(start.Seated), options.Rules)
	return setup, err
}

func readBlock(b block, numbers Numbers, options Options) (r reading, err error) {
	entries, err := b.entries()
	if err != nil {
		return r, err
	}
	r.numbers = numbers
	r.setup, err = b.setup(options)
	if err != nil {
		return r, err
	}
	r.reseat(r.setup.Start())
	totals := make([]int, len(b.columns))
	if len(entries) > 0 && entries[0].isSum { // sums at the top are for all that follows
		entries = append(entries[1:], entries[0])
	}
	for i, e := range entries {
		if e.lineup != nil {
			if err := r.addLineup(*e.lineup, totals); err != nil {
				return r, err
			}
			continue
		}
		round := e.round(numbers, totals, r.seating)
		suspect := r.isSuspect(round)
		if slips := e.slipsFrom(totals); e.isSum || i == len(entries)-1 && r.endsWithSum(e, slips, suspect) {
			r.slips, r.summed = append(r.slips, slips...), 2*len(slips) < len(e.numbers) && r.legal+r.suspect > 1
			continue
		}
		r.add(round, suspect, totals)
		if round.Kind != scoring.Redeal && len(r.rounds) > limits.Rows {
			return r, game.Refusal{Cause: game.TooManyRows}
		}
	}
	for len(r.rounds) > 0 && r.rounds[len(r.rounds)-1].Kind == scoring.Redeal { // formulas filled in further down
		r.rounds = r.rounds[:len(r.rounds)-1]
	}
	if b.own {
		r.attachLateAdjustments()
	}
	return r, nil
}

// attachLateAdjustments is for a sheet that we wrote. That holds only rows that count, so the adjustments
// that follow its end belong to the last round.
func (r *reading) attachLateAdjustments() {
	played := scoring.Game{Players: len(r.setup.Players), Rules: r.setup.Rules, Rounds: r.rounds, Seated: r.setup.Seated, FirstDealer: r.setup.FirstDealer}
	for {
		end := played.Sheet().Position
		if end == 0 || end == len(r.rounds) || r.rounds[end].Kind != scoring.Adjustment {
			return
		}
		r.rounds[end].WithPrevious = true
	}
}

// endsWithSum recognises a last row of sums that has no label: it matches the columns, or it is no round and matches most.
func (r reading) endsWithSum(e entry, slips []SumSlip, suspect bool) bool {
	players := len(r.setup.Players)
	return r.numbers == RoundPoints && len(r.rounds) > 1 && len(e.numbers) == players && (slips == nil || suspect && 2*len(slips) <= players)
}

func (r *reading) add(round scoring.Round, suspect bool, totals []int) {
	if round.Kind == scoring.Redeal && r.rounds == nil { // a first row of zeros
		return
	}
	r.rounds = append(r.rounds, round)
	for seat, points := range round.Points {
		totals[seat] += points
	}
	if suspect {
		r.suspect++
	} else if round.Kind == scoring.Paper {
		r.legal++
	}
}

// round reads a blank cell as no points, whichever the numbers are. Where not everyone plays, it is someone who did not.
func (e entry) round(numbers Numbers, totals []int, seating scoring.Seating) scoring.Round {
	round := scoring.NewRound(scoring.Paper)
	round.Note, round.Points = e.note, make([]int, len(totals))
	for seat, n := range e.numbers {
		round.Points[seat] = n
		if numbers == RunningTotals {
			round.Points[seat] -= totals[seat]
		}
	}
	switch {
	case !slices.ContainsFunc(round.Points, func(n int) bool { return n != 0 }):
		round.Kind, round.Points = scoring.Redeal, nil
	case e.isAdjustment:
		round.Kind = scoring.Adjustment
	case seating.NumberDealtIn() < seating.Players:
		round.DealtIn = slices.Sorted(maps.Keys(e.numbers))
	}
	return round
}

func (e entry) slipsFrom(totals []int) []SumSlip {
	var slips []SumSlip
	for seat, total := range totals {
		if written, ok := e.numbers[seat]; ok && written != total {
			slips = append(slips, SumSlip{seat, written, total})
		}
	}
	return slips
}
