package handlers

import (
	"cmp"
	"context"
	"slices"

	"amerikaner/internal/forms"
	"amerikaner/internal/game"
	"amerikaner/internal/history"
	"amerikaner/scoring/stats"
	"amerikaner/views"
)

// eveningsListed is how many of the latest evenings are offered as a period. The history has them all.
const eveningsListed = 8

// periodAsked returns the period that a request names, with the table's players and seasons but no games.
func (s *Server) periodAsked(r tableRequest) (f views.Figures, err error) {
	f.Seasons, err = s.store.Seasons(r.ctx(), r.phone.TableID)
	if err != nil {
		return f, err
	}
	name := r.QueryParam(forms.PeriodField)
	if id := r.id("season"); id != 0 {
		name = history.Season{ID: id}.Period().Name
	}
	f.Period, err = history.PeriodNamed(name, f.Seasons, r.viewer.Now)
	if err != nil {
		return f, errSeasonGone
	}
	f.Players, err = s.store.Players(r.ctx(), r.phone.TableID)
	return f, err
}

func (s *Server) gamesIn(ctx context.Context, table int64, period history.Period) ([]game.Game, error) {
	games, err := s.store.Find(ctx, history.Filter{Table: table, Period: &period.Period})
	return period.Pick(games), err
}

// figuresAsked scores a period's games anew for each page, so a correction or a merge shows at once.
func (s *Server) figuresAsked(r tableRequest) (views.Figures, []game.Game, error) {
	f, err := s.periodAsked(r)
	if err != nil {
		return f, nil, err
	}
	games, err := s.gamesIn(r.ctx(), r.phone.TableID, f.Period)
	f.Games = history.ForStatistics(games)
	return f, games, err
}

// withFigures is for a page that needs nothing else.
func (s *Server) withFigures(handle func(tableRequest, views.Figures) error) func(tableRequest) error {
	return func(r tableRequest) error {
		f, _, err := s.figuresAsked(r)
		if err != nil {
			return err
		}
		return handle(r, f)
	}
}

func (s *Server) showLookBack(r tableRequest) error {
	f, games, err := s.figuresAsked(r)
	if err != nil {
		return err
	}
	if f.Period.Kind != history.AnEvening {
		games = nil
	}
	slices.Reverse(games)
	return r.show(views.LookBack(r.viewer, f, games))
}

func showPartnerships(r tableRequest, f views.Figures) error {
	return r.show(views.Partnerships(r.viewer, f))
}

func showRecords(r tableRequest, f views.Figures) error { return r.show(views.Records(r.viewer, f)) }

func showAward(r tableRequest, f views.Figures) error {
	honour := cmp.Or(stats.Honour(r.QueryParam("for")), stats.Surest)
	if !honour.Known() {
		return game.ErrNotFound
	}
	return r.show(views.Award(r.viewer, f, honour))
}

func showSums(r tableRequest, f views.Figures) error {
	player, err := findPlayer(f.Players, r.id("player"))
	if err != nil {
		return err
	}
	return r.show(views.Sums(r.viewer, f, player))
}

func (s *Server) showProfile(r tableRequest) error {
	f, games, err := s.figuresAsked(r)
	if err != nil {
		return err
	}
	player, err := findPlayer(f.Players, r.id("player"))
	if err != nil {
		return err
	}
	// Trophies are kept for good, so they are shown whatever the period.
	var trophies []history.Season
	if ended := history.EndedSeasons(f.Seasons, r.viewer.Now); len(ended) > 0 {
		if f.Period.Kind != history.AllTime {
			games, err = s.store.Find(r.ctx(), history.Filter{Table: r.phone.TableID, Period: new(history.Spanning(ended))})
			if err != nil {
				return err
			}
		}
		trophies = history.SeasonsWonBy(player.ID, ended, games)
	}
	return r.show(views.ProfileWith(r.viewer, f, player, trophies))
}

func (s *Server) showPeriods(r tableRequest) (err error) {
	choices := views.PeriodChoices{For: r.QueryParam("for")}
	choices.Seasons, err = s.store.Seasons(r.ctx(), r.phone.TableID)
	if err != nil {
		return err
	}
	choices.Evenings, err = s.store.Evenings(r.ctx(), history.Filter{Table: r.phone.TableID, Limit: eveningsListed})
	if err != nil {
		return err
	}
	choices.Years, err = s.years(r)
	if err != nil {
		return err
	}
	return r.show(views.Periods(r.viewer, choices))
}
