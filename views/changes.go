package views

import (
	"slices"
	"strings"

	"amerikaner/internal/game"
	"amerikaner/internal/tables"
	"amerikaner/scoring"
	"amerikaner/views/text"
)

// change is a revision in words.
type change struct {
	game.Revision
	// index is the revision's place in the log.
	index   int
	heading string
	details []string
	// points is each player's points, before and after.
	points string
	// result is the outcome before and after, if the change altered it.
	result string
	// restorable is the version that a tap brings back, or 0, and next is the target that it would write.
	restorable int
	next       game.Target
	// restoring lists what that tap would change, where the entry does not show it.
	restoring []string
	// addsPlayers is set for a setup that only prepares the line-up after it, which tells it all.
	addsPlayers bool
}

// amends reports whether the entry changes something that an earlier one entered.
func (c change) amends() bool { return c.Number > 1 }

// isUndo reports whether a tap brings back the version before this entry, and restoresItself this entry's own.
func (c change) isUndo() bool         { return c.restorable < c.Number }
func (c change) restoresItself() bool { return c.restorable == c.Number }

// changesPerPage bounds the work for one page, since each entry scores the game anew.
const changesPerPage = 50

// changes tells up to count revisions before index end of the log, newest first.
func (g *scored) changes(v Viewer, end, count int) []change {
	start := max(end-count, 0)
	var before game.Scored // there is no game to score before the first revision
	if start > 0 {
		before = game.Replay(g.Log[:start]).Score()
	}
	var changes []change
	for _, rev := range g.Log[start:end] {
		after := before.With(rev).Score()
		changes = append(changes, g.tell(v, rev, before, after))
		before = after
	}
	slices.Reverse(changes)
	return changes
}

func (g *scored) tell(v Viewer, rev game.Revision, before, after game.Scored) change {
	c := change{Revision: rev, index: len(before.Log), next: g.Newest(rev.Key).Next(), restorable: g.Restorable(rev)}
	c.addsPlayers = before.OnlyAddsPlayers(rev)
	if len(before.Log) == 0 {
		c.tellStart(v, after.Setup)
	} else {
		c.tellDifference(v, before, after, g.names)
	}
	// Restoring an old setup also undoes every later one, which its own entry does not show.
	if rev.Kind() == game.SetupChange && c.restoresItself() {
		c.restoring = v.SetupChanges(g.Setup, *rev.Setup)
	}
	return c
}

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

// amendment is what a row's newest revision changed, in today's points. It is empty if the version before
// cannot be scored by today's rules, or there is none.
func (g *scored) amendment(row game.Revision) string {
	if row.Kind() != game.Correction {
		return ""
	}
	earlier := g.Versions(row.Key)[row.Number-2]
	seating := g.SeatingAt(row.Target())
	if earlier.Removal() || earlier.Round.Kind == scoring.Lineup || seating.Check(*earlier.Round) != nil {
		return ""
	}
	return differences(g.names, seating.Score(*earlier.Round, nil).Points(), g.Line(row.Key).Points(), text.Signed)
}

// lastChange tells the revision that a key now stands at, as it was then.
func (g *scored) lastChange(v Viewer, row game.Revision) change {
	index := slices.IndexFunc(g.Log, func(rev game.Revision) bool { return rev.Key == row.Key && rev.Number == row.Number })
	return g.changes(v, index+1, 1)[0]
}

func (c *change) tellStart(v Viewer, setup game.Setup) {
	c.heading = v.GameStarted()
	c.details = []string{v.List(text.Pick(setup.Names(), setup.Start().Seated)), dealInBrief(v, setup.Start())}
}

func (c *change) tellDifference(v Viewer, before, after game.Scored, names []string) {
	if c.Kind() == game.SetupChange {
		c.tellSetup(v, before, after, names)
	} else {
		c.tellRow(v, before.Line(c.Key), after.Line(c.Key), names)
	}
	// A row added at the end is ordinary play, so it is no news that it ends the game.
	addedLast := c.Kind().AddsRow() && c.Before == ""
	if !addedLast {
		c.tellResult(v, before.Sheet, after.Sheet, names)
	}
}

func (c *change) tellResult(v Viewer, before, after scoring.Sheet, names []string) {
	was, is := v.Outcome(before, names), v.Outcome(after, names)
	if was != is && (before.Over() || after.Over()) {
		c.result = was + " → " + is
	}
}

func (c *change) tellSetup(v Viewer, before, after game.Scored, names []string) {
	switch {
	case c.IsRestore():
		c.heading = v.SetupRestored()
	case before.Rules != after.Rules:
		c.heading = v.RulesChanged()
	default:
		c.heading = v.GameChanged()
	}
	c.details = v.SetupChanges(before.Setup, after.Setup)
	c.points = differences(names, before.Sheet.Totals, after.Sheet.Totals, text.Number)
}

// tellRow takes the row's line before and after, each nil if the row was not on the sheet then.
func (c *change) tellRow(v Viewer, was, is *scoring.Line, names []string) {
	switch {
	case is == nil:
		c.heading = v.RowChange(c.Revision, *was)
		c.details = []string{v.Previously() + " " + v.Told(*was, names)}
		c.points = differences(names, was.Points(), nil, text.Signed)
	case was == nil:
		c.heading = v.RowChange(c.Revision, *is)
		c.details = []string{v.Told(*is, names)}
		c.points = tally(is.Outcome, names)
	default:
		c.heading = v.RowChange(c.Revision, *is)
		c.details = []string{v.Told(*is, names), v.Previously() + " " + v.Told(*was, names)}
		c.points = differences(names, was.Points(), is.Points(), text.Signed)
		if !is.Counted {
			c.details = append(c.details, v.NotCounted())
		}
	}
}

// differences lists the players whose number changed. A list that stops short has 0 for the rest.
func differences(names []string, before, after []int, format func(int) string) string {
	var changed []string
	for seat, name := range names {
		if was, is := numberAt(before, seat), numberAt(after, seat); was != is {
			changed = append(changed, text.Arrow(name, format(was), format(is)))
		}
	}
	return strings.Join(changed, " · ")
}

func numberAt(numbers []int, seat int) int {
	if seat >= len(numbers) {
		return 0
	}
	return numbers[seat]
}

func (v Viewer) byline(rev game.Revision) string {
	return v.moment(rev.At) + " · " + v.Phone(rev.Phone)
}
