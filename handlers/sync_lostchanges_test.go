package handlers_test

import (
	"fmt"
	"maps"
	"math/rand/v2"
	"net/url"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"amerikaner/db"
	"amerikaner/internal/game"
	"amerikaner/internal/history"
	"amerikaner/internal/tables"
	"amerikaner/internal/testkit/apptest"
)

// setback is a table that is restored to a backup while two members' phones have a copy of it.
type setback struct {
	trip
	worker *apptest.Worker
	second *apptest.Away
	backup []byte
	// clocks are those of the app and of the one before it, which the phones still go by.
	clocks []*apptest.App
}

func newSetback(t *testing.T) *setback {
	s := &setback{worker: apptest.NewWorker(t), trip: newTrip(t)}
	s.second, s.clocks = s.app.TakeAway(s.owner), []*apptest.App{s.app}
	return s
}

func (s *setback) wait(d time.Duration) {
	for _, app := range s.clocks {
		app.Wait(d)
	}
}

func (s *setback) backUp() {
	s.backup = backUp(s.t, s.app)
	s.wait(time.Minute)
}

// restore first brings both copies up to date.
func (s *setback) restore() {
	s.worker.Update(s.away)
	s.worker.Update(s.second)
	before, folder := s.app, s.t.TempDir()
	apptest.Must(s.t, os.WriteFile(filepath.Join(folder, db.FileName), s.backup, 0o600))
	s.app = apptest.NewIn(s.t, folder)
	s.app.Wait(before.Now().Sub(s.app.Now()))
	s.clocks = append(s.clocks, s.app)
	s.owner.Base, s.away.Online.Base = s.app.URL, s.app.URL
	s.wait(time.Hour)
}

func (s *setback) sendBack() {
	s.t.Helper()
	s.away.Open("/unsent").Submit("#send-back", "").Location()
	if refused := s.worker.Update(s.away).Refused; len(refused) > 0 {
		s.t.Errorf("refused: %v", refused)
	}
}

func (s *setback) allIsSent(away *apptest.Away) {
	s.t.Helper()
	s.worker.Update(away)
	away.Open("/unsent").Says("main", "Everything has been sent")
	for key := range away.Storage.Texts {
		if strings.HasPrefix(key, "former/") {
			s.t.Errorf("the phone keeps %s", key)
		}
	}
}

func (s *setback) games() []game.Game {
	games, err := s.app.Store.Find(s.t.Context(), history.Filter{Table: 1})
	apptest.Must(s.t, err)
	binned, err := s.app.Store.Find(s.t.Context(), history.Filter{Table: 1, Status: history.Binned})
	apptest.Must(s.t, err)
	return append(games, binned...)
}

func (s *setback) players() []tables.Player {
	players, err := s.app.Store.Players(s.t.Context(), 1)
	apptest.Must(s.t, err)
	return players
}

func (s *setback) seasons() []history.Season {
	seasons, err := s.app.Store.Seasons(s.t.Context(), 1)
	apptest.Must(s.t, err)
	return seasons
}

// facts is all that the table has, with none of the IDs that a restore can change.
func (s *setback) facts() map[string]string {
	table, err := s.app.Store.Table(s.t.Context(), 1)
	apptest.Must(s.t, err)
	facts := map[string]string{"table": table.Name}
	for _, g := range s.games() {
		fact := fmt.Sprint(g.Names(), g.Sheet().Totals, g.Stop, g.Evening(), " binned ", g.Binned, " disputed ", g.Disputed)
		for _, rev := range g.Log {
			fact += fmt.Sprint(" ", rev.Key, "@", rev.At.Unix())
		}
		facts["game "+g.ID] = fact
	}
	for _, p := range s.players() {
		facts["player "+p.Name] = fmt.Sprint(p.Retired, p.Colour)
	}
	for _, season := range s.seasons() {
		facts["season "+season.FileID] = fmt.Sprint(season.Terms, slices.Sorted(slices.Values(season.LeftOut)))
	}
	return facts
}

func pick[T any](random *rand.Rand, among []T) T { return among[random.IntN(len(among))] }

