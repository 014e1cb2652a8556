//go:build !js

package tournament

import (
	"cmp"
	"errors"
	"fmt"
	"net/url"
	"slices"
	"strconv"

	"github.com/a-h/templ"

	"amerikaner/handlers/web"
	"amerikaner/internal/forms"
	"amerikaner/internal/game"
	"amerikaner/internal/history"
	"amerikaner/internal/paths"
	"amerikaner/internal/tables"
	"amerikaner/internal/tournament"
	"amerikaner/scoring"
	"amerikaner/views/text"
	views "amerikaner/views/tournament"
	"amerikaner/views/ui"
)

// A tournament's terms are its name, its rules, and whether the TV shows its QR code.

func encodeTerms(t tournament.Tournament) url.Values {
	form := forms.EncodeRules(t.Rules, scoring.BestNumber)
	form.Set("name", t.Name)
	form.Set(forms.CodeField, strconv.FormatBool(t.CodeOnTV))
	return form
}

func decodeTerms(form url.Values, t *tournament.Tournament) (err error) {
	t.Name = tables.Tidy(form.Get("name"))
	t.CodeOnTV = form.Get(forms.CodeField) == "true"
	t.Rules, err = forms.DecodeTournamentRules(form)
	return err
}

// termsID is the same for the same terms.
func termsID(t tournament.Tournament) string {
	return web.ShortHash(fmt.Append(nil, t.Name, t.Rules, t.CodeOnTV))
}

// usualRules are those of the table's last tournament, or else the house rules of its last game.
func usualRules(r web.TableRequest) (scoring.Rules, error) {
	earlier, err := r.Store.Tournaments(r.Ctx(), r.Phone.TableID)
	if err != nil {
		return scoring.Rules{}, err
	}
	if len(earlier) > 0 {
		return earlier[0].Rules, nil
	}
	house := scoring.Defaults(scoring.BestNumber)
	newest, err := r.Store.Find(r.Ctx(), history.Filter{Table: r.Phone.TableID, Order: history.NewestFirst, Limit: 1})
	if len(newest) > 0 {
		end, usualDeal := newest[0].Sheet().Seating(), house.Deal
		house = end.Rules
		if end.NumberDealtIn() != scoring.BestNumber {
			house.Deal = usualDeal
		}
	}
	return tournament.UsualRules(house), err
}

func newPage(r web.TableRequest) (func(ui.Form) templ.Component, error) {
	table, err := r.Table()
	if err != nil {
		return nil, err
	}
	known, err := r.Store.Players(r.Ctx(), r.Phone.TableID)
	known = slices.DeleteFunc(known, func(p tables.Player) bool { return p.Retired })
	return func(form ui.Form) templ.Component { return views.New(r.Viewer, table, known, form) }, err
}

func showNew(r web.TableRequest) error {
	page, err := newPage(r)
	if err != nil {
		return err
	}
	rules, err := usualRules(r)
	if err != nil {
		return err
	}
	form := encodeTerms(tournament.Tournament{Rules: rules, CodeOnTV: true})
	form.Set("id", game.NewID())
	form["player"] = r.QueryParams()["player"] // from the form for a new game
	return r.Show(page(ui.Form{Values: form}))
}

func (s *server) start(r web.TableRequest) error {
	page, err := newPage(r)
	if err != nil {
		return err
	}
	t := tournament.Tournament{ID: cmp.Or(r.Form().Get("id"), game.NewID())}
	order, err := orderIn(r)
	if err == nil {
		err = cmp.Or(decodeTerms(r.Form(), &t), r.CountFirstTable())
	}
	if err == nil {
		err = s.DB.StartTournament(r.Ctx(), r.Device, r.TableToWriteAt(), t, order, r.Viewer.Now.Location())
	}
	formIsUsed := errors.Is(err, game.ErrConflict)
	if err == nil || formIsUsed && r.EarlierRedirect.Location != "" {
		return r.SeeOther(paths.Tournament.For(t.ID))
	}
	return r.Refuse(err, nil, func(form ui.Form) templ.Component {
		if formIsUsed {
			form.Error = r.Viewer.TournamentFormUsed()
			form.Set("id", game.NewID())
		}
		return page(form)
	})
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
	return r.Flash(text.TournamentDeleted, paths.Tournaments)
}
