//go:build !js

package tournament

import (
	"errors"
	"fmt"
	"net/url"

	"github.com/a-h/templ"

	"amerikaner/handlers/web"
	"amerikaner/internal/forms"
	"amerikaner/internal/game"
	"amerikaner/internal/paths"
	"amerikaner/internal/tables"
	"amerikaner/internal/tournament"
	"amerikaner/scoring"
	"amerikaner/views/text"
	views "amerikaner/views/tournament"
	"amerikaner/views/ui"
)

// A tournament's terms are its name and its rules.

func encodeTerms(t tournament.Tournament) url.Values {
	form := forms.EncodeRules(t.Rules, scoring.BestNumber)
	form.Set("name", t.Name)
	return form
}

func decodeTerms(form url.Values, t *tournament.Tournament) (err error) {
	t.Name = tables.Tidy(form.Get("name"))
	t.Rules, err = forms.DecodeTournamentRules(form)
	return err
}

// termsID is the same for the same terms.
func termsID(t tournament.Tournament) string {
	return web.ShortHash(fmt.Append(nil, t.Name, t.Rules))
}

func showEdit(r web.TournamentRequest) error {
	form := encodeTerms(r.Tournament.Tournament)
	form.Set(forms.SeenField("terms"), termsID(r.Tournament.Tournament))
	return r.Show(views.Edit(r.Viewer, r.Tournament, ui.Form{Values: form}))
}

// edit is 409 if another phone has changed the terms to something else since the form was shown.
func (s *server) edit(r web.TournamentRequest) error {
	seenField := forms.SeenField("terms")
	var current string
	err := s.DB.EditTournament(r.Ctx(), r.Phone.TableID, r.Tournament.ID, func(p *tournament.Played) error {
		current = termsID(p.Tournament)
		if err := decodeTerms(r.Form(), &p.Tournament); err != nil {
			return err
		}
		if seen := r.Form().Get(seenField); seen != "" && seen != current && termsID(p.Tournament) != current {
			return game.ErrConflict
		}
		return nil
	})
	if errors.Is(err, game.ErrConflict) {
		r.Form().Set(seenField, current)
	}
	if err != nil {
		return r.Refuse(err, nil, func(form ui.Form) templ.Component { return views.Edit(r.Viewer, r.Tournament, form) })
	}
	return r.Flash(text.TournamentSaved, paths.Tournament.For(r.Tournament.ID))
}

func askToDelete(r web.TournamentRequest) error { return r.Show(views.Delete(r.Viewer, r.Tournament)) }

func (s *server) delete(r web.TournamentRequest) error {
	if err := s.DB.DeleteTournament(r.Ctx(), r.Phone.TableID, r.Tournament.ID); err != nil {
		return err
	}
	return r.Flash(text.TournamentDeleted, paths.AtTable(paths.Tournaments, r.Phone.TableID))
}
