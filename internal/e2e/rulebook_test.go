package e2e_test

import (
	"fmt"
	"testing"

	"github.com/chromedp/chromedp"

	"amerikaner/internal/testkit/apptest"
)

func TestLookAtTheRulesAtAnySize(t *testing.T) {
	t.Parallel()
	l := newLook(t)
	pages := map[string]string{
		"usual": "/rules",
		"three": l.plain.Start("player=Anne&player=Bjørn&player=Kari&min_bid=15&shares=double_bidder&tie=bidding_side") + "/rules",
		"two":   l.plain.Start("player=Anne&player=Bjørn") + "/rules",
	}
	for name, path := range pages {
		for _, lang := range []string{"en", "nb"} {
			l.setCookie("lang", lang)
			l.open(path)
			if height := eval[int](l.phone, "document.documentElement.scrollHeight"); height > 2000 {
				t.Errorf("%s in %s is %d px long before anything is opened", name, lang, height)
			}
			l.until(`document.querySelectorAll(".chapters details").forEach(fold => fold.open = true) || true`)
			l.until(`document.querySelector(".held").scrollIntoView() || true`)
			l.until(`[...document.querySelectorAll(".baize")].every(picture => picture.offsetHeight > 40)`)
			l.inTightSettings("rules-" + name + "-" + lang)
		}
		l.save("rules-"+name+"-full.png", chromedp.FullScreenshot(100))
	}
}

// TestTheJudgesDeckNeverMoves plays the longest ruling that there is, and the shortest.
func TestTheJudgesDeckNeverMoves(t *testing.T) {
	t.Parallel()
	onlyInFullRun(t, "checking every layout")
	const deckTop = `document.querySelector(".deck").getBoundingClientRect().top`
	const allInView = `document.querySelector(".trumps").getBoundingClientRect().top >= 0 && document.querySelector(".deck").getBoundingClientRect().bottom <= innerHeight`
	const rulingIsCut = `(e => e.scrollHeight > e.clientHeight + 1)(document.querySelector("#ruling"))`
	l := look{phone: newPhone(t, apptest.New(t).URL)}
	game := l.plain.Start(four + "&player=Eva&player=Per&low_two=true")
	settings := []setting{usual, narrow, narrowAndLarge, lowAndLarge}
	if screenshots != "" {
		settings = allSettings
	}
	longest := map[string]string{"en": "diamonds-Q", "nb": "hearts-K"}
	for lang, led := range longest {
		l.setCookie("lang", lang)
		for _, s := range settings {
			for _, place := range []string{"page", "dialog"} {
				name := fmt.Sprintf("judge-%s-%s-%s", place, lang, s.name)
				if place == "page" {
					l.open("/rules/judge?low_two=true")
				} else {
					l.open(game)
					l.press("a[href$=menu]")
					l.press("a[href$=judge]")
				}
				l.has(1, ".deck")
				l.use(s)
				if s.text == 100 && s.height > s.width && !eval[bool](l.phone, allInView) {
					t.Errorf("%s does not fit", name)
				}
				top := eval[float64](l.phone, deckTop)
				for _, tap := range []string{"spades", led, "clubs-2", "clubs-A", "clubs-10", "clubs-3", "spades-10", "undo", "clear"} {
					l.until(`window.before = document.querySelector(".judge")`)
					l.press(".judge [data-tap=" + tap + "]")
					l.until(`!before.isConnected`)
					if now := eval[float64](l.phone, deckTop); now != top {
						t.Errorf("%s: the deck moved from %v to %v on %s", name, top, now, tap)
					}
					if faults := eval[[]string](l.phone, layoutFaults); len(faults) > 0 || eval[bool](l.phone, rulingIsCut) {
						t.Fatalf("%s is cut after %s: %v", name, tap, faults)
					}
					if tap == "clubs-3" {
						l.picture(name)
					}
				}
			}
		}
	}
}

// press clicks without scrolling, so that whatever moves is the page's own doing.
func (l look) press(selector string) {
	l.t.Helper()
	l.until(`document.readyState === "complete" && !document.querySelector(` + quote(selector) + `).click()`)
}
