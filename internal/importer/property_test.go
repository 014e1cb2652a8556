package importer_test

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"amerikaner/internal/gamefile"
	"amerikaner/internal/importer"
	"amerikaner/internal/refusal"
	"amerikaner/internal/xlsx"
	"amerikaner/views/text"
)

// misreading says how a game differs from the one that was written down. It is empty if it has just the mistake that was made.
func misreading(file importer.File, index int, want *paperGame) string {
	got := gamefile.ResultOf(file.Games[index])
	if !slices.Equal(got.Players, want.names) || len(file.Games[index].Rows) != len(want.rounds) {
		return fmt.Sprintf("%v play %d rounds", got.Players, len(file.Games[index].Rows))
	}
	for i, row := range file.Games[index].Sheet().Lines {
		hasMistake := want.mistake != nil && want.mistake.round == i
		if !hasMistake && !slices.Equal(row.Points(), want.rounds[i].points) {
			return fmt.Sprintf("round %d is %v", i+1, row.Points())
		}
	}
	findings := text.English.Findings(file.Games[index], file.Sheets[index])
	if want.mistake == nil && len(findings) == 0 {
		return ""
	}
	if want.mistake != nil && len(findings) == 1 && strings.Contains(findings[0].Reason, want.names[want.mistake.seat]+" ") {
		if want.mistake.round < 0 || strings.HasPrefix(findings[0].Lead, fmt.Sprintf("Round %d ", want.mistake.round+1)) {
			return ""
		}
	}
	return fmt.Sprintf("found %v for the mistake %+v", findings, want.mistake)
}

// judge says what was misread, if anything, and whether the reader said more than a right reading would.
func judge(file importer.File, games []*paperGame) (wrong string, warned bool) {
	ignored, mistakes, findings := 0, 0, 0
	for _, g := range games {
		ignored += g.ignored
		if g.mistake != nil {
			mistakes++
		}
	}
	for i, g := range file.Games {
		findings += len(text.English.Findings(g, file.Sheets[i]))
	}
	warned = len(file.Leftovers) > ignored || findings > mistakes
	if len(file.Games) != len(games) {
		return fmt.Sprint(len(file.Games), " games"), warned
	}
	for i, g := range games {
		wrong += misreading(file, i, g)
	}
	return wrong, warned
}

func TestASheetInAnyLayoutReadsRightOrSaysThatItIsUnsure(t *testing.T) {
	const sheets = 500
	unsure := 0
	for seed := range uint64(sheets) {
		sheet, games := dice{rand.New(rand.NewPCG(52, seed))}.sheet()
		file, err := importer.Read([]byte(sheet), xlsx.Worksheets, importer.Options{Now: now})
		wrong, warned := judge(file, games)
		switch {
		case wrong == "":
		case warned || refusal.Is(err):
			unsure++
			t.Logf("seed %d is unsure: %s %v\n%s", seed, wrong, err, sheet)
		default:
			t.Errorf("seed %d is silently different: %s\n%s", seed, wrong, sheet)
		}
	}
	// Saying that it is unsure must not be the easy way out.
	if unsure > sheets/100 {
		t.Errorf("unsure of %d sheets of %d", unsure, sheets)
	}
}
