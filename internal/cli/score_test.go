package cli_test

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/charmap"
	"golang.org/x/text/encoding/unicode"

	"amerikaner/internal/cli"
	"amerikaner/internal/testkit/apptest"
)

const gameResult = `{"games":[{"players":["Åse","Pål","Liv","Tor"],"points":[[3,7,2,3],[0,0,0,0],[0,0,-2,0],[52,0,0,0]],` +
	`"totals":[55,7,0,3],"finished":true,"winners":["Åse"],"suspect_rows":[]}]}` + "\n"

func run(t *testing.T, args ...string) (code int, stdout, stderr string) {
	var out, err strings.Builder
	code = cli.Run(t.Context(), args, &out, &err)
	return code, out.String(), err.String()
}

func sampleGame(t *testing.T) string {
	content, err := os.ReadFile("testdata/game.json")
	apptest.Must(t, err)
	return string(content)
}

func fileWith(t *testing.T, content string) string {
	path := filepath.Join(t.TempDir(), "file")
	apptest.Must(t, os.WriteFile(path, []byte(content), 0o600))
	return path
}

func TestScorePrintsTheSheet(t *testing.T) {
	t.Parallel()
	_, out, _ := run(t, "score", "testdata/game.json")
	for _, want := range []string{"55 (+52)", "Not counted", "Åse won with 55 points"} {
		if !strings.Contains(out, want) {
			t.Errorf("no %q in\n%s", want, out)
		}
	}
}

func TestAGameFileReadsTheSameHoweverItWasSaved(t *testing.T) {
	t.Parallel()
	for _, saved := range []encoding.Encoding{
		unicode.UTF8, unicode.UTF8BOM, charmap.Windows1252, unicode.UTF16(unicode.LittleEndian, unicode.UseBOM),
	} {
		content, err := saved.NewEncoder().String(strings.Repeat("\r\n", 600) + sampleGame(t))
		apptest.Must(t, err)
		if code, out, problem := run(t, "score", fileWith(t, content), "--json"); code != 0 || out != gameResult {
			t.Errorf("%v: exit code %d, %s%s", saved, code, out, problem)
		}
	}
}

func TestABadGameFileNamesTheCause(t *testing.T) {
	t.Parallel()
	for _, tc := range []struct{ old, new, want string }{
		{`"bid": 7`, `"bid": 5`, "Game 1, row 1: A bid of 5 is too low: the lowest bid is 6."},
		{`"bid": 9`, `"bid": "9"`, "Game 1, row 5: “bid” has the wrong type"},
		{`"Liv": 2}`, `"Liv": null}`, "row 1: The tricks for Liv are missing"},
		{`"bidder": "Åse"`, `"bidder": "Ase"`, "row 4: “Ase” is not one of the players"},
		{`"kind": "redeal"`, `"kind": "redeal", "bid": 8`, "row 2: The field “bid” does not belong"},
		{`"shares"`, `"jokers"`, "Game 1: This version does not know the rule “jokers”"},
		{`"rules"`, `"rule"`, "The field “rule” is unknown"},
		{`"version": 1`, `"version": 3`, "format version 3"},
		{`"format": "amerikaner"`, `"format": "bridge"`, "not a game file"},
		{`"rounds"`, `"runder"`, "The field “rounds” is missing"},
		{`{"kind": "redeal"},`, `{"kind": "redeal"}`, "Line 10 is not valid JSON"},
		{`"Tor"]`, `"liv"]`, "“Liv” is there twice"},
	} {
		code, out, problem := run(t, "score", "--json", fileWith(t, strings.Replace(sampleGame(t), tc.old, tc.new, 1)))
		if code != 1 || out != "" || !strings.Contains(problem, tc.want) {
			t.Errorf("%s: exit code %d, %q, want %q", tc.new, code, problem, tc.want)
		}
	}
}

func TestScoreChecksASheetUnderTheFlagsGiven(t *testing.T) {
	t.Parallel()
	sheet := fileWith(t, "A;B;C;D\n18;9;2;1\n20;25;11;2\n")
	if code, _, problem := run(t, "score", sheet); code != 1 || !strings.Contains(problem, "--numbers totals") {
		t.Errorf("exit code %d, %q", code, problem)
	}
	_, out, _ := run(t, "score", "--numbers", "totals", "--rule", "shares=double_bidder", "--date", "2020-01-01", sheet)
	if want := "Round 2 cannot be right. C has 11, but should have 10. Or: B has 25, but should have 27. " +
		"The pair must follow the rule that the bidder gets double.\n"; !strings.Contains(out, want) {
		t.Errorf("printed\n%s", out)
	}
}

func TestScoreSaysWhatItCouldOnlyGuess(t *testing.T) {
	t.Parallel()
	sheet := fileWith(t, "4/12/2019\nA;B;C;D\n"+strings.Repeat("9;9;2;1\n9;1;2;9\n", 4))
	if _, out, _ := run(t, "score", "--json", sheet); !strings.Contains(out, `"unsure":[{"game":1,"about":"target"},{"game":1,"about":"date"}]`) {
		t.Error(out)
	}
	if _, out, _ := run(t, "score", sheet); !strings.Contains(out, "Use --date") || !strings.Contains(out, "Use --rule target") {
		t.Error(out)
	}
	if _, out, _ := run(t, "score", "--json", "--date", "2019-12-04", "--rule", "target=100", sheet); strings.Contains(out, "unsure") {
		t.Error(out)
	}
}
