package text

import (
	"slices"
	"strconv"
	"strings"
	"time"

	"amerikaner/internal/game"
	"amerikaner/internal/gamefile"
	"amerikaner/internal/importer"
	"amerikaner/scoring"
)

// Finding is one mistake on a scoresheet. Lead says where it is.
type Finding struct{ Lead, Reason string }

// Findings has one entry for each mistake, though it may show both as a suspect row and as a wrong sum.
func (t Text) Findings(g game.Game, notes importer.SheetNotes) []Finding {
	sheet, names := g.Sheet(), g.Names()
	suspects := sheet.Suspicions()
	var findings []Finding
	for _, line := range sheet.Lines {
		if suspicion, found := suspects[line.Position]; found {
			lead := t.RowName(line) + " " + t.Suspect() + "."
			reason := t.suspectRow(line, suspicion, notes, names)
			if i := slices.IndexFunc(notes.WrongSums, func(sum gamefile.WrongSum) bool { return sum.Follows == line.Position }); i >= 0 {
				reason += " " + t.WrongSum(notes.WrongSums[i], names)
			}
			findings = append(findings, Finding{lead, reason})
		}
		for _, sum := range notes.WrongSums {
			if sum.Row == line.Position && sum.Follows == 0 {
				findings = append(findings, Finding{t.say("%s er lagt sammen feil.", "%s is added up wrong.", t.RowName(line)), t.WrongSum(sum, names)})
			}
		}
	}
	for _, sum := range notes.WrongSums {
		if sum.Row == 0 && sum.Follows == 0 {
			findings = append(findings, Finding{t.say("En sum er feil.", "A sum is wrong."), t.WrongSum(sum, names)})
		}
	}
	return findings
}

func (t Text) WrongSum(sum gamefile.WrongSum, names []string) string {
	return t.say("Summen til %s står som %s, men radene gir %s.", "The sum for %s is written as %s, but the rows add up to %s.",
		names[sum.Seat], Number(sum.Written), Number(sum.Actual))
}

// suspectRow names each player whose number alone could be the mistake, the likeliest first.
func (t Text) suspectRow(line scoring.Line, suspicion scoring.Suspicion, notes importer.SheetNotes, names []string) string {
	fixes, rules := notes.Fixes[line.Position], line.Seating().Rules
	if len(fixes) == 0 {
		return t.Suspicion(suspicion, line.Round.DealtInPoints(), rules)
	}
	var ways []string
	for _, fix := range fixes {
		ways = append(ways, t.say("%s står med %s, men skulle hatt %s", "%s has %s, but should have %s", names[fix.Seat], Number(fix.Written), Number(fix.Right)))
	}
	said := strings.Join(ways, t.say(". Eller: ", ". Or: ")) + ". " + upper(t.Flaw(suspicion.Flaw, rules))
	if notes.Numbers == importer.RunningTotals { // the round's points are not on the sheet
		return said + "."
	}
	return said + t.say("; %s ville stemt.", "; %s would fit.", figures(fixes[0].AppliedTo(line.Round).DealtInPoints()))
}

// ReadingOf says what a game's numbers were taken for.
func (t Text) ReadingOf(notes importer.SheetNotes) string {
	if notes.FinalOnly {
		return t.say("Lest som sluttsummer, uten runder.", "Read as final totals, with no rounds.")
	}
	return t.ReadAs(notes.Numbers)
}

func (t Text) DateFound(day time.Time, undated bool) string {
	if undated {
		return t.NoDateFound()
	}
	return t.say("Spilt %s.", "Played on %s.", t.Date(day))
}

func (t Text) NoDateFound() string { return t.say("Fant ingen dato.", "No date was found.") }

func (t Text) NotUsed() string {
	return t.say("Dette er ikke brukt, og derfor ikke sjekket:", "This was not used, and so not checked:")
}

func (t Text) Leftover(l importer.Leftover) string {
	cells := make([]string, len(l.Cells))
	for i, cell := range l.Cells {
		cells[i] = t.excerpt(cell)
		if n, err := strconv.Atoi(cell); err == nil {
			cells[i] = Number(n)
		}
	}
	if l.Hidden {
		return t.say("Skjult arkfane %d, linje %d: %s", "Hidden worksheet %d, line %d: %s", max(l.Worksheet, 1), l.Line, strings.Join(cells, ", "))
	}
	if l.Worksheet > 0 {
		return t.say("Arkfane %d, linje %d: %s", "Worksheet %d, line %d: %s", l.Worksheet, l.Line, strings.Join(cells, ", "))
	}
	return t.say("Linje %d: %s", "Line %d: %s", l.Line, strings.Join(cells, ", "))
}
