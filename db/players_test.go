package db

import (
	"errors"
	"testing"
	"time"

	"amerikaner/internal/game"
	"amerikaner/internal/refusal"
	"amerikaner/internal/tables"
)

func TestTwoWhoHaveMetUnderOtherNamesCannotBeMerged(t *testing.T) {
	t.Parallel()
	store := openStore(t, time.Now)
	startGame(t, store, "phone", game.NewID(), setupFor("Anne Bjørn"))
	startGame(t, store, "phone", game.NewID(), setupFor("Mamma Kari"))
	const anne, bjorn, mamma, kari = 1, 2, 3, 4
	must(t, store.MergePlayers(t.Context(), 1, anne, mamma))
	want := refusal.Error{Code: tables.SatTogether, Text: "2026-03-14"}
	if err := store.MergePlayers(t.Context(), 1, bjorn, mamma); !errors.Is(err, want) {
		t.Errorf("merging Bjørn with the one whom Anne has become gives %v", err)
	}
	must(t, store.MergePlayers(t.Context(), 1, bjorn, kari))
}
