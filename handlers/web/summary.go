package web

import (
	"amerikaner/internal/game"
	"amerikaner/internal/history"
	"amerikaner/views/ui"
)

// longestSeasonRanked is the longest season that is worked out for the home page and the end of a game.
// Those are opened all the time, and must not get slower with the years.
const longestSeasonRanked = 250

// StandingsOf loads the standings of one evening and some seasons. It reads no other games, where the store's Tally
// would bring the whole history into memory.
func StandingsOf(r VisitorRequest, table int64, evening string, seasons []history.Season) (ui.Summary, error) {
	players, err := r.Store.Players(r.Ctx(), table)
	if err != nil {
		return ui.Summary{}, err
	}
	periods := []history.Period{history.EveningPeriod(evening)}
	for _, season := range seasons {
		periods = append(periods, season.Period())
	}
	var all []ui.Figures
	for _, period := range periods {
		games, err := r.Store.Find(r.Ctx(), history.Filter{Table: table, Period: &period.Period})
		if err != nil {
			return ui.Summary{}, err
		}
		all = append(all, ui.Figures{Period: period, Players: players, Tally: period.Count(games)})
	}
	return ui.Summary{Table: table, Evening: all[0], Seasons: all[1:]}, nil
}

// StandingsInBrief is like StandingsOf, but only names a season that has more than longestSeasonRanked games.
func StandingsInBrief(r VisitorRequest, table int64, evening string, seasons []history.Season) (ui.Summary, error) {
	var short, long []history.Season
	for _, season := range seasons {
		count, err := r.Store.Count(r.Ctx(), history.Filter{Table: table, Period: new(season.Period().Period), Limit: longestSeasonRanked + 1})
		switch {
		case err != nil:
			return ui.Summary{}, err
		case count > longestSeasonRanked:
			long = append(long, season)
		default:
			short = append(short, season)
		}
	}
	summary, err := StandingsOf(r, table, evening, short)
	summary.LongSeasons = long
	return summary, err
}

// SeasonsBeside returns the season to show beside a game, as a list of one or none.
func (r VisitorRequest) SeasonsBeside(g game.Game) ([]history.Season, error) {
	seasons, err := r.Store.Seasons(r.Ctx(), g.TableID)
	if season, found := history.SeasonToShow(g, seasons, r.Viewer.Now); found {
		return []history.Season{season}, err
	}
	return nil, err
}
