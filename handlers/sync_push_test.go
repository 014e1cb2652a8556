package handlers_test

import (
	"net/http"
	"net/url"
	"strconv"
	"strings"
	"testing"
	"time"

	"amerikaner/internal/limits"
	"amerikaner/internal/testkit/apptest"
)

// Three hands, and the first with a mistake. They pay 9 9 2 1, 3 3 −8 −8, 1 7 0 7 and 9 9 3 0.
const (
	handX, handY, handZ = "0:9 1 2=2 3=1", "2:8 3 0=3 1=3", "3:7 1 0=1 2=0"
	mistypedX           = "0:9 1 2=3 3=0"
)

// twoPhones is a game with a phone that is online, and another whose entries wait in an outbox.
type twoPhones struct {
	*apptest.App
	online, away *apptest.Phone
	outbox       *apptest.Outbox
	game         string
}

func newTwoPhones(t *testing.T, fields string) twoPhones {
	p := twoPhones{App: apptest.New(t)}
	p.online = p.Phone()
	p.game = p.online.Start(fields)
	p.away = p.online.Member(p.game)
	p.outbox = p.Outbox(p.away, p.game)
	return p
}

func (p twoPhones) comparison() apptest.Page { return p.online.Open(p.game + "/compare") }

func wantHeader(t *testing.T, page apptest.Page, name, want string) {
	t.Helper()
	if got := page.Header.Get(name); got != want {
		t.Errorf("%s is %q, want %q", name, got, want)
	}
}

func TestPushedRoundsKeepTheirTimeAndPhoneAndArriveOnce(t *testing.T) {
	t.Parallel()
	p := newTwoPhones(t, four)
	for _, round := range []string{handX, handY} {
		p.Wait(5 * time.Minute)
		p.outbox.Play(round)
	}
	p.Wait(time.Hour)
	for range 2 {
		p.outbox.Send().Want(http.StatusOK).Shows("12 12 -6 -7")
	}
	p.online.Open(p.game+"/changes").Has(3, "#changes li").Says("#changes", "Round 1 was saved at 19:05 · Phone 2", "Round 2 was saved at 19:10 · Phone 2")
}

func TestAWrongClockOnThePhoneDoesNotMoveARound(t *testing.T) {
	t.Parallel()
	p := newTwoPhones(t, four)
	p.Wait(time.Hour)
	p.outbox.Add(apptest.Round(handX) + "&at=0")
	p.outbox.Fields.Set("clock", "600000") // ten minutes later, in 1970
	p.away.Post(p.game+"/push", p.outbox.Fields).Want(http.StatusOK)
	p.online.Open(p.game+"/changes").Says("#changes", "Round 1 was saved at 19:50")
}

func TestARedealOnOnePhoneDoesNotShiftTheRoundsBehindIt(t *testing.T) {
	t.Parallel()
	p := newTwoPhones(t, four)
	p.outbox.Play("redeal", handX, handY)
	p.online.Play(p.game, handX, handY)
	p.outbox.Send().Shows("12 12 -6 -7").Has(3, "#sheet tbody tr").Has(0, "#disputed").Says("#sheet tbody tr:first-child", "Redeal")
}

func TestRoundsEnteredOfflineGoBeforeALaterHandFromAnotherPhone(t *testing.T) {
	t.Parallel()
	p := newTwoPhones(t, four)
	for _, round := range []string{handX, handY} {
		p.outbox.Play(round)
		p.Wait(4 * time.Minute)
	}
	p.online.Play(p.game, handZ)
	p.outbox.Send().Shows("1 7 0 7").Has(1, "#disputed")
	p.online.Open("/").Has(1, ".disputed")
	asked := p.comparison().Says(".two-sheets", "Anne bid 9", "Kari bid 8", "Ola bid 7").Says(".choice.all .card-totals b", "13 19 −6 0")
	asked.Choose("all").Follow().Shows("13 19 -6 0").Has(0, "#disputed")
	for position, bid := range []string{"Anne bid 9", "Kari bid 8", "Ola bid 7"} {
		p.online.Open(p.game+"/rounds/"+string(rune('1'+position))).Says("main", bid)
	}
	p.online.Open("/").Has(0, ".disputed")
	p.online.Open(p.game).Says("#undo", "round 3").Has(0, ".mark")
}

