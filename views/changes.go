package views

import (
	"slices"
	"strings"

	"amerikaner/db"
	"amerikaner/scoring"
	"amerikaner/views/text"
)

// change is a revision in words.
type change struct {
	db.Revision
	heading string
	details []string
	// points is each player's points, before and after.
	points string
	// result is the outcome before and after, if the change altered it.
	result string
	// newest is the latest revision of the same row, and restorable the version that a tap brings back, or 0.
	newest     db.Revision
	restorable int
	// restoring lists what that tap would change, where the entry does not show it.
	restoring []string
}

func (c change) isUndo() bool { return c.restorable < c.Number }

// changesPerPage bounds the work for one page, since each entry scores the game twice.
const changesPerPage = 50

// changes tells the revisions before index end of the log, newest first.
func (g *scored) changes(v Viewer, end, count int) []change {
	start := max(end-count, 0)
	before := db.Replay(g.Log[:start])
	var changes []change
	for _, rev := range g.Log[start:end] {
		c, after := change{Revision: rev}, before.With(rev)
		if rev.Setup != nil {
			c.tellSetup(v, before, after, g.names)
		} else {
			c.tellRow(v, before, after, g.names)
		}
		if rev.Number > 1 || rev.Before != "" {
			c.tellResult(v, before.Sheet(), after.Sheet(), g.names)
		}
		c.offerRestore(g.Versions(rev.Key))
		if rev.Setup != nil && c.restorable == c.Number { // it brings back more than this entry changed
			c.restoring = v.SetupChanges(g.Setup, *rev.Setup)
		}
		changes, before = append(changes, c), after
	}
	slices.Reverse(changes)
	return changes
}

// lastChange tells the revision that a row now stands at.
func (g *scored) lastChange(v Viewer, row db.Revision) change {
	index := slices.IndexFunc(g.Log, func(rev db.Revision) bool { return rev.Key == row.Key && rev.Number == row.Number })
	return g.changes(v, index+1, 1)[0]
}

func (c *change) tellResult(v Viewer, before, after scoring.Sheet, names []string) {
	if was, is := v.Outcome(before, names), v.Outcome(after, names); was != is && (before.Over() || after.Over()) {
		c.result = was + " → " + is
	}
}

func (c *change) offerRestore(versions []db.Revision) {
	c.newest = versions[len(versions)-1]
	if c.Number == c.newest.Number {
		c.restorable = c.Number - 1
	} else if !c.Removal() && !c.SameContent(c.newest) {
		c.restorable = c.Number
	}
}

func (c *change) tellSetup(v Viewer, before, after db.Game, names []string) {
	if c.Number == 1 {
		c.heading = v.GameStarted()
		c.details = []string{v.List(after.Names()), v.CardsEach(after.Rules.Deal) + " · " + v.RulesInBrief(after.Rules)}
		return
	}
	c.heading, c.details = v.GameChanged(), v.SetupChanges(before.Setup, after.Setup)
	if c.Restores > 0 {
		c.heading = v.SetupRestored()
	} else if before.Rules != after.Rules {
		c.heading = v.RulesChanged()
	}
	c.points = differences(names, before.Sheet().Totals, after.Sheet().Totals, text.Number)
}

func (c *change) tellRow(v Viewer, before, after db.Game, names []string) {
	was, is := lineOf(before, c.Key), lineOf(after, c.Key)
	none := make([]int, len(names))
	switch {
	case is == nil:
		c.heading, c.details = v.RowChange(c.Revision, *was), []string{v.Previously() + " " + v.Recorded(was.Round, names)}
		c.points = differences(names, was.Points(), none, text.Signed)
	case was == nil:
		c.heading, c.details = v.RowChange(c.Revision, *is), []string{v.Recorded(is.Round, names)}
		if is.Round.Kind != scoring.Redeal {
			c.points = text.Tally(names, is.Points(), text.Signed)
		}
	default:
		c.heading = v.RowChange(c.Revision, *is)
		c.details = []string{v.Recorded(is.Round, names), v.Previously() + " " + v.Recorded(was.Round, names)}
		c.points = differences(names, was.Points(), is.Points(), text.Signed)
		if !is.Counted {
			c.details = append(c.details, v.NotCounted())
		}
	}
}

// lineOf is a row's scored line, or nil if it is not on the sheet.
func lineOf(g db.Game, key string) *scoring.Line {
	if position := g.Position(key); position > 0 {
		return &g.Sheet().Lines[position-1]
	}
	return nil
}

// differences lists the players whose number changed.
func differences(names []string, before, after []int, format func(int) string) string {
	var changed []string
	for seat, name := range names {
		if before[seat] != after[seat] {
			changed = append(changed, text.Arrow(name, format(before[seat]), format(after[seat])))
		}
	}
	return strings.Join(changed, " · ")
}

func (v Viewer) byline(rev db.Revision) string { return v.moment(rev.At) + " · " + v.Phone(rev.Phone) }
