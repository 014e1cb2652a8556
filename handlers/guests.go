package handlers

import (
	"errors"

	"github.com/labstack/echo/v4"

	"amerikaner/internal/game"
)

// What a guest is told instead. Both are 403.
var (
	errMembersOnly = errors.Join(echo.ErrForbidden, game.Refusal{Cause: game.MembersOnly})
	errNotTonights = errors.Join(echo.ErrForbidden, game.Refusal{Cause: game.NotTonights})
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

// correcting lets a guest in only to a game of tonight's.
func correcting(handle func(gameRequest) error) func(gameRequest) error {
	return func(r gameRequest) error {
		if !r.game.TakesCorrections(r.fromGuest(), r.viewer.Now) {
			return errNotTonights
		}
		return handle(r)
	}
}

// scoringOn also lets a guest go on with a game that was lately left unfinished.
func scoringOn(handle func(gameRequest) error) func(gameRequest) error {
	return func(r gameRequest) error {
		if !r.game.TakesRounds(r.fromGuest(), r.viewer.Now) {
			return errNotTonights
		}
		return handle(r)
	}
}

// writingRow is scoringOn for a form that holds the next round, and correcting for any other row.
func writingRow(handle func(gameRequest) error) func(gameRequest) error {
	return func(r gameRequest) error {
		if r.target().Kind() == game.NextRound {
			return scoringOn(handle)(r)
		}
		return correcting(handle)(r)
	}
}
