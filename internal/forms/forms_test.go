package forms_test

import (
	"net/url"
	"testing"

	"pgregory.net/rapid"

	"amerikaner/internal/forms"
	"amerikaner/internal/game"
	"amerikaner/internal/testkit/scoringtest"
	"amerikaner/scoring"
)

func TestMain(m *testing.M) { scoringtest.Main(m) }

func TestARoundHasTheDocumentedFields(t *testing.T) {
	for round, want := range map[string]string{
		"0:9 1 2=2 3=1":            "contract=0:9&partner=1&tricks-2=2&tricks-3=1",
		"0:9 1=0 2=2 3=1":          "contract=0:9&partner=none&tricks-1=0&tricks-2=2&tricks-3=1",
		"3:amerikaner 0=1 1=0 2=0": "contract=3:amerikaner&tricks-0=1&tricks-1=0&tricks-2=0",
		"2:8":                      "contract=2:8",
		"redeal":                   "contract=redeal",
		"adjustment 0 -2":          "contract=adjustment&points-0=0&points-1=-2",
	} {
		if got, _ := url.QueryUnescape(forms.EncodeRound(scoringtest.ParseRound(t, round)).Encode()); got != want {
			t.Errorf("%s gives %s, want %s", round, got, want)
		}
	}
}

func TestAnyRowAndAnyRulesReadBack(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		players := rapid.IntRange(scoring.MinPlayers, scoring.MaxPlayers).Draw(t, "players")
		rules := scoringtest.Rules(t, players)
		if got, err := forms.DecodeRules(forms.EncodeRules(rules, players), players); err != nil || got != rules {
			t.Fatalf("rules %+v read back as %+v, %v", rules, got, err)
		}

		round := scoringtest.Round(t, rules, players)
		round.Note = "a & b = 50%"
		if round.Kind.HasPoints() {
			round.Points[0] = -7 // a row of zeros is refused
		}
		if suits := rules.TrumpChoices(round.Kind); suits != nil {
			round.Trump = rapid.SampledFrom(append(suits, "")).Draw(t, "trump")
		}
		if round.Kind.HasPartner() {
			round.Called = rapid.SampledFrom(append(scoring.Ranks(), "")).Draw(t, "called")
		}
		target := game.Target{Key: "xa", Number: rapid.IntRange(1, 3).Draw(t, "number"), Before: "r2"}
		form := forms.EncodeRound(round)
		forms.SetTarget(form, target)
		got, err := forms.DecodeRound(form, scoring.EveryoneSeated(players, rules))
		if err != nil || !got.Equal(round) || forms.TargetOf(form) != target {
			t.Fatalf("%+v at %+v read back as %+v at %+v, %v", round, target, got, forms.TargetOf(form), err)
		}
	})
}
