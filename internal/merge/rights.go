package merge

import (
	"slices"

	"amerikaner/internal/game"
	"amerikaner/scoring"
)

// checkRight refuses a form's revision that is beyond a guest's rights.
func checkRight(g game.Game, rev game.Revision, from Sender) error {
	guest, now := from.Phone.Guest, from.Now
	var allowed bool
	switch {
	case rev.Kind() == game.SetupChange && g.TakesCorrections(guest, now):
		return g.CheckStaysTonights(*rev.Setup, guest, now)
	case rev.Kind() == game.SetupChange:
		allowed = g.OnlyAddsPlayers(rev) // it comes with a line-up, which is checked by itself
	case rev.Kind() == game.NextRound && len(g.Versions(rev.Key)) > 0:
		allowed = true // it can change nothing, and a phone that sends last night's round again must learn that it has arrived
	case rev.Kind().HasRound() && rev.Round.Kind == scoring.Lineup:
		allowed = g.TakesLineup(rev.Key, guest, now) && g.TakesRowsFrom(rev.Before, guest, now)
	default:
		allowed = g.TakesRow(rev.Key, guest, now)
	}
	if !allowed {
		return game.GuestTooLate
	}
	return nil
}

// allowsEntries reports whether the sender could have made the push's changes through the forms. Rows that the sheet
// already has are always allowed, so that a guest's phone can learn that last night's rounds have arrived.
func (c *Comparison) allowsEntries(from Sender) bool {
	g := c.Game
	guest, now := from.Phone.Guest, from.Now
	merged, err := c.setups.onto(g.Setup, phoneWins)
	if g.TakesCorrections(guest, now) {
		return err != nil || g.CheckStaysTonights(merged, guest, now) == nil
	}
	if err != nil || !merged.Equal(g.Setup) {
		return false
	}
	return !slices.ContainsFunc(c.lines, func(line Line) bool { return !line.Agrees && !c.allowsLine(line, from) })
}

// allowsLine checks one line of a guest's push to a game from an earlier evening.
func (c *Comparison) allowsLine(line Line, from Sender) bool {
	g := c.Game
	guest, now := from.Phone.Guest, from.Now
	if row := line.Sheet; row != nil && (row.status == changed || row.status == contested) {
		takesBackOwn := row.entry.Row != "" && row.entry.Row != row.Key
		return g.TakesRow(row.Key, guest, now) || takesBackOwn && g.TakesUndo(row.Key, guest, now)
	}
	if row := line.Phone; row != nil {
		staysTonights := row.entry.Before == "" || row.Round.Kind == scoring.Lineup && g.TakesRowsFrom(row.entry.Before, guest, now)
		playsOn := row.isNew() && staysTonights && row.Round.Kind != scoring.Adjustment
		return playsOn && g.TakesRounds(guest, now)
	}
	return true
}

// MayChoose reports whether a phone may answer the comparison. A guest may if it could change every row in it.
func (c *Comparison) MayChoose(by Sender) bool {
	g := c.Game
	guest, now := by.Phone.Guest, by.Now
	if guest && g.Binned {
		return false
	}
	if g.TakesCorrections(guest, now) {
		return true
	}
	isLocked := func(row *Row) bool { return g.Position(row.Key) > 0 && !g.TakesRow(row.Key, guest, now) }
	return g.TakesRounds(guest, now) && c.allowsEntries(by) && !slices.ContainsFunc(c.disputedRows(), isLocked)
}
