package handlers_test

import (
	"net/http"
	"net/url"
	"testing"
	"time"

	"amerikaner/internal/testkit/apptest"
)

// paperGame imports rows of points for Anne, Bjørn, Kari and Ola.
func paperGame(phone *apptest.Phone, rows ...[4]string) string {
	rounds := ""
	for _, p := range rows {
		rounds += `,{"kind": "paper", "points": {"Anne": ` + p[0] + `, "Bjørn": ` + p[1] + `, "Kari": ` + p[2] + `, "Ola": ` + p[3] + `}}`
	}
	file := `{"format": "amerikaner", "version": 1, "games": [{"players": ["Anne", "Bjørn", "Kari", "Ola"], "rounds": [` + rounds[1:] + `]}]}`
	return phone.Upload(file).Submit("#confirm", "").Location()
}

func TestWhatIfDoesNotPretendToRescorePaper(t *testing.T) {
	t.Parallel()
	phone := apptest.New(t).Phone()
	game := paperGame(phone, [4]string{"9", "9", "2", "1"}, [4]string{"10", "1", "10", "2"})
	phone.Open(game+"/what-if").Says("#paper", "cannot be rescored").Has(0, ".supposed:contains(double)")
	phone.Open(game+"/what-if?shares=double_bidder").Says("#paper", "cannot be rescored").Has(0, "#supposed, #adopt, p:contains('same points')")
	phone.Open(game+"/what-if?target=15").Says("#supposed", "Anne won after 2 rounds")
}

func TestARowsNoteIsInTodaysPointsAndNumbers(t *testing.T) {
	t.Parallel()
	phone, game := newGame(t, "")
	phone.Play(game, "0:9 1 2=2 3=1")
	phone.Open(game+"/rounds/1").Submit("#round", apptest.Round("0:10 1 2=2 3=1")).Location()
	phone.Open(game+"/house-rules").Submit("#house-rules", "shares=double_bidder").Location()
	phone.Open(game+"/insert").Submit("#round", apptest.Round("1:7 0 2=0 3=0")+"&before=r1").Location()
	phone.Open(game+"/rounds/2").Says("main > .hint", "Round 2 was corrected", "Anne +18 → +20")
	phone.Open(game+"/changes").Says("main > .hint", "as they stood at the time")
}

func TestTheRulesSayOfAPairAmerikanerWhatTheSheetDoes(t *testing.T) {
	t.Parallel()
	phone, game := newGame(t, "pair_amerikaner=20&shares=double_bidder")
	phone.Play(game, "0:pair_amerikaner 1 2=0 3=0")
	phone.Open(game).Shows("40 20 0 0")
	phone.Open("/rules").Says("li", "played alone is never doubled. With a partner it is shared like any bid")
}

func TestAdviceSaysWhatIsSureAndWaitsForTheEnd(t *testing.T) {
	t.Parallel()
	phone := apptest.New(t).Phone()
	// With 6 tricks Anne has 57, and so has Bjørn if he takes the other 7.
	near := paperGame(phone, [4]string{"51", "50", "46", "46"})
	phone.Open(near+"/players/0").Says(".change-card", "As a defender: take at least 7 tricks, and you win. With luck, you win with 1 trick.")
	far := paperGame(phone, [4]string{"9", "9", "2", "1"})
	phone.Open(far+"/players/0").Has(0, ".change-card")
	phone.Open(far+"/end").Has(0, ".change-card").Says("main", "too early to say")
	phone.Open(near+"/menu").Says("a[href$='/end']", "What do I need?")
	phone.Open(far+"/menu").Says("a[href$='/end']", "Who will win?").Has(0, "[action='/language']")
}

func TestAGameWithNoRoundsHasNoWinner(t *testing.T) {
	t.Parallel()
	phone, game := newGame(t, "")
	phone.Post(game+"/stop", url.Values{"revision": {"2"}, "stop": {"finished"}}).Follow().Says("#winner", "no winner")
}

func TestAPenaltyIsAMinusHoweverItIsTyped(t *testing.T) {
	t.Parallel()
	phone, game := newGame(t, "")
	for _, typed := range []string{"-5", "−5", "–5", "—5", " − 5 "} {
		phone.Open(game+"/adjust").Submit("#round", url.Values{"points-0": {typed}, "note": {"Kikket"}}.Encode()).Location()
	}
	phone.Open(game).Shows("-25 0 0 0")
}

