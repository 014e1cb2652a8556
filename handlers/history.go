package handlers

import (
	"errors"

	"amerikaner/internal/game"
	"amerikaner/views"
	"amerikaner/views/text"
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

// binGame asks nothing, since it leads to the bin, where one tap undoes it.
func (s *Server) binGame(r gameRequest) error {
	if err := s.store.SetBinned(r.ctx(), r.game.TableID, r.game.ID, true); err != nil {
		return err
	}
	return r.confirm(text.GameBinned, views.TableURL(r.game.TableID, "bin"))
}

func (s *Server) showBin(r tableRequest) error {
	games, err := s.store.Bin(r.ctx(), r.phone.TableID)
	if err != nil {
		return err
	}
	return r.show(views.Bin(r.viewer, r.phone.TableID, games))
}

func (s *Server) bringBack(r tableRequest) error {
	if err := s.store.SetBinned(r.ctx(), r.phone.TableID, r.form().Get("game"), false); err != nil {
		return err
	}
	return r.confirm(text.GameBroughtBack, views.GameURL(r.form().Get("game")))
}

func (s *Server) askToEmptyBin(r tableRequest) error {
	games, err := s.store.Bin(r.ctx(), r.phone.TableID)
	if err != nil {
		return err
	}
	return r.show(views.EmptyBin(r.viewer, r.phone.TableID, games))
}

func (s *Server) emptyBin(r tableRequest) error {
	bin := views.TableURL(r.phone.TableID, "bin")
	err := s.store.EmptyBin(r.ctx(), r.phone.TableID, r.form().Get("games"))
	switch {
	case errors.Is(err, game.ErrConflict): // it has changed since the question
		return r.confirm(text.BinLeftAlone, bin)
	case err != nil:
		return err
	}
	return r.confirm(text.BinEmptied, bin)
}
