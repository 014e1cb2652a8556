//go:build !js

package handlers

import "amerikaner/internal/history"

// otherDisputedGame is the ID of the table's newest other game that waits for a choice, if there is one.
// Those who have gone on to the rematch see neither that game nor the home page.
func (s *host) otherDisputedGame(r gameRequest) (string, error) {
	disputed, err := s.store.Find(r.ctx(), history.Filter{Table: r.game.TableID, Status: history.Disputed, Order: history.NewestFirst})
	for _, other := range disputed {
		if other.ID != r.game.ID && !other.Binned && other.TakesCorrections(r.fromGuest(), r.viewer.Now) {
			return other.ID, nil
		}
	}
	return "", err
}
