package handlers_test

import (
	"net/url"
	"testing"

	"amerikaner/internal/testkit/apptest"
)

func TestANewTableIsToldThatThereIsTooLittleToGoOn(t *testing.T) {
	t.Parallel()
	phone, first := newGame(t, "")
	playToTheEnd(phone, first)
	second := phone.Start(four)
	phone.Open(first+"/end").Says("#chances", "too little to go on", "you have 0.").Has(0, ".chart")
	phone.Open(second+"/end").Says("#chances", "It takes 50 rounds", "you have 6.")
	phone.Open(second+"/players/0").Has(0, "#own-chance")
}

func TestTheChancesAreOneTapFromTheSheetAndDrawnAfterwards(t *testing.T) {
	t.Parallel()
	app := apptest.New(t)
	phone := app.Seed(30)
	game := phone.Start(four)
	phone.Play(game, "0:9 1 2=2 3=1")
	phone.Open(game).Has(0, "#chances, #own-chance").Has(1, ".totals a[href='"+game+"/players/2']")
	during := phone.Open(game+"/end").Has(4, ".chance").Says("#chances", "rounds with the same deal")
	karis := during.Words(".chance:nth-of-type(3) b")
	phone.Open(game+"/players/2").Says("#own-chance", "Chance to win: "+karis)

	phone.Play(game, "2:amerikaner 0=0 1=0 3=0")
	after := phone.Open(game+"/end").Has(4, "#chances polyline").Has(1, "#turn a[href='"+game+"/rounds/2']")
	after.Says("#odds", "Kari had a chance of", "and was down to "+karis)
	after.Says("#turn", "Round 2 mattered most: Kari’s chance went from "+karis+" to 100%. Kari bid Amerikaner and made it.")

	playToTheEnd(phone, phone.Start(four))
	drawn, _ := after.Find("#chances").Html()
	for where, page := range map[string]apptest.Page{
		"after a later game": phone.Open(game + "/end"), "with no signal": app.TakeAway(phone).Get(game + "/end"),
	} {
		if again, _ := page.Find("#chances").Html(); again != drawn {
			t.Errorf("%s the chances are\n%s\nand were\n%s", where, again, drawn)
		}
	}
}

func TestAGameEndedEarlyHasTheChancesHadItGoneOn(t *testing.T) {
	t.Parallel()
	phone := apptest.New(t).Seed(30)
	game := phone.Start(four)
	phone.Play(game, "0:9 1 2=2 3=1")
	phone.Post(game+"/stop", url.Values{"revision": {"2"}, "stop": {"finished"}}).Location()
	phone.Open(game+"/end").Says("#chances", "Round 1 mattered most", "if you had played on").Has(0, "#turn:contains('100%')")
}

func TestEveryFinishedDemoGameHasChancesOrAReason(t *testing.T) {
	t.Parallel()
	phone := apptest.New(t).Seed(30)
	var drawn, explained int
	for _, card := range phone.Open("/history?state=finished").Find(".game-card").EachIter() {
		page := phone.Open(card.AttrOr("href", "")+"/end").Has(1, "#chances")
		if page.Find("#chances .chart").Length() > 0 {
			drawn++
		} else {
			page.Says("#chances", "too little to go on")
			explained++
		}
	}
	if drawn == 0 || explained == 0 {
		t.Errorf("%d games are drawn and %d explained, though the oldest have nothing to learn from", drawn, explained)
	}
}
