package text

import (
	"strings"

	"amerikaner/internal/offline/replica"
	"amerikaner/internal/tables"
)

// LostChange names something that the server lost when it was restored from a backup, and says why it could not be put
// back.
func (t Text) LostChange(l replica.LostChange) string {
	return strings.TrimSpace(t.whatIsLost(l) + " " + t.Refusal(l.Cause, nil))
}

func (t Text) whatIsLost(l replica.LostChange) string {
	name := l.Player.Name
	switch l.Kind {
	case replica.LostName:
		return t.lackingName(l.Rename)
	case replica.LostMerge:
		return t.say("%s er slått sammen med %s.", "%s has been merged into %s.", name, l.Kept.Name)
	case replica.LostDeletion:
		return t.say("Spilleren %s er slettet.", "The player %s has been deleted.", name)
	case replica.LostColour:
		return t.say("%s har fått en annen farge.", "%s has got another colour.", name)
	case replica.LostSeason:
		return t.say("Sesongen %s er ny eller endret.", "The season %s is new or has changed.", t.Quoted(l.Season.Name))
	}
	if l.Player.Retired {
		return t.say("%s foreslås ikke lenger i nye spill.", "%s is no longer offered for new games.", name)
	}
	return t.say("%s foreslås i nye spill igjen.", "%s is offered for new games again.", name)
}

func (t Text) lackingName(r tables.Rename) string {
	switch r.Kind {
	case tables.ATable:
		return t.say("Gjengen har fått nytt navn: %s.", "The table has a new name: %s.", t.nameOrNone(r.To))
	case tables.APhone:
		return t.say("En telefon har fått nytt navn: %s.", "A phone has a new name: %s.", t.nameOrNone(r.To))
	}
	return t.say("%s heter nå %s.", "%s is now called %s.", r.From, r.To)
}
