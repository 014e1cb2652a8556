//go:build !js

package tournament

import (
	"cmp"
	"errors"
	"slices"

	"github.com/a-h/templ"

	"amerikaner/handlers/web"
	"amerikaner/internal/game"
	"amerikaner/internal/history"
	"amerikaner/internal/paths"
	"amerikaner/internal/tables"
	"amerikaner/internal/tournament"
	"amerikaner/scoring"
	views "amerikaner/views/tournament"
	"amerikaner/views/ui"
)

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
	form := encodeTerms(tournament.Tournament{Rules: rules})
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
	if err == nil || errors.Is(err, game.ErrConflict) && r.EarlierRedirect.Location != "" {
		return r.SeeOther(paths.Tournament.For(t.ID))
	}
	return r.RefuseNew(err, r.Viewer.TournamentFormUsed(), page)
}
