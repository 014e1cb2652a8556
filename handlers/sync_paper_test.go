package handlers_test

import (
	"net/http"
	"strings"
	"testing"
	"time"

	"amerikaner/internal/testkit/apptest"
)

// The points of handX, and the same with one trick given to the wrong defender.
const (
	pointsOfX         = "contract=paper&points-0=9&points-1=9&points-2=2&points-3=1"
	pointsOfMistypedX = "contract=paper&points-0=9&points-1=9&points-2=3&points-3=0"
)

// hasHandXOnce checks that the sheet has the hand with its bid, with no question and no mark of a correction.
func (p twoPhones) hasHandXOnce() {
	p.online.Open(p.game).Shows("9 9 2 1").Has(1, "#sheet tbody tr").Has(0, "#disputed").Has(0, ".mark")
	p.online.Open(p.game+"/rounds/1").Says(".explanation", "Anne bid 9 with Bjørn")
	p.online.Open(p.game+"/changes").Has(0, ".left-out")
}

func TestAHandThatIsWrittenAndTappedCountsOnceWithItsBid(t *testing.T) {
	t.Parallel()
	// Each way enters a round on a phone that has seen no other, and returns what sends it.
	ways := map[string]func(p twoPhones, round string) func(){
		"form": func(p twoPhones, round string) func() {
			page := p.away.Open(p.game)
			return func() { page.Submit("#round", round).Want(http.StatusSeeOther) }
		},
		"push": func(p twoPhones, round string) func() {
			p.outbox.Add(round)
			return func() { p.outbox.Send() }
		},
		"draft": func(p twoPhones, round string) func() {
			p.outbox.Begin(round)
			return func() { p.outbox.Send() }
		},
		"copy": func(p twoPhones, round string) func() {
			away := p.TakeAway(p.away)
			away.Open(p.game).Submit("#round", round).Want(http.StatusSeeOther)
			return func() { away.Send() }
		},
	}
	tapped := apptest.Round(handX)
	for way, enter := range ways {
		for order, rounds := range map[string][2]string{"points first": {pointsOfX, tapped}, "bid first": {tapped, pointsOfX}} {
			t.Run(way+", "+order, func(t *testing.T) {
				t.Parallel()
				p := newTwoPhones(t, four)
				send := enter(p, rounds[1])
				p.online.Open(p.game).Submit("#round", rounds[0]).Location()
				send()
				send()
				p.hasHandXOnce()
			})
		}
	}
}

func TestWrittenPointsTakeTheOpenBidIfItFits(t *testing.T) {
	t.Parallel()
	ways := map[string]func(p twoPhones) func(){
		"form": func(p twoPhones) func() {
			page := p.away.Open(p.game)
			return func() { page.Submit("#round", pointsOfX).Location() }
		},
		"push": func(p twoPhones) func() {
			p.outbox.Add(pointsOfX)
			return func() { p.outbox.Send() }
		},
	}
	for way, enter := range ways {
		for bid, says := range map[string]string{
			"contract=0:9&suit=spades": "Anne bid 9 with Bjørn",
			"contract=0:9&partner=2":   "Only the points",
			"contract=2:8":             "Only the points",
		} {
			t.Run(way+", "+bid, func(t *testing.T) {
				t.Parallel()
				p := newTwoPhones(t, four)
				shareBid(p.online, p.game, bid)
				send := enter(p)
				send()
				send()
				p.online.Open(p.game).Shows("9 9 2 1").Has(1, "#sheet tbody tr").Has(0, "#disputed, #stakes, .mark")
				p.online.Open(p.game+"/rounds/1").Says(".explanation", says)
			})
		}
	}
}

func TestAFinishedCountIsComparedWithTheWrittenPoints(t *testing.T) {
	t.Parallel()
	const agrees, differs = "0000011111223", "0001112222333"
	for _, tc := range []struct{ draft, verdict string }{
		{"contract=0:9&partner=1&taps=" + agrees, "spent"},
		{"contract=0:9&taps=" + agrees, "spent"},
		{"contract=0:9&partner=1&taps=" + differs, "rival"},
	} {
		p := newTwoPhones(t, four)
		p.outbox.Begin(tc.draft)
		p.online.Open(p.game).Submit("#round", pointsOfX).Location()
		wantHeader(t, p.outbox.Send(), "Amerikaner-Draft", tc.verdict)
		if tc.verdict == "rival" {
			p.outbox.Add(tc.draft)
			p.outbox.Send()
			p.online.Open(p.game+"/compare").Says("#comparison", "−9")
		}
	}
}

func TestTheLogSaysThatARoundGotItsBid(t *testing.T) {
	t.Parallel()
	p := newTwoPhones(t, four)
	p.outbox.Play(handX)
	p.online.Open(p.game).Submit("#round", pointsOfX).Location()
	p.outbox.Send()
	p.online.Open(p.game+"/changes").Says("#changes", "The bid was added to round 1", "Points: Anne +9, Bjørn +9, Kari +2, Ola +1.")
}

func TestTwoPhonesThatNameDifferentBiddersAreAskedAlthoughThePointsFitBoth(t *testing.T) {
	t.Parallel()
	const otherBidder = "1:9 0 2=2 3=1"
	p := newTwoPhones(t, four)
	first, second := p.online.Open(p.game), p.away.Open(p.game)
	first.Submit("#round", pointsOfX).Location()
	first.Submit("#round", apptest.Round(handX)).Location()
	second.Submit("#round", apptest.Round(otherBidder)).Want(http.StatusConflict)
	wantHeader(t, p.outbox.Begin(apptest.Round(otherBidder)).Send(), "Amerikaner-Draft", "rival")
	p.outbox.Play(otherBidder).Send().Has(1, "#disputed")
}

