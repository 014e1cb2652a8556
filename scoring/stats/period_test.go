package stats_test

import (
	"fmt"
	"strings"
	"testing"
	"time"
	_ "time/tzdata"

	"amerikaner/scoring/stats"
)

func TestAnEveningLastsUntilSixByThePlayersClock(t *testing.T) {
	oslo, err := time.LoadLocation("Europe/Oslo")
	if err != nil {
		t.Fatal(err)
	}
	for _, tc := range []struct{ name, at, date, ends string }{
		{"after dinner", "2026-03-14 19:00:00", "2026-03-14", "2026-03-15 06:00:00"},
		{"the last second", "2026-03-15 05:59:59", "2026-03-14", "2026-03-15 06:00:00"},
		{"the first second", "2026-03-15 06:00:00", "2026-03-15", "2026-03-16 06:00:00"},
		{"New Year's night", "2027-01-01 00:30:00", "2026-12-31", "2027-01-01 06:00:00"},
		{"the morning that summer time begins", "2026-03-29 06:30:00", "2026-03-29", "2026-03-30 06:00:00"},
		{"the night that it ends", "2026-10-25 05:30:00", "2026-10-24", "2026-10-25 06:00:00"},
	} {
		at, _ := time.ParseInLocation(time.DateTime, tc.at, oslo)
		end, _ := time.ParseInLocation(time.DateTime, tc.ends, oslo)
		evening := stats.EveningOf(at)
		if evening.Date() != tc.date || evening.OverAt(end.Add(-time.Second)) || !evening.OverAt(end) {
			t.Errorf("%s: %+v, want the evening of %s until %s", tc.name, evening, tc.date, tc.ends)
		}
	}
}

func TestAYearGoesByRatingAndAnEveningByWins(t *testing.T) {
	standing := func(player int64, rating, wins, games int) stats.Standing {
		return stats.Standing{Player: player, Ratings: []stats.Rating{{Value: rating}}, Wins: stats.Rate{Hits: wins, Of: games}}
	}
	// In the order of a Leaderboard. Player 5 has played too few games for a place, and 6 has finished none.
	board := []stats.Standing{
		standing(1, 1020, 1, 4), standing(2, 1005, 0, 3), standing(3, 1005, 3, 9), standing(4, 970, 1, 3),
		standing(5, 1030, 2, 2), standing(6, 1000, 0, 0),
	}
	for period, want := range map[stats.Period]string{
		stats.AllTime(): "1:1 2:2 3:2 4:4 5:0", stats.Year("2026"): "1:1 2:2 3:2 4:4 5:0",
		stats.Between("2026-03-14", "2026-03-14", stats.ByWins): "3:1 5:2 1:3 4:3 2:5",
	} {
		var lines []string
		for _, line := range period.Ranking(board) {
			lines = append(lines, fmt.Sprint(line.Player, ":", line.Place))
		}
		if got := strings.Join(lines, " "); got != want {
			t.Errorf("period %q, as player:place: %s, want %s", period, got, want)
		}
	}
}

func TestNobodyIsTheSurestBidderOnAFewBids(t *testing.T) {
	var board []stats.Standing
	for i, made := range []stats.Rate{{Hits: 4, Of: 4}, {Hits: 2, Of: 5}, {}, {Hits: 9, Of: 10}} {
		board = append(board, stats.Standing{Player: int64(i + 1), Made: made})
	}
	var players []int64
	for _, s := range stats.SurestBidders(board) {
		players = append(players, s.Player)
	}
	if got := fmt.Sprint(players); got != "[4 2 1]" {
		t.Errorf("order = %s, want [4 2 1]", got)
	}
}

func TestAnAverageNeedsHalfAsManyGamesAsTheKeenestPlayer(t *testing.T) {
	standing := func(player int64, points, wins, games int) stats.Standing {
		return stats.Standing{Player: player, Points: points, Wins: stats.Rate{Hits: wins, Of: games}}
	}
	// The averages are 30, 40, 60 and 40. Nine games are the most, so a place takes five.
	board := []stats.Standing{standing(1, 270, 3, 9), standing(2, 200, 1, 5), standing(3, 240, 4, 4), standing(4, 240, 2, 6)}
	var lines []string
	for _, line := range stats.Between("2026", "", stats.ByAverage).Ranking(board) {
		lines = append(lines, fmt.Sprint(line.Player, ":", line.Place))
	}
	if got := strings.Join(lines, " "); got != "4:1 2:2 1:3 3:0" {
		t.Errorf("as player:place: %s", got)
	}
}
