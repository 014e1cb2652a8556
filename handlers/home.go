package handlers

import (
	"amerikaner/internal/game"
	"amerikaner/views"
)

// What the home page shows, out of the games that were last changed.
const (
	recentGames  = 20
	playingShown = 2
	latestShown  = 5
)

func (s *Server) home(r tableRequest) error {
	if r.phone.TableID == 0 {
		return r.show(views.Welcome(r.viewer))
	}
	games, err := s.store.RecentGames(r.ctx(), r.phone.TableID, recentGames)
	if err != nil {
		return err
	}
	table, err := s.store.Table(r.ctx(), r.phone.TableID)
	if err != nil {
		return err
	}
	disputed, err := s.store.DisputedGames(r.ctx(), r.phone.TableID)
	if err != nil {
		return err
	}
	var playing, latest []game.Game
	for _, g := range games {
		if !g.Sheet().Over() && len(playing) < playingShown {
			playing = append(playing, g)
		} else if len(latest) < latestShown {
			latest = append(latest, g)
		}
	}
	return r.show(views.HomePage(r.viewer, table, views.HomeGames{Disputed: disputed, Playing: playing, Latest: latest}))
}
