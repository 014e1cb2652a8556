package ui

import (
	"slices"
	"strconv"
	"strings"
	"unicode"

	"github.com/rivo/uniseg"
)

// A Width is in hundredths of the font's size, for a bold and wide font, so that a name fits in any other.
type Width int

// widthSteps are the widths that tokens.css has a class for. The styles size the names so that the widest fits.
var widthSteps = []Width{300, 350, 400, 450, 500, 600, 800}

// RoomIn returns how wide a name can be in one of some columns across a screen of 320 px, and still be readable.
func RoomIn(columns int) Width {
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

// roomOnOneLine is RoomIn for the sheet's rows, where seven or more columns cannot wrap onto two lines.
func roomOnOneLine(columns int) Width {
	if columns > 6 {
		return 350
	}
	return RoomIn(columns)
}

// WidthClass tells the styles how wide the widest of some short names is.
func WidthClass(labels []string) string {
	var widest Width
	for _, label := range labels {
		widest = max(widest, widthOf(label))
	}
	step, _ := slices.BinarySearch(widthSteps, widest)
	return "w" + strconv.Itoa(int(widthSteps[min(step, len(widthSteps)-1)]/10))
}

func widthOf(name string) Width {
	var sum Width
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
	for name != "" {
		// uniseg.NewGraphemes would add the tables for words and lines to the phone's download.
		letter, rest, _, _ := uniseg.FirstGraphemeClusterInString(name, -1)
		all = append(all, letter)
		name = rest
	}
	return all
}

// Initial returns a name's first letter as a capital. An accent or an emoji is kept whole.
func Initial(name string) string {
	first, _, _, _ := uniseg.FirstGraphemeClusterInString(name, -1)
	return strings.ToUpper(first)
}

// ShortNames fits names into some room, each so that it cannot be taken for any of the others.
func ShortNames(names []string, room Width) []string {
	labels := slices.Clone(names)
	for i, name := range names {
		if widthOf(name) > room {
			labels[i] = shortName(name, slices.Delete(slices.Clone(names), i, i+1), room)
		}
	}
	// Names that differ only in several far-off places can still have no short form of their own.
	for i, label := range labels {
		if label != names[i] && (label == "" || CountOf(label, labels) > 1) {
			labels[i] = Initial(names[i]) + "·" + strconv.Itoa(i+1)
		}
	}
	return labels
}

// CountOf counts the labels that equal one label, in upper or lower case.
func CountOf(label string, labels []string) int {
	count := 0
	for _, other := range labels {
		if strings.EqualFold(label, other) {
			count++
		}
	}
	return count
}

// shortName tries what people would write first: "Anne" for Anne Marie, then "Ingebj.", then "B. Rag.", then "B…mor".
// It is empty if none of them will do.
func shortName(name string, others []string, room Width) string {
	if first := firstName(name); first != name && tellsApart(first, others) {
		if widthOf(first) <= room {
			return first
		}
		if short := shortName(first, withFirstNames(others), room); short != "" {
			return short
		}
	}
	spelled := letters(name)
	shared := 0
	for _, other := range others {
		shared = max(shared, sharedStart(spelled, letters(other)))
	}
	if short, ok := abbreviation(spelled, shared, room); ok {
		return short
	}
	if short, ok := initialAndRest(spelled, others, room); ok {
		return short
	}
	return contraction(spelled, shared, withFirstNames(others), room)
}

func firstName(name string) string {
	first, _, _ := strings.Cut(name, " ")
	return first
}

// tellsApart reports whether a first name is more than an initial, and belongs to none of the others.
func tellsApart(first string, others []string) bool {
	spelled := letters(first)
	isAlsoCalled := func(other string) bool { return startsWithWords(letters(other), spelled) }
	return len(spelled) > 1 && !slices.ContainsFunc(others, isAlsoCalled)
}

// startsWithWords reports whether a name begins with some words, and does not only begin like them.
func startsWithWords(name, words []string) bool {
	return sharedStart(name, words) == len(words) && (len(name) == len(words) || isGap(name[len(words)]))
}

// withFirstNames adds each name's first name, since a short name may stand for that alone.
func withFirstNames(names []string) []string {
	all := slices.Clone(names)
	for _, name := range names {
		all = append(all, firstName(name))
	}
	return all
}

// initialAndRest is "B. Rag." for Bestemor Ragnhild. The rest must tell the name from every other with that initial.
func initialAndRest(spelled, others []string, room Width) (short string, ok bool) {
	gap := slices.IndexFunc(spelled, isGap)
	if gap <= 0 {
		return "", false
	}
	head, rest := spelled[0]+". ", spelled[gap+1:]
	shared, isTaken := 0, false
	for _, other := range others {
		theirs := letters(other)
		for i, letter := range theirs {
			if isGap(letter) && strings.EqualFold(theirs[0], spelled[0]) {
				shared = max(shared, sharedStart(rest, theirs[i+1:]))
				isTaken = isTaken || startsWithWords(theirs[i+1:], rest)
			}
		}
	}
	if whole := head + strings.Join(rest, ""); widthOf(whole) <= room && !isTaken {
		return whole, true
	}
	short, ok = abbreviation(rest, shared, room-widthOf(head))
	return head + short, ok
}

func isGap(letter string) bool { return letter == " " || letter == "-" || letter == "." }

func withoutLastGaps(spelled []string) []string {
	for len(spelled) > 0 && isGap(spelled[len(spelled)-1]) {
		spelled = spelled[:len(spelled)-1]
	}
	return spelled
}

// abbreviation is a name's start and a full stop. The start must fit, and go beyond the letters that it shares with others.
// It must also leave out more than one letter, or Kristine would become Kristin.
func abbreviation(spelled []string, shared int, room Width) (short string, ok bool) {
	start := fitting(spelled[:max(len(spelled)-2, 0)], room-widthOf("."))
	start = withoutLastGaps(start)
	// It reads best when it ends on a consonant.
	const shortest, stillTelling = 3, 5
	for len(start) > max(shared+1, shortest) && !isGap(start[len(start)-2]) {
		endsBadly := isVowel(start[len(start)-1]) && (len(start) > stillTelling || len(spelled) <= len(start)+2)
		if !endsBadly {
			break
		}
		start = start[:len(start)-1]
	}
	return strings.Join(start, "") + ".", len(start) > shared
}

func isVowel(letter string) bool { return strings.ContainsAny(letter, "aeiouyæøåäöé") }

// contraction shortens a name by leaving out its middle, as in "B…mor", so that it fits none of the other names. It
// tries to keep the name's end, and then the letters around the first one that differs from the others.
func contraction(spelled []string, shared int, others []string, room Width) string {
	end := len(spelled)
	endings := [][2]int{{end - 3, end}, {end - 4, end}, {end - 2, end}}
	middles := [][2]int{{shared - 2, shared + 1}, {shared - 1, shared + 2}, {shared, shared + 2}}
	lastLetter := [][2]int{{end - 1, end}}
	for _, span := range slices.Concat(endings, middles, lastLetter) {
		from, to := span[0], span[1]
		if from < 2 || to > end || slices.ContainsFunc(spelled[from:to], isGap) {
			continue
		}
		tail := strings.Join(spelled[from:to], "")
		head := strings.Join(withoutLastGaps(fitting(spelled[:from-1], room-widthOf("…"+tail))), "")
		alsoFits := func(other string) bool {
			rest, startsAlike := strings.CutPrefix(strings.ToLower(other), strings.ToLower(head))
			ending := strings.ToLower(tail)
			return startsAlike && (strings.HasSuffix(rest, ending) || to < end && strings.Contains(rest, ending))
		}
		if head != "" && !slices.ContainsFunc(others, alsoFits) {
			return head + "…" + tail
		}
	}
	return ""
}

// fitting is as many of the first letters as there is room for.
func fitting(spelled []string, room Width) []string {
	for i, letter := range spelled {
		if room -= widthOf(letter); room < 0 {
			return spelled[:i]
		}
	}
	return spelled
}

// sharedStart counts the letters that two names begin with alike. A space, a hyphen and a full stop count as the same,
// since a short name may leave them out.
func sharedStart(a, b []string) int {
	alike := func(x, y string) bool { return strings.EqualFold(x, y) || isGap(x) && isGap(y) }
	n := 0
	for n < len(a) && n < len(b) && alike(a[n], b[n]) {
		n++
	}
	return n
}
