package game

import (
	"slices"

	"amerikaner/internal/tables"
)

// Concerning picks the renames that belong in a game's change log.
func (s Scored) Concerning(renames []tables.Rename) []tables.Rename {
	return slices.DeleteFunc(slices.Clone(renames), func(r tables.Rename) bool { return !s.concerns(r) })
}

// concerns reports whether a rename belongs in a game's change log. It must have come after the game was begun, and be
// of a player or a phone that the log names, or of any phone while the game was being played.
func (s Scored) concerns(r tables.Rename) bool {
	if r.At.Before(s.StartedAt()) {
		return false
	}
	if r.Kind == tables.APlayer {
		return slices.ContainsFunc(s.Versions(SetupKey), func(rev Revision) bool { return rev.Setup.SeatOf(r.Subject) >= 0 })
	}
	duringPlay := !s.Sheet.Over() || !r.At.After(s.ChangedAt())
	return duringPlay || slices.ContainsFunc(s.Log, func(rev Revision) bool { return rev.Phone.ID == r.Subject })
}