func TestAnUndoDuringAHangGivesAnotherPhoneNoConflict(t *testing.T) {
	t.Parallel()
	for _, round := range []string{handX, mistypedX, handY} {
		p := newTwoPhones(t, four)
		other := p.Outbox(p.online, p.game)
		id := p.outbox.Add(apptest.Round(handX))
		p.outbox.Send()
		hanging := p.outbox.Fields.Encode()
		p.outbox.Add("undo=" + id)
		p.outbox.Send().Shows("0 0 0 0")
		other.Play(round).Send().Has(1, "#sheet tbody tr").Has(0, "#disputed")
		late, _ := url.ParseQuery(hanging)
		p.away.Post(p.game+"/push", late).Has(1, "#sheet tbody tr").Has(0, "#disputed")
	}
}

func TestWhatIsLeftOutStaysInTheLogAndCanBeInserted(t *testing.T) {
	t.Parallel()
	p := newTwoPhones(t, four)
	p.online.Play(p.game, handX)
	p.outbox.Play(mistypedX).Send()
	p.comparison().Says("mark", "Kari 2, Ola 1. Kari 3, Ola 0.").Choose("").Follow().Shows("9 9 2 1")
	log := p.online.Open(p.game+"/changes").Says(".left-out", "Phone 2", "Kari 3, Ola 0", "Left out on Phone 1")
	if got := strings.Join(p.online.Open(log.Attribute(".left-out a", "href")).Checked("#round"), " "); got != "contract=0:9 partner=1 tricks-2=3 tricks-3=0" {
		t.Errorf("the form has %s", got)
	}
}

func TestATickChangesTheTotalsAndWritesNothing(t *testing.T) {
	t.Parallel()
	p := newTwoPhones(t, four)
	p.online.Play(p.game, handX)
	p.outbox.Play(mistypedX, handY, handZ).Send()
	asked := p.comparison().Says(".choice.one-sheet .card-totals b", "13 19 −6 0")
	tick := asked.Find("[name=tick]").Eq(2).AttrOr("value", "") // the second hand's
	ticked := asked.Submit("#comparison", asked.Choice("")+"&tick="+tick).Says(".own:has([checked]) .card-totals b", "10 16 2 8")
	p.online.Open(p.game).Shows("9 9 2 1")
	ticked.Choose("own").Follow().Shows("10 16 2 8")
}

func TestCorrectingTheSheetByHandSettlesIt(t *testing.T) {
	t.Parallel()
	p := newTwoPhones(t, four)
	p.online.Play(p.game, handX)
	p.outbox.Play(mistypedX, handY).Send()
	p.online.Open(p.game+"/rounds/1").Submit("#round", apptest.Round(mistypedX)).Follow().Shows("12 12 -5 -8").Has(0, "#disputed")
}

func TestAHandThatAnotherPhoneSavesWhileTheChoiceWaitsIsPairedToo(t *testing.T) {
	t.Parallel()
	p := newTwoPhones(t, four)
	p.online.Play(p.game, handX)
	p.outbox.Play(mistypedX)
	p.Wait(4 * time.Minute)
	p.outbox.Play("2:8 3 0=3 1=1").Send()
	asked := p.comparison()
	p.online.Play(p.game, "2:8 1 0=3 3=2")
	asked.Choose("").Want(http.StatusConflict).Choose("").Follow().Shows("12 17 10 3")
}

