package text

import (
	"time"

	"amerikaner/internal/gamefile"
	"amerikaner/internal/refusal"
	"amerikaner/scoring"
)

// Question is what an import asks where a file does not say. It is empty for any other cause.
func (t Text) Question(question refusal.Code) string {
	switch question {
	case gamefile.UnsureIfSame:
		return t.say("Gjengen har et spill som ligner. Er det samme spill?", "The table has a game like this one. Is it the same game?")
	case gamefile.UnsureStart:
		return t.say("Begynner det et nytt spill midt på arket?", "Does another game start partway down the sheet?")
	case gamefile.UnsureTarget:
		return t.say("Arket fortsetter etter at noen har vunnet. Hvor mange poeng spilte dere til?", "The sheet goes on after someone has won. How many points did you play to?")
	case gamefile.UnsureDate:
		return t.say("Når ble det spilt?", "When was it played?")
	}
	return ""
}

func (t Text) answerFirst(question refusal.Code) string {
	if t.Question(question) == "" {
		return ""
	}
	return t.say("%s Svar nedenfor før du importerer.", "%s Answer below before you import.", t.Question(question))
}

func (t Text) ConfirmAnswers() string { return t.say("Bekreft", "Confirm") }

func (t Text) YesFinished() string    { return t.say("Ja, den som ledet vant", "Yes, the leader won") }
func (t Text) NoAbandoned() string    { return t.say("Nei, det ble avbrutt", "No, it was abandoned") }
func (t Text) NoStillPlaying() string { return t.say("Nei, vi spiller videre", "No, we will play on") }
func (t Text) AllAreFinished(games int) string {
	return t.say("%d spill slutter før noen har vunnet: la lederen vinne alle", "%d games stop short: let the leader win each", games)
}

func (t Text) YesTheSameGame() string {
	return t.say("Ja, behold det vi har", "Yes, keep the table’s version")
}
func (t Text) NoAnotherGame() string {
	return t.say("Nei, importer dette også", "No, import this one too")
}
func (t Text) AllAreTheSame(games int) string {
	return t.say("%d spill ligner på noen dere har: hopp over alle", "%d games are like the table’s: leave them all out", games)
}

func (t Text) StartIsGuessed() string {
	return t.say("Er dette et nytt spill, eller resten av det forrige?", "Is this another game, or the rest of the one before?")
}

// MayHoldTwoGames is for a game with a gap before the round at a position.
func (t Text) MayHoldTwoGames(sheet scoring.Sheet, position int) string {
	return t.say("%s står etter et mellomrom. Begynner et nytt spill der?", "%s comes after a gap. Does another game start there?", t.RowName(sheet.Lines[position-1]))
}
func (t Text) AnotherGame() string { return t.say("Nytt spill", "Another game") }
func (t Text) TheSameGame() string { return t.say("Samme spill", "The same game") }

func (t Text) TheSheetSays(written string) string {
	return t.say("På arket står det %s.", "The sheet says %s.", t.excerpt(written))
}

// OnDay labels the button for a day, which is given as YYYY-MM-DD.
func (t Text) OnDay(day string) string {
	parsed, _ := time.Parse(time.DateOnly, day) // the reader wrote it
	return t.Date(parsed)
}
func (t Text) DayIsUnknown(newYear string) string {
	return t.say("Vet ikke: bruk %s", "Not known: use %s", t.OnDay(newYear))
}
func (t Text) YearIsEnough(games int) string {
	return t.say("%d spill har bare årstall: bruk 1. januar for alle", "%d games have only a year: use 1 January for all", games)
}

func (t Text) NotUnicode() string {
	return t.say("Filen er ikke lagret som Unicode og er lest som Windows-1252, så rett navnene hvis noen bokstaver er feil.",
		"The file is not Unicode and was read as Windows-1252, so correct the names if any letters are wrong.")
}

func (t Text) WorksheetIsHidden() string {
	return t.say("Denne arkfanen er skjult i filen, og er ikke lest.", "This worksheet is hidden in the file, and was not read.")
}
func (t Text) ReadItToo() string { return t.say("Les den også", "Read it too") }

func (t Text) IsItFinished() string {
	return t.say("Arket slutter før noen har vunnet. Er spillet ferdig?", "The sheet stops before anyone has won. Is the game finished?")
}
