package e2e_test

import (
	"context"
	"encoding/json"
	"fmt"
	"net/url"
	"strings"
	"testing"
	"time"

	"github.com/chromedp/cdproto/cdp"
	"github.com/chromedp/cdproto/emulation"
	"github.com/chromedp/cdproto/log"
	"github.com/chromedp/cdproto/network"
	"github.com/chromedp/cdproto/runtime"
	"github.com/chromedp/chromedp"

	"amerikaner/internal/testkit/apptest"
)

const (
	four     = apptest.Four
	patience = time.Minute
)

// phone is a browser with its own cookies and storage, at 390×664.
type phone struct {
	t    *testing.T
	ctx  context.Context
	base string
	// plain shares the browser's identity, for setting a scene without tapping.
	plain   *apptest.Phone
	taps    int
	lastTap point
}

// newPhone visits a server on loopback under a made-up name.
func newPhone(t *testing.T, server string) *phone {
	t.Helper()
	return newPhoneAt(t, server, strings.Replace(server, "127.0.0.1", "kitchen.test", 1))
}

func newPhoneAt(t *testing.T, server, base string) *phone {
	t.Helper()
	p := &phone{t: t, base: base, plain: apptest.NewPhone(t, server)}
	ctx, closeTab := chromedp.NewContext(sharedBrowser(t), chromedp.WithNewBrowserContext(), chromedp.WithListener(p.watchConsole))
	ctx, cancel := context.WithTimeout(ctx, 8*time.Minute)
	t.Cleanup(func() { closeTab(); cancel() })
	p.ctx = ctx
	p.resize(390, 664)
	p.pretend(pageClock)
	call(p, emulation.SetFocusEmulationEnabled, emulation.SetFocusEmulationEnabledParams{Enabled: true})
	p.plain.Open("/")
	address, err := url.Parse(server)
	apptest.Must(t, err)
	for _, cookie := range p.plain.Client.Jar.Cookies(address) {
		p.setCookie(cookie.Name, cookie.Value)
	}
	p.setCookie("lang", "en")
	return p
}

// watchConsole fails the test on a script error, and on anything that the CSP had to block.
func (p *phone) watchConsole(event any) {
	switch e := event.(type) {
	case *runtime.EventExceptionThrown:
		p.t.Errorf("script error: %v", e.ExceptionDetails)
	case *log.EventEntryAdded:
		if strings.Contains(e.Entry.Text, "Content Security Policy") {
			p.t.Errorf("blocked: %s", e.Entry.Text)
		}
	}
}

func call[P, R any](p *phone, command cdp.Command[P, R], params P) R {
	p.t.Helper()
	result, err := chromedp.Call(p.ctx, command, params)
	apptest.Must(p.t, err)
	return result
}

func eval[T any](p *phone, script string) T {
	p.t.Helper()
	result, err := chromedp.Run(p.ctx, chromedp.Evaluate[T](script, chromedp.EvalAwaitPromise))
	apptest.Must(p.t, err)
	return result
}

func (p *phone) do(actions ...chromedp.Action[chromedp.Void]) {
	p.t.Helper()
	apptest.Must(p.t, chromedp.Do(p.ctx, actions...))
}

func (p *phone) setCookie(name, value string) {
	call(p, network.SetCookie, network.SetCookieParams{Name: name, Value: value, URL: p.base})
}

func (p *phone) resize(width, height int64) {
	p.do(chromedp.EmulateViewport(width, height, chromedp.EmulateMobile, chromedp.EmulateTouch, chromedp.EmulateScale(pixelRatio())))
}

// pixelRatio is a phone's only for pictures, since the browser then has four times as much to paint.
func pixelRatio() float64 {
	if screenshots != "" {
		return 2
	}
	return 1
}

func (p *phone) useScheme(scheme string) {
	call(p, emulation.SetEmulatedMedia, emulation.SetEmulatedMediaParams{
		Features: []*emulation.MediaFeature{{Name: "prefers-color-scheme", Value: scheme}},
	})
}

func (p *phone) open(path string) {
	p.t.Helper()
	p.do(chromedp.Navigate(p.base + path))
}

// openGame starts a game and plays some rounds without tapping, and shows it.
func (p *phone) openGame(fields string, rounds ...string) string {
	p.t.Helper()
	game := p.plain.Start(fields)
	p.plain.Play(game, rounds...)
	p.open(game)
	return game
}