func TestPointsThatDifferFromABidAreComparedPointByPoint(t *testing.T) {
	t.Parallel()
	p := newTwoPhones(t, four)
	stale := p.away.Open(p.game)
	p.outbox.Add(pointsOfMistypedX)
	p.online.Play(p.game, handX)
	stale.Submit("#round", pointsOfMistypedX).Want(http.StatusConflict).Says("main", "Anne bid 9", "Only the points were written.", "Kari +3")
	p.outbox.Send().Has(1, "#disputed")
	asked := p.comparison().Has(4, ".two-sheets mark").Says(".two-sheets mark", "Kari +2", "Ola +1", "Kari +3", "Ola 0")
	asked.Choose("one-sheet").Follow().Shows("9 9 2 1")
	p.online.Open(p.game+"/changes").Says(".left-out", "Points: Anne +9, Bjørn +9, Kari +3, Ola 0.")
}

func TestAHandEnteredAgainTheOtherWayIsAskedAboutAndKeepsItsBid(t *testing.T) {
	t.Parallel()
	tapped := apptest.Round(handX)
	for _, rounds := range [][2]string{{pointsOfX, tapped}, {tapped, pointsOfX}} {
		p := newTwoPhones(t, four)
		p.online.Open(p.game).Submit("#round", rounds[0]).Location()
		p.Wait(time.Hour)
		outbox := p.Outbox(p.away, p.game)
		outbox.Add(rounds[1])
		outbox.Send().Has(1, "#disputed")
		p.comparison().Has(2, ".choice").Has(0, ".two-sheets mark").Choose("one-sheet").Location()
		p.hasHandXOnce()
	}

	p := newTwoPhones(t, four)
	p.online.Open(p.game).Submit("#round", pointsOfX).Location()
	p.away.Open(p.game).Submit("#round", tapped).Want(http.StatusConflict).Submit("#use-mine", "").Location()
	p.hasHandXOnce()
}

func TestWhatBecomesOfHalfARoundWhenPointsAreInvolved(t *testing.T) {
	t.Parallel()
	tapped := apptest.Round(handX)
	for name, tc := range map[string]struct{ saved, draft, verdict, row string }{
		"some of the points":       {tapped, "contract=paper&points-0=9&points-2=2", "spent", "Anne bid 9"},
		"no points yet":            {tapped, "contract=paper&points-0=&points-1=-", "spent", "Anne bid 9"},
		"some other points":        {tapped, "contract=paper&points-0=8", "overtaken", "Anne bid 9"},
		"other points for all":     {tapped, pointsOfMistypedX, "rival", "Anne bid 9"},
		"some of the same points":  {pointsOfX, "contract=paper&points-3=1", "spent", "Only the points"},
		"the bid behind them":      {pointsOfX, "contract=1:9&suit=hearts", "spent", "Bjørn bid 9 with Anne as partner. Trump: hearts."},
		"a bid that does not fit":  {pointsOfX, "contract=2:9", "overtaken", "Only the points"},
		"tricks that do not match": {pointsOfX, "contract=0:9&partner=1&tricks-2=3", "overtaken", "Only the points"},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			p := newTwoPhones(t, four)
			p.outbox.Begin(tc.draft)
			p.online.Open(p.game).Submit("#round", tc.saved).Location()
			answer := p.outbox.Send().Shows("9 9 2 1")
			wantHeader(t, answer, "Amerikaner-Draft", tc.verdict)
			p.online.Open(p.game+"/rounds/1").Says(".explanation", tc.row)
			if tc.verdict == "overtaken" {
				finish := p.away.Open(answer.Header.Get("Amerikaner-Finish")+"&"+tc.draft).Says("#unfinished", "Not finished", "Anne")
				if strings.Contains(tc.draft, "paper") {
					finish.Has(1, ".paper [checked]").Has(1, ".written [name=points-0][value='8']")
				}
			}
		})
	}
}

func TestPushedPointsKnowWhoSatOut(t *testing.T) {
	t.Parallel()
	const withoutKari = "contract=paper&dealt=0,1,3,4&points-0=9&points-1=9&points-3=0&points-4=3"
	p := newTwoPhones(t, four+"&player=Eva&playing=4")
	other := p.Outbox(p.online, p.game)
	p.outbox.Add(withoutKari)
	p.outbox.Send().Shows("9 9 0 0 3").Has(1, "#sheet .sat-out")
	p.online.Open(p.game+"/rounds/1").Says(".explanation", "Kari sat out")

	// The same numbers, but Kari played and Ola sat out.
	other.Play("0:9 1 2=0 4=3").Send().Has(1, "#disputed")
}

func TestPointsWrittenBeforeSomeoneJoinedAreNotCountedAsTheirRound(t *testing.T) {
	t.Parallel()
	p := newTwoPhones(t, four)
	begun := p.away.Open(p.game)
	p.online.Open(p.game+"/lineup").Submit("#lineup", "seated=0&seated=1&seated=2&seated=3&seated=%2BEva").Location()
	asked := begun.Submit("#round", pointsOfX).Want(http.StatusUnprocessableEntity).Has(0, "#after-lineup")
	asked.Submit("#before-lineup", "").Follow().Shows("9 9 2 1 0")
	p.online.Open(p.game+"/rounds/1").Has(4, ".explanation li")
}