func TestTheTableIsAskedOneHandOrTwoWithNothingSelected(t *testing.T) {
	t.Parallel()
	for answer, totals := range map[string]string{"one-sheet": "9 9 2 1", "one-phone": "9 3 9 0", "all": "18 12 11 1"} {
		p := newTwoPhones(t, four)
		p.online.Play(p.game, handX)
		p.Wait(135 * time.Second)
		p.outbox.Play("0:9 2 1=3 3=0").Send().Shows("9 9 2 1")
		asked := p.comparison().Says("h1", "One hand or two?").Has(3, "[name=choice]").Has(0, "[checked]")
		asked.Says(".two-sheets", "Anne bid 9 with Bjørn", "Anne bid 9 with Kari")
		asked.Submit("#comparison", "").Want(http.StatusUnprocessableEntity).Says(".alert", "First choose").Has(0, "[checked]")
		asked.Choose(answer).Follow().Shows(totals)
	}
}

func TestAHandThatIsTappedInAfterAnotherPhoneHasSavedItIsAskedAbout(t *testing.T) {
	t.Parallel()
	for answer, totals := range map[string]string{"one-sheet": "9 9 2 1", "all": "18 18 4 2"} {
		p := newTwoPhones(t, four)
		p.online.Play(p.game, handX)
		p.Wait(time.Second)
		sent := p.Outbox(p.away, p.game).Play(handX).Send().Shows("9 9 2 1")
		asked := p.away.Open(sent.Header.Get("Amerikaner-Compare")).Says(".hint", "saved on Phone 1").Has(0, "[checked]")
		asked.Choose(answer).Follow().Shows(totals)
	}
}

func TestARepeatIsAskedAboutAlsoWithTwoMistakesOrBehindARedeal(t *testing.T) {
	t.Parallel()
	for _, tc := range []struct {
		saved           []string
		again, twoHands string
	}{
		{[]string{"0:9 1 2=2 3=1"}, "0:8 1 2=2 3=2", "17 17 4 3"},
		{[]string{"0:9 1 2=2 3=1", "redeal"}, "0:9 1 2=2 3=1", "18 18 4 2"},
	} {
		for answer, totals := range map[string]string{"one-sheet": "9 9 2 1", "all": tc.twoHands} {
			p := newTwoPhones(t, four)
			p.online.Play(p.game, tc.saved...)
			p.Wait(135 * time.Second)
			p.Outbox(p.away, p.game).Play(tc.again).Send().Shows("9 9 2 1")
			p.comparison().Says("h1", "One hand or two?").Choose(answer).Follow().Shows(totals)
		}
	}
	p := newTwoPhones(t, four)
	p.online.Play(p.game, handX, "redeal")
	p.away.Open(p.game).Submit("#round", apptest.Round(handX)).Want(http.StatusConflict).Says("h1", "One hand or two?")
}

func TestAFormWithTheHandThatAnotherPhoneHasJustSavedIsAskedAbout(t *testing.T) {
	t.Parallel()
	p := newTwoPhones(t, four)
	p.online.Play(p.game, handX)
	asked := p.away.Open(p.game).Submit("#round", apptest.Round(handX)).Want(http.StatusConflict)
	asked.Says("h1", "One hand or two?").Says("main", "saved on Phone 1")
	p.online.Open(p.game).Shows("9 9 2 1")
	for range 2 {
		asked.Submit("#add-as-next", "").Follow().Shows("18 18 4 2")
	}
	p.online.Open(p.game).Submit("#round", apptest.Round(mistypedX)).Want(http.StatusConflict).Submit("#use-mine", "").Follow().Shows("18 18 5 1")
}

func TestSeveralQuestionsAreAnsweredOneByOne(t *testing.T) {
	t.Parallel()
	p := newTwoPhones(t, four)
	p.online.Play(p.game, handX)
	p.outbox.Play(mistypedX)
	p.Wait(5 * time.Minute)
	p.online.Play(p.game, handY)
	p.Wait(5 * time.Minute)
	p.outbox.Play(handZ).Send()
	tap := func(page apptest.Page, button string) apptest.Page {
		return page.Submit("#comparison", url.Values{"tick": {page.Attribute(button, "value")}}.Encode())
	}
	half := tap(p.comparison().Has(4, ".unanswered"), ".tick:contains('Kari 3') button").Has(2, ".unanswered").Has(0, "[checked]")
	whole := tap(half, ".two-hands:last-child").Has(1, ".own [checked]")
	whole.Choose("own").Follow().Shows("13 19 -5 -1")
}

