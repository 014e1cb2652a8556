package handlers

import (
	"errors"
	"net/http"
	"net/url"
	"slices"

	"amerikaner/internal/forms"
	"amerikaner/internal/game"
	"amerikaner/internal/merge"
	"amerikaner/internal/refusal"
	"amerikaner/internal/tables"
	"amerikaner/scoring"
	"amerikaner/views"
)

func newLineupTarget() game.Target { return game.Target{Key: game.NewRowKey(), Number: 1} }

func (s *Server) showLineup(r gameRequest) error {
	return s.lineupPage(r, http.StatusOK, r.game.Score().NewPlan(newLineupTarget()), views.Form{Values: url.Values{}})
}

func (s *Server) lineupPage(r gameRequest, status int, plan *game.Plan, form views.Form) error {
	players, err := s.store.Players(r.ctx(), r.game.TableID)
	if err != nil {
		return err
	}
	games, err := s.latestGames(r.ctx(), r.game.TableID)
	if err != nil {
		return err
	}
	plan.Players = tables.Coloured(plan.Players, players)
	return render(r, status, views.Lineup(r.viewer, r.game, views.LineupPage{Form: form, Plan: plan, Known: lastSeenFirst(players, games)}))
}

// saveLineup shows the form again after each step, and stores it only for the button that saves.
func (s *Server) saveLineup(r gameRequest) error {
	target := r.target()
	target.Before = ""
	if !r.game.MayHoldLineup(target) {
		return game.BadForm
	}
	plan := r.game.Score().NewPlan(target)
	saves := forms.Saves(r.form())
	err := forms.DecodePlan(r.form(), plan)
	if err == nil && saves {
		_, err = s.write(r, merge.Form{Revisions: plan.Revisions(), Seen: len(r.game.Log)})
	} else if err == nil {
		err = r.takeStep(plan)
	}
	switch {
	case err == nil && saves:
		return r.backToGame()
	case errors.Is(err, game.ErrConflict):
		return s.lineupConflict(r, target)
	case err != nil && !refusal.Is(err):
		return err
	}
	return s.lineupPage(r, statusOf(err), plan, views.Form{Values: r.form(), Error: r.viewer.Refusal(err, plan.Names())})
}

// takeStep is ErrConflict for a form whose row has been written since, as when the back button has led to it.
func (r gameRequest) takeStep(plan *game.Plan) error {
	if !r.game.Awaits(plan.Target) {
		return game.ErrConflict
	}
	return forms.TakeStep(r.form(), plan)
}

// lineupConflict shows the form on top of the game as it is now, so that saving it again undoes no other phone's change.
func (s *Server) lineupConflict(r gameRequest, target game.Target) (err error) {
	r.game, err = s.reload(r)
	if err != nil {
		return err
	}
	g := r.game.Score()
	if !target.Kind().AddsRow() && !g.Awaits(target) {
		return render(r, http.StatusConflict, views.Overtaken(r.viewer, r.game, target.Key))
	}
	cause := whatCameFirst(r.viewer, g, target.Key)
	if target.Kind().AddsRow() {
		target = newLineupTarget()
	}
	plan := g.NewPlan(target)
	if errors.Is(forms.DecodePlan(r.form(), plan), game.ErrConflict) {
		_ = forms.TakeStep(r.form(), plan) // a step that no longer fits is left out, and a typed name stays in its field
	}
	return s.lineupPage(r, http.StatusConflict, plan, views.Form{Values: r.form(), Error: cause})
}

// whatCameFirst tells the newest line-up, unless something has been corrected or removed since.
// That can be the form's own row, if the back button has led to it.
func whatCameFirst(v views.Viewer, g game.Scored, own string) string {
	for _, rev := range slices.Backward(g.Log) {
		if !rev.Kind().AddsRow() {
			break
		}
		if rev.Round.Kind != scoring.Lineup {
			continue
		}
		what := v.LineupChange(*g.Line(rev.Key), g.Names())
		if rev.Key == own {
			return v.LineupAlreadySaved(what)
		}
		return v.LineupChangedMeanwhile(what)
	}
	return v.ChangedMeanwhile()
}
