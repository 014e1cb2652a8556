package importer_test

import (
	"errors"
	"fmt"
	"strings"
	"testing"

	"amerikaner/internal/gamefile"
	"amerikaner/internal/importer"
	"amerikaner/internal/xlsx"
)

// account gives the first player of each game, its totals and its date, and then the cells that were pointed out.
func account(t *testing.T, sheet string) string {
	file, err := importer.Read(lines(sheet), xlsx.Worksheets, importer.Options{Now: now})
	if err != nil {
		t.Fatalf("%s: %v", sheet, err)
	}
	var said []string
	for i, g := range file.Games {
		said = append(said, fmt.Sprint(g.Names()[0], g.Sheet().Totals))
		if !file.Undated[i] {
			said = append(said, g.Date)
		}
		if file.Sheets[i].StartIsGuessed && !file.AllClear(i) && !file.AllClear(i-1) {
			said = append(said, "unsure")
		}
		if gap := file.Sheets[i].GapBefore; gap > 0 && !file.AllClear(i) {
			said = append(said, fmt.Sprint("gap before ", gap))
		}
		if file.HasFindings(i) {
			said = append(said, "findings")
		}
	}
	for _, leftover := range file.Leftovers {
		said = append(said, "unused "+strings.Join(leftover.Cells, ","))
	}
	return strings.Join(said, " ")
}

func TestWhereOneGameEndsAndTheNextBegins(t *testing.T) {
	const (
		first  = ";9;9;3;1|;2;-8;4;-8|;8;2;8;1|"
		second = ";3;7;7;2|;7;1;2;7|"
		both   = "A[19 3 15 -6] A[10 8 9 9] unsure"
	)
	for rows, want := range map[string]string{
		"1.3.2021;9;9;3;1|1.3.2021;2;-8;4;-8|2.3.2021;8;2;8;1":             "A[19 3 15 -6] 2021-03-01 unused 2.3.2021",
		";52;0;0;0||" + second:                                             "A[52 0 0 0] A[10 8 9 9] unsure",
		";52;0;0;0||;0;52;0;0":                                             "A[52 0 0 0] A[0 52 0 0]",
		"Fredag" + first + "Lørdag" + second:                               both,
		"2.4.2015" + first + "3.4.2015" + second:                           "A[19 3 15 -6] 2015-04-02 A[10 8 9 9] 2015-04-03 unsure",
		"2.4.2015" + first + "3.4.2015" + second + "Sum;29;11;24;3":        "A[29 11 24 3] 2015-04-02 unused 3.4.2015",
		first + "Spilt 2.4.2015||;A;B;C;D|" + second + "Spilt 3.4.2015":    "A[19 3 15 -6] 2015-04-02 A[10 8 9 9] 2015-04-03",
		"Fredag|" + first + "Lørdag|" + second:                             both,
		first + "Sum;19;3;15;-6|" + second + "Sum;10;8;9;9":                "A[19 3 15 -6] A[10 8 9 9]",
		first + "Sum;19;3;15;-6|" + second + "Sum;29;11;24;3":              "A[29 11 24 3]",
		first + "|" + second:                                               "A[29 11 24 3] gap before 4",
		first + "|" + second + "|" + second:                                "A[39 19 33 12] gap before 4",
		first + "|" + second + "Sum;29;11;24;3":                            "A[29 11 24 3]",
		first + "|Kaffe|" + second:                                         "A[29 11 24 3] gap before 4",
		first + "Kaffe|" + second:                                          "A[29 11 24 3]",
		first + "|;0;0;0;0":                                                "A[19 3 15 -6]",
		first + "|;52;0;0;0":                                               "A[71 3 15 -6]",
		"1;9;9;3;1|2;2;-8;4;-8|3;8;2;8;1||4;7;7;3;3":                       "A[26 10 18 -3]",
		";9;9;3;1|;11;1;7;-7|;19;3;15;-6||;26;10;18;-3":                    "A[26 10 18 -3]",
		";9;9;3;1||;2;-8;4;-8||;8;2;8;1||;7;7;3;3":                         "A[26 10 18 -3]",
		";9;9;3;1|;2;-8;4;-8||;8;2;8;1":                                    "A[19 3 15 -6]",
		";9;9;3;1||;2;-8;4;-8||;8;2;8;1||||;7;7;3;3":                       "A[26 10 18 -3] gap before 4",
		first + "Sum;19;3;15;-6|" + second + "Sum;10;8;9;9|Alt;29;11;24;3": "A[19 3 15 -6] A[10 8 9 9] unused 29,11,24,3",
	} {
		if got := account(t, ";A;B;C;D|"+rows); got != want {
			t.Errorf("%s: %s; want %s", rows, got, want)
		}
	}
}

