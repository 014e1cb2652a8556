package views

import (
	"cmp"
	"maps"
	"slices"

	"amerikaner/db"
	"amerikaner/scoring/stats"
)

// Tonight is the leaderboard's period for the evening in progress. Any other period is a year, or empty for all time.
const Tonight = "tonight"

// gridPlayers is how many columns of partnerships fit at 320 px.
const gridPlayers = 6

// Figures is a table's games and players, for the statistics.
type Figures struct {
	Games   []stats.Game
	Players []db.Player
}

func (f Figures) name(player int64) string {
	for _, p := range f.Players {
		if p.ID == player {
			return p.Name
		}
	}
	return ""
}

func (f Figures) names(players []int64) []string {
	var names []string
	for _, player := range players {
		if player != 0 {
			names = append(names, f.name(player))
		}
	}
	return names
}

func (v Viewer) day(date string) string { return v.Date(db.Setup{Date: date}.Day()) }

// mostPaired lists the players with a partnership, those with the most bids first.
func mostPaired(pairs map[stats.Pair]stats.Rate) []int64 {
	bids := map[int64]int{}
	for pair, rate := range pairs {
		bids[pair.Bidder] += rate.Of
		bids[pair.Partner] += rate.Of
	}
	return slices.SortedFunc(maps.Keys(bids), func(a, b int64) int { return cmp.Or(bids[b]-bids[a], cmp.Compare(a, b)) })
}

func average(pairs map[stats.Pair]stats.Rate) (all stats.Rate) {
	for _, r := range pairs {
		all = stats.Rate{Hits: all.Hits + r.Hits, Of: all.Of + r.Of}
	}
	return all
}

// heat colours a rate by how far it is from the table's own average, since that differs with the deal.
func heat(rate, all stats.Rate) string {
	switch lead := rate.Percent() - all.Percent(); {
	case rate.Of < stats.TellingBids:
		return "few"
	case lead >= 12:
		return "hot"
	case lead >= 4:
		return "warm"
	case lead <= -12:
		return "cold"
	case lead <= -4:
		return "cool"
	}
	return "even"
}

func byMade(board []stats.Standing) []stats.Standing {
	bidders := slices.DeleteFunc(slices.Clone(board), func(s stats.Standing) bool { return s.Made.Of == 0 })
	// Those with too few bids to tell go last, so that nobody tops the list on two rounds.
	slices.SortStableFunc(bidders, func(a, b stats.Standing) int {
		return cmp.Or(min(b.Made.Of/stats.TellingBids, 1)-min(a.Made.Of/stats.TellingBids, 1), b.Made.Percent()-a.Made.Percent())
	})
	return bidders
}

// ratingChart thins a long history out to about a point for every other pixel.
func ratingChart(v Viewer, ratings []int) chart {
	const most = 110
	points := ratings
	if len(ratings) > most {
		points = nil
		for i := range most {
			points = append(points, ratings[i*(len(ratings)-1)/(most-1)])
		}
	}
	line := series{label: itoa(ratings[len(ratings)-1]), class: seatClass(0), values: points}
	return newChart(v.RatingChart(ratings), []series{line}, stats.FirstRating, stats.FirstRating+50, stats.FirstRating-50)
}

// bidColumn is one bid in the chart of bids, in the units of its viewBox.
type bidColumn struct {
	bid                 int
	rate                stats.Rate
	x, width, all, made int
}

const bidChartBase = 110

func bidColumns(byBid map[int]stats.Rate) []bidColumn {
	tallest := slices.MaxFunc(slices.Collect(maps.Values(byBid)), func(a, b stats.Rate) int { return a.Of - b.Of }).Of
	room := min(chartWidth/len(byBid), 68)
	var columns []bidColumn
	for i, bid := range slices.Sorted(maps.Keys(byBid)) {
		rate := byBid[bid]
		all := max(rate.Of*(bidChartBase-18)/tallest, 2)
		x := (chartWidth-room*len(byBid))/2 + i*room + room/2
		columns = append(columns, bidColumn{bid: bid, rate: rate, x: x, width: room * 3 / 4, all: all, made: all * rate.Hits / rate.Of})
	}
	return columns
}

func bidChartAlternative(v Viewer, p stats.Profile) string {
	said := v.BidChart(p.DealTricks) + "."
	for _, column := range bidColumns(p.ByBid) {
		said += " " + itoa(column.bid) + ": " + v.OutOf(column.rate) + "."
	}
	return said
}

// listed leaves out those with no finished game. One evening is too short for ratings, so it goes by wins.
func listed(board []stats.Standing, period string) []stats.Standing {
	players := slices.DeleteFunc(slices.Clone(board), func(s stats.Standing) bool { return s.Wins.Of == 0 })
	if period == Tonight {
		slices.SortStableFunc(players, func(a, b stats.Standing) int { return b.Wins.Hits - a.Wins.Hits })
	}
	return players
}

// placeOf is shared by equal ratings, and is 0 for no place.
func placeOf(s stats.Standing, board []stats.Standing, period string) int {
	if !s.Ranked() || period == Tonight {
		return 0
	}
	return 1 + slices.IndexFunc(board, func(other stats.Standing) bool { return other.Rating() == s.Rating() })
}
