package views

import (
	"maps"
	"slices"

	"amerikaner/internal/game"
	"amerikaner/scoring/stats"
)

// gridPlayers is how many columns of partnerships fit at 320 px.
const gridPlayers = 6

// Figures is a table's games and players, for the statistics.
type Figures struct {
	Games   []stats.Game
	Players []game.Player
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

func (v Viewer) day(date string) string { return v.Date(game.Day(date)) }

// heat colours a rate by how far it is from the table's own average, since that differs with the deal.
func heat(rate, all stats.Rate) string {
	lead := rate.Percent() - all.Percent()
	switch {
	case !rate.Telling():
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

const (
	// bidChartBase is where the columns stand, and bidLabelRoom what the tallest leaves free above it.
	bidChartBase = 110
	bidLabelRoom = 18
	// widestBidColumn includes the gap to the next.
	widestBidColumn = 68
)

func bidColumns(byBid map[int]stats.Rate) []bidColumn {
	tallest := slices.MaxFunc(slices.Collect(maps.Values(byBid)), func(a, b stats.Rate) int { return a.Of - b.Of }).Of
	room := min(chartWidth/len(byBid), widestBidColumn)
	var columns []bidColumn
	for i, bid := range slices.Sorted(maps.Keys(byBid)) {
		rate := byBid[bid]
		all := max(rate.Of*(bidChartBase-bidLabelRoom)/tallest, 2)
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
