package merge_test

import (
	"errors"
	"fmt"
	"slices"
	"strings"
	"testing"
	"time"

	"amerikaner/internal/game"
	"amerikaner/internal/merge"
	"amerikaner/internal/testkit/scoringtest"
	"amerikaner/scoring"
)

// Three hands, and the first with a mistake. They pay 9 9 2 1, 3 3 −8 −8, 1 7 0 7 and 9 9 3 0.
const (
	x, y, z = "0:9 1 2=2 3=1", "2:8 3 0=3 1=3", "3:7 1 0=1 2=0"
	xWrong  = "0:9 1 2=3 3=0"
	aHand   = 4 * time.Minute
)

// scene is two phones that have both seen a game with no rounds.
type scene struct {
	*table
	t    *testing.T
	a, b *phone
}

func newScene(t *testing.T, rules string) scene {
	tb := newTable(t, scoringtest.ParseRules(t, 4, rules))
	return scene{table: tb, t: t, a: tb.phone(1), b: tb.phone(2)}
}

func (s scene) round(short string) scoring.Round { return scoringtest.ParseRound(s.t, short) }

func (s scene) enters(p *phone, rounds ...string) {
	s.t.Helper()
	for _, round := range rounds {
		if !p.add(s.round(round)) {
			s.t.Fatalf("the phone refuses %s", round)
		}
	}
}

func (s scene) saves(p *phone, rounds ...string) {
	s.t.Helper()
	s.enters(p, rounds...)
	p.sync()
}

func (s scene) holds(rounds ...string) {
	s.t.Helper()
	got := s.state.Game.ForScoring().Rounds
	if !slices.EqualFunc(got, rounds, func(round scoring.Round, short string) bool { return round.Equal(s.round(short)) }) {
		s.t.Errorf("the sheet has %v, want %q", got, rounds)
	}
}

func (s scene) settledOn(rounds ...string) {
	s.t.Helper()
	if disputed := len(s.state.Received.Disputed); disputed > 0 {
		s.t.Errorf("%d pushes wait for a choice", disputed)
	}
	s.holds(rounds...)
}

func (s scene) leftOut(rounds ...string) {
	s.t.Helper()
	same := func(left merge.LeftOut, short string) bool { return left.Round.Equal(s.round(short)) }
	if got := s.state.Received.LeftOut; !slices.EqualFunc(got, rounds, same) {
		s.t.Errorf("left out %v, want %q", got, rounds)
	}
}

// offers checks each option with its totals, and that none is selected.
func (s scene) offers(want ...string) {
	s.t.Helper()
	c, found := s.state.Dispute()
	if !found {
		s.t.Fatal("there is nothing to choose")
	}
	options, selected := c.Options(nil)
	var got []string
	for _, option := range options {
		got = append(got, fmt.Sprint(option.Preset, " ", option.Sheet.Totals))
	}
	if !slices.Equal(got, want) || selected != merge.NoOption {
		s.t.Errorf("the options are %q with %d selected, want %q", got, selected, want)
	}
}

func preset(name merge.Preset) func(*merge.Comparison) merge.Choice {
	return func(c *merge.Comparison) merge.Choice {
		options, _ := c.Options(nil)
		return options[slices.IndexFunc(options, func(o merge.Option) bool { return o.Preset == name })].Choice
	}
}

var oneHand = preset(merge.OneHandSheet)

func TestNothingIsAskedWhenOneSidesRoundsAreTheStartOfTheOthers(t *testing.T) {
	for _, tc := range []struct{ sheet, phone, want string }{
		{"", "x y", "x y"},
		{"x", "x y z", "x y z"},
		{"x y z", "x", "x y z"},
		{"x y", "redeal x y", "redeal x y"},
		{"redeal x", "x y", "redeal x y"},
		{"redeal x", "redeal x", "redeal x"},
		{"x", "x x", "x x"},
	} {
		t.Run(tc.sheet+" and "+tc.phone, func(t *testing.T) {
			rounds := func(names string) []string {
				spelt := strings.NewReplacer("x", x, "y", y, "z", z, " ", ",").Replace(names)
				return strings.FieldsFunc(spelt, func(r rune) bool { return r == ',' })
			}
			s := newScene(t, "")
			s.enters(s.a, rounds(tc.phone)...)
			s.wait(time.Second)
			s.saves(s.b, rounds(tc.sheet)...)
			s.a.sync()
			s.settledOn(rounds(tc.want)...)
			s.leftOut()
		})
	}
}

