package phonestore_test

import (
	"context"
	"errors"
	"fmt"
	"strings"
	"testing"
	"time"

	"amerikaner/db"
	"amerikaner/internal/game"
	"amerikaner/internal/history"
	"amerikaner/internal/merge"
	"amerikaner/internal/offline/phonestore"
	"amerikaner/internal/refusal"
	"amerikaner/internal/tables"
	"amerikaner/internal/testkit/apptest"
	"amerikaner/scoring"
	"amerikaner/scoring/stats"
)

// store is the part of both stores that these tests use. handlers/sync_offlinepages_test.go compares the rest, page by page.
type store interface {
	PhoneFor(ctx context.Context, device string, table int64) (tables.Phone, error)
	Table(ctx context.Context, id int64) (tables.Table, error)
	Players(ctx context.Context, table int64) ([]tables.Player, error)
	Game(ctx context.Context, device, id string) (game.Game, tables.Phone, error)
	RematchOf(ctx context.Context, g game.Game) (game.Game, error)
	Find(ctx context.Context, filter history.Filter) ([]game.Game, error)
	Count(ctx context.Context, filter history.Filter) (int, error)
	Evenings(ctx context.Context, filter history.Filter) ([]string, error)
	Tally(ctx context.Context, table int64, period history.Period) (stats.Tally, error)
	StartGame(ctx context.Context, device string, table int64, id string, setup game.Setup, zone *time.Location) error
	StartRematch(ctx context.Context, phone tables.Phone, seen game.Game, date string, zone *time.Location) (string, error)
	Write(ctx context.Context, g game.Game, write merge.Write, from merge.Sender) (merge.Result, error)
}

// suite is one of the stores, empty at first.
type suite struct {
	store
	t     *testing.T
	ctx   context.Context
	now   time.Time
	phone tables.Phone
}

func onBoth(t *testing.T, test func(s *suite)) {
	for name, open := range map[string]func(*suite, func() time.Time) (store, error){
		"SQLite": func(s *suite, now func() time.Time) (store, error) {
			opened, err := db.Open(s.ctx, s.t.TempDir(), now)
			s.t.Cleanup(func() { apptest.Must(s.t, opened.Close()) })
			return opened, err
		},
		"phone": func(_ *suite, now func() time.Time) (store, error) {
			return phonestore.Open(apptest.NewMemoryStore(), now)
		},
	} {
		t.Run(name, func(t *testing.T) {
			s := &suite{t: t, ctx: t.Context(), now: time.Date(2025, time.December, 30, 19, 0, 0, 0, time.UTC)}
			var err error
			s.store, err = open(s, func() time.Time { return s.now })
			apptest.Must(t, err)
			test(s)
		})
	}
}

func (s *suite) setup(names string) game.Setup {
	setup := game.Setup{Date: s.now.Format(time.DateOnly), Rules: scoring.Defaults(len(strings.Fields(names)))}
	for name := range strings.FieldsSeq(names) {
		setup.Players = append(setup.Players, tables.Player{Name: name})
	}
	return setup
}

// start takes a letter, and the game's ID is that eight times.
func (s *suite) start(letter, names string) game.Game {
	s.t.Helper()
	s.now = s.now.Add(time.Minute)
	apptest.Must(s.t, s.StartGame(s.ctx, "device", tables.CurrentTable, strings.Repeat(letter, 8), s.setup(names), time.UTC))
	return s.load(strings.Repeat(letter, 8))
}

func (s *suite) load(id string) (g game.Game) {
	s.t.Helper()
	var err error
	g, s.phone, err = s.Game(s.ctx, "device", id)
	apptest.Must(s.t, err)
	return g
}

// bid is one of seat 0 against seat 1, who takes two tricks.
func bid(tricks int) scoring.Round {
	return scoring.Round{Kind: scoring.Bid, Bidder: 0, Partner: scoring.NoSeat, Bid: tricks, Tricks: map[int]int{1: 2}}
}

func (s *suite) write(seen game.Game, write merge.Write) error {
	_, err := s.Write(s.ctx, seen, write, merge.Sender{Phone: s.phone, Now: s.now})
	return err
}

func (s *suite) save(seen game.Game, revisions ...game.Revision) error {
	return s.write(seen, merge.Form{Revisions: revisions})
}

