package game

import (
	"crypto/rand"
	"regexp"
	"strconv"
	"strings"
)

// SetupKey is the key of the revisions that hold a game's Setup.
const SetupKey = "game"

// Rounds played in order have the keys r1, r2, …, so that two forms for one round have the same. Other rows have random keys.
const (
	roundKeyPrefix  = "r"
	randomKeyPrefix = "x"
)

var (
	idPattern     = regexp.MustCompile(`^[a-z0-9]{8,40}$`)
	rowKeyPattern = regexp.MustCompile(`^(r[1-9][0-9]{0,5}|x[a-z0-9]{1,40})$`)
)

func roundKey(n int) string { return roundKeyPrefix + strconv.Itoa(n) }

// NextKey is the key of the next round. It is the same on every phone, and no key is used twice.
func (g Game) NextKey() string { return roundKey(g.roundKeys + 1) }

// isRoundKey tells the key of a round played in order from that of an inserted row.
func isRoundKey(key string) bool { return strings.HasPrefix(key, roundKeyPrefix) }

// NewRowKey returns a key for an inserted row or an adjustment.
func NewRowKey() string { return randomKeyPrefix + strings.ToLower(rand.Text()[:12]) }

// IsRandomKey reports whether NewRowKey could have given a key.
func IsRandomKey(key string) bool { return rowKeyPattern.MatchString(key) && !isRoundKey(key) }

// NewID returns an ID for a game that a form may start.
func NewID() string { return strings.ToLower(rand.Text()[:16]) }

// CheckID returns a refusal unless a game can have this ID.
func CheckID(id string) error {
	if !idPattern.MatchString(id) {
		return BadForm
	}
	return nil
}
