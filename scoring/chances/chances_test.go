package chances_test

import (
	"reflect"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"amerikaner/internal/testkit/scoringtest"
	"amerikaner/scoring"
	"amerikaner/scoring/chances"
)

func TestMain(m *testing.M) { scoringtest.Main(m) }

var (
	family    = strings.Fields("Anne Bjørn Kari Ola Åse Per Liv Tor Siv Jon Eva Pål")
	strangers = strings.Fields("A B C D E F G H I J K L")
)

// nine pays 9, 9, 2 and 1.
const nine = "0:9 1 2=2 3=1"

// past is one long game in which some people played the same round again and again.
func past(t *testing.T, names []string, rules, round string, times int) []chances.Game {
	t.Helper()
	g := scoringtest.ParseGame(t, 4, "target=0 "+rules, slices.Repeat([]string{round}, times)...)
	return []chances.Game{{Game: g, Names: names}}
}

func tonight(t *testing.T, seated int, rules string, rows ...string) chances.Game {
	t.Helper()
	g := scoringtest.ParseEvening(t, 5, seated, rules, rows...)
	if err := g.Check(); err != nil {
		t.Fatal(err)
	}
	return chances.Game{Game: g, Names: family}
}

func near(got, want []int) bool {
	const noise = 35
	return slices.EqualFunc(got, want, func(a, b int) bool { return max(a-b, b-a) <= noise })
}

// Strangers played the earlier rounds, so everyone is as likely to get each of the 9, 9, 2 and 1.
func TestTheChancesFollowFromTheRules(t *testing.T) {
	t.Parallel()
	earlier := past(t, strangers, "", nine, 50)
	for _, tc := range []struct {
		name string
		game chances.Game
		want []int
	}{
		{"all start level", tonight(t, 4, ""), []int{250, 250, 250, 250, 0}},
		{"any trick is enough", tonight(t, 4, "", "paper 51 0 0 0"), []int{1000, 0, 0, 0, 0}},
		// Bjørn needs a 9 while Anne gets none: 2 in 4, and then 2 in 3.
		{"the last round", tonight(t, 4, "target=0 rounds=2", "paper 20 16 0 0"), []int{667, 333, 0, 0, 0}},
		// With 18 as bidder he also passes her 9: 1 in 4, and 1 in 4 times 2 in 3 as partner.
		{"old rounds get tonight's rules", tonight(t, 4, "target=0 rounds=2 shares=double_bidder", "paper 20 16 0 0"), []int{583, 417, 0, 0, 0}},
		{"a shared win counts for both", tonight(t, 4, "rounds=1 tie=shared"), []int{500, 500, 500, 500, 0}},
		{"a tie goes to the bidder", tonight(t, 4, "rounds=1 tie=bidding_side"), []int{250, 250, 250, 250, 0}},
		{"the dealer sits out the only round", tonight(t, 5, "playing=4 rounds=1 tie=shared"), []int{0, 500, 500, 500, 500}},
		{"a penalty counts", tonight(t, 4, "", "paper 51 0 0 0", "adjustment -51 0 0 0"), []int{250, 250, 250, 250, 0}},
		{"a substitute gets the chance", tonight(t, 4, "", "paper 51 0 0 0", "lineup 4 1 2 3 4<0"), []int{0, 0, 0, 0, 1000}},
	} {
		if got := chances.Now(tc.game, earlier); !near(got.Chances, tc.want) {
			t.Errorf("%s: %+v, want about %v", tc.name, got, tc.want)
		}
	}
}

func TestThoseWhoAlwaysMakeTheBidAreFavourites(t *testing.T) {
	t.Parallel()
	swapped := []string{"Kari", "Ola", "Anne", "Bjørn"}
	got := chances.Now(tonight(t, 4, "tie=shared"), past(t, swapped, "", nine, 50)).Chances
	if got[0]+got[1] > 10 || min(got[2], got[3]) < 900 {
		t.Errorf("chances = %v, want Kari and Ola to share nearly every win", got)
	}
}

