package text

import (
	"time"
)

func (t Text) HistoryTitle() string { return t.say("Historikk", "History") }
func (t Text) Search() string       { return t.say("Søk", "Search") }
func (t Text) SearchLabel() string  { return t.say("Navn, notat eller dato", "Name, note or date") }
func (t Text) Filters() string      { return t.say("Finn et spill", "Search and filter") }
func (t Text) All() string          { return t.say("Alle", "All") }
func (t Text) YearLabel() string    { return t.say("År", "Year") }
func (t Text) PlayedBy() string     { return t.say("Spiller", "Player") }
func (t Text) WonBy() string        { return t.say("Vinner", "Winner") }
func (t Text) StateLabel() string   { return t.say("Status", "Status") }
func (t Text) ShowAllGames() string { return t.say("Vis alle spill", "Show all games") }
func (t Text) NoMatch() string {
	return t.say("Fant ingen slike spill.", "No games match the search.")
}
func (t Text) BinTitle() string { return t.say("Papirkurv", "Bin") }
func (t Text) DeleteGame() string {
	return t.say("Legg spillet i papirkurven", "Move the game to the bin")
}
func (t Text) EmptyBin() string    { return t.say("Tøm papirkurven", "Empty the bin") }
func (t Text) Erase() string       { return t.say("Slett for godt", "Delete for good") }
func (t Text) DeleteTable() string { return t.say("Slett hele gjengen", "Delete the whole table") }

func (t Text) DayOfMonth(day time.Time) string {
	return t.say("%d. %s", "%d %s", day.Day(), t.monthName(day))
}

// StateFilter names a state that the history can be filtered by.
func (t Text) StateFilter(state string) string {
	switch state {
	case "finished":
		return t.say("Ferdig", "Finished")
	case "abandoned":
		return t.say("Avbrutt", "Abandoned")
	}
	return t.InProgress()
}

func (t Text) NoGamesYet() string {
	return t.say("Ingen spill ennå. Alle spillene deres havner her, med navn, poeng og vinner.",
		"No games yet. Every game that you score ends up here, with its names, totals and winner.")
}

func (t Text) BinHint(games int) string {
	if games == 0 {
		return t.say("Papirkurven er tom. Spill som slettes, havner her og kan hentes tilbake.", "The bin is empty. Deleted games go here, and can be brought back.")
	}
	return t.say("Det som ligger her, er ikke med i historikken eller stillingen.", "Anything here is left out of the history and the standings.")
}

func (t Text) EmptyBinHint(games int) string {
	return t.say("%s slettes for godt, for hele gjengen. Det kan ikke angres. Sikkerhetskopiene på serveren blir liggende til de byttes ut.", "%s will be deleted for good, for everyone at the table. That cannot be undone. The server’s backups remain until they are replaced.", t.Games(games))
}

func (t Text) DeleteTableHint(table string, games int) string {
	return t.say("Gjengen «%s» slettes for godt, med %s, papirkurven og alle spillere, også på de andre telefonene. Det kan ikke angres.",
		"The table “%s” will be deleted for good, with %s, its bin and all its players, on the other phones too. That cannot be undone.", table, t.Games(games))
}

func (t Text) EditPlayer() string { return t.say("Endre spilleren", "Edit the player") }
func (t Text) NameLabel() string  { return t.say("Navn", "Name") }
func (t Text) Retired() string    { return t.say("har sluttet", "retired") }
func (t Text) Retire() string     { return t.say("Har sluttet å spille", "Has stopped playing") }
func (t Text) Unretire() string   { return t.say("Har begynt å spille igjen", "Is playing again") }
func (t Text) MergeTitle() string { return t.say("Samme person som", "The same person as") }
func (t Text) Merge() string      { return t.say("Slå sammen", "Merge") }
func (t Text) NoPlayers() string {
	return t.say("Spillerne dukker opp her etter det første spillet.", "The players turn up here after the first game.")
}

func (t Text) RetireHint() string {
	return t.say("Den som har sluttet, blir ikke foreslått i nye spill. Gamle spill og resultater blir stående.", "Someone who has stopped playing is not suggested for new games. Their games and results stay.")
}

func (t Text) MergeHint(gone, kept string) string {
	return t.say("%[2]s får alle spillene til %[1]s, og navnet %[1]s forsvinner. Ingen poeng endres. Det kan ikke angres.",
		"%[2]s gets all of %[1]s’s games, and the name %[1]s disappears. No scores change. That cannot be undone.", gone, kept)
}

func (t Text) Reset() string { return t.say("Nullstill", "Reset") }

func (t Text) MergeQuestion(gone, kept string) string {
	return t.say("Er %s og %s samme person?", "Are %s and %s the same person?", gone, kept)
}

func (t Text) FinishedBy(names []string) string {
	return t.say("%s var med til slutten", "finished by %s", t.List(names))
}

func (t Text) AheadOf(ahead, behind string) string {
	return t.say("%s foran %s", "%s ahead of %s", ahead, behind)
}

// ShortDay and ShortMonth label a chart: "24. des" and "des 2026".
func (t Text) ShortDay(day time.Time) string {
	return t.say("%d. %s", "%d %s", day.Day(), t.monthName(day)[:3])
}

func (t Text) ShortMonth(day time.Time) string { return t.monthName(day)[:3] + day.Format(" 2006") }
