package xlsx_test

import (
	"slices"
	"strings"
	"testing"

	"github.com/xuri/excelize/v2"

	"amerikaner/internal/importer"
	"amerikaner/internal/testkit/apptest"
	"amerikaner/internal/xlsx"
	"amerikaner/views/text"
)

const (
	firstWorksheet = "xl/worksheets/sheet1.xml"
	// lastCell is how Tor's 3 points in the second round are stored.
	lastCell      = `<c r="D3"><v>3</v></c>`
	twoRoundsRead = "[Åse Pål Liv Tor] [10 17 10 4] false"
)

// twoRounds is a workbook with one game, and a line of text under it.
func twoRounds(t *testing.T, name, footer string) *excelize.File {
	book := excelize.NewFile()
	apptest.Must(t, book.SetSheetName("Sheet1", name))
	for cell, row := range map[string][]any{"A1": {"Åse", "Pål", "Liv", "Tor"}, "A2": {9, 9, 2, 1}, "A3": {1, 8, 8, 3}, "A5": {footer}} {
		apptest.Must(t, book.SetSheetRow(name, cell, &row))
	}
	return book
}

func saved(t *testing.T, book *excelize.File) []byte {
	data, err := book.WriteToBuffer()
	apptest.Must(t, err)
	return data.Bytes()
}

func TestAWorkbookIsReadWholeOrRefused(t *testing.T) {
	whole := saved(t, twoRounds(t, "Ark1", ""))
	for name, tc := range map[string]struct{ old, new, want string }{
		"a formula with no value":    {lastCell, `<c r="D3"><f>1+2</f></c>`, "“D3”"},
		"a formula with a blank":     {lastCell, `<c r="D3"><f>1+2</f><v></v></c>`, "“D3”"},
		"a text formula with none":   {lastCell, `<c r="D3" t="str"><f>1+2</f></c>`, "“D3”"},
		"XML that breaks off":        {`<row r="3"`, `<row r="3"><c <`, "damaged"},
		"XML with no end":            {`</sheetData></worksheet>`, ``, "damaged"},
		"a text that is not there":   {lastCell, `<c r="D3" t="s"><v>99</v></c>`, "damaged"},
		"a style that is no number":  {lastCell, `<c r="D3" s="x"><v>3</v></c>`, "damaged"},
		"a row past the last of all": {`<row r="3"`, `<row r="2000000"`, "damaged"},
	} {
		_, err := importer.Read(edited(t, whole, firstWorksheet, tc.old, tc.new), xlsx.Worksheets, importer.Options{Now: now})
		if said := text.English.Refusal(err, nil); !strings.Contains(said, tc.want) {
			t.Errorf("%s: %q (%v), want %s", name, said, err, tc.want)
		}
	}
}

func TestACellIsReadAsASpreadsheetShowsIt(t *testing.T) {
	whole := saved(t, twoRounds(t, "Ark1", ""))
	for _, cell := range []string{
		`<c r="D3"><v>3.0000000000000004</v></c>`,
		`<c r="D3"><v>2.9999999999999996</v></c>`,
		`<c r="D3"><f>1+2</f><v>3</v></c><c r="E3" t="str"><f>""</f><v></v></c>`,
	} {
		if got := read(t, edited(t, whole, firstWorksheet, lastCell, cell)); !slices.Equal(got, []string{"2026-03-14 " + twoRoundsRead}) {
			t.Errorf("%s: %q", cell, got)
		}
	}
}

func TestAZeroThatStandsInForAFormulasValueIsRefused(t *testing.T) {
	book := twoRounds(t, "Ark1", "")
	apptest.Must(t, book.SetCalcProps(&excelize.CalcPropsOptions{FullCalcOnLoad: new(true)}))
	data := edited(t, saved(t, book), firstWorksheet, lastCell, `<c r="D3"><f>1+2</f><v>0</v></c>`)
	_, err := importer.Read(data, xlsx.Worksheets, importer.Options{Now: now})
	if said := text.English.Refusal(err, nil); !strings.Contains(said, "“D3”") {
		t.Errorf("%q (%v)", said, err)
	}
}

func TestAWorksheetsNameDatesItsGames(t *testing.T) {
	for _, tc := range []struct {
		name, footer string
		want         []string
	}{
		{"24.12.2019", "", []string{"2019-12-24 " + twoRoundsRead}},
		{"Hytta 24.12.19", "Printed 3.1.2024", []string{"2019-12-24 " + twoRoundsRead, "Printed 3.1.2024"}},
		{"24.12.2019", "Spilt 25.12.2019", []string{"2019-12-25 " + twoRoundsRead}},
	} {
		if got := read(t, saved(t, twoRounds(t, tc.name, tc.footer))); !slices.Equal(got, tc.want) {
			t.Errorf("%s, %s: %q", tc.name, tc.footer, got)
		}
	}
}

func TestAHiddenWorksheetIsPointedOutAndReadIfAskedFor(t *testing.T) {
	book := twoRounds(t, "Gammel", "")
	shown, err := book.NewSheet("Ny")
	apptest.Must(t, err)
	apptest.Must(t, book.SetSheetRow("Ny", "A1", &[]any{"Åse", "Pål", "Liv", "Tor"}))
	apptest.Must(t, book.SetSheetRow("Ny", "A2", &[]any{7, 7, 3, 3}))
	book.SetActiveSheet(shown)
	apptest.Must(t, book.SetSheetVisible("Gammel", false))
	data := saved(t, book)

	if got := strings.Join(read(t, data), " "); got != "2026-03-14 [Åse Pål Liv Tor] [7 7 3 3] false 9 9 2 1 1 8 8 3" {
		t.Error(got)
	}
	file, err := importer.Read(data, xlsx.Worksheets, importer.Options{Now: now, Directions: map[int]importer.Direction{1: importer.Across}})
	if err != nil || len(file.Games) != 2 || file.Leftovers != nil {
		t.Errorf("%d games, %v left over, %v", len(file.Games), file.Leftovers, err)
	}
}
