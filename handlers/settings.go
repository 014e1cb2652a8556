package handlers

import (
	"net/url"
	"slices"
	"strconv"

	"github.com/a-h/templ"

	"amerikaner/internal/forms"
	"amerikaner/internal/game"
	"amerikaner/scoring"
	"amerikaner/views"
)

func showMenu(r gameRequest) error { return r.show(views.Menu(r.viewer, r.game)) }

// setupRevision is the revision that a settings form writes. The rest of the setup is as it stands.
func (r gameRequest) setupRevision(change func(*game.Setup)) game.Revision {
	setup := r.game.Setup
	setup.Players = slices.Clone(setup.Players)
	change(&setup)
	return game.Revision{Key: game.SetupKey, Number: r.number(forms.RevisionField), Setup: &setup}
}

func (s *Server) saveSetup(r gameRequest, change func(*game.Setup)) error {
	return s.store.Save(r.ctx(), r.phone, r.game, r.setupRevision(change))
}

// answerSettings goes back to the game, or shows the form's page again if err refuses it.
func (r gameRequest) answerSettings(err error, page func(views.Viewer, game.Game, views.Form) templ.Component) error {
	if err == nil {
		return r.backToGame()
	}
	return r.refuse(err, r.game.Names(), func(form views.Form) templ.Component { return page(r.viewer, r.game, form) })
}

func (s *Server) showSeats(r gameRequest) error {
	known, err := s.store.Players(r.ctx(), r.game.TableID)
	if err != nil {
		return err
	}
	return r.show(views.Seats(r.viewer, r.game, known, views.Form{}))
}

func (s *Server) saveSeat(r gameRequest) (err error) {
	seat, name := r.number("seat"), game.Tidy(r.form().Get("name"))
	if seat < 0 || seat >= len(r.game.Players) {
		return game.ErrNotFound
	}
	if r.form().Get("change") == "replace" {
		err = s.saveSetup(r, func(setup *game.Setup) { setup.Players[seat] = game.Player{Name: name} })
	} else {
		err = s.store.RenamePlayer(r.ctx(), r.game.TableID, int64(r.number("player")), name)
	}
	return r.answerSettings(err, func(v views.Viewer, g game.Game, form views.Form) templ.Component {
		return views.Seats(v, g, nil, form)
	})
}

func showDetails(r gameRequest) error {
	values := url.Values{"first_dealer": {strconv.Itoa(r.game.FirstDealer)}, "date": {r.game.Date}, "note": {r.game.Note}}
	return r.show(views.Details(r.viewer, r.game, views.Form{Values: values}))
}

func (s *Server) saveDetails(r gameRequest) error {
	err := s.saveSetup(r, func(setup *game.Setup) {
		setup.FirstDealer = r.number("first_dealer")
		setup.Date = r.form().Get("date")
		setup.Note = game.Tidy(r.form().Get("note"))
	})
	return r.answerSettings(err, views.Details)
}

func showHouseRules(r gameRequest) error {
	return r.show(views.HouseRules(r.viewer, r.game, views.Form{Values: forms.EncodeRules(r.game.Rules, len(r.game.Players))}))
}

func (s *Server) saveHouseRules(r gameRequest) error {
	rules, err := forms.DecodeRules(r.form(), len(r.game.Players))
	if err == nil {
		err = s.saveSetup(r, func(setup *game.Setup) { setup.Rules = rules })
	}
	return r.answerSettings(err, views.HouseRules)
}

func (s *Server) stopGame(r gameRequest) error {
	return s.save(r, r.setupRevision(func(setup *game.Setup) { setup.Stop = scoring.Stop(r.form().Get("stop")) }))
}
