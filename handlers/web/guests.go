package web

import (
	"amerikaner/internal/game"
	"amerikaner/internal/tables"
)

func (r TableRequest) FromGuest() bool { return r.Phone.Guest }

// MembersOnly keeps guests out.
func MembersOnly[R interface{ FromGuest() bool }](handle func(R) error) func(R) error {
	return func(r R) error {
		if r.FromGuest() {
			return game.MembersOnly
		}
		return handle(r)
	}
}

// OwnPhoneUnlessMember lets a guest at the phone in the URL only if that is their own.
func OwnPhoneUnlessMember(handle func(TableRequest) error) func(TableRequest) error {
	return func(r TableRequest) error {
		if r.FromGuest() && r.ID("phone") != r.Phone.ID {
			return game.MembersOnly
		}
		return handle(r)
	}
}

// onlyIf makes a wrapper that keeps a guest away from what is not tonight's.
func onlyIf(allowed func(GameRequest) bool) func(func(GameRequest) error) func(GameRequest) error {
	return func(handle func(GameRequest) error) func(GameRequest) error {
		return func(r GameRequest) error {
			if !allowed(r) {
				return game.NotTonights
			}
			return handle(r)
		}
	}
}

// The wrappers for the pages that change a game. Whether a write itself is allowed is for merge.State.Apply to say.
var (
	Correcting  = onlyIf(GameRequest.mayCorrect)
	ChangingRow = onlyIf(GameRequest.mayChangeRow)
	Inserting   = onlyIf(GameRequest.mayInsert)
	Reseating   = onlyIf(GameRequest.mayReseat)
)

func (r GameRequest) mayCorrect() bool { return r.Game.TakesCorrections(r.FromGuest(), r.Viewer.Now) }

func (r GameRequest) mayChangeRow() bool {
	return r.Game.TakesRow(r.KeyInURL(), r.FromGuest(), r.Viewer.Now)
}

// mayInsert also lets a guest finish a round that a line-up has interrupted, which is part of playing on.
func (r GameRequest) mayInsert() bool {
	target, interrupted := r.InterruptedTarget()
	return r.mayCorrect() || interrupted && r.Game.TakesRow(target.Key, r.FromGuest(), r.Viewer.Now)
}

func (r GameRequest) mayReseat() bool {
	return r.Game.TakesLineup(r.Target().Key, r.FromGuest(), r.Viewer.Now)
}

// Rename is Store.Rename for what the phone may rename.
func (r TableRequest) Rename(renames ...tables.Rename) error {
	for _, rename := range renames {
		if !rename.OpenTo(r.Phone) {
			return game.MembersOnly
		}
	}
	return r.Store.Rename(r.Ctx(), r.Phone, renames...)
}
