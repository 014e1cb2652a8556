package handlers

import (
	"cmp"
	"slices"
	"time"

	"amerikaner/internal/game"
	"amerikaner/internal/history"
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
	seasons, err := s.store.Seasons(r.ctx(), table.ID)
	if err != nil {
		return err
	}
	games.Glance, err = s.quickGlance(r.ctx(), table.ID, latestEvening(games, r.viewer.Now), history.CurrentSeasons(seasons, r.viewer.Now))
	if err != nil {
		return err
	}
	games.AskedToReview, err = s.place.askedToReview(r)
	if err != nil {
		return err
	}
	return r.show(views.HomePage(r.viewer, table, games))
}

// latestEvening is that of the games that the home page lists as over. With none, it is tonight.
func latestEvening(games views.HomeGames, now time.Time) string {
	latest := ""
	for _, g := range slices.Concat(games.Tonight, games.Latest) {
		latest = max(latest, g.Evening())
	}
	return cmp.Or(latest, history.TonightAt(now).Name)
}

// homeGames reads no more of the history than it shows.
func (s *Server) homeGames(r tableRequest) (games views.HomeGames, err error) {
	games.Disputed, err = s.store.Find(r.ctx(), history.Filter{Table: r.phone.TableID, Status: history.Disputed, Order: history.NewestFirst})
	if err != nil {
		return games, err
	}
	games.Questions, err = s.store.OpenQuestions(r.ctx(), r.phone.TableID)
	if err != nil {
		return games, err
	}
	games.Playing, err = s.store.Find(r.ctx(), history.Filter{Table: r.phone.TableID, Status: history.InProgress, Order: history.LastChangedFirst})
	if err != nil {
		return games, err
	}
	tonight, err := s.store.Find(r.ctx(), history.Filter{Table: r.phone.TableID, Period: new(history.TonightAt(r.viewer.Now).Period)})
	if err != nil {
		return games, err
	}
	games.Tonight = slices.DeleteFunc(tonight, func(g game.Game) bool { return !g.Sheet().Over() })
	slices.Reverse(games.Tonight)
	if len(games.Tonight) == 0 {
		games.Latest, err = s.store.Find(r.ctx(), history.Filter{Table: r.phone.TableID, Status: history.Ended, Order: history.LastChangedFirst, Limit: latestShown})
	}
	return games, err
}
