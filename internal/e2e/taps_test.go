package e2e_test

import (
	"net/http"
	"net/http/httptest"
	"slices"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/chromedp/cdproto/input"
	"github.com/chromedp/cdproto/page"

	"amerikaner/internal/testkit/apptest"
)

// slowPhone gets the answers from one address only once holdBack returns, though the server has acted at once.
func slowPhone(t *testing.T, pathEnding string, holdBack func()) *phone {
	app := apptest.New(t)
	server := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		app.Handler.ServeHTTP(w, r)
		if strings.HasSuffix(r.URL.Path, pathEnding) {
			holdBack() // a short answer waits in the buffer until the handler returns
		}
	}))
	t.Cleanup(func() { app.Handler.CloseStreams(); server.Close() })
	p := newPhone(t, server.URL)
	p.plain.Base = app.URL
	return p
}

// pretend runs a script before each page's own, to stand in for what another browser has or lacks.
func (p *phone) pretend(script string) {
	call(p, page.AddScriptToEvaluateOnNewDocument, page.AddScriptToEvaluateOnNewDocumentParams{Source: script})
}

func TestAnUpdateDuringATapDoesNotSwallowIt(t *testing.T) {
	t.Parallel()
	p := newPhone(t, apptest.New(t).URL)
	game := p.openGame(four, wholeGame[0])
	at := p.spot("[data-total='2']")
	// The update's answer is held back until the finger is down.
	p.until(`window.fetch = (real => async (...args) => {
		const answer = await real(...args);
		await (window.held ??= new Promise(go => addEventListener("pointerdown", go)));
		return answer;
	})(fetch.bind(window))`)
	p.plain.Play(game, wholeGame[1])
	p.until("window.held")
	finger := input.DispatchMouseEventParams{Type: "mousePressed", X: at.X, Y: at.Y, Button: "left", ClickCount: 1}
	call(p, input.DispatchMouseEvent, finger)
	time.Sleep(150 * time.Millisecond)
	finger.Type = "mouseReleased"
	call(p, input.DispatchMouseEvent, finger)
	p.says("#dialog-title", "Kari: -6 points")
	p.shows("12 12 -6 -7")
}

func TestBinningLeadsToTheBinThoughTheLiveUpdateComesFirst(t *testing.T) {
	t.Parallel()
	p := slowPhone(t, "/delete", func() { time.Sleep(time.Second) })
	p.openGame(four, wholeGame[0])
	p.tap("a[href$=menu]")
	p.scrollAndTap("#end-or-delete summary")
	p.scrollAndTap("#delete button")
	p.says("h1", "Bin")
	p.tap(".game-card button")
	p.shows("9 9 2 1")
}

func TestAnOpenAccountAndAnOpenRowFollowTheGame(t *testing.T) {
	t.Parallel()
	p := newPhone(t, apptest.New(t).URL)
	game := p.openGame(four, wholeGame[0])
	p.tap("[data-total='0']")
	p.says("#dialog-title", "Anne: 9 points")
	p.plain.Play(game, wholeGame[1])
	p.says("#dialog-title", "Anne: 12 points")

	p.tap("#account a[href$='/2']")
	p.says("#dialog-title", "Round 2")
	p.plain.Open(game+"/insert").Submit("#round", apptest.Round("1:7 0 2=0 3=0")+"&before=r1").Location()
	p.says("#dialog-title", "Round 3")
	p.says(".explanation", "Kari bid 8")
}

func TestEveryTapOnTheJudgeCountsOnASlowLine(t *testing.T) {
	t.Parallel()
	// No answer gets through while this is locked.
	var line sync.Mutex
	p := slowPhone(t, "/judge", func() {
		line.Lock()
		defer line.Unlock()
	})
	tapAll := func() {
		p.spot(".trumps .spades")
		line.Lock()
		defer line.Unlock()
		p.tap(".trumps .spades")
		for _, card := range []string{"hearts-K", "spades-3", "hearts-A", "spades-9"} {
			p.tap("[value=" + card + "]")
		}
	}
	judge := func() {
		tapAll()
		p.has(4, ".played .playing-card")
		p.says("#ruling", "The 9 of spades takes the trick")
	}
	p.open("/rules/judge")
	judge()
	p.openGame(four)
	p.tap("a[href$=menu]")
	p.tap("a[href$=judge]")
	judge()
}

func TestAPenaltyIsEnteredByTapsWithAPreview(t *testing.T) {
	t.Parallel()
	p := newPhone(t, apptest.New(t).URL)
	p.openGame(four, wholeGame[0])
	p.tap("a[href$=menu]")
	p.scrollAndTap("a[href$=adjust]")
	p.tap(".points.s0 [data-step='-5']")
	p.tap(".points.s0 [data-step='-1']")
	p.fillIn(".points.s2 input", "–5")
	p.says(".points output", "9 → 3 9 2 → -3 1")
	p.tap("[data-reason]")
	p.tap("dialog .primary")
	p.shows("3 9 -3 1")
	p.says("#sheet", "Did not follow suit")
}

