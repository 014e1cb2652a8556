package handlers_test

import (
	"encoding/json"
	"fmt"
	"net/url"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"

	"amerikaner/internal/testkit/apptest"
)

func handsFound(phone *apptest.Phone, query string) string {
	return phone.Open("/hands?"+query).Attribute("[data-count]", "data-count")
}

func TestHandsAreFoundByWhatHappenedAndOpenAtTheirRow(t *testing.T) {
	t.Parallel()
	phone, game := newGame(t, "&target=200")
	phone.Play(game, "0:9 1 2=2 3=1", "1:10 0 2=3 3=1", "1:10 2 0=1 3=1", "2:amerikaner 0=1 1=0 3=0")
	phone.Open(game).Submit("#round", "contract=paper&points-0=9&points-1=9&points-2=2&points-3=1").Location()
	phone.Open(game+"/adjust").Submit("#round", "note=Ola+sølte+kaffe&points-3=-5").Location()
	phone.Open(game+"/details").Submit("#details", "first_dealer=0&date=2025-12-20&note=På+hytta").Location()
	phone.Open("/seasons/new").Submit("#season", "name=Juleligaen&from=2025-12-01&to=2025-12-31").Location()
	phone.Play(phone.Start(four), "1:10 3 0=0 2=0")

	for query, want := range map[string]int{
		"": 6, "bidder=Bjørn": 3, "bidder=bjorn&bid=10": 3, "bidder=Bjørn&made=false": 1, "partner=Anne": 1, "made=true": 3, "made=false": 2,
		"bid=amerikaner": 1, "bid=Amerikaner&made=true": 0, "bid=number": 4, "bid=13": 0, "defender=Anne": 3, "side=Anne&side=Bjørn": 2,
		"period=2025": 5, "period=tonight": 1, "period=season-1&bid=10": 2, "tricks=13&players=4": 6, "tricks=17": 0,
		"q=hytta": 5, "q=HYTTA+bjorn": 3, "q=solte": 1, "q=20.12.2026": 0, "q=20.12.2025": 5, "q=juleligaen+kari": 2, "q=%25": 0,
		"q=Kari+amerikaner": 1, "q=Bjørn+10": 3, "q=Anne+og+Bjørn": 2, "q=20.+des": 5, "q=10+des": 0, "q=mars": 1,
	} {
		if got := handsFound(phone, query); got != strconv.Itoa(want) {
			t.Errorf("%s finds %q, want %d", query, got, want)
		}
	}
	failed := phone.Open("/hands?bidder=Bjørn&made=false").Says("#hands", "Bjørn bid 10 with Anne Failed with 9 tricks.", "−10")
	if got := failed.Attribute("#hands a", "href"); got != game+"/rounds/2" {
		t.Errorf("the hand leads to %s", got)
	}
	phone.Open("/hands?bidder=Bjørn").Says("#found", "2 made (67%)", "1 failed", "Bjørn got 10 points from this")
	phone.Open("/history?q=juleligaen").Has(1, ".game-card")
	phone.Open("/history?q=amerikaner").Has(1, ".game-card")
	for _, address := range []string{"/hands?bid=13", "/stats/pairs", "/stats/versus?a=Anne&b=Ola"} {
		phone.Open(address).Says("#points-only", "That goes for 1 round")
	}
}

func TestANameIsNotTakenForAMonth(t *testing.T) {
	t.Parallel()
	phone, game := newGame(t, "")
	phone.Open(game+"/details").Submit("#details", "first_dealer=0&date=2026-01-10").Location()
	jans := phone.Start("player=Jan&player=Liv")
	phone.Play(jans, "0:10 1=1")
	for query, want := range map[string]string{"jan": jans, "jan+10": jans, "10.+jan": game, "januar": game} {
		phone.Open("/history?q="+query).Has(1, ".game-card").Has(1, ".game-card[href='"+want+"']")
	}
}

func TestASearchThatMakesNoSenseGetsASentence(t *testing.T) {
	t.Parallel()
	phone, game := newGame(t, "")
	playToTheEnd(phone, game)
	for address, sentence := range map[string]string{
		"/hands?bidder=<b>Per":            "Nobody at this table is called “<b>Per”",
		"/hands?bidder=Anne&partner=Anne": "Anne is chosen twice",
		"/hands?bid=mange":                "“mange” is not a bid",
		"/hands?bid=-1":                   "“-1” is not a bid",
		"/hands?made=kanskje":             "not “kanskje”",
		"/hands?period=ifjor":             "“ifjor” is not a period",
		"/history?year=2026-13":           "“2026-13” is not a period",
		"/stats?period=2026-02-30":        "“2026-02-30” is not a period",
		"/stats/review?period=x":          "“x” is not a period",
		"/stats/versus?a=Anne&b=Anne":     "Anne is chosen twice",
		"/stats/versus?a=Anne&b=Per":      "Nobody at this table is called “Per”",
	} {
		phone.Open(address).Says(".alert", sentence).Has(0, "[data-count], [data-ahead]")
	}
	phone.Open("/hands?bid=mange&q=hytta&bidder=Kari").Has(1, "[name=q][value=hytta]").Says("[name=bidder] [selected]", "Kari")
	phone.Open("/stats/versus?a=Anne").Has(0, ".alert").Says("[name=a] [selected]", "Anne")
}

