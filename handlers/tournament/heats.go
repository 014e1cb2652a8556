//go:build !js

package tournament

import (
	"errors"
	"math/rand/v2"
	"slices"

	"github.com/a-h/templ"

	"amerikaner/handlers/web"
	"amerikaner/internal/forms"
	"amerikaner/internal/game"
	"amerikaner/internal/paths"
	"amerikaner/internal/tables"
	"amerikaner/internal/tournament"
	"amerikaner/scoring/draw"
	"amerikaner/views/text"
	views "amerikaner/views/tournament"
	"amerikaner/views/ui"
)

// orderIn reads what a form asks of a draw. A spelling that was merged away means the player whom the table knows.
func orderIn(r web.TableRequest) (tournament.DrawRequest, error) {
	order, err := forms.DecodeDrawRequest(r.Form())
	if err != nil {
		return order, err
	}
	order.Seed, order.Date = rand.Uint64(), r.Viewer.Today()
	spellings, err := r.Store.Spellings(r.Ctx(), r.Phone.TableID)
	typed := slices.Clone(order.Names)
	for i, name := range typed[:min(len(typed), draw.MaxPeople)] { // more are refused anyway
		order.Names[i] = spellings.Meant(name, slices.Concat(typed[:i], typed[i+1:]))
	}
	return order, err
}

// tournamentPage is a page with a form, for a tournament as it is now.
type tournamentPage func(tournament.Played, ui.Form) templ.Component

func (s *server) drawNext(r web.TournamentRequest) error {
	return s.drawHeat(r, false, func(p tournament.Played, form ui.Form) templ.Component { return views.Page(r.Viewer, p, form) })
}

func (s *server) drawAgain(r web.TournamentRequest) error {
	return s.drawHeat(r, true, func(p tournament.Played, form ui.Form) templ.Component {
		return views.Seating(r.Viewer, p, ui.Form{}, form)
	})
}

// drawHeat makes one draw of two that are asked for together. The later one succeeds too if it named the same people.
func (s *server) drawHeat(r web.TournamentRequest, again bool, page tournamentPage) error {
	players, err := r.Store.Players(r.Ctx(), r.Phone.TableID)
	if err != nil {
		return err
	}
	forms.FollowRenames(r.Form(), players)
	if !r.Form().Has("player") { // a script need not name everyone again
		r.Form()["player"] = tables.NamesOf(r.Tournament.Latest().People())
	}
	order, cause := orderIn(r.TableRequest)
	order.Again = again
	if cause == nil {
		cause = s.DB.DrawHeat(r.Ctx(), r.Phone, r.Tournament.ID, order, r.Viewer.Now.Location())
	}
	if cause == nil {
		return backToTournament(r)
	}
	now, err := r.LoadTournament(r.Phone.TableID, r.Tournament.ID)
	if err != nil {
		return err
	}
	if errors.Is(cause, game.ErrConflict) && now.Latest().HasExactly(order.Names) {
		return backToTournament(r)
	}
	return refuse(r, cause, r.Viewer.DrawnMeanwhile(), func(form ui.Form) templ.Component { return page(now, form) })
}

func backToTournament(r web.TournamentRequest) error {
	return r.SeeOther(paths.Tournament.For(r.Tournament.ID))
}

// refuse is Refuse with its own words for a conflict.
func refuse(r web.TournamentRequest, cause error, meanwhile string, page func(ui.Form) templ.Component) error {
	return r.Refuse(cause, nil, func(form ui.Form) templ.Component {
		if errors.Is(cause, game.ErrConflict) {
			form.Error = meanwhile
		}
		return page(form)
	})
}

func showSeating(r web.TournamentRequest) error {
	return r.Show(views.Seating(r.Viewer, r.Tournament, ui.Form{}, views.DrawForm(r.Tournament)))
}

func (s *server) swap(r web.TournamentRequest) error {
	swap := tournament.Swap{One: r.Form().Get("one"), Other: r.Form().Get("other"), Seen: r.Form().Get("seating")}
	err := s.DB.SwapInHeat(r.Ctx(), r.Sender(), r.Tournament.ID, swap)
	if err == nil || errors.Is(err, game.ErrConflict) && r.EarlierRedirect.Location != "" {
		return r.Flash(text.PeopleSwapped, paths.Tournament.For(r.Tournament.ID))
	}
	return refuse(r, err, r.Viewer.ReseatedMeanwhile(), func(form ui.Form) templ.Component {
		return views.Seating(r.Viewer, r.Tournament, form, views.DrawForm(r.Tournament))
	})
}

func (s *server) end(r web.TournamentRequest) error {
	ending := tournament.Ending{SeenDraw: r.Form().Get(forms.SeenDrawField), DropUnplayed: r.Form().Get(forms.DropField) == "true"}
	err := s.DB.EndTournament(r.Ctx(), r.Phone.TableID, r.Tournament.ID, ending)
	if err == nil {
		return backToTournament(r)
	}
	if errors.Is(err, tournament.HeatUnplayed) {
		return r.Refuse(err, nil, func(form ui.Form) templ.Component { return views.DropHeat(r.Viewer, r.Tournament, form.Error) })
	}
	return refuse(r, err, r.Viewer.DrawnMeanwhile(), func(refused ui.Form) templ.Component {
		form := views.DrawForm(r.Tournament)
		form.Error = refused.Error
		return views.Page(r.Viewer, r.Tournament, form)
	})
}

func (s *server) resume(r web.TournamentRequest) error {
	err := s.DB.EditTournament(r.Ctx(), r.Phone.TableID, r.Tournament.ID, func(p *tournament.Played) error {
		p.Ended = false
		return nil
	})
	if err != nil {
		return err
	}
	return backToTournament(r)
}
