package e2e_test

import (
	"net/url"
	"regexp"
	"strconv"
	"strings"
	"testing"

	"amerikaner/internal/testkit/apptest"
)

const (
	hardFour  = "player=Ingebjørg&player=Ingeborg&player=Kristoffer&player=Kristine"
	hardSix   = hardFour + "&player=Bestemor+Ragnhild&player=Bestemor+Randi"
	hardEight = hardSix + "&player=Wenche+Margrethe&player=Wilhelmine"
)

// linksOn lists where a page's links lead within the app, also those in a closed fold.
const linksOn = `[...document.querySelectorAll("a[href]:not([data-download])")].filter(a => !a.hash).map(a => a.href)`

// idInAddress is what differs between two addresses of the same kind of screen.
var idInAddress = regexp.MustCompile(`/(\w*\d\w*|\w{16,})|=[^&]*`)

// everyScreenFrom follows links until it has checked the layout of each kind of screen once, and returns the kinds.
func (l look) everyScreenFrom(prefix string, paths ...string) map[string]bool {
	l.t.Helper()
	seen := map[string]bool{}
	for ; len(paths) > 0; paths = paths[1:] {
		kind := idInAddress.ReplaceAllString(paths[0], "_")
		if seen[kind] {
			continue
		}
		seen[kind] = true
		l.open(paths[0])
		l.until(`document.querySelectorAll("main details:not(.entry *, [name])").forEach(fold => fold.open = true) || true`)
		name, _, _ := strings.Cut(strings.ReplaceAll(kind, "/", "-"), "?")
		l.inAllSettings(prefix + name)
		for _, link := range eval[[]string](l.phone, linksOn) {
			address, err := url.Parse(link)
			apptest.Must(l.t, err)
			paths = append(paths, address.RequestURI())
		}
	}
	return seen
}

func TestLookAtEveryScreenWithHardNames(t *testing.T) {
	t.Parallel()
	l := newLook(t)
	// Two failed Amerikaners each take Ingebjørg and Ingeborg below −100.
	sunk := []string{"0:amerikaner 1=1 2=0 3=0", "1:amerikaner 0=0 2=1 3=0", "0:amerikaner 1=0 2=0 3=1", "1:amerikaner 0=0 2=1 3=0"}
	var finished string
	for range 3 {
		finished = l.plain.Start(hardFour)
		l.plain.Play(finished, append(sunk, "2:13 3 0=0 1=0", "2:amerikaner 0=0 1=0 3=0")...)
	}
	game := l.openGame(hardFour+"&all_pass=minus_per_trick&alone=true", append(sunk, "2:9 3 0=1 1=2")...)
	l.shows("-103 -101 11 10")
	l.pick("2:10 3 0=1")
	l.inAllSettings("hard-tricks")
	l.tap("[name=tricks-1][value='1']")
	l.inAllSettings("hard-save")

	seen := l.everyScreenFrom("hard", game, finished+"/end", "/")
	for _, kind := range []string{"/games_/rounds_", "/games_/what-if", "/watch_", "/stats/pairs", "/players_/edit", "/tables_/bin", "/rules/judge"} {
		if !seen[kind] {
			t.Errorf("no link led to %s among %v", kind, seen)
		}
	}
	l.open(finished)
	l.has(1, "#winner")
	l.at("hard-win")
}