func TestOneHandEnteredTwoWaysCountsOnceUnlessSomeoneChoosesBoth(t *testing.T) {
	for choice, want := range map[merge.Preset][2][]string{
		merge.KeepSheet:    {{x}, {xWrong, y}},
		merge.OneHandPhone: {{xWrong, y}, nil},
		merge.OneHandSheet: {{x, y}, {xWrong}},
		merge.AllCount:     {{x, xWrong, y}, nil},
	} {
		t.Run(string(choice), func(t *testing.T) {
			s := newScene(t, "")
			s.saves(s.b, x)
			s.wait(time.Hour) // a mistake is known by its likeness, however late it is entered
			s.saves(s.a, xWrong, y)
			s.holds(x)
			s.offers("one-sheet [12 12 -6 -7]", "one-phone [12 12 -5 -8]", "all [21 21 -3 -7]", "sheet [9 9 2 1]")
			s.choose(3, preset(choice))
			s.settledOn(want[0]...)
			s.leftOut(want[1]...)
		})
	}
}

func TestTwoRoundsInOnePlaceAreAskedAboutHoweverUnlikeOrFarApart(t *testing.T) {
	for _, apart := range []time.Duration{time.Minute, 135 * time.Second, time.Hour} {
		s := newScene(t, "")
		s.saves(s.b, x)
		s.wait(apart)
		s.saves(s.a, y)
		s.offers("one-sheet [9 9 2 1]", "one-phone [3 3 -8 -8]", "all [12 12 -6 -7]")
	}
}

func TestDifferentHandsGoInTheOrderThatTheyWerePlayed(t *testing.T) {
	s := newScene(t, "")
	for _, round := range []string{x, y} {
		s.enters(s.a, round)
		s.wait(aHand)
	}
	s.saves(s.b, xWrong)
	s.a.sync()
	s.choose(1, preset(merge.AllCount))
	s.settledOn(x, y, xWrong)
}

func TestAHandThatAnotherPhoneHasJustSavedIsAskedAbout(t *testing.T) {
	for name, tc := range map[string]struct {
		again string
		after time.Duration
		want  []string
	}{
		"the same, a second later": {x, time.Second, []string{"one-sheet [9 9 2 1]", "all [18 18 4 2]"}},
		"the same, much later":     {x, time.Hour, []string{"one-sheet [9 9 2 1]", "all [18 18 4 2]"}},
		"with a mistake":           {xWrong, time.Minute, []string{"one-sheet [9 9 2 1]", "one-phone [9 9 3 0]", "all [18 18 5 1]"}},
	} {
		t.Run(name, func(t *testing.T) {
			s := newScene(t, "")
			s.saves(s.a, x)
			s.b.sync()
			s.wait(tc.after)
			s.saves(s.b, tc.again)
			s.holds(x)
			s.offers(tc.want...)
			s.choose(2, preset(merge.AllCount))
			s.settledOn(x, tc.again)
		})
	}
}

func TestTheNextHandIsNotTakenForARepeat(t *testing.T) {
	s := newScene(t, "")
	s.saves(s.a, x)
	s.saves(s.a, x) // one phone shows what it has saved
	s.b.sync()
	s.wait(aHand)
	s.saves(s.b, xWrong) // there has been time to play it
	s.a.sync()
	s.saves(s.a, y)
	s.settledOn(x, x, xWrong, y)
}

func TestARepeatIsAskedAboutAlsoWhenPlayHasGoneOn(t *testing.T) {
	s := newScene(t, "")
	s.saves(s.a, x)
	s.b.sync()
	s.enters(s.b, x)
	s.wait(aHand)
	s.saves(s.a, y)
	s.b.sync()
	s.choose(2, oneHand)
	s.settledOn(x, y)
}

