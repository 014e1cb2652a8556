package importer_test

import (
	"slices"
	"strings"
	"testing"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/charmap"
	"golang.org/x/text/encoding/unicode"

	"amerikaner/internal/importer"
	"amerikaner/internal/testkit/apptest"
	"amerikaner/internal/xlsx"
)

// notesOf gives the note of each round in a sheet's only game, which must get the all-clear.
func notesOf(t *testing.T, data []byte, options importer.Options) []string {
	t.Helper()
	options.Now = now
	file, err := importer.Read(data, xlsx.Worksheets, options)
	apptest.Must(t, err)
	if len(file.Games) != 1 || !file.AllClear(0) {
		t.Errorf("%q: %d games, with %v left over", data, len(file.Games), file.Leftovers)
	}
	var notes []string
	for _, round := range file.Games[0].ForScoring().Rounds {
		notes = append(notes, round.Note)
	}
	return notes
}

func TestALetterIsReadRightWhereverItStandsInAFile(t *testing.T) {
	for _, padding := range []int{0, 2000} {
		for _, saved := range []encoding.Encoding{unicode.UTF8, unicode.UTF8BOM, charmap.Windows1252, unicode.UTF16(unicode.BigEndian, unicode.UseBOM)} {
			data, err := saved.NewEncoder().Bytes(lines(strings.Repeat("|", padding) + "A;B;C;D;Notat|9;9;2;1;mye snø"))
			apptest.Must(t, err)
			if got := notesOf(t, data, importer.Options{}); got[0] != "mye snø" {
				t.Errorf("%v after %d lines: %q", saved, padding, got)
			}
		}
	}
}

func TestAQuotedCellOfSeveralLinesIsOneCell(t *testing.T) {
	const sheet = `A;B;C;D;Notat|9;9;2;1;"Lett" sa Ola|1;8;8;0;|7;3;3;7;"Kari sa ""pass""|og angret"|2;2;7;7;`
	want := []string{`"Lett" sa Ola`, "", `Kari sa "pass" og angret`, ""}
	for _, written := range []string{strings.ReplaceAll(sheet, ";", "\t"), strings.Replace(sheet, `"Lett" sa Ola`, `"""Lett"" sa Ola"`, 1)} {
		if got := notesOf(t, lines(written), importer.Options{}); !slices.Equal(got, want) {
			t.Errorf("%q: %q", written, got)
		}
	}
}

func TestAColumnThatIsSetToNoteIsKeptWhateverItHolds(t *testing.T) {
	options := importer.Options{Roles: map[string]importer.Role{"1-across-1-1-5": importer.Note}}
	got := notesOf(t, lines("A;B;C;D;Kort|9;9;2;1;12|1;8;8;0;3.1.2024|7;3;3;7;Trumf"), options)
	if !slices.Equal(got, []string{"12", "3.1.2024", "Trumf"}) {
		t.Errorf("%q", got)
	}
}
