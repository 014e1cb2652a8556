package forms

import (
	"net/url"
	"slices"
	"strconv"

	"amerikaner/internal/game"
	"amerikaner/internal/history"
	"amerikaner/internal/refusal"
)

// TotalField holds someone's final total. It has their name and not their seat, since two people can swap games while
// the form is open.
func TotalField(name string) string { return "total-" + name }

// EncodeTotals fills in a finished game's totals. An unfinished game's are left blank, since they are not final.
func EncodeTotals(g game.Scored) url.Values {
	form := url.Values{}
	if !g.Sheet.Finished() {
		return form
	}
	for _, seat := range g.Sheet.Seating().Seated {
		form.Set(TotalField(g.Players[seat].Name), strconv.Itoa(g.Sheet.Totals[seat]))
	}
	return form
}

// DecodeTotals reads a final total for everyone who is seated, and returns the totals by seat. Those who have left keep theirs.
func DecodeTotals(form url.Values, g game.Scored) ([]int, error) {
	totals := slices.Clone(g.Sheet.Totals)
	for _, seat := range g.Sheet.Seating().Seated {
		name := g.Players[seat].Name
		total, err := Number(form.Get(TotalField(name)))
		if err != nil {
			return nil, refusal.Error{Code: history.NoTotal, Text: name}
		}
		totals[seat] = total
	}
	return totals, nil
}
