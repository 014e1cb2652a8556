package roundform

import (
	"net/url"

	"amerikaner/internal/forms"
	"amerikaner/scoring"
	"amerikaner/views/text"
)

// mostNumberKeys fills three rows of eight, together with the keys for minus and for any other number.
const mostNumberKeys = 22

// usualPoints lists the numbers that get a key.
func usualPoints(e *Panel) string {
	numbers := e.rules.UsualPoints(len(e.dealtIn))
	return forms.NumberList(numbers[:min(len(numbers), mostNumberKeys)])
}

// Misfit says why no legal round gives the points in a form, and what would. It is empty if one does, or if the form
// lacks some points.
func Misfit(t text.Text, form url.Values, seating scoring.Seating) string {
	if !forms.IsPaper(form) {
		return ""
	}
	round, err := forms.DecodeRound(form, seating)
	if err != nil || seating.Check(round) != nil {
		return ""
	}
	var points []int
	for _, seat := range seating.InOrder(round.Named()) {
		points = append(points, round.PointsOf(seat))
	}
	suspicion := seating.Rules.Checker(len(points)).Suspect(points)
	if suspicion == nil {
		return ""
	}
	return t.Suspicion(*suspicion, points, seating.Rules)
}
