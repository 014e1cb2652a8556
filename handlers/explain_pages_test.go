package handlers_test

import (
	"net/http"
	"net/url"
	"os"
	"strings"
	"testing"
	"time"

	"amerikaner/internal/testkit/apptest"
	"amerikaner/scoring"
)

func TestARowAndATotalAreExplained(t *testing.T) {
	t.Parallel()
	phone, game := newGame(t, "shares=double_bidder")
	phone.Play(game, "1:9 3 0=3 2=2", "0:7 1 2=1 3=0")
	phone.Open(game+"/rounds/1").Says(".explanation",
		"Bjørn bid 9 with Ola as partner.", "13 − 3 (Anne) − 2 (Kari) = 8 tricks, 1 short",
		"bidder, bid failed: 9 × 2", "−18", "3 tricks × 1", "you lose as many points as you bid. The points count double for the bidder.").Has(13, ".trick-picture rect")
	phone.Open(game+"/players/1").Says("h1", "Bjørn: −11 points").Says("#account td", "−18 −18 +7 −11")
	phone.Get(game + "/players/4").Want(http.StatusNotFound)
}

func TestTheLogSaysWhoChangedWhatAndRestoresIt(t *testing.T) {
	t.Parallel()
	app := apptest.New(t)
	phone := app.Phone()
	phone.Header.Set("Cookie", "tz=Europe/Oslo")
	game := phone.Start(four)
	phone.Play(game, "0:9 1 2=2 3=2")
	app.Wait(41 * time.Minute)
	phone.Open(game+"/rounds/1").Submit("#round", apptest.Round("0:9 1 2=3 3=2")).Location()
	phone.Open(game+"/house-rules").Submit("#house-rules", "failed_bid=zero").Follow().Shows("0 0 3 2")

	log := phone.Open(game+"/changes").
		Says("li:nth-child(1)", "When a bid fails: the bid is subtracted → it scores nothing", "Anne −9 → 0").
		Says("li:nth-child(2)", "Round 1 was corrected at 20:41 · Phone 1", "Anne +9 → −9 · Bjørn +9 → −9 · Kari +2 → +3").
		Says("li:nth-child(3)", "Round 1 was saved at 20:00").Says("li:nth-child(4)", "The game was started").
		Says("li:nth-child(4) button", "it scores nothing → the bid is subtracted")
	log.Submit("li:nth-child(4) form", "").Follow().Shows("-9 -9 3 2")
	log.Submit("li:nth-child(3) form", "").Follow().Shows("9 9 2 2")
	phone.Open(game+"/changes").Says("li:nth-child(1)", "Round 1 was restored", "Anne −9 → +9").Says("li:nth-child(2)", "Earlier settings were restored")
}

func TestAVersionThatTheRulesNoLongerAllowIsNotRestored(t *testing.T) {
	t.Parallel()
	phone, game := newGame(t, "")
	phone.Play(game, "0:13 1 2=0 3=0")
	phone.Open(game).Submit("[action$=remove]", "").Location()
	phone.Open(game+"/house-rules").Submit("#house-rules", "tricks=12").Location()
	phone.Open(game+"/changes").Submit("li:contains('was saved') form", "").Want(http.StatusUnprocessableEntity).Says(".alert", "13 is too high")
}

func TestWhatIf(t *testing.T) {
	t.Parallel()
	phone, game := newGame(t, "")
	playToTheEnd(phone, game)
	phone.Open(game+"/what-if").Says(".supposed", "The bidder gets double Anne won after 3 rounds")
	phone.Get(game+"/what-if?min_bid=10").Want(http.StatusUnprocessableEntity).Says(".alert", "Round 1 is impossible")
	phone.Open(game+"/what-if?target=52").Has(0, "#differing").Has(0, "#adopt")

	doubled := phone.Open(game+"/what-if?shares=double_bidder").
		Says("#real", "Anne won after 6 rounds", "Bjørn 26").Says("#supposed", "Anne 54", "Bjørn 13").
		Says("#differing tr:nth-child(1)", "Anne +9 → +18").Says("#differing tr:nth-child(4)", "Not counted")
	phone.Open(game+"/changes").Has(7, "#changes li")
	doubled.Submit("#adopt", "").Follow().Shows("54 13 12 11")
	phone.Open(game+"/changes").Says("li:nth-child(1)", "both score what was bid → the bidder gets double", "Anne won after 6 rounds → Anne won after 3 rounds")
	phone.Open(game+"/end").Says(".remark", "The game was over after round 3").Says(".amended", "Anne won after 6 rounds → Anne won after 3 rounds")
	phone.Open(game+"/players/0").Has(3, "#account s")
}

