package text_test

import (
	"regexp"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"amerikaner/internal/lesson"
	"amerikaner/internal/testkit/scoringtest"
	"amerikaner/scoring"
	"amerikaner/views/text"
)

func wholeGuide(g text.Guide) string {
	chapters := []text.Chapter{g.InShort(), g.WhatATrickIs(), g.Bidding(), g.Playing(), g.Scoring(), g.TheEnd(), g.Tips(), g.ComingAndGoing(), g.OwnChoices()}
	if round, ok := lesson.WholeRound(g.Rules, g.Players); ok {
		steps := g.Steps(round, names)
		chapters = append(chapters, steps.Hand, steps.Bidding, steps.Call, steps.Trick, steps.Points)
	}
	said := g.HowToPlay()
	for _, c := range chapters {
		said = append(append(said, c.Heading), c.Paragraphs...)
	}
	return strings.Join(said, " ")
}

func TestAnyRulesCanBeTold(t *testing.T) {
	// A word of more than 13 letters does not fit a small screen at the largest text.
	unwanted := map[text.Text]*regexp.Regexp{
		text.Norwegian: regexp.MustCompile(`(?i)\pL{14}|\b(bud\w*|byr?)\b`),
		text.English:   regexp.MustCompile(`\pL{14}`),
	}
	partner := regexp.MustCompile(`(?i)partner|makker`)
	rapid.Check(t, func(t *rapid.T) {
		players := rapid.IntRange(scoring.MinPlayers, scoring.MaxPlayers).Draw(t, "players")
		seating := scoring.EveryoneSeated(players, scoringtest.Rules(t, players))
		inBothLanguages(t, seating.Rules, func(l text.Text) string {
			said := wholeGuide(l.Guide(seating))
			if word := unwanted[l].FindString(said + " " + wholeGuide(l.UsualGuide())); word != "" {
				t.Errorf("says %q", word)
			}
			if partner.MatchString(said) != (players > 2) {
				t.Errorf("is wrong about partners for %d: %s", players, said)
			}
			return said
		})
	})
}

func TestEveryHouseRuleChangesTheGuide(t *testing.T) {
	told := func(given map[string]string) string {
		rules, err := scoring.ParseRules(5, given)
		if err != nil {
			t.Fatal(err)
		}
		return wholeGuide(text.English.Guide(scoring.EveryoneSeated(5, rules)))
	}
	for _, s := range scoring.Defaults(5).Settings() {
		values := s.Choices
		if values == nil {
			values = []string{s.Value, "3", "4"}
		}
		var guides []string
		for _, value := range values {
			guide := told(map[string]string{s.Name: value})
			if slices.Contains(guides, guide) {
				t.Errorf("%s=%s is not told", s.Name, value)
			}
			guides = append(guides, guide)
		}
	}
}
