package tables_test

import (
	"testing"

	"amerikaner/internal/tables"
)

func TestOnePersonHasOneName(t *testing.T) {
	for _, same := range [][2]string{
		{"Bjørn", " BJØRN "}, {"Åse", "A\u030ase"}, {"Anne Lise", "anne\u00a0 lise"}, {"Ola", "\ufeffOla\u200b"}, {"Straße", "STRASSE"},
	} {
		if tables.Fold(same[0]) != tables.Fold(same[1]) {
			t.Errorf("%q and %q differ", same[0], same[1])
		}
	}
	if tables.Fold("Åse") == tables.Fold("Ase") {
		t.Error("Åse and Ase are two people")
	}
}
