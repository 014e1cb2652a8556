package tables

import (
	"crypto/rand"
	"slices"
	"strings"
	"unicode"
)

// A board's secret is typed on a remote. So it has only small letters, and none that looks like a digit.
const (
	boardLetters = "abcdefghjkmnpqrstuvwxyz"
	boardLength  = 16
	boardGroup   = 4
)

// NewBoardSecret has 72 bits of chance.
func NewBoardSecret() string {
	var secret []rune
	for len(secret) < boardLength {
		for _, r := range strings.ToLower(rand.Text()) {
			if strings.ContainsRune(boardLetters, r) {
				secret = append(secret, r)
			}
		}
	}
	return string(secret[:boardLength])
}

// InGroups is a secret as it is shown for typing.
func InGroups(secret string) string {
	var groups []string
	for group := range slices.Chunk([]byte(secret), boardGroup) {
		groups = append(groups, string(group))
	}
	return strings.Join(groups, "-")
}

// BoardSecretIn reads a secret that was typed in any case, with anything but letters between its groups.
func BoardSecretIn(typed string) string {
	return strings.Join(strings.FieldsFunc(strings.ToLower(typed), func(r rune) bool { return !unicode.IsLetter(r) }), "")
}
