package game_test

import (
	"errors"
	"fmt"
	"slices"
	"strings"
	"testing"
	"time"

	"amerikaner/internal/game"
	"amerikaner/internal/limits"
	"amerikaner/internal/refusal"
	"amerikaner/scoring"
)

func accept(g game.Game, rev game.Revision) (isNew bool, err error) {
	after, err := g.Append(rev.Phone, rev.At, rev)
	return len(after.Log) > len(g.Log), err
}

// verdict names what accept answers: "new", "repeat", "conflict", or the cause of a refusal.
func verdict(isNew bool, err error) string {
	if row, ok := errors.AsType[scoring.RowError](err); ok {
		return fmt.Sprint("row ", row.Position, " ", refusal.Of(row).Code)
	}
	switch {
	case refusal.Is(err):
		return string(refusal.Of(err).Code)
	case errors.Is(err, game.ErrConflict):
		return "conflict"
	case err != nil:
		return err.Error()
	case isNew:
		return "new"
	}
	return "repeat"
}

func TestWhatAGameAccepts(t *testing.T) {
	first := "r1#1 " + nine
	for _, tc := range []struct {
		name       string
		log        []string
		sent, want string
	}{
		{"the first round", nil, first, "new"},
		{"the same hand again as the next round", []string{first}, "r2#1 " + nine, "new"},
		{"a double tap", []string{first}, first, "repeat"},
		{"a late resend of a round that has been corrected", []string{first, "r1#2 " + ten}, first, "repeat"},
		{"a second phone's round that equals the correction", []string{first, "r1#2 " + ten}, "r1#1 " + ten, "repeat"},
		{"a late resend of a round that has been undone", []string{first, "r1#2 removed"}, first, "conflict"},
		{"another phone's different round", []string{first}, "r1#1 " + eight, "conflict"},
		{"a round that skips a key", nil, "r2#1 " + nine, "conflict"},
		{"a round under a key used up by an undo", []string{first, "r1#2 removed"}, "r1#1 " + eight, "conflict"},
		{"a next round that asks for a place", []string{first}, "r2#1<r1 " + eight, "conflict"},

		{"only the second phone noted the trump", []string{first}, first + " trump=hearts", "repeat"},
		{"only the first phone noted the trump", []string{first + " trump=hearts"}, first, "repeat"},
		{"the phones noted different trumps", []string{first + " trump=hearts"}, first + " trump=clubs", "conflict"},
		{"a correction that only adds the trump", []string{first}, "r1#2 " + nine + " trump=hearts", "new"},

		{"a correction", []string{first}, "r1#2 " + ten, "new"},
		{"a correction sent twice", []string{first, "r1#2 " + ten}, "r1#2 " + ten, "repeat"},
		{"a correction that changes nothing", []string{first}, "r1#2 " + nine, "repeat"},
		{"a correction from a stale page", []string{first, "r1#2 " + ten}, "r1#2 " + eight, "conflict"},
		{"a correction of a row that was removed meanwhile", []string{first, "r1#2 removed"}, "r1#2 " + ten, "conflict"},
		{"a correction of a row that never was", nil, "r1#2 " + ten, "conflict"},

		{"a removal", []string{first}, "r1#2 removed", "new"},
		{"a removal sent twice", []string{first, "r1#2 removed"}, "r1#2 removed", "repeat"},
		{"a removal of a row that was corrected meanwhile", []string{first, "r1#2 " + ten}, "r1#2 removed", "conflict"},
		{"a late removal of a row that has been brought back", []string{first, "r1#2 removed", "r1#3 " + nine}, "r1#2 removed", "conflict"},
		{"bringing a row back", []string{first, "r1#2 removed"}, "r1#3 " + nine, "new"},

		{"a forgotten round", []string{first}, "xa#1<r1 " + eight, "new"},
		{"a forgotten round sent twice", []string{first, "xa#1<r1 " + eight}, "xa#1<r1 " + eight, "repeat"},
		{"the same form sent for another place", []string{first, "xa#1<r1 " + eight}, "xa#1 " + eight, "conflict"},
		{"an insert before a row that was removed meanwhile", []string{first, "r1#2 removed"}, "xa#1<r1 " + eight, "new"},
		{"an insert before a row that never was", []string{first}, "xa#1<r7 " + eight, "conflict"},

		{"a next round after the end", []string{"r1#1 " + winning}, "r2#1 " + nine, "game_over"},
		{"the winning round sent twice", []string{"r1#1 " + winning}, "r1#1 " + winning, "repeat"},
		{"an insert after the end", []string{"r1#1 " + winning}, "xa#1 " + nine, "game_over"},
		{"an insert before the end", []string{"r1#1 " + winning}, "xa#1<r1 " + nine, "new"},
		{"a correction after the end", []string{"r1#1 " + winning}, "r1#2 " + nine, "new"},
		{"a next round in a stopped game", []string{first, "game#2 stopped"}, "r2#1 " + eight, "game_over"},
		{"an insert at the end of a stopped game", []string{first, "game#2 stopped"}, "xa#1 " + eight, "new"},

		{"new rules", []string{first}, "game#2 target=100", "new"},
		{"new rules sent twice", []string{"game#2 target=100"}, "game#2 target=100", "repeat"},
		{"a late resend of rules that have been changed again", []string{"game#2 target=100", "game#3 target=200"}, "game#2 target=100", "conflict"},
		{"rules that make a row impossible", []string{first, "r2#1 " + eight}, "game#2 min_bid=9", "row 2 bid_too_low"},
		{"another number of seats", nil, "game#2 three", "bad_form"},

		{"a bid below the lowest", nil, "r1#1 0:6 1 2=2 3=1", "bid_too_low"},
		{"more tricks than the deal has", nil, "r1#1 0:9 1 2=7 3=7", "too_many_tricks"},
		{"a key that no form makes", nil, "y1#1 " + nine, "bad_form"},
		{"revision 0", []string{first}, "r1#0 " + nine, "bad_form"},
		{"a row that starts as a removal", nil, "r1#1 removed", "bad_form"},
		{"a removal of the setup", nil, "game#2 removed", "bad_form"},
	} {
		t.Run(tc.name, func(t *testing.T) {
			isNew, err := accept(played(t, tc.log...), revision(t, tc.sent))
			if got := verdict(isNew, err); got != tc.want || isNew != (tc.want == "new") {
				t.Errorf("got %s (new: %v), want %s", got, isNew, tc.want)
			}
			if refused := !slices.Contains([]string{"new", "repeat", "conflict"}, tc.want); refusal.Is(err) != refused {
				t.Errorf("refusal.Is(%v) = %v", err, !refused)
			}
		})
	}
}

