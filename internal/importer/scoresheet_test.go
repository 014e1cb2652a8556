package importer_test

import (
	"archive/zip"
	"bytes"
	"errors"
	"fmt"
	"io"
	"os"
	"strings"
	"testing"
	"time"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/charmap"
	"golang.org/x/text/encoding/unicode"

	"amerikaner/internal/gamefile"
	"amerikaner/internal/history"
	"amerikaner/internal/importer"
	"amerikaner/internal/limits"
	"amerikaner/internal/testkit/apptest"
	"amerikaner/internal/testkit/scoringtest"
	"amerikaner/internal/xlsx"
	"amerikaner/views/text"
)

func TestMain(m *testing.M) { scoringtest.Main(m) }

var now = time.Date(2026, time.March, 14, 19, 0, 0, 0, time.UTC)

// layouts is one game of three rounds, in the ways that people write it down. Here, | is the end of a line.
var layouts = map[string]string{
	"points":                  "Åse;Pål;Liv;Tor|8;8;1;2|-7;5;-7;2|1;3;8;-8",
	"running totals":          "Åse,Pål,Liv,Tor|8,8,1,2|1,13,-6,4|2,16,2,-4",
	"tabs and signs":          "Åse\tPål\tLiv\tTor|+8\t+8\t+1\t+2|−7\t+5\t– 7\t+2|1\t3\t8\t-8",
	"decimals":                "Åse;Pål;Liv;Tor|8,00;8,00;1,00;2,00|-7,00;5,0;-7.00;2|1;3;8;-8",
	"quoted decimals":         `Åse, Pål, Liv, Tor|"8,00", "8,00",1,2|-7,5,-7,2|1,3,8,-8`,
	"a title and margins":     "sep=;|;;Påsken;2024||;;Åse;Pål;Liv;Tor|;;8;8;1;2|;;;;;|;;-7;5;-7;2|;;1;3;8;-8||Vinner: Pål",
	"round numbers and notes": "Omgang;Åse;Pål;Liv;Tor;Hva skjedde|1.;8;8;1;2;|2.;-7;5;-7;2;uflaks, igjen|3.;1;3;8;-8;|4.;;;;;",
	"an unknown counter":      "Hånd;Åse;Pål;Liv;Tor|1;8;8;1;2|2;-7;5;-7;2|3;1;3;8;-8",
	"zeros first":             "Åse;Pål;Liv;Tor|0;0;0;0|8;8;1;2|1;13;-6;4|2;16;2;-4|2;16;2;-4",
	"a sum row":               ";Åse;Pål;Liv;Tor|;8;8;1;2|;-7;5;-7;2|;1;3;8;-8|Totalt:;2;16;2;-4",
	"sums with no label":      "Åse;Pål;Liv;Tor|8;8;1;2|-7;5;-7;2|1;3;8;-8|---;---;---;---|2;16;2;-4",
	"the names again":         "Åse;Pål;Liv;Tor|poeng;poeng;poeng;poeng|8;8;1;2|1;13;-6;4|2;16;2;-4|Åse;Pål;Liv;Tor",
	"players down":            "Spiller;1;2;3;Sum|Åse;8;-7;1;2|Pål;8;5;3;16|Liv;1;-7;8;2|Tor;2;2;-8;-4",
	"down with no heading":    "Åse;8;1;2|Pål;8;13;16|Liv;1;-6;2|Tor;2;4;-4",
	"typed by player":         "Åse: 8, -7, 1|Pål: 8, 5, 3|Liv: 1, -7, 8|Tor: 2, 2, -8",
	"sums on top, and places": ";Åse;Pål;Liv;Tor;Meldt|Sum;2;16;2;-4;|;8;8;1;2;8|;-7;5;-7;2;7|;1;3;8;-8;8|Plass;2;1;2;4;",
	"numbered lines":          "Hytta|Åse Pål Liv Tor|1. 8 8 1 2|2. -7 5 -7 2|3. 1 3 8 -8",
	"a name at each score":    "1. Åse 8, Pål 8, Liv 1, Tor 2|2. Pål 5, Åse -7, Liv -7, Tor 2 (uflaks)|Runde 3: Åse: 1 Pål: 3 Liv: 8 Tor: -8",
	"no colons":               "Åse 8, -7, 1|Pål 8, 5, 3|Liv 1, -7, 8|Tor 2, 2, -8",
	"a list of players":       "- Åse: 8, -7 og 1 (sum 2)|- Pål: 8, 5 og 3 (sum 16)|- Liv: 1, -7 og 8 (sum 2)|- Tor: 2, 2 og -8 (sum -4)",
	"numbered players":        "1. Åse: 8, -7, 1.|2. Pål: 8, 5, 3.|3. Liv: 1, -7, 8.|4. Tor: 2, 2, -8.",
	"names in a sentence":     "Spillere: Åse, Pål, Liv og Tor|1: 8 8 1 2|2: -7 5 -7 2|3: 1 3 8 -8",
	"words with the names":    "Åse poeng;Pål poeng;Liv poeng;Tor poeng;Sum Åse;Sum Pål;Sum Liv;Sum Tor|8;8;1;2;8;8;1;2|-7;5;-7;2;1;13;-6;4|1;3;8;-8;2;16;2;-4",
	"a bid under each name":   "Åse;;Pål;;Liv;;Tor;|Bud;Poeng;Bud;Poeng;Bud;Poeng;Bud;Poeng|8;8;;8;;1;;2|;-7;;5;7;-7;;2|;1;;3;8;8;;-8",
	"standings on top":        ";Åse;Pål;Liv;Tor|Hittil;2;16;2;-4|Trenger;50;36;50;56|1;8;8;1;2|2;-7;5;-7;2|3;1;3;8;-8",
	"spaces":                  "Åse  Pål  Liv  Tor|  8    8    1    2| -7    5   -7    2|  1    3    8   -8",
}

