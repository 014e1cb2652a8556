package scoring_test

import (
	"slices"
	"testing"

	"pgregory.net/rapid"

	"amerikaner/internal/testkit/scoringtest"
	"amerikaner/scoring"
)

func TestWhatThePointsTell(t *testing.T) {
	for _, tc := range []struct {
		rules, paper string
		want         []string
	}{
		{"", "paper 9 9 2 1", []string{"0:9 1 2=2 3=1", "1:9 0 2=2 3=1"}},
		{"", "paper 3 -9 2 -9", []string{"1:9 3 0=3 2=2", "3:9 1 0=3 2=2"}},
		{"shares=double_bidder", "paper 9 18 2 1", []string{"1:9 0 2=2 3=1"}},
		{"", "paper 0 0 52 0", []string{"2:amerikaner 0=0 1=0 3=0"}},
		{"all_pass=minus_per_trick", "paper -4 -4 -5 0", []string{"all_pass 0=4 1=4 2=5 3=0"}},
		{"", "paper 9 8 2 1", nil},
		{"", "paper 9 9 3 2", nil},
	} {
		got := scoringtest.ParseRules(t, 4, tc.rules).Readings(scoringtest.ParseRound(t, tc.paper))
		isWanted := func(reading scoring.Round, short string) bool { return reading.Equal(scoringtest.ParseRound(t, short)) }
		if !slices.EqualFunc(got, tc.want, isWanted) {
			t.Errorf("%s %s reads as %+v, want %q", tc.rules, tc.paper, got, tc.want)
		}
	}
}

func TestEveryRoundIsAmongTheReadingsOfItsPoints(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		for _, line := range scoringtest.Evening(t).Sheet().Lines {
			if !line.Round.Kind.HasTricks() {
				continue
			}
			seating, round := line.Seating(), line.Round
			round.Trump, round.Called = "", ""
			paper := seating.Rules.AsPaper(round)
			readings := seating.Rules.Readings(paper)
			if !slices.ContainsFunc(readings, round.Equal) {
				t.Fatalf("%+v is not among %+v", round, readings)
			}
			for _, reading := range readings {
				if seating.Check(reading) != nil || !seating.Rules.Explains(reading, paper) {
					t.Fatalf("%+v is no reading of %+v", reading, paper)
				}
			}
		}
	})
}
