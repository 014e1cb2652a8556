package explain

import (
	"slices"

	"amerikaner/internal/game"
	"amerikaner/internal/tables"
)

// changesPerPage bounds the work for one page, since each entry scores the game anew.
const changesPerPage = 50

// renamesAfter lists the renames that the log shows between the revision at an index and the next, newest first.
//
// The log's times need not rise, since a round that was sent late keeps the time when it was played. So each rename
// goes just before the first revision that has a later time.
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

// stillStands reports whether a rename is the latest of that player, phone or table.
func stillStands(r tables.Rename, all []tables.Rename) bool {
	return !slices.ContainsFunc(all, func(o tables.Rename) bool { return o.Kind == r.Kind && o.Subject == r.Subject && o.ID > r.ID })
}
