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

// figuresAsked loads and scores the games of the period that the request names. Nothing is cached, so a correction or a
// merge of players shows at once.
func figuresAsked(r web.TableRequest) (ui.Figures, []game.Game, error) {
	f, err := periodAsked(r)
	if err != nil {
		return f, nil, err
	}
	games, err := web.GamesIn(r.VisitorRequest, r.Phone.TableID, f.Period)
	f.Games = history.ForStatistics(games)
	return f, games, err
}

// withFigures passes a handler the figures of the period that the request names.
func withFigures(handle func(web.TableRequest, ui.Figures) error) func(web.TableRequest) error {
	return func(r web.TableRequest) error {
		f, _, err := figuresAsked(r)
		if err != nil {
			return err
		}
		return handle(r, f)
	}
}

func showStandings(r web.TableRequest) error {
	f, games, err := figuresAsked(r)
	if err != nil {
		return err
	}
	if f.Period.Kind != history.AnEvening {
		games = nil
	}
	slices.Reverse(games)
	return r.Show(views.StandingsPage(r.Viewer, f, games))
}

func showPartnerships(r web.TableRequest, f ui.Figures) error {
	return r.Show(views.Partnerships(r.Viewer, f))
}

func showRecords(r web.TableRequest, f ui.Figures) error { return r.Show(views.Records(r.Viewer, f)) }

func showAward(r web.TableRequest, f ui.Figures) error {
	kind := cmp.Or(stats.AwardKind(r.QueryParam("for")), stats.Surest)
	if !kind.Known() {
		return game.ErrNotFound
	}
	return r.Show(views.Award(r.Viewer, f, kind))
}

func showSums(r web.TableRequest, f ui.Figures) error {
	player, err := web.FindPlayer(f.Players, r.ID("player"))
	if err != nil {
		return err
	}
	return r.Show(views.Sums(r.Viewer, f, player))
}

func showProfile(r web.TableRequest) error {
	f, games, err := figuresAsked(r)
	if err != nil {
		return err
	}
	player, err := web.FindPlayer(f.Players, r.ID("player"))
	if err != nil {
		return err
	}
	// Trophies are kept for good, so they are shown whatever the period.
	var trophies []history.Season
	if ended := history.EndedSeasons(f.Seasons, r.Viewer.Now); len(ended) > 0 {
		if f.Period.Kind != history.AllTime {
			games, err = r.Store.Find(r.Ctx(), history.Filter{Table: r.Phone.TableID, Period: new(history.Spanning(ended))})
			if err != nil {
				return err
			}
		}
		trophies = history.SeasonsWonBy(player.ID, ended, games)
	}
	return r.Show(views.Profile(r.Viewer, f, player, trophies))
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
