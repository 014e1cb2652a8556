package web

import (
	"crypto/sha256"
	"errors"
	"time"

	"amerikaner/internal/fair"
	"amerikaner/internal/game"
	"amerikaner/internal/limits"
)

// sentForms remembers where the latest forms redirected to, so that a form can be sent twice.
//
// Kari double-taps "Delete the season". The second request finds no season, and would be a 404. It gets the first
// request's redirect instead.
type sentForms struct {
	// turns makes the second half of a double tap wait for the first.
	turns  fair.Queues[formID]
	byForm *fair.Cache[formID, sentForm]
}

// formID is the same for the same fields, sent from the same device to the same address.
type formID [sha256.Size]byte

// sentForm is how a form last succeeded.
type sentForm struct {
	redirect Redirect
	at       time.Time
}

// tableKey holds the ID of the table that a request has been served at.
const tableKey = "table"

func newSentForms() *sentForms {
	return &sentForms{byForm: fair.NewCache[formID, sentForm](limits.RedirectsKept, limits.RedirectsKeptPerTable)}
}

// handleForm runs a form's handler even if it has been sent before, since it may be meant again:
// a game can be binned, brought back and binned once more.
func (s *sentForms) handleForm(r VisitorRequest, handle func(VisitorRequest) error) error {
	id := formID(sha256.Sum256([]byte(r.Device + " " + r.Request().URL.Path + " " + r.Form().Encode())))
	done, err := s.turns.Take(r.Ctx(), id)
	if err != nil {
		return err
	}
	defer done()
	if first, _ := s.byForm.Get(id); r.Viewer.Now.Sub(first.at) < limits.RedirectLifetime {
		r.EarlierRedirect = first.redirect
	}
	err = handle(r)
	if errors.Is(err, game.ErrNotFound) && r.EarlierRedirect.Location != "" {
		return r.RedirectTo(r.EarlierRedirect)
	}
	if err == nil {
		redirect, _ := r.Get(redirectKey).(Redirect)
		table, _ := r.Get(tableKey).(int64) // the forms from outside any table share 0
		s.byForm.Set(table, id, sentForm{redirect: redirect, at: r.Viewer.Now}, 1)
	}
	return err
}
