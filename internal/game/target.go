package game

import "amerikaner/scoring"

// Target is the revision that a form will write, before it has any content. The fields are those of Revision.
type Target struct {
	Key    string
	Number int
	Before string
}

// Kind is that of a revision which saves a round at this target.
func (t Target) Kind() Kind {
	switch {
	case t.Number != 1:
		return Correction
	case isRoundKey(t.Key):
		return NextRound
	}
	return Insertion
}

// With is the revision that saves a round at this target.
func (t Target) With(round scoring.Round) Revision {
	return Revision{Key: t.Key, Number: t.Number, Before: t.Before, Round: &round}
}

// Removal is the revision that takes the target's row off the sheet.
func (t Target) Removal() Revision { return Revision{Key: t.Key, Number: t.Number, Before: t.Before} }

// Target is the revision without its content.
func (r Revision) Target() Target { return Target{Key: r.Key, Number: r.Number, Before: r.Before} }

// Next is the target that replaces this revision.
func (r Revision) Next() Target { return Target{Key: r.Key, Number: r.Number + 1} }

// Awaits reports whether a target is still its key's next revision.
func (g Game) Awaits(target Target) bool { return target.Number == len(g.Versions(target.Key))+1 }

// NextSetup is the target that replaces the game's setup.
func (g Game) NextSetup() Target { return Target{Key: SetupKey, Number: g.SetupNumber + 1} }

// SetupBefore is the setup that was on the page when a form was made to write the setup revision with this number. For
// a number that no form can have had, it is the current setup.
func (g Game) SetupBefore(number int) Setup {
	versions := g.Versions(SetupKey)
	if number < 2 || number > len(versions) {
		return g.Setup
	}
	return *versions[number-2].Setup
}
