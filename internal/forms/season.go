package forms

import (
	"cmp"
	"net/url"

	"amerikaner/internal/history"
	"amerikaner/scoring/stats"
)

// PeriodField names the period that a page of statistics is about. See history.PeriodNamed.
const PeriodField = "period"

// EncodeTerms fills the form for a season.
func EncodeTerms(t history.Terms) url.Values {
	return url.Values{"name": {t.Name}, "from": {t.From}, "to": {t.To}, "ranking": {string(t.Ranking)}}
}

// DecodeTerms reads what a season's form showed and what was sent, field by field as EditOf does.
func DecodeTerms(form url.Values, current history.Terms) (seen, typed history.Terms) {
	name := EditOf(form, "name", 0, current.Name)
	from := EditOf(form, "from", 0, current.From)
	to := EditOf(form, "to", 0, current.To)
	ranking := EditOf(form, "ranking", 0, string(cmp.Or(current.Ranking, stats.ByWins)))
	seen = history.Terms{Name: name.Seen, From: from.Seen, To: to.Seen, Ranking: stats.Measure(ranking.Seen)}
	typed = history.Terms{Name: name.Typed, From: from.Typed, To: to.Typed, Ranking: stats.Measure(ranking.Typed)}
	return seen, typed
}
