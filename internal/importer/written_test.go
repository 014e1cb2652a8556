package importer_test

import (
	"math/rand/v2"
	"slices"
	"strconv"
	"strings"
)

// This file plays games by the standard rules, without package scoring, and writes them down as a family might.

type dice struct{ *rand.Rand }

func (d dice) pick(choices ...string) string { return choices[d.IntN(len(choices))] }

func (d dice) oneIn(n int) bool { return d.IntN(n) == 0 }

// playedRound has points by seat. out is the seat that sat out, or -1.
type playedRound struct {
	points           []int
	bid, bidder, out int
}

func (d dice) round(players, number int) playedRound {
	tricks, lowest := 13, 7
	if players == 3 {
		tricks, lowest = 17, 9
	}
	r := playedRound{points: make([]int, players), bid: lowest + d.IntN(4), out: -1}
	seats := d.Perm(players)
	if players == 5 {
		r.out = number % players
		seats = slices.DeleteFunc(seats, func(seat int) bool { return seat == r.out })
	}
	taken := min(r.bid-2+d.IntN(6), tricks)
	r.bidder = seats[0]
	r.points[seats[0]], r.points[seats[1]] = r.bid, r.bid
	if taken < r.bid {
		r.points[seats[0]], r.points[seats[1]] = -r.bid, -r.bid
	}
	for range tricks - taken {
		r.points[seats[2+d.IntN(len(seats)-2)]]++
	}
	return r
}

// mistake is a number that was written wrong. Its round is -1 for the sum under the rounds.
type mistake struct{ seat, round, by int }

// paperGame is a game with how it is written down.
type paperGame struct {
	names   []string
	rounds  []playedRound
	mistake *mistake
	// ignored counts the lines that hold a number and no score.
	ignored int
}

func (d dice) game(names []string) *paperGame {
	g := &paperGame{names: names}
	for length := 4 + d.IntN(12); len(g.rounds) < length && slices.Max(g.totalsAfter(len(g.rounds))) < 52; {
		g.rounds = append(g.rounds, d.round(len(names), len(g.rounds)))
	}
	return g
}

func (g *paperGame) totalsAfter(rounds int) []int {
	totals := make([]int, len(g.names))
	for _, r := range g.rounds[:rounds] {
		for seat, points := range r.points {
			totals[seat] += points
		}
	}
	return totals
}

// style is one family's way to keep a sheet.
type style struct {
	numbers, counter, bids, satOut, sumLabel, toGoLabel, title, separator string
	mergedNames, notes, standings, turned                                 bool
}

func (d dice) style() style {
	s := style{
		numbers: d.pick("points", "points", "totals", "both"), counter: d.pick("", "1", "1", "1.", "Runde 1"),
		bids: d.pick("", "", "left", "right"), satOut: d.pick("", "x"),
		sumLabel: d.pick("", "", "Sum", "Stilling", "Hittil", "-"), toGoLabel: d.pick("", "", "", "Igjen til 52", "Mangler"),
		title: d.pick("", "", "Påsken 2019", "Hytta", "11.04.09"), separator: d.pick(";", ",", "\t"),
		mergedNames: d.oneIn(2), notes: d.oneIn(4), standings: d.oneIn(6), turned: d.oneIn(5),
	}
	if s.numbers != "points" {
		s.sumLabel = ""
	}
	return s
}

// addMistake goes wrong where the style has something to check it against.
func (d dice) addMistake(g *paperGame, s style) {
	wrong := mistake{seat: d.IntN(len(g.names)), round: d.IntN(len(g.rounds)), by: []int{-10, -1, 1, 10}[d.IntN(4)]}
	switch {
	case s.sumLabel != "" && d.oneIn(2):
		wrong.round = -1
	case s.numbers != "both": // only the pair's points are sure to be found out
		wrong.seat = g.rounds[wrong.round].bidder
		wrong.by *= 20 / max(wrong.by, -wrong.by)
	case wrong.seat == g.rounds[wrong.round].out:
		return
	}
	g.mistake = &wrong
}

// off is how wrong a player's number is in a round. A wrong running total is built on.
func (g *paperGame) off(seat, round int, carried bool) int {
	if g.mistake != nil && g.mistake.seat == seat && (g.mistake.round == round || carried && g.mistake.round >= 0 && g.mistake.round < round) {
		return g.mistake.by
	}
	return 0
}

