package history

import (
	"fmt"
	"strconv"
	"strings"

	"amerikaner/internal/game"
	"amerikaner/internal/tables"
	"amerikaner/scoring"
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
	// Words must all be in the names or the notes.
	Words          string
	Player, Winner int64
	Year           string
	// Period is nil for all time.
	Period *Period
	// State is Playing, Finished or Abandoned.
	State string
	// After is the Cursor of the last game on the page before.
	After string
}

// searchBatch is the most games that a search reads at a time.
const searchBatch = 500

// Run returns up to count of a table's matching games, newest first, and whether there are more.
// Winners are never stored, so it finds and scores ever larger batches until it has enough.
func (s Search) Run(table int64, count int, find func(Filter) ([]game.Game, error)) (found []game.Game, more bool, err error) {
	filter := Filter{Table: table, Period: new(s.evenings()), Order: NewestFirst, Before: s.After, Limit: count + 1}
	for {
		batch, err := find(filter)
		if err != nil {
			return nil, false, err
		}
		for _, g := range batch {
			if s.matches(g) {
				found = append(found, g)
			}
		}
		if len(found) > count {
			return found[:count], true, nil
		}
		if len(batch) < filter.Limit {
			return found, false, nil
		}
		filter.Before = CursorOf(batch[len(batch)-1])
		filter.Limit = min(2*filter.Limit, searchBatch)
	}
}

// matches checks all but Year and After, which a store answers without reading the games.
func (s Search) matches(g game.Game) bool {
	if s.Player != 0 && !g.TakesPart(g.SeatOf(s.Player)) {
		return false
	}
	if s.Period != nil && !s.Period.holds(g) {
		return false
	}
	if !s.matchesWords(g) {
		return false
	}
	if s.Winner == 0 && s.State == "" {
		return true // no need to score the game
	}
	end := g.Sheet().End
	if s.State != "" && s.State != stateOf(end) {
		return false
	}
	return s.Winner == 0 || end.Won(g.SeatOf(s.Winner))
}

// evenings bounds the games that can match.
func (s Search) evenings() stats.Period {
	bounds := stats.Year(s.Year)
	if s.Period != nil {
		bounds.From = max(bounds.From, s.Period.From)
		bounds.Until = min(bounds.Until, s.Period.Until)
	}
	return bounds
}

func stateOf(end scoring.End) string {
	switch {
	case end.Finished():
		return Finished
	case end.Over():
		return Abandoned
	}
	return Playing
}

func (s Search) matchesWords(g game.Game) bool {
	if s.Words == "" {
		return true
	}
	texts := append(g.ParticipantNames(), g.Note)
	for _, row := range g.Rows {
		texts = append(texts, row.Round.Note)
	}
	all := tables.Fold(strings.Join(texts, " "))
	for word := range strings.FieldsSeq(tables.Fold(s.Words)) {
		if !strings.Contains(all, word) {
			return false
		}
	}
	return true
}

// CursorOf is a game's position in the history, for paging. It starts with the date of the game's evening.
func CursorOf(g game.Game) string {
	return fmt.Sprintf("%s_%d_%d", g.Evening(), g.StartedAt().UnixMilli(), g.Serial)
}

// ParseCursor returns the date, the start in Unix milliseconds, and the Serial. A number that cannot be read is 0.
func ParseCursor(cursor string) (date string, startedAt, serial int64) {
	date, numbers, _ := strings.Cut(cursor, "_")
	first, second, _ := strings.Cut(numbers, "_")
	startedAt, _ = strconv.ParseInt(first, 10, 64)
	serial, _ = strconv.ParseInt(second, 10, 64)
	return date, startedAt, serial
}
