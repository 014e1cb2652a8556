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

// answers remembers where the latest forms led. A form that removes what it names, such as a merge,
// finds nothing the second time, and then gets its first answer again. So does an import that has nothing left to add.
type answers struct {
	byForm *ttlcache.Cache[formID, *answer]
}

// formID is the same for the same fields, sent from the same device to the same address.
type formID [sha256.Size]byte

// answer is locked while its form is handled, so that the second half of a double tap waits for the first.
type answer struct {
	sync.Mutex
	outcome Outcome
	// at is by the app's clock, which the cache cannot be given.
	at time.Time
}

func newAnswers() *answers {
	return &answers{ttlcache.New(ttlcache.WithCapacity[formID, *answer](limits.AnswersKept))}
}

func (a *answers) to(r VisitorRequest) *answer {
	id := formID(sha256.Sum256([]byte(r.Device + " " + r.Request().URL.Path + " " + r.Form().Encode())))
	cached, _ := a.byForm.GetOrSet(id, &answer{})
	return cached.Value()
}

// handleForm runs a form's handler even if it has been sent before, since it may be meant again:
// a game can be binned, brought back and binned once more.
func (a *answers) handleForm(r VisitorRequest, handle func(VisitorRequest) error) error {
	first := a.to(r)
	first.Lock()
	defer first.Unlock()
	if r.Viewer.Now.Sub(first.at) < limits.AnswerKept {
		r.FirstAnswer = first.outcome
	}
	err := handle(r)
	if errors.Is(err, game.ErrNotFound) && r.FirstAnswer.Location != "" {
		return r.LeadTo(r.FirstAnswer)
	}
	if err == nil {
		first.outcome, _ = r.Get(outcomeKey).(Outcome)
		first.at = r.Viewer.Now
	}
	return err
}
