package db

import (
	"errors"
	"maps"
	"slices"
	"strconv"
	"testing"
	"time"

	"pgregory.net/rapid"

	"amerikaner/internal/game"
	"amerikaner/internal/merge"
	"amerikaner/internal/tables"
	"amerikaner/internal/testkit/scoringtest"
	"amerikaner/scoring"
)

func TestMain(m *testing.M) { scoringtest.Main(m) }

func openStore(t *testing.T, now func() time.Time) *Store {
	t.Helper()
	store, err := Open(t.Context(), t.TempDir(), now)
	must(t, err)
	t.Cleanup(func() { must(t, store.Close()) })
	return store
}

func startGame(t *testing.T, store *Store, device, id string, setup game.Setup) {
	t.Helper()
	must(t, store.StartGame(t.Context(), device, tables.CurrentTable, id, setup, store.now().Location()))
}

// endlessSetup has no target, so that no row is refused for coming after the end.
func endlessSetup(date string) game.Setup {
	setup := game.Setup{Players: []tables.Player{{Name: "Anne"}, {Name: "Ola"}}, Rules: scoring.Defaults(2), Date: date}
	setup.Rules.Target = 0
	return setup
}

// evening is three phones at one game, on a network that delays, repeats and reorders what they send.
type evening struct {
	test    *testing.T
	store   *Store
	id      string
	devices []string
	// seen is the game as each device last loaded it.
	seen map[string]game.Game
	sent []game.Revision
	// acknowledged is, by key, the highest revision that a phone was told had been saved.
	acknowledged map[string]game.Revision
}

func newEvening(test *testing.T, store *Store) *evening {
	e := &evening{test: test, store: store, id: game.NewID(), seen: map[string]game.Game{}, acknowledged: map[string]game.Revision{}}
	e.devices = []string{"a" + e.id, "b" + e.id, "c" + e.id}
	startGame(test, store, e.devices[0], e.id, endlessSetup("2026-03-14"))
	first, _ := e.load(e.devices[0])
	table, err := store.Table(test.Context(), first.TableID)
	must(test, err)
	for _, device := range e.devices {
		must(test, store.Join(test.Context(), device, table.Invite, ""))
		e.seen[device], _ = e.load(device)
	}
	return e
}

func (e *evening) load(device string) (game.Game, tables.Phone) {
	g, phone, err := e.store.Game(e.test.Context(), device, e.id)
	must(e.test, err)
	return g, phone
}

func (e *evening) anyDevice(t *rapid.T) string { return rapid.SampledFrom(e.devices).Draw(t, "phone") }

// enter fills in a form on what a phone shows. Each hand has its own note, by which it is followed.
func (e *evening) enter(t *rapid.T) {
	g := e.seen[e.anyDevice(t)]
	hand := scoringtest.Round(t, g.Rules, 2)
	hand.Note = "hand " + strconv.Itoa(len(e.sent))
	rev := g.NextRound().With(hand)
	if len(g.Log) > 1 {
		row := g.Newest(rapid.SampledFrom(g.Log[1:]).Draw(t, "row").Key)
		switch action := rapid.SampledFrom([]string{"next", "next", "insert", "correct", "remove"}).Draw(t, "action"); {
		case action == "insert":
			rev = game.Revision{Key: "x" + strconv.Itoa(len(e.sent)), Number: 1, Before: row.Key, Round: &hand}
		case action == "correct":
			rev = game.Revision{Key: row.Key, Number: row.Number + 1, Round: &hand}
		case action == "remove" && !row.Removal():
			rev = game.Revision{Key: row.Key, Number: row.Number + 1}
		}
	}
	e.sent = append(e.sent, rev)
	if rapid.Bool().Draw(t, "arrives at once") {
		e.save(t, rev)
	}
}

func (e *evening) anySent(t *rapid.T) game.Revision {
	if len(e.sent) == 0 {
		t.Skip("nothing has been sent")
	}
	return rapid.SampledFrom(e.sent).Draw(t, "request")
}

// save may come from any phone, since two can enter the same hand. It passes on a game that may be out of date.
func (e *evening) save(t *rapid.T, rev game.Revision) {
	device := e.anyDevice(t)
	_, phone := e.load(device)
	form := merge.Form{Revisions: []game.Revision{rev}, AnotherHand: true}
	_, err := e.store.Write(e.test.Context(), e.seen[device], form, merge.Sender{Phone: phone, Now: time.Now()})
	if errors.Is(err, game.ErrConflict) {
		return
	}
	if err != nil {
		t.Fatal(err)
	}
	if g, _ := e.load(device); !slices.ContainsFunc(g.Versions(rev.Key), rev.SameContent) {
		t.Fatalf("revision %d of %s was acknowledged, and is not in the log", rev.Number, rev.Key)
	}
	e.acknowledge(rev)
}

func (e *evening) acknowledge(rev game.Revision) {
	if rev.Number > e.acknowledged[rev.Key].Number {
		e.acknowledged[rev.Key] = rev
	}
}

// check holds the stored game against what the phones were told.
func (e *evening) check(t *rapid.T) {
	g, _ := e.load(e.devices[0])
	want, got := map[string]string{}, map[string]string{}
	for key, rev := range e.acknowledged {
		if !rev.Removal() {
			want[key] = rev.Round.Note
		}
	}
	for _, row := range g.Rows {
		got[row.Key] = row.Round.Note
	}
	if !maps.Equal(got, want) || len(g.Rows) != len(want) {
		t.Fatalf("the sheet's %d rows hold %v, but the phones were told %v", len(g.Rows), got, want)
	}
	stored := map[string]bool{}
	for _, rev := range g.Log {
		if !rev.Kind().HasRound() {
			continue
		}
		if stored[rev.Round.Note] {
			t.Fatalf("%s is in the log twice", rev.Round.Note)
		}
		stored[rev.Round.Note] = true
	}
}

func TestSavesThatAreRepeatedAndReorderedLoseNoRowAndStoreNoneTwice(test *testing.T) {
	store := openStore(test, time.Now)
	rapid.Check(test, func(t *rapid.T) {
		e := newEvening(test, store)
		t.Repeat(map[string]func(*rapid.T){
			"enter":  e.enter,
			"arrive": func(t *rapid.T) { e.save(t, e.anySent(t)) },
			"reload": func(t *rapid.T) {
				device := e.anyDevice(t)
				e.seen[device], _ = e.load(device)
			},
			"": e.check,
		})
	})
}
