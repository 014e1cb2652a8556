package text_test

import (
	"go/ast"
	"go/parser"
	"go/token"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"
	"unicode"

	"amerikaner/internal/testkit/scoringtest"
	"amerikaner/scoring"
	"amerikaner/scoring/stats"
	"amerikaner/views/text"
)

// Every string in the package is read, so that no branch of a message escapes.
func TestThePagesSayMeldeAndNeverBy(t *testing.T) {
	exempt := []string{"transfer_spreadsheet.go"}
	bidding := regexp.MustCompile(`^(over|under)?(by|byr|bys|bydd|bydde|bød|budt)$|bud`)
	unrelated := regexp.MustCompile(`^(for|til)bud`)
	paths, _ := filepath.Glob("*.go")
	for _, path := range paths {
		if strings.HasSuffix(path, "_test.go") || slices.Contains(exempt, path) {
			continue
		}
		for _, said := range stringsButTheEnglish(t, path) {
			for word := range strings.FieldsFuncSeq(strings.ToLower(said), func(r rune) bool { return !unicode.IsLetter(r) }) {
				if bidding.MatchString(word) && !unrelated.MatchString(word) {
					t.Errorf("%s: %q in %q", path, word, said)
				}
			}
		}
	}
}

// stringsButTheEnglish lists a file's string literals, less the second argument of say.
func stringsButTheEnglish(t *testing.T, path string) []string {
	t.Helper()
	file, err := parser.ParseFile(token.NewFileSet(), path, nil, 0)
	if err != nil {
		t.Fatal(err)
	}
	english := map[ast.Node]bool{}
	var all []string
	for node := range ast.Preorder(file) {
		switch node := node.(type) {
		case *ast.CallExpr:
			if method, ok := node.Fun.(*ast.SelectorExpr); ok && method.Sel.Name == "say" {
				english[node.Args[1]] = true
			}
		case *ast.BasicLit:
			if node.Kind == token.STRING && !english[node] {
				said, _ := strconv.Unquote(node.Value)
				all = append(all, said)
			}
		}
	}
	return all
}

