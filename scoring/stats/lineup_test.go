package stats_test

import (
	"testing"

	"amerikaner/internal/testkit/scoringtest"
	"amerikaner/scoring/stats"
)

func TestBidsCountForWhoMadeThemAndTheResultForWhoWasLeft(t *testing.T) {
	const eva, per = 5, 6
	sheet := scoringtest.ParseEvening(t, 6, 5, "playing=4 target=25",
		"2:10 1 3=2 4=1",        // 0 10 10 2 1, and Anne sits out
		"2:7 0 3=3 4=3",         // 7 10 17 5 4
		"lineup 0 1 5 3 4 5<2",  // Per takes over Kari's 17
		"5:9 0 1=2 3=1").Sheet() // Per wins on 26
	games := []*stats.Game{stats.Summarize(stats.Label{ID: "evening"}, []int64{anne, bjørn, kari, ola, eva, per}, sheet)}

	left, substitute, sitter := tally(games).ProfileOf(kari), tally(games).ProfileOf(per), tally(games).ProfileOf(anne)
	equal(t, "Kari's bids", left.Made, stats.Rate{Hits: 2, Of: 2})
	equal(t, "Kari's games", left.Wins, stats.Rate{})
	equal(t, "Kari's rating", left.Rating(), stats.FirstRating)
	equal(t, "Kari's form", len(left.Form), 0)
	equal(t, "Per's rounds", substitute.Bidding, stats.Rate{Hits: 1, Of: 1})
	equal(t, "Per's wins", substitute.Wins, stats.Rate{Hits: 1, Of: 1})
	equal(t, "Per's rating, ahead of all four", substitute.Rating(), stats.FirstRating+16)
	equal(t, "Per's rivals", len(substitute.Rivals), 4)
	equal(t, "Anne's rounds", sitter.Bidding, stats.Rate{Of: 2})
	equal(t, "the recap", stats.RecapOf(sheet), stats.Recap{Decider: 2})

	records := tally(games).Records()
	equal(t, "the records", records, []stats.Record{{Kind: stats.LowestTotal, Player: eva, Value: 4, Game: "evening"}})
}