func TestAnAdjustmentAfterTheEndBelongsToTheLastRound(t *testing.T) {
	t.Parallel()
	phone := apptest.New(t).Phone()
	game := paperGame(phone, [4]string{"49", "48", "0", "0"})
	opened := phone.Open(game + "/adjust") // before the end
	phone.Play(game, "0:9 2 1=1 3=0")
	opened.Submit("#round", "points-1=5&note=Bonus").Follow().Shows("58 54 9 0").Says("#winner", "Anne won").Has(0, ".uncounted")
	phone.Open(game+"/adjust").Says(".notice", "are added to round 2").Submit("#round", "points-1=5&note=Bonus").Follow().
		Shows("58 59 9 0").Says("#winner", "Bjørn won").Has(0, ".uncounted")
	phone.Open(game+"/end").Says(".remark", "After round 2 and the adjustment after it")
	phone.Open(game+"/rounds/2").Submit("[action$=remove]", "").Want(http.StatusUnprocessableEntity).Says(".alert", "remove the adjustment first")

	phone.Open(game+"/export.json").Says("body", `"version": 2`, `"with_previous": true`)
	for _, format := range []string{"json", "csv"} {
		other := apptest.NewPhone(t, phone.Base)
		other.Upload(phone.Open(game+"/export."+format).Body).Submit("#confirm", "").Follow().Shows("58 59 9 0").Says("#winner", "Bjørn won")
	}
}

func TestTheCalculatorKeepsItsRules(t *testing.T) {
	t.Parallel()
	phone := apptest.New(t).Phone()
	five := phone.Open("/rules/calculator?shares=double_bidder&deal-4=12/4/6").Attribute("#player-count a:contains('5')", "href")
	phone.Open(five).Says("summary", "10 cards each", "The bidder gets double")
	phone.Get("/rules/calculator?shares=double_bidder&target=many&contract=0:9").Want(http.StatusUnprocessableEntity).
		Says(".alert", "“many”").Has(1, "[open] [name=target][value=many]").Has(1, "[value=double_bidder][checked]").Has(1, `[name=contract][value="0:9"]`)
}

func TestAStoppedGameIsResumedFromTheMenuTheNextDay(t *testing.T) {
	t.Parallel()
	app := apptest.New(t)
	phone := app.Phone()
	game := phone.Start(four)
	phone.Play(game, "0:9 1 2=2 3=1")
	phone.Open(game+"/menu").Submit("form:has([value=finished])", "").Location()
	app.Wait(24 * time.Hour)
	phone.Open(game+"/menu").Says("[action$=stop]", "Resume").Submit("[action$=stop]", "").Follow().Has(1, "#round")
}

func TestADealTooLargeForADeckGetsAWarning(t *testing.T) {
	t.Parallel()
	phone, game := newGame(t, "tricks=13&kitty=3")
	phone.Open(game).Has(0, "#deck")
	phone.Open(game+"/house-rules").Submit("#house-rules", "tricks=13&kitty=4").Follow().Says("#deck", "takes 56 cards")
}

func TestAGameOfOnlyAnAdjustmentHasItsWinner(t *testing.T) {
	t.Parallel()
	phone, game := newGame(t, "")
	phone.Open(game+"/adjust").Submit("#round", "points-0=30&points-1=10&note=Fra+papir").Location()
	phone.Open(game+"/menu").Submit("form:has([value=finished])", "").Follow().Says("#winner", "Anne won with 30")
}

func TestAnAdjustmentDoesNotComeBackWithoutItsRound(t *testing.T) {
	t.Parallel()
	phone := apptest.New(t).Phone()
	game := paperGame(phone, [4]string{"49", "47", "0", "0"})
	phone.Play(game, "0:9 2 1=1 3=0")
	removed := phone.Open(game+"/adjust").Submit("#round", "points-1=5&note=Bonus").Follow().Submit("[action$=remove]", "").Follow()
	removed.Submit("[action$=restore]", "").Follow().Shows("58 53 9 0").Submit("[action$=remove]", "").Location()
	bringBack := phone.Open(game)
	bringBack.Submit("[action$=remove]", "").Location()
	phone.Play(game, "0:10 2 1=2 3=0")
	bringBack.Submit("[action$=restore]", "").Want(http.StatusUnprocessableEntity).Says(".alert", "has been removed")
	phone.Open(game).Shows("59 49 10 0").Says("#winner", "Anne won")
}