func TestTheEndIsExplained(t *testing.T) {
	t.Parallel()
	phone := apptest.New(t).Phone()
	for _, tc := range []struct{ rules, rounds, want string }{
		{"target=10", "0:7 2 1=1 3=0; 0:9 1 2=0 3=0", "Anne and Bjørn had 10 or more, which ends the game. When several reach 10 together, the totals decide, not who bid. Anne has the highest total, 16"},
		{"target=9&tie=bidding_side", "1:9 0 2=0 3=0", "level on 9. By the house rule, the last round’s bidder then wins: Bjørn."},
		{"target=9", "1:9 0 2=0 3=0; 2:7 3 0=1 1=0", "After round 1, Anne and Bjørn were level on 9."},
		{"", "0:7 1 2=4 3=3; 0:amerikaner 1=0 2=0 3=0", "Anne made an Amerikaner in round 2, but was on −7 and only got to 45."},
		{"target=0&rounds=2&amerikaner=0", "1:13 2 0=0 3=0", "As a defender: with luck, you win with 1 trick."},
		{"pair_amerikaner=52&shares=half_partner", "0:13 1 2=0 3=0; 0:13 1 2=0 3=0; 0:13 1 2=0 3=0", "an Amerikaner with a partner may be"},
		{"target=20", "0:9 1 2=3 3=0; 0:7 2 1=0 3=0", "As bidder: make a bid of 11 or more with Ola as partner, and you win."},
	} {
		game := phone.Start(four + "&" + tc.rules)
		phone.Play(game, strings.Split(tc.rounds, ";")...)
		phone.Open(game+"/end").Says("main p", tc.want)
	}
}

func TestTheJudgeFollowsTheStartingRules(t *testing.T) {
	t.Parallel()
	const trick = "/judge?trump=spades&card=hearts-2&card=spades-A"
	phone, game := newGame(t, "low_two=true")
	phone.Open(game+trick).Says("#ruling", "The 2 of hearts takes the trick")
	phone.Open("/rules"+trick).Says("#ruling", "The ace of spades takes the trick: it is the only trump.")
	phone.Get(game+trick+"&card=hearts-2").Want(http.StatusUnprocessableEntity).Says("#ruling", "The 2 of hearts can be played only once.")
	phone.Open(game+"/rules").Says("#game-rules .unusual", "A led two wins").Has(1, "#game-rules .unusual")
}

func TestTheCalculatorNeedsNoCookie(t *testing.T) {
	t.Parallel()
	phone := apptest.New(t).Phone()
	phone.Open("/rules").Has(3, ".explanation").Has(1, "a[href='/rules/calculator']")
	action, fields := phone.Open("/rules/calculator?deal-4=12/4/6").Form("#calculator", apptest.Round("0:9 1 2=2 3=2"))
	phone.Open(action+"?"+fields.Encode()).Says(".explanation", "12 − 2 (C) − 2 (D) = 8 tricks", "−9")
	answer := phone.Open(action + "?" + fields.Encode())
	_, rules := answer.Form("#calculator-rules", "shares=double_bidder&"+strings.Join(answer.Checked("#calculator-rules"), "&"))
	phone.Open(action+"?"+rules.Encode()).Says(".explanation", "12 − 2 (C)", "−18")
	phone.Get(action+"?contract=0:5").Want(http.StatusUnprocessableEntity).Says(".alert", "too low")
	phone.Get(action+"?players=9").Want(http.StatusUnprocessableEntity).Says(".alert", "2 to 6 players")
	address, _ := url.Parse(phone.Base)
	if cookies := phone.Client.Jar.Cookies(address); len(cookies) > 0 {
		t.Errorf("got cookies: %v", cookies)
	}
}

func TestTheManualListsEveryHouseRuleWithItsDefault(t *testing.T) {
	t.Parallel()
	manual, err := os.ReadFile("../docs/rules.md")
	apptest.Must(t, err)
	for _, s := range scoring.Defaults(4).Settings() {
		if row := "| `" + s.Name + "` | `" + s.Value + "`"; !strings.Contains(string(manual), row) {
			t.Errorf("docs/rules.md lacks %s", row)
		}
	}
}
