package archive

import (
	"bytes"
	"io"
	"slices"
	"testing"
	"time"

	"amerikaner/views/text"
)

// These names are more than aliases, since xlsx has moved to a package of its own.
func TestTheReleasedNamesStillWriteAndReadWorkbooks(t *testing.T) {
	options := Options{Now: time.Date(2026, time.March, 14, 19, 0, 0, 0, time.UTC)}
	file, err := Read([]byte("Anne;Bjørn;Kari;Ola\n9;9;2;1\n"), options)
	if err != nil {
		t.Fatal(err)
	}
	sheet := GameSpreadsheet(file.Games[0], text.Norwegian.SpreadsheetWords())
	for start, write := range map[string]func(io.Writer) error{"PK": sheet.WriteXLSX, "\ufeff": sheet.WriteCSV} {
		var written bytes.Buffer
		if err := write(&written); err != nil || !bytes.HasPrefix(written.Bytes(), []byte(start)) {
			t.Fatalf("no file that starts with %q: %v", start, err)
		}
		again, err := Read(written.Bytes(), options)
		if err != nil {
			t.Fatal(err)
		}
		if totals := ResultOf(again.Games[0]).Totals; !slices.Equal(totals, []int{9, 9, 2, 1}) {
			t.Errorf("totals = %v", totals)
		}
	}
}
