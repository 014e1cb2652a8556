package e2e_test

import (
	"testing"

	"amerikaner/internal/testkit/apptest"
)

// upgradeServer makes every answer name another version of the assets, until the page is loaded again.
func (p *phone) upgradeServer() {
	p.t.Helper()
	eval[bool](p, `(() => {
		const realFetch = fetch;
		window.fetch = async (...args) => {
			const response = await realFetch(...args);
			const headers = new Headers(response.headers);
			headers.set("Amerikaner-Version", "newer");
			window.outdatedAnswers++;
			return new Response(response.body, {status: response.status, headers});
		};
		window.outdatedAnswers = 0;
		return true;
	})()`)
}

func (p *phone) hasReloaded() {
	p.t.Helper()
	p.until(`window.outdatedAnswers === undefined && document.readyState === "complete"`)
}

func TestAnOutdatedPageReloadsOnceItsDialogIsClosedAndKeepsItsDraft(t *testing.T) {
	t.Parallel()
	p := newPhone(t, apptest.New(t).URL)
	game := p.openGame(four, "0:9 1 2=2 3=1")
	p.pick("1:8 2 0=3")
	p.tap("a[href$='/rounds/1']")
	p.has(1, "dialog[open]")

	p.upgradeServer()
	p.plain.Open(game+"/rounds/1/edit").Submit("form.entry", apptest.Round("0:10 1 2=2 3=1")).Location()
	p.until("outdatedAnswers === 1")
	p.has(1, "dialog[open]")
	p.shows("9 9 2 1")

	p.tap("dialog [data-close]")
	p.hasReloaded()
	p.shows("10 10 2 1")
	p.checked("contract=1:8&partner=2&tricks-0=3")
}

func TestAFormOnAnOutdatedPageIsSavedOnceAndLoadsAWholePage(t *testing.T) {
	t.Parallel()
	p := newPhone(t, apptest.New(t).URL)
	game := p.openGame(four, "0:9 1 2=2 3=1")
	p.tap("a[href$='/rounds/1']")
	p.tap("a[href$='/edit']")
	p.tap("dialog [name=tricks-2][value='5']")

	p.upgradeServer()
	p.tap("dialog .save")
	p.hasReloaded()
	p.shows("-9 -9 5 1")
	p.plain.Open(game+"/changes").Has(3, "#changes li")
}

func TestALinkOnAnOutdatedPageLoadsAWholePage(t *testing.T) {
	t.Parallel()
	p := newPhone(t, apptest.New(t).URL)
	p.openGame(four, "0:9 1 2=2 3=1")
	p.tap("a[href$='/rounds/1']")
	p.has(1, "dialog[open]")

	p.upgradeServer()
	p.tap("a[href$='/edit']")
	p.hasReloaded()
	p.says("main .save", "made with 10 tricks")
}
