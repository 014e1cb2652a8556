package tables

import "testing"

// Folded names are stored, so the short cut must give just what the full way does.
func TestFoldingLatinLettersQuicklyChangesNothing(t *testing.T) {
	for first := range rune(0x180) {
		for second := range rune(0x100) {
			text := string([]rune{first, second})
			if got, want := Fold(text), foldInFull(Tidy(text)); got != want {
				t.Fatalf("%q folds to %q, not %q", text, got, want)
			}
		}
	}
}
