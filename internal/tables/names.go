package tables

import (
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/cases"
	"golang.org/x/text/unicode/norm"

	"amerikaner/internal/limits"
	"amerikaner/internal/refusal"
)

// Invisible characters that come along with pasted text. The zero-width joiners are not among them,
// since emoji and several scripts are spelt with those.
const (
	zeroWidthSpace = '\u200b'
	byteOrderMark  = '\ufeff'
	softHyphen     = '\u00ad'
)

// Tidy makes typed text one line, with single spaces, one Unicode form and nothing invisible.
func Tidy(text string) string {
	visible := strings.Map(func(r rune) rune {
		switch {
		case unicode.IsSpace(r):
			return ' '
		case unicode.IsControl(r), unicode.Is(unicode.Bidi_Control, r), r == zeroWidthSpace, r == byteOrderMark, r == softHyphen:
			return -1
		}
		return r
	}, text)
	return norm.NFC.String(strings.Join(strings.Fields(visible), " "))
}

// Fold gives equal results for texts that differ only in case, spacing or Unicode form.
// SQLite's own NOCASE knows ASCII only.
func Fold(text string) string {
	text = Tidy(text)
	// Most names need only this. Folding them in full makes a quarter of an import's garbage.
	if !strings.ContainsFunc(text, func(r rune) bool { return r > unicode.MaxLatin1 || r == 'ß' || r == 'µ' }) {
		return strings.ToLower(text)
	}
	return foldInFull(text)
}

func foldInFull(text string) string {
	return norm.NFC.String(cases.Fold().String(norm.NFD.String(text)))
}

// SameName reports whether two names differ in nothing but case, spacing or Unicode form.
func SameName(a, b string) bool { return a == b || Fold(a) == Fold(b) }

// Numbered is a name with a number after it, cut to the length that a name can have.
func Numbered(name string, number int) string {
	suffix := " (" + strconv.Itoa(number) + ")"
	runes := []rune(name)
	return Tidy(string(runes[:min(len(runes), limits.Name-len(suffix))]) + suffix)
}

// CheckNames returns a refusal unless the tidied names can sit in one game.
func CheckNames(names ...string) error {
	seen := map[string]string{}
	for _, name := range names {
		switch {
		case name == "":
			return NameMissing
		case utf8.RuneCountInString(name) > limits.Name:
			return refusal.Error{Code: NameTooLong, Text: name}
		case seen[Fold(name)] != "":
			return refusal.Error{Code: NameTwice, Text: seen[Fold(name)]}
		}
		seen[Fold(name)] = name
	}
	return nil
}

// CheckVisible returns a refusal for a name that is not empty but shows as nothing. It is separate from CheckNames,
// since stored games and their files may hold such a name, and must still open and take changes.
func CheckVisible(names ...string) error {
	for _, name := range names {
		if name != "" && !strings.ContainsFunc(name, isVisible) {
			return NameInvisible
		}
	}
	return nil
}

// isVisible reports whether a character shows by itself. Unicode counts Hangul's fillers as letters
// and the empty Braille cell as a symbol, though they are blank.
func isVisible(r rune) bool {
	const emptyBrailleCell = '\u2800'
	blank := r == emptyBrailleCell || unicode.Is(unicode.Other_Default_Ignorable_Code_Point, r)
	return !blank && !unicode.In(r, unicode.Cf, unicode.Mark, unicode.Space)
}

// CheckLabel checks the name of a table or a phone, which may be empty.
func CheckLabel(name string) error {
	if name == "" {
		return nil
	}
	return CheckNames(name)
}

// inAlphabet puts letters where the Norwegian alphabet has them. Unicode has å before æ and ø, and é after z.
var inAlphabet = strings.NewReplacer("å", "ù", "ä", "æ", "ö", "ø", "é", "e", "è", "e", "á", "a", "ó", "o", "ü", "y")

// CompareNames orders two names by the Norwegian alphabet.
func CompareNames(a, b string) int {
	return strings.Compare(inAlphabet.Replace(Fold(a)), inAlphabet.Replace(Fold(b)))
}
