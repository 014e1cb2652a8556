package play

import (
	"maps"
	"net/http"
	"net/url"
	"slices"

	"github.com/a-h/templ"

	"amerikaner/handlers/web"
	"amerikaner/internal/forms"
	"amerikaner/internal/game"
	"amerikaner/internal/merge"
	"amerikaner/internal/tables"
	"amerikaner/scoring"
	views "amerikaner/views/play"
	"amerikaner/views/text"
	"amerikaner/views/ui"
)

// setupRevision returns the revision that a settings form writes: the current setup, with one change.
func setupRevision(r web.GameRequest, change func(*game.Setup)) game.Revision {
	setup := r.Game.Setup
	change(&setup)
	return game.Revision{Key: game.SetupKey, Number: r.Number(forms.RevisionField), Setup: &setup}
}

// seenSetup is the setup as the posted form showed it.
func seenSetup(r web.GameRequest) game.Setup {
	return r.Game.SetupBefore(r.Number(forms.RevisionField))
}

// settingsForm is a form that changes a part of the setup.
type settingsForm struct {
	page func(ui.Viewer, game.Game, ui.Form) templ.Component
	// fields encodes that part as the form's fields.
	fields func(game.Setup) url.Values
	saved  text.Flash
}

var (
	detailsForm    = settingsForm{views.Details, forms.EncodeDetails, text.DetailsSaved}
	houseRulesForm = settingsForm{views.HouseRules, forms.EncodeStartingRules, text.RulesSaved}
)

func (f settingsForm) show(r web.GameRequest) error {
	return r.Show(f.page(r.Viewer, r.Game, ui.Form{Values: f.fields(r.Game.Setup)}))
}

// saveSettings goes back to the game, or shows the form again. If another phone has changed the setup meanwhile,
// the form then holds both phones' changes, so that saving again undoes neither.
func saveSettings(r web.GameRequest, f settingsForm, change func(*game.Setup)) error {
	rev := setupRevision(r, change)
	cause := saveRevision(r, rev)
	if cause == nil {
		return r.FlashInGame(f.saved)
	}
	current, err := r.Reload()
	if err != nil {
		return err
	}
	return r.Refuse(cause, current.Names(), func(form ui.Form) templ.Component {
		if rev.Number != current.NextSetup().Number {
			maps.Copy(form.Values, forms.Rebase(f.fields(*rev.Setup), f.fields(seenSetup(r)), f.fields(current.Setup)))
		}
		return f.page(r.Viewer, current, form)
	})
}

func saveDetails(r web.GameRequest) error {
	return saveSettings(r, detailsForm, func(setup *game.Setup) {
		if r.Form().Get(forms.FirstDealerField) != "" {
			setup.FirstDealer = r.Number(forms.FirstDealerField)
		}
		setup.Date = r.Form().Get("date")
		setup.Note = tables.Tidy(r.Form().Get("note"))
	})
}

func saveHouseRules(r web.GameRequest) error {
	rules, err := forms.DecodeStartingRules(r.Form(), r.Game.Setup)
	formAgain := func(form ui.Form) templ.Component {
		return views.HouseRulesAgain(r.Viewer, r.Game, postedTarget(r), form)
	}
	if err != nil {
		return r.Refuse(err, r.Game.Names(), formAgain)
	}
	if r.Form().Get(forms.StepField) == string(forms.Review) {
		return r.Show(formAgain(ui.Form{Values: r.Form()}))
	}
	change := func(setup *game.Setup) { setup.Rules = rules }
	if preview, needed := rulesPreview(r, setupRevision(r, change)); needed {
		return askToConfirm(r, preview, views.ConfirmHouseRules(r.Viewer, preview))
	}
	return saveSettings(r, houseRulesForm, change)
}

// rulesPreview returns what new rules would do, if the player must see it first: when they would change the score or the
// result, or would not reach rounds that have only points.
func rulesPreview(r web.GameRequest, rev game.Revision) (preview views.Preview, needed bool) {
	trial, err := merge.State{Game: r.Game}.Apply(merge.Form{Revisions: []game.Revision{rev}}, r.Sender())
	if err != nil || !trial.Changed {
		return preview, false // saving will say why
	}
	preview, _ = previewOf(r, trial.Game)
	isAsked := r.Form().Has(forms.PreviewField) || preview.Outdated
	was, is := preview.Now.Sheet, preview.After.Sheet
	sameScore := was.Position == is.Position && slices.Equal(was.Winners, is.Winners) && slices.Equal(was.Totals, is.Totals)
	return preview, isAsked && (!sameScore || !was.CanRescore(preview.After.Rules))
}

// stopGame ends a game by hand, or resumes it. It refuses to end one that has changed since the page was shown, since a
// new round may have changed the winner.
func stopGame(r web.GameRequest) error {
	movedOn := !forms.SawAll(r.Form(), r.Game)
	stops := r.Game.Stop == "" && r.Form().Get("stop") != ""
	if stops && movedOn {
		return web.Render(r, http.StatusConflict, views.ChangedMeanwhile(r.Viewer, r.Game, r.Game.Log[len(r.Game.Log)-1].Key))
	}
	return save(r, setupRevision(r, func(setup *game.Setup) { setup.Stop = scoring.Stop(r.Form().Get("stop")) }), "")
}
