package play

import (
	"cmp"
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
	target, err := placed(r, newLineupTarget())
	form := ui.Form{Values: url.Values{}, Error: r.Viewer.Refusal(err, nil)}
	return lineupPage(r, web.StatusOf(err), r.Game.Score().NewPlan(target), form)
}

// placed returns a line-up's target with the place that the form or the query names. With a refusal, it has none.
func placed(r web.GameRequest, target game.Target) (game.Target, error) {
	place := cmp.Or(forms.LineupPlace(r.Form()), r.QueryParam(forms.BeforeField))
	target, err := r.Game.Score().PlaceLineup(target, place)
	if !r.Game.TakesRowsFrom(target.Before, r.FromGuest(), r.Viewer.Now) {
		target.Before = ""
		return target, game.GuestTooLate
	}
	return target, err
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
	if !r.Game.MayHoldLineup(postedTarget(r)) {
		return game.BadForm
	}
	target, badPlace := placed(r, postedTarget(r))
	plan := r.Game.Score().NewPlan(target)
	err := cmp.Or(forms.DecodePlan(r.Form(), plan), badPlace)
	if err == nil && forms.Saves(r.Form()) {
		return savePlan(r, plan)
	}
	if err == nil {
		r.Viewer.Flash, err = useKnownNewcomers(r, plan)
	}
	if err == nil {
		err = takeStep(r, plan)
	}
	return showPlanAgain(r, plan, err)
}

// savePlan writes a plan, or first shows what it would do if that is more than the player may expect.
func savePlan(r web.GameRequest, plan *game.Plan) error {
	plan.TakeUpNextLineup()
	write := merge.Form{Revisions: plan.Revisions(), Seen: len(r.Game.Log)}
	trial, err := merge.State{Game: r.Game}.Apply(write, r.Sender())
	if err != nil {
		return showPlanAgain(r, plan, err)
	}
	preview, isConfirmed := previewOf(r, trial.Game)
	maySurprise := plan.ReachesBack() || len(plan.WinsOnArrival(preview.After.Sheet)) > 0
	if trial.Changed && maySurprise && !isConfirmed {
		return askToConfirm(r, preview, views.ConfirmLineup(r.Viewer, views.LineupPreview{Preview: preview, Plan: plan}))
	}
	if _, err := r.Write(write); err != nil {
		return showPlanAgain(r, plan, err)
	}
	return r.BackToGame()
}

// showPlanAgain answers with the form as it now stands, and with the cause if it could not be saved or changed.
func showPlanAgain(r web.GameRequest, plan *game.Plan, cause error) error {
	if errors.Is(cause, game.ErrConflict) {
		return lineupConflict(r, postedTarget(r))
	}
	if cause != nil && !refusal.Is(cause) {
		return cause
	}
	form := ui.Form{Values: r.Form(), Error: r.Viewer.Refusal(cause, plan.Names())}
	if later, found := errors.AsType[game.LaterRowError](cause); found && plan.Target.Before != "" {
		form.Error = r.Viewer.LaterRowDoesNotFit(later.RowError, plan.Names())
	}
	return lineupPage(r, web.StatusOf(cause), plan, form)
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
	target, _ = placed(r, target) // if its row is gone, the page asks for another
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