func (s *suite) stop(g game.Game) game.Game {
	s.t.Helper()
	s.now = s.now.Add(time.Minute)
	apptest.Must(s.t, s.save(g, g.NextRound().With(bid(7))))
	setup := g.Setup
	setup.Stop = scoring.Stop("finished")
	apptest.Must(s.t, s.save(g, game.Revision{Key: game.SetupKey, Number: 2, Setup: &setup}))
	return s.load(g.ID)
}

func (s *suite) is(what string, got any, want string) {
	s.t.Helper()
	if fmt.Sprint(got) != want {
		s.t.Errorf("%s: got %v, want %s", what, got, want)
	}
}

func (s *suite) fails(err, want error) {
	s.t.Helper()
	if !errors.Is(err, want) {
		s.t.Errorf("got %v, want %v", err, want)
	}
}

func (s *suite) letters(games []game.Game, err error) (letters string) {
	s.t.Helper()
	apptest.Must(s.t, err)
	for _, g := range games {
		letters += g.ID[:1]
	}
	return letters
}

func TestTheFirstGameMakesATableAndCanBeStartedTwice(t *testing.T) {
	onBoth(t, func(s *suite) {
		none, err := s.PhoneFor(s.ctx, "device", tables.CurrentTable)
		s.is("before", []any{none.ID, err}, "[0 <nil>]")
		s.start("a", "Anne Ola")
		g := s.start("a", "Anne Ola")
		s.is("the log", len(g.Log), "1")
		s.fails(s.StartGame(s.ctx, "device", tables.OwnTable, g.ID, s.setup("Anne Liv"), time.UTC), game.ErrConflict)
		s.fails(s.StartGame(s.ctx, "device", 99, "bbbbbbbb", s.setup("Anne Liv"), time.UTC), game.ErrNotFound)
		s.is("one name twice", refusal.Is(s.StartGame(s.ctx, "device", tables.OwnTable, "bbbbbbbb", s.setup("Liv LIV"), time.UTC)), "true")
		table, err := s.Table(s.ctx, g.TableID)
		s.is("the table", []any{table.Regulars, table.Games, table.Phones, s.phone.Number, err}, "[Anne, Ola 1 1 1 <nil>]")
		_, _, err = s.Game(s.ctx, "device", "bbbbbbbb")
		s.fails(err, game.ErrNotFound)
	})
}

func TestPlayersAreKnownByNameAndGetTheLeastUsedColour(t *testing.T) {
	onBoth(t, func(s *suite) {
		first, second := s.start("a", "Ola Bjørn"), s.start("b", "Åse BJØRN Anne")
		s.is("the same player", second.Players[1] == first.Players[1], "true")
		players, err := s.Players(s.ctx, first.TableID)
		apptest.Must(t, err)
		var got []string
		for _, p := range players {
			got = append(got, fmt.Sprint(p.Name, p.Colour))
		}
		s.is("the players", got, "[Anne4 Bjørn2 Ola1 Åse3]")
	})
}

func TestASaveActsOnTheGameAsItIsNow(t *testing.T) {
	onBoth(t, func(s *suite) {
		seen := s.start("a", "Anne Ola")
		first := seen.NextRound().With(bid(7))
		apptest.Must(t, s.save(seen, first))
		apptest.Must(t, s.save(seen, first))
		s.fails(s.save(seen, seen.NextRound().With(bid(8))), game.ErrConflict)
		s.fails(s.write(seen, merge.Form{Revisions: []game.Revision{first.Next().Removal()}, Seen: len(seen.Log)}), game.ErrConflict)
		g := s.load(seen.ID)
		s.is("half of two", refusal.Is(s.save(g, first.Next().With(bid(8)), g.NextRound().With(bid(99)))), "true")
		g = s.load(seen.ID)
		s.is("the game", []any{g.Sheet().Totals, len(g.Log), g.Log[1].At.Equal(s.now), g.Log[1].Phone == s.phone}, "[[7 2] 2 true true]")
	})
}

