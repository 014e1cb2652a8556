package text

import (
	"amerikaner/db/archive"
	"amerikaner/internal/limits"
)

func (t Text) Total() string { return t.say("Sum", "Total") }

func (t Text) fileProblem(p archive.Problem) string {
	switch p.Cause {
	case archive.TooLarge:
		return t.say("Filen er for stor: høyst %d MB, også utpakket.", "The file is too large: at most %d MB, also when unpacked.", limits.File/1_000_000)
	case archive.EmptyFile:
		return t.say("Filen er tom.", "The file is empty.")
	case archive.BadJSON:
		return t.say("Linje %d er ikke gyldig JSON (%s).", "Line %d is not valid JSON (%s).", p.Line, p.Text)
	case archive.WrongType:
		return t.say("%s har feil type verdi. Antall skrives som hele tall uten hermetegn, og navn med.", "%s has the wrong type of value. Counts are whole numbers without quotes, and names have quotes.", t.excerpt(p.Text))
	case archive.NotAGameFile:
		return t.say(`Dette er ikke en spillfil: den må ha "format": "amerikaner" og "version": 1.`, `This is not a game file: it must have "format": "amerikaner" and "version": 1.`)
	case archive.NewerVersion:
		return t.say("Filen har formatversjon %s, som er nyere enn dette programmet. Oppgrader Amerikaner.", "The file has format version %s, which is newer than this program. Upgrade Amerikaner.", p.Text)
	case archive.UnknownPlayer:
		return t.say("%s er ikke blant spillerne.", "%s is not one of the players.", t.excerpt(p.Text))
	case archive.MissingField:
		return t.say("Feltet %s mangler.", "The field %s is missing.", t.excerpt(p.Text))
	case archive.UnknownField:
		return t.say(`Feltet %s er ukjent. Husregler skal stå under "rules".`, `The field %s is unknown. House rules go under "rules".`, t.excerpt(p.Text))
	case archive.StrayField:
		return t.say("Feltet %s hører ikke til denne typen rad.", "The field %s does not belong in this kind of row.", t.excerpt(p.Text))
	case archive.BadValue:
		return t.say("Ugyldig verdi: %s.", "Invalid value: %s.", t.excerpt(p.Text))
	}
	return ""
}
