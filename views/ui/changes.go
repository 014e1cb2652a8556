package ui

import (
	"slices"
	"strings"

	"amerikaner/internal/game"
	"amerikaner/scoring"
	"amerikaner/views/text"
)

// Change is one entry of the change log: a revision, in words.
type Change struct {
	game.Revision
	// Index is the revision's place in the log.
	Index   int
	Heading string
	details []string
	// points is each player's points, before and after.
	points string
	// Result is the outcome before and after, if the change altered it.
	Result string
	// Restorable is the version that the entry's button brings back, or 0 for no button. NextTarget is the revision
	// that the button writes.
	Restorable int
	NextTarget game.Target
	// Restoring lists what the button would change, if the entry itself does not show that.
	Restoring []string
	// AddsPlayers is set for a setup that only adds the names for the line-up after it. The log shows the line-up
	// alone.
	AddsPlayers bool
}

// Amends reports whether the entry changes something that an earlier one entered.
func (c Change) Amends() bool { return c.Number > 1 }

// IsUndo reports whether the entry's button brings back the version before it, and not its own.
func (c Change) IsUndo() bool         { return c.Restorable < c.Number }
func (c Change) restoresItself() bool { return c.Restorable == c.Number }

// Changes describes up to count revisions before index end of the log, newest first.
func (g *GameView) Changes(v Viewer, end, count int) []Change {
	start := max(end-count, 0)
	var before game.Scored // there is no game to score before the first revision
	if start > 0 {
		before = game.Replay(g.Log[:start]).Score()
	}
	var changes []Change
	for _, rev := range g.Log[start:end] {
		after := before.With(rev).Score()
		changes = append(changes, g.tell(v, rev, before, after))
		before = after
	}
	slices.Reverse(changes)
	return changes
}

func (g *GameView) tell(v Viewer, rev game.Revision, before, after game.Scored) Change {
	c := Change{Revision: rev, Index: len(before.Log), NextTarget: g.Newest(rev.Key).Next(), Restorable: g.Restorable(rev)}
	c.AddsPlayers = before.OnlyAddsPlayers(rev)
	if len(before.Log) == 0 {
		c.tellStart(v, after.Setup)
	} else {
		c.tellDifference(v, before, after, g.Names)
	}
	// Restoring an old setup also undoes every later one, which its own entry does not show.
	if rev.Kind() == game.SetupChange && c.restoresItself() {
		c.Restoring = v.SetupChanges(g.Setup, *rev.Setup)
	}
	return c
}

// Amendment says how a row's last correction changed the points, by today's rules. It is empty if the row was never
// corrected, or if today's rules cannot score the earlier version.
func (g *GameView) Amendment(row game.Revision) string {
	if row.Kind() != game.Correction {
		return ""
	}
	earlier := g.Versions(row.Key)[row.Number-2]
	seating := g.SeatingAt(row.Target())
	if earlier.Removal() || earlier.Round.Kind == scoring.Lineup || seating.Check(*earlier.Round) != nil {
		return ""
	}
	return Differences(g.Names, seating.Score(*earlier.Round, nil).Points(), g.Line(row.Key).Points(), text.Signed)
}

// LastChange describes one revision, with the points as they were when it was made.
func (g *GameView) LastChange(v Viewer, row game.Revision) Change {
	index := slices.IndexFunc(g.Log, func(rev game.Revision) bool { return rev.Key == row.Key && rev.Number == row.Number })
	return g.Changes(v, index+1, 1)[0]
}

func (c *Change) tellStart(v Viewer, setup game.Setup) {
	c.Heading = v.GameStarted()
	c.details = []string{v.List(text.Pick(setup.Names(), setup.Start().Seated)), DealInBrief(v, setup.Start())}
}

func (c *Change) tellDifference(v Viewer, before, after game.Scored, names []string) {
	if c.Kind() == game.SetupChange {
		c.tellSetup(v, before, after, names)
	} else {
		c.tellRow(v, before.Line(c.Key), after.Line(c.Key), names)
	}
	// A backdated line-up changes the rows below it too, so its own points tell too little.
	if c.IsBackdated() {
		c.details = append(c.details, v.FromRound(after.Sheet.RoundAfter(after.Position(c.Key))))
		c.points = Differences(names, before.Sheet.Totals, after.Sheet.Totals, text.Number)
	}
	// A row added at the end is ordinary play, so it is no news that it ends the game.
	addedLast := c.Kind().AddsRow() && c.Before == ""
	if !addedLast {
		c.Result = ChangedResult(v, before.Sheet, after.Sheet, names)
	}
}

// ChangedResult says how a change ends the game, reopens it, or gives it another winner. Otherwise it is empty.
func ChangedResult(v Viewer, before, after scoring.Sheet, names []string) string {
	was, is := v.Outcome(before, names), v.Outcome(after, names)
	if was != is && (before.Over() || after.Over()) {
		return was + " → " + is
	}
	return ""
}

func (c *Change) tellSetup(v Viewer, before, after game.Scored, names []string) {
	switch {
	case c.IsRestore():
		c.Heading = v.SetupRestored()
	case before.Rules != after.Rules:
		c.Heading = v.RulesChanged()
	default:
		c.Heading = v.GameChanged()
	}
	c.details = v.SetupChanges(before.Setup, after.Setup)
	c.points = Differences(names, before.Sheet.Totals, after.Sheet.Totals, text.Number)
}

// tellRow describes a change to a row. It takes the row's line before and after, each nil if the row was not on the
// sheet then.
func (c *Change) tellRow(v Viewer, was, is *scoring.Line, names []string) {
	switch {
	case is == nil:
		c.Heading = v.RowChange(c.Revision, *was)
		c.details = []string{v.Previously() + " " + v.Told(*was, names)}
		c.points = Differences(names, was.Points(), nil, text.Signed)
	case was == nil:
		c.Heading = v.RowChange(c.Revision, *is)
		c.details = []string{v.Told(*is, names)}
		if is.Round.Kind != scoring.Paper && !is.Round.IsNote() { // the details have said all there is
			c.points = Tally(is.Outcome, names)
		}
	case !c.IsRestore() && is.Seating().Rules.Explains(is.Round, was.Round):
		c.Heading = v.BidWasAdded(*is)
		c.details = []string{v.Told(*is, names), v.SamePointsAsBefore()}
	case c.Moves():
		c.Heading = v.RowChange(c.Revision, *is)
		c.details = []string{v.Told(*is, names)}
	default:
		c.Heading = v.RowChange(c.Revision, *is)
		c.details = []string{v.Told(*is, names), v.Previously() + " " + v.Told(*was, names)}
		c.points = Differences(names, was.Points(), is.Points(), text.Signed)
		if !is.Counted {
			c.details = append(c.details, v.NotCounted())
		}
	}
}

// Differences lists the players whose number changed. A list that stops short has 0 for the rest.
func Differences(names []string, before, after []int, format func(int) string) string {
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
