package handlers

import (
	"cmp"
	"errors"
	"net/http"

	"github.com/labstack/echo/v4"

	"amerikaner/internal/game"
	"amerikaner/views"
)

// What a guest is told instead. Both are 403.
var (
	errMembersOnly = errors.Join(echo.ErrForbidden, game.MembersOnly)
	errNotTonights = errors.Join(echo.ErrForbidden, game.NotTonights)
)

func (r tableRequest) fromGuest() bool { return r.phone.Guest }

// membersOnly keeps guests out.
func membersOnly[R interface{ fromGuest() bool }](handle func(R) error) func(R) error {
	return func(r R) error {
		if r.fromGuest() {
			return errMembersOnly
		}
		return handle(r)
	}
}

// ownPhoneUnlessMember lets a guest at the phone in the URL only if that is their own.
func ownPhoneUnlessMember(handle func(tableRequest) error) func(tableRequest) error {
	return func(r tableRequest) error {
		if r.fromGuest() && r.id("phone") != r.phone.ID {
			return errMembersOnly
		}
		return handle(r)
	}
}

// onlyIf makes a wrapper that keeps a guest away from what is not tonight's.
func onlyIf(allowed func(gameRequest) bool) func(func(gameRequest) error) func(gameRequest) error {
	return func(handle func(gameRequest) error) func(gameRequest) error {
		return func(r gameRequest) error {
			if !allowed(r) {
				return errNotTonights
			}
			return handle(r)
		}
	}
}

// The wrappers for what changes a game.
var (
	correcting  = onlyIf(gameRequest.mayCorrect)
	scoringOn   = onlyIf(gameRequest.mayScore)
	changingRow = onlyIf(gameRequest.mayChangeRow)
	inserting   = onlyIf(gameRequest.mayInsert)
	reseating   = onlyIf(gameRequest.mayReseat)
	withdrawing = onlyIf(gameRequest.mayWithdraw)
)

// savingRow refuses with a page on which the row can be discarded, since it may be holding up an outbox.
func savingRow(handle func(gameRequest) error) func(gameRequest) error {
	return func(r gameRequest) error {
		if r.maySaveRow() {
			return handle(r)
		}
		rev, err := r.postedRound()
		if err != nil || r.game.SeatingAt(rev.Target()).Check(*rev.Round) != nil {
			rev.Round = nil // only a legal round can be put into words
		}
		return render(r, http.StatusForbidden, views.Forbidden(r.viewer, r.game, rev.Target(), rev.Round, r.viewer.Refusal(errNotTonights, nil)))
	}
}

func (r gameRequest) mayCorrect() bool { return r.game.TakesCorrections(r.fromGuest(), r.viewer.Now) }

func (r gameRequest) mayScore() bool { return r.game.TakesRounds(r.fromGuest(), r.viewer.Now) }

// mayChangeRow is about the row that the URL names, or else the form.
func (r gameRequest) mayChangeRow() bool {
	return r.game.TakesRow(cmp.Or(r.keyInURL(), r.target().Key), r.fromGuest(), r.viewer.Now)
}

// mayInsert also lets a guest finish a round that a line-up has interrupted, which is part of playing on.
func (r gameRequest) mayInsert() bool {
	target, interrupted := r.interruptedTarget()
	return r.mayCorrect() || interrupted && r.game.TakesRow(target.Key, r.fromGuest(), r.viewer.Now)
}

func (r gameRequest) mayReseat() bool {
	return r.game.TakesLineup(r.target().Key, r.fromGuest(), r.viewer.Now)
}

func (r gameRequest) mayWithdraw() bool {
	return r.game.TakesWithdrawal(r.target().Key, r.fromGuest(), r.viewer.Now)
}

// maySaveRow also lets in a round whose key is taken. That can change nothing, and a phone that sends last night's
// round again must learn that it has arrived.
func (r gameRequest) maySaveRow() bool {
	target := r.target()
	return r.mayChangeRow() || target.Kind() == game.NextRound && len(r.game.Versions(target.Key)) > 0
}

// rename is Store.Rename for what the phone may rename.
func (s *Server) rename(r tableRequest, renames ...game.Rename) error {
	for _, rename := range renames {
		if !rename.OpenTo(r.phone) {
			return errMembersOnly
		}
	}
	return s.store.Rename(r.ctx(), r.phone, renames...)
}
