package forms

import (
	"net/url"
	"slices"
	"strconv"
	"strings"

	"amerikaner/internal/game"
	"amerikaner/internal/refusal"
	"amerikaner/scoring"
)

// PointsField names the field for a seat's points in an adjustment or a paper row.
func PointsField(seat int) string { return "points-" + strconv.Itoa(seat) }

// IsAdjustment reports whether a form is for a penalty, a bonus or a note.
func IsAdjustment(form url.Values) bool { return form.Get(ContractField) == string(scoring.Adjustment) }

// IsPaper reports whether a form is for a round that is written as points.
func IsPaper(form url.Values) bool { return form.Get(ContractField) == string(scoring.Paper) }

// AssumePaper makes a paper round of a form that has points and no contract.
func AssumePaper(form url.Values, players int) {
	if !form.Has(ContractField) && seatsWithPoints(form, players) != nil {
		form.Set(ContractField, string(scoring.Paper))
	}
}

// withPoints reads a row of points. An empty field is no points in an adjustment. In a round it is an oversight.
func withPoints(round scoring.Round, form url.Values, seating scoring.Seating) (scoring.Round, error) {
	round.Points = make([]int, seating.Players)
	written := seatsWithPoints(form, seating.Players)
	for _, seat := range written {
		n, err := Number(form.Get(PointsField(seat)))
		if err != nil {
			return scoring.Round{}, err
		}
		round.Points[seat] = n
	}
	if round.Kind == scoring.Adjustment {
		if round.Note == "" { // only a row from a file may lack it
			return round, game.ReasonMissing
		}
		return round, nil
	}
	dealtIn := DealtIn(form, seating, seating.Seated)
	if len(dealtIn) < seating.Players {
		round.DealtIn = dealtIn
	}
	for _, seat := range dealtIn {
		if !slices.Contains(written, seat) {
			round.DealtIn = written // it may be a whole round from before that player joined
			return round, refusal.Error{Code: scoring.MissingPoints, Seat: seat}
		}
	}
	return round, nil
}

// seatsWithPoints lists the seats whose field has something in it.
func seatsWithPoints(form url.Values, players int) []int {
	var seats []int
	for seat := range players {
		if strings.TrimSpace(form.Get(PointsField(seat))) != "" {
			seats = append(seats, seat)
		}
	}
	return seats
}

// namedByPoints lists the seats that a paper round's points show to have played. If more are written than can have
// played, a 0 may be for someone who sat out, and so tells nothing.
func namedByPoints(form url.Values, seating scoring.Seating) []int {
	written := seatsWithPoints(form, seating.Players)
	if len(written) <= seating.NumberDealtIn() {
		return written
	}
	return slices.DeleteFunc(written, func(seat int) bool { return strings.TrimSpace(form.Get(PointsField(seat))) == "0" })
}