func TestWhatIsLearntAndWhenItIsTooLittle(t *testing.T) {
	t.Parallel()
	for _, tc := range []struct {
		name, rules, rulesThen, round string
		times, rounds                 int
		want                          chances.Obstacle
	}{
		{"just enough", "", "", nine, 50, 50, ""},
		{"one short", "", "", nine, 49, 49, chances.TooFewRounds},
		{"only points", "", "", "paper 9 9 2 1", 50, 50, ""},
		{"points that no round gives", "", "", "paper 90 9 2 1", 50, 0, chances.TooFewRounds},
		{"points under other rules", "", "shares=double_bidder", "paper 18 9 2 1", 50, 0, chances.TooFewRounds},
		{"another deal", "", "tricks=12", nine, 50, 0, chances.TooFewRounds},
		{"a bid that is too low tonight", "min_bid=10", "", nine, 50, 0, chances.TooFewRounds},
		{"redeals", "", "", "redeal", 50, 0, chances.TooFewRounds},
		{"no end", "target=0", "", nine, 50, 50, chances.NoEnd},
		{"a target of thousands", "target=5000", "", nine, 50, 50, chances.TooFarOff},
		{"totals that only fall", "all_pass=minus_per_trick", "all_pass=minus_per_trick", "all_pass 0=4 1=3 2=3 3=3", 50, 50, chances.TooFarOff},
	} {
		got := chances.Now(tonight(t, 4, tc.rules), past(t, strangers, tc.rulesThen, tc.round, tc.times))
		if got.Obstacle != tc.want || got.Rounds != tc.rounds || (got.Chances == nil) != (tc.want != "") {
			t.Errorf("%s: %+v, want %q from %d rounds", tc.name, got, tc.want, tc.rounds)
		}
	}
}

func TestTheTurnIsTheWinnersGreatestRise(t *testing.T) {
	t.Parallel()
	g := tonight(t, 4, "", "paper 0 30 0 0", "redeal", "paper 51 -30 0 0", nine)
	course := chances.CourseOf(g, past(t, strangers, "", nine, 50))
	turn, _ := course.Turn(g.Sheet())
	if turn.Position != 3 || turn.Seat != 0 || turn.From > 100 || turn.To != chances.Certain {
		t.Errorf("turn = %+v, want Anne's 51 points", turn)
	}
	if len(course) != 5 || !slices.Equal(course[1].Chances, course[2].Chances) {
		t.Errorf("course = %v, want the start and four rows, and no change for the redeal", course)
	}
}

func TestAVeryLongGameHasChancesForItsLastRows(t *testing.T) {
	t.Parallel()
	g := tonight(t, 4, "target=9000", slices.Repeat([]string{"paper 9 8 2 1"}, 1000)...)
	course := chances.CourseOf(g, past(t, strangers, "", nine, 50))
	if len(course) < 20 || len(course) > 61 || course.Last().Position != 1000 || course.Last().Chances[0] != chances.Certain {
		t.Errorf("%d estimates, ending with %+v", len(course), course.Last())
	}
}

func TestAnyGameIsDrawnWithTheChancesThatWereShownDuringPlay(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		g := chances.Game{Game: scoringtest.Evening(t), Names: family}
		g.Rounds = g.Rounds[:min(len(g.Rounds), 4)]
		earlier := slices.Repeat([]chances.Game{g}, chances.GamesLearnt)
		course := chances.CourseOf(g, earlier)
		course.Turn(g.Sheet())
		drawn := rapid.SampledFrom(course).Draw(t, "row")
		if drawn.Position < len(g.Rounds) && !g.Rounds[drawn.Position].WithPrevious {
			g.Rounds = g.Rounds[:drawn.Position]
			g.DealtIn = nil
		}
		shown := chances.Now(g, earlier)
		if !reflect.DeepEqual(shown.Chances, drawn.Chances) {
			t.Fatalf("shown %+v, drawn %+v", shown, drawn)
		}
		sum := 0
		for _, chance := range shown.Chances {
			sum += chance
		}
		if shown.Obstacle == "" && sum < chances.Certain-scoring.MaxSeated {
			t.Fatalf("the chances %v leave room for nobody to win", shown.Chances)
		}
	})
}
