package db

import (
	"cmp"
	"time"

	"amerikaner/internal/limits"
	"amerikaner/scoring"
)

// The years in which a game can have been played.
const firstYear, lastYear = 1900, 2200

// accept decides on a revision from a form. It reports false, with no error, for one that would change
// nothing: a double tap, a retry, or the same round from a second phone.
func (g Game) accept(rev Revision) (isNew bool, err error) {
	if !rev.wellFormed() {
		return false, Refusal{Cause: BadForm}
	}
	if g.isRepeat(rev) {
		return false, nil
	}
	if err := g.checkContent(rev); err != nil {
		return false, err
	}
	versions := g.Versions(rev.Key)
	switch {
	case rev.Number != len(versions)+1:
		return false, ErrConflict
	case len(versions) > 0 && versions[len(versions)-1].SameContent(rev):
		return false, nil
	case rev.Number == 1:
		if err := g.checkPlace(rev); err != nil {
			return false, err
		}
	}
	return true, g.With(rev).checkSize()
}

func (r Revision) wellFormed() bool {
	if r.Setup != nil {
		return r.Key == SetupKey && r.Number >= 1 && r.Round == nil
	}
	return rowKeyPattern.MatchString(r.Key) && (r.Number > 1 || r.Number == 1 && r.Round != nil)
}

// isRepeat reports whether the revision is already in the log. A row may have been corrected since, but
// not removed or brought back, and a setup must still stand.
func (g Game) isRepeat(rev Revision) bool {
	versions := g.Versions(rev.Key)
	if rev.Number > len(versions) {
		return false
	}
	newest := versions[len(versions)-1]
	if rev.Removal() != newest.Removal() || rev.Number == 1 && rev.Before != versions[0].Before {
		return false
	}
	return repeats(rev, newest) || rev.Setup == nil && repeats(rev, versions[rev.Number-1])
}

// repeats lets either of two phones leave out the optional cards without causing a conflict.
func repeats(rev, stored Revision) bool {
	if rev.Number == 1 && rev.Round != nil && stored.Round != nil {
		mine, theirs := *rev.Round, *stored.Round
		mine.Trump, theirs.Trump = cmp.Or(mine.Trump, theirs.Trump), cmp.Or(theirs.Trump, mine.Trump)
		mine.Called, theirs.Called = cmp.Or(mine.Called, theirs.Called), cmp.Or(theirs.Called, mine.Called)
		return mine.Equal(theirs)
	}
	return rev.SameContent(stored)
}

func (g Game) checkContent(rev Revision) error {
	switch {
	case rev.Setup != nil:
		if len(g.Log) > 0 && len(rev.Setup.Players) != len(g.Players) {
			return Refusal{Cause: BadForm}
		}
		if err := rev.Setup.Check(); err != nil {
			return err
		}
		return g.With(rev).Play().Check()
	case rev.Round != nil:
		if err := g.Rules.Check(len(g.Players), *rev.Round); err != nil {
			return err
		}
		return CheckNote(rev.Round.Note)
	}
	return nil
}

// checkPlace checks where a new row goes. A finished game takes rows only before the one that ended it.
func (g Game) checkPlace(rev Revision) error {
	if !g.hasPlaceFor(rev) {
		return ErrConflict
	}
	sheet := g.Sheet()
	if IsRoundKey(rev.Key) && sheet.Over() || sheet.Position > 0 && g.With(rev).Position(rev.Key) > sheet.Position {
		return scoring.Problem{Code: scoring.GameOver}
	}
	return nil
}

func (g Game) hasPlaceFor(rev Revision) bool {
	if IsRoundKey(rev.Key) {
		return rev.Key == g.NextKey() && rev.Before == ""
	}
	return rev.Before == "" || indexOfKey(g.slots, rev.Before) >= 0
}

func (g Game) checkSize() error {
	if len(g.Rows) > limits.Rows {
		return Refusal{Cause: TooManyRows}
	}
	if len(g.Log) > limits.Revisions {
		return Refusal{Cause: TooManyChanges}
	}
	return nil
}

// Check returns a Refusal or a scoring.Problem unless a game can have this setup.
func (s Setup) Check() error {
	if _, err := scoring.ParseRules(len(s.Players), s.Rules.Values()); err != nil {
		return err
	}
	if err := CheckNames(s.Names()...); err != nil {
		return err
	}
	if day, err := time.Parse(time.DateOnly, s.Date); err != nil || day.Year() < firstYear || day.Year() > lastYear {
		return Refusal{Cause: BadDate, Text: s.Date}
	}
	if s.FirstDealer < 0 || s.FirstDealer >= len(s.Players) {
		return Refusal{Cause: BadDealer}
	}
	if !s.Stop.Valid() {
		return Refusal{Cause: BadForm}
	}
	return CheckNote(s.Note)
}
