package forms

import (
	"cmp"
	"net/url"
	"slices"
	"strings"
	"time"

	"amerikaner/internal/game"
	"amerikaner/internal/history"
	"amerikaner/internal/refusal"
	"amerikaner/internal/tables"
	"amerikaner/scoring"
)

// DecodeResult reads a game of which only the final totals are known. A line with neither name nor total is skipped.
func DecodeResult(form url.Values, now time.Time) (game.Setup, []int, error) {
	setup := game.Setup{Date: form.Get("date"), Note: tables.Tidy(form.Get("note"))}
	var totals []int
	typed := slices.Concat(form["total"], make([]string, len(form["player"])))
	for i, name := range form["player"] {
		name := tables.Tidy(name)
		written := strings.TrimSpace(typed[i])
		total, err := Number(written)
		switch {
		case name == "" && written == "":
			continue
		case name == "":
			return setup, nil, refusal.Error{Code: history.TotalWithNoName, Text: written}
		case err != nil:
			return setup, nil, refusal.Error{Code: history.NoTotal, Text: name}
		}
		setup.Players = append(setup.Players, tables.Player{Name: name})
		totals = append(totals, total)
	}
	var err error
	setup.Rules, err = scoring.UsualRules(len(totals))
	err = cmp.Or(err, setup.Check())
	if err == nil && setup.Date > now.Format(time.DateOnly) {
		err = history.ResultIsAhead
	}
	return setup, totals, err
}