func quote(text string) string {
	quoted, _ := json.Marshal(text)
	return string(quoted)
}

// await polls a script until done likes its result. An error counts as not yet, since a page may be loading.
func await[T any](p *phone, what, script string, done func(T) bool) T {
	p.t.Helper()
	for began := time.Now(); ; pause(began) {
		result, err := chromedp.Run(p.ctx, chromedp.Evaluate[T](script, chromedp.EvalAwaitPromise))
		if err == nil && done(result) {
			return result
		}
		if time.Since(began) > patience {
			p.t.Fatalf("waited in vain for %s: got %v (%v) on a page that says:\n%s", what, result, err, eval[string](p, `document.body.innerText.replace(/\s+/g, " ").slice(0, 600)`))
		}
	}
}

// pause comes between two polls. It grows with the wait, since each poll takes CPU from the other tests.
func pause(began time.Time) {
	time.Sleep(min(10*time.Millisecond+time.Since(began)/4, 200*time.Millisecond))
}

func (p *phone) until(condition string) {
	p.t.Helper()
	await(p, condition, "Boolean("+condition+")", func(met bool) bool { return met })
}

func (p *phone) has(count int, selector string) {
	p.t.Helper()
	p.until(fmt.Sprintf("document.querySelectorAll(%s).length === %d", quote(selector), count))
}

func wordsOf(selector string) string {
	return "[...document.querySelectorAll(" + quote(selector) + ")].map(e => e.innerText).join(' ').replaceAll('−', '-')"
}

func (p *phone) says(selector, phrase string) {
	p.t.Helper()
	await(p, selector+" to say "+phrase, wordsOf(selector), func(got string) bool { return strings.Contains(got, phrase) })
}

func (p *phone) shows(totals string) {
	p.t.Helper()
	await(p, "the totals "+totals, wordsOf("[data-total]"), func(got string) bool { return got == totals })
}

// closeDialog also waits for the step back in the history, which would close a dialog that was opened meanwhile.
func (p *phone) closeDialog() {
	p.t.Helper()
	p.tap("[data-close]")
	p.until("!history.state?.dialog")
}

func (p *phone) fillIn(selector, text string) {
	p.t.Helper()
	p.scrollAndTap(selector)
	p.until("document.activeElement.select() || true")
	p.do(chromedp.KeyEvent(text))
}

// pick taps the choices of a round, written as for apptest.Round.
func (p *phone) pick(round string) {
	p.t.Helper()
	for _, key := range keysOf(round) {
		p.tap(key)
	}
}

func keysOf(round string) []string {
	var keys []string
	for field := range strings.SplitSeq(apptest.Round(round), "&") {
		name, value, _ := strings.Cut(field, "=")
		keys = append(keys, fmt.Sprintf(`#round [name="%s"][value="%s"]`, name, value))
	}
	return keys
}

func (p *phone) play(round string) {
	p.t.Helper()
	rows := eval[int](p, `document.querySelectorAll("#sheet tbody tr").length`)
	p.pick(round)
	p.tap("#save")
	p.has(rows+1, "#sheet tbody tr")
}

// enter is play for a test that is not about the panel. It clicks by script, which takes less CPU than a finger.
func (p *phone) enter(round string) {
	p.t.Helper()
	p.spot("#round")
	rows := eval[int](p, `document.querySelectorAll("#sheet tbody tr").length`)
	var clicks strings.Builder
	for _, key := range keysOf(round) {
		clicks.WriteString("document.querySelector(" + quote(key) + ").click();")
	}
	p.do(chromedp.Evaluate[chromedp.Void](clicks.String()))
	p.tap("#save")
	p.has(rows+1, "#sheet tbody tr")
}

func (p *phone) inTaps(want int, do func()) {
	p.t.Helper()
	before := p.taps
	do()
	if p.taps-before != want {
		p.t.Errorf("took %d taps, want %d", p.taps-before, want)
	}
}

func (p *phone) checked(want string) {
	p.t.Helper()
	script := `[...document.querySelectorAll("#round :checked")].filter(e => e.value).map(e => e.name + "=" + e.value).join("&")`
	await(p, "the panel to hold "+want, script, func(got string) bool { return got == want })
}
