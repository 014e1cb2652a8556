package e2e_test

import (
	_ "embed"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/chromedp/chromedp"

	"amerikaner/internal/apptest"
)

// look is a phone whose screens are each checked for accessibility and layout.
// With SCREENSHOTS set to a folder, it also saves a picture of each.
type look struct {
	*phone
	app *apptest.App
	axe string
}

// newLook also lets the test run beside others of its kind, since none of them depends on timing.
func newLook(t *testing.T) look {
	t.Helper()
	t.Parallel()
	app := apptest.New(t)
	l := lookThrough(newPhone(t, app.URL))
	l.app = app
	return l
}

func lookThrough(p *phone) look {
	t, l := p.t, look{phone: p}
	axe, err := os.ReadFile("../../.ci/node_modules/axe-core/axe.min.js")
	if err != nil {
		apptest.Missing(t, "axe-core is not installed; run make tools")
	}
	l.axe = string(axe)
	l.setCookie("lang", "nb")
	return l
}

const axeViolations = `axe.run({resultTypes: ["violations"]}).then(found => found.violations.flatMap(v => v.nodes.map(n => v.id + ": " + n.html + " " + n.failureSummary)))`

// smallTargets lists what can be tapped but is under 44 px. Links within running text are exempt.
const smallTargets = `[...(document.querySelector("dialog[open]") ?? document).querySelectorAll("a,button,summary,select,input")]
	.map(e => e.closest("label") ?? e)
	.filter(e => e.checkVisibility({opacityProperty: true, visibilityProperty: true}) && getComputedStyle(e).display !== "inline")
	.filter(e => Math.min(e.offsetWidth, e.offsetHeight) < 44).map(e => e.outerHTML.slice(0, 120))`

//go:embed testdata/layout.js
var layoutFaults string

// setting is a size of screen, and a size of text in percent.
type setting struct {
	name                string
	width, height, text int64
}

var usual = setting{"390", 390, 664, 100}

// hardSettings are those that every screen must hold at.
var hardSettings = []setting{
	usual,
	{"320", 320, 568, 100},
	{"landscape", 667, 331, 100},
	{"160", 390, 664, 160},
	{"200", 390, 664, 200},
	{"320-200", 320, 568, 200},
	{"landscape-200", 667, 331, 200},
}

// at checks the screen as it is now: light and dark at 390 px, and then in the hard settings.
func (l look) at(name string) {
	l.t.Helper()
	l.settle()
	if !eval[bool](l.phone, `"axe" in window`) {
		l.do(chromedp.Evaluate[chromedp.Void](l.axe))
	}
	for _, scheme := range []string{"dark", "light"} {
		l.useScheme(scheme)
		if found := eval[[]string](l.phone, axeViolations); len(found) > 0 {
			l.t.Errorf("%s, %s:\n%s", name, scheme, strings.Join(found, "\n"))
		}
		l.picture(name + "-" + scheme)
	}
	if found := eval[[]string](l.phone, smallTargets); len(found) > 0 {
		l.t.Errorf("%s has small targets:\n%s", name, strings.Join(found, "\n"))
	}
	l.inHardSettings(name)
}

func (l look) inHardSettings(name string) {
	l.t.Helper()
	l.under(name, hardSettings...)
}

// settle waits for the screen to be loaded, and skips to the end of any flourish.
func (l look) settle() {
	l.until(`document.readyState === "complete" && !document.querySelector("[aria-busy]")`)
	l.until(`document.getAnimations().forEach(animation => animation.finish()) || true`)
}

// sized checks the layout on a large screen.
func (l look) sized(name string, width, height int64) {
	l.t.Helper()
	l.under(name, setting{fmt.Sprint(width), width, height, 100})
}

func (l look) under(name string, settings ...setting) {
	l.t.Helper()
	l.settle()
	for _, s := range settings {
		l.use(s)
		l.layout(name + "@" + s.name)
		l.picture(name + "@" + s.name)
	}
	l.use(usual)
}

func (p *phone) use(s setting) {
	p.resize(s.width, s.height)
	p.until(fmt.Sprintf(`document.documentElement.style.fontSize = "%d%%"`, s.text))
}

func (l look) layout(name string) {
	l.t.Helper()
	if found := eval[[]string](l.phone, layoutFaults); len(found) > 0 {
		l.t.Errorf("%s: %s", name, strings.Join(found, "; "))
	}
}

func (l look) picture(name string) { l.save(name+".png", chromedp.CaptureScreenshot()) }

func (l look) save(name string, shot chromedp.Action[[]byte]) {
	if dir := os.Getenv("SCREENSHOTS"); dir != "" {
		picture, err := chromedp.Run(l.ctx, shot)
		apptest.Must(l.t, err)
		apptest.Must(l.t, os.WriteFile(filepath.Join(dir, name), picture, 0o600))
	}
}

// page looks at a page of its own, and also pictures it at full length.
func (l look) page(name, path string) {
	l.t.Helper()
	l.open(path)
	l.wholePage(name)
}

func (l look) wholePage(name string) {
	l.t.Helper()
	l.settle()
	l.save(name+"-full.png", chromedp.FullScreenshot(100))
	l.at(name)
}

// dialog looks at what a link opens over the game screen.
func (l look) dialog(name, link string) {
	l.t.Helper()
	l.scrollAndTap(link)
	l.has(1, "dialog[open]")
	l.at(name)
}
