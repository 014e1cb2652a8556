package scoring_test

import (
	"slices"
	"testing"

	"amerikaner/internal/refusal"
	"amerikaner/internal/testkit/scoringtest"
	"amerikaner/scoring"
)

func TestMain(m *testing.M) { scoringtest.Main(m) }

func TestPoints(t *testing.T) {
	for _, tc := range []struct {
		name, rules, round string
		want               []int
	}{
		{"an overtrick earns nothing", "tricks=12", "0:8 1 2=2 3=1", []int{8, 8, 2, 1}},
		{"one short costs both partners", "", "0:9 1 2=3 3=2", []int{-9, -9, 3, 2}},
		{"four to the defenders is made with 13", "", "0:9 1 2=2 3=2", []int{9, 9, 2, 2}},
		{"and failed with 12", "tricks=12", "0:9 1 2=2 3=2", []int{-9, -9, 2, 2}},
		{"bidding 13 is no Amerikaner", "", "2:13 0 1=0 3=0", []int{13, 0, 13, 0}},
		{"a made Amerikaner", "", "1:amerikaner 0=0 2=0 3=0", []int{0, 52, 0, 0}},
		{"a failed Amerikaner", "", "1:amerikaner 0=1 2=0 3=2", []int{1, -52, 0, 2}},
		{"an Amerikaner is never doubled", "shares=double_bidder target=100", "0:amerikaner 1=0 2=0 3=0", []int{52, 0, 0, 0}},
		{"a double bidder loses double", "shares=double_bidder", "0:9 1 2=3 3=2", []int{-18, -9, 3, 2}},
		{"half rounds down when won", "shares=half_partner", "0:9 1 2=1 3=1", []int{9, 4, 1, 1}},
		{"and toward zero when lost", "shares=half_partner", "0:9 1 2=4 3=1", []int{-9, -4, 4, 1}},
		{"a failed bid may be free", "failed_bid=zero shares=double_bidder", "0:9 1 2=4 3=1", []int{0, 0, 4, 1}},
		{"a failed Amerikaner never is", "failed_bid=zero", "0:amerikaner 1=1 2=0 3=0", []int{-52, 1, 0, 0}},
		{"nor with a partner", "failed_bid=zero pair_amerikaner=25", "0:pair_amerikaner 1 2=1 3=0", []int{-25, -25, 1, 0}},
		{"a pair Amerikaner follows the shares", "pair_amerikaner=25 shares=double_bidder", "0:pair_amerikaner 1 2=0 3=0", []int{50, 25, 0, 0}},
		{"alone", "alone=true", "3:7 0=2 1=2 2=2", []int{2, 2, 2, 7}},
		{"all passed, minus", "all_pass=minus_per_trick", "all_pass 0=6 1=4 2=3 3=0", []int{-6, -4, -3, 0}},
		{"all passed, plus", "all_pass=plus_per_trick", "all_pass 0=6 1=4 2=3 3=0", []int{6, 4, 3, 0}},
		{"a redeal", "all_pass=dealer_bids", "redeal", []int{0, 0, 0, 0}},
		{"two players have no partner", "", "1:7 0=5", []int{5, 7}},
		{"three players", "", "0:12 2 1=6", []int{-12, 6, -12}},
		{"five players", "", "0:6 4 1=1 2=1 3=2", []int{6, 1, 1, 2, 6}},
		{"six players", "", "5:4 0 1=1 2=1 3=1 4=2", []int{-4, 1, 1, 1, 2, -4}},
	} {
		t.Run(tc.name, func(t *testing.T) {
			got := scoringtest.ParseGame(t, len(tc.want), tc.rules, tc.round).Sheet().Totals
			if !slices.Equal(got, tc.want) {
				t.Errorf("points = %v, want %v", got, tc.want)
			}
		})
	}
}

func TestRefusedRounds(t *testing.T) {
	for _, tc := range []struct {
		players      int
		rules, round string
		want         refusal.Code
	}{
		{4, "", "0:6 1 2=0 3=0", scoring.BidTooLow},
		{4, "min_bid=0", "0:0 1 2=0 3=0", scoring.BidTooLow},
		{4, "tricks=12", "0:13 1 2=0 3=0", scoring.BidTooHigh},
		{4, "", "0:8 0 1=0 2=0 3=0", scoring.OwnPartner},
		{4, "", "0:8 1=0 2=0 3=0", scoring.MissingPartner},
		{4, "alone=true pair_amerikaner=25", "0:pair_amerikaner 1=0 2=0 3=0", scoring.MissingPartner},
		{4, "", "0:amerikaner 1 2=0 3=0", scoring.NoPartnerHere},
		{2, "", "0:8 1", scoring.NoPartnerHere},
		{4, "", "0:8 1 2=0", scoring.MissingTricks},
		{4, "", "0:8 1 2=-1 3=2", scoring.NegativeTricks},
		{4, "", "0:8 1 1=4 2=0 3=2", scoring.NotADefender},
		{4, "", "0:8 1 2=7 3=7", scoring.TooManyTricks},
		{4, "", "0:8 1 2=9223372036854775807 3=9223372036854775807", scoring.TooManyTricks},
		{4, "", "4:8 1 0=0 2=0 3=0", scoring.NoSuchSeat},
		{4, "all_pass=plus_per_trick", "all_pass 0=3 1=3 2=3 3=3", scoring.TricksDontAdd},
		{4, "", "all_pass 0=4 1=3 2=3 3=3", scoring.KindForbidden},
		{4, "amerikaner=0", "0:amerikaner 1=0 2=0 3=0", scoring.KindForbidden},
		{4, "", "0:pair_amerikaner 1 2=0 3=0", scoring.KindForbidden},
		{4, "", "adjustment 10001 0 0 0", scoring.BadPoints},
		{4, "", "misere", scoring.UnknownKind},
	} {
		err := scoringtest.ParseRules(t, tc.players, tc.rules).Check(tc.players, scoringtest.ParseRound(t, tc.round))
		if got := refusal.Of(err); got.Code != tc.want {
			t.Errorf("%q under %q: %v, want %s", tc.round, tc.rules, err, tc.want)
		}
	}
}

func TestDealsFollowFromWhatIsGiven(t *testing.T) {
	for _, tc := range []struct {
		players int
		given   string
		want    [3]int
	}{
		{2, "", [3]int{12, 0, 6}},
		{3, "", [3]int{17, 0, 9}},
		{3, "tricks=16", [3]int{16, 4, 8}},
		{4, "", [3]int{13, 0, 7}},
		{4, "tricks=12", [3]int{12, 4, 6}},
		{4, "kitty=4", [3]int{12, 4, 6}},
		{4, "tricks=12 kitty=0 min_bid=0", [3]int{12, 0, 0}},
		{5, "", [3]int{10, 0, 5}},
		{5, "kitty=2", [3]int{10, 2, 5}},
		{5, "tricks=11", [3]int{11, 0, 6}},
		{6, "", [3]int{8, 0, 4}},
	} {
		r := scoringtest.ParseRules(t, tc.players, tc.given)
		if got := [3]int{r.Tricks, r.Kitty, r.MinBid}; got != tc.want {
			t.Errorf("%d players, %q: %v, want %v", tc.players, tc.given, got, tc.want)
		}
	}
}
