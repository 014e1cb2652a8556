package explain

import (
	"slices"

	"amerikaner/internal/game"
	"amerikaner/internal/tables"
)

// changesPerPage bounds the work for one page, since each entry scores the game anew.
const changesPerPage = 50

// renamesAfter lists those made between the revision at an index and the next, newest first. A round that was sent
// late has an earlier time than the revision before it, so a rename goes before the first that is later than it.
func renamesAfter(g game.Game, index int, renames []tables.Rename) []tables.Rename {
	var between []tables.Rename
	for _, r := range slices.Backward(renames) {
		next := slices.IndexFunc(g.Log, func(rev game.Revision) bool { return r.At.Before(rev.At) })
		if next == index+1 || next < 0 && index == len(g.Log)-1 {
			between = append(between, r)
		}
	}
	return between
}

// stillStands reports whether a rename is the last of its subject's.
func stillStands(r tables.Rename, all []tables.Rename) bool {
	return !slices.ContainsFunc(all, func(o tables.Rename) bool { return o.Kind == r.Kind && o.Subject == r.Subject && o.ID > r.ID })
}
