package merge_test

import (
	"flag"
	"fmt"
	"slices"
	"testing"
	"time"

	"amerikaner/internal/game"
	"amerikaner/internal/merge"
	"amerikaner/internal/tables"
	"amerikaner/internal/testkit/scoringtest"
	"amerikaner/scoring"
)

func TestMain(m *testing.M) {
	_ = flag.Set("rapid.checks", "600") // the rarer meetings of three phones need more than the usual 100
	scoringtest.Main(m)
}

type failer interface {
	Helper()
	Fatalf(string, ...any)
}

// table is a server with a game for four, and a clock.
type table struct {
	t       failer
	state   merge.State
	now     time.Time
	entries int
	// compared is the last comparison that led to a change, for telling why a test failed.
	compared *merge.Comparison
}

func newTable(t failer, rules scoring.Rules) *table {
	tb := &table{t: t, now: time.Date(2026, time.March, 14, 19, 0, 0, 0, time.UTC)}
	tb.state.Phones = map[int64]tables.Phone{1: {ID: 1}, 2: {ID: 2}, 3: {ID: 3}}
	setup := game.Setup{Players: []tables.Player{{Name: "Anne"}, {Name: "Bjørn"}, {Name: "Kari"}, {Name: "Ola"}}, Rules: rules, Date: "2026-03-14"}
	tb.state.Game = game.Start("abcdefgh", setup, tb.state.Phones[1], tb.now)
	return tb
}

func (tb *table) must(err error) {
	tb.t.Helper()
	if err != nil {
		tb.t.Fatalf("%v", err)
	}
}

func (tb *table) wait(d time.Duration) { tb.now = tb.now.Add(d) }

func (tb *table) sender(id int64) merge.Sender {
	return merge.Sender{Phone: tb.state.Phones[id], Now: tb.now}
}

// choose answers the comparison that is open.
func (tb *table) choose(by int64, pick func(*merge.Comparison) merge.Choice) {
	tb.t.Helper()
	c, found := tb.state.Dispute()
	if !found {
		tb.t.Fatalf("there is nothing to choose")
	}
	state, err := tb.state.Apply(merge.Answer{Push: c.Push.ID(), Hash: c.Hash(), Choice: pick(c)}, tb.sender(by))
	tb.must(err)
	tb.state, tb.compared = state.State, c
}

// phone holds a copy of the game, with what it has entered on top.
type phone struct {
	*table
	id   int64
	view game.Game
	push merge.Push
}

func (tb *table) phone(id int64) *phone {
	p := &phone{table: tb, id: id}
	p.refresh()
	return p
}

func (p *phone) refresh() {
	p.view = p.state.Game
	p.push = merge.Push{Seen: len(p.view.Log)}
}

func (p *phone) newID() string {
	p.entries++
	return fmt.Sprintf("x%d", p.entries)
}

// enter reports whether the phone's own copy took all the revisions. A new row's key must come from newID.
func (p *phone) enter(revisions ...game.Revision) bool {
	view, err := p.view.Append(p.state.Phones[p.id], p.now, revisions...)
	if err != nil {
		return false
	}
	for _, rev := range view.Log[len(p.view.Log):] {
		entry := merge.Entry{ID: rev.Key, PhoneID: p.id, At: p.now, Round: rev.Round, Before: rev.Before}
		switch {
		case rev.Setup != nil:
			entry.ID, entry.Setup, entry.Names = p.newID(), rev.Setup, rev.Setup.Names()
		case !rev.Kind().AddsRow():
			entry.ID, entry.Row = p.newID(), rev.Key
		}
		p.push.Entries = append(slices.Clone(p.push.Entries), entry)
	}
	p.view = view
	return true
}

func (p *phone) add(round scoring.Round) bool {
	return p.enter(game.Target{Key: p.newID(), Number: 1}.With(round))
}

func (p *phone) correct(position int, round scoring.Round) bool {
	return p.enter(p.view.Rows[position-1].Next().With(round))
}

func (p *phone) undo() {
	if rows := p.view.Rows; len(rows) > 0 {
		p.enter(rows[len(rows)-1].Next().Removal())
	}
}

func (p *phone) changeSetup(change func(*game.Setup)) {
	setup := p.view.Setup
	change(&setup)
	p.enter(game.Revision{Key: game.SetupKey, Number: p.view.NextSetup().Number, Setup: &setup})
}

// join seats someone, with four dealt in as before.
func (p *phone) join(name string) bool {
	plan := p.view.Score().NewPlan(game.Target{Key: p.newID(), Number: 1})
	plan.Playing = 4
	seat, err := plan.SeatFor(name)
	return err == nil && plan.Add(seat) == nil && p.enter(plan.Revisions()...)
}

func (p *phone) leave(name string) bool {
	plan := p.view.Score().NewPlan(game.Target{Key: p.newID(), Number: 1})
	plan.Playing = 4
	plan.Remove(plan.Find(name))
	return len(plan.Seated) >= 4 && p.enter(plan.Revisions()...)
}

// deliver lets a push reach the server. The phone does not hear of it.
func (p *phone) deliver(push merge.Push) {
	p.t.Helper()
	state, err := p.state.Apply(merge.PushRequest{Push: push}, p.sender(p.id))
	p.must(err)
	if len(state.Game.Log) > len(p.state.Game.Log) {
		p.compared = p.state.Compare(push)
	}
	p.state = state.State
}

func (p *phone) sync() {
	p.t.Helper()
	p.deliver(p.push)
	p.refresh()
}
