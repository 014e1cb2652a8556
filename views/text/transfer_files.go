package text

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"amerikaner/internal/game"
	"amerikaner/internal/history"
	"amerikaner/internal/importer"
	"amerikaner/scoring"
)

func (t Text) ExportTitle() string {
	return t.say("Skriv ut, last ned eller send", "Print, download or send")
}
func (t Text) ImportTitle() string   { return t.say("Importer og eksporter", "Import and export") }
func (t Text) ResultHeading() string { return t.say("Resultatet som tekst", "The result as text") }
func (t Text) CopyOrShare() string   { return t.say("Kopier eller del", "Copy or share") }
func (t Text) Print() string         { return t.say("Skriv ut", "Print") }
func (t Text) PrintGame() string     { return t.say("Skriv ut spillet", "Print the game") }
func (t Text) BlankTitle() string    { return t.say("Tomt poengark", "A blank scoresheet") }
func (t Text) Download() string      { return t.say("Last ned", "Download") }
func (t Text) DownloadAll() string   { return t.say("Last ned alle spillene", "Download all the games") }
func (t Text) AsGameFile() string {
	return t.say("Spillfil, med alle detaljer (JSON)", "Game file, with every detail (JSON)")
}
func (t Text) AsExcel() string {
	return t.say("Regneark for Excel (xlsx)", "Spreadsheet for Excel (xlsx)")
}
func (t Text) AsCSV() string { return t.say("Regneark som tekst (CSV)", "Spreadsheet as text (CSV)") }
func (t Text) ImportHeading() string {
	return t.say("Importer gamle poengark", "Import old scoresheets")
}
func (t Text) FileLabel() string    { return t.say("Velg en fil", "Choose a file") }
func (t Text) PasteSheet() string   { return t.say("Eller lim inn et poengark", "Or paste a scoresheet") }
func (t Text) Uploading() string    { return t.say("Laster opp", "Uploading") }
func (t Text) ShowPreview() string  { return t.say("Se over først", "Check it first") }
func (t Text) PreviewTitle() string { return t.say("Slik ble det lest", "How it was read") }
func (t Text) KnownNames() string   { return t.say("Har spilt før:", "Have played before:") }
func (t Text) NewNames() string     { return t.say("Nye spillere:", "New players:") }
func (t Text) ReadAgain() string    { return t.say("Les arket på nytt", "Read the sheet again") }
func (t Text) NumbersLabel() string {
	return t.say("Tallene på arket er", "The numbers on the sheet are")
}
func (t Text) EmptyIsToday() string {
	return t.say("Står feltet tomt, brukes dagens dato.", "Leave it empty for today.")
}
func (t Text) AllRowsFit() string {
	return t.say("Alle radene ser riktige ut.", "Every row looks right.")
}
func (t Text) Suspect() string     { return t.say("kan ikke stemme", "cannot be right") }
func (t Text) AnotherFile() string { return t.say("Velg en annen fil", "Choose another file") }

func (t Text) ImportHint() string {
	return t.say("Bruk en spillfil, et Excel-ark eller vanlig tekst, med runder eller bare sluttsummer. Før noe lagres, får du se hvordan arket ble lest, og om noe er regnet feil.",
		"Use a game file, an Excel sheet or plain text, with rounds or only final totals. Before anything is saved, you see how it was read, and any row that cannot be right.")
}

func (t Text) Numbers(numbers importer.Numbers) string {
	switch numbers {
	case importer.RunningTotals:
		return t.say("Summen så langt", "Running totals")
	case importer.RoundPoints:
		return t.say("Poeng per runde", "Points per round")
	}
	return t.say("La appen finne det ut", "Let the app work it out")
}

func (t Text) ReadAs(numbers importer.Numbers) string {
	return t.say("Lest som %s.", "Read as %s.", lower(t.Numbers(numbers)))
}

func (t Text) FileHolds(games, present int) string {
	if present == 0 {
		return t.say("Filen har %s.", "The file has %s.", t.Games(games))
	}
	return t.say("Filen har %s. Gjengen har %d fra før.", "The file has %s. The table already has %d.", t.Games(games), present)
}

func (t Text) Presence(p history.Presence) string {
	if p == history.InBin {
		return t.say("Spillet ligger i papirkurven. Du kan hente det tilbake derfra.", "It is in the bin, and can be brought back from there.")
	}
	return t.say("Gjengen har dette spillet fra før.", "The table already has this game.")
}

