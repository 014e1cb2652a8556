package handlers_test

import (
	"fmt"
	"maps"
	"math/rand/v2"
	"net/url"
	"path"
	"reflect"
	"slices"
	"strconv"
	"strings"
	"sync"
	"testing"
	"time"

	"amerikaner/internal/demo"
	"amerikaner/internal/gamefile"
	"amerikaner/internal/history"
	"amerikaner/internal/testkit/apptest"
)

// busyTable changes a table's history in every way that the app can.
type busyTable struct {
	t      *testing.T
	app    *apptest.App
	phone  *apptest.Phone
	random *rand.Rand
	typos  int
}

func (b *busyTable) anyGame(status history.Status) (address string, rows int) {
	games, err := b.app.Store.Find(b.t.Context(), history.Filter{Table: 1, Status: status})
	apptest.Must(b.t, err)
	if len(games) == 0 {
		return "", 0
	}
	g := games[b.random.IntN(len(games))]
	return "/games/" + g.ID, len(g.Rows)
}

// changes may each be refused, as a correction is that names the wrong players. The test checks that each has worked.
func (b *busyTable) changes() map[string]func() {
	p := b.phone
	return map[string]func(){
		"play":  func() { playToTheEnd(p, p.Start(four)) },
		"begin": func() { p.Play(p.Start(four), "0:9 1 2=2 3=1") },
		"correct": func() {
			game, rows := b.anyGame(history.NotBinned)
			if page := p.Get(game + "/rounds/" + strconv.Itoa(1+b.random.IntN(rows+1))); page.Find("#round [name=contract]").Length() > 0 {
				page.Submit("#round", apptest.Round("1:amerikaner 0=0 2=0 3=0"))
			}
		},
		"redate": func() {
			game, _ := b.anyGame(history.NotBinned)
			p.Open(game+"/details").Submit("#details", fmt.Sprintf("first_dealer=0&date=202%d-02-01&note=n%d", 4+b.random.IntN(3), b.random.Int()))
		},
		"bin": func() {
			game, _ := b.anyGame(history.NotBinned)
			p.Post(game+"/delete", url.Values{})
		},
		"bring back": func() {
			game, _ := b.anyGame(history.Binned)
			p.Post("/tables/1/bin", url.Values{"game": {path.Base(game)}})
		},
		"bin and erase": func() {
			game, _ := b.anyGame(history.NotBinned)
			p.Post(game+"/delete", url.Values{}).Location()
			p.Open("/tables/1/bin/empty").Submit("#confirm", "").Location()
		},
		"misspell and merge": func() {
			b.typos++
			name := "Typo" + strconv.Itoa(b.typos)
			playToTheEnd(p, p.Start("player="+name+"&player=Bjørn&player=Kari&player=Ola"))
			b.check("a misspelling")
			p.Open("/players/"+playerID(p, name)+"/merge?into="+playerID(p, "Anne")).Submit("#confirm", "").Location()
		},
		"import": func() {
			older := demo.Games(3, b.random.Uint64(), b.app.Now().AddDate(0, 0, -b.random.IntN(700)))
			for i := range older.Games {
				older.Games[i].FileID = strconv.Itoa(b.random.Int())
			}
			var file strings.Builder
			apptest.Must(b.t, gamefile.WriteJSON(&file, older))
			p.Upload(file.String()).Submit("#confirm", "").Location()
		},
		"leave out": func() {
			game, _ := b.anyGame(history.NotBinned)
			p.Post("/seasons/1/games", url.Values{"game": {path.Base(game)}, "counts": {"false"}})
		},
		"wait": func() { b.app.Wait(24 * time.Hour) },
	}
}

func (b *busyTable) check(after string) {
	b.t.Helper()
	seasons, err := b.app.Store.Seasons(b.t.Context(), 1)
	apptest.Must(b.t, err)
	games, err := b.app.Store.Find(b.t.Context(), history.Filter{Table: 1})
	apptest.Must(b.t, err)
	for _, period := range []history.Period{history.YearPeriod(""), history.YearPeriod("2025"), seasons[0].Period(), history.TonightAt(b.app.Now())} {
		kept, err := b.app.Store.Tally(b.t.Context(), 1, period)
		apptest.Must(b.t, err)
		if fresh := period.Count(games); len(kept.Games)+len(fresh.Games) > 0 && !reflect.DeepEqual(kept, fresh) {
			b.t.Fatalf("after %s, the kept tally of %q has %d games and is not the fresh one, with %d", after, period.Name, len(kept.Games), len(fresh.Games))
		}
	}
}

