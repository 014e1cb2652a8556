package e2e_test

import (
	"strings"
	"testing"
	"time"

	"amerikaner/internal/testkit/apptest"
)

func TestLookAtSeasonsAndEvenings(t *testing.T) {
	t.Parallel()
	l := newLook(t)
	l.app.SeedFor(l.plain, 80)
	season := l.plain.Open("/").Attribute(".season", "href")
	l.plain.Open(season+"/games").Submit(".in-season form", "").Location()
	ended := l.plain.Open("/seasons").Attribute("#seasons a:last-child", "href")
	champion, _, _ := strings.Cut(l.plain.Open(ended).Attribute("#leaderboard a", "href"), "/sums")
	for name, path := range map[string]string{
		"season": season, "season-ended": ended, "season-games": season + "/games", "season-edit": season + "/edit", "periods": "/seasons",
		"evening": l.plain.Open("/history").Find(".evening a").Eq(1).AttrOr("href", ""),
		"sums":    l.plain.Open(season).Attribute("#leaderboard a", "href"),
		"award":   l.plain.Open(season).Attribute("[data-award=boldest]", "href"),
		"trophy":  champion,
		"review":  l.plain.Open(season).Attribute("#to-review a", "href"),
		"versus":  "/stats/versus?a=Anne&b=Mormor",
	} {
		l.page(name, path)
	}
	l.open(season)
	l.sized("season", 1280, 720)
}

func TestLookAtTheTablesBoard(t *testing.T) {
	t.Parallel()
	l := newLook(t)
	l.plain.Open("/seasons/new").Submit("#season", "name=Påsken+på+Sjusjøen+2026&from=2026-03-01&ranking=points").Location()
	l.open(boardOf(l.plain))
	l.at("tv-waiting")
	l.sized("tv-waiting", 1920, 1080)
	for _, table := range []struct {
		name, players string
		rounds        []string
	}{
		{"four", four, wholeGame},
		{"eight", hardEight + "&playing=6", []string{"0:amerikaner 1=1 2=0 3=0 4=0 5=0", "1:5 2 0=1 3=1 4=0 5=0", "1:amerikaner 0=0 2=0 3=0 4=0 5=0"}},
	} {
		game, last := l.plain.Start(table.players), len(table.rounds)-1
		l.plain.Play(game, table.rounds[:last]...)
		l.has(last, "#sheet tbody tr")
		l.at("tv-" + table.name)
		l.inTheDark("tv-" + table.name)
		l.onTV("tv-" + table.name)
		l.plain.Play(game, table.rounds[last])
		l.has(1, "#winner")
		l.at("tv-between-" + table.name)
		l.inTheDark("tv-between-" + table.name)
		l.onTV("tv-between-" + table.name)
		l.app.Wait(time.Hour) // or this game would stay beside the next
	}
}

// onTV also checks that the whole page is in view, since nobody scrolls a TV.
func (l look) onTV(name string) {
	l.t.Helper()
	for _, size := range [][2]int64{{1920, 1080}, {960, 540}} {
		l.sized(name, size[0], size[1])
		l.resize(size[0], size[1])
		if below := eval[int](l.phone, `document.documentElement.scrollHeight - innerHeight`); below > 0 {
			l.t.Errorf("%s has %d px below a screen of %v", name, below, size)
		}
	}
	l.use(usual)
}

// boardOf is the path of the board at a phone's first table.
func boardOf(phone *apptest.Phone) string {
	return strings.TrimPrefix(phone.Open("/tables/1").Attribute("#board", "href"), phone.Base)
}

// offCentre is the furthest that a column of the sheet stands from its name, in pixels.
const offCentre = `Math.max(...[...document.querySelectorAll(".totals li")].map((name, i) => {
	const middle = (e) => e.getBoundingClientRect().x + e.getBoundingClientRect().width / 2;
	return Math.abs(middle(name) - middle(document.querySelectorAll("#sheet tbody tr:last-child td")[i]));
}))`