func TestAPhoneInTheRematchIsToldThatTheLastGameIsInDispute(t *testing.T) {
	t.Parallel()
	p := newTwoPhones(t, four+"&target=9&tie=shared")
	p.online.Play(p.game, handX)
	rematch := p.online.Post(p.game+"/rematch", nil).Location()
	p.online.Open(rematch).Has(0, "#other-disputed")
	p.outbox.Play(mistypedX).Send()
	p.online.Open(p.online.Open(rematch).Attribute("#other-disputed a", "href")).Choose("one-phone").Follow().Shows("9 9 3 0")
	p.online.Open(rematch).Has(0, "#other-disputed")
}

func TestADraftMeetsItsHandAlsoBehindOtherEntries(t *testing.T) {
	t.Parallel()
	p := newTwoPhones(t, four)
	p.online.Play(p.game, handY)
	wantHeader(t, p.outbox.Play(handX, "2:10 3 0=1 1=0").Begin(apptest.Round(handY)).Send(), "Amerikaner-Draft", "spent")
	p.comparison().Says(".choice.phone", "3 rounds") // the draft has shown that the sheet's round is a third hand

	// A phone that has sent only a choice has not seen the round after it, and must not be told that it is up to date.
	choice := p.Outbox(p.away, p.game)
	_, fields := p.comparison().Form("#comparison", p.comparison().Choice("sheet"))
	choice.Add(fields.Encode())
	p.online.Play(p.game, handZ)
	wantHeader(t, choice.Send(), "Amerikaner-Draft", "spent")
}

func TestADraftWithTheWrongBidderIsNotHiddenByAnEarlierEntry(t *testing.T) {
	t.Parallel()
	p := newTwoPhones(t, four)
	p.online.Play(p.game, handY)
	wantHeader(t, p.outbox.Play(handX).Begin(apptest.Round("0:8 3 1=3 2=3")).Send(), "Amerikaner-Draft", "rival")
}

func TestRoundsThatAChoiceLetsInDisturbOnlyADraftThatCanBeTheirHand(t *testing.T) {
	t.Parallel()
	for _, tc := range []struct {
		draft string
		after time.Duration
		want  string
	}{
		{"1:7 0", 5 * time.Minute, "current"},
		{"2:9 3 0=3 1=3", 5 * time.Minute, "rival"},
		{"1:8 3 0=3 2=3", time.Minute, "rival"},
	} {
		p := newTwoPhones(t, four)
		p.online.Play(p.game, handX)
		p.outbox.Play(mistypedX, handY).Send()
		p.Wait(tc.after)
		next := p.Outbox(p.online, p.game).Begin(apptest.Round(tc.draft) + "&begun=" + strconv.FormatInt(p.Now().UnixMilli(), 10))
		p.comparison().Choose("").Location()
		wantHeader(t, next.Send().Shows("12 12 -6 -7"), "Amerikaner-Draft", tc.want)
	}
}

func TestADraftThatIsSavedAfterALostAnswerStillMeetsItsHand(t *testing.T) {
	t.Parallel()
	p := newTwoPhones(t, four)
	p.online.Play(p.game, handX, handY)
	p.outbox.Play(mistypedX).Begin(apptest.Round(handY)).Send()
	p.outbox.Fields.Del("draft")
	p.outbox.Play(handY).Send()
	p.comparison().Choose("").Follow().Shows("12 12 -6 -7")
}

func TestTypingARoundAgainDoesNotMakeItsMistakeAnotherHand(t *testing.T) {
	t.Parallel()
	p := newTwoPhones(t, four)
	p.online.Play(p.game, handX)
	p.outbox.Play(mistypedX).Begin(apptest.Round(handX)).Send()
	p.comparison().Choose("").Follow().Shows("9 9 2 1")
}

