package text

import (
	"strconv"
	"strings"
)

// The words that only an organiser meets.

func (t Text) TournamentLabel() string {
	return t.say("Hva heter turneringen?", "The tournament’s name")
}
func (t Text) TournamentExample() string { return t.say("F.eks. Påskecupen", "E.g. The Easter cup") }
func (t Text) WhoIsHere() string         { return t.say("Hvem er her?", "Who is here?") }
func (t Text) TickEveryone() string      { return t.say("Velg alle", "Tick everyone") }
func (t Text) RoundsInAGame() string     { return t.say("Runder i hvert spill", "Rounds in each game") }
func (t Text) StartTournament() string   { return t.say("Trekk første omgang", "Draw the first heat") }
func (t Text) NextHeat() string          { return t.say("Neste omgang", "The next heat") }
func (t Text) DrawHeat(n int) string     { return t.say("Trekk omgang %d", "Draw heat %d", n) }
func (t Text) DrawAgain() string         { return t.say("Trekk på nytt", "Draw again") }
func (t Text) HowToSeat() string         { return t.say("Hvem møter hvem?", "Who meets whom?") }
func (t Text) MixedDraw() string         { return t.say("Bland", "Mix") }
func (t Text) MixedDrawHint() string     { return t.say("Nye motspillere", "New opponents") }
func (t Text) ByStandings() string       { return t.say("Finale", "A final") }
func (t Text) ByStandingsHint() string   { return t.say("De beste møtes", "The best meet") }
func (t Text) GamesAndSeats() string     { return t.say("Bord og faste plasser", "Games and fixed places") }
func (t Text) HowManyGames() string      { return t.say("Hvor mange bord?", "How many games?") }
func (t Text) UsualGames() string        { return t.say("Helst fire ved hvert", "Four in each, if possible") }
func (t Text) KeepSomeone() string       { return t.say("Fast plass for", "A fixed seat for") }
func (t Text) KeepAt() string            { return t.say("Ved", "At") }
func (t Text) NoOne() string             { return t.say("Ingen", "Nobody") }
func (t Text) ChooseSomeone() string     { return t.say("Velg", "Choose") }
func (t Text) ChangeSeating() string     { return t.say("Endre plasseringen", "Change the seating") }
func (t Text) SwapTwo() string           { return t.say("La to bytte plass", "Swap two people") }
func (t Text) SwapOne() string           { return t.say("Den ene", "One") }
func (t Text) SwapOther() string         { return t.say("Den andre", "The other") }
func (t Text) SwapThem() string          { return t.say("Bytt plass", "Swap them") }
func (t Text) CrownWinner() string       { return t.say("Kår vinneren", "Crown the winner") }
func (t Text) ResumeTournament() string {
	return t.say("Fortsett turneringen", "Resume the tournament")
}
func (t Text) EditTournament() string   { return t.say("Navn og regler", "Name and rules") }
func (t Text) DeleteTournament() string { return t.say("Slett turneringen", "Delete the tournament") }
func (t Text) LetPeopleIn() string      { return t.say("Slipp inn de andre", "Let the others in") }
func (t Text) CodeAndTV() string        { return t.say("QR-kode og TV", "QR code and TV") }
func (t Text) CodeOnTV() string         { return t.say("Vis QR-kode på TV-en", "Show a QR code on the TV") }

func (t Text) ChangeSeatingHint() string {
	return t.say("Bytt plass, eller trekk på nytt", "Swap two people, or draw again")
}

func (t Text) CodeIsOnTV() string { return t.say("Koden vises på TV-en.", "The code is on the TV.") }
func (t Text) CodeOffTV() string  { return t.say("Ta koden bort fra TV-en", "Take the code off the TV") }

func (t Text) CodeOnTVHint() string {
	return t.say("Alle som har adressen til poengtavlen, kan da bli gjester. Gjester ser alle spillene til gjengen, til dere fjerner dem.",
		"Anyone with the board’s address can then become a guest. Guests see all the table’s games until you remove them.")
}

func (t Text) TournamentBoardHint() string {
	return t.say("Skriv inn adressen på TV-en. Tavlen viser bordene, poengene og stillingen.", "Type the address on the TV. The board shows the games, the scores and the standings.")
}

func (t Text) ScanForTournament() string {
	return t.say("Skann koden, og trykk på navnet ditt.", "Scan the code, and tap your name.")
}

func (t Text) NamesLabel(someAreListed bool) string {
	if someAreListed {
		return t.say("Flere navn", "More names")
	}
	return t.say("Navnene", "The names")
}

func (t Text) NamesHint() string {
	return t.say("Ett på hver linje, eller med komma mellom", "One on each line, or with commas between")
}

func (t Text) RoundsInAGameHint() string {
	return t.say("Så blir bordene ferdige samtidig. Et bord med fem spiller noen flere runder.", "So the games finish together. A game of five plays a few more rounds.")
}

func (t Text) PeopleHere(n int) string {
	return t.count(n, "deltaker|deltakere", "person|people") + t.say(". Har noen kommet eller gått?", ". Has anyone come or gone?")
}

// GamesOfSizes is one answer to HowManyGames, such as "3 games: 5 + 4 + 4".
func (t Text) GamesOfSizes(games int, sizes []int) string {
	var each []string
	for _, size := range sizes {
		each = append(each, strconv.Itoa(size))
	}
	return strings.TrimSuffix(t.gamesOfHeat(games)+": "+strings.Join(each, " + "), ": ")
}

func (t Text) RulesApplyFromNextHeat() string {
	return t.say("Reglene gjelder fra neste trekning. Et spill som er trukket, endres fra menyen der.",
		"The rules apply from the next draw. Change a game that has been drawn from its own menu.")
}

func (t Text) DeleteTournamentHint() string {
	return t.say("Stillingen og pokalen blir borte. Spillene blir stående i historikken, som vanlige spill.",
		"Its standings and its trophy go. The games stay in the history, as ordinary games.")
}

func (t Text) DrawNeedsSignal() string {
	return t.say("Du trenger dekning for å trekke neste omgang eller kåre vinneren. Det som er ført, er tatt vare på.",
		"Drawing the next heat or crowning the winner needs a signal. What has been entered is kept.")
}

func (t Text) DropHeatAndCrown(heat int) string {
	return t.say("Stryk omgang %d, og kår vinneren", "Drop heat %d, and crown the winner", heat)
}

func (t Text) DrawnMeanwhile() string {
	return t.say("En annen telefon trakk først, så dette ble ikke gjort. Se over bordene.", "Another phone drew first, so this was not done. Look over the games.")
}

func (t Text) ReseatedMeanwhile() string {
	return t.say("Plasseringen er endret etter at du åpnet siden, så ingen byttet plass. Se over, og prøv igjen.",
		"The seating has changed since you opened the page, so nobody was swapped. Look it over, and try again.")
}

func (t Text) TournamentFormUsed() string {
	return t.say("Dette skjemaet har alt startet en turnering. Trykk igjen for å starte en til.",
		"This form has already started a tournament. Tap again to start another.")
}