func TestWhatIsAGameAndWhoPlayedIt(t *testing.T) {
	for sheet, want := range map[string]string{
		"Spill;A;B;C;D|1;9;9;3;1|1;2;-8;4;-8|2;3;7;7;2|2;7;1;2;7":                     "A[11 1 7 -7] A[10 8 9 9]",
		"Spill;A;B;C;D|1;9;9;3;1|;2;-8;4;-8|2;3;7;7;2|;7;1;2;7":                       "A[11 1 7 -7] A[10 8 9 9]",
		"A;B;C;D;Spill|9;9;3;1;1|2;-8;4;-8;2|8;2;8;1;3":                               "A[19 3 15 -6]",
		"Dato;A;B|1.4.2010;54;30|2.4.2010;12;55|Per 3.4.2010;66;85|Vunnet;1;1":        "A[54 30] 2010-04-01 A[12 55] 2010-04-02 unused Per 3.4.2010,66,85 unused 1,1",
		"No;Bud;C;D|9;9;3;1|2;-8;4;-8|8;2;8;1|3;7;7;2":                                "No[22 10 22 -4]",
		"A;B;C;D|8;8;2;3|1;9;9;3|8;1;8;4|9;9;1;2|2;2;9;9|1;3;9;9|2;2;9;9|1;3;9;9":     "A[32 37 56 48]",
		"A;B;C;D;E|6;1;3;0;6|1;2;6;1;6|0;0;4;6;6|6;1;3;0;6|6;1;0;3;6":                 "A[19 5 16 10 30]",
		"A;B;C;D;;Notat|9;9;3;1;;A: 29|2;-8;4;-8;;B 8":                                "A[11 1 7 -7] unused A: 29",
		";A;B|Påsken 2010;14;56|Påsken 2011;45;52|Påsken 2012;57;37":                  "A[14 56] A[45 52] A[57 37]",
		"Dato;A;B;Antall runder|13/04/2015;45;61;12|02/05/2015;54;39;8|Beste;54;61":   "A[45 61] 2015-04-13 A[54 39] 2015-05-02 unused 12 unused 8 unused 54,61",
		"Dato;A;B;C|1.1.2015;52;1;2|2.1.2015;53;2;3|3.1.2015;54;3;5|Julaften;55;9;1":  "A[52 1 2] 2015-01-01 A[53 2 3] 2015-01-02 A[54 3 5] 2015-01-03 A[55 9 1]",
		"2.4.2015: A 14, B 39 og C 55!|3.4.2015: B 54 (vant), C 30, A 11":             "A[14 39 55] 2015-04-02 A[11 54 30] 2015-04-03",
		"1. A 9, B 9, C 3, D 1|2. A 2, B -8, C 4, D -8|Stilling A 11, B 1, C 7, D -7": "A[11 1 7 -7]",
	} {
		if got := account(t, sheet); got != want {
			t.Errorf("%s: %s; want %s", sheet, got, want)
		}
	}
}

// withSums has the sums so far under each round but the first.
const withSums = "A;B;C;D|9;9;1;2|9;1;2;9|18;10;3;11|9;1;2;9|27;11;5;20|9;1;2;9|36;12;7;29|3;1;9;9|39;13;16;38|"

