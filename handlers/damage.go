//go:build !js

package handlers

import (
	"amerikaner/internal/game"
	"amerikaner/views"
	"amerikaner/views/text"
)

// damagedGames ignores a failure, since it is only for a notice on a page that has been read by then.
func (s *host) damagedGames(r request, table int64) []game.Damaged {
	games, _ := s.store.DamagedGames(r.ctx(), table)
	return games
}

func (s *host) showDamaged(r tableRequest) error {
	games, err := s.store.DamagedGames(r.ctx(), r.phone.TableID)
	if err != nil {
		return err
	}
	return r.show(views.DamagedGames(r.viewer, r.phone.TableID, games))
}

func (s *host) eraseDamaged(r tableRequest) error {
	if err := s.store.EraseDamaged(r.ctx(), r.phone.TableID, r.form().Get("game")); err != nil {
		return err
	}
	return r.confirm(text.DamagedErased, "/")
}
