package text

import (
	"amerikaner/internal/gamefile"
	"amerikaner/internal/limits"
	"amerikaner/internal/refusal"
)

func (t Text) Total() string { return t.say("Sum", "Total") }

func (t Text) fileProblem(p refusal.Error) string {
	switch p.Code {
	case gamefile.TooLarge:
		return t.say("Filen er for stor. Den kan være på høyst %d MB, også når den er pakket ut.", "The file is too large: at most %d MB, also when unpacked.", limits.File/1_000_000)
	case gamefile.EmptyFile:
		return t.say("Her er det ingenting å lese. Filen er tom, eller du har ikke valgt noen.", "There is nothing to read: the file is empty, or none was chosen.")
	case gamefile.UnknownFormat:
		return t.say("Filen er skadet, eller av en type appen ikke kan lese. Lagre den som xlsx eller CSV (UTF-8), uten passord.", "The file is damaged, or of a kind that cannot be read. Save it as xlsx or CSV (UTF-8), with no password.")
	case gamefile.UploadGone:
		return t.say("Appen har ikke filen lenger, så ingenting ble importert. Last den opp på nytt.", "The app no longer has the file, so nothing was imported. Upload it again.")
	case gamefile.NoRoom:
		return t.say("Serveren tar imot flere store filer akkurat nå. Prøv igjen om noen minutter.", "The server is receiving several large files right now. Try again in a few minutes.")
	case gamefile.MatchGone:
		return t.say("En spiller du valgte, er slettet eller slått sammen med en annen. Se over hvem som er hvem.", "A player whom you chose has been deleted, or merged with another. Check who is who.")
	case gamefile.NoScores:
		return t.say("Fant ikke noe poengark: det må være minst to navn, med tall under eller ved siden av.", "No scoresheet was found: it needs at least two names, with numbers under or beside them.")
	case gamefile.BadCell:
		return t.say("Linje %d: %s står blant poengene, men er ikke et helt tall.", "Line %d: %s is among the points, but is not a whole number.", p.Line, t.excerpt(p.Text))
	case gamefile.NumberWithNoName:
		return t.say("Linje %d: tallet %s hører ikke til noe navn. Mangler det et navn, eller er det en celle for mye?", "Line %d: the number %s belongs to no name. Is a name missing, or is there a cell too many?", p.Line, t.excerpt(p.Text))
	case gamefile.PointsOrTotals:
		return t.say("Tallene til %s kan være poeng per runde eller summen så langt. Velg hva de er, eller hvilke regler dere spilte med.", "The numbers for %s could be points per round or running totals, and the rules do not settle it. Say which they are, or which rules were played.", p.Text)
	case gamefile.BadQuote:
		return t.say("Linje %d har et anførselstegn som ikke er lukket, eller som står midt i en celle. Fjern det, og prøv igjen.", "Line %d has a quotation mark that is not closed, or that stands in the middle of a cell. Remove it, and try again.", p.Line)
	case gamefile.Bloated:
		return t.say("Regnearket har for mange stiler, tekster eller celler. Kopier poengene til et nytt regneark, eller lagre det som CSV.", "The workbook has too many styles, strings or cells. Copy the scores to a new workbook, or save it as CSV.")
	case gamefile.UnevenColumns:
		return t.say("Linje %d har ikke like mange tall som det er navn over. Skill navn og tall med semikolon.", "Line %d does not have as many numbers as there are names above it. Separate the names and numbers with semicolons.", p.Line)
	case gamefile.FormulaNotSaved:
		return t.say("Cellen %s har en formel, men svaret er ikke lagret i filen. Åpne filen i et regneark, og lagre den på nytt eller lim inn cellene her.", "The cell %s has a formula, but its value is not saved in the file. Open the file in a spreadsheet, and save it again or paste the cells here.", t.excerpt(p.Text))
	case gamefile.TooManyRows:
		return t.say("En fil kan ha høyst %d rader og endringer til sammen. Del den opp.", "A file can have at most %d rows and changes in all. Split it up.", limits.FileRows)
	case gamefile.TooManyGames:
		return t.say("En fil kan ha høyst %d spill.", "A file can have at most %d games.", limits.Games)
	case gamefile.TooManyCells:
		return t.say("Det kan være høyst %d celler i ett ark, %d i en fil, og %d millioner med de tomme. Del filen opp.",
			"There can be at most %d cells in one sheet, %d in a file, and %d million with the blank ones. Split the file up.",
			limits.Cells, limits.CellsKept, limits.CellsRead/1_000_000)
	case gamefile.TextTooLong:
		return t.say("Et poengark som tekst kan være på høyst %d MB, og én linje på høyst %d kB.",
			"A scoresheet as text can be at most %d MB, and one line at most %d kB.", limits.SheetText/1_000_000, limits.Form/1000)
	case gamefile.GameTooLarge:
		return t.say("Ett spill kan fylle høyst %d MB av filen.", "One game can take up at most %d MB of the file.", limits.GameText/1_000_000)
	case gamefile.BadTournamentID:
		return t.say("ID-en %s må ha 8 til 40 tegn, og bare a–z og 0–9.", "The ID %s must have 8 to 40 characters, and only a–z and 0–9.", t.excerpt(p.Text))
	case gamefile.PlaceTwice:
		return t.say("Turneringen har allerede et bord %d i omgang %d.", "The tournament already has a game %d in heat %d.", p.Game, p.Got)
	case gamefile.IDTwice:
		return t.say("ID-en %s er brukt to ganger i filen.", "The ID %s is used twice in the file.", t.excerpt(p.Text))
	case gamefile.ListTooLong:
		return t.say("Listen %s kan ha høyst %d oppføringer.", "The list %s can have at most %d items.", t.excerpt(p.Text), p.Max)
	case gamefile.WholeTable:
		return t.say("Denne oversikten over alle spillene mangler kolonnen «amerikaner», der reglene står. Last den ned på nytt, eller bruk spillfilen (JSON).",
			"This overview of a whole table lacks the column “amerikaner”, which has the rules. Download it again, or use the game file (JSON).")
	case gamefile.OutOfOrder:
		return t.say("Linje %d står ikke på sin plass i spillet, eller spillets første linje mangler. Linjene må stå i samme rekkefølge som da de ble lastet ned.",
			"Line %d is out of place in its game, or the game’s first line is missing. The lines must be in the order that they were downloaded in.", p.Line)
	case gamefile.BadSettings:
		return t.say("Linje %d: teksten i kolonnen «amerikaner» er endret, og kan ikke leses. Last ned filen på nytt.",
			"Line %d: the text in the column “amerikaner” has been changed, and cannot be read. Download the file again.", p.Line)
	case gamefile.NoColumnFor:
		return t.say("Linje %d: %s er med i spillet, men ingen kolonne har det navnet.", "Line %d: %s is in the game, but no column has that name.", p.Line, t.excerpt(p.Text))
	case gamefile.BadJSON:
		return t.say("Linje %d er ikke gyldig JSON (%s).", "Line %d is not valid JSON (%s).", p.Line, p.Text)
	case gamefile.WrongType:
		return t.say("%s har feil type verdi. Tall skal være hele og stå uten anførselstegn. Navn skal stå i anførselstegn.", "%s has the wrong type of value. Counts are whole numbers without quotes, and names have quotes.", t.excerpt(p.Text))
	case gamefile.NotAGameFile:
		return t.say(`Dette er ikke en spillfil: den må ha "format": "amerikaner" og "version": 1 eller 2.`, `This is not a game file: it must have "format": "amerikaner" and "version": 1 or 2.`)
	case gamefile.NewerVersion:
		return t.say("Filen har formatversjon %s, som er nyere enn dette programmet. Oppgrader Amerikaner.", "The file has format version %s, which is newer than this program. Upgrade Amerikaner.", p.Text)
	case gamefile.UnknownPlayer:
		return t.say("%s er ikke blant spillerne.", "%s is not one of the players.", t.excerpt(p.Text))
	case gamefile.MissingField:
		return t.say("Feltet %s mangler.", "The field %s is missing.", t.excerpt(p.Text))
	case gamefile.UnknownField:
		return t.say(`Feltet %s er ukjent. Husregler skal stå under "rules".`, `The field %s is unknown. House rules go under "rules".`, t.excerpt(p.Text))
	case gamefile.StrayField:
		return t.say("Feltet %s hører ikke til denne typen rad.", "The field %s does not belong in this kind of row.", t.excerpt(p.Text))
	case gamefile.NotInADeal:
		return t.say(`"deal" kan bare ha playing, tricks, kitty og min_bid.`, `"deal" can hold only playing, tricks, kitty and min_bid.`)
	case gamefile.BadTime:
		return t.say("%s er ikke et tidspunkt. Skriv det slik: 2024-12-31T19:30:00Z.", "%s is not a time. Write it like 2024-12-31T19:30:00Z.", t.excerpt(p.Text))
	case gamefile.BadValue:
		return t.say("Det kan ikke stå %s her.", "Invalid value: %s.", t.excerpt(p.Text))
	}
	return t.answerFirst(p.Code)
}
