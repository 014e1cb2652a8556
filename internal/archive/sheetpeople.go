package archive

import (
	"encoding/json"
	"net/url"

	"amerikaner/scoring"
)

// peopleLog is who came and went, in a sheet that we wrote. Its cells tell that only in words, so it is also
// kept in the line of settings, for reading the sheet back.
type peopleLog struct {
	Seated  []int          `json:"seated,omitempty"`
	Lineups []placedLineup `json:"lineups,omitempty"`
}

// placedLineup is a line-up, and how many rows of numbers stand above it.
type placedLineup struct {
	After int           `json:"after"`
	Round scoring.Round `json:"round"`
}

// note takes a line-up, and how many rows of any kind stand above it.
func (p *peopleLog) note(round scoring.Round, rowsAbove int) {
	p.Lineups = append(p.Lineups, placedLineup{After: rowsAbove - len(p.Lineups), Round: round})
}

// encode gives one word, with no character that a CSV file is split at.
func (p peopleLog) encode() string {
	encoded, _ := json.Marshal(p) // plain data cannot fail
	return url.QueryEscape(string(encoded))
}

func decodePeople(word string) (peopleLog, error) {
	var people peopleLog
	if word == "" {
		return people, nil
	}
	encoded, err := url.QueryUnescape(word)
	if err != nil || json.Unmarshal([]byte(encoded), &people) != nil {
		return people, Problem{Cause: BadValue, Text: "people=" + word}
	}
	return people, nil
}

// addLineups adds those that stand after some number of rows, and brings the seating and the totals up to date.
func (r *reading) addLineups(people peopleLog, after int, totals []int) error {
	for _, placed := range people.Lineups {
		if placed.After != after {
			continue
		}
		round := scoring.NewRound(scoring.Lineup)
		round.Lineup, round.Points, round.Note = placed.Round.Lineup, placed.Round.Points, placed.Round.Note
		if err := r.seating.Check(round); err != nil {
			return err
		}
		for seat, points := range r.seating.Score(round, totals).Points() {
			totals[seat] += points
		}
		r.rounds = append(r.rounds, round)
		r.reseat(r.seating.After(round))
	}
	return nil
}

func (r *reading) reseat(seating scoring.Seating) {
	r.seating = seating
	r.checker = seating.Rules.Checker(seating.Playing())
}

// isSuspect reports whether a paper row is one that no round gives.
func (r reading) isSuspect(round scoring.Round) bool {
	if round.Kind != scoring.Paper {
		return false
	}
	points := round.DealtInPoints()
	return len(points) != r.seating.Playing() || r.checker.Suspect(points) != nil
}