func TestTheFirstChoiceStands(t *testing.T) {
	t.Parallel()
	p := newTwoPhones(t, four)
	p.online.Play(p.game, handX)
	p.outbox.Play(mistypedX).Send()
	mine, theirs := p.away.Open(p.game+"/compare"), p.comparison()
	theirs.Choose("one-phone").Location()
	mine.Choose("one-sheet").Want(http.StatusConflict).Says(".alert", "Someone else has already chosen")
	mine.Choose("one-phone").Follow().Shows("9 9 3 0")
}

func TestRoundsForAGameThatHasBeenEndedAreOffered(t *testing.T) {
	t.Parallel()
	p := newTwoPhones(t, four)
	p.outbox.Play(handX, handY)
	p.online.Play(p.game, handX)
	p.online.Open(p.game+"/menu").Submit("form:has([value=finished])", "").Location()
	p.outbox.Send().Shows("9 9 2 1")
	p.comparison().Says("#comparison", "The game was over before").Choose("phone").Follow().Shows("12 12 -6 -7").Has(1, "#winner")
}

func TestKeepingBothMakesASecondGame(t *testing.T) {
	t.Parallel()
	p := newTwoPhones(t, four+"&target=9&tie=shared")
	p.outbox.Play(handZ)
	p.online.Play(p.game, handX)
	p.outbox.Send()
	asked := p.comparison()
	second := asked.Choose("two-games").Location()
	asked.Choose("two-games").Follow().Shows("1 7 0 7").Has(1, "#round")
	p.online.Play(second, handY)
	p.online.Open(p.game).Shows("9 9 2 1").Has(0, "#disputed")
	p.online.Open("/history").Has(2, ".game-card")
}

func TestRoundsForABinnedGameAreOffered(t *testing.T) {
	t.Parallel()
	for choice, status := range map[string]int{"sheet": http.StatusNotFound, "phone": http.StatusOK} {
		p := newTwoPhones(t, four)
		guest := p.online.Guest(p.game)
		p.online.Post(p.game+"/delete", nil).Location()
		wantHeader(t, p.outbox.Play(handX).Send().Want(http.StatusOK), "HX-Redirect", p.game+"/compare")
		p.online.Open("/").Has(1, ".disputed")
		guest.Open(p.game+"/compare").Has(0, "#choose").Choose(choice).Want(http.StatusForbidden)
		p.comparison().Says("#comparison", "put in the bin").Choose(choice).Location()
		p.online.Get(p.game).Want(status)
	}
}

func TestARoundThatNewRulesRefuseIsShownAndCanBeFixed(t *testing.T) {
	t.Parallel()
	p := newTwoPhones(t, four)
	p.outbox.Play(handZ, handX)
	p.online.Open(p.game+"/house-rules").Submit("#house-rules", "min_bid=8").Location()
	p.outbox.Send()
	asked := p.comparison().Says(".tick:has(.cause)", "Ola bid 7 with Bjørn", "7 is too low")
	form := p.online.Open(asked.Attribute("a.cause", "href")).Says("main", "Ola bid 7 with Bjørn", "7 is too low")
	form.Submit("#round", apptest.Round(handZ)).Want(http.StatusUnprocessableEntity)
	for range 2 {
		form.Submit("#round", apptest.Round("3:8 1 0=1 2=0")).Location()
	}
	p.online.Open(p.game).Shows("10 17 2 9").Has(0, "#disputed").Says("#sheet tbody tr:first-child", "+8")
}

