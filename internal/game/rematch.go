package game

import (
	"crypto/sha256"
	"encoding/base32"
	"slices"
	"strings"
)

// Rematch is the setup of the game that follows: those seated at the end, their rules, and the deal moved on.
// It is ErrConflict if this game is not over, as when another phone has undone its last round.
func (s Scored) Rematch(date string) (Setup, error) {
	if !s.Sheet.Over() {
		return Setup{}, ErrConflict
	}
	end := s.Sheet.Seating()
	return Setup{Players: s.PlayersAt(end.Seated), Rules: end.Rules, FirstDealer: slices.Index(end.Seated, s.Sheet.Dealer), Date: date}, nil
}

// RematchID is the ID of the game's first rematch. One that replaces a binned rematch has a random ID.
func (g Game) RematchID() string {
	sum := sha256.Sum256([]byte("rematch " + g.ID))
	return strings.ToLower(base32.StdEncoding.EncodeToString(sum[:10]))
}
