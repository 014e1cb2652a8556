package game

import (
	"cmp"
	"crypto/rand"
	"slices"
	"strings"
	"time"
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

// InGroups is a board's secret as it is shown.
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

// setAside is how long a game can lie untouched, while another goes on, and still count as being played.
const setAside = 20 * time.Minute

// OnTheBoard picks what a table's board shows: the newest game that is being played, or else the last to have ended.
// A game in progress is being played only if it has been touched since then. Two at once do not take turns.
func OnTheBoard(games []Game, zone *time.Location) (Scored, bool) {
	var all []Scored
	for _, g := range games {
		all = append(all, g.Score())
	}
	if len(all) == 0 {
		return Scored{}, false
	}
	slices.SortFunc(all, func(a, b Scored) int {
		return cmp.Or(b.lastPlayed(zone).Compare(a.lastPlayed(zone)), cmp.Compare(b.Serial, a.Serial))
	})
	shown, latest := all[0], all[0].lastPlayed(zone)
	for _, g := range all {
		if g.Sheet.Over() || latest.Sub(g.lastPlayed(zone)) > setAside {
			break
		}
		if g.Serial > shown.Serial {
			shown = g
		}
	}
	return shown, true
}

// lastPlayed is not moved by a correction to a game that is over, nor by entering an old one.
func (s Scored) lastPlayed(zone *time.Location) time.Time {
	switch {
	case !s.Sheet.Over() && s.ChangedAt().After(s.StartedAt()):
		return s.ChangedAt()
	case s.EnteredAfterwards(zone):
		return s.Day()
	case s.Stop != "":
		return s.stoppedAt()
	}
	return s.PlayedUntil()
}

// stoppedAt is when a game that has been stopped by hand was last stopped.
func (s Scored) stoppedAt() time.Time {
	var at time.Time
	for _, rev := range slices.Backward(s.Versions(SetupKey)) {
		if rev.Setup.Stop == "" {
			break
		}
		at = rev.At
	}
	return at
}