// doAnything makes one change as a member would. One that the table refuses is as good as any.
func (s *setback) doAnything(random *rand.Rand, step int) {
	owner, address := s.owner, "/games/"+pick(random, s.games()).ID
	player, other := pick(random, s.players()), pick(random, s.players())
	edit := func(field, value string) {
		owner.Post(fmt.Sprintf("/players/%d/edit", player.ID), url.Values{field: {value}})
	}
	canPlay := owner.Get(address).Find("#round [value='0:7']").Length() > 0
	play := func() { owner.Open(address).Submit("#round", apptest.Round(numberedRound(step%15))) }
	newName, season := fmt.Sprint("Navn", step), "/seasons/1"
	if seasons := s.seasons(); len(seasons) > 0 {
		season = fmt.Sprint("/seasons/", pick(random, seasons).ID)
	}
	switch kind := random.IntN(15); {
	case kind == 0:
		address = owner.Start("player=" + player.Name + "&player=" + newName + "a&player=" + newName + "b&player=" + newName + "c")
		play()
	case kind == 1:
		owner.Post("/results", url.Values{"date": {"2010-04-04"}, "player": {player.Name, newName}, "total": {"40", fmt.Sprint(step)}}).Location()
	case kind == 2:
		owner.Upload(fmt.Sprintf("%s;%s\n7;5\n4;8", player.Name, newName)).Submit("#confirm", "")
	case kind == 3 && canPlay:
		owner.Open(address+"/menu").Submit("form:has([value="+pick(random, []string{"finished", "abandoned"})+"])", "")
	case kind == 4 && canPlay:
		rival := s.app.Outbox(owner, address).Play("1:9 2 0=2 3=1")
		play()
		rival.Fields.Set("clock", fmt.Sprint(s.app.Now().UnixMilli()))
		owner.Post(address+"/push", rival.Fields)
	case kind == 5:
		edit("name", newName)
	case kind == 6:
		edit("into", fmt.Sprint(other.ID))
	case kind == 7:
		edit("retired", fmt.Sprint(!player.Retired))
	case kind == 8:
		edit("colour", fmt.Sprint(1+random.IntN(tables.Colours)))
	case kind == 9:
		owner.Open("/seasons/new").Submit("#season", "name="+newName+"&from=2000-01-01&ranking=wins").Location()
	case kind == 10:
		owner.Post(season+"/games", url.Values{"game": {path.Base(address)}, "counts": {fmt.Sprint(random.IntN(3) == 0)}})
	case kind == 11:
		owner.Post(address+"/delete", nil)
	case kind == 12:
		owner.Post("/tables/1/bin", url.Values{"game": {path.Base(address)}})
	case kind == 13:
		owner.Open("/tables/1").Submit("#names", "name="+newName).Location()
	case canPlay:
		play()
	}
	s.wait(7 * time.Minute)
}

func TestWhateverACopyHoldsIsNamedAfterARestoreAndComesBack(t *testing.T) {
	t.Parallel()
	for seed := range uint64(12) {
		t.Run(fmt.Sprint("seed ", seed), func(t *testing.T) {
			t.Parallel()
			s, random := newSetback(t), rand.New(rand.NewPCG(seed, 25))
			for step := range 12 {
				s.doAnything(random, step)
			}
			s.backUp()
			for step := range 1 + 2*int(seed%12) {
				s.doAnything(random, 12+step)
			}
			want, seasons := s.facts(), s.seasons()
			s.restore()
			if seed%2 == 1 { // the lost players' IDs go to others
				s.owner.Start("player=Fremmed1&player=Fremmed2&player=Fremmed3")
			}
			restored := s.facts()
			s.worker.Update(s.second)
			s.worker.Update(s.away)
			if !maps.Equal(s.facts(), restored) {
				t.Error("something came back unasked")
			}
			differs := func(got map[string]string) (keys []string) {
				return slices.DeleteFunc(slices.Sorted(maps.Keys(want)), func(key string) bool { return got[key] == want[key] })
			}
			if len(differs(restored)) > 0 {
				named := s.away.Open("/unsent")
				for _, season := range seasons {
					if key := "season " + season.FileID; restored[key] != want[key] {
						named.Says(".lacking", season.Name)
					}
				}
				s.sendBack()
			}
			got := s.facts()
			for _, key := range differs(got) {
				t.Errorf("%s is\n%s, and was\n%s", key, got[key], want[key])
			}
			for key := range got {
				if _, known := want[key]; !known && restored[key] == "" || strings.HasPrefix(key, "player") && !known && !strings.Contains(key, "Fremmed") {
					t.Errorf("%s has appeared", key)
				}
			}
			s.allIsSent(s.away)
			s.allIsSent(s.second)
		})
	}
}

