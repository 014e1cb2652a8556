package handlers

import (
	"amerikaner/internal/game"
	"amerikaner/internal/tables"
)

func (r tableRequest) fromGuest() bool { return r.phone.Guest }

// membersOnly keeps guests out.
func membersOnly[R interface{ fromGuest() bool }](handle func(R) error) func(R) error {
	return func(r R) error {
		if r.fromGuest() {
			return game.MembersOnly
		}
		return handle(r)
	}
}

// ownPhoneUnlessMember lets a guest at the phone in the URL only if that is their own.
func ownPhoneUnlessMember(handle func(tableRequest) error) func(tableRequest) error {
	return func(r tableRequest) error {
		if r.fromGuest() && r.id("phone") != r.phone.ID {
			return game.MembersOnly
		}
		return handle(r)
	}
}

// onlyIf makes a wrapper that keeps a guest away from what is not tonight's.
func onlyIf(allowed func(gameRequest) bool) func(func(gameRequest) error) func(gameRequest) error {
	return func(handle func(gameRequest) error) func(gameRequest) error {
		return func(r gameRequest) error {
			if !allowed(r) {
				return game.NotTonights
			}
			return handle(r)
		}
	}
}

// The wrappers for the pages that change a game. Whether a write itself is allowed is for merge.State.Apply to say.
var (
	correcting  = onlyIf(gameRequest.mayCorrect)
	changingRow = onlyIf(gameRequest.mayChangeRow)
	inserting   = onlyIf(gameRequest.mayInsert)
	reseating   = onlyIf(gameRequest.mayReseat)
)

func (r gameRequest) mayCorrect() bool { return r.game.TakesCorrections(r.fromGuest(), r.viewer.Now) }

func (r gameRequest) mayChangeRow() bool {
	return r.game.TakesRow(r.keyInURL(), r.fromGuest(), r.viewer.Now)
}

// mayInsert also lets a guest finish a round that a line-up has interrupted, which is part of playing on.
func (r gameRequest) mayInsert() bool {
	target, interrupted := r.interruptedTarget()
	return r.mayCorrect() || interrupted && r.game.TakesRow(target.Key, r.fromGuest(), r.viewer.Now)
}

func (r gameRequest) mayReseat() bool {
	return r.game.TakesLineup(r.target().Key, r.fromGuest(), r.viewer.Now)
}

// rename is Store.Rename for what the phone may rename.
func (s *Server) rename(r tableRequest, renames ...tables.Rename) error {
	for _, rename := range renames {
		if !rename.OpenTo(r.phone) {
			return game.MembersOnly
		}
	}
	return s.store.Rename(r.ctx(), r.phone, renames...)
}
