package game

import (
	"crypto/sha256"
	"encoding/base32"
	"slices"
	"strings"
	"time"

	"amerikaner/scoring/stats"
)

// IsBeingPlayed reports whether the game is not over, and has been written to this evening. One that was left
// unfinished on an earlier evening can have a rematch. Now is in the players' time zone.
func (g Game) IsBeingPlayed(now time.Time) bool {
	return !g.IsOver() && stats.EveningOf(g.ChangedAt().In(now.Location())).Date() == stats.EveningOf(now).Date()
}

// Rematch is the setup of the game that follows: those seated at the end, their rules, and the deal moved on.
// It is ErrConflict if this game is still being played, as when another phone has undone its last round.
func (s Scored) Rematch(date string, now time.Time) (Setup, error) {
	if s.IsBeingPlayed(now) {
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
