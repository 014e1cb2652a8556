package handlers

import (
	"amerikaner/internal/game"
	"amerikaner/scoring/stats"
	"amerikaner/views"
)

// figures scores a period's games anew for each page, so a correction or a merge shows at once.
func (s *Server) figures(r tableRequest, period stats.Period) (views.Figures, error) {
	games, err := s.store.GamesIn(r.ctx(), r.phone.TableID, period)
	if err != nil {
		return views.Figures{}, err
	}
	players, err := s.store.Players(r.ctx(), r.phone.TableID)
	return views.Figures{Games: game.ForStatistics(games), Players: players}, err
}

func (s *Server) showLeaderboard(r tableRequest) error {
	period := r.QueryParam("period")
	figures, err := s.figures(r, stats.PeriodNamed(period, r.viewer.Now))
	if err != nil {
		return err
	}
	years, err := s.store.Years(r.ctx(), r.phone.TableID)
	if err != nil {
		return err
	}
	return r.show(views.Leaderboard(r.viewer, figures, years, period))
}

func (s *Server) showPartnerships(r tableRequest) error {
	figures, err := s.figures(r, stats.AllTime())
	if err != nil {
		return err
	}
	return r.show(views.Partnerships(r.viewer, figures))
}

func (s *Server) showRecords(r tableRequest) error {
	figures, err := s.figures(r, stats.AllTime())
	if err != nil {
		return err
	}
	return r.show(views.Records(r.viewer, figures))
}
