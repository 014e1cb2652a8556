package history

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"amerikaner/internal/game"
	"amerikaner/scoring/stats"
)

// The states that a Search can ask for.
const (
	Playing   = "playing"
	Finished  = "finished"
	Abandoned = "abandoned"
)

// Search says which games to list. What it leaves empty matches all.
type Search struct {
	Words          Words
	Player, Winner int64
	// Finishers must all have a result in the game. With InOrder, the first of them must be ahead of the second.
	Finishers []int64
	InOrder   bool
	// IDs are the only games that can match.
	IDs  []string
	Year string
	// State is Playing, Finished or Abandoned.
	State string
}

// IsEmpty reports whether every game matches.
func (s Search) IsEmpty() bool {
	return len(s.Words)+len(s.Finishers)+len(s.IDs) == 0 && s.Player == 0 && s.Winner == 0 && s.Year == "" && s.State == ""
}

// Run counts the matches among some games, which are oldest first. It also returns the IDs of the newest that come
// after a cursor from CursorOf, up to a limit.
func (s Search) Run(games []*stats.Game, after string, limit int) (ids []string, count int) {
	ids = []string{} // as a Filter takes it, for none
	last := gameAt(after)
	for _, g := range slices.Backward(games) {
		if !s.matches(g) {
			continue
		}
		count++
		if len(ids) < limit && (after == "" || Chronological(g, last) < 0) {
			ids = append(ids, g.ID)
		}
	}
	return ids, count
}

func (s *Search) matches(g *stats.Game) bool {
	switch {
	case s.Player != 0 && !slices.Contains(g.Players, s.Player),
		s.IDs != nil && !slices.Contains(s.IDs, g.ID),
		s.State != "" && s.State != stateOf(g),
		!strings.HasPrefix(g.Date, s.Year):
		return false
	}
	if winner, _ := g.ResultOf(s.Winner); s.Winner != 0 && !winner.Won {
		return false
	}
	return s.matchesFinishers(g) && s.Words.notDescribing(g, make(Words, 0, mostWords)).areIn(g)
}

func (s *Search) matchesFinishers(g *stats.Game) bool {
	var previous stats.Result
	for i, player := range s.Finishers {
		result, counts := g.ResultOf(player)
		if !counts || s.InOrder && i > 0 && previous.Compare(result) <= 0 {
			return false
		}
		previous = result
	}
	return true
}

func stateOf(g *stats.Game) string {
	switch {
	case g.Finished:
		return Finished
	case g.Over:
		return Abandoned
	}
	return Playing
}

// CursorOf is a game's position in the history, for paging. It starts with the date of the game's evening.
func CursorOf(g game.Game) string { return cursor(g.Evening(), g.StartedAt().UnixMilli(), g.Serial) }

func cursor(date string, startedAt, serial int64) string {
	return fmt.Sprintf("%s_%d_%d", date, startedAt, serial)
}

// ParseCursor returns the date, the start in Unix milliseconds, and the Serial. A number that cannot be read is 0.
func ParseCursor(cursor string) (date string, startedAt, serial int64) {
	date, numbers, _ := strings.Cut(cursor, "_")
	first, second, _ := strings.Cut(numbers, "_")
	startedAt, _ = strconv.ParseInt(first, 10, 64)
	serial, _ = strconv.ParseInt(second, 10, 64)
	return date, startedAt, serial
}

// gameAt is an empty game at a cursor's position, for comparing others with.
func gameAt(cursor string) *stats.Game {
	var g stats.Game
	g.Date, g.Started, g.Serial = ParseCursor(cursor)
	return &g
}
