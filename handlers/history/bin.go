//go:build !js

package history

import (
	"errors"

	"amerikaner/handlers/web"
	"amerikaner/internal/game"
	"amerikaner/internal/history"
	"amerikaner/internal/paths"
	views "amerikaner/views/history"
	"amerikaner/views/text"
)

// binGame moves a game to the bin. It does not ask first, since it leads to the bin, where one tap brings the game
// back.
func (s *server) binGame(r web.GameRequest) error {
	if err := s.DB.SetBinned(r.Ctx(), r.Game.TableID, r.Game.ID, true); err != nil {
		return err
	}
	return r.Flash(text.GameBinned, paths.TableBin.For(r.Game.TableID))
}

func (s *server) bringBack(r web.TableRequest) error {
	if err := s.DB.SetBinned(r.Ctx(), r.Phone.TableID, r.Form().Get("game"), false); err != nil {
		return err
	}
	return r.Flash(text.GameBroughtBack, paths.Game.For(r.Form().Get("game")))
}

func (s *server) askToEmptyBin(r web.TableRequest) error {
	games, err := s.DB.Find(r.Ctx(), history.Filter{Table: r.Phone.TableID, Status: history.Binned, Order: history.NewestFirst})
	if err != nil {
		return err
	}
	return r.Show(views.EmptyBin(r.Viewer, r.Phone.TableID, games))
}

func (s *server) emptyBin(r web.TableRequest) error {
	bin := paths.TableBin.For(r.Phone.TableID)
	err := s.DB.EmptyBin(r.Ctx(), r.Phone.TableID, r.Form().Get("games"))
	switch {
	case errors.Is(err, game.ErrConflict): // it has changed since the question
		return r.Flash(text.BinLeftAlone, bin)
	case err != nil:
		return err
	}
	return r.Flash(text.BinEmptied, bin)
}
