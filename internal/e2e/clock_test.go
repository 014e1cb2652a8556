package e2e_test

import (
	_ "embed"
	"fmt"
	"time"

	"github.com/chromedp/chromedp"
)

//go:embed testdata/clock.js
var pageClock string

// How long the scripts wait before they do something by themselves.
const (
	// retryTime is until a request that has failed is sent again.
	retryTime = 2 * time.Second
	// ownAnswersTime is until a phone that answers by itself asks the server again.
	ownAnswersTime = 5 * time.Second
	// tappingTime is until a half-filled panel gives way to another phone's round.
	tappingTime = 5 * time.Second
	// giveUpTime is until a request with no answer counts as failed.
	giveUpTime = 6 * time.Second
)

// wait moves the page's clock forward, and takes no time. The server's clock is moved by App.Wait, and the service
// worker keeps real time.
func (p *phone) wait(d time.Duration) {
	// This fails if the page is being left, and the next one has no timers to hurry yet.
	_ = chromedp.Do(p.ctx, chromedp.Evaluate[chromedp.Void](fmt.Sprintf("window.testClock?.skip(%d)", d.Milliseconds())))
}

// stopClock makes all that follows on this page happen in one instant, however busy the machine is.
// Timers still run, and wait still moves the clock.
func (p *phone) stopClock() {
	p.t.Helper()
	p.until("testClock.stop() || true")
}