func TestSumsBetweenTheRoundsShowThatAGameGoesOnPastTheTarget(t *testing.T) {
	const (
		won  = withSums + "13;0;0;13|52;13;16;51|"
		tied = withSums + "1;2;2;2|40;15;18;40|12;0;1;12|52;15;19;52|"
	)
	for _, tc := range []struct {
		sheet           string
		rounds, mistake int
	}{
		{sheet: tied + "8;8;1;3|60;23;20;55", rounds: 8},
		{sheet: tied + "8;8;1;3", rounds: 8},
		{sheet: won + "8;8;1;3|60;21;17;54|8;8;1;3|68;29;18;57", rounds: 8},
		{sheet: won + "8;8;1;3|60;21;17;54|8;8;1;3", rounds: 8},
		{sheet: won + "8;8;1;3|60;21;17;64", rounds: 7, mistake: 1},
	} {
		file, err := importer.Read(lines(tc.sheet), xlsx.Worksheets, importer.Options{Now: now})
		if err != nil || len(file.Games) != 1 {
			t.Errorf("%s: %d games, %v", tc.sheet, len(file.Games), err)
			continue
		}
		if rounds, mistakes := len(file.Games[0].Rows), file.Sheets[0].WrongSums; rounds != tc.rounds || len(mistakes) != tc.mistake {
			t.Errorf("%s: %d rounds, with the mistakes %v", tc.sheet, rounds, mistakes)
		}
	}
}

func TestARowOfFailedFormulasIsPointedOut(t *testing.T) {
	if got := account(t, "A;B;C;D|9;9;3;1|#REF!;#REF!;#VERDI!;#N/A"); got != "A[9 9 3 1] unused #REF!,#REF!,#VERDI!,#N/A" {
		t.Error(got)
	}
}

func TestOnlyTheDayOfPlayDatesAGame(t *testing.T) {
	const game = "A;B;C;D|9;9;3;1|"
	for sheet, want := range map[string]string{
		"Printed 3.1.2024|" + game:                 "A[9 9 3 1] unused Printed 3.1.2024",
		"24.12.2019|Skrevet ut 3.1.2024|" + game:   "A[9 9 3 1] 2019-12-24 unused Skrevet ut 3.1.2024",
		"24.12.2019;Sist endret;3.1.2024|" + game:  "A[9 9 3 1] 2019-12-24 unused 3.1.2024",
		game + "Fra bestemor 3.1.2024":             "A[9 9 3 1] unused Fra bestemor 3.1.2024",
		game + "3.1.2024":                          "A[9 9 3 1] 2024-01-03",
		"24.12.48|" + game:                         "A[9 9 3 1] unused 24.12.48",
		"2019/12/04|" + game:                       "A[9 9 3 1] 2019-12-04",
		"24.12.98|" + game:                         "A[9 9 3 1] 1998-12-24",
		"Dato;A;B|24.12.19;54;30|24.12.48;12;55":   "A[54 30] 2019-12-24 A[12 55] unused 24.12.48",
		"24.12.2019|" + game + "|Jul 2004|" + game: "A[9 9 3 1] 2019-12-24 A[9 9 3 1] unused Jul 2004",
	} {
		if got := account(t, sheet); got != want {
			t.Errorf("%s: %s; want %s", sheet, got, want)
		}
	}
}

func TestAColumnInScientificNotationIsStillAPlayers(t *testing.T) {
	if got := account(t, "A;B;C|5.4E+01;30;12|2.0E+01;55;7"); got != "A[54 30 12] A[20 55 7]" {
		t.Error(got)
	}
}

func TestASumUnderRunningTotalsDoesNotMakeThemPoints(t *testing.T) {
	sheet := lines(";A;B;C;D|;9;9;3;1|;11;1;7;-7|;19;3;15;-6|;22;10;22;-4|Sum;61;23;47;-16")
	if _, err := importer.Read(sheet, xlsx.Worksheets, importer.Options{Now: now}); !errors.Is(err, gamefile.PointsOrTotals) {
		t.Error(err)
	}
}

func TestAnAccountantsMinusIsRefusedByName(t *testing.T) {
	for _, sheet := range []string{"A;B;C;D|9;9;3;1|11;1;7;(7)|19;3;15;(6)", "A;B;C;D|9;9;3;1|11;1;7;7-|19;3;15;6-"} {
		if _, err := importer.Read(lines(sheet), xlsx.Worksheets, importer.Options{Now: now}); !errors.Is(err, gamefile.BadCell) {
			t.Errorf("%s: %v", sheet, err)
		}
	}
}
