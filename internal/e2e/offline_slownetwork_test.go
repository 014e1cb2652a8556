package e2e_test

import (
	"testing"

	"amerikaner/internal/testkit/apptest"
)

// These tests are about how long the service worker waits for the server, so they take real time.

// readyOrNot runs a test with a phone that can answer by itself, and with one that cannot.
func readyOrNot(t *testing.T, test func(*testing.T, table)) {
	t.Run("ready", func(t *testing.T) {
		t.Parallel()
		p := newOpenGame(t)
		p.open("/rules")
		test(t, p)
	})
	t.Run("not ready", func(t *testing.T) {
		t.Parallel()
		app := apptest.New(t)
		signal := newSignal(t, app.URL)
		p := table{phone: newPhoneAt(t, signal.URL, signal.URL), signal: signal}
		p.plain.Base = app.URL
		p.other = p.plain.Member(p.plain.Start(four))
		p.open("/rules")
		p.until("navigator.serviceWorker.controller")
		test(t, p)
	})
}

// The worker gives its probe of the server eight seconds, and the page must not wait for that.
func TestWithANetworkThatHangsAPageSaysEarlyThatItNeedsASignal(t *testing.T) {
	t.Parallel()
	readyOrNot(t, func(t *testing.T, p table) {
		p.signal.set(hanging)
		p.open("/import")
		p.says("main", "a signal")
		if p.signal.hungProbes.Load() > 0 {
			t.Error("the page came only after the probe had been given up")
		}
	})
}

func TestOnASlowLinkWhatOnlyTheServerCanDoStillWorks(t *testing.T) {
	t.Parallel()
	onlyInFullRun(t, "waiting for a slow link")
	readyOrNot(t, func(_ *testing.T, p table) {
		p.signal.set(slow)
		// The first try cannot tell this link from one that hangs.
		for try := 1; !eval[bool](p.phone, `Boolean(document.querySelector("#season"))`); try++ {
			if try > 3 {
				p.t.Fatalf("the form has not come, but: %s", eval[string](p.phone, wordsOf("main")))
			}
			p.open("/seasons/new")
		}
		p.write("#season [name=name]", "Easter\r")
		p.says("h1", "Easter")
		p.other.Open("/seasons").Has(1, "#seasons a")
	})
}

func TestAFormThatTheServerHasTakenSlowlyIsNotReportedAsFailed(t *testing.T) {
	t.Parallel()
	onlyInFullRun(t, "waiting for a slow link")
	readyOrNot(t, func(_ *testing.T, p table) {
		p.open("/seasons/new")
		p.signal.set(slow)
		p.write("#season [name=name]", "Easter\r")
		p.says("h1", "Easter")
	})
}

func TestARoundThatBothTheServerAndThePhoneHaveTakenCountsOnce(t *testing.T) {
	t.Parallel()
	p := newOpenGame(t)
	p.pretend(countRequests)
	p.open(p.game)
	for _, key := range keysOf(wholeGame[0]) {
		p.tapAndAwaitAnswers(key)
	}
	p.signal.set(slow)
	p.tap("#save")
	p.has(1, "#on-phone")
	p.other.Open(p.game).Shows("9 9 2 1")
	p.signal.set(fine)
	p.wait(ownAnswersTime)
	p.has(0, "#on-phone")
	p.settled(1, "9 9 2 1")
	p.other.Open(p.game).Has(0, "#disputed")
}
