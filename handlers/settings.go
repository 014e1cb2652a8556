package handlers

import (
	"maps"
	"net/http"
	"net/url"

	"github.com/a-h/templ"

	"amerikaner/internal/forms"
	"amerikaner/internal/game"
	"amerikaner/internal/tables"
	"amerikaner/scoring"
	"amerikaner/views"
	"amerikaner/views/text"
)

func showMenu(r gameRequest) error { return r.show(views.Menu(r.viewer, r.game)) }

// setupRevision is the revision that a settings form writes. The rest of the setup is as it stands.
func (r gameRequest) setupRevision(change func(*game.Setup)) game.Revision {
	setup := r.game.Setup
	change(&setup)
	return game.Revision{Key: game.SetupKey, Number: r.number(forms.RevisionField), Setup: &setup}
}

// seenSetup is the setup as the posted form showed it.
func (r gameRequest) seenSetup() game.Setup { return r.game.SetupBefore(r.number(forms.RevisionField)) }

// settingsForm is a form that changes a part of the setup.
type settingsForm struct {
	page func(views.Viewer, game.Game, views.Form) templ.Component
	// fields is that part, as the form holds it.
	fields func(game.Setup) url.Values
	saved  text.Deed
}

var (
	detailsForm    = settingsForm{views.Details, forms.EncodeDetails, text.DetailsSaved}
	houseRulesForm = settingsForm{views.HouseRules, forms.EncodeStartingRules, text.RulesSaved}
)

func (f settingsForm) show(r gameRequest) error {
	return r.show(f.page(r.viewer, r.game, views.Form{Values: f.fields(r.game.Setup)}))
}

// saveSettings goes back to the game, or shows the form again. If another phone has changed the setup meanwhile,
// the form then holds both phones' changes, so that saving again undoes neither.
func (s *Server) saveSettings(r gameRequest, f settingsForm, change func(*game.Setup)) error {
	rev := r.setupRevision(change)
	cause := s.saveRevision(r, rev)
	if cause == nil {
		return r.confirmInGame(f.saved)
	}
	current, err := s.reload(r)
	if err != nil {
		return err
	}
	return r.refuse(cause, current.Names(), func(form views.Form) templ.Component {
		if rev.Number != current.NextSetup().Number {
			maps.Copy(form.Values, forms.Rebase(f.fields(*rev.Setup), f.fields(r.seenSetup()), f.fields(current.Setup)))
		}
		return f.page(r.viewer, current, form)
	})
}

func (s *Server) saveDetails(r gameRequest) error {
	return s.saveSettings(r, detailsForm, func(setup *game.Setup) {
		if r.form().Get(forms.FirstDealerField) != "" {
			setup.FirstDealer = r.number(forms.FirstDealerField)
		}
		setup.Date = r.form().Get("date")
		setup.Note = tables.Tidy(r.form().Get("note"))
	})
}

func (s *Server) saveHouseRules(r gameRequest) error {
	rules, err := forms.DecodeStartingRules(r.form(), r.game.Setup)
	if err != nil {
		return r.refuse(err, r.game.Names(), func(form views.Form) templ.Component {
			return views.UnreadHouseRules(r.viewer, r.game, r.target(), form)
		})
	}
	return s.saveSettings(r, houseRulesForm, func(setup *game.Setup) { setup.Rules = rules })
}

// stopGame stops the game at the standings that were seen, and so never one that has been won since.
func (s *Server) stopGame(r gameRequest) error {
	movedOn := !forms.SawAll(r.form(), r.game)
	stops := r.game.Stop == "" && r.form().Get("stop") != ""
	if stops && movedOn {
		return render(r, http.StatusConflict, views.Overtaken(r.viewer, r.game, r.game.Log[len(r.game.Log)-1].Key))
	}
	return s.save(r, r.setupRevision(func(setup *game.Setup) { setup.Stop = scoring.Stop(r.form().Get("stop")) }), "")
}
