package history

import (
	"slices"

	"amerikaner/handlers/web"
	"amerikaner/internal/forms"
	"amerikaner/internal/history"
	views "amerikaner/views/history"
	"amerikaner/views/ui"
)

func seasonInURL(r web.TableRequest) (history.Season, error) {
	seasons, err := r.Store.Seasons(r.Ctx(), r.Phone.TableID)
	if err != nil {
		return history.Season{}, err
	}
	i := slices.IndexFunc(seasons, func(season history.Season) bool { return season.ID == r.ID("season") })
	if i < 0 {
		return history.Season{}, web.ErrSeasonGone
	}
	return seasons[i], nil
}

// withSeason passes a handler the season that the URL names.
func withSeason(handle func(web.TableRequest, history.Season) error) func(web.TableRequest) error {
	return func(r web.TableRequest) error {
		season, err := seasonInURL(r)
		if err != nil {
			return err
		}
		return handle(r, season)
	}
}

func showSeasonsGames(r web.TableRequest, season history.Season) error {
	games, more, err := pageOfGames(r, history.Filter{Period: new(season.Period().Period), Before: r.QueryParam(forms.AfterField)})
	if err != nil {
		return err
	}
	return r.Show(views.SeasonGames(r.Viewer, season, views.HistoryPage{Filter: ui.Form{Values: r.QueryParams()}, Games: games, More: more}))
}
