package views

import (
	"slices"
	"strings"
	"unicode"

	"github.com/rivo/uniseg"
)

// A width is in hundredths of the font's size, for a bold and wide font, so that a name fits in any other.
type width int

// widthSteps are the widths that tokens.css has a class for. The styles size the names so that the widest fits.
var widthSteps = []width{300, 350, 400, 450, 500, 600, 800}

// screenWidth is what a screen of 320 px holds, in the smallest text that is still read.
const screenWidth width = 2800

// roomIn is how wide a name can be, and still be read, in one of some columns across a screen of 320 px.
func roomIn(columns int) width {
	switch {
	case columns <= 3:
		return 800
	case columns == 4:
		return 600
	case columns == 5:
		return 500
	}
	return 450 // seven or more stand on two lines
}

// widthClass tells the styles how wide the widest of some short names is.
func widthClass(labels []string) string {
	var widest width
	for _, label := range labels {
		widest = max(widest, widthOf(label))
	}
	step, _ := slices.BinarySearch(widthSteps, widest)
	return "w" + itoa(int(widthSteps[min(step, len(widthSteps)-1)]/10))
}

func widthOf(name string) width {
	var sum width
	for _, r := range name {
		switch {
		case strings.ContainsRune("iíjlIJ.,' ", r):
			sum += 37
		case strings.ContainsRune("frt-", r):
			sum += 49
		case strings.ContainsRune("cksvxyz", r):
			sum += 64
		case r == 'M' || r == 'w':
			sum += 100
		case strings.ContainsRune("mæœWÆŒ…@%шщжюфмШЩЖЮФМ", r):
			sum += 106
		case r > unicode.MaxLatin1 && uniseg.StringWidth(string(r)) > 1: // an emoji, or a sign from East Asia
			sum += 125
		case unicode.IsUpper(r):
			sum += 82
		case !unicode.In(r, unicode.Mn, unicode.Cf): // those have no width of their own
			sum += 70
		}
	}
	return sum
}

// letters keeps an accent with its letter, and an emoji whole.
func letters(name string) []string {
	var all []string
	for found := uniseg.NewGraphemes(name); found.Next(); {
		all = append(all, found.Str())
	}
	return all
}

func initial(name string) string {
	first, _, _, _ := uniseg.FirstGraphemeClusterInString(name, -1)
	return strings.ToUpper(first)
}

// shortNames fits names into some room, each so that it cannot be taken for any of the others.
func shortNames(names []string, room width) []string {
	labels := slices.Clone(names)
	for i, name := range names {
		if widthOf(name) > room {
			labels[i] = shortName(name, slices.Delete(slices.Clone(names), i, i+1), room)
		}
	}
	// Names that differ only in several far-off places can still come out equal.
	for i, label := range labels {
		if label != names[i] && countOf(label, labels) > 1 {
			labels[i] = initial(names[i]) + "·" + itoa(i+1)
		}
	}
	return labels
}

func countOf(label string, labels []string) int {
	count := 0
	for _, other := range labels {
		if strings.EqualFold(label, other) {
			count++
		}
	}
	return count
}

// shortName tries what people would write first: "Anne" for Anne Marie, then "Ingebj.", then "B. Rag.", then "B…mor".
func shortName(name string, others []string, room width) string {
	spelled := letters(name)
	shared := 0
	for _, other := range others {
		shared = max(shared, sharedStart(spelled, letters(other)))
	}
	if first, _, _ := strings.Cut(name, " "); len(letters(first)) > max(shared, 1) && widthOf(first) <= room {
		return first
	}
	if short, ok := abbreviation(spelled, shared, room); ok {
		return short
	}
	if gap := slices.IndexFunc(spelled, isGap); gap > 0 && gap <= shared {
		head, rest := spelled[0]+". ", spelled[gap+1:]
		if whole := head + strings.Join(rest, ""); widthOf(whole) <= room {
			return whole
		}
		if short, ok := abbreviation(rest, max(shared-gap-1, 0), room-widthOf(head)); ok {
			return head + short
		}
	}
	return contraction(spelled, shared, room)
}

func isGap(letter string) bool { return letter == " " || letter == "-" || letter == "." }

// abbreviation is a name's start and a full stop, if a start that fits goes beyond the letters that it shares with others.
func abbreviation(spelled []string, shared int, room width) (short string, ok bool) {
	start := fitting(spelled, room-widthOf("."))
	for len(start) > 0 && isGap(start[len(start)-1]) {
		start = start[:len(start)-1]
	}
	// It reads best when it ends on a consonant, and leaves out more than one letter.
	const shortest = 3
	for len(start) > max(shared+1, shortest) && !isGap(start[len(start)-2]) && (isVowel(start[len(start)-1]) || len(start) >= len(spelled)-1) {
		start = start[:len(start)-1]
	}
	return strings.Join(start, "") + ".", len(start) > shared
}

func isVowel(letter string) bool { return strings.ContainsAny(letter, "aeiouyæøåäöé") }

// contraction keeps a name's first letter, and its letters from where it parts from the others.
func contraction(spelled []string, shared int, room width) string {
	const shortestTail = 3
	head := spelled[0] + "…"
	from := max(min(shared, len(spelled)-shortestTail), 1)
	tail := fitting(spelled[from:], room-widthOf(head))
	if from+len(tail) <= shared && shared < len(spelled) { // the letter that differs did not fit
		tail = fitting(spelled[shared:], room-widthOf(head))
	}
	return head + strings.TrimSpace(strings.Join(tail, ""))
}

// fitting is as many of the first letters as there is room for.
func fitting(spelled []string, room width) []string {
	for i, letter := range spelled {
		if room -= widthOf(letter); room < 0 {
			return spelled[:i]
		}
	}
	return spelled
}

func sharedStart(a, b []string) int {
	n := 0
	for n < len(a) && n < len(b) && strings.EqualFold(a[n], b[n]) {
		n++
	}
	return n
}
