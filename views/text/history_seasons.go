package text

import (
	"amerikaner/internal/game"
	"amerikaner/internal/history"
	"amerikaner/internal/limits"
	"amerikaner/internal/refusal"
)

func (t Text) SeasonLabel() string  { return t.say("Sesong", "Season") }
func (t Text) SeasonsLabel() string { return t.say("Sesonger", "Seasons") }
func (t Text) NewSeason() string    { return t.say("Ny sesong", "New season") }
func (t Text) StartSeason() string  { return t.say("Lag sesongen", "Create the season") }
func (t Text) EditSeason() string   { return t.say("Endre sesongen", "Edit the season") }
func (t Text) DeleteSeason() string { return t.say("Slett sesongen", "Delete the season") }
func (t Text) SeasonExample() string {
	return t.say("F.eks. Påsken på hytta", "E.g. Easter at the cabin")
}
func (t Text) FirstDay() string     { return t.say("Første dag", "First day") }
func (t Text) LastDay() string      { return t.say("Siste dag", "Last day") }
func (t Text) WhoWins() string      { return t.say("Hvem vinner sesongen?", "Who wins the season?") }
func (t Text) SeasonsGames() string { return t.say("Spillene i sesongen", "The season’s games") }
func (t Text) LeaveOut() string     { return t.say("Ta ut av sesongen", "Leave out of the season") }
func (t Text) CountAgain() string   { return t.say("Ta med igjen", "Put it back") }
func (t Text) IsLeftOut() string {
	return t.say("Teller ikke i sesongen", "Does not count in the season")
}
func (t Text) TrophiesLabel() string   { return t.say("Pokaler", "Trophies") }
func (t Text) Seasons(n int) string    { return t.count(n, "sesong|sesonger", "season|seasons") }
func (t Text) NewSeasonsLabel() string { return t.say("Nye sesonger:", "New seasons:") }

func (t Text) SeasonIsOver() string { return t.say("avsluttet", "ended") }

func (t Text) NoGameCounts() string {
	return t.say("Alle spillene er tatt ut av sesongen.", "No game counts in the season. Those that were played have been left out.")
}

func (t Text) SeasonsHint() string {
	return t.say("Lag en sesong, og se hvem som vinner ferien, høsten eller hva dere vil.", "A season finds a winner for a holiday, an autumn or whatever you like.")
}

func (t Text) DaysHint() string {
	return t.say("Siste dag kan stå tom. Alle spill i perioden teller, også de dere alt har spilt. Spill etter midnatt hører til kvelden før.",
		"The last day can be left empty. Every game in the period counts, also those already played. A game past midnight belongs to the evening before.")
}

func (t Text) LeaveOutHint() string {
	return t.say("Et spill som tas ut, står fortsatt i historikken, og teller for kvelden og året.",
		"A game that is left out stays in the history, and counts for its evening and its year.")
}

func (t Text) CanLeaveOut() string {
	return t.say("Ta ut et spill som ikke skal telle", "Leave out a game that should not count")
}

func (t Text) DeleteSeasonHint(name string) string {
	return t.say("Sesongen %s, stillingen og pokalen forsvinner. Spillene blir stående i historikken.",
		"This deletes %s, its standings and its trophy. The games stay in the history.", t.Quoted(name))
}

func (t Text) SeasonIsGone() string {
	return t.say("Denne sesongen er slettet, eller hører til en annen gjeng.", "This season has been deleted, or belongs to another table.")
}

func (t Text) SeasonFormUsed() string {
	return t.say("Du har allerede laget en sesong herfra. Trykk «Lag sesongen» igjen hvis du vil ha én til.",
		"You have already created a season from here. Tap “Create the season” again for another.")
}

func (t Text) SeasonChanged(now history.Terms) string {
	return t.say("Sesongen ble endret på en annen telefon, og er nå: %s · %s · %s. Lagre igjen hvis ditt skal gjelde.",
		"The season was changed on another phone, and is now: %s · %s · %s. Save again if you still want yours.", now.Name, t.Days(now), t.MeasureName(now.Ranking))
}

func (t Text) ImportSeasons(n int) string { return t.say("Importer %s", "Import %s", t.Seasons(n)) }

func (t Text) seasonRefusal(r refusal.Error) string {
	switch r.Code {
	case history.SeasonNameMissing:
		return t.say("Sesongen må ha et navn.", "The season needs a name.")
	case history.FirstDayMissing:
		return t.say("Sesongen må ha en første dag.", "The season needs a first day.")
	case history.EndsBeforeStart:
		return t.say("Siste dag kan ikke være før første dag, %s.", "The last day cannot be before the first day, %s.", t.Date(game.Day(r.Text)))
	case history.BadRanking:
		return t.say("En sesong rangeres etter seire (wins), poeng (points) eller snitt (average), ikke %s.", "A season is ranked by wins, points or average, not by %s.", t.excerpt(r.Text))
	case history.TooManySeasons:
		return t.say("En gjeng kan ha høyst %s.", "A table can have at most %s.", t.Seasons(limits.Seasons))
	}
	return ""
}
