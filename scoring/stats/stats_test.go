package stats_test

import (
	"reflect"
	"strings"
	"testing"

	"amerikaner/internal/testkit/scoringtest"
	"amerikaner/scoring"
	"amerikaner/scoring/stats"
)

const anne, bjørn, kari, ola = 1, 2, 3, 4

// history is small enough to work out on paper. The totals after each row stand beside it.
func history(t *testing.T) []*stats.Game {
	game := func(id, rules string, stop scoring.Stop, rounds ...string) *stats.Game {
		g := scoringtest.ParseGame(t, 4, rules, rounds...)
		g.Stop = stop
		return stats.Summarize(stats.Label{ID: id}, []int64{anne, bjørn, kari, ola}, g.Sheet())
	}
	return []*stats.Game{
		game("first", "", "",
			"1:9 2 0=1 3=1",            // 1 9 9 1
			"0:8 3 1=4 2=3",            // −7 13 12 −7
			"0:9 1 2=1 3=1",            // 2 22 13 −6
			"0:amerikaner 1=0 2=0 3=0", // 54 22 13 −6: Anne wins
			"0:13 1 2=5 3=5"),          // not counted
		game("abandoned", "", scoring.StopAbandoned,
			"0:9 1 2=3 3=2",    // failed
			"paper 0 0 -90 0"), // would be the lowest total
		game("shared", "target=15 tie=shared", "",
			"0:8 1 2=2 3=3",   // 8 8 2 3
			"paper 1 1 -12 9", // 9 9 −10 12
			"1:7 0 2=1 3=1"),  // 16 16 −9 13: Anne and Bjørn share it
	}
}

func tally(games []*stats.Game) stats.Tally { return stats.Tally{}.With(games) }

func equal(t *testing.T, what string, got, want any) {
	t.Helper()
	if !reflect.DeepEqual(got, want) {
		t.Errorf("%s = %+v, want %+v", what, got, want)
	}
}

func TestLeaderboard(t *testing.T) {
	// From level, the first game's places give +16, +5.33, −5.33 and −16. In the second, Anne is expected to
	// score .5153 + .5307 + .5459 against the others and gets 2.5, which is +9.69. Likewise Bjørn's 1.5307
	// gives +10.34; Kari's 1.4693 and nothing gives −15.67; and Ola's 1.4081 and 1 gives −4.35.
	var got [][]int
	for _, s := range tally(history(t)).Leaderboard() {
		got = append(got, []int{int(s.Player), s.Wins.Hits, s.Wins.Of, s.Made.Hits, s.Made.Of, s.Ratings[0].Value, s.Rating()})
		if s.Ranked() {
			t.Errorf("player %d has a place after two games", s.Player)
		}
	}
	equal(t, "the board", got, [][]int{
		{anne, 2, 2, 3, 5, 1016, 1026},
		{bjørn, 1, 2, 2, 2, 1005, 1016},
		{ola, 0, 2, 0, 0, 984, 980},
		{kari, 0, 2, 0, 0, 995, 979},
	})
}

func TestProfile(t *testing.T) {
	p := tally(history(t)).ProfileOf(anne)
	equal(t, "bidding", p.Bidding, stats.Rate{Hits: 5, Of: 7})
	equal(t, "by bid", p.ByBid, map[int]stats.Rate{8: {Hits: 1, Of: 2}, 9: {Hits: 1, Of: 2}})
	equal(t, "unbid", p.Unbid, stats.Rate{Hits: 2, Of: 2})
	equal(t, "Amerikaners", p.Amerikaners, stats.Rate{Hits: 1, Of: 1})
	equal(t, "roles", p.Roles, map[scoring.Role]stats.Earnings{
		scoring.AsBidder: {Points: -8 + 9 + 52 - 9 + 8, Rounds: 5}, scoring.AsPartner: {Points: 7, Rounds: 1}, scoring.AsDefender: {Points: 1, Rounds: 1},
	})
	equal(t, "partners", p.Partners, []stats.Partner{{Player: bjørn, Made: stats.Rate{Hits: 3, Of: 4}}, {Player: ola, Made: stats.Rate{Of: 1}}})
	equal(t, "rivals", p.Rivals, []stats.Rival{
		{Player: bjørn, Duels: stats.Duels{Ahead: 1, Games: 2}},
		{Player: kari, Duels: stats.Duels{Ahead: 2, Games: 2}},
		{Player: ola, Duels: stats.Duels{Ahead: 2, Games: 2}},
	})
	equal(t, "Kari's form", tally(history(t)).ProfileOf(kari).Form, []stats.Finish{{Game: "first", Place: 3}, {Game: "shared", Place: 4}})
	if _, _, found := p.BestAndWorst(); found {
		t.Error("a best partner was named on four bids and one")
	}
}

func TestBestAndWorstPartnerNeedFiveBidsEach(t *testing.T) {
	rounds := strings.Repeat("0:7 1 2=0 3=0;", 4) + "1:13 0 2=1 3=0;" + strings.Repeat("2:13 0 1=1 3=0;", 5) + "0:7 3 1=0 2=0"
	game := stats.Summarize(stats.Label{}, []int64{anne, bjørn, kari, ola}, scoringtest.ParseGame(t, 4, "target=0", strings.Split(rounds, ";")...).Sheet())
	best, worst, found := tally([]*stats.Game{game}).ProfileOf(anne).BestAndWorst()
	equal(t, "best and worst", []any{best.Player, best.Made.Percent(), worst.Player, found}, []any{int64(bjørn), 80, int64(kari), true})
}

