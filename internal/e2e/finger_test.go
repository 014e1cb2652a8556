package e2e_test

import (
	_ "embed"
	"math"
	"time"

	"github.com/chromedp/chromedp"
)

// betweenTaps is longer than a double tap.
const betweenTaps = 500 * time.Millisecond

type point struct{ X, Y float64 }

// isNear is whether a quick tap there could be taken for the second half of a double tap here.
func (here point) isNear(there point) bool { return math.Hypot(here.X-there.X, here.Y-there.Y) < 30 }

func (here point) isInReach() bool { return here != point{} }

// spot is the middle of an element, once a finger there would hit it with no scrolling.
func (p *phone) spot(selector string) point {
	p.t.Helper()
	return await(p, selector+" to be in reach", spotOf(selector), point.isInReach)
}

func spotOf(selector string) string {
	return `(() => {
		const element = document.querySelector(` + quote(selector) + `), box = element.getBoundingClientRect();
		const X = box.x + box.width / 2, Y = box.y + box.height / 2;
		return document.readyState === "complete" && element.contains(document.elementFromPoint(X, Y)) ? {X, Y} : {};
	})()`
}

//go:embed testdata/aim.js
var watchTap string

// aimAt is spotOf, and also has the page drop the next tap if the element has moved away by then.
func aimAt(selector string) string {
	return `(at => {
		if (at.X) (` + watchTap + `)(document.querySelector(` + quote(selector) + `));
		return at;
	})(` + spotOf(selector) + `)`
}

// tapMissed is asked after a tap that was aimed. It is false on a page that the tap has led to.
const tapMissed = `Boolean(window.endTap?.())`

func scrollTo(selector string) string {
	return "document.querySelector(" + quote(selector) + ").scrollIntoView({block: 'center'})"
}

func (p *phone) tap(selector string) {
	p.t.Helper()
	p.tapWhenAimed(selector, aimAt(selector))
}

// scrollAndTap is for what may lie below the fold.
func (p *phone) scrollAndTap(selector string) {
	p.t.Helper()
	p.tapWhenAimed(selector, scrollTo(selector)+";"+aimAt(selector))
}

func (p *phone) tapWhenAimed(selector, aim string) {
	p.t.Helper()
	for range 3 {
		p.tapAt(await(p, selector+" to be in reach", aim, point.isInReach))
		missed, err := chromedp.Run(p.ctx, chromedp.Evaluate[bool](tapMissed))
		if err != nil || !missed { // an error means that the page is being left
			return
		}
		p.taps--
	}
	p.t.Fatalf("%s keeps moving away from the finger", selector)
}

func (p *phone) tapAt(at point) {
	p.t.Helper()
	if at.isNear(p.lastTap) {
		p.wait(betweenTaps)
	}
	p.do(chromedp.MouseClickXY(at.X, at.Y))
	p.taps++
	p.lastTap = at
}