func says(t *testing.T, say func(text.Text) string, nb, en string) {
	t.Helper()
	for language, want := range map[text.Text]string{text.Norwegian: nb, text.English: en} {
		if got := say(language); got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}

func TestTheRecapTellsHowTheGameWasWon(t *testing.T) {
	for _, c := range []struct {
		rules  string
		rows   []string
		nb, en string
	}{
		{"", []string{"paper 9 9 2 1", "paper 50 0 0 0"}, "Anne ledet hele veien.", "Anne led all the way."},
		{
			"", []string{"paper 0 9 0 0", "paper 20 0 0 0", "paper 40 0 0 0"},
			"Ledelsen skiftet én gang. Anne ledet fra runde 2 og ut.", "The lead changed hands once. Anne led from round 2 to the end.",
		},
		{
			"", []string{"paper 9 0 0 0", "paper 0 20 0 0", "paper 50 0 0 0"},
			"Ledelsen skiftet to ganger. Anne avgjorde det i siste runde.", "The lead changed hands twice. Anne settled it in the last round.",
		},
		{
			"", []string{"paper 9 0 0 0", "paper 0 10 0 0", "paper 0 0 11 0", "adjustment 5 0 0 0", "paper 50 0 0 0"},
			"Ledelsen skiftet 3 ganger. Anne tok ledelsen etter bonusen.", "The lead changed hands 3 times. Anne went ahead after the adjustment.",
		},
		{
			"", []string{"paper 45 0 0 0", "lineup 4 1 2 3 4<0", "4:9 1 2=2 3=1"},
			"Åse tok over for den som ledet, og holdt unna.", "Åse took over from the leader, and stayed ahead.",
		},
		{"tie=shared", []string{"paper 52 52 0 0"}, "Det endte likt på topp.", "It ended level at the top."},
	} {
		sheet := scoringtest.ParseEvening(t, 5, 4, c.rules, c.rows...).Sheet()
		says(t, func(l text.Text) string { return l.RecapWithNames(stats.RecapOf(sheet), sheet, names) }, c.nb, c.en)
	}
}

func TestAGameForTwoListsNoPartnerRules(t *testing.T) {
	for _, c := range []struct {
		dealtIn       int
		rules, nb, en string
	}{
		{2, "shares=half_partner pair_amerikaner=25 alone=true", "Vanlige regler, først til 52", "The usual rules, first to 52"},
		{
			2, "shares=double_bidder tie=bidding_side",
			"Melderen får dobbelt · Likt til slutt: melderen vinner", "The bidder gets double · A tie at the top: the bidder wins",
		},
		{3, "shares=half_partner", "Makkeren får halvparten", "The partner gets half"},
	} {
		rules := scoringtest.ParseRules(t, c.dealtIn, c.rules)
		says(t, func(l text.Text) string { return l.RulesInBriefFor(rules, c.dealtIn) }, c.nb, c.en)
	}
}

func TestTheRuleOfARoundFitsWhoPlayedIt(t *testing.T) {
	for _, c := range []struct {
		players            int
		rules, row, nb, en string
	}{
		{
			4, "", "0:9 1 2=2 3=1",
			"Klarer dere meldingen, får begge like mange poeng som dere meldte. Ekstra stikk gir ingenting.",
			"Make the bid, and you both score as many points as you bid. Extra tricks earn nothing.",
		},
		{
			4, "shares=double_bidder", "0:9 1 2=3 3=2",
			"Ryker meldingen, mister dere like mange poeng som dere meldte. For melderen teller poengene dobbelt.",
			"Miss the bid, and you lose as many points as you bid. The points count double for the bidder.",
		},
		{2, "", "0:7 1=6", "Ryker meldingen, mister du like mange poeng som du meldte.", "Miss the bid, and you lose as many points as you bid."},
	} {
		line := scoringtest.ParseGame(t, c.players, c.rules, c.row).Sheet().Lines[0]
		says(t, func(l text.Text) string { return l.RuleApplied(line) }, c.nb, c.en)
	}
}

func TestSentencesMadeOfPieces(t *testing.T) {
	lines := scoringtest.ParseGame(t, 4, "", "0:9 1 2=2 3=1", "adjustment 5 0 0 0").Sheet().Lines
	says(t, func(l text.Text) string { return l.AccountLine(lines[0], 0) },
		"melder, meldingen holdt (trengte 9 stikk, fikk\u00a010)", "bidder, bid made (needed 9 tricks, took\u00a010)")
	says(t, func(l text.Text) string { return l.RemoveRow(lines[0]) }, "Fjern runde 1", "Remove round 1")
	says(t, func(l text.Text) string { return l.RemoveRow(lines[1]) }, "Fjern bonusen", "Remove the adjustment")
	says(t, func(l text.Text) string { return l.AndMore(1) }, "… og 1 spill til.", "… and 1 more game.")
	says(t, func(l text.Text) string { return l.AndMore(2) }, "… og 2 spill til.", "… and 2 more games.")
}

func TestAnAdjustmentIsCalledWhatItIs(t *testing.T) {
	for points, want := range map[string]string{"-5 0 0 0": "Straff", "0 5 0 0": "Bonus", "-5 5 0 0": "Straff og bonus"} {
		line := scoringtest.ParseGame(t, 4, "", "adjustment "+points).Sheet().Lines[0]
		says(t, func(l text.Text) string { return l.RowName(line) }, want, "Adjustment")
	}
	note := scoring.Line{Round: scoring.Round{Kind: scoring.Adjustment, Note: "Per skylder Mormor en Kvikk Lunsj"}}
	says(t, func(l text.Text) string { return l.RemoveRow(note) }, "Fjern notatet", "Remove the note")
}
