package text

import (
	"amerikaner/internal/game"
	"amerikaner/internal/history"
	"amerikaner/internal/importer"
)

func (t Text) AsItWillBeStored() string {
	return t.say("Slik blir spillet lagret", "The game as it will be saved")
}
func (t Text) UndoChoices() string { return t.say("Angre valgene mine", "Undo my choices") }
func (t Text) ChangeDateOrRules() string {
	return t.say("Endre dato eller regler", "Change the date or rules")
}
func (t Text) ChangeDate() string      { return t.say("Endre dato", "Change the date") }
func (t Text) DateAndRules() string    { return t.say("Dato og regler", "Date and rules") }
func (t Text) UseForEveryGame() string { return t.say("Bruk på alle spillene", "Use for every game") }
func (t Text) SeeItInTheSheet() string { return t.say("Se det i arket", "See it in the sheet") }
func (t Text) EmptyIsAsRead() string {
	return t.say("Står feltet tomt, brukes datoen på arket, eller dagens.", "Leave it empty for the date on the sheet, or else today.")
}
func (t Text) WhoIsWho() string   { return t.say("Hvem er hvem?", "Who is who?") }
func (t Text) ANewPlayer() string { return t.say("Ny spiller", "New player") }
func (t Text) WhoIsWhoHint() string {
	return t.say("Er det en dere har fra før, bare skrevet annerledes? Velg hvem. Appen husker det til neste gang.",
		"Choose a known player if a name is spelt another way. The app remembers it for next time.")
}

func (t Text) AndMoreLines(lines int) string {
	return t.say("… og %s.", "… and %s.", t.count(lines, "linje til|linjer til", "more line|more lines"))
}

func (t Text) SomeDiffer(games int) string {
	return t.say("Gjengen har en annen utgave av %s.", "The table has another version of %s.", t.Games(games))
}

func (t Text) SomeLackADate(games int) string {
	return t.say("Fant ingen dato for %s. Uten dato brukes dagens.", "No date was found for %s. With none, today’s is used.", t.Games(games))
}
func (t Text) TableHasItOtherwise() string {
	return t.say("Gjengen har en annen utgave av dette spillet.", "The table has another version of this game.")
}
func (t Text) ImportAsSecond() string {
	return t.say("Ta det med som et eget spill", "Take it as a second game")
}
func (t Text) WillHaveBoth() string {
	return t.say("Importerer du, får dere begge.", "If you import, the table will have both.")
}
func (t Text) LeaveItOut() string {
	return t.say("Ikke ta det med", "Leave it out")
}
func (t Text) KeepOwnVersion() string {
	return t.say("Behold den vi har", "Keep the table’s version")
}

func (t Text) VersionInFile(g game.Game) string {
	return t.say("I filen", "In the file") + t.version(g)
}
func (t Text) VersionAtTable(g game.Game) string {
	return t.say("I appen", "At the table") + t.version(g)
}

func (t Text) version(g game.Game) string {
	sheet := g.Sheet()
	return " (" + t.Date(g.Day()) + ", " + t.Length(sheet) + "): " + TallyOf(g.Participants(), g.Names(), sheet.Totals, Number)
}

// WhatAnExportHolds is for the download of a whole table.
func (t Text) WhatAnExportHolds(guest bool) string {
	if guest {
		return t.say("Spill som ligger i papirkurven, er ikke med.", "Games in the bin are left out.")
	}
	return t.say("Skal gjengen flytte, bruker du spillfilen. Den har også papirkurven, sesongene og endringene.",
		"To move the table, use the game file. It also has the bin, the seasons and the changes.")
}

func (t Text) AlsoIncluded() string { return t.say("Blir også med:", "Also included:") }

// Additions lists what an import brings besides games and seasons.
func (t Text) Additions(a history.Additions) string {
	var parts []string
	add := func(n int, nb, en string) {
		if n > 0 {
			parts = append(parts, t.count(n, nb, en))
		}
	}
	add(a.Tournaments, "turnering|turneringer", "tournament|tournaments")
	add(a.Bin, "spill i papirkurven", "game in the bin|games in the bin")
	add(a.Players, "spiller uten spill|spillere uten spill", "player with no games|players with no games")
	add(a.Renames, "navnebytte|navnebytter", "change of name|changes of name")
	add(a.Spellings, "annen skrivemåte|andre skrivemåter", "other spelling|other spellings")
	return t.List(parts)
}

func (t Text) ImportTheRest() string { return t.say("Importer det som er nytt", "Import what is new") }