func lines(sheet string) []byte { return []byte(strings.ReplaceAll(sheet, "|", "\r\n")) }

// outcome is the names, totals and suspect rows, or the refusal in words.
func outcome(data []byte, options importer.Options) string {
	options.Now = now
	file, err := importer.Read(data, xlsx.Worksheets, options)
	if err != nil {
		return text.English.Refusal(err, nil)
	}
	var said []string
	for i, g := range file.Games {
		result := gamefile.ResultOf(g)
		said = append(said, fmt.Sprint(result.Players, result.Totals, result.SuspectRows))
		for _, sum := range file.Notes(i).WrongSums {
			said = append(said, fmt.Sprintf("[{%d %d %d}]", sum.Seat, sum.Written, sum.Actual))
		}
	}
	return strings.Join(said, " ")
}

func TestOneGameInEveryLayoutAndEncoding(t *testing.T) {
	// Round 3 is a mistake on purpose: only one of the pair got the minus.
	const want = "[Åse Pål Liv Tor] [2 16 2 -4] [3]"
	for name, sheet := range layouts {
		for _, saved := range []encoding.Encoding{unicode.UTF8, unicode.UTF8BOM, charmap.Windows1252, unicode.UTF16(unicode.LittleEndian, unicode.UseBOM)} {
			data, err := saved.NewEncoder().Bytes(lines(sheet))
			if got := outcome(data, importer.Options{}); err == nil && got != want {
				t.Errorf("%s in %v: %s", name, saved, got)
			}
		}
	}
}

