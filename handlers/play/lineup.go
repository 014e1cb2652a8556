package play

import (
	"errors"
	"net/http"
	"net/url"
	"slices"

	"amerikaner/handlers/web"
	"amerikaner/internal/forms"
	"amerikaner/internal/game"
	"amerikaner/internal/merge"
	"amerikaner/internal/refusal"
	"amerikaner/internal/tables"
	"amerikaner/scoring"
	views "amerikaner/views/play"
	"amerikaner/views/ui"
)

func newLineupTarget() game.Target { return game.Target{Key: game.NewRowKey(), Number: 1} }

func showLineup(r web.GameRequest) error {
	return lineupPage(r, http.StatusOK, r.Game.Score().NewPlan(newLineupTarget()), ui.Form{Values: url.Values{}})
}

func lineupPage(r web.GameRequest, status int, plan *game.Plan, form ui.Form) error {
	players, err := r.Store.Players(r.Ctx(), r.Game.TableID)
	if err != nil {
		return err
	}
	games, err := latestGames(r.TableRequest)
	if err != nil {
		return err
	}
	plan.Players = tables.Coloured(plan.Players, players)
	return web.Render(r, status, views.Lineup(r.Viewer, r.Game, views.LineupPage{Form: form, Plan: plan, Known: lastSeenFirst(players, games)}))
}

// saveLineup handles every button on the line-up page. Only Save writes. The others, such as "move up", change the plan
// in the form's fields and show the page again, so it works with no script.
func saveLineup(r web.GameRequest) error {
	target := postedTarget(r)
	target.Before = ""
	if !r.Game.MayHoldLineup(target) {
		return game.BadForm
	}
	plan := r.Game.Score().NewPlan(target)
	saves := forms.Saves(r.Form())
	err := forms.DecodePlan(r.Form(), plan)
	if err == nil && saves {
		_, err = r.Write(merge.Form{Revisions: plan.Revisions(), Seen: len(r.Game.Log)})
	} else if err == nil {
		err = takeStep(r, plan)
	}
	switch {
	case err == nil && saves:
		return r.BackToGame()
	case errors.Is(err, game.ErrConflict):
		return lineupConflict(r, target)
	case err != nil && !refusal.Is(err):
		return err
	}
	return lineupPage(r, web.StatusOf(err), plan, ui.Form{Values: r.Form(), Error: r.Viewer.Refusal(err, plan.Names())})
}

// takeStep applies the pressed button to the plan. It returns game.ErrConflict if the form's row has been written
// since, as when the player has saved and then gone back.
func takeStep(r web.GameRequest, plan *game.Plan) error {
	if !r.Game.Awaits(plan.Target) {
		return game.ErrConflict
	}
	return forms.TakeStep(r.Form(), plan)
}

// lineupConflict shows the form again after a conflict, with the player's changes applied to the game as it is now.
// Saving it again then keeps the other phone's change too.
func lineupConflict(r web.GameRequest, target game.Target) (err error) {
	r.Game, err = r.Reload()
	if err != nil {
		return err
	}
	g := r.Game.Score()
	if !target.Kind().AddsRow() && !g.Awaits(target) {
		return web.Render(r, http.StatusConflict, views.ChangedMeanwhile(r.Viewer, r.Game, target.Key))
	}
	cause := whatCameFirst(r.Viewer, g, target.Key)
	if target.Kind().AddsRow() {
		target = newLineupTarget()
	}
	plan := g.NewPlan(target)
	if errors.Is(forms.DecodePlan(r.Form(), plan), game.ErrConflict) {
		_ = forms.TakeStep(r.Form(), plan) // a step that no longer fits is left out, and a typed name stays in its field
	}
	return lineupPage(r, http.StatusConflict, plan, ui.Form{Values: r.Form(), Error: cause})
}

// whatCameFirst explains a conflict by describing the newest line-up. If a row has been corrected or removed since, it
// says only that the game has changed. Own is the key of the form's row: after the back button, the newest line-up may
// be that very one.
func whatCameFirst(v ui.Viewer, g game.Scored, own string) string {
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