func TestATrumpNotedOnlyOnTheSecondPhoneIsKept(t *testing.T) {
	t.Parallel()
	withTrump := apptest.Round(handX) + "&suit=hearts"
	for name, notes := range map[string]func(twoPhones, apptest.Page){
		"in a round":     func(p twoPhones, _ apptest.Page) { p.outbox.Add(withTrump); p.outbox.Send() },
		"in a draft":     func(p twoPhones, _ apptest.Page) { p.outbox.Begin("contract=0:9&suit=hearts").Send() },
		"with no script": func(_ twoPhones, page apptest.Page) { page.Submit("#round", withTrump).Location() },
	} {
		t.Run(name, func(t *testing.T) {
			p := newTwoPhones(t, four)
			page := p.away.Open(p.game)
			p.online.Play(p.game, handX)
			notes(p, page)
			p.online.Open(p.game).Shows("9 9 2 1").Has(0, ".mark, #disputed")
			p.online.Open(p.game+"/rounds/1").Says("main", "Trump: hearts")
		})
	}
	p := newTwoPhones(t, four)
	p.online.Post(p.game+"/bid", url.Values{"row": {"r1"}, "contract": {"0:9"}, "suit": {"hearts"}}).Location()
	p.outbox.Play(handX).Send()
	p.online.Open(p.game+"/rounds/1").Says("main", "Trump: hearts")
}

func TestTheServerSaysWhatHasBecomeOfADraft(t *testing.T) {
	t.Parallel()
	saves := func(round string) func(twoPhones) { return func(p twoPhones) { p.online.Play(p.game, round) } }
	submits := func(page, form, fields string) func(twoPhones) {
		return func(p twoPhones) { p.online.Open(p.game+page).Submit(form, fields).Location() }
	}
	stops := submits("/menu", "form:has([value=abandoned])", "")
	for _, tc := range []struct {
		name, draft string
		meanwhile   func(twoPhones)
		want        string
	}{
		{"an adjustment", "0:9 1 2=2", submits("/adjust", "#round", "points-0=1&note=Bonus"), "current"},
		{"a redeal after the bid", "0:9", saves("redeal"), "spent"},
		{"a redeal, with tricks tapped", "0:9 1 2=2", saves("redeal"), "current"},
		{"the same round", "0:9 1 2=2", saves(handX), "spent"},
		{"other tricks", "0:9 1 2=3", saves(handX), "overtaken"},
		{"other tricks, all tapped", mistypedX, saves(handX), "rival"},
		{"someone joins and sits out", "0:9 1", submits("/lineup", "#lineup", "seated=0&seated=1&seated=2&seated=3&seated=%2BEva&playing=4"), "current"},
		{"someone leaves", "0:9 1", submits("/lineup", "#lineup", "seated=0&seated=1&seated=2"), "interrupted"},
		{"two rounds after only a bid", "1:8", func(p twoPhones) { p.online.Play(p.game, handX, handY) }, "spent"},
		{"a stop before the tricks", "0:9 1", stops, "spent"},
		{"a stop after them", handX, stops, "rival"},
	} {
		t.Run(tc.name, func(t *testing.T) {
			p := newTwoPhones(t, four)
			tc.meanwhile(p)
			wantHeader(t, p.outbox.Begin(apptest.Round(tc.draft)).Send().Has(0, "#disputed"), "Amerikaner-Draft", tc.want)
		})
	}
}