func TestNothingMovesUnderAFingerAmongTheRules(t *testing.T) {
	t.Parallel()
	p := newPhone(t, apptest.New(t).URL)
	p.plain.Start(four + "&shares=double_bidder&failed_bid=zero&alone=true&all_pass=dealer_bids&tie=shared")
	p.open("/games/new")
	p.scrollAndTap(".fold summary")
	p.fillIn("[name=target]", "100")
	height := "document.querySelector('#new-game').offsetHeight"
	before := eval[int](p, height)
	p.scrollAndTap("[value=half_partner]")
	p.has(1, "[value=half_partner]:checked")
	if after := eval[int](p, height); after != before {
		t.Errorf("the form went from %d to %d px", before, after)
	}
}

func TestTheCalculatorTakesAPickedRuleToAnotherNumberOfPlayers(t *testing.T) {
	t.Parallel()
	p := newPhone(t, apptest.New(t).URL)
	p.open("/rules/calculator")
	p.scrollAndTap(".fold summary")
	p.scrollAndTap("[value=double_bidder]")
	p.scrollAndTap("#player-count a:last-child")
	p.says(".fold summary", "8 cards each · The bidder gets double")
}

func TestTheSuitKeysCloseWithTheirRound(t *testing.T) {
	t.Parallel()
	p := newPhone(t, apptest.New(t).URL)
	p.openGame(four)
	p.pick(wholeGame[0])
	p.tap(".cards summary")
	p.tap("[value=hearts]")
	p.tap("#save")
	p.shows("9 9 2 1")
	p.inTaps(5, func() { p.play(wholeGame[1]) })
}

func TestAllPassedFollowsThePlaceOfAnInsertedRound(t *testing.T) {
	t.Parallel()
	p := newPhone(t, apptest.New(t).URL)
	p.open(p.openGame(four+"&all_pass=dealer_bids", wholeGame[:3]...) + "/insert")
	placeBefore := func(row string) {
		p.until(`(place => (place.value = "` + row + `", place.dispatchEvent(new Event("change", {bubbles: true}))))(document.querySelector("select"))`)
	}
	placeBefore("r2")
	p.tap("label[for]")
	p.has(1, "[value='1:7']:checked")
	placeBefore("r1")
	p.has(1, "[value='0:7']:checked")
}

// People tap more slowly than the server answers, so each tap's shared bid comes back before the next tap.
func TestEveryKindOfRoundCanBeEnteredAtAPersonsPace(t *testing.T) {
	t.Parallel()
	for name, tc := range map[string]struct {
		rules string
		keys  []string
		want  string
	}{
		"a bid":              {"", keysOf("0:9 1 2=2 3=1"), "9 9 2 1"},
		"alone":              {"&alone=true", keysOf("0:9 none 1=1 2=2 3=1"), "9 1 2 1"},
		"alone with a suit":  {"&alone=true", slices.Concat(keysOf("0:9 none"), []string{".cards summary", "[value=hearts]", ".cards summary"}, keysOf("0:9 none 1=1 2=2 3=1")[2:]), "9 1 2 1"},
		"an Amerikaner":      {"", keysOf("0:amerikaner 1=1 2=0 3=0"), "-52 1 0 0"},
		"one with a partner": {"&pair_amerikaner=25", keysOf("0:pair_amerikaner 1 2=0 3=0"), "25 25 0 0"},
		"all passed":         {"&all_pass=minus_per_trick", keysOf("all_pass 0=4 1=3 2=3 3=3"), "-4 -3 -3 -3"},
		"the dealer's bid":   {"&all_pass=dealer_bids", append([]string{"label[for]"}, keysOf("0:7 1 2=2 3=1")[1:]...), "7 7 2 1"},
		"a redeal":           {"", keysOf("redeal"), "0 0 0 0"},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			p := newPhone(t, apptest.New(t).URL)
			p.pretend(countRequests)
			p.openGame(four + tc.rules)
			for _, key := range tc.keys {
				p.uncover(key)
				p.tapAndAwaitAnswers(key)
			}
			p.tap("#save")
			p.has(1, "#sheet tbody tr")
			p.shows(tc.want)
		})
	}
}

const countRequests = `window.requestsOut = 0;
	window.fetch = (real => async (...args) => {
		window.requestsOut++;
		// The page needs a moment to read an answer and draw it.
		try { return await real(...args); } finally { setTimeout(() => window.requestsOut--, 150); }
	})(fetch.bind(window))`

func (p *phone) tapAndAwaitAnswers(key string) {
	p.t.Helper()
	p.tap(key)
	p.until("window.requestsOut === 0")
}

// uncover taps "more" if a key is one of the rare ones behind it.
func (p *phone) uncover(key string) {
	p.t.Helper()
	more := ".more:has(~ .rare " + strings.TrimPrefix(key, "#round ") + ")"
	if eval[bool](p, "Boolean(document.querySelector("+quote(more)+"))") {
		p.tapAndAwaitAnswers(more)
	}
}
