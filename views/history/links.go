package history

import (
	"net/url"
	"strconv"

	"amerikaner/internal/forms"
	"amerikaner/internal/paths"
	"amerikaner/scoring/stats"
	"amerikaner/views/ui"
)

// These lead from a figure to what it counts, in the same period and at the same table.

// search is an address with a query. The fields come as a name and then its value.
func search(v ui.Viewer, f ui.Figures, path string, fields ...string) string {
	query := url.Values{}
	for i := 0; i < len(fields); i += 2 {
		query.Add(fields[i], fields[i+1])
	}
	return v.Here(paths.During(path+"?"+query.Encode(), f.Period))
}

func idOf(player int64) string { return strconv.FormatInt(player, 10) }

// bidsBy leads to a player's bids, with any more fields to narrow them.
func bidsBy(v ui.Viewer, f ui.Figures, player int64, more ...string) string {
	return search(v, f, paths.Hands, append([]string{forms.BidderField, f.Name(player)}, more...)...)
}

func bidsOfPair(v ui.Viewer, f ui.Figures, bidder, partner int64) string {
	return bidsBy(v, f, bidder, forms.PartnerField, f.Name(partner))
}

// bidsTogether leads to the bids of two partners, whichever of them bid.
func bidsTogether(v ui.Viewer, f ui.Figures, one, other int64) string {
	return search(v, f, paths.Hands, forms.SideField, f.Name(one), forms.SideField, f.Name(other))
}

func winsOf(v ui.Viewer, f ui.Figures, player int64) string {
	return search(v, f, paths.History, forms.WinnerField, idOf(player))
}

// resultsOf leads to the games that count for all of some players.
func resultsOf(v ui.Viewer, f ui.Figures, players ...int64) string {
	var fields []string
	for _, player := range players {
		fields = append(fields, forms.FinisherField, idOf(player))
	}
	return search(v, f, paths.History, fields...)
}

func gamesAhead(v ui.Viewer, f ui.Figures, ahead, behind int64) string {
	return search(v, f, paths.History, forms.AheadField, idOf(ahead), forms.BehindField, idOf(behind))
}

func versusLink(v ui.Viewer, f ui.Figures, first, second int64) string {
	return inPeriod(v, versusPath(f, first, second), f.Period)
}

func handLink(h stats.Played) string { return paths.Row.For(h.Game.ID, h.Position) }

func recordLink(v ui.Viewer, f ui.Figures, r stats.Record) string {
	games := f.GamesBehind(r)
	if len(games) == 1 {
		return paths.Game.For(r.Game)
	}
	var fields []string
	for _, id := range games {
		fields = append(fields, forms.GameIDField, id)
	}
	return search(v, f, paths.History, fields...)
}

func awardLink(v ui.Viewer, f ui.Figures, a stats.Award) string {
	deal := []string{forms.DealTricksField, strconv.Itoa(int(a.Deal.Tricks)), forms.DealPlayersField, strconv.Itoa(int(a.Deal.Players))}
	switch a.Kind {
	case stats.Surest:
		return bidsBy(v, f, a.Players[0])
	case stats.Boldest:
		return bidsBy(v, f, a.Players[0], deal...)
	case stats.BestPair:
		return bidsTogether(v, f, a.Players[0], a.Players[1])
	case stats.BestDefender:
		return search(v, f, paths.Hands, append(deal, forms.DefenderField, f.Name(a.Players[0]))...)
	}
	return paths.Game.For(a.Game)
}

// refined is the current search from its first page, with one field changed. An empty value takes the field away.
func refined(v ui.Viewer, path string, current url.Values, name, value string) string {
	query := url.Values{}
	for field, values := range current {
		if values[0] != "" && field != name && field != forms.AfterField && field != forms.TableField {
			query[field] = values
		}
	}
	if value != "" {
		query.Set(name, value)
	}
	if len(query) == 0 {
		return v.Here(path)
	}
	return v.Here(path + "?" + query.Encode())
}

// versusPath is two players' page with no period and no table.
func versusPath(f ui.Figures, first, second int64) string {
	return paths.Versus + "?" + url.Values{forms.FirstField: {f.Name(first)}, forms.SecondField: {f.Name(second)}}.Encode()
}
