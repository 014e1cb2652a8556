package handlers

import (
	"fmt"
	"slices"

	"amerikaner/internal/game"
	"amerikaner/internal/history"
	"amerikaner/views"
)

// errSeasonGone is for a page that still names a season that has been deleted.
var errSeasonGone = fmt.Errorf("the season is gone: %w", game.ErrNotFound)

func (s *Server) seasonInURL(r tableRequest) (history.Season, error) {
	seasons, err := s.store.Seasons(r.ctx(), r.phone.TableID)
	if err != nil {
		return history.Season{}, err
	}
	i := slices.IndexFunc(seasons, func(season history.Season) bool { return season.ID == r.id("season") })
	if i < 0 {
		return history.Season{}, errSeasonGone
	}
	return seasons[i], nil
}

// withSeason is for a page about the season that the URL names.
func (s *Server) withSeason(handle func(tableRequest, history.Season) error) func(tableRequest) error {
	return func(r tableRequest) error {
		season, err := s.seasonInURL(r)
		if err != nil {
			return err
		}
		return handle(r, season)
	}
}

func (s *Server) showSeasonsGames(r tableRequest, season history.Season) error {
	withLeftOut := season.WithNothingLeftOut().Period()
	games, more, err := s.search(r, history.Search{Period: &withLeftOut, After: r.QueryParam("after")})
	if err != nil {
		return err
	}
	return r.show(views.SeasonGames(r.viewer, season, views.HistoryPage{Filter: views.Form{Values: r.QueryParams()}, Games: games, More: more}))
}