func TestEachQuestionIsAnsweredByItselfAndNothingIsSelectedBeforeTheLast(t *testing.T) {
	s := newScene(t, "")
	s.saves(s.b, x)
	s.enters(s.a, xWrong)
	s.wait(aHand)
	s.saves(s.b, y)
	s.wait(aHand)
	s.saves(s.a, z)
	s.choose(1, func(c *merge.Comparison) merge.Choice {
		first, second := c.Questions()[0], c.Questions()[1]
		choice := c.Tapped(c.Untouched(), []string{first.Phone.Key})
		if _, selected := c.Options(&choice); selected != merge.NoOption {
			t.Errorf("option %d is selected after one answer of two", selected)
		}
		choice = c.Tapped(choice, []string{second.Sheet.Key, second.Phone.Key})
		options, selected := c.Options(&choice)
		return options[selected].Choice
	})
	s.settledOn(xWrong, y, z)
}

func TestRoundsEnteredAtOnceToCatchUpMeetTheirOwnHands(t *testing.T) {
	s := newScene(t, "")
	for _, round := range []string{x, y, z} {
		s.saves(s.b, round)
		s.wait(aHand)
	}
	s.saves(s.a, xWrong, "2:9 3 0=3 1=3", z)
	s.choose(1, oneHand)
	s.settledOn(x, y, z)
}

func TestAPhoneThatCatchesUpSlowlyMeetsItsOwnHands(t *testing.T) {
	s := newScene(t, "")
	for _, round := range []string{x, y} {
		s.saves(s.b, round)
		s.wait(aHand)
	}
	for _, round := range []string{xWrong, y} {
		s.enters(s.a, round)
		s.wait(aHand)
	}
	s.a.sync()
	s.choose(1, oneHand)
	s.settledOn(x, y)
}

func TestTappingOneVersionOfAHandLeavesTheOtherOut(t *testing.T) {
	s := newScene(t, "")
	s.saves(s.b, x)
	s.saves(s.a, xWrong)
	s.choose(1, func(c *merge.Comparison) merge.Choice {
		tapped := c.Tapped(oneHand(c), []string{c.Push.ID()})
		return c.Tapped(tapped, []string{c.Push.ID()}) // a second tap changes nothing
	})
	s.settledOn(xWrong)
}

func TestAGameIsStoppedOrChangedAfterItsEndOnlyAsItWasSeen(t *testing.T) {
	stop := func(setup *game.Setup) { setup.Stop = scoring.StopFinished }
	s := newScene(t, "")
	s.saves(s.a, x)
	s.b.sync()
	s.a.changeSetup(stop)
	s.saves(s.b, y)
	s.a.sync()
	s.offers("sheet [12 12 -6 -7]", "phone [9 9 2 1]")

	s = newScene(t, "")
	s.saves(s.a, x, y)
	s.b.sync()
	s.a.undo()
	s.b.changeSetup(stop)
	s.b.sync()
	s.a.sync()
	s.offers("sheet [12 12 -6 -7]", "phone [9 9 2 1]", "two-games [9 9 2 1]")
}

func TestTwoHandsEnteredInDifferentOrdersCountOnceEach(t *testing.T) {
	s := newScene(t, "")
	s.enters(s.a, x, y)
	s.wait(aHand)
	s.saves(s.b, y, x)
	s.a.sync()
	s.choose(1, oneHand)
	s.settledOn(y, x)
}

func TestARoundThatTheTableHasCorrectedIsNotAskedAboutAgain(t *testing.T) {
	s := newScene(t, "")
	s.enters(s.a, xWrong, y)
	s.saves(s.b, xWrong)
	s.b.correct(1, s.round(x))
	s.b.sync()
	s.a.sync()
	s.settledOn(x, y)
}

func TestARowThatHasBeenMadeIntoTheNextHandIsNotJoinedByIt(t *testing.T) {
	s := newScene(t, "")
	s.saves(s.b, x)
	s.a.sync()
	s.b.correct(1, s.round(y))
	s.b.sync()
	s.saves(s.a, y)
	s.offers("one-sheet [3 3 -8 -8]", "all [6 6 -16 -16]")
}

func TestARoundSavedWhileTheChoiceWaitsStaysWhateverIsChosen(t *testing.T) {
	s := newScene(t, "")
	s.saves(s.b, x)
	s.saves(s.a, xWrong, y)
	s.wait(time.Minute)
	s.saves(s.a, z)
	s.choose(2, preset(merge.OneHandPhone))
	s.settledOn(xWrong, y, z)
}