func (t Text) ConfirmImport(games int) string {
	if games == 0 {
		return t.say("Ingenting nytt: gå til historikken", "Nothing new: go to the history")
	}
	return t.say("Importer %s", "Import %s", t.Games(games))
}

func (t Text) AndMore(games int) string {
	return t.say("… og %s.", "… and %s.", t.count(games, "spill til", "more game|more games"))
}

func (t Text) LogsLeftOut(games int) string {
	return t.say("I %s stemmer ikke listen over endringer med rundene. Rundene blir importert, men ikke listen.",
		"In %s the change log does not match the rounds. The rounds are imported, but not the log.", t.Games(games))
}

func figures(points []int) string {
	items := make([]string, len(points))
	for i, n := range points {
		items[i] = Number(n)
	}
	return strings.Join(items, ", ")
}

// Suspicion says why a row from paper cannot be right, and what would fit.
func (t Text) Suspicion(s scoring.Suspicion, points []int, rules scoring.Rules) string {
	said := figures(points) + ": " + t.Flaw(s.Flaw, rules)
	if s.Nearest != nil {
		said += t.say("; %s ville stemt", "; %s would fit", figures(s.Nearest))
	}
	return said + "."
}

func (t Text) Flaw(flaw scoring.Flaw, rules scoring.Rules) string {
	switch flaw {
	case scoring.PairDiffers:
		if rules.Shares != scoring.EqualShares {
			return t.say("husregelen sier at %s", "the pair must follow the rule that %s", lower(t.RuleValue("shares", string(rules.Shares))))
		}
		return t.say("melder og makker må få like mye", "the pair must score alike")
	case scoring.NoSuchBid:
		return t.say("ingen melding gir disse poengene", "no legal bid gives these points")
	case scoring.DefenderBelowNil:
		return t.say("stikkene står med minus der det skal være pluss, eller omvendt", "the tricks have a minus where there should be a plus, or the other way round")
	case scoring.TooManyForMade:
		return t.say("motspillerne har for mange stikk til at meldingen kan ha holdt", "the defenders have too many tricks for the bid to have been made")
	case scoring.TooFewForFailed:
		return t.say("motspillerne har for få stikk til at meldingen kan ha røket", "the defenders have too few tricks for the bid to have failed")
	case scoring.NotTheWholeDeal:
		return t.say("stikkene går ikke opp i en runde på %s", "the tricks do not fit a deal of %s", t.Tricks(rules.Tricks))
	case scoring.NothingFits:
		return t.say("ingen runde kan gi disse poengene med disse reglene", "no round gives these points under these rules")
	}
	return ""
}

// ResultText is a game's result for a chat, the highest total first.
func (t Text) ResultText(g game.Game) string {
	sheet, names := g.Sheet(), g.Names()
	seats := slices.Clone(sheet.Seating().Seated)
	slices.SortStableFunc(seats, func(a, b int) int { return cmp.Compare(sheet.Totals[b], sheet.Totals[a]) })
	lines := []string{"Amerikaner, " + t.Date(g.Day()), t.Outcome(sheet, names)}
	for _, seat := range seats {
		lines = append(lines, names[seat]+": "+strconv.Itoa(sheet.Totals[seat]))
	}
	if gone := sheet.Seating().Gone; len(gone) > 0 {
		lines = append(lines, t.ThoseWhoLeft(sheet, names, strconv.Itoa))
	}
	return strings.Join(lines, "\n")
}

func (t Text) RowsAfterTheEnd(rows int) string {
	return t.say("Med disse reglene er spillet slutt mens det står %s igjen på arket. Spilte dere til flere poeng, kan du endre reglene.",
		"By these rules the sheet has %s after the end. If you played to a higher target, change the rules.", t.count(rows, "rad|rader", "row|rows"))
}

func (t Text) FitsOtherRulesFor(rules scoring.Rules, dealtIn int) string {
	return t.say("Alle radene stemmer med disse reglene: %s · %s.", "Every row fits under these rules: %s · %s.", t.CardsEach(rules.Deal), t.RulesInBriefFor(rules, dealtIn))
}

func (t Text) FileIsReady() string {
	return t.say("Filen er klar. Trykk igjen.", "The file is ready. Tap again.")
}
