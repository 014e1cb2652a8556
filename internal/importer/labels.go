package importer

import "regexp"

// The words that sheets use, in Norwegian and English. They are hints, which the arithmetic can overrule.
const (
	sumWords   = `sum|summer|sluttsum|total|totals|totalt|totalsum|i alt|til sammen|tilsammen|resultat|result|stilling|sluttstilling|sammenlagt|∑|σ`
	roundWords = `#|nr|no|rd|rnd|runde|round|omgang|giv|hand|rad|row`
	gameWords  = `spill|game|parti|kamp`
	bidWords   = `bud|bid|melding|meldt|melder|budvinner|makker|trumf|bidder|partner|trump`
	// workedOutWords start a row that follows from the rounds, and is none itself.
	workedOutWords = `plass|plassering|place|rank|snitt|gjennomsnitt|average|igjen|mangler|to go|rekord|record|beste|best|seire|wins`
	otherWords     = `dato|date|stikk|tricks|poeng|points|notat|note|notes|kommentar|comment|merknad|giver|dealer|` +
		`(antall |number of )?(runder|rounds)|vinner|winner|år|year`
)

// label matches one of some words, with or without a number: "Runde", "Runde 3:", "3. runde".
func label(words string) *regexp.Regexp {
	return regexp.MustCompile(`(?i)^(\d+\.? )?(` + words + `)[ .:#-]*(nr\.?|no\.?)? ?\d*[.:]?$`)
}

var (
	anyLabel       = label(sumWords + "|" + roundWords + "|" + gameWords + "|" + bidWords + "|" + workedOutWords + "|" + otherWords)
	roundLabel     = label(roundWords)
	gameLabel      = label(gameWords)
	bidLabel       = label(bidWords)
	workedOutLabel = label(workedOutWords)

	// aroundAName matches what surrounds the name in "- Anne:", "2. Anne", "og Anne", "Sum Anne" and "Anne poeng".
	aroundAName = regexp.MustCompile(`(?i)^([-–•*]|\d+[.)]|og|and|poeng|points|` + sumWords + `) | (poeng|points|` + sumWords + `):?$|:$`)

	sumLabel        = regexp.MustCompile(`(?i)^(` + sumWords + `)( poeng| points)?:?$`)
	adjustmentLabel = regexp.MustCompile(`(?i)^(justering|adjustment)$`)
	allPassLabel    = regexp.MustCompile(`(?i)^(passrunde|all-pass round)$`)
	// tableOnlyLabel heads a column that the export of a whole table has, and hardly any other sheet.
	tableOnlyLabel = regexp.MustCompile(`(?i)^\s*(spill-id|game id|stikk tatt|tricks taken)\s*$`)
	// satOutMark stands in place of the points of someone who was not dealt in.
	satOutMark = regexp.MustCompile(`(?i)^(x|×|/|pause|ute|fri|giver|dealer|out|sat out|(satt|sto|stod|står|sitter) over)$`)
)