func TestPartnerships(t *testing.T) {
	equal(t, "pairs", tally(history(t)).Partnerships(), map[stats.Pair]stats.Rate{
		{Bidder: bjørn, Partner: kari}: {Hits: 1, Of: 1}, {Bidder: anne, Partner: ola}: {Of: 1},
		{Bidder: anne, Partner: bjørn}: {Hits: 2, Of: 3}, {Bidder: bjørn, Partner: anne}: {Hits: 1, Of: 1},
	})
}

func TestRecords(t *testing.T) {
	lowest := stats.Record{Kind: stats.LowestTotal, Player: kari, Value: -9, Game: "shared"}
	all := tally(history(t))
	equal(t, "records", all.Records(), []stats.Record{
		{Kind: stats.Comeback, Player: anne, Value: 20, Game: "first"},
		{Kind: stats.QuickestWin, Player: anne, Value: 4, Game: "first"},
		{Kind: stats.WinningRun, Player: anne, Value: 2, Game: "shared"},
		lowest,
	})
	equal(t, "broken", all.RecordsBrokenIn("shared"), []stats.Record{lowest})
	equal(t, "broken in the first game", len(all.RecordsBrokenIn("first")), 0)
	equal(t, "the run's games", all.GamesBehind(all.Records()[2]), []string{"first", "shared"})
	made := all.Amerikaners
	equal(t, "Amerikaners", []any{len(made), made[0].Bidder, made[0].Game.ID, made[0].Position}, []any{1, int64(anne), "first", int16(4)})
}

func TestRecap(t *testing.T) {
	late := scoringtest.ParseGame(t, 4, "", "1:9 2 0=1 3=1", "0:8 3 1=4 2=3", "0:9 1 2=1 3=1", "0:amerikaner 1=0 2=0 3=0")
	equal(t, "a game decided late", stats.RecapOf(late.Sheet()), stats.Recap{LeadChanges: 1, Decider: 4})
	early := scoringtest.ParseGame(t, 2, "", "paper 5 0", "paper 0 9", "paper 4 0", "paper 9 0", "paper 40 0")
	equal(t, "a game decided early", stats.RecapOf(early.Sheet()), stats.Recap{LeadChanges: 2, Decider: 4})
}

func TestPartnersCanLoseTheLeadAndATieBreakDecidesLast(t *testing.T) {
	game := scoringtest.ParseGame(t, 4, "target=20 tie=bidding_side", "2:7 3 0=0 1=0", "0:9 1 2=0 3=0", "1:11 0 2=0 3=0")
	equal(t, "the recap", stats.RecapOf(game.Sheet()), stats.Recap{LeadChanges: 1, Decider: 3})
}

func TestEmptyGamesAndCarriedOverPointsSetNoRecord(t *testing.T) {
	var games []*stats.Game
	for _, rounds := range [][]string{nil, {"adjustment 45 0", "0:8 1=0"}, {"paper 0 45", "1:8 0=0"}} {
		g := scoringtest.ParseGame(t, 2, "", rounds...)
		g.Stop = scoring.StopFinished
		games = append(games, stats.Summarize(stats.Label{}, []int64{anne, bjørn}, g.Sheet()))
	}
	records := tally(games).Records()
	equal(t, "records", records, []stats.Record{{Kind: stats.LowestTotal, Player: bjørn}})
	equal(t, "wins", tally(games).Leaderboard()[0].Wins, stats.Rate{Hits: 1, Of: 2})
}

func TestVersus(t *testing.T) {
	// Anne defended against Bjørn's 9, which held. He defended against her 8, which failed, and her Amerikaner.
	equal(t, "Anne against Bjørn", tally(history(t)).Versus(anne, bjørn), stats.Versus{
		Duels: stats.Duels{Ahead: 1, Games: 2}, Years: []stats.DuelsInYear{{Duels: stats.Duels{Ahead: 1, Games: 2}}},
		FirstBids: stats.Rate{Hits: 2, Of: 3}, SecondBids: stats.Rate{Hits: 1, Of: 1},
		FirstStops: stats.Rate{Of: 1}, SecondStops: stats.Rate{Hits: 1, Of: 2},
	})
}

func TestTheReview(t *testing.T) {
	all := tally(history(t))
	equal(t, "the best hand", []any{all.BestHand.Game.ID, all.BestHand.Position}, []any{"first", int16(4)})
	equal(t, "the worst fall, of 9 in a game that was abandoned", []any{all.WorstFall.Game.ID, all.WorstFall.BiddersPoints()}, []any{"abandoned", -9})
	equal(t, "the closest game", []any{all.Closest.ID, all.Closest.Margin()}, []any{"shared", 0})
	var kinds []stats.FeatKind
	for _, feat := range all.Feats(stats.AllTime().Ranking(all.Leaderboard())) {
		kinds = append(kinds, feat.Kind)
	}
	equal(t, "the feats of Anne, Bjørn, Ola and Kari", kinds, []stats.FeatKind{stats.MadeAmerikaner, stats.Finishes, stats.Finishes, stats.Finishes})
}
