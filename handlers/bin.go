//go:build !js

package handlers

import (
	"errors"

	"amerikaner/internal/game"
	"amerikaner/internal/history"
	"amerikaner/views"
	"amerikaner/views/text"
)

// binGame asks nothing, since it leads to the bin, where one tap undoes it.
func (s *host) binGame(r gameRequest) error {
	if err := s.store.SetBinned(r.ctx(), r.game.TableID, r.game.ID, true); err != nil {
		return err
	}
	return r.confirm(text.GameBinned, views.TableURL(r.game.TableID, "bin"))
}

func (s *host) bringBack(r tableRequest) error {
	if err := s.store.SetBinned(r.ctx(), r.phone.TableID, r.form().Get("game"), false); err != nil {
		return err
	}
	return r.confirm(text.GameBroughtBack, views.GameURL(r.form().Get("game")))
}

func (s *host) askToEmptyBin(r tableRequest) error {
	games, err := s.store.Find(r.ctx(), history.Filter{Table: r.phone.TableID, Status: history.Binned, Order: history.NewestFirst})
	if err != nil {
		return err
	}
	return r.show(views.EmptyBin(r.viewer, r.phone.TableID, games))
}

func (s *host) emptyBin(r tableRequest) error {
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
