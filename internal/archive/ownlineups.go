package archive

import (
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"amerikaner/scoring"
)

// lineupHeading is over the last column of a sheet that we wrote, if it has line-ups. The notes tell them in words,
// and this column holds them for reading the sheet back. docs/files.md defines it.
const lineupHeading = "amerikaner"

// sheetColumns is the seat in each column of a sheet that we write. The sheet calls a player by their column, from 1.
type sheetColumns []int

func (c sheetColumns) number(seat int) int { return slices.Index(c, seat) + 1 }

// list writes some seats as one word: "1/2/4".
func (c sheetColumns) list(seats []int) string {
	numbers := make([]string, len(seats))
	for i, seat := range seats {
		numbers[i] = strconv.Itoa(c.number(seat))
	}
	return strings.Join(numbers, "/")
}

// lineupCell has no comma or semicolon, which would mislead the search for a file's separator.
func (c sheetColumns) lineupCell(line scoring.Line) string {
	change, rules := line.Round.Lineup, line.Seating().Rules
	words := []string{"seated=" + c.list(change.Seated)}
	for _, seat := range change.Seated {
		if replaced, takesOver := change.Replaces[seat]; takesOver {
			words = append(words, "replaces="+c.list([]int{seat, replaced}))
		}
		if points := line.Round.PointsOf(seat); points != 0 {
			words = append(words, fmt.Sprintf("points=%d/%d", c.number(seat), points))
		}
	}
	words = append(words, fmt.Sprintf("deal=%d/%d/%d/%d", rules.Playing, rules.Tricks, rules.Kitty, rules.MinBid))
	return strings.Join(words, " ")
}

var (
	listPattern   = regexp.MustCompile(`^\d{1,2}(/\d{1,2})*$`)
	lineupPattern = regexp.MustCompile(`^seated=\d{1,2}(/\d{1,2})*( replaces=\d{1,2}/\d{1,2}| points=\d{1,2}/-?\d{1,5})* deal=\d{1,2}(/\d{1,2}){3}$`)
)

// numbersIn reads a word that one of the patterns has matched.
func numbersIn(word string) []int {
	var numbers []int
	for text := range strings.SplitSeq(word, "/") {
		n, _ := strconv.Atoi(text)
		numbers = append(numbers, n)
	}
	return numbers
}

// seatsIn reads what list writes. In a sheet that is read, the seats follow the columns.
func seatsIn(word string) []int {
	seats := numbersIn(word)
	for i := range seats {
		seats[i]--
	}
	return seats
}

// lineupIn reads the line-up in a row. It is nil for any other row.
func (r *reading) lineupIn(i int) *scoring.Round {
	if r.own == nil || i <= r.names {
		return nil
	}
	row, column := r.rows[i], r.own.players+2 // after the label, the players and the note
	if column >= len(row) || r.heading()[column].text != lineupHeading || row[column].text == "" {
		return nil
	}
	round, err := readLineup(row[column].text, len(r.seats))
	r.fail(err)
	return round
}

func readLineup(text string, players int) (*scoring.Round, error) {
	if !lineupPattern.MatchString(text) {
		return nil, Problem{Cause: BadValue, Text: text}
	}
	change := scoring.SeatChange{Replaces: map[int]int{}}
	points := map[int]int{}
	for word := range strings.FieldsSeq(text) {
		name, value, _ := strings.Cut(word, "=")
		seats, numbers := seatsIn(value), numbersIn(value)
		switch name {
		case "seated":
			change.Seated = seats
		case "replaces":
			change.Replaces[seats[0]] = seats[1]
		case "points":
			points[seats[0]] = numbers[1]
		case "deal":
			change.Deal = scoring.DealChange{Playing: &numbers[0], Tricks: &numbers[1], Kitty: &numbers[2], MinBid: &numbers[3]}
		}
	}
	round := scoring.NewRound(scoring.Lineup)
	round.Lineup = &change
	round.Points = make([]int, players)
	for seat := range points {
		if seat < 0 || seat >= players {
			return nil, Problem{Cause: BadValue, Text: text}
		}
		round.Points[seat] = points[seat]
	}
	return &round, nil
}

// addLineup brings the seating and the totals up to date.
func (r *reading) addLineup(round scoring.Round) {
	g := r.current()
	if r.fail(g.seating.Check(round)); r.err != nil {
		return
	}
	for seat, points := range g.seating.Score(round, g.totals).Points() {
		g.totals[seat] += points
	}
	g.rounds, g.rowOf = append(g.rounds, round), append(g.rowOf, g.lastRow)
	r.reseat(g.seating.After(round))
}
