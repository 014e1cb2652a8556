package text

import (
	"strings"
	"time"

	"amerikaner/internal/game"
	"amerikaner/scoring/stats"
)

func (t Text) ThisYear() string    { return t.say("I år", "This year") }
func (t Text) MorePeriods() string { return t.say("Velg periode", "Pick a period") }
func (t Text) PeriodsTitle() string {
	return t.say("Sesonger, kvelder og år", "Seasons, evenings and years")
}
func (t Text) EveningsLabel() string { return t.say("Kvelder", "Evenings") }
func (t Text) YearsLabel() string    { return t.say("År", "Years") }
func (t Text) OlderEvenings() string {
	return t.say("Eldre kvelder i historikken", "Older evenings in the history")
}
func (t Text) RaceHeading() string { return t.say("Kappløpet", "The race") }
func (t Text) TheGames() string    { return t.say("Spillene", "The games") }
func (t Text) Share() string       { return t.say("Del", "Share") }
func (t Text) SharePicture() string {
	return t.say("Del resultatet som bilde", "Share the result as a picture")
}
func (t Text) PictureIsReady() string {
	return t.say("Bildet er klart. Trykk igjen.", "The picture is ready. Tap again.")
}
func (t Text) NoResultsYet() string   { return t.say("Ingen ferdige spill", "No finished games") }
func (t Text) NoResult() string       { return t.say("Ikke ferdigspilt", "Not finished") }
func (t Text) GamesLabel() string     { return t.say("Spill", "Games") }
func (t Text) PointsInAll() string    { return t.say("Poeng", "Points") }
func (t Text) Wins(n int) string      { return t.count(n, "seier|seire", "win|wins") }
func (t Text) NthGame(n int) string   { return t.say("Spill %d", "Game %d", n) }
func (t Text) NthPlayer(n int) string { return t.say("Spiller %d", "Player %d", n) }

func (t Text) MorePlayers(n int) string { return t.say("og %d til", "and %d more", n) }

// Weekday names an evening. The year is left out while it is this one.
func (t Text) Weekday(day, now time.Time) string {
	nb := strings.Fields("Søndag Mandag Tirsdag Onsdag Torsdag Fredag Lørdag")
	name := t.say(nb[day.Weekday()], day.Weekday().String())
	if day.Year() == now.Year() {
		return name + " " + t.DayOfMonth(day)
	}
	return name + " " + t.Date(day)
}

// PeriodName is true on the day that it is read. Now is in the player's zone.
func (t Text) PeriodName(p game.Period, now time.Time) string {
	switch p.Kind {
	case game.ASeason:
		return p.Season.Name
	case game.AnEvening:
		if p.Name == game.TonightAt(now).Name {
			return t.Tonight()
		}
		return t.Weekday(game.Day(p.Name), now)
	case game.AYear:
		return p.Name
	}
	return t.AllTime()
}

// Days is a season's first and last.
func (t Text) Days(terms game.Terms) string {
	from, to := game.Day(terms.From), game.Day(terms.To)
	switch {
	case terms.To == "":
		return t.say("Fra %s", "From %s", t.Date(from))
	case terms.To == terms.From:
		return t.Date(from)
	case from.Year() == to.Year():
		return t.DayOfMonth(from) + " – " + t.Date(to)
	}
	return t.Date(from) + " – " + t.Date(to)
}

func (t Text) MeasureName(by stats.Measure) string {
	switch by {
	case stats.ByWins:
		return t.say("Flest seire", "Most wins")
	case stats.ByPoints:
		return t.say("Flest poeng", "Most points")
	}
	return t.say("Høyest styrke", "Highest rating")
}

func (t Text) MeasureRule(by stats.Measure) string {
	switch by {
	case stats.ByWins:
		return t.say("Hvert vunnet spill teller. Står det likt, avgjør summen av poengene.", "Each game won counts. If that is level, the sum of the points decides.")
	case stats.ByPoints:
		return t.say("Sluttsummene legges sammen. Står det likt, avgjør flest seire.", "The final totals are added up. If that is level, most wins decides.")
	}
	return t.RatingMethod()
}

// Figure is what a measure looks at first, with its unit.
func (t Text) Figure(by stats.Measure, s stats.Standing) string {
	switch by {
	case stats.ByWins:
		return t.Wins(s.Wins.Hits)
	case stats.ByPoints:
		return t.Points(s.Points)
	}
	return t.say("%d i styrke", "rated %d", s.Rating())
}

// SecondFigure is what parts those who are level.
func (t Text) SecondFigure(by stats.Measure, s stats.Standing) string {
	if by == stats.ByWins {
		return t.Points(s.Points)
	}
	return t.Wins(s.Wins.Hits)
}

