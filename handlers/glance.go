package handlers

import (
	"context"

	"amerikaner/internal/game"
	"amerikaner/internal/history"
	"amerikaner/views"
)

// gamesAtAGlance is the longest season that is worked out for the home page and the end of a game.
// Those are opened all the time, and must not get slower with the years.
const gamesAtAGlance = 250

// glance reads the games of one evening and some seasons, and no others.
func (s *Server) glance(ctx context.Context, table int64, evening string, seasons []history.Season) (views.Glance, error) {
	players, err := s.store.Players(ctx, table)
	if err != nil {
		return views.Glance{}, err
	}
	periods := []history.Period{history.EveningPeriod(evening)}
	for _, season := range seasons {
		periods = append(periods, season.Period())
	}
	var all []views.Figures
	for _, period := range periods {
		games, err := s.gamesIn(ctx, table, period)
		if err != nil {
			return views.Glance{}, err
		}
		all = append(all, views.Figures{Period: period, Players: players, Games: history.ForStatistics(games)})
	}
	return views.Glance{Table: table, Evening: all[0], Seasons: all[1:]}, nil
}

// quickGlance is like glance, but skips the standings of a season with more than gamesAtAGlance games.
func (s *Server) quickGlance(ctx context.Context, table int64, evening string, seasons []history.Season) (views.Glance, error) {
	var short, long []history.Season
	for _, season := range seasons {
		count, err := s.store.Count(ctx, history.Filter{Table: table, Period: new(season.Period().Period), Limit: gamesAtAGlance + 1})
		switch {
		case err != nil:
			return views.Glance{}, err
		case count > gamesAtAGlance:
			long = append(long, season)
		default:
			short = append(short, season)
		}
	}
	glance, err := s.glance(ctx, table, evening, short)
	glance.LongSeasons = long
	return glance, err
}

// seasonsBeside lists the season to show beside a game, if there is one.
func (s *Server) seasonsBeside(r request, g game.Game) ([]history.Season, error) {
	seasons, err := s.store.Seasons(r.ctx(), g.TableID)
	if season, found := history.SeasonToShow(g, seasons, r.viewer.Now); found {
		return []history.Season{season}, err
	}
	return nil, err
}
