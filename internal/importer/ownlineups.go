package importer

import (
	"regexp"
	"strconv"
	"strings"

	"amerikaner/internal/export"
	"amerikaner/internal/gamefile"
	"amerikaner/internal/refusal"
	"amerikaner/scoring"
)

// This file reads the column of line-ups in a sheet that we wrote.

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

// seatsIn reads "1/2/4". In a sheet that is read, the seats follow the columns.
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
	if column >= len(row) || r.heading()[column].text != export.LineupHeading || row[column].text == "" {
		return nil
	}
	round, err := readLineup(row[column].text, len(r.seats))
	r.fail(err)
	return round
}

func readLineup(text string, players int) (*scoring.Round, error) {
	if !lineupPattern.MatchString(text) {
		return nil, refusal.Error{Code: gamefile.BadValue, Text: text}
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
			return nil, refusal.Error{Code: gamefile.BadValue, Text: text}
		}
		round.Points[seat] = points[seat]
	}
	return &round, nil
}

// addLineup adds a line-up to the game, and brings the seating and the totals up to date.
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