func TestATVFollowsAnEveningWithNoTouch(t *testing.T) {
	t.Parallel()
	app := apptest.New(t)
	phone, tv := app.Phone(), newPhone(t, app.URL)
	phone.Open("/seasons/new").Submit("#season", "name=Easter&from=2026-03-14").Location()
	tv.resize(1920, 1080)
	tv.open(strings.ToUpper(boardOf(phone)))
	tv.says("main", "The board is ready")
	tv.until(`window.neverReloaded = true`)
	play := func(game string, rounds ...string) {
		app.Wait(5 * time.Minute)
		phone.Play(game, rounds...)
	}

	first := phone.Start(four)
	tv.shows("0 0 0 0")
	play(first, "0:9 1 2=2 3=1")
	tv.shows("9 9 2 1")
	if off := eval[float64](tv, offCentre); off > 1 {
		t.Errorf("a column stands %v px from its name", off)
	}
	play(first, "0:amerikaner 1=0 2=0 3=0")
	tv.says("#winner", "Anne won")
	tv.says("#tally .first", "1 win")
	tv.says("#season", "Easter")

	rematch := phone.Post(first+"/rematch", nil).Location()
	tv.shows("0 0 0 0")
	tv.says("#tally", "Anne\u00a01")
	play(rematch, "2:amerikaner 0=0 1=0 3=0")
	tv.says("#winner", "Kari won")

	mistake := phone.Start("player=Eva&player=Per")
	tv.shows("0 0 52 0 0 0") // beside the game that has just been won
	phone.Post(mistake+"/delete", nil).Location()
	tv.says("#winner", "Kari won")

	second := phone.Start("player=Kari&player=Ola&player=Eva")
	play(second, "0:amerikaner 1=0 2=0")
	tv.shows("52 0 0")
	tv.says("#tally .first", "2 wins")
	third := phone.Start(four)
	play(third, "3:8 1 0=2 2=1")
	tv.shows("2 8 1 8")
	tv.says("#tally", "Kari\u00a02 · Anne\u00a01")
	tv.has(0, "a, form, button")
	tv.until(`window.neverReloaded`)

	phone.Open("/tables/1").Submit("#replace-board", "").Location()
	tv.says("h1", "The link does not work")
}

func TestATVRecoversFromARestart(t *testing.T) {
	t.Parallel()
	server := newHome(t)
	phone, tv := apptest.NewPhone(t, server.URL), newPhone(t, server.URL)
	game := phone.Start(four)
	tv.open(boardOf(phone))
	tv.shows("0 0 0 0")
	server.Kill()
	tv.says(".notice", "No signal")
	server.start()
	phone.Play(game, "0:9 1 2=2 3=1")
	tv.wait(retryTime)
	tv.shows("9 9 2 1")
	tv.has(1, ".notice[hidden]")
}

func TestOneTapSharesThePictureOrElseDownloadsIt(t *testing.T) {
	t.Parallel()
	app := apptest.New(t)
	p := newPhone(t, app.URL)
	game := p.openGame(four, wholeGame...)
	// With no share sheet, the script leaves the link to the browser.
	p.until(`addEventListener("click", (e) => { window.downloads = !e.defaultPrevented && e.target.closest("a[download]").href; e.preventDefault(); }) || true`)
	p.tap("#share-picture")
	p.until(`window.downloads.endsWith("/result.png")`)

	p.pretend(`navigator.canShare = ({files}) => files[0].type === "image/png";
		navigator.share = async ({files}) => { window.shared = files[0].name + " " + (await createImageBitmap(files[0])).width; };`)
	season := p.plain.Open("/seasons/new").Submit("#season", "name=Easter&from=2026-03-14").Location()
	for _, page := range []string{game, season, "/stats?period=tonight"} {
		p.open(page)
		p.inTaps(1, func() { p.tap("#share-picture") })
		p.until(`/^amerikaner-.*2026-03-14.png 1200$/.test(window.shared)`)
	}
}

func TestLookAtTheEndAndTheSeasonInEnglish(t *testing.T) {
	t.Parallel()
	l := newLook(t)
	l.setCookie("lang", "en")
	season := l.plain.Open("/seasons/new").Submit("#season", "name=Easter+2026&from=2026-03-01").Location()
	game := l.plain.Start(four)
	l.plain.Play(game, wholeGame...)
	for name, path := range map[string]string{"end": game, "season": season, "home": "/", "share": game + "/share", "new-season": "/seasons/new"} {
		l.page("english-"+name, path)
	}
}

func TestTheBoardsAddressIsCopiedInOnePiece(t *testing.T) {
	t.Parallel()
	p := newPhone(t, apptest.New(t).URL)
	p.open(p.plain.Start(four) + "/share")
	p.scrollAndTap("details:has(#board) > summary")
	p.scrollAndTap(`[data-copy="#board"]`)
	if copied, want := eval[string](p, `getSelection().toString()`), eval[string](p, `location.origin`)+boardOf(p.plain); copied != want {
		t.Errorf("copied %q, want %q", copied, want)
	}
}

func TestLookAtASeasonWithALongName(t *testing.T) {
	t.Parallel()
	l := newLook(t)
	season := l.plain.Open("/seasons/new").Submit("#season", "name=Påsken+på+Sjusjøen+med+hele+storfamilien&from=2026-03-01").Location()
	l.plain.Play(l.plain.Start(four), wholeGame...)
	l.page("season-long", season)
}
