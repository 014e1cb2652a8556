package e2e_test

import (
	_ "embed"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/chromedp/chromedp"

	"amerikaner/internal/testkit/apptest"
)

// look is a phone whose screens are each checked for accessibility and layout.
// With SCREENSHOTS set to a folder, it also saves a picture of each.
type look struct {
	*phone
	app *apptest.App
	axe string
}

func newLook(t *testing.T) look {
	t.Helper()
	app := apptest.New(t)
	l := lookThrough(newPhone(t, app.URL))
	l.app = app
	return l
}

func lookThrough(p *phone) look {
	t, l := p.t, look{phone: p}
	onlyInFullRun(t, "checking every layout")
	axe, err := os.ReadFile("../../.ci/node_modules/axe-core/axe.min.js")
	if err != nil {
		apptest.Missing(t, "axe-core is not installed; run make tools")
	}
	l.axe = string(axe)
	l.setCookie("lang", "nb")
	return l
}

// The options for axe-core. The dark scheme changes only colours, so only those rules are run again for it.
const (
	allRules    = `{resultTypes: ["violations"]}`
	colourRules = `{resultTypes: ["violations"], runOnly: ["color-contrast", "link-in-text-block"]}`
)

const listViolations = `found => found.violations.flatMap(v => v.nodes.map(n => v.id + ": " + n.html + " " + n.failureSummary))`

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

var (
	usual = setting{"390", 390, 664, 100}
	// narrow has the smallest print.
	narrow = setting{"320", 320, 568, 100}
	// narrowAndLarge has the least room for a word.
	narrowAndLarge = setting{"320-200", 320, 568, 200}
	// lowAndLarge has the least room for what must fit the screen's height.
	lowAndLarge = setting{"landscape-200", 667, 331, 200}
)

// allSettings are those that every screen must hold at.
var allSettings = []setting{
	usual,
	narrow,
	{"landscape", 667, 331, 100},
	{"160", 390, 664, 160},
	{"200", 390, 664, 200},
	narrowAndLarge,
	lowAndLarge,
}

// fitsTheHeight matches the parts that are laid out in another way on a phone that lies on its side.
const fitsTheHeight = "#game, #board, .judge"

// screenshots is the folder for pictures. While they are taken, each screen is checked in every setting and both schemes.
var screenshots = os.Getenv("SCREENSHOTS")

// at checks the screen as it is now: its accessibility at 390 px, and its layout where it has the least room.
func (l look) at(name string) {
	l.t.Helper()
	l.settle()
	l.runAxe(name+"-light", allRules)
	if screenshots != "" {
		l.inTheDark(name)
	}
	if found := eval[[]string](l.phone, smallTargets); len(found) > 0 {
		l.t.Errorf("%s has small targets:\n%s", name, strings.Join(found, "\n"))
	}
	l.inTightSettings(name)
}

// inTheDark checks the screen's contrasts in the dark scheme. A screen needs that if it has colours that no other has.
func (l look) inTheDark(name string) {
	l.t.Helper()
	l.settle()
	l.useScheme("dark")
	l.runAxe(name+"-dark", colourRules)
	l.useScheme("light")
}

func (l look) runAxe(name, options string) {
	l.t.Helper()
	if !eval[bool](l.phone, `"axe" in window`) {
		l.do(chromedp.Evaluate[chromedp.Void](l.axe))
	}
	if found := eval[[]string](l.phone, "axe.run("+options+").then("+listViolations+")"); len(found) > 0 {
		l.t.Errorf("%s:\n%s", name, strings.Join(found, "\n"))
	}
	l.picture(name)
}

// inTightSettings checks the layout in the settings that are the first to break a screen of its kind.
func (l look) inTightSettings(name string) {
	l.t.Helper()
	l.settle()
	settings := []setting{narrow, narrowAndLarge}
	if eval[bool](l.phone, "Boolean(document.querySelector("+quote(fitsTheHeight)+"))") {
		settings = append(settings, lowAndLarge)
	}
	if screenshots != "" {
		settings = allSettings
	}
	l.under(name, settings...)
}

func (l look) inAllSettings(name string) {
	l.t.Helper()
	l.under(name, allSettings...)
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
	if screenshots != "" {
		picture, err := chromedp.Run(l.ctx, shot)
		apptest.Must(l.t, err)
		apptest.Must(l.t, os.WriteFile(filepath.Join(screenshots, name), picture, 0o600))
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
