package history

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"amerikaner/internal/game"
	"amerikaner/internal/history"
	"amerikaner/internal/tables"
	"amerikaner/internal/tournament"
	"amerikaner/scoring"
	"amerikaner/scoring/stats"
	"amerikaner/views/text"
	"amerikaner/views/ui"
)

// Poster is a result, in the words and figures that a picture of it has.
type Poster struct {
	Occasion, Headline, Details string
	Rows                        []PosterRow
	// Footnote is about those who have no row.
	Footnote string
	Race     []PosterLine
	// Notes take the place of the race.
	Notes []PosterNote
}

// PosterRow is one player. Place is 0 for someone who has none.
type PosterRow struct {
	Place, Colour        int
	Name, Initial        string
	Figure, SecondFigure string
	// Remark goes under the name, in a row with no figures.
	Remark string
}

// PosterNote is a sentence under a small heading.
type PosterNote struct{ Heading, Text string }

// PosterLine is one player's line in the chart. Skipped is how many steps come before its first value.
type PosterLine struct {
	Colour, Skipped int
	Values          []int
}

// Legible returns what a font can draw of a text, which may be nothing.
type Legible func(string) string

// names returns the names as a picture can draw them. A name that the font cannot draw at all gets a stand-in. One that
// loses letters and so equals another gets a number.
func (legible Legible) names(v ui.Viewer, names []string) []string {
	drawn := make([]string, len(names))
	for i, name := range names {
		drawn[i] = legible(name)
	}
	told, nameless := slices.Clone(drawn), 0
	for i, name := range drawn {
		switch {
		case name == "":
			told[i] = v.NamelessPlayer(nameless)
			nameless++
		case name != names[i] && ui.CountOf(name, drawn) > 1:
			told[i] = name + " (" + strconv.Itoa(i+1) + ")"
		}
	}
	return told
}

func posterLines(c ui.Chart) []PosterLine {
	var lines []PosterLine
	for _, s := range c.Series {
		lines = append(lines, PosterLine{Colour: s.Colour, Skipped: s.Skipped, Values: s.Values})
	}
	return lines
}

// GamePoster is the poster for one game. It says nothing of the table, since a read-only link leads to it too.
func GamePoster(v ui.Viewer, stored game.Game, legible Legible) Poster {
	g := ui.ViewOf(stored)
	names := legible.names(v, g.Names)
	p := Poster{Occasion: v.Date(g.Day()), Headline: v.InProgress(), Details: v.Length(g.Sheet)}
	if !g.Sheet.HasOnlyTotals() {
		p.Race = posterLines(ui.RaceChart(v, g))
	}
	switch {
	case len(g.Sheet.Winners) > text.MostNamed:
		p.Headline = v.Champions(text.Pick(names, g.Sheet.Winners), true)
	case g.Sheet.Finished():
		p.Headline = v.Cheer(g.Sheet.End, names)
	case g.Sheet.Over():
		p.Headline = v.State(g.Sheet.End)
	}
	for _, f := range g.Ranked() {
		row := PosterRow{Colour: g.Colours[f.Seat], Name: names[f.Seat], Initial: ui.Initial(names[f.Seat]), Figure: text.Number(g.Sheet.Totals[f.Seat])}
		if g.Sheet.Finished() {
			row.Place = f.Place
		}
		p.Rows = append(p.Rows, row)
	}
	if gone := g.Seating.Gone; len(gone) > 0 {
		p.Footnote = v.ThoseWhoLeft(g.Sheet, names, text.Number)
	}
	return p
}