func TestWhatASheetSaysOrWhyItCannotBeRead(t *testing.T) {
	doubled := "A;B;C;D|18;9;2;1|20;25;10;2"
	for _, tc := range []struct {
		sheet, want string
		options     importer.Options
	}{
		{sheet: "A;B;C;D|9;9;;-|;2;8;8", want: "[A B C D] [9 11 8 8] []"},
		{sheet: ";A;B;C;D|;9;9;2;1|;8;8;2;1|Sum;17;18;4;2", want: "[17 17 4 2] [] [{1 18 17}]"},
		{sheet: "A;B;C;D|9;9;2;1|8;8;2;1|17;18;4;2", want: "[17 17 4 2] [] [{1 18 17}]"},
		{sheet: "A;B;C;D|1;9;9;2|2;8;8;0", want: "[A B C D] [3 17 17 2] []"},
		{sheet: doubled, want: "could be points per round or running totals"},
		{doubled, "[20 25 10 2] []", importer.Options{Rules: map[string]string{"shares": "double_bidder"}}},
		{doubled, "[38 34 12 3] [1 2]", importer.Options{Numbers: importer.RoundPoints}},
		{sheet: "A;B;C;D|9;9;2;1|ni;9;2;1|9;9;2;1", want: "Line 3: “ni” is among the points"},
		{sheet: "A;B;C;D|9;9;2,5;1|9;9;2;1", want: "Line 2: “2,5”"},
		{sheet: "A;B;C|9;9;2;1|9;9;2;1", want: "Line 2: the number “1” belongs to no name"},
		{sheet: "A;a;C;D|9;9;2;1", want: "“A” is there twice"},
		{sheet: "A;B;C;D;E;F;G|1;1;1;1;1;5;5", want: "must have 4 players, but has 7"},
		{sheet: "A;B;C;D|9;9;2;1|8;8;2;1||A;B;C;D|9;9;2;1", want: "[17 17 4 2] [] [A B C D] [9 9 2 1] []"},
		{sheet: "A;B;C;D|9;9;2;1 p|8;8;2;1 p", want: "Line 2: “1 p”"},
		{sheet: "Anne Marie  Ola  Per  Åse|9  9  2  1", want: "[Anne Marie Ola Per Åse] [9 9 2 1]"},
		{sheet: "Anne Marie Ola Per Åse|9 9 2 1", want: "Line 2 does not have as many numbers as there are names"},
		{sheet: "24.03.2024 Åse 54 Pål 31 Liv -4|25.03.2024 Tor 55 Åse 20", want: "[Åse Pål Liv] [54 31 -4] [] [Åse Tor] [20 55] []"},
		{sheet: "A;B;C;D;Notat|9;9;2;1;\"Lett|8;8;2;1", want: "Line 2 has a quotation mark"},
		{sheet: "A\tB\tC\tD\tNotat|9\t9\t2\t1\t\"Lett|8\t8\t2\t1", want: "[17 17 4 2] []"},
		{sheet: "9;9;2;1|8;8;1;1", want: "No scoresheet was found"},
		{sheet: "A;B" + strings.Repeat("|7;1", 1001), want: "at most 1000 rows"},
		{sheet: "A;B" + strings.Repeat("|7;1", 20_001), want: "at most 40000 cells"},
		{sheet: "A;B|7;1|" + strings.Repeat("x", 64_001), want: "one line at most 64 kB"},
		{sheet: " |", want: "nothing to read"},
		{sheet: "\xd0\xcf\x11\xe0\x00\x00", want: "Save it as xlsx or CSV"},
		{sheet: "PK\x03\x04 and no more", want: "Save it as xlsx or CSV"},
	} {
		if got := outcome(lines(tc.sheet), tc.options); !strings.Contains(got, tc.want) {
			t.Errorf("%.60q: %s; want %s", tc.sheet, got, tc.want)
		}
	}
}

func TestASheetKeepsItsOwnDateIfItHasOnlyOne(t *testing.T) {
	for title, want := range map[string]string{"Hytta 4.12.2019": "2019-12-04", "2019-12-04": "2019-12-04", "4.12.2019;5.12.2019": "2026-03-14", "4/12/2019": "2026-03-14"} {
		file, err := importer.Read(lines(title+"|A;B;C;D|9;9;2;1"), xlsx.Worksheets, importer.Options{Now: now})
		if err != nil || file.Games[0].Date != want {
			t.Errorf("%s: %v, %v", title, file.Games, err)
		}
	}
}