func TestAGameIsBounded(t *testing.T) {
	redeals := slices.Repeat([]scoring.Round{scoring.NewRound(scoring.Redeal)}, limits.Rows-1)
	g := game.Compose(usualSetup(), redeals, time.Time{})
	last := g.NextRound().With(redeals[0])
	if got := verdict(accept(g, last)); got != "new" {
		t.Errorf("the last row that fits: %s", got)
	}
	g = g.With(last)
	if got := verdict(accept(g, g.NextRound().With(redeals[0]))); got != "too_many_rows" {
		t.Errorf("one more: %s", got)
	}

	log := played(t).Log
	for number := 1; len(log) < limits.Revisions; number++ {
		log = append(log, game.Revision{Key: "r1", Number: number, Round: &redeals[0]})
	}
	if got := verdict(accept(game.Replay(log), revision(t, "r2#1 "+nine))); got != "too_many_changes" {
		t.Errorf("a round in a full log: %s", got)
	}

	wordy := revision(t, "r1#1 "+nine)
	wordy.Round.Note = strings.Repeat("ø", limits.Note+1)
	if got := verdict(accept(played(t), wordy)); got != "note_too_long" {
		t.Errorf("a long note: %s", got)
	}
}

func TestARefusalIsKnownByItsTypeAndNotByItsWords(t *testing.T) {
	if wrapped := fmt.Errorf("save: %w", refusal.Error{Code: "one_with_no_wording_yet"}); !refusal.Is(wrapped) {
		t.Error("a new cause does not count")
	}
	for _, err := range []error{nil, game.ErrNotFound, errors.New("refused: bad_form")} {
		if refusal.Is(err) {
			t.Errorf("%v counts", err)
		}
	}
}

func TestAppendCreditsWhatIsNewAndSkipsRepeats(t *testing.T) {
	at := time.Date(2026, time.March, 14, 19, 0, 0, 0, time.UTC)
	g, err := played(t, "r1#1 "+nine).Append(ola, at, revision(t, "r1#1 "+nine), revision(t, "r1#2<r1 "+ten))
	if err != nil || keysOf(g.Log) != "game#1 r1#1 r1#2" {
		t.Fatalf("log = %s, %v", keysOf(g.Log), err)
	}
	if g.Log[1].Phone != anne || g.Log[2].Phone != ola || !g.ChangedAt().Equal(at) || g.Log[2].Before != "" {
		t.Errorf("log = %+v", g.Log)
	}
}
