package handlers

import (
	"slices"

	"amerikaner/internal/game"
	"amerikaner/scoring/stats"
	"amerikaner/views"
)

// latestShown is how many earlier games the home page shows, when none has ended tonight.
const latestShown = 5

func (s *Server) home(r tableRequest) error {
	if r.phone.TableID == 0 {
		return r.show(views.Welcome(r.viewer))
	}
	table, err := s.store.Table(r.ctx(), r.phone.TableID)
	if err != nil {
		return err
	}
	games, err := s.homeGames(r)
	if err != nil {
		return err
	}
	return r.show(views.HomePage(r.viewer, table, games))
}

// homeGames reads no more of the history than it shows.
func (s *Server) homeGames(r tableRequest) (games views.HomeGames, err error) {
	games.Disputed, err = s.store.DisputedGames(r.ctx(), r.phone.TableID)
	if err != nil {
		return games, err
	}
	games.Playing, err = s.store.GamesInProgress(r.ctx(), r.phone.TableID)
	if err != nil {
		return games, err
	}
	tonight, err := s.store.GamesIn(r.ctx(), r.phone.TableID, stats.PeriodNamed(stats.Tonight, r.viewer.Now))
	if err != nil {
		return games, err
	}
	games.Tonight = slices.DeleteFunc(tonight, func(g game.Game) bool { return !g.Sheet().Over() })
	slices.Reverse(games.Tonight)
	if len(games.Tonight) == 0 {
		games.Latest, err = s.store.LastEnded(r.ctx(), r.phone.TableID, latestShown)
	}
	return games, err
}
