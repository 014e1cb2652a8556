package e2e_test

import (
	"strings"
	"testing"

	"amerikaner/internal/apptest"
)

// A page does not reload while a dialog is open, so its released scripts then meet today's fragments.
func TestAPageLeftOpenFromTheReleaseWorksAfterAnUpgrade(t *testing.T) {
	sharedBrowser(t)
	today, data := apptest.Build(t), t.TempDir()
	released := apptest.Serve(t, apptest.BuildRelease(t, apptest.FirstRelease), "--data", data)
	p := newPhone(t, released.URL)
	p.openGame(four, "0:9 1 2=2 3=1")
	p.tap("a[href$='/rounds/1']")
	p.has(1, "dialog[open]")

	released.Kill()
	apptest.Serve(t, today, "--data", data, "--addr", strings.TrimPrefix(released.URL, "http://"))
	p.tap("a[href$='/edit']")
	p.says("dialog .save", "made with 10 tricks")
	p.has(0, "dialog .save.failed")
	p.tap("dialog [name=tricks-2][value='5']")
	p.says("dialog .save.failed", "Anne -9 · Bjørn -9 · Kari +5 · Ola +1")
	p.tap("dialog .save")
	p.shows("-9 -9 5 1")
}