func (t Text) EveningOf(day time.Time) string {
	return t.say("Kvelden %s", "The evening of %s", t.Date(day))
}

// MostNamed is how many names a headline holds.
const MostNamed = 3

// Champions says who has won a period that is over, or else who leads it.
func (t Text) Champions(names []string, over bool) string {
	switch {
	case over && len(names) > MostNamed:
		return t.say("%s delte seieren", "%s shared the win", t.Players(len(names)))
	case len(names) > MostNamed:
		return t.say("%s deler ledelsen", "%s share the lead", t.Players(len(names)))
	case over && len(names) == 1:
		return t.say("%s vant", "%s won", names[0])
	case over:
		return t.say("%s delte seieren", "%s shared the win", t.List(names))
	case len(names) == 1:
		return t.say("%s leder", "%s leads", names[0])
	}
	return t.say("%s deler ledelsen", "%s share the lead", t.List(names))
}

func (t Text) AfterGames(games int) string { return t.say("etter %s", "after %s", t.Games(games)) }

func (t Text) TapForSums() string {
	return t.say("Trykk på et navn for å se regnestykket.", "Tap a name to see the sums.")
}

func (t Text) NoGamesInPeriod() string {
	return t.say("Ingen spill i denne perioden.", "No games in this period.")
}

func (t Text) PeriodRace(by stats.Measure, games int, tally string) string {
	if by == stats.ByPoints {
		return t.say("Poengene spill for spill. Etter %s: %s.", "The points game by game. After %s: %s.", t.Games(games), tally)
	}
	return t.say("Seirene spill for spill. Etter %s: %s.", "The wins game by game. After %s: %s.", t.Games(games), tally)
}

func (t Text) RaceCounts(by stats.Measure) string {
	if by == stats.ByPoints {
		return t.say("Poeng til sammen", "Points so far")
	}
	return t.say("Seire til sammen", "Wins so far")
}

// Against says why one line of a ranking stands where it does, beside another that has the same first figure.
func (t Text) Against(by stats.Measure, own, other stats.Placing, name string) string {
	ours, theirs := t.SecondFigure(by, own.Standing), t.SecondFigure(by, other.Standing)
	switch {
	case own.Place == other.Place:
		return t.say("Deler plassen med %s, som har like mange seire og poeng.", "Shares the place with %s, who has as many wins and points.", name)
	case own.Place < other.Place:
		return t.say("%s har også %s, men er bak med %s mot %s.", "%s also has %s, but is behind with %s against %s.", name, t.Figure(by, other.Standing), theirs, ours)
	}
	return t.say("%s har også %s, men er foran med %s mot %s.", "%s also has %s, but is ahead with %s against %s.", name, t.Figure(by, other.Standing), theirs, ours)
}

func (t Text) LeftBeforeTheEnd() string {
	return t.say("Gikk før slutten, så det teller ikke", "Left before the end, so it does not count")
}

func (t Text) SoFar(points int) string { return t.say("til sammen %s", "in all %s", Number(points)) }

func (t Text) WhatCounts() string {
	return t.say("Bare ferdige spill teller, og for dem som var med til slutten. En delt seier teller for begge.",
		"Only finished games count, and for those who were there at the end. A shared win counts for each winner.")
}

func (t Text) MoreAbout(name string) string { return t.say("Mer om %s", "More about %s", name) }

func (t Text) BoardTitle() string { return t.say("Poengtavle", "Scoreboard") }

func (t Text) BoardHeading() string { return t.say("Poengtavle til TV", "Scoreboard for the TV") }

func (t Text) BoardHint() string {
	return t.say("Skriv adressen inn på TV-en én gang, med store eller små bokstaver. Tavlen følger alle spillene ved bordet, og viser kvelden og sesongen. De som ser på, kan ikke endre noe.",
		"Type the address on the TV once, in capitals or not. The board follows every game at the table, and shows the evening and the season. Those who watch cannot change anything.")
}

func (t Text) BoardWaits() string {
	return t.say("Tavlen er klar. Spillet kommer opp her når dere begynner.", "The board is ready. The game appears here when you start.")
}

// AboutTheApp is all that a chat's preview gets of an invite or of a table's board.
func (t Text) AboutTheApp() string {
	return t.say("Poengføring for kortspillet amerikaner.", "A scorekeeper for the card game Amerikaner.")
}

func (t Text) SeeStandings() string { return t.say("Se tabellen", "Standings") }

func (t Text) TonightsGames() string { return t.say("Kveldens spill", "Tonight’s games") }