func TestGamesThatWereStoppedBeforeTheirFirstRowAndLongLogsComeBack(t *testing.T) {
	t.Parallel()
	s := newSetback(t)
	s.backUp()
	long := s.away.Start(four)
	s.away.Play(long, "2:8 3 0=2 1=1")
	rewrite(t, s.away, long, growTo(600))
	arrives(t, s.away)
	s.owner.Open("/results/new").Submit("#old-result", "date=2010-04-04&player=Anne&total=40&player=Liv&total=3").Location()
	want := s.facts()
	s.restore()
	s.worker.Update(s.away)
	s.away.Open("/unsent").Has(2, ".game-card")
	s.sendBack()
	if got := s.facts(); !maps.Equal(got, want) {
		t.Errorf("the table has %v, and had %v", got, want)
	}
}

func TestASeasonAloneIsMissedAndComesBack(t *testing.T) {
	t.Parallel()
	s := newSetback(t)
	s.backUp()
	s.owner.Open("/seasons/new").Submit("#season", "name=Våren&from=2026-03-01&ranking=wins").Location()
	s.restore()
	s.worker.Update(s.away)
	s.away.Open("/unsent").Says(".lacking", "Våren")
	s.sendBack()
	s.owner.Open("/seasons").Says("main", "Våren")
}

func TestWhatIsLostCanBeLetGo(t *testing.T) {
	t.Parallel()
	s := newSetback(t)
	s.backUp()
	s.owner.Open("/players/4/edit").Submit("#rename", "name=Tull").Location()
	s.owner.Start(four)
	s.restore()
	s.worker.Update(s.away)
	s.away.Open("/unsent/discard").Says(".lacking", "Ola is now called Tull").Submit("#confirm", "").Location()
	s.allIsSent(s.away)
	s.owner.Open("/history").Has(1, "a.game-card").Says("main", "Ola")
}

func TestAnUnsentGameFindsAPlayerWhoseNewNameARestoreHasLost(t *testing.T) {
	t.Parallel()
	s := newSetback(t)
	s.backUp()
	s.owner.Open("/players/4/edit").Submit("#rename", "name=Olav").Location()
	s.restore()
	renamed, namesake := s.away.Start("player=Anne&player=Olav"), s.away.Start("player=Anne&player=Ola")
	s.worker.Update(s.away)
	s.owner.Open(renamed).Says(".totals", "Ola")
	s.owner.Open("/players").Has(4, "#players a")
	s.sendBack()
	s.owner.Open(renamed).Says(".totals", "Olav")
	s.owner.Open(namesake).Has(0, ".totals:contains(Olav)")
	s.owner.Open("/players").Has(5, "#players a")
}

func TestAPhoneThatJoinedSinceTheBackupIsToldToJoinAgainAndThenWhatIsMissing(t *testing.T) {
	t.Parallel()
	s := newSetback(t)
	s.backUp()
	s.away = s.app.TakeAway(s.owner.Member(s.game))
	newer := s.owner.Start(four)
	s.restore()
	s.worker.Update(s.away)
	s.away.Open("/unsent").Has(0, ".game-card").Says(".lacking", "Ask for a new link")
	s.away.Open("/history").Has(2, "a.game-card")

	s.away.Online.Open(s.owner.Open("/tables/1").Attribute("#invite", "href")).Submit("#join", "").Location()
	s.worker.Update(s.away)
	s.away.Open("/unsent").Has(1, ".game-card").Has(0, ".lacking")
	s.sendBack()
	s.owner.Open(newer)
	s.allIsSent(s.away)
}

func TestAGuestsPhoneNamesWhatOnlyAMemberCanSendBack(t *testing.T) {
	t.Parallel()
	s := newSetback(t)
	s.away = s.app.TakeAway(s.owner.Guest(s.game))
	s.backUp()
	s.owner.Open("/players/4/edit").Submit("#rename", "name=Olav").Location()
	s.restore()
	s.worker.Update(s.away)
	s.sendBack()
	s.away.Open("/unsent").Says(".lacking", "Ola is now called Olav", "you are a guest")
	s.owner.Open("/players").Has(0, "#players a:contains(Olav)")
}

func TestARoundThatWaitedForAChoiceIsMissedAndAskedAboutAgain(t *testing.T) {
	t.Parallel()
	s := newSetback(t)
	rival := s.app.Outbox(s.away.Online, s.game).Play("1:9 2 0=2 3=1")
	s.owner.Play(s.game, "2:8 3 0=2 1=1")
	s.backUp()
	rival.Send().Has(1, "#disputed")
	s.restore()
	s.owner.Open(s.game).Has(0, "#disputed")
	s.worker.Update(s.away)
	s.sendBack()
	s.owner.Open(s.game+"/compare").Says("#comparison", "Bjørn bid 9")
	s.allIsSent(s.second)
}
