package text_test

import (
	"go/ast"
	"go/parser"
	"go/token"
	"go/types"
	"path/filepath"
	"reflect"
	"strconv"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"amerikaner/internal/importer"
	"amerikaner/internal/refusal"
	"amerikaner/internal/testkit/scoringtest"
	"amerikaner/scoring"
	"amerikaner/scoring/stats"
	"amerikaner/views/text"
)

func TestMain(m *testing.M) { scoringtest.Main(m) }

var names = []string{"Anne", "Bjørn", "Kari", "Ola", "Åse", "Per", "Liv", "Tor", "Siv", "Jon", "Eva", "Pål"}

// constants reads every constant of a type from a package's source, so that a new one cannot be forgotten here.
func constants[T ~string](t *testing.T, dir string) []T {
	t.Helper()
	paths, _ := filepath.Glob(filepath.Join("..", "..", dir, "*.go"))
	var all []T
	for _, path := range paths {
		file, err := parser.ParseFile(token.NewFileSet(), path, nil, 0)
		if err != nil {
			t.Fatal(err)
		}
		for node := range ast.Preorder(file) {
			if spec, ok := node.(*ast.ValueSpec); ok && len(spec.Values) == 1 {
				kind := types.ExprString(spec.Type)
				if kind == reflect.TypeFor[T]().Name() || kind == reflect.TypeFor[T]().String() {
					value, _ := strconv.Unquote(spec.Values[0].(*ast.BasicLit).Value)
					all = append(all, T(value))
				}
			}
		}
	}
	if len(all) == 0 {
		t.Fatalf("no %v in %s", reflect.TypeFor[T](), dir)
	}
	return all
}

type failer interface{ Errorf(string, ...any) }

func wellFormed(t failer, what any, said string) {
	for _, fault := range []string{"%!", " 1 tricks", " 1 points", " 1 rounds", " 1 runder", "  ", " ."} {
		if said == "" || strings.Contains(" "+said, fault) {
			t.Errorf("%v: %q", what, said)
		}
	}
}

func inBothLanguages(t failer, what any, say func(text.Text) string) {
	nb, en := say(text.Norwegian), say(text.English)
	wellFormed(t, what, nb)
	wellFormed(t, what, en)
	if nb == en {
		t.Errorf("%v is the same in both languages: %q", what, nb)
	}
}

func TestEveryRefusalHasWords(t *testing.T) {
	seen := map[refusal.Code]bool{}
	for _, dir := range []string{"scoring", "scoring/draw", "internal/tables", "internal/game", "internal/history", "internal/offline/replica", "internal/gamefile", "internal/tournament"} {
		for _, code := range constants[refusal.Code](t, dir) {
			if seen[code] {
				t.Errorf("two refusals have the code %s", code)
			}
			seen[code] = true
			for _, n := range []int{1, 2} {
				err := refusal.Error{Code: code, Rule: "target", Text: "hearts-2", Choices: "a, b", Line: n, Got: n, Min: n, Max: n}
				if code == scoring.KindForbidden {
					err.Text = string(scoring.AllPass)
				}
				inBothLanguages(t, err, func(l text.Text) string { return l.Refusal(err, names) })
			}
		}
	}
}

func TestEveryReasonHasWords(t *testing.T) {
	for _, reason := range constants[scoring.Reason](t, "scoring") {
		for _, base := range []int{1, 2} {
			inBothLanguages(t, reason, func(l text.Text) string {
				return l.Reason(scoring.Score{Reason: reason, Role: scoring.AsBidder, Base: base})
			})
		}
	}
	for _, ground := range constants[scoring.Ground](t, "scoring") {
		inBothLanguages(t, ground, func(l text.Text) string {
			_, why, _ := strings.Cut(l.Ruling(scoring.Ruling{Ground: ground}, []scoring.Card{{Suit: scoring.Clubs, Rank: "Q"}}, true), ": ")
			return why
		})
	}
	for _, flaw := range constants[scoring.Flaw](t, "scoring") {
		inBothLanguages(t, flaw, func(l text.Text) string { return l.Flaw(flaw, scoring.Defaults(4)) })
	}
	for _, kind := range constants[stats.RecordKind](t, "scoring/stats") {
		inBothLanguages(t, kind, func(l text.Text) string { return l.RecordName(kind) })
		inBothLanguages(t, kind, func(l text.Text) string { return l.Record(stats.Record{Kind: kind, Value: 1}, "Anne") })
	}
	sheet := scoringtest.ParseGame(t, 4, "", "paper 52 0 0 0").Sheet()
	for _, topic := range constants[scoring.Topic](t, "scoring") {
		for _, ending := range constants[scoring.Ending](t, "scoring") {
			for _, verdict := range constants[scoring.Verdict](t, "scoring") {
				sheet.Ending, sheet.Verdict = ending, verdict
				inBothLanguages(t, topic, func(l text.Text) string {
					return l.Remark(scoring.Remark{Topic: topic, Position: 1, Seats: []int{0}}, sheet, names)
				})
			}
		}
	}
}