// snapshot changes with anything that a tally can depend on.
func (b *busyTable) snapshot() string {
	return b.app.Now().String() + b.phone.Open("/export.json").Body
}

func TestAKeptTallyEqualsAFreshCountAfterAnyChanges(t *testing.T) {
	t.Parallel()
	worked := map[string]bool{}
	var names []string
	for seed := range uint64(3) {
		app := apptest.New(t)
		b := &busyTable{t: t, app: app, phone: app.Seed(25), random: rand.New(rand.NewPCG(seed, 0))}
		b.phone.Open("/seasons/new").Submit("#season", "name=All&from=2025-06-01").Location()
		changes := b.changes()
		names = slices.Sorted(maps.Keys(changes))
		for range 40 {
			name := names[b.random.IntN(len(names))]
			if worked[name] {
				changes[name]()
			} else {
				before := b.snapshot()
				changes[name]()
				worked[name] = b.snapshot() != before
			}
			if b.random.IntN(4) > 0 { // some changes pile up
				b.check(fmt.Sprintf("%q with seed %d", name, seed))
			}
		}
	}
	for _, name := range names {
		if !worked[name] {
			t.Errorf("%q never changed anything", name)
		}
	}
}

func TestAPhonesKeptTallyFollowsItsOwnRoundsAndCorrections(t *testing.T) {
	t.Parallel()
	app := apptest.New(t)
	phone := app.Phone()
	game := phone.Start(four)
	phone.Play(game, "0:9 1 2=2 3=1")
	away := app.TakeAway(phone)
	away.Open("/hands?bidder=Anne").Says("[data-count]", "1")
	away.Play(game, "0:8 1 2=2 3=1")
	away.Open("/hands?bidder=Anne").Says("[data-count]", "2")
	away.Open(game+"/rounds/1").Submit("#round", apptest.Round("2:9 1 0=2 3=1")).Location()
	away.Open("/hands?bidder=Anne").Says("[data-count]", "1")
}

func TestFiguresReadDuringSavesNeverGoBack(t *testing.T) {
	t.Parallel()
	const rounds = 15
	phone := apptest.New(t).Seed(12)
	game := phone.Start("player=Eva&player=Per&player=Liv&player=Tor&target=500")
	var readers sync.WaitGroup
	for range 3 {
		reader := phone.Member(game)
		readers.Go(func() {
			for seen := 0; seen < rounds && !t.Failed(); {
				count, _ := strconv.Atoi(handsFound(reader, "bidder=Eva"))
				if count < seen {
					t.Errorf("the count went from %d to %d", seen, count)
				}
				seen = count
				reader.Open("/stats")
			}
		})
	}
	for saved := 1; saved <= rounds; saved++ {
		phone.Play(game, "0:9 1 2=2 3=1")
		if got := handsFound(phone, "bidder=Eva"); got != strconv.Itoa(saved) {
			t.Errorf("%s hands are found after %d were saved", got, saved)
		}
	}
	readers.Wait()
}

func TestAMergeIsNoticedAfterTheBinHasErasedAnEarlierOne(t *testing.T) {
	t.Parallel()
	p := apptest.New(t).Phone()
	wonBy := func(name string) string {
		game := p.Start("player=" + name + "&player=Bjørn&player=Kari&player=Ola")
		playToTheEnd(p, game)
		return game
	}
	merge := func(gone, kept string) {
		p.Open("/players/"+playerID(p, gone)+"/merge?into="+playerID(p, kept)).Submit("#confirm", "").Location()
	}
	binned := []string{wonBy("Tor"), wonBy("Thor")}
	wonBy("Anne")
	wonBy("Ane")
	merge("Thor", "Tor")
	secondMerge := p.Open("/players/" + playerID(p, "Ane") + "/merge?into=" + playerID(p, "Anne"))
	for _, game := range binned {
		p.Post(game+"/delete", nil).Location()
	}
	p.Open("/stats")
	p.Open("/tables/1/bin/empty").Submit("#confirm", "").Location()
	secondMerge.Submit("#confirm", "").Location()
	p.Open("/stats").Has(4, "#leaderboard [data-player]")
}