func TestLookAtLargeTablesWithHardNames(t *testing.T) {
	t.Parallel()
	l := newLook(t)
	for name, table := range map[string]struct{ players, failed string }{
		"hard-five":  {hardFour + "&player=Bestemor+Ragnhild", "0:amerikaner 1=1 2=0 3=0 4=0"},
		"hard-six":   {hardSix, "0:amerikaner 1=1 2=0 3=0 4=0 5=0"},
		"hard-eight": {hardEight + "&playing=6", "0:amerikaner 1=1 2=0 3=0 4=0 5=0"},
	} {
		game := l.openGame(table.players, table.failed, table.failed)
		l.plain.Open(game+"/adjust").Submit("#round", "points-1=-110&points-2=-125&note=Kikket").Location()
		l.says(".totals", "-125")
		l.inAllSettings(name)
		l.tap(".bids .key:not(.rare, .more)")
		l.inAllSettings(name + "-partner")
		l.tap(".partners > :last-child")
		for column := range eval[int](l.phone, `document.querySelectorAll(".tricks .pad").length`) - 2 {
			l.tap(".tricks > :nth-child(" + strconv.Itoa(column+2) + ") [value='1']")
		}
		l.inAllSettings(name + "-save")
		l.tap("#save")
		l.has(4, "#sheet tbody tr:not(.unsent)")
		l.open("/")
		l.inAllSettings(name + "-home")
		l.open(l.plain.Open(game+"/share").Attribute("#watch", "href")[len(l.app.URL):])
		l.inAllSettings(name + "-board")
		l.sized(name+"-board", 1920, 1080)
		l.plain.Open(game+"/menu").Submit("form:has([value=finished])", "").Location()
		l.open(game)
		l.inAllSettings(name + "-end")
	}
	for _, path := range []string{"/stats", "/stats/pairs", "/history"} {
		l.open(path)
		l.inAllSettings("hard-large" + strings.ReplaceAll(path, "/", "-"))
	}
}

func TestTheGameScreenGrowsWithTheText(t *testing.T) {
	t.Parallel()
	p := newPhone(t, apptest.New(t).URL)
	p.openGame(four, wholeGame[:2]...)
	p.pick("0:9 1 2=2 3=1")
	for _, part := range []string{".who", "#sheet td b", "#sheet .pill", ".ask-tricks", ".heads bdi", ".tricks .s2 .key", "#save small"} {
		size := `parseFloat(getComputedStyle(document.querySelector("` + part + `")).fontSize)`
		p.use(usual)
		before := eval[float64](p, size)
		p.use(setting{"200", 390, 664, 200})
		if after := eval[float64](p, size); after < before*1.25 {
			t.Errorf("%s goes only from %v to %v px", part, before, after)
		}
	}
	p.spot("#save")
}

func TestLookAtUnsentTotalsThatGrowLong(t *testing.T) {
	t.Parallel()
	l := newLook(t)
	l.openGame(hardFour+"&player=Jo", "0:amerikaner 1=1 2=0 3=0 4=0", "1:amerikaner 0=0 2=1 3=0 4=0")
	l.inAllSettings("two-digits")
	l.goOffline(true)
	for _, seat := range []string{"0", "1"} {
		l.pick(seat + ":amerikaner")
		for _, other := range strings.Fields(strings.Replace("0 1 2 3 4", seat, "", 1)) {
			l.tap("[name=tricks-" + other + "][value='1']")
		}
		l.tap("#save")
	}
	l.shows("-103 -102 3 2 2")
	l.inAllSettings("unsent-three-digits")
}

// The check must be able to fail.
func TestTheLayoutCheckFindsEachKindOfFault(t *testing.T) {
	t.Parallel()
	l := newLook(t)
	game := l.openGame(hardFour, "0:9 1 2=2 3=1")
	for fault, harm := range map[string]string{
		"overlaps":             `style(".totals .s1 b").translate = "-90px"`,
		"touches":              `style("#sheet tbody th").gridTemplateColumns = "2px"; document.querySelector("#sheet tbody th").append(Object.assign(document.createElement("b"), {textContent: "11"})); style("#sheet tbody th").display = "flex"`,
		"does not fit":         `Object.assign(style(".totals .s0 b"), {width: "4px", overflow: "hidden"})`,
		"breaks in the middle": `Object.assign(style(".totals .who"), {width: "40px", whiteSpace: "normal"})`,
		"is only":              `style(".totals .who").fontSize = "8px"`,
		"equal short names":    `document.querySelector(".totals .who").textContent = "Ingeborg"`,
		"scrolls sideways":     `style(".totals").width = "500px"`,
	} {
		l.open(game)
		found := eval[[]string](l.phone, `{ const style = s => document.querySelector(s).style; `+harm+` };`+layoutFaults)
		if !strings.Contains(strings.Join(found, "\n"), fault) {
			t.Errorf("%q was not found, but %q", fault, found)
		}
	}
}