func (t Text) OldResultTitle() string {
	return t.say("Skriv inn et gammelt resultat", "Enter an old result")
}
func (t Text) SaveResult() string    { return t.say("Lagre resultatet", "Save the result") }
func (t Text) AnotherResult() string { return t.say("Skriv inn ett til", "Enter another") }
func (t Text) CorrectTotals() string { return t.say("Rett summene", "Correct the totals") }
func (t Text) FinalTotals() string   { return t.say("Sluttsummer", "Final totals") }
func (t Text) MoreThanFour() string {
	return t.say("Flere enn fire spillere", "More than four players")
}
func (t Text) NthPlayer(number int) string { return t.say("Spiller %d", "Player %d", number) }
func (t Text) OldResultHint() string {
	return t.say("Har dere bare sluttsummene, som i hytteboka? Spillet teller for seire og styrke, men ikke for meldinger eller runder.",
		"Do you have only the final totals, as in a cabin book? The game counts for wins and ratings, but not for bids or rounds.")
}

func (t Text) TheSheetAsRead() string      { return t.say("Arket, rad for rad", "The sheet, row by row") }
func (t Text) Worksheet(number int) string { return t.say("Arkfane %d", "Worksheet %d", number) }
func (t Text) TurnTheSheet() string        { return t.say("Snu arket", "Turn the sheet") }
func (t Text) GridHint() string {
	return t.say("Er en rad eller kolonne lest feil? Trykk på knappen foran eller over den.", "Was a row or a column misread? Tap the button in front of it or above it.")
}

func (t Text) NamesRun(direction importer.Direction) string {
	if direction == importer.Down {
		return t.say("Navnene står under hverandre i filen, så arket er snudd.", "The file has the names under each other, so the sheet has been turned.")
	}
	return t.say("Står navnene nedover?", "Do the names run down?")
}

func (t Text) AskRole(isRow bool) string {
	if isRow {
		return t.say("Hva er denne raden?", "What is this row?")
	}
	return t.say("Hva er denne kolonnen?", "What is this column?")
}

// SheetRole names the role of a row or a column. It is short, to fit over a column of numbers.
func (t Text) SheetRole(role importer.Role, isRow bool) string {
	switch role {
	case importer.Names:
		return t.say("Navn", "Names")
	case importer.Round:
		if isRow {
			return t.say("Runde", "Round")
		}
		return t.say("Nr.", "No.")
	case importer.FirstRound:
		return t.say("Nytt spill", "New game")
	case importer.Final:
		return t.say("Helt spill", "Whole game")
	case importer.Adjustment:
		return t.say("Straff/bonus", "Adjustment")
	case importer.Sum:
		return t.say("Sum", "Sum")
	case importer.Points:
		return t.say("Poeng", "Points")
	case importer.RunningTotal:
		return t.say("Sum hittil", "Total so far")
	case importer.Bid:
		return t.say("Melding", "Bid")
	case importer.Date:
		return t.say("Dato", "Date")
	case importer.Note:
		return t.say("Notat", "Note")
	case importer.Ignored:
		return t.say("Ikke brukt", "Not used")
	}
	return ""
}

func (t Text) RoleHint(role importer.Role, isRow bool) string {
	switch role {
	case importer.Names:
		return t.say("Hvem tallene under hører til", "The players whose numbers follow")
	case importer.Round:
		if isRow {
			return t.say("En spilt runde", "A round that was played")
		}
		return t.say("Nummeret på runden", "The number of the round")
	case importer.FirstRound:
		return t.say("Første runde i et nytt spill med de samme navnene", "The first round of another game under the same names")
	case importer.Final:
		return t.say("Sluttsummene i et helt spill", "The final totals of a whole game")
	case importer.Adjustment:
		return t.say("Straff eller bonus, som ikke sjekkes", "A penalty or a bonus, which is not checked")
	case importer.Sum:
		if isRow {
			return t.say("Sjekkes mot rundene", "It is checked against the rounds")
		}
		return t.say("Stillingen, med et navn ved hver sum", "The standings, with a name beside each sum")
	case importer.Points:
		return t.say("Det én spiller fikk i hver runde", "What one player got in each round")
	case importer.RunningTotal:
		return t.say("Summen til én spiller så langt", "One player’s running total")
	case importer.Bid:
		return t.say("Hvem som meldte, eller hvor mye", "Who bid, or how much")
	case importer.Date:
		return t.say("Når det ble spilt", "When it was played")
	case importer.Note:
		return t.say("Tekst som følger med runden", "Words that are kept with the round")
	case importer.Ignored:
		return t.say("Hoppes over", "It is skipped")
	}
	return ""
}
