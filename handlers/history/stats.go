package history

import (
	"cmp"
	"slices"

	"amerikaner/handlers/web"
	"amerikaner/internal/forms"
	"amerikaner/internal/game"
	"amerikaner/internal/history"
	"amerikaner/scoring/stats"
	views "amerikaner/views/history"
	"amerikaner/views/ui"
)

// eveningsListed is how many of the latest evenings are offered as a period. The history has them all.
const eveningsListed = 8

// periodAsked returns the period that a request names, with the table's players and seasons but no games.
func periodAsked(r web.TableRequest) (f ui.Figures, err error) {
	f.Seasons, err = r.Store.Seasons(r.Ctx(), r.Phone.TableID)
	if err != nil {
		return f, err
	}
	name := r.QueryParam(forms.PeriodField)
	if id := r.ID("season"); id != 0 {
		name = history.Season{ID: id}.Period().Name
	}
	f.Period, err = history.PeriodNamed(name, f.Seasons, r.Viewer.Now)
	if err != nil {
		return f, web.ErrSeasonGone
	}
	f.Players, err = r.Store.Players(r.Ctx(), r.Phone.TableID)
	return f, err
}

// withFigures passes a handler the figures of the period that the request names.
func withFigures(handle func(web.TableRequest, ui.Figures) error) func(web.TableRequest) error {
	return func(r web.TableRequest) error {
		f, err := periodAsked(r)
		if err != nil {
			return err
		}
		f.Tally, err = r.Store.Tally(r.Ctx(), r.Phone.TableID, f.Period)
		if err != nil {
			return err
		}
		return handle(r, f)
	}
}

// withYearsFigures is withFigures, but a request with no period gets the year to review.
func withYearsFigures(handle func(web.TableRequest, ui.Figures) error) func(web.TableRequest) error {
	return func(r web.TableRequest) error {
		if r.QueryParam(forms.PeriodField) == "" {
			played, err := years(r)
			if err != nil {
				return err
			}
			r.QueryParams().Set(forms.PeriodField, history.YearToReview(played, r.Viewer.Now))
		}
		return withFigures(handle)(r)
	}
}

func showStandings(r web.TableRequest, f ui.Figures) (err error) {
	var games []game.Game
	if f.Period.Kind == history.AnEvening {
		games, err = r.Store.Find(r.Ctx(), history.Filter{Table: r.Phone.TableID, Period: &f.Period.Period, Order: history.NewestFirst})
		if err != nil {
			return err
		}
	}
	played, err := tournamentsOf(r, games)
	if err != nil {
		return err
	}
	overviews, err := r.Overviews(played)
	if err != nil {
		return err
	}
	return r.Show(views.StandingsPage(r.Viewer, f, games, overviews))
}

func showPartnerships(r web.TableRequest, f ui.Figures) error {
	return r.Show(views.Partnerships(r.Viewer, f))
}

func showRecords(r web.TableRequest, f ui.Figures) error { return r.Show(views.Records(r.Viewer, f)) }

func showReview(r web.TableRequest, f ui.Figures) error { return r.Show(views.Review(r.Viewer, f)) }

func showVersus(r web.TableRequest, f ui.Figures) error {
	filter := ui.Form{Values: r.QueryParams()}
	two, err := forms.DecodePlayers(f.Players, filter.Get(forms.FirstField), filter.Get(forms.SecondField))
	if err := cmp.Or(f.Period.Check(), err); err != nil {
		filter.Error = r.Viewer.Refusal(err, nil)
		return r.Show(views.Versus(r.Viewer, f, filter, 0, 0))
	}
	return r.Show(views.Versus(r.Viewer, f, filter, two[0], two[1]))
}

func showSums(r web.TableRequest, f ui.Figures) error {
	player, err := web.FindPlayer(f.Players, r.ID("player"))
	if err != nil {
		return err
	}
	return r.Show(views.Sums(r.Viewer, f, player))
}

func showProfile(r web.TableRequest, f ui.Figures) error {
	player, err := web.FindPlayer(f.Players, r.ID("player"))
	if err != nil {
		return err
	}
	// A season's trophy is shown whatever the period.
	var trophies []history.Season
	for _, season := range history.EndedSeasons(f.Seasons, r.Viewer.Now) {
		tally, err := r.Store.Tally(r.Ctx(), r.Phone.TableID, season.Period())
		if err != nil {
			return err
		}
		if slices.Contains(stats.Leaders(season.Period().Ranking(tally.Leaderboard())), player.ID) {
			trophies = append(trophies, season)
		}
	}
	won, err := tournamentsWon(r, player.ID, f.Period)
	if err != nil {
		return err
	}
	return r.Show(views.Profile(r.Viewer, f, player, trophies, won))
}

func showPeriods(r web.TableRequest) (err error) {
	choices := views.PeriodChoices{For: r.QueryParam("for")}
	choices.Seasons, err = r.Store.Seasons(r.Ctx(), r.Phone.TableID)
	if err != nil {
		return err
	}
	choices.Evenings, err = r.Store.Evenings(r.Ctx(), history.Filter{Table: r.Phone.TableID, Limit: eveningsListed})
	if err != nil {
		return err
	}
	choices.Years, err = years(r)
	if err != nil {
		return err
	}
	return r.Show(views.Periods(r.Viewer, choices))
}

func showPlayers(r web.TableRequest) error {
	f, err := periodAsked(r)
	if err != nil {
		return err
	}
	return r.Show(views.Players(r.Viewer, f))
}
