package game_test

import (
	"testing"

	"amerikaner/internal/game"
)

func TestOnePersonHasOneName(t *testing.T) {
	for _, same := range [][2]string{
		{"Bjørn", " BJØRN "}, {"Åse", "A\u030ase"}, {"Anne Lise", "anne\u00a0 lise"}, {"Ola", "\ufeffOla\u200b"}, {"Straße", "STRASSE"},
	} {
		if game.Fold(same[0]) != game.Fold(same[1]) {
			t.Errorf("%q and %q differ", same[0], same[1])
		}
	}
	if game.Fold("Åse") == game.Fold("Ase") {
		t.Error("Åse and Ase are two people")
	}
}
