package text

import (
	"strings"

	"amerikaner/internal/export"
	"amerikaner/scoring"
)

// SpreadsheetWords returns the labels in exported spreadsheets. They stay as they were released, whatever the pages
// say, since people's own formulas look for them, and so does the import.
func (t Text) SpreadsheetWords() export.Words {
	return export.Words{
		Round: t.say("Runde", "Round"), Sum: t.say("Sum", "Total"), Note: t.say("Notat", "Note"),
		Yes: t.say("Ja", "Yes"), No: t.say("Nei", "No"),
		Kind: t.kindInSpreadsheet, Lineup: t.lineupInSpreadsheet,
		Columns: strings.Split(t.say("Spill-ID,Dato,Runde,Type,Budvinner,Makker,Bud,Stikk tatt,Klart,Notat",
			"Game ID,Date,Round,Kind,Bidder,Partner,Bid,Tricks taken,Made,Note"), ","),
	}
}

func (t Text) kindInSpreadsheet(kind scoring.Kind) string {
	switch kind {
	case scoring.Bid:
		return t.say("Bud", "Bid")
	case scoring.Amerikaner:
		return "Amerikaner"
	case scoring.PairAmerikaner:
		return t.say("Amerikaner med makker", "Amerikaner with a partner")
	case scoring.AllPass:
		return t.say("Passrunde", "All-pass round")
	case scoring.Paper:
		return t.say("Runde fra papir", "Round from paper")
	case scoring.Redeal:
		return t.say("Ny utdeling", "Redeal")
	case scoring.Adjustment:
		return t.say("Justering", "Adjustment")
	case scoring.Lineup:
		return t.say("Spillerbytte", "Line-up")
	}
	return ""
}

// lineupInSpreadsheet describes a line-up in the released words. It borrows some phrases from the pages, and a test
// fails if one of them changes.
func (t Text) lineupInSpreadsheet(line scoring.Line, names []string) string {
	return t.lineupChange(line, names, t.dealInSpreadsheet)
}

func (t Text) dealInSpreadsheet(d scoring.Deal) string {
	if d.Kitty == 0 {
		return t.say("Ingen byttekort, bud fra\u00a0%d", "No kitty, bids from\u00a0%d", d.LowestBid())
	}
	return t.say("%d byttekort, bud fra\u00a0%d", "A kitty of %d, bids from\u00a0%d", d.Kitty, d.LowestBid())
}
