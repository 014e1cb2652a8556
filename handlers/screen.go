package handlers

import (
	"context"
	"errors"
	"slices"

	"github.com/a-h/templ"

	"amerikaner/internal/game"
	"amerikaner/internal/history"
	"amerikaner/views"
)

func (s *Server) showGame(r gameRequest) error {
	g := r.game.Score()
	after, err := s.afterwards(r.request, g)
	if err != nil {
		return err
	}
	after.Disputed, err = s.place.otherDisputedGame(r)
	if err != nil {
		return err
	}
	return r.show(r.screen(g, r.dealtAsAsked(views.NextRoundForm(r.game)), after))
}

// screen tells a script that the answer is the game itself, whichever form led to it.
func (r request) screen(g game.Scored, form views.Form, after views.Afterwards) templ.Component {
	r.Response().Header().Set("HX-Retarget", "#game")
	return views.GameScreen(r.viewer, g, form, after)
}

func (s *Server) afterwards(r request, g game.Scored) (views.Afterwards, error) {
	ctx := r.ctx()
	if !g.Sheet.Over() {
		return views.Afterwards{}, nil
	}
	seasons, err := s.seasonsBeside(r, g.Game)
	if err != nil {
		return views.Afterwards{}, err
	}
	glance, err := s.quickGlance(ctx, g.TableID, g.Evening(), seasons)
	if err != nil {
		return views.Afterwards{}, err
	}
	after := views.Afterwards{Glance: &glance}
	rematch, err := s.store.RematchOf(ctx, g.Game)
	if err == nil {
		after.RematchStarted = true
		after.RematchOver = rematch.Sheet().Over()
	} else if !errors.Is(err, game.ErrNotFound) {
		return after, err
	}
	after.KeepLink, err = s.isLonePhonesFirstResult(ctx, g)
	return after, err
}

// isLonePhonesFirstResult reports whether this is the first finished game at a table with one phone.
// That is when the player is told to keep the link, since losing the phone would lose the history.
func (s *Server) isLonePhonesFirstResult(ctx context.Context, g game.Scored) (bool, error) {
	if !g.Sheet.Finished() {
		return false, nil
	}
	phones, err := s.store.Phones(ctx, g.TableID)
	if err != nil || len(phones) > 1 {
		return false, err
	}
	recent, err := s.store.Find(ctx, history.Filter{Table: g.TableID, Order: history.LastChangedFirst, Limit: latestShown})
	if err != nil {
		return false, err
	}
	anotherResult := func(other game.Game) bool { return other.ID != g.ID && other.Sheet().Finished() }
	return !slices.ContainsFunc(recent, anotherResult), nil
}