func TestAFileCannotBringWhatWouldBreakTheTable(t *testing.T) {
	game := `{"id": "a", "date": "2020-01-01", "players": ["A", "B"], "rounds": [], "changes": [
		{"row": "game", "at": "2020-01-01T00:00:00Z", "phone": {"number": 1}, "setup": {"date": "2020-01-01", "players": ["A", "B"]}}]}`
	read := func(games string) (importer.File, error) {
		return importer.Read([]byte(`{"format": "amerikaner", "version": 1, "games": [`+games+`]}`), xlsx.Worksheets, importer.Options{Now: now})
	}
	for old, odd := range map[string]string{"": "", "2020-01-01T00:00:00Z": "9999-12-31T23:59:59-10:00", `"number": 1`: `"number": 9223372036854775807`} {
		if file, err := read(strings.Replace(game, old, odd, 1)); err != nil || file.LogsLeftOut != min(len(odd), 1) {
			t.Errorf("%s: %d logs left out, %v", odd, file.LogsLeftOut, err)
		}
	}
	if _, err := read(game + "," + game); !errors.Is(err, gamefile.IDTwice) {
		t.Errorf("one ID twice: %v", err)
	}
	if _, err := read("{}" + strings.Repeat(",{}", limits.Games)); !errors.Is(err, gamefile.TooManyGames) {
		t.Errorf("too many games: %v", err)
	}
}

// zeros never ends, so a reader that does not stop at the limit never returns.
type zeros struct{}

func (zeros) Read(p []byte) (int, error) {
	clear(p)
	return len(p), nil
}

func TestAFileIsRefusedPastTheLimitPackedOrUnpacked(t *testing.T) {
	tooLarge := gamefile.TooLarge
	if _, err := importer.Load(zeros{}); !errors.Is(err, tooLarge) {
		t.Errorf("an endless file: %v", err)
	}
	var packed bytes.Buffer
	writer := zip.NewWriter(&packed)
	member, err := writer.Create("xl/worksheets/sheet1.xml")
	apptest.Must(t, err)
	_, err = io.CopyN(member, zeros{}, limits.File+1)
	apptest.Must(t, errors.Join(err, writer.Close()))
	if _, err := importer.Read(packed.Bytes(), xlsx.Worksheets, importer.Options{}); !errors.Is(err, tooLarge) {
		t.Errorf("a small file that unpacks to a large one: %v", err)
	}
}

// fuzzReader holds that whatever is read is legal and can be written again, and that every refusal has words.
func fuzzReader(f *testing.F) {
	f.Fuzz(func(t *testing.T, data []byte) {
		file, err := importer.Read(data, xlsx.Worksheets, importer.Options{Now: now})
		if err != nil {
			if said := text.English.Refusal(err, nil); said == "" || strings.HasSuffix(said, ": ") {
				t.Fatalf("no words for %v", err)
			}
			return
		}
		var written bytes.Buffer
		apptest.Must(t, gamefile.WriteJSON(&written, file.Collection))
		again, err := importer.Read(written.Bytes(), xlsx.Worksheets, importer.Options{Now: now})
		if err != nil || len(again.Games) != len(file.Games) || again.LogsLeftOut > 0 {
			t.Fatalf("what was read cannot be read back (%v): %s", err, &written)
		}
		for i, g := range file.Games {
			apptest.Must(t, errors.Join(g.Check(), g.ForScoring().Check()))
			if history.ContentID(g) != history.ContentID(again.Games[i]) {
				t.Fatalf("game %d changed on the way: %s", i+1, &written)
			}
		}
	})
}

func FuzzScoresheet(f *testing.F) {
	for _, sheet := range layouts {
		f.Add(lines(sheet))
	}
	f.Add(lines("amerikaner players=2 date=2024-01-02 target=20|Runde;A;B|1;7;1|Justering;5;1|Sum;5;1"))
	fuzzReader(f)
}

func FuzzGameFile(f *testing.F) {
	plain, err := os.ReadFile("../cli/testdata/game.json")
	apptest.Must(f, err)
	file, err := importer.Read(plain, xlsx.Worksheets, importer.Options{Now: now})
	apptest.Must(f, err)
	var withLog bytes.Buffer
	apptest.Must(f, gamefile.WriteJSON(&withLog, file.Collection))
	f.Add(plain)
	f.Add([]byte(strings.Join(strings.Fields(withLog.String()), "")))
	fuzzReader(f)
}
