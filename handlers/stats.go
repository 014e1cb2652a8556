package handlers

import (
	"slices"
	"strings"
	"time"

	"amerikaner/scoring/stats"
	"amerikaner/views"
)

// eveningEnds is the hour until which it is still "tonight".
const eveningEnds = 6

// figures scores a table's games anew for each page, so a correction or a merge shows at once.
func (s *Server) figures(r tableRequest) (views.Figures, error) {
	games, err := s.store.AllGames(r.ctx(), r.phone.TableID)
	if err != nil {
		return views.Figures{}, err
	}
	figures := views.Figures{Games: make([]stats.Game, len(games))}
	for i, g := range games {
		figures.Games[i] = stats.Game{ID: g.ID, Date: g.Date, Started: g.StartedAt(), Sheet: g.Sheet()}
		for _, p := range g.Players {
			figures.Games[i].Players = append(figures.Games[i].Players, p.ID)
		}
	}
	figures.Players, err = s.store.Players(r.ctx(), r.phone.TableID)
	return figures, err
}

func (s *Server) showLeaderboard(r tableRequest) error {
	figures, err := s.figures(r)
	if err != nil {
		return err
	}
	years, err := s.store.Years(r.ctx(), r.phone.TableID)
	if err != nil {
		return err
	}
	period := r.QueryParam("period")
	year, month, day := r.viewer.Now.Add(-eveningEnds * time.Hour).Date()
	morning := time.Date(year, month, day, eveningEnds, 0, 0, 0, r.viewer.Now.Location())
	figures.Games = slices.DeleteFunc(figures.Games, func(g stats.Game) bool {
		if period == views.Tonight {
			return g.Started.Before(morning) || g.Date < morning.Format(time.DateOnly)
		}
		return !strings.HasPrefix(g.Date, period)
	})
	return r.show(views.Leaderboard(r.viewer, figures, years, period))
}

func (s *Server) showPartnerships(r tableRequest) error {
	figures, err := s.figures(r)
	if err != nil {
		return err
	}
	return r.show(views.Partnerships(r.viewer, figures))
}

func (s *Server) showRecords(r tableRequest) error {
	figures, err := s.figures(r)
	if err != nil {
		return err
	}
	return r.show(views.Records(r.viewer, figures))
}

// showEnd explains the end, or until then, what would bring it about.
func (s *Server) showEnd(r gameRequest) error {
	if !r.game.Sheet().Over() {
		return r.show(views.Needs(r.viewer, r.game))
	}
	if !r.game.Sheet().Finished() {
		return r.show(views.End(r.viewer, r.game, views.Figures{}))
	}
	figures, err := s.figures(r.tableRequest)
	if err != nil {
		return err
	}
	return r.show(views.End(r.viewer, r.game, figures))
}
