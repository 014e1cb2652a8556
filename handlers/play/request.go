package play

import (
	"strconv"

	"amerikaner/handlers/web"
	"amerikaner/internal/forms"
	"amerikaner/internal/game"
	"amerikaner/internal/merge"
)

// keyInURL returns the key of the row that the URL names. The URL has either the row's position, or the key itself,
// which stays the same when rows above it come and go.
func keyInURL(r web.GameRequest) string {
	named := r.Param("position")
	if position, err := strconv.Atoi(named); err == nil && position >= 1 && position <= len(r.Game.Rows) {
		return r.Game.Rows[position-1].Key
	}
	return named
}

// postedTarget returns the row and the revision that the posted form writes.
func postedTarget(r web.GameRequest) game.Target { return forms.TargetOf(r.Form()) }

// interruptedTarget returns where the round in the query belongs, if a line-up was saved while it was being entered.
func interruptedTarget(r web.GameRequest) (target game.Target, found bool) {
	return r.Game.LateTarget(r.QueryParam(forms.RowField), r.QueryParam(forms.UnderField))
}

// saveRevision writes one revision to the game.
func saveRevision(r web.GameRequest, rev game.Revision) error {
	_, err := r.Write(merge.Form{Revisions: []game.Revision{rev}})
	return err
}
