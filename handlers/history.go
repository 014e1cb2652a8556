package handlers

import (
	"errors"
	"strconv"

	"amerikaner/db"
	"amerikaner/views"
)

const historyPage = 25

func (s *Server) showHistory(r tableRequest) (err error) {
	page := views.HistoryPage{Filter: views.Form{Values: r.QueryParams()}}
	search := db.Search{Words: r.QueryParam("q"), Year: r.QueryParam("year"), State: r.QueryParam("state"), After: r.QueryParam("after")}
	search.Player, _ = strconv.ParseInt(r.QueryParam("player"), 10, 64) // anything but a number is no filter
	search.Winner, _ = strconv.ParseInt(r.QueryParam("winner"), 10, 64)
	if page.Games, page.More, err = s.store.History(r.ctx(), r.phone.TableID, search, historyPage); err != nil {
		return err
	}
	if page.Years, err = s.store.Years(r.ctx(), r.phone.TableID); err != nil {
		return err
	}
	if page.Players, err = s.store.Players(r.ctx(), r.phone.TableID); err != nil {
		return err
	}
	return r.show(views.History(r.viewer, page))
}

// binGame asks nothing, since it leads to the bin, where one tap undoes it.
func (s *Server) binGame(r gameRequest) error {
	if err := s.store.SetBinned(r.ctx(), r.game.TableID, r.game.ID, true); err != nil {
		return err
	}
	return r.seeOther(views.TableURL(r.game.TableID, "bin"))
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
	return r.seeOther(views.GameURL(r.form().Get("game")))
}

func (s *Server) askToEmptyBin(r tableRequest) error {
	games, err := s.store.Bin(r.ctx(), r.phone.TableID)
	if err != nil {
		return err
	}
	return r.show(views.EmptyBin(r.viewer, r.phone.TableID, games))
}

func (s *Server) emptyBin(r tableRequest) error {
	// If the bin has changed since the question, it is left as it is, and shown.
	if err := s.store.EmptyBin(r.ctx(), r.phone.TableID, r.form().Get("games")); err != nil && !errors.Is(err, db.ErrConflict) {
		return err
	}
	return r.seeOther(views.TableURL(r.phone.TableID, "bin"))
}
