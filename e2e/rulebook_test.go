package e2e_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/chromedp/chromedp"

	"amerikaner/internal/apptest"
)

// textFaults lists the words under some roots that are broken, off the screen, out of their box or on top of another.
func textFaults(roots string) string {
	return `(() => {
		const faults = [], words = [];
		for (const root of document.querySelectorAll(` + quote(roots) + `)) {
			const walker = document.createTreeWalker(root, NodeFilter.SHOW_TEXT);
			for (let node; (node = walker.nextNode()); ) {
				const room = node.parentElement.closest("a, button, p, li, svg, div, section, nav").getBoundingClientRect();
				for (const word of node.data.matchAll(/\S+/g)) {
					const range = new Range();
					range.setStart(node, word.index);
					range.setEnd(node, word.index + word[0].length);
					const box = range.getBoundingClientRect(), middle = box.top + box.height / 2;
					if (range.getClientRects().length > 1) faults.push("broken: " + word[0]);
					else if (box.left < Math.max(room.left, 0) - 1 || box.right > Math.min(room.right, screen.width) + 1 || middle > room.bottom) faults.push("cut: " + word[0]);
					else if (words.some(b => b.left < box.right - 1 && box.left < b.right - 1 && b.top < middle && middle < b.bottom)) faults.push("overlaps: " + word[0]);
					words.push(box);
				}
			}
		}
		return faults;
	})()`
}

type screenAndText struct{ width, height, percent int64 }

var hardScreens = []screenAndText{{390, 664, 100}, {320, 568, 100}, {320, 568, 160}, {320, 568, 200}, {664, 320, 100}, {664, 320, 200}}

func (s screenAndText) String() string { return fmt.Sprintf("%dx%d-%d", s.width, s.height, s.percent) }

func (s screenAndText) apply(p *phone) {
	p.resize(s.width, s.height)
	p.until(fmt.Sprintf(`document.documentElement.style.fontSize = "%d%%"`, s.percent))
}

func TestLookAtTheRulesAtAnySize(t *testing.T) {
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
			for _, s := range hardScreens {
				s.apply(l.phone)
				if faults := eval[[]string](l.phone, textFaults(".rules-contents, .chapter")); len(faults) > 0 {
					t.Errorf("%s, %s, %v: %s", name, lang, s, strings.Join(faults, ", "))
				}
				l.until(`document.querySelector(".held").scrollIntoView() || true`)
				l.picture(fmt.Sprintf("rules-%s-%s-%v", name, lang, s))
				if eval[bool](l.phone, scrollsSideways) {
					t.Errorf("%s, %s, %v scrolls sideways", name, lang, s)
				}
			}
		}
		hardScreens[0].apply(l.phone)
		l.save("rules-"+name+"-full.png", chromedp.FullScreenshot(100))
	}
}

// TestTheJudgesDeckNeverMoves plays the longest ruling that there is, and the shortest.
func TestTheJudgesDeckNeverMoves(t *testing.T) {
	const deckTop = `document.querySelector(".deck").getBoundingClientRect().top`
	const allInView = `document.querySelector(".trumps").getBoundingClientRect().top >= 0 && document.querySelector(".deck").getBoundingClientRect().bottom <= innerHeight`
	const rulingIsCut = `(e => e.scrollHeight > e.clientHeight + 1)(document.querySelector("#ruling"))`
	const tooWide = `(e => e.scrollWidth > Math.min(e.clientWidth, screen.width))(document.querySelector(".judge").parentElement)`
	l := look{phone: newPhone(t, apptest.New(t).URL)}
	game := l.plain.Start(four + "&player=Eva&player=Per&low_two=true")
	longest := map[string]string{"en": "diamonds-Q", "nb": "hearts-K"}
	for lang, led := range longest {
		l.setCookie("lang", lang)
		for _, s := range hardScreens {
			for _, place := range []string{"page", "dialog"} {
				name := fmt.Sprintf("judge-%s-%s-%v", place, lang, s)
				if place == "page" {
					l.open("/rules/judge?low_two=true")
				} else {
					l.open(game)
					l.press("a[href$=menu]")
					l.press("a[href$=judge]")
				}
				l.has(1, ".deck")
				s.apply(l.phone)
				if s.percent == 100 && s.height > s.width && !eval[bool](l.phone, allInView) {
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
					if faults := eval[[]string](l.phone, textFaults(".judge")); len(faults) > 0 || eval[bool](l.phone, rulingIsCut+"||"+tooWide) {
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