func TestTheOpenBidLastsUntilItsRound(t *testing.T) {
	onBoth(t, func(s *suite) {
		g := s.start("a", "Anne Ola")
		open := scoring.Round{Kind: scoring.Bid, Bidder: 1, Partner: scoring.NoSeat, Bid: 8}
		apptest.Must(t, s.write(g, merge.Bid{Key: "r2", Round: open}))
		s.is("another round's", s.load(g.ID).OpenBid, "<nil>")
		apptest.Must(t, s.write(g, merge.Bid{Key: "r1", Round: open}))
		s.is("the bid", s.load(g.ID).OpenBid.Bid, "8")
		apptest.Must(t, s.save(g, g.NextRound().With(bid(7))))
		s.is("after the round", s.load(g.ID).OpenBid, "<nil>")
	})
}

func TestAPushThatIsSentTwiceIsMergedOnce(t *testing.T) {
	onBoth(t, func(s *suite) {
		g := s.start("a", "Anne Ola")
		push := merge.Push{Seen: 1, Entries: []merge.Entry{{ID: "x1", PhoneID: s.phone.ID, At: s.now, Round: new(bid(7))}}}
		for _, want := range []string{"[true <nil> [7 2]]", "[false <nil> [7 2]]"} {
			result, err := s.Write(s.ctx, g, merge.PushRequest{Push: push}, merge.Sender{Phone: s.phone, Now: s.now})
			s.is("the merge", []any{result.Changed, err, s.load(g.ID).Sheet().Totals}, want)
		}
	})
}

func TestAFinishedGameHasOneRematch(t *testing.T) {
	onBoth(t, func(s *suite) {
		g := s.start("a", "Anne Ola")
		_, err := s.StartRematch(s.ctx, s.phone, g, g.Date, time.UTC)
		s.fails(err, game.ErrConflict)
		g = s.stop(g)
		_, err = s.RematchOf(s.ctx, g)
		s.fails(err, game.ErrNotFound)
		for range 2 {
			id, err := s.StartRematch(s.ctx, s.phone, g, g.Date, time.UTC)
			s.is("the ID", []any{id == g.RematchID(), err}, "[true <nil>]")
		}
		rematch, err := s.RematchOf(s.ctx, g)
		s.is("the rematch", []any{rematch.Names(), rematch.FirstDealer, err}, "[[Anne Ola] 1 <nil>]")
	})
}

func TestGamesAreFoundByEveningAndByLastChange(t *testing.T) {
	onBoth(t, func(s *suite) {
		a, b := s.start("a", "Anne Ola"), s.start("b", "Anne Liv")
		s.now = s.now.Add(31 * time.Hour) // 02:00 on New Year's Day
		s.start("c", "Anne Ola")
		s.now = s.now.Add(12 * time.Hour)
		s.start("d", "Liv Ola")
		s.stop(b)
		s.stop(a)
		table := a.TableID

		find := func(filter history.Filter) ([]game.Game, error) {
			filter.Table = table
			return s.Find(s.ctx, filter)
		}
		lastYear := new(stats.Year("2025"))
		s.is("2025", s.letters(find(history.Filter{Period: lastYear})), "abc")
		s.is("last started", s.letters(find(history.Filter{Order: history.NewestFirst, Limit: 3})), "dcb")
		s.is("recent", s.letters(find(history.Filter{Order: history.LastChangedFirst, Limit: 3})), "abd")
		s.is("ended", s.letters(find(history.Filter{Status: history.Ended, Order: history.LastChangedFirst})), "ab")
		s.is("in progress", s.letters(find(history.Filter{Status: history.InProgress, Order: history.LastChangedFirst})), "dc")
		s.is("evenings", fmt.Sprint(s.Evenings(s.ctx, history.Filter{Table: table, Limit: 2})), "[2026-01-01 2025-12-31] <nil>")
		s.is("count", fmt.Sprint(s.Count(s.ctx, history.Filter{Table: table, Period: lastYear})), "3 <nil>")
		s.is("count up to 2", fmt.Sprint(s.Count(s.ctx, history.Filter{Table: table, Period: lastYear, Limit: 2})), "2 <nil>")

		s.is("a day of the year", s.letters(find(history.Filter{DayOfYear: "01-01"})), "d")
		tally, err := s.Tally(s.ctx, table, history.YearPeriod("2025"))
		s.is("2025's tally", fmt.Sprint(len(tally.Games), err), "3 <nil>")
		s.is("by ID", s.letters(find(history.Filter{IDs: []string{tally.Games[2].ID, tally.Games[0].ID}})), "ac")
		s.is("no IDs", s.letters(find(history.Filter{IDs: []string{}})), "")
	})
}