func TestAPushThatIsRefusedSaysWhyAndStoresNothing(t *testing.T) {
	t.Parallel()
	for _, tc := range []struct {
		name   string
		spoil  func(twoPhones)
		status int
		cause  string
	}{
		{"no query string", func(p twoPhones) { p.outbox.Fields.Add("entry", "%zz") }, 422, "could not be read"},
		{"a bad ID", func(p twoPhones) { p.outbox.Add(apptest.Round(handY) + "&id=r2") }, 422, "could not be read"},
		{"a bad time", func(p twoPhones) { p.outbox.Add(apptest.Round(handY) + "&at=soon") }, 422, "could not be read"},
		{"a bad choice", func(p twoPhones) { p.outbox.Add("choice=any") }, 422, "could not be read"},
		{"an impossible round", func(p twoPhones) { p.outbox.Play("0:9 1 2=9 3=9") }, 422, "18"},
		{"a seat that is not there", func(p twoPhones) { p.outbox.Play("7:9 1 2=2 3=1") }, 422, "4"},
		{"too many bytes", func(p twoPhones) { p.outbox.Add("note=" + strings.Repeat("a", limits.Push)) }, 413, "at most 500 entries and 250 kB"},
		{"too many entries", func(p twoPhones) {
			for range limits.Entries {
				p.outbox.Play("redeal")
			}
		}, 422, "at most 500 entries"},
		{"a phone that has been removed", func(p twoPhones) { p.online.Post("/tables/1/phones/2/remove", nil).Location() }, 404, "have not joined"},
	} {
		t.Run(tc.name, func(t *testing.T) {
			p := newTwoPhones(t, four)
			p.outbox.Play(handX)
			tc.spoil(p)
			answer := p.outbox.Send().Want(tc.status).Says(".alert", tc.cause)
			if tc.status == http.StatusUnprocessableEntity && tc.name != "too many entries" {
				answer.Says(".card", "Anne bid 9")
			}
			p.online.Open(p.game).Shows("0 0 0 0").Has(0, "#disputed")
		})
	}
}

func TestAPushFromAnotherTableIsNotFound(t *testing.T) {
	t.Parallel()
	p := newTwoPhones(t, four)
	p.outbox.Play(handX).Fields.Set("clock", "0")
	stranger := p.Phone()
	stranger.Start(four)
	stranger.Post(p.game+"/push", p.outbox.Fields).Want(http.StatusNotFound)
	p.online.Open(p.game).Shows("0 0 0 0")
}

func TestAGuestsPushMeetsTheSameLimitsAsItsForms(t *testing.T) {
	t.Parallel()
	p := newTwoPhones(t, four)
	guest := p.online.Guest(p.game)
	same, more := p.Outbox(guest, p.game).Play(handX), p.Outbox(guest, p.game).Play(handX, handY)
	p.online.Play(p.game, handX)
	p.Wait(24 * time.Hour)
	correction := p.Outbox(guest, p.game)
	correction.Add(apptest.Round(mistypedX) + "&row=r1&revision=2")
	correction.Send().Want(http.StatusForbidden).Says(".alert", "are a guest")
	p.online.Open(p.game+"/menu").Submit("form:has([value=finished])", "").Location()
	same.Send().Want(http.StatusOK)
	more.Add("undo=" + more.Add(apptest.Round(handZ)))
	more.Send().Want(http.StatusForbidden).Has(2, ".card").Says(".alert", "are a guest").Says(".card", "Kari bid 8")
	p.online.Open(p.game).Shows("9 9 2 1").Has(0, "#disputed")
}

func TestAPushAndAChoiceGoToTheirGameAfterASwitchOfTable(t *testing.T) {
	t.Parallel()
	p := newTwoPhones(t, four)
	p.online.Play(p.game, handX)
	p.outbox.Play(mistypedX)
	addTable(p.away, "Jobben")
	p.outbox.Send().Has(1, "#disputed")
	p.away.Open("/").Has(0, ".disputed")
	asked := p.away.Open(p.game + "/compare")
	p.away.Post("/tables/2/choose", nil).Location()
	asked.Choose("one-phone").Follow().Shows("9 9 3 0")
}

func TestTheReleasedRouteTellsARefusedRoundOfAnyKind(t *testing.T) {
	t.Parallel()
	for round, told := range map[string]string{"all_pass 0=6 1=4 2=3 3=0": "Everyone passed", handZ: "Ola bid 7"} {
		p := newTwoPhones(t, four+"&all_pass=minus_per_trick")
		page := p.away.Open(p.game)
		p.online.Open(p.game+"/house-rules").Submit("#house-rules", "all_pass=dealer_bids&min_bid=8").Location()
		p.away.Header.Set("HX-Request", "true")
		page.Submit("#round", apptest.Round(round)).Want(http.StatusUnprocessableEntity).Says(".hint", told)
	}
}
