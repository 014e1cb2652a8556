package game

import (
	"cmp"
	"slices"

	"amerikaner/scoring/stats"
)

// Season is a named stretch of evenings with standings of its own.
type Season struct {
	// ID is in the season's URL, and FileID in its table's export.
	ID     int64
	FileID string
	Terms
	// LeftOut holds the FileIDs of the games that do not count in it.
	LeftOut []string
}

// Terms is what a table decides about a season.
type Terms struct {
	Name string
	// From and To are the first and the last evening, as YYYY-MM-DD. To is empty for a season with no end.
	From, To string
	Ranking  stats.Measure
}

// Check returns a Refusal unless a season can have these terms.
func (t Terms) Check() error {
	switch {
	case t.Name == "":
		return Refusal{Cause: SeasonNameMissing}
	case t.From == "":
		return Refusal{Cause: FirstDayMissing}
	case !inPlayableYear(Day(t.From)):
		return Refusal{Cause: BadDate, Text: t.From}
	case t.To != "" && !inPlayableYear(Day(t.To)):
		return Refusal{Cause: BadDate, Text: t.To}
	case t.To != "" && t.To < t.From:
		return Refusal{Cause: EndsBeforeStart, Text: t.From}
	case t.Ranking != stats.ByWins && t.Ranking != stats.ByPoints:
		return Refusal{Cause: BadRanking, Text: string(t.Ranking)}
	}
	return cmp.Or(CheckNames(t.Name), CheckVisible(t.Name))
}

// Edited returns the terms with what a form has changed from those that it showed. It reports a clash if someone else
// has given one of the same fields another value. The result then has the form's.
func (t Terms) Edited(seen, typed Terms) (edited Terms, clash bool) {
	field := func(current, seen, typed string) string {
		if typed == seen {
			return current
		}
		clash = clash || current != seen && current != typed
		return typed
	}
	edited = Terms{
		Name:    field(t.Name, seen.Name, typed.Name),
		From:    field(t.From, seen.From, typed.From),
		To:      field(t.To, seen.To, typed.To),
		Ranking: stats.Measure(field(string(t.Ranking), string(seen.Ranking), string(typed.Ranking))),
	}
	return edited, clash
}

// LeavesOut reports whether a game has been taken out of the season.
func (s Season) LeavesOut(g Game) bool { return slices.Contains(s.LeftOut, g.FileID) }

// Among finds a season among a table's own: by its FileID, or else by having the same terms.
func (s Season) Among(known []Season) (Season, bool) {
	i := slices.IndexFunc(known, func(k Season) bool { return k.FileID == s.FileID })
	if i < 0 {
		i = slices.IndexFunc(known, func(k Season) bool { return k.Terms == s.Terms })
	}
	if i < 0 {
		return Season{}, false
	}
	return known[i], true
}

// NewSeasons lists those of a file's seasons that an import adds.
func NewSeasons(incoming, known []Season) []Season {
	return slices.DeleteFunc(slices.Clone(incoming), func(s Season) bool {
		_, found := s.Among(known)
		return found
	})
}
