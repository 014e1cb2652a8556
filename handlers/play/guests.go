package play

import (
	"cmp"

	"amerikaner/handlers/web"
	"amerikaner/internal/game"
)

// onlyIf keeps a guest away from a page or a form for a change that they may not make, such as correcting last week's game.
// So a guest is not asked to put right a form that they may not save. merge.State.Apply checks every write again.
func onlyIf(allowed func(web.GameRequest) bool, handle func(web.GameRequest) error) func(web.GameRequest) error {
	return func(r web.GameRequest) error {
		if !allowed(r) {
			return game.GuestTooLate
		}
		return handle(r)
	}
}

func mayCorrect(r web.GameRequest) bool { return r.Game.TakesCorrections(r.FromGuest(), r.Viewer.Now) }

// mayChangeRow is about the row that the URL names, or else the form.
func mayChangeRow(r web.GameRequest) bool {
	return r.Game.TakesRow(cmp.Or(keyInURL(r), postedTarget(r).Key), r.FromGuest(), r.Viewer.Now)
}

// mayInsert also lets a guest finish a round that a line-up has interrupted, which is part of playing on.
func mayInsert(r web.GameRequest) bool {
	target, interrupted := interruptedTarget(r)
	return mayCorrect(r) || interrupted && r.Game.TakesRow(target.Key, r.FromGuest(), r.Viewer.Now)
}

func mayChangeLineup(r web.GameRequest) bool {
	return r.Game.TakesLineup(postedTarget(r).Key, r.FromGuest(), r.Viewer.Now)
}
