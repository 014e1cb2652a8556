package views

import (
	"slices"
)

const (
	// labelMaxRunes is the longest name that a title or a chart has room for.
	labelMaxRunes = 9
	// lettersAcross is about how many letters of names fit across a phone, in all the columns together.
	lettersAcross = 24
	// shortestTail is the fewest letters kept from the end of a name whose middle is cut.
	shortestTail = 3
)

func shorten(label string) string {
	if runes := []rune(label); len(runes) > labelMaxRunes {
		return string(runes[:labelMaxRunes-1]) + "…"
	}
	return label
}

// distinct keeps names apart in columns that show only their start: with six columns, Bestemor and
// Bestefar become B…mor and B…far.
func distinct(names []string, columns int) []string {
	visible := lettersAcross / columns
	labels := slices.Clone(names)
	for seat, name := range names {
		runes, shared := []rune(name), 0
		for other, otherName := range names {
			if other != seat {
				shared = max(shared, sharedStart(runes, []rune(otherName)))
			}
		}
		if shared >= visible && len(runes) > visible+1 {
			labels[seat] = string(runes[0]) + "…" + string(runes[min(shared, len(runes)-shortestTail):])
		}
	}
	return labels
}

func sharedStart(a, b []rune) int {
	n := 0
	for n < len(a) && n < len(b) && a[n] == b[n] {
		n++
	}
	return n
}
