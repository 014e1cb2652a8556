package text

import (
	"time"

	"amerikaner/internal/game"
	"amerikaner/internal/history"
	"amerikaner/scoring/stats"
)

func (t Text) MeasureName(by stats.Measure) string {
	switch by {
	case stats.ByWins:
		return t.say("Flest seire", "Most wins")
	case stats.ByPoints:
		return t.say("Flest poeng", "Most points")
	case stats.ByAverage:
		return t.say("Best i snitt", "Best average")
	}
	return t.say("Høyest styrke", "Highest rating")
}

func (t Text) MeasureRule(by stats.Measure) string {
	switch by {
	case stats.ByWins:
		return t.say("Flest seire vinner. Står det likt, avgjør poengsummen.", "Games won are counted. Ties go to the most points.")
	case stats.ByPoints:
		return t.say("Sluttsummene legges sammen. Står det likt, avgjør antall seire.", "The final totals are added up. Ties go to the most wins.")
	case stats.ByAverage:
		return t.say("Flest poeng per spill vinner. Du må ha spilt minst halvparten så mange spill som den som har spilt flest. Står det likt, avgjør antall seire.",
			"The most points per game wins. You need at least half as many games as whoever has played most. Ties go to the most wins.")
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
	case stats.ByAverage:
		return t.say("%s i snitt", "%s a game", t.Average(by.Of(s), 10))
	}
	return t.say("%d i styrke", "rated %d", s.Rating())
}

// SecondFigure is the figure that breaks a tie.
func (t Text) SecondFigure(by stats.Measure, s stats.Standing) string {
	if by == stats.ByWins {
		return t.Points(s.Points)
	}
	return t.Wins(s.Wins.Hits)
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
	if by == stats.ByAverage {
		return t.say("Snittet spill for spill. Etter %s: %s.", "The average game by game. After %s: %s.", t.Games(games), tally)
	}
	return t.say("Seirene spill for spill. Etter %s: %s.", "The wins game by game. After %s: %s.", t.Games(games), tally)
}

func (t Text) RaceCounts(by stats.Measure) string {
	if by == stats.ByPoints {
		return t.say("Poeng til sammen", "Points so far")
	}
	if by == stats.ByAverage {
		return t.say("Poeng i snitt", "Average so far")
	}
	return t.say("Seire til sammen", "Wins so far")
}

// Against explains the order of two players who are level on the first figure.
func (t Text) Against(by stats.Measure, own, other stats.Placing, name string) string {
	ours, theirs := t.SecondFigure(by, own.Standing), t.SecondFigure(by, other.Standing)
	switch {
	case own.Place == other.Place:
		return t.say("Deler plassen med %s, som har like mange seire og poeng.", "Shares the place with %s, who has as many wins and points.", name)
	case own.Place < other.Place:
		return t.say("%s har også %s, men ligger bak med %s mot %s.", "%s also has %s, but is behind with %s against %s.", name, t.Figure(by, other.Standing), theirs, ours)
	}
	return t.say("%s har også %s, men ligger foran med %s mot %s.", "%s also has %s, but is ahead with %s against %s.", name, t.Figure(by, other.Standing), theirs, ours)
}

func (t Text) LeftBeforeTheEnd() string {
	return t.say("Gikk før slutten, så det teller ikke", "Left before the end, so it does not count")
}

func (t Text) SoFar(points int) string { return t.say("til sammen %s", "in all %s", Number(points)) }

func (t Text) NthWin(n int) string { return t.say("%d. seier", "win %d", n) }

// WinsIn is the words in front of an evening's count of wins.
func (t Text) WinsIn(evening history.Period, now time.Time) string {
	if evening.Name == history.TonightAt(now).Name {
		return t.say("Seire i kveld:", "Tonight’s wins:")
	}
	return t.say("Seire %s:", "Wins on %s:", t.DayOfMonth(game.Day(evening.Name)))
}

func (t Text) WhatCounts() string {
	return t.say("Bare ferdige spill teller, og bare for dem som var med til slutten. En delt seier teller for alle vinnerne.",
		"Only finished games count, and only for those who were there at the end. A shared win counts for each winner.")
}

func (t Text) MoreAbout(name string) string { return t.say("Mer om %s", "More about %s", name) }

func (t Text) LeastGamesNow(games int) string {
	return t.say("Nå er grensen %s.", "That now takes %s.", t.Games(games))
}

func (t Text) NoPlaceYet(games int) string {
	return t.say("Det må %s til for å få en plassering", "It takes %s to get a place", t.Games(games))
}