func TestEveryRoleOnASheetHasWords(t *testing.T) {
	for _, role := range constants[importer.Role](t, "internal/importer") {
		for _, isRow := range []bool{true, false} {
			wellFormed(t, role, text.English.SheetRole(role, isRow))
			inBothLanguages(t, role, func(l text.Text) string { return l.RoleHint(role, isRow) })
		}
	}
}

func TestEveryHouseRuleHasWords(t *testing.T) {
	for _, s := range scoring.Defaults(4).Settings() {
		inBothLanguages(t, s.Name, func(l text.Text) string { return l.RuleName(s.Name) })
		for _, choice := range s.Choices {
			inBothLanguages(t, s.Name, func(l text.Text) string { return l.RuleValue(s.Name, choice) })
		}
		if s.IsSwitch() || s.Choices == nil && !s.IsDeal() {
			inBothLanguages(t, s.Name, func(l text.Text) string { return l.RuleHint(s.Name) })
		}
	}
}

func TestAnyGameCanBeExplained(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		played := rapid.OneOf(rapid.Custom(scoringtest.Game), rapid.Custom(scoringtest.Evening)).Draw(t, "game")
		sheet, names := played.Sheet(), names[:played.Players]
		for _, line := range sheet.Lines {
			inBothLanguages(t, line, func(l text.Text) string { return l.Recorded(line.Round, names) })
			inBothLanguages(t, line, func(l text.Text) string { return l.RuleApplied(line) })
			wellFormed(t, line, text.English.Told(line, names))
			inBothLanguages(t, line, func(l text.Text) string { return l.AccountLine(line, 0) })
		}
		for _, remark := range sheet.Remarks() {
			inBothLanguages(t, remark, func(l text.Text) string { return l.Remark(remark, sheet, names) })
		}
		if !sheet.Over() {
			inBothLanguages(t, sheet, func(l text.Text) string { return strings.Join(l.Need(sheet.Need(0), names), " ") })
		}
	})
}

// A message that takes only numbers and strings can be called blind, which catches a format that does not fit its arguments.
func TestEveryPlainMessageIsWellFormed(t *testing.T) {
	samples := map[reflect.Type]any{reflect.TypeFor[int](): 1, reflect.TypeFor[string](): "target", reflect.TypeFor[bool](): true}
	for _, language := range []text.Text{text.Norwegian, text.English} {
		for method, message := range reflect.ValueOf(language).Methods() {
			var args []reflect.Value
			for in := range message.Type().Ins() {
				if sample, ok := samples[in]; ok {
					args = append(args, reflect.ValueOf(sample))
				}
			}
			if len(args) == message.Type().NumIn() && message.Type().Out(0).Kind() == reflect.String {
				wellFormed(t, method.Name, message.Call(args)[0].String())
			}
		}
	}
}

func TestPlurals(t *testing.T) {
	got := []string{text.English.Tricks(0), text.English.Tricks(1), text.English.Points(-1), text.Norwegian.Rounds(1), text.Norwegian.Rounds(2), text.Norwegian.Tricks(2)}
	if joined := strings.Join(got, ", "); joined != "0 tricks, 1 trick, −1 point, 1 runde, 2 runder, 2 stikk" {
		t.Error(joined)
	}
}
