package text

import (
	"strings"
	"time"

	"amerikaner/internal/game"
	"amerikaner/internal/history"
)

func (t Text) ThisYear() string    { return t.say("I år", "This year") }
func (t Text) MorePeriods() string { return t.say("Flere", "More") }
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
func (t Text) NoResultsYet() string { return t.say("Ingen ferdige spill", "No finished games") }
func (t Text) GamesLabel() string   { return t.say("Spill", "Games") }
func (t Text) PointsInAll() string  { return t.say("Poeng", "Points") }
func (t Text) Wins(n int) string    { return t.count(n, "seier|seire", "win|wins") }
func (t Text) NthGame(n int) string { return t.say("Spill %d", "Game %d", n) }

// NamelessPlayer stands in for a name that a picture cannot draw. It has a letter, A for 0, since a number could be
// taken for a place.
func (t Text) NamelessPlayer(n int) string { return t.say("Spiller %c", "Player %c", 'A'+n%26) }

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

// PeriodName names a period as of now, which is in the player's zone. It may say "tonight", so do not store it.
func (t Text) PeriodName(p history.Period, now time.Time) string {
	switch p.Kind {
	case history.ASeason:
		return p.Season.Name
	case history.AnEvening:
		if p.Name == history.TonightAt(now).Name {
			return t.Tonight()
		}
		return t.Weekday(game.Day(p.Name), now)
	case history.AYear:
		return p.Name
	}
	return t.AllTime()
}

// Days is a season's first and last.
func (t Text) Days(terms history.Terms) string {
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

func (t Text) EveningOf(day time.Time) string {
	return t.say("Kvelden %s", "The evening of %s", t.Date(day))
}

func (t Text) SeeStandings() string { return t.say("Se stillingen", "Standings") }

func (t Text) TonightsGames() string { return t.say("Kveldens spill", "Tonight’s games") }
