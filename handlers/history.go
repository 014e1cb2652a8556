package handlers

import (
	"amerikaner/internal/game"
	"amerikaner/views"
)

const historyPage = 25

func (s *Server) showHistory(r tableRequest) error {
	asked, err := s.periodAsked(r)
	if err != nil {
		return err
	}
	search := game.Search{
		Period: &asked.Period,
		Words:  r.QueryParam("q"), Year: r.QueryParam("year"), State: r.QueryParam("state"), After: r.QueryParam("after"),
		Player: idIn(r.QueryParam("player")), Winner: idIn(r.QueryParam("winner")),
	}
	games, more, err := s.store.History(r.ctx(), r.phone.TableID, search, historyPage)
	if err != nil {
		return err
	}
	years, err := s.store.Years(r.ctx(), r.phone.TableID)
	if err != nil {
		return err
	}
	page := views.HistoryPage{Filter: views.Form{Values: r.QueryParams()}, Games: games, More: more, Years: years, Players: asked.Players, Period: asked.Period}
	return r.show(views.History(r.viewer, page))
}

func (s *Server) showBin(r tableRequest) error {
	games, err := s.store.Bin(r.ctx(), r.phone.TableID)
	if err != nil {
		return err
	}
	return r.show(views.Bin(r.viewer, r.phone.TableID, games))
}
