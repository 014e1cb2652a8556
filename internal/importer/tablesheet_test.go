package importer_test

import (
	"bytes"
	"fmt"
	"io"
	"strings"
	"testing"

	"github.com/xuri/excelize/v2"
	"pgregory.net/rapid"

	"amerikaner/internal/export"
	"amerikaner/internal/game"
	"amerikaner/internal/history"
	"amerikaner/internal/importer"
	"amerikaner/internal/testkit/apptest"
	"amerikaner/internal/xlsx"
	"amerikaner/scoring"
	"amerikaner/views/text"
)

// asPlayed tells what a table's spreadsheet must keep of a game.
func asPlayed(g game.Game) string {
	sheet, names := g.Sheet(), g.Names()
	told := fmt.Sprint(g.FileID, " ", g.Date, " ", sheet.Finished(), sheet.Over())
	for _, seat := range g.Participants() {
		if sheet.Seating().HasHad(seat) { // and did not join after the end
			told += fmt.Sprintf("\n%s %d %t", names[seat], sheet.Totals[seat], sheet.Won(seat))
		}
	}
	for _, line := range sheet.Counted() {
		if line.Round.Kind.HasBidder() {
			told += fmt.Sprint("\n", line.Number, line.Round.Kind, names[line.Round.Bidder], line.Needed, line.Taken, line.Round.Note)
		}
	}
	return told
}

func TestATablesSpreadsheetsReadBack(test *testing.T) {
	rapid.Check(test, func(t *rapid.T) {
		var games []game.Game
		for i := range rapid.IntRange(1, 3).Draw(t, "games") {
			played := anyGame(t)
			setup := drawSetup(t, played)
			setup.Stop = played.Stop
			for i, round := range played.Rounds {
				if round.Kind != scoring.Lineup {
					played.Rounds[i].Note = rapid.SampledFrom(awkwardNames).Draw(t, "note")
				}
			}
			g := game.Compose(setup, played.Rounds, now)
			g.FileID = fmt.Sprint(rapid.SampledFrom(awkwardNames).Draw(t, "ID"), i)
			games = append(games, g)
		}
		sheet := export.TableSpreadsheet(games, rapid.SampledFrom([]text.Text{text.Norwegian, text.English}).Draw(t, "language").SpreadsheetWords())
		for _, write := range []func(io.Writer) error{sheet.WriteCSV, asXLSX(sheet)} {
			file, err := importer.Read(written(test, write), xlsx.Worksheets, importer.Options{Now: now})
			if err != nil || len(file.Games) != len(games) || file.Leftovers != nil {
				t.Fatalf("%d games and the leftovers %v (%v) from\n%s", len(file.Games), file.Leftovers, err, written(test, sheet.WriteCSV))
			}
			for i, counterpart := range history.Counterparts(file.Games, games) {
				if got, want := asPlayed(file.Games[i]), asPlayed(games[i]); got != want || counterpart == nil || file.DiffersFrom(i, *counterpart) {
					t.Fatalf("got %s\nwant %s\nfrom\n%s", got, want, written(test, sheet.WriteCSV))
				}
			}
		}
	})
}

const smallTable = "Game ID;Date;Round;Kind;Bidder;Partner;Bid;Tricks taken;Made;Note;Anne;Per Olav;Kari;Ola;Liv;amerikaner|" +
	"abc;2025-04-19;1;Bid;Anne;Per Olav;9;10;Yes;;9;9;2;1;;amerikaner players=4 date=2025-04-19 tricks=13 kitty=0 min_bid=7 names=Anne/Per%20Olav/Kari/Ola id=abc|" +
	"abc;2025-04-19;2;Bid;Kari;Ola;8;7;No;;3;3;-8;-8;;|"

func TestATablesSpreadsheetThatHasBeenEdited(t *testing.T) {
	const whole = "abc 2025-04-19 [12 12 -6 -7] bid"
	for name, tc := range map[string]struct{ old, edited, want string }{
		"nothing":                          {"", "", whole + " []"},
		"a title":                          {"Game ID", "Our games|Game ID", whole + " []"},
		"another heading for the IDs":      {"Game ID", "Game", whole},
		"a line of sums":                   {"-8;-8;;|", "-8;-8;;|Sum;;;;;;;;;;12;12;-6;-7|", whole + " [{0 false 4 [12 12 -6 -7]}]"},
		"points for someone who is out":    {"-8;-8;;", "-8;-8;5;", whole + " [{0 false 3 [5]}]"},
		"points that the bid cannot give":  {";3;3;-8;-8", ";3;3;-9;-9", "[12 12 -7 -8] paper"},
		"a corrected date":                 {"abc;2025-04-19;1", "abc;20.04.2025;1", "abc 2025-04-20"},
		"a date that can be read two ways": {"abc;2025-04-19;1", "abc;04/05/25;1", whole},
		"a word among the points":          {";3;3;", ";3;tre;", "Line 3: “tre” is among the points"},
		"sorted rounds":                    {";2;Bid", ";1;Bid", "Line 3 is out of place"},
		"no first line":                    {"abc;2025-04-19;2", "def;2025-04-19;2", "Line 3 is out of place"},
		"a lost column":                    {"Kari;Ola;Liv", "Kari;Eva;Liv", "Line 2: “Ola” is in the game, but no column"},
		"damaged settings":                 {"players=4", "players=3", "Line 2: the text in the column"},
		"an impossible rule":               {"tricks=13", "tricks=99", "Game 1:"},
		"no last column":                   {"Liv;amerikaner|", "Liv|", "lacks the column “amerikaner”"},
	} {
		file, err := importer.Read(lines(strings.Replace(smallTable, tc.old, tc.edited, 1)), xlsx.Worksheets, importer.Options{Now: now})
		got := text.English.Refusal(err, nil)
		if err == nil {
			g := file.Games[0]
			got = fmt.Sprint(g.FileID, " ", g.Date, " ", g.Sheet().Totals, " ", g.Rows[1].Round.Kind, " ", file.Leftovers)
		}
		if !strings.Contains(got, tc.want) {
			t.Errorf("with %s: got %s, want %s", name, got, tc.want)
		}
	}
}

func TestAPivotTableBesideTheGamesIsNoGame(t *testing.T) {
	read, err := importer.Read(lines(smallTable), xlsx.Worksheets, importer.Options{Now: now})
	apptest.Must(t, err)
	book, err := excelize.OpenReader(bytes.NewReader(written(t, asXLSX(export.TableSpreadsheet(read.Games, text.English.SpreadsheetWords())))))
	apptest.Must(t, err)
	_, err = book.NewSheet("Pivot")
	apptest.Must(t, err)
	apptest.Must(t, book.SetSheetRow("Pivot", "A1", &[]any{"Anne", "Kari"}))
	apptest.Must(t, book.SetSheetRow("Pivot", "A2", &[]any{12, -6}))
	file, err := importer.Read(written(t, func(w io.Writer) error { return book.Write(w) }), xlsx.Worksheets, importer.Options{Now: now})
	if got := fmt.Sprint(len(file.Games), file.Leftovers, err); got != "1 [{2 false 2 [12 -6]}] <nil>" {
		t.Errorf("got %s", got)
	}
}
