package merge_test

import (
	"fmt"
	"net/url"
	"strconv"
	"testing"

	"amerikaner/internal/forms"
	"amerikaner/internal/game"
	"amerikaner/internal/limits"
	"amerikaner/internal/merge"
	"amerikaner/internal/testkit/scoringtest"
	"amerikaner/scoring"
)

// longGame is a table whose game does not end within the limit on rows.
func longGame(b *testing.B) *table {
	return newTable(b, scoringtest.ParseRules(b, 4, "target=10000"))
}

// withLineups is a long game where every other row is a line-up. They make each later row slower to check.
func withLineups(b *testing.B, rows int) *table {
	tb := longGame(b)
	p := tb.phone(2)
	enterWithLineups(b, p, rows, y)
	p.sync()
	return tb
}

func enterWithLineups(b *testing.B, p *phone, rows int, round string) {
	for i := range rows / 2 {
		lineup := scoring.NewRound(scoring.Lineup)
		lineup.Lineup = &scoring.SeatChange{Seated: []int{i % 4, (i + 1) % 4, (i + 2) % 4, (i + 3) % 4}}
		if !p.add(lineup) || !p.add(scoringtest.ParseRound(b, round)) {
			b.Fatal("the phone refuses a row")
		}
	}
}

// enterRounds gives a phone the same round many times.
func enterRounds(b *testing.B, p *phone, count int, round string) {
	for range count {
		if !p.add(scoringtest.ParseRound(b, round)) {
			b.Fatal("the phone refuses a round")
		}
	}
}

// BenchmarkNextRound is the everyday push: one round, from a phone that has seen the 12 before it.
func BenchmarkNextRound(b *testing.B) {
	tb := longGame(b)
	p := tb.phone(1)
	enterRounds(b, p, 12, y)
	p.sync()
	enterRounds(b, p, 1, x)
	benchmarkWrite(b, tb, merge.PushRequest{Push: p.push}, 13)
}

// BenchmarkLongPush adds 499 rounds to a sheet of 500 rows.
func BenchmarkLongPush(b *testing.B) {
	tb := withLineups(b, 500)
	p := tb.phone(1)
	enterRounds(b, p, 499, x)
	benchmarkWrite(b, tb, merge.PushRequest{Push: p.push}, 999)
}

// BenchmarkLongCopy is BenchmarkLongPush from a phone that sends its whole log.
func BenchmarkLongCopy(b *testing.B) {
	tb := withLineups(b, 500)
	p := tb.phone(1)
	enterRounds(b, p, 499, x)
	copied := merge.Copy{Game: p.view, Seen: p.push.Seen}
	b.Run("nothing new on the server", func(b *testing.B) { benchmarkWrite(b, tb, copied, 999) })

	other := tb.phone(2)
	other.changeSetup(func(setup *game.Setup) { setup.Note = "At the cabin" })
	other.sync()
	b.Run("a new note on the server", func(b *testing.B) { benchmarkWrite(b, tb, copied, 999) })
}

// BenchmarkRivalPush takes a push that meets as many rounds from another phone, and so must wait for a choice.
func BenchmarkRivalPush(b *testing.B) {
	for _, rounds := range []int{1, 12, limits.Entries} {
		b.Run(fmt.Sprint(rounds), func(b *testing.B) {
			tb, mine := rivals(b, rounds)
			benchmarkWrite(b, tb, merge.PushRequest{Push: mine.push}, rounds)
		})
	}
}

// BenchmarkComparison is what the page needs to show such a push.
func BenchmarkComparison(b *testing.B) {
	for _, rounds := range []int{200, limits.Entries} {
		b.Run(fmt.Sprint(rounds), func(b *testing.B) {
			tb, mine := rivals(b, rounds)
			mine.sync()
			benchmarkPage(b, tb)
		})
	}
	b.Run("500, half of them line-ups", func(b *testing.B) {
		tb := longGame(b)
		mine, theirs := tb.phone(1), tb.phone(2)
		enterWithLineups(b, mine, 500, x)
		enterWithLineups(b, theirs, 500, y)
		theirs.sync()
		mine.sync()
		benchmarkPage(b, tb)
	})
}

func benchmarkPage(b *testing.B, tb *table) {
	for b.Loop() {
		c, _ := tb.state.Dispute()
		options, _ := c.Options(nil)
		c.Outcome(c.Untouched())
		c.PhonesSheet(merge.ByTime)
		for _, option := range options {
			c.OrderMatters(option.Outcome)
		}
	}
}

// rivals is a sheet with some rounds from one phone, and a phone that has not sent as many other rounds.
func rivals(b *testing.B, rounds int) (*table, *phone) {
	tb := longGame(b)
	mine, theirs := tb.phone(1), tb.phone(2)
	enterRounds(b, mine, rounds, x)
	enterRounds(b, theirs, rounds, y)
	theirs.sync()
	return tb, mine
}

func benchmarkWrite(b *testing.B, tb *table, write merge.Write, wantRows int) {
	for b.Loop() {
		result, err := tb.state.Apply(write, tb.sender(1))
		if err != nil || len(result.Game.Rows) != wantRows {
			b.Fatalf("the sheet has %d rows, want %d: %v", len(result.Game.Rows), wantRows, err)
		}
	}
}

// BenchmarkDecodeLongPush reads the form of BenchmarkLongPush.
func BenchmarkDecodeLongPush(b *testing.B) {
	tb := withLineups(b, 500)
	g := tb.state.Game
	form := url.Values{"clock": {strconv.FormatInt(tb.now.UnixMilli(), 10)}}
	for range 499 {
		entry := forms.EncodeRound(scoringtest.ParseRound(b, x))
		forms.SetTarget(entry, g.NextRound())
		entry.Set(forms.IDField, game.NewRowKey())
		entry.Set(forms.ChangesField, forms.Changes(g))
		form.Add(forms.EntryField, entry.Encode())
	}
	for b.Loop() {
		if _, err := forms.DecodePush(form, g, tb.sender(1)); err != nil {
			b.Fatal(err)
		}
	}
}