func (g *paperGame) cellsOf(s style, seat, round int) []string {
	r := g.rounds[round]
	total := strconv.Itoa(g.totalsAfter(round + 1)[seat] + g.off(seat, round, true))
	cells := map[string][]string{
		"points": {strconv.Itoa(r.points[seat] + g.off(seat, round, false))}, "totals": {total}, "both": {strconv.Itoa(r.points[seat]), total},
	}[s.numbers]
	if seat == r.out {
		return append([]string{s.satOut}, make([]string, len(cells)-1)...)
	}
	return cells
}

// line lays out one row. The label is left out if the style has no place for one.
func (s style) line(label string, bid []string, players []string, note string) []string {
	var cells []string
	if s.counter != "" || len(s.sumLabel) > 1 || s.toGoLabel != "" {
		cells = append(cells, label)
	}
	if s.bids == "left" {
		cells = append(cells, bid...)
	}
	cells = append(cells, players...)
	if s.bids == "right" {
		cells = append(cells, bid...)
	}
	if s.notes {
		cells = append(cells, note)
	}
	return cells
}

func (g *paperGame) eachSeat(cells func(seat int) []string) []string {
	var row []string
	for seat := range g.names {
		row = append(row, cells(seat)...)
	}
	return row
}

func (g *paperGame) heading(s style) [][]string {
	second := map[bool]string{true: "", false: "Sum"}[s.mergedNames]
	names := g.eachSeat(func(seat int) []string { return []string{g.names[seat], second}[:len(g.cellsOf(s, 0, 0))] })
	rows := [][]string{s.line("Runde", []string{"Melder", "Bud"}, names, "Notat")}
	if s.numbers == "both" && s.mergedNames {
		rows = append(rows, s.line("", []string{"", ""}, g.eachSeat(func(int) []string { return []string{"Poeng", "Sum"} }), ""))
	}
	return rows
}

func (g *paperGame) footer(s style) [][]string {
	var rows [][]string
	totals, noBid := g.totalsAfter(len(g.rounds)), []string{"", ""}
	if s.sumLabel != "" {
		sums := g.eachSeat(func(seat int) []string { return []string{strconv.Itoa(totals[seat] + g.off(seat, -1, false))} })
		rows = append(rows, s.line(strings.Trim(s.sumLabel, "-"), noBid, sums, ""))
	}
	if s.toGoLabel != "" && s.numbers != "both" {
		rows = append(rows, s.line(s.toGoLabel, noBid, g.eachSeat(func(seat int) []string { return []string{strconv.Itoa(52 - totals[seat])} }), ""))
		g.ignored++
	}
	return rows
}

func (d dice) rows(g *paperGame, s style) [][]string {
	rows := g.heading(s)
	for i, r := range g.rounds {
		points := g.eachSeat(func(seat int) []string { return g.cellsOf(s, seat, i) })
		label := strings.Replace(s.counter, "1", strconv.Itoa(i+1), 1)
		rows = append(rows, s.line(label, []string{g.names[r.bidder], strconv.Itoa(r.bid)}, points, d.pick("", "", "flaks", "nesten")))
	}
	rows = append(rows, g.footer(s)...)
	if s.standings && !s.turned && g.mistake == nil {
		for seat, total := range g.totalsAfter(len(g.rounds)) {
			if seat < len(rows) {
				rows[seat] = append(rows[seat], "", g.names[seat], strconv.Itoa(total))
			}
		}
	}
	return rows
}

func turned(rows [][]string) [][]string {
	columns := make([][]string, len(rows[0]))
	for _, row := range rows {
		for i, cell := range row {
			columns[i] = append(columns[i], cell)
		}
	}
	return columns
}

// sheet is one or two games, with at most one mistake.
func (d dice) sheet() (string, []*paperGame) {
	pool := []string{"Åse", "Pål", "Liv", "Tor", "R", "Bestemor", "Per Ivar", "Mai", "B"}
	d.Shuffle(len(pool), func(a, b int) { pool[a], pool[b] = pool[b], pool[a] })
	s, names := d.style(), pool[:[]int{3, 4, 4, 4, 5}[d.IntN(5)]]
	games := []*paperGame{d.game(names)}
	if d.oneIn(2) {
		d.addMistake(games[0], s)
	}
	if d.oneIn(4) {
		games = append(games, d.game(names))
	}
	text := s.title + "\n"
	if s.title == "Påsken 2019" {
		games[0].ignored++
	}
	for _, g := range games {
		rows := d.rows(g, s)
		if s.turned {
			rows = turned(rows)
		}
		for _, row := range rows {
			text += strings.Join(row, s.separator) + "\n"
		}
		text += "\n"
	}
	return text, games
}
