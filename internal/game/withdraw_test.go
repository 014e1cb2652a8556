package game_test

import (
	"testing"

	"amerikaner/internal/game"
)

func TestWithdrawingARound(t *testing.T) {
	first := "r1#1 " + nine
	for _, tc := range []struct {
		name    string
		log     []string
		by      game.Phone
		sent    string
		added   string
		keyUsed bool
	}{
		{"it arrived", []string{first}, anne, first, "r1#2", true},
		{"it arrived, and others have played on", []string{first, "r2#1 " + eight}, anne, first, "r1#2", true},
		{"it is still on its way", nil, anne, first, "r1#1 r1#2", true},
		{"it has been withdrawn already", []string{first, "r1#2 removed"}, anne, first, "", true},
		{"another phone saved the same round", []string{first}, ola, first, "", false},
		{"another round has its key", []string{"r1#1 " + eight}, anne, first, "", false},
		{"it has been corrected since", []string{first, "r1#2 " + ten}, anne, first, "", false},
		{"it has been brought back since", []string{first, "r1#2 removed", "r1#3 " + nine}, anne, first, "", false},
		{"the game ended before it could arrive", []string{"r1#1 " + winning}, anne, "r2#1 " + nine, "", false},
		{"the rules would refuse it", []string{"game#2 min_bid=10"}, anne, first, "", false},
		{"the round before it never arrived", nil, anne, "r2#1 " + nine, "", false},
		{"it is a correction", []string{first, "r1#2 " + ten}, anne, "r1#2 " + ten, "", false},
	} {
		t.Run(tc.name, func(t *testing.T) {
			g, sent := played(t, tc.log...), revision(t, tc.sent)
			got := g.Withdraw(tc.by, sent)
			if keysOf(got.Revisions) != tc.added || got.KeyUsed != tc.keyUsed {
				t.Fatalf("adds %q, key used: %v; want %q, %v", keysOf(got.Revisions), got.KeyUsed, tc.added, tc.keyUsed)
			}
			for _, rev := range got.Revisions {
				if answer := verdict(g.Accept(rev)); answer != "new" {
					t.Fatalf("its own revision %d is not taken: %s", rev.Number, answer)
				}
				g = g.With(rev)
			}
			if !tc.keyUsed {
				return
			}
			if g.Position(sent.Key) != 0 {
				t.Error("the round is still on the sheet")
			}
			if late := verdict(g.Accept(sent)); late != "conflict" {
				t.Errorf("turning up late, it is %s", late)
			}
		})
	}
}
