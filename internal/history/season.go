package history

import (
	"cmp"
	"slices"
	"time"

	"amerikaner/internal/game"
	"amerikaner/internal/refusal"
	"amerikaner/internal/tables"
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

// Check returns a refusal unless a season can have these terms.
func (t Terms) Check() error {
	switch {
	case t.Name == "":
		return SeasonNameMissing
	case t.From == "":
		return FirstDayMissing
	case !game.InPlayableYear(game.Day(t.From)):
		return refusal.Error{Code: game.BadDate, Text: t.From}
	case t.To != "" && !game.InPlayableYear(game.Day(t.To)):
		return refusal.Error{Code: game.BadDate, Text: t.To}
	case t.To != "" && t.To < t.From:
		return refusal.Error{Code: EndsBeforeStart, Text: t.From}
	case !slices.Contains(stats.SeasonMeasures(), t.Ranking):
		return refusal.Error{Code: BadRanking, Text: string(t.Ranking)}
	}
	return cmp.Or(tables.CheckNames(t.Name), tables.CheckVisible(t.Name))
}

// Edited applies the fields that a form has changed, which are those where typed differs from seen. It reports a clash
// if someone else has meanwhile given one of those fields another value. The result then has the form's value.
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
func (s Season) LeavesOut(g game.Game) bool { return slices.Contains(s.LeftOut, g.FileID) }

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

const (
	// daysInTheNews is for how long a season that has ended stays among the current ones.
	daysInTheNews = 7
	mostCurrent   = 2
)

// CurrentSeasons picks the few seasons that the home page shows: those that are on, and then those that have just
// ended. The seasons must be sorted with the last begun first.
func CurrentSeasons(seasons []Season, now time.Time) []Season {
	tonight := stats.EveningOf(now).Date()
	var on, justEnded []Season
	for _, s := range seasons {
		switch {
		case s.Period().Covers(tonight):
			on = append(on, s)
		case s.From <= tonight && s.To >= game.AddDays(tonight, -daysInTheNews):
			justEnded = append(justEnded, s)
		}
	}
	current := slices.Concat(on, justEnded)
	return current[:min(len(current), mostCurrent)]
}

// SeasonToShow picks the season to show beside a game. Of those that cover the game's evening, it prefers a current
// one, and otherwise takes the last begun. The game itself may be left out of that season.
func SeasonToShow(g game.Game, seasons []Season, now time.Time) (Season, bool) {
	onThen := slices.DeleteFunc(slices.Clone(seasons), func(s Season) bool { return !s.Period().Covers(g.Evening()) })
	preferred := append(CurrentSeasons(onThen, now), onThen...)
	if len(preferred) == 0 {
		return Season{}, false
	}
	return preferred[0], true
}

// EndedSeasons picks those whose last evening is over.
func EndedSeasons(seasons []Season, now time.Time) []Season {
	return slices.DeleteFunc(slices.Clone(seasons), func(s Season) bool { return !s.Period().OverAt(now) })
}