// PeriodPoster is the poster for a period's standings. It gives the date and never "tonight", since people keep
// pictures.
func PeriodPoster(v ui.Viewer, f ui.Figures, legible Legible) Poster {
	s := ui.Rank(f)
	p := Poster{Occasion: v.NameOfPeriod(f.Period), Headline: v.NoResultsYet()}
	switch f.Period.Kind {
	case history.AnEvening:
		p.Occasion = v.EveningOf(game.Day(f.Period.Name))
	case history.ASeason:
		p.Occasion = cmp.Or(legible(f.Period.Season.Name), v.SeasonLabel())
	}
	if len(s.Ranking) == 0 {
		return p
	}
	names, colours := legible.names(v, s.RankedNames()), s.TopStyles(1).Colours
	p.Headline = v.StatsTitle()
	if leaders := len(stats.Leaders(s.Ranking)); leaders > 0 {
		p.Headline = v.Champions(names[:leaders], s.IsSettled(v))
	}
	p.Details = v.Games(f.Finished) + " · " + strings.ToLower(v.MeasureName(f.Period.By))
	if f.Period.Kind == history.ASeason {
		p.Details = v.Games(f.Finished) + " · " + v.Days(f.Period.Season.Terms)
	}
	if hasRace(s) {
		p.Race = posterLines(s.RaceChart(v))
	}
	for i, line := range s.Top() {
		p.Rows = append(p.Rows, PosterRow{
			Place: line.Place, Colour: colours[i], Name: names[i], Initial: ui.Initial(names[i]),
			Figure: v.Figure(f.Period.By, line.Standing), SecondFigure: v.SecondFigure(f.Period.By, line.Standing),
		})
	}
	if rest := len(s.Ranking) - len(p.Rows); rest > 0 {
		p.Footnote = v.MorePlayers(rest)
	}
	return p
}

// TournamentPoster is the poster for a tournament's standings.
func TournamentPoster(v ui.Viewer, cup tournament.Played, legible Legible) Poster {
	cup.Name = legible(cup.Name)
	p := Poster{Occasion: v.TournamentName(cup.Tournament), Headline: v.NoResultsYet()}
	if !cup.HasResults() {
		return p
	}
	var people []tables.Player
	for _, line := range cup.Standings {
		people = append(people, line.Who)
	}
	names := legible.names(v, tables.NamesOf(people))
	top := cup.Standings[:min(len(people), scoring.MaxSeated)]
	colours := tables.DistinctColours(people[:len(top)])
	for i, line := range top {
		p.Rows = append(p.Rows, PosterRow{
			Place: line.Place, Colour: colours[i], Name: names[i], Initial: ui.Initial(names[i]),
			Figure: v.PlacePoints(line.Points), SecondFigure: v.InAllGames(line.Total),
		})
	}
	var leaders []string
	for i, line := range cup.Standings {
		if line.Place == 1 {
			leaders = append(leaders, names[i])
		}
	}
	p.Headline = v.Champions(leaders, cup.Ended)
	p.Details = v.Date(game.Day(cup.Evening())) + " · " + v.Players(len(people)) + " · " + v.Heats(len(cup.Heats))
	if rest := len(people) - len(top); rest > 0 {
		p.Footnote = v.MorePlayers(rest)
	}
	return p
}

// ReviewPoster is the poster for a year or a season in review.
func ReviewPoster(v ui.Viewer, f ui.Figures, legible Legible) Poster {
	p := PeriodPoster(v, f, legible)
	s := ui.Rank(f)
	if len(s.Ranking) == 0 {
		return p
	}
	names := legible.names(v, tables.NamesOf(f.Players))
	nameOf := func(player int64) string {
		if i := slices.Index(tables.IDsOf(f.Players), player); i >= 0 {
			return names[i]
		}
		return ""
	}
	p.Occasion = v.ReviewTitle(p.Occasion)
	p.Details = v.Games(f.Finished) + " · " + v.Evenings(f.Evenings)
	p.Race = nil
	if s.Ranking[0].Place == 0 {
		p.Headline = v.NoChampionYet()
	}
	if f.BestHand.Hand != nil {
		p.Notes = append(p.Notes, PosterNote{v.BestHand(), v.HandInBrief(f.BestHand.Hand, nameOf)})
	}
	if f.WorstFall.Hand != nil {
		p.Notes = append(p.Notes, PosterNote{v.WorstFall(), v.HandInBrief(f.WorstFall.Hand, nameOf)})
	}
	p.Notes = append(p.Notes, PosterNote{v.ClosestGame(), v.CloseFinish(f.Closest, nameOf)})
	// The rows are those of the standings, but only for the regulars, and with words in place of figures.
	feats := f.Feats(s.Ranking)
	var rows []PosterRow
	for i, line := range s.Top() {
		if own := slices.IndexFunc(feats, func(feat stats.Feat) bool { return feat.Player == line.Player }); own >= 0 {
			row := p.Rows[i]
			row.Figure, row.SecondFigure, row.Remark = "", "", v.Feat(feats[own], nameOf(feats[own].Partner))
			rows = append(rows, row)
		}
	}
	p.Rows, p.Footnote = rows, ""
	if rest := len(s.Ranking) - len(rows); rest > 0 {
		p.Footnote = v.MorePlayers(rest)
	}
	return p
}