func TestAChoiceActsOnlyOnWhatWasSeen(t *testing.T) {
	s := newScene(t, "")
	s.saves(s.b, x)
	s.saves(s.a, xWrong)
	c, _ := s.state.Dispute()
	answer := merge.Answer{Push: c.Push.ID(), Hash: c.Hash(), Choice: preset(merge.OneHandPhone)(c)}
	s.b.correct(1, s.round("0:10 1 2=2 3=1"))
	s.b.sync()
	if _, err := s.state.Apply(answer, s.sender(1)); !errors.Is(err, game.ErrConflict) {
		t.Errorf("after a correction: %v", err)
	}
	s.choose(2, oneHand)
	if _, err := s.state.Apply(answer, s.sender(1)); !errors.Is(err, game.ErrConflict) {
		t.Errorf("after another choice: %v", err)
	}
}

func TestARowThatBothHaveChangedIsAskedAbout(t *testing.T) {
	corrects := func(s scene, p *phone, round string) { p.correct(1, s.round(round)) }
	undoes := func(_ scene, p *phone, _ string) { p.undo() }
	entersAnew := func(s scene, p *phone, round string) { p.undo(); s.enters(p, round) }
	const onSheet = "0:10 1 2=2 3=1"
	for name, tc := range map[string]struct {
		sheet, phone func(scene, *phone, string)
		want         []string
	}{
		"both correct":                  {corrects, corrects, []string{onSheet}},
		"the phone undoes":              {corrects, undoes, []string{onSheet}},
		"the sheet undoes":              {undoes, corrects, nil},
		"the phone enters it anew":      {corrects, entersAnew, []string{onSheet}},
		"the sheet has it entered anew": {entersAnew, corrects, []string{onSheet}},
		"both enter it anew":            {entersAnew, entersAnew, []string{onSheet}},
	} {
		t.Run(name, func(t *testing.T) {
			s := newScene(t, "")
			s.saves(s.b, x)
			s.a.sync()
			tc.phone(s, s.a, xWrong)
			tc.sheet(s, s.b, onSheet)
			s.b.sync()
			s.a.sync()
			s.choose(1, func(c *merge.Comparison) merge.Choice {
				options, _ := c.Options(nil)
				return options[0].Choice // the sheet's version
			})
			s.settledOn(tc.want...)
		})
	}
}

func TestTakingBackARoundLeavesAnotherPhonesAlone(t *testing.T) {
	s := newScene(t, "")
	s.saves(s.b, x)
	s.enters(s.a, x, y)
	s.a.deliver(s.a.push)
	s.a.undo()
	s.a.undo()
	s.a.sync()
	s.settledOn(x)
}

func TestTwoPhonesThatEachAddAFifthPlayerMeanTwoPeople(t *testing.T) {
	s := newScene(t, "")
	s.a.join("Eva")
	s.enters(s.a, "4:9 1 2=2 3=1")
	s.b.join("Per")
	s.b.sync()
	s.a.sync()
	s.choose(1, preset(merge.UsePhone))
	if got := fmt.Sprint(s.state.Game.Names(), s.state.Game.Sheet().Totals); got != "[Anne Bjørn Kari Ola Per Eva] [0 9 2 1 0 9]" {
		t.Error(got)
	}

	s = newScene(t, "")
	s.a.join("eva")
	s.b.join("Eva")
	s.b.sync()
	s.a.sync()
	if g := s.state.Game; len(g.Players) != 5 || len(g.Rows) != 1 || len(s.state.Received.Disputed) > 0 {
		t.Errorf("the same person gives %v, %d rows and %v", g.Names(), len(g.Rows), s.state.Received.Disputed)
	}
}

