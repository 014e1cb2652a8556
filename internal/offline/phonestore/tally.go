package phonestore

import (
	"context"
	"slices"

	"amerikaner/internal/history"
	"amerikaner/scoring/stats"
)

// Tally counts a period's games. Each of the copy's games is summarized once, and an unsent one every time.
func (s *Store) Tally(_ context.Context, table int64, period history.Period) (stats.Tally, error) {
	listings, err := s.listed(history.Filter{Table: table, Period: &period.Period})
	if err != nil {
		return stats.Tally{}, err
	}
	slices.SortFunc(listings, oldestFirst)
	ids := idsOf(listings)
	if err := s.read(ids...); err != nil {
		return stats.Tally{}, err
	}
	games := make([]*stats.Game, len(ids))
	for i, id := range ids {
		games[i], err = s.summary(id)
		if err != nil {
			return stats.Tally{}, err
		}
	}
	return s.tallies.Tally(period, games), nil
}

func (s *Store) summary(id string) (*stats.Game, error) {
	isUnsent := s.unsentIndex(id) >= 0
	if summary, kept := s.summaries[id]; kept && !isUnsent {
		return summary, nil
	}
	state, err := s.state(id)
	if err != nil {
		return nil, err
	}
	summary := history.Summarize(state.Game)
	if !isUnsent {
		s.summaries[id] = summary
	}
	return summary, nil
}