func TestPagesOfHandsHoldEachOnce(t *testing.T) {
	t.Parallel()
	phone := apptest.New(t).Seed(12)
	seen := map[string]bool{}
	for next := "/hands?made=true"; next != ""; {
		page := phone.Open(next)
		for _, hand := range page.Find("#hands .game-card").EachIter() {
			link := hand.AttrOr("href", "")
			if seen[link] {
				t.Errorf("%s came twice", link)
			}
			seen[link] = true
		}
		next = page.Attribute("[rel=next]", "href")
	}
	if count := handsFound(phone, "made=true"); count != strconv.Itoa(len(seen)) || len(seen) < 50 {
		t.Errorf("it says %s, and lists %d", count, len(seen))
	}
}

// exportedGame is read from the export, so that the test's counts share no code with the app's.
type exportedGame struct {
	Evening string
	Rules   struct{ Tricks int }
	Seated  []string
	Rounds  []struct {
		Kind, Bidder, Partner string
		Bid                   int
		Tricks                map[string]int
		Seated                []string
	}
	Result struct {
		Players, Winners []string
		Totals           []int
		Finished         bool
	}
}

// countExport gives the number that each of some addresses should show.
func countExport(games []exportedGame) (hands, ahead map[string]int) {
	hands, ahead = map[string]int{}, map[string]int{}
	for _, g := range games {
		seated := g.Result.Players
		if g.Seated != nil {
			seated = g.Seated
		}
		for _, round := range g.Rounds {
			if round.Kind == "lineup" {
				seated = round.Seated
			}
			if round.Bidder == "" {
				continue
			}
			bid, needed, taken := strconv.Itoa(round.Bid), round.Bid, g.Rules.Tricks
			if round.Kind != "bid" {
				bid, needed = "amerikaner", g.Rules.Tricks
			}
			for defender, tricks := range round.Tricks {
				taken -= tricks
				hands["bidder="+round.Bidder+"&defender="+defender]++
			}
			hands[fmt.Sprint("bidder=", round.Bidder, "&bid=", bid, "&made=", taken >= needed)]++
			hands["bidder="+round.Bidder+"&period="+g.Evening[:4]]++
			if round.Partner != "" {
				hands["bidder="+round.Bidder+"&partner="+round.Partner]++
			}
		}
		total := func(name string) int { return g.Result.Totals[slices.Index(g.Result.Players, name)] }
		for _, a := range seated {
			for _, b := range seated {
				if g.Result.Finished && total(a) > total(b) {
					ahead[a+" "+b]++
				}
			}
		}
	}
	return hands, ahead
}

func TestTheCountsAgreeWithASeparateCountOfTheDemosExport(t *testing.T) {
	t.Parallel()
	phone := apptest.New(t).Seed(200)
	var file struct{ Games []exportedGame }
	apptest.Must(t, json.Unmarshal([]byte(phone.Open("/export.json").Body), &file))
	hands, ahead := countExport(file.Games)
	if len(hands) < 100 || len(ahead) != 30 {
		t.Fatalf("only %d searches and %d pairs", len(hands), len(ahead))
	}
	for query, want := range hands {
		if got := handsFound(phone, query); got != strconv.Itoa(want) {
			t.Errorf("%s finds %s, and the export has %d", query, got, want)
		}
	}
	for pair, want := range ahead {
		a, b, _ := strings.Cut(pair, " ")
		if got := phone.Open("/stats/versus?a=" + a + "&b=" + b).Words("[data-ahead='" + a + "']"); got != strconv.Itoa(want) {
			t.Errorf("%s is ahead of %s %s times, and in the export %d", a, b, got, want)
		}
	}
}

var number = regexp.MustCompile(`\d+`)

func TestEveryCountLeadsToJustSoManyHandsOrGames(t *testing.T) {
	t.Parallel()
	phone := apptest.New(t).Seed(60)
	checked := 0
	for _, address := range []string{
		"/players/" + playerID(phone, "Bjørn"), "/players/" + playerID(phone, "Kari") + "?period=2025", "/stats", "/stats/records", "/stats/pairs?period=season-1",
		"/stats/versus?a=Anne&b=" + url.QueryEscape("Åsmund"), "/stats/review?period=2025",
	} {
		for _, link := range phone.Open(address).Find("main").Find("a[href^='/hands?'], a[href^='/history?']").Not(".menu a[href*='player=']").EachIter() {
			target := link.AttrOr("href", "")
			found := number.FindString(phone.Open(target).Words("#found"))
			if !slices.Contains(number.FindAllString(link.Text(), -1), found) {
				t.Errorf("on %s, %q leads to %s, which finds %s", address, link.Text(), target, found)
			}
			checked++
		}
	}
	if checked < 70 {
		t.Errorf("only %d links", checked)
	}
}
