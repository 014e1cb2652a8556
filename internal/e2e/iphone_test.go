package e2e_test

import (
	"testing"

	"amerikaner/internal/testkit/apptest"
)

// These tests make Chromium behave as Safari is documented to.

func TestTheWakeLockIsAskedForAgainOnATap(t *testing.T) {
	t.Parallel()
	p := newPhone(t, apptest.New(t).URL)
	p.pretend(`addEventListener("pointerdown", () => { window.tapped = true; });
		navigator.wakeLock = {request: async () => {
			if (!window.tapped) throw (window.refused = new DOMException("", "NotAllowedError"));
			window.locks = (window.locks ?? 0) + 1;
			return {released: false, release: () => { window.released = true; }};
		}};`)
	p.openGame(four + "&target=9&tie=shared")
	p.until("window.refused")
	p.play(wholeGame[0])
	p.until("window.locks === 1 && window.released")
}

func TestScriptsNeedNothingThatSafari15Lacks(t *testing.T) {
	t.Parallel()
	p := newPhone(t, apptest.New(t).URL)
	p.pretend(`delete AbortSignal.timeout;
		window.FormData = class extends FormData { constructor(form) { super(form); } };`)
	p.openGame(four)
	p.play(wholeGame[0])
	p.has(0, ".unsent")
	p.tap("a[href$=menu]")
	p.scrollAndTap("dialog a[href$=lineup]")
	p.scrollAndTap("a[href$=replace]")
	p.fillIn("#seats [name=name]", "Per\r") // Enter presses no button
	p.scrollAndTap("[value=replace]")       // the button's own value says what to do
	p.says(".totals", "Per")
	p.plain.Open("/players").Says("#players", "Anne", "Per")
}

func TestAHomeScreenAppSharesADownload(t *testing.T) {
	t.Parallel()
	p := newPhone(t, apptest.New(t).URL)
	p.pretend(`navigator.standalone = true;
		navigator.share = async ({files}) => {
			if (!window.tooLate) throw (window.tooLate = new DOMException("", "NotAllowedError"));
			window.shared = files[0].name + " " + await files[0].text();
		};`)
	p.open(p.plain.Start(four) + "/export")
	p.scrollAndTap("a[href$='.json']")
	p.says("#warning", "Tap again")
	p.tap("a[href$='.json']")
	p.until(`/^amerikaner-2026-03-14.json .*Bjørn/s.test(window.shared)`)
}

func TestOnlyABrowserWithoutHasIsToldThatItIsTooOld(t *testing.T) {
	t.Parallel()
	p := newPhone(t, apptest.New(t).URL)
	p.open("/")
	p.until(`!document.querySelector(".too-old").checkVisibility()`)
	// The same styles, with a selector that this browser does not know either.
	p.until(`fetch(document.styleSheets[0].href).then(r => r.text()).then(css => {
		const older = new CSSStyleSheet();
		older.replaceSync(css.replaceAll(":has(", ":unknown("));
		document.adoptedStyleSheets = [older];
	})`)
	p.until(`document.querySelector(".too-old").checkVisibility()`)
}

func TestOneRequestWithoutItsCookieLosesNothingTyped(t *testing.T) {
	t.Parallel()
	p := newPhone(t, apptest.New(t).URL)
	game := p.openGame(four)
	p.tap("a[href$=menu]")
	p.scrollAndTap("a[href$=adjust]")
	p.fillIn("dialog [name=note]", "Kikket")
	p.until(`(window.realFetch = fetch, window.fetch = (url, init) => (window.fetch = realFetch, fetch(url, {...init, credentials: "omit"})))`)
	p.plain.Play(game, wholeGame[0])
	p.shows("9 9 2 1")
	p.until(`fetch === realFetch && document.querySelector("dialog [name=note]").value === "Kikket"`)
}
