package text_test

import (
	"slices"
	"strings"
	"testing"

	"amerikaner/internal/testkit/scoringtest"
	"amerikaner/scoring"
	"amerikaner/views/text"
)

func TestTheSpreadsheetKeepsItsReleasedWords(t *testing.T) {
	kinds := []scoring.Kind{
		scoring.Bid, scoring.Amerikaner, scoring.PairAmerikaner, scoring.AllPass, scoring.Paper, scoring.Redeal, scoring.Adjustment, scoring.Lineup,
	}
	for language, want := range map[text.Text]string{
		text.Norwegian: "Runde,Sum,Notat,Ja,Nei," +
			"Spill-ID,Dato,Runde,Type,Budvinner,Makker,Bud,Stikk tatt,Klart,Notat," +
			"Bud,Amerikaner,Amerikaner med makker,Passrunde,Runde fra papir,Ny utdeling,Justering,Spillerbytte",
		text.English: "Round,Total,Note,Yes,No," +
			"Game ID,Date,Round,Kind,Bidder,Partner,Bid,Tricks taken,Made,Note," +
			"Bid,Amerikaner,Amerikaner with a partner,All-pass round,Round from paper,Redeal,Adjustment,Line-up",
	} {
		w := language.SpreadsheetWords()
		words := slices.Concat([]string{w.Round, w.Sum, w.Note, w.Yes, w.No}, w.Columns)
		for _, kind := range kinds {
			words = append(words, w.Kind(kind))
		}
		if got := strings.Join(words, ","); got != want {
			t.Errorf("got  %s\nwant %s", got, want)
		}
	}
}

func TestTheSpreadsheetTellsLineupsAsReleased(t *testing.T) {
	lineups := []struct {
		row    string
		change func(*scoring.Round)
		nb, en string
	}{
		{"0 1 2 3", nil, "Samme spillere som før", "The same players as before"},
		{"1 0 2 3", nil, "Ny rekkefølge: Bjørn, Anne, Kari og Ola", "New order: Bjørn, Anne, Kari and Ola"},
		{"1 0 4 3 4<2", nil, "Åse tar over for Kari", "Åse takes over from Kari"},
		{"1 0 4", nil, "Ola forlater spillet · Alle spiller · 17 kort hver", "Ola leaves the game · All play · 17 cards each"},
		{"1 0 4 3 3+2", nil, "Ola er tilbake · Ola\u00a0+2 · Alle spiller · 13 kort hver", "Ola is back · Ola\u00a0+2 · All play · 13 cards each"},
		{
			"1 0 4 3 5 5+-7", func(r *scoring.Round) { r.Lineup.Deal.Playing = new(4) },
			"Per blir med på −7 poeng · Fire spiller", "Per joins on −7 points · Four play",
		},
		{
			"1 0 4 3 5 6", func(r *scoring.Round) { r.Lineup.Dealer, r.Note = new(0), "kaffe" },
			"Liv blir med · Anne gir · «kaffe»", "Liv joins · Anne deals · “kaffe”",
		},
		{
			"1 0 4 3 5 6", func(r *scoring.Round) { r.Lineup.Deal.MinBid = new(5) },
			"Ingen byttekort, bud fra\u00a05", "No kitty, bids from\u00a05",
		},
		{
			"1 0 4 3 5 6", func(r *scoring.Round) { r.Lineup.Deal.Kitty, r.Lineup.Deal.MinBid = new(2), new(6) },
			"2 byttekort, bud fra\u00a06", "A kitty of 2, bids from\u00a06",
		},
	}
	evening := scoringtest.ParseEvening(t, 7, 4, "")
	for _, l := range lineups {
		round := scoringtest.ParseRound(t, "lineup "+l.row)
		if l.change != nil {
			l.change(&round)
		}
		evening.Rounds = append(evening.Rounds, round)
	}
	for i, line := range evening.Sheet().Lines {
		for language, want := range map[text.Text]string{text.Norwegian: lineups[i].nb, text.English: lineups[i].en} {
			if got := language.SpreadsheetWords().Lineup(line, names); got != want {
				t.Errorf("got %q, want %q", got, want)
			}
		}
	}
}
