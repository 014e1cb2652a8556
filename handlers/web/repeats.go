package web

import (
	"crypto/sha256"
	"errors"
	"sync"
	"time"

	"github.com/jellydator/ttlcache/v3"

	"amerikaner/internal/game"
	"amerikaner/internal/limits"
)

// sentForms remembers where the latest forms redirected to, so that a form can be sent twice.
//
// Kari double-taps "Delete the season". The second request finds no season, and would be a 404. It gets the first
// request's redirect instead.
type sentForms struct {
	byForm *ttlcache.Cache[formID, *sentForm]
}

// formID is the same for the same fields, sent from the same device to the same address.
type formID [sha256.Size]byte

// sentForm is locked while its form is handled, so that the second half of a double tap waits for the first.
type sentForm struct {
	sync.Mutex
	redirect Redirect
	// at is when the form last succeeded. The cache could expire it, but not by the clock in Options.
	at time.Time
}

func newSentForms() *sentForms {
	return &sentForms{ttlcache.New(ttlcache.WithCapacity[formID, *sentForm](limits.RedirectsKept))}
}

func (s *sentForms) find(r VisitorRequest) *sentForm {
	id := formID(sha256.Sum256([]byte(r.Device + " " + r.Request().URL.Path + " " + r.Form().Encode())))
	cached, _ := s.byForm.GetOrSet(id, &sentForm{})
	return cached.Value()
}

// handleForm runs a form's handler even if it has been sent before, since it may be meant again:
// a game can be binned, brought back and binned once more.
func (s *sentForms) handleForm(r VisitorRequest, handle func(VisitorRequest) error) error {
	first := s.find(r)
	first.Lock()
	defer first.Unlock()
	if r.Viewer.Now.Sub(first.at) < limits.RedirectLifetime {
		r.EarlierRedirect = first.redirect
	}
	err := handle(r)
	if errors.Is(err, game.ErrNotFound) && r.EarlierRedirect.Location != "" {
		return r.RedirectTo(r.EarlierRedirect)
	}
	if err == nil {
		first.redirect, _ = r.Get(redirectKey).(Redirect)
		first.at = r.Viewer.Now
	}
	return err
}