func TestARoundThatFitsOnEitherSideOfANewDealIsAskedAbout(t *testing.T) {
	s := newScene(t, "")
	s.enters(s.a, "0:9 1 2=2 3=2") // made with 13 cards each, and one short with 12
	s.wait(time.Minute)
	lineup := scoring.NewRound(scoring.Lineup)
	lineup.Lineup = &scoring.SeatChange{Seated: []int{0, 1, 2, 3}, Deal: scoring.DealChange{Tricks: new(12)}}
	s.b.add(lineup)
	s.b.sync()
	s.a.sync()
	s.offers("sheet [0 0 0 0]", "phone [9 9 2 2]")
	s.choose(1, func(c *merge.Comparison) merge.Choice {
		choice := preset(merge.UsePhone)(c)
		choice.Order = c.Orders(choice)[1]
		return choice
	})
	if got := s.state.Game.Sheet().Totals; !slices.Equal(got, []int{-9, -9, 2, 2}) {
		t.Errorf("after the line-up it gives %v", got)
	}
}

func TestTheSetupMergesFieldByField(t *testing.T) {
	s := newScene(t, "")
	s.a.changeSetup(func(setup *game.Setup) { setup.Rules.Target, setup.Note = 100, "Hytta" })
	s.b.changeSetup(func(setup *game.Setup) { setup.Rules.Alone, setup.FirstDealer = true, 2 })
	s.b.sync()
	s.a.sync()
	s.settledOn()
	if g := s.state.Game; g.Rules.Target != 100 || g.Note != "Hytta" || !g.Rules.Alone || g.FirstDealer != 2 {
		t.Errorf("%+v", g.Setup)
	}

	s.b.sync()
	s.a.changeSetup(func(setup *game.Setup) { setup.Rules.Target = 60 })
	s.b.changeSetup(func(setup *game.Setup) { setup.Rules.Target = 70 })
	s.b.sync()
	s.a.sync()
	s.offers("sheet [0 0 0 0]", "phone [0 0 0 0]")
	s.choose(2, preset(merge.UsePhone))
	if target := s.state.Game.Rules.Target; target != 60 {
		t.Errorf("the target is %d", target)
	}
}

func TestKeepingBothEndingsMakesTwoGames(t *testing.T) {
	s := newScene(t, "target=9 tie=shared")
	s.saves(s.b, x)
	s.saves(s.a, y, xWrong)
	s.offers("one-sheet [12 12 -6 -7]", "one-phone [12 12 -5 -8]", "sheet [9 9 2 1]", "two-games [12 12 -5 -8]")
	s.choose(1, preset(merge.SecondGame))
	s.settledOn(x)
	if got := s.state.Second.Sheet().Totals; !slices.Equal(got, []int{12, 12, -5, -8}) {
		t.Errorf("the second game has %v", got)
	}
}

func TestATimeIsBelievedOnlyBetweenWhatWasSeenAndNow(t *testing.T) {
	s := newScene(t, "")
	start := s.now
	s.enters(s.a, x, y, z)
	for i, claimed := range []time.Duration{-time.Hour, 5 * time.Minute, time.Hour} {
		s.a.push.Entries[i].At = start.Add(claimed)
	}
	s.wait(10 * time.Minute)
	s.a.sync()
	for i, want := range []time.Duration{0, 5 * time.Minute, 10 * time.Minute} {
		if got := s.state.Game.Rows[i].At.Sub(start); got != want {
			t.Errorf("round %d is from %v after the start, want %v", i+1, got, want)
		}
	}
}

func TestAHandEnteredLongAfterAnUndoIsNotTakenForItsCorrection(t *testing.T) {
	s := newScene(t, "")
	s.enters(s.a, xWrong)
	s.saves(s.b, xWrong)
	s.b.undo()
	s.wait(aHand)
	s.saves(s.b, x)
	s.a.sync()
	if _, asked := s.state.Dispute(); !asked {
		t.Error("the phone's round was dropped with no question")
	}
}

func TestAHandOnEitherSideOfALineupIsAskedAboutRatherThanItsNeighbours(t *testing.T) {
	s := newScene(t, "")
	s.enters(s.a, y)
	s.a.join("Eva")
	s.enters(s.a, "4:7 1 2=1 3=0")
	s.enters(s.b, x)
	s.b.join("Eva")
	s.saves(s.b, y)
	s.a.sync()
	c, asked := s.state.Dispute()
	if !asked || !slices.ContainsFunc(c.Questions(), merge.Line.SaysTheSame) {
		t.Error("the two rounds for one hand are not put side by side")
	}
}
