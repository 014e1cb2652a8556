//go:build !js

package history

import (
	"amerikaner/handlers/web"
	"amerikaner/internal/paths"
	views "amerikaner/views/history"
	"amerikaner/views/text"
)

func (s *server) showDamaged(r web.TableRequest) error {
	games, err := s.DB.DamagedGames(r.Ctx(), r.Phone.TableID)
	if err != nil {
		return err
	}
	return r.Show(views.DamagedGames(r.Viewer, r.Phone.TableID, games))
}

func (s *server) eraseDamaged(r web.TableRequest) error {
	if err := s.DB.EraseDamaged(r.Ctx(), r.Phone.TableID, r.Form().Get("game")); err != nil {
		return err
	}
	return r.Flash(text.DamagedErased, paths.Home)
}
