package handlers

import (
	"errors"
	"slices"

	"github.com/a-h/templ"

	"amerikaner/db"
	"amerikaner/views"
)

func (s *Server) showGame(r gameRequest) error {
	var after views.Afterwards
	if r.game.Sheet().Over() {
		var err error
		if after, err = s.afterwards(r); err != nil {
			return err
		}
	}
	return r.show(r.screen(views.NextRoundForm(r.game), after))
}

// screen tells a script that the answer is the game itself, whichever form led to it.
func (r gameRequest) screen(form views.Form, after views.Afterwards) templ.Component {
	r.Response().Header().Set("HX-Retarget", "#game")
	return views.Screen(r.viewer, r.game, form, after)
}

func (s *Server) afterwards(r gameRequest) (after views.Afterwards, err error) {
	_, _, err = s.store.Game(r.ctx(), r.device, r.game.RematchID())
	if after.RematchStarted = err == nil; err != nil && !errors.Is(err, db.ErrNotFound) {
		return after, err
	}
	phones, err := s.store.Phones(r.ctx(), r.game.TableID)
	if err != nil || len(phones) > 1 || !r.game.Sheet().Finished() {
		return after, err
	}
	games, err := s.store.RecentGames(r.ctx(), r.game.TableID, latestShown)
	after.KeepLink = !slices.ContainsFunc(games, func(g db.Game) bool { return g.ID != r.game.ID && g.Sheet().Finished() })
	return after, err
}
