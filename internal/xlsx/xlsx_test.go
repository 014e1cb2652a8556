package xlsx_test

import (
	"archive/zip"
	"bytes"
	"errors"
	"fmt"
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"amerikaner/internal/export"
	"amerikaner/internal/game"
	"amerikaner/internal/gamefile"
	"amerikaner/internal/importer"
	"amerikaner/internal/tables"
	"amerikaner/internal/testkit/apptest"
	"amerikaner/internal/testkit/scoringtest"
	"amerikaner/internal/xlsx"
	"amerikaner/views/text"
)

var now = time.Date(2026, time.March, 14, 19, 0, 0, 0, time.UTC)

func load(t testing.TB, path string) []byte {
	data, err := os.ReadFile(path)
	apptest.Must(t, err)
	return data
}

// read gives each game's date, names, totals and whether it has findings, and then the cells that were not used.
func read(t *testing.T, data []byte) []string {
	file, err := importer.Read(data, xlsx.Worksheets, importer.Options{Now: now})
	apptest.Must(t, err)
	var said []string
	for i, g := range file.Games {
		said = append(said, fmt.Sprint(g.Date, " ", g.Names(), g.Sheet().Totals, file.HasFindings(i)))
	}
	for _, leftover := range file.Leftovers {
		said = append(said, leftover.Cells...)
	}
	return said
}

// LibreOffice saved these. They have date cells, merged names over points and formulas for running totals, and a hidden worksheet.
func TestWorkbooksFromASpreadsheet(t *testing.T) {
	const easter = "2009-04-11 [Åse Pål Liv Tor] [12 16 12 14] false"
	for name, want := range map[string][]string{
		"from-1904.xlsx": {easter},
		// 7 and 4 are on the hidden worksheet. The last is a plain number, which is a date only in a cell that is formatted as one.
		"cabin.xlsx": {easter, "1998-04-12 [Åse Pål Liv Tor] [54 31 12 -4] false", "1999-12-31 [Åse Pål Tor] [20 55 17] false", "7", "4", "43823"},
	} {
		if got := read(t, load(t, filepath.Join("testdata", name))); !slices.Equal(got, want) {
			t.Errorf("%s: %q", name, got)
		}
	}
}

func TestOurWorkbookOpensInLibreOffice(t *testing.T) {
	if _, err := exec.LookPath("soffice"); err != nil {
		apptest.Missing(t, "LibreOffice is not installed")
	}
	played := scoringtest.ParseGame(t, 4, "", "0:9 1 2=4 3=1", "adjustment 0 0 -2 0")
	setup := game.Setup{Rules: played.Rules, Date: "2025-04-19", Players: []tables.Player{{Name: "=1+1"}, {Name: "Pål"}, {Name: "Liv"}, {Name: "007"}}}
	var ours bytes.Buffer
	apptest.Must(t, xlsx.Write(&ours, export.GameSpreadsheet(game.Compose(setup, played.Rounds, now), text.Norwegian.SpreadsheetWords())))
	dir := t.TempDir()
	apptest.Must(t, os.WriteFile(filepath.Join(dir, "game.xlsx"), ours.Bytes(), 0o600))
	profile := "-env:UserInstallation=file://" + filepath.ToSlash(filepath.Join(dir, "profile"))
	if out, err := apptest.RunIn(dir, "soffice", profile, "--headless", "--convert-to", "xlsx", "--outdir", "saved", "game.xlsx"); err != nil {
		t.Fatalf("%v\n%s", err, out)
	}
	want := []string{"2025-04-19 [=1+1 Pål Liv 007] [-9 -9 2 1] false"}
	if got := read(t, load(t, filepath.Join(dir, "saved", "game.xlsx"))); !slices.Equal(got, want) {
		t.Errorf("after LibreOffice has saved it: %q", got)
	}
}

// bloats are small files with one element a great many times over, put in front of a closing tag.
var bloats = []struct {
	member, before, element string
	times                   int
}{
	{"xl/styles.xml", "</cellXfs>", "<xf/>", 2_000_000},
	{"xl/sharedStrings.xml", "</sst>", "<si/>", 3_000_000},
	{"xl/worksheets/sheet1.xml", "</sheetData>", "<row/>", 4_000_000},
}

func bloated(t testing.TB, name, before, padding string) []byte {
	return edited(t, load(t, filepath.Join("testdata", "cabin.xlsx")), name, before, padding+before)
}

// edited replaces some text in one of a workbook's files.
func edited(t testing.TB, workbook []byte, name, old, replacement string) []byte {
	source, err := zip.NewReader(bytes.NewReader(workbook), int64(len(workbook)))
	apptest.Must(t, err)
	var packed bytes.Buffer
	writer := zip.NewWriter(&packed)
	for _, member := range source.File {
		if member.Name != name {
			apptest.Must(t, writer.Copy(member))
			continue
		}
		from, err := member.Open()
		apptest.Must(t, err)
		content, err := io.ReadAll(from)
		apptest.Must(t, err)
		to, err := writer.Create(name)
		apptest.Must(t, err)
		_, err = io.WriteString(to, strings.Replace(string(content), old, replacement, 1))
		apptest.Must(t, err)
	}
	apptest.Must(t, writer.Close())
	return packed.Bytes()
}

func TestABloatedWorkbookIsRefused(t *testing.T) {
	for _, b := range bloats {
		data := bloated(t, b.member, b.before, strings.Repeat(b.element, b.times))
		if _, err := importer.Read(data, xlsx.Worksheets, importer.Options{Now: now}); !errors.Is(err, gamefile.Bloated) {
			t.Errorf("%s: %v", b.member, err)
		}
	}
}

// BenchmarkRefusal sets the refusal of each bloated workbook beside the reading of a plain one.
func BenchmarkRefusal(b *testing.B) {
	measure := func(name string, data []byte) {
		b.Run(name, func(b *testing.B) {
			b.ReportAllocs()
			for b.Loop() {
				_, _ = importer.Read(data, xlsx.Worksheets, importer.Options{Now: now}) // the tests check the outcome
			}
		})
	}
	measure("plain", load(b, filepath.Join("testdata", "cabin.xlsx")))
	for _, bloat := range bloats {
		measure(filepath.Base(bloat.member), bloated(b, bloat.member, bloat.before, strings.Repeat(bloat.element, bloat.times)))
	}
}
