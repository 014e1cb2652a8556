package handlers_test

import (
	"net/http"
	"path"
	"testing"
	"time"

	"amerikaner/internal/testkit/apptest"
)

const questions = "/tables/1/questions"

// twins is a trip on which two phones with no signal each begin a game. The first has come home.
type twins struct {
	trip
	other         *apptest.Away
	first, second string
}

// The totals after each are 2 1 8 8, then 9 8 11 11, then 16 15 14 14.
var threeRounds = []string{"2:8 3 0=2 1=1", "1:7 0 2=3 3=3", "0:7 1 2=3 3=3"}

func newTwins(t *testing.T, players string, firsts, seconds []string) twins {
	tw := twins{trip: newTrip(t)}
	tw.other = tw.app.TakeAway(tw.owner.Member(tw.game))
	tw.first, tw.second = tw.away.Start(four), tw.other.Start(players)
	tw.away.Play(tw.first, firsts...)
	tw.other.Play(tw.second, seconds...)
	tw.app.Wait(time.Hour)
	arrives(t, tw.away)
	return tw
}

func (tr trip) answer(answer string) {
	tr.t.Helper()
	tr.owner.Open(questions).Submit("#question", "answer="+answer).Location()
}

func (tr trip) historyHas(games int) {
	tr.t.Helper()
	tr.owner.Open("/history").Has(games, "a.game-card")
}

func TestOneGameThatTwoPhonesBeganCountsOnceUntilAndAfterTheTableSaysSo(t *testing.T) {
	t.Parallel()
	tw := newTwins(t, four, threeRounds[:1], threeRounds[:2])
	refusal(t, tw.other, tw.second, "one game or two")
	tw.historyHas(2)
	tw.owner.Open("/").Says("#questions", "1 game")
	asked := tw.owner.Open(questions).Says("h1", "One game or two?").Has(2, ".account").Has(0, "#question [checked]")
	asked.Submit("#question", "").Want(http.StatusUnprocessableEntity)
	asked.Submit("#question", "answer=yes").Follow().Has(0, "#questions")
	asked.Submit("#question", "answer=no").Want(http.StatusConflict)
	tw.owner.Open(tw.first).Shows("9 8 11 11")

	tw.other.Play(tw.second, threeRounds[2]) // it has not heard yet
	tw.other.Send()
	if moved := tw.other.ComeHome().Moved[path.Base(tw.second)]; moved != path.Base(tw.first) {
		t.Errorf("an open page goes on to %q", moved)
	}
	tw.owner.Open(tw.first).Shows("16 15 14 14").Has(0, "#disputed")
	tw.historyHas(2)
}

func TestTwoGamesThatBeganAlikeBothCountIfTheTableSaysSo(t *testing.T) {
	t.Parallel()
	tw := newTwins(t, four, threeRounds[:1], threeRounds[:2])
	tw.other.Send()
	tw.answer("no")
	tw.historyHas(3)
	arrives(t, tw.other)
	tw.owner.Open(tw.first).Shows("2 1 8 8")
	tw.owner.Open(tw.second).Shows("9 8 11 11")
	tw.owner.Open("/").Has(0, "#questions")
}

func TestOneGameWithThePlayersInAnotherOrderGivesEachTheirOwnPoints(t *testing.T) {
	t.Parallel()
	tw := newTwins(t, "player=Ola&player=Anne&player=Bjørn&player=Kari", threeRounds[:1], []string{"3:8 0 1=2 2=1", "2:7 1 3=3 0=3"})
	tw.other.Open(tw.second+"/adjust").Submit("#round", "points-0=-2&note=Kikket").Location()
	tw.other.Open(tw.second+"/menu").Submit("form:has([value=finished])", "").Location()
	tw.other.Send()
	tw.answer("yes")
	tw.owner.Open(tw.first).Shows("9 8 11 9").Says("#winner", "Kari")
	if update := tw.other.ComeHome(); len(update.Arrived) != 1 || len(update.Moved) > 0 {
		t.Errorf("arrived: %v, and a page with the other seats goes on to %v", update.Arrived, update.Moved)
	}
}

func TestOneGameWithAMistakeOnOnePhoneIsThenCompared(t *testing.T) {
	t.Parallel()
	tw := newTwins(t, four, threeRounds, []string{"2:9 3 0=2 1=1", threeRounds[1], threeRounds[2]})
	tw.other.Send()
	tw.answer("yes")
	tw.owner.Open(tw.first).Shows("16 15 14 14").Has(1, "#disputed")
}

func TestOneGameIsAskedAboutAlsoIfANameDiffersOrAPhoneBeganLate(t *testing.T) {
	t.Parallel()
	renamed := newTwins(t, "player=Mormor&player=Bjørn&player=Kari&player=Ola", threeRounds[:2], threeRounds)
	refusal(t, renamed.other, renamed.second, "one game or two")
	renamed.answer("yes")
	renamed.owner.Open(renamed.first).Shows("16 15 14 14").Says(".totals", "Anne")

	opening := []string{"3:7 2 0=1 1=1", "3:8 1 0=2 2=0", "2:7 0 1=4 3=1"}
	late := newTwins(t, four, append(opening, threeRounds...), threeRounds)
	refusal(t, late.other, late.second, "one game or two")
}

func TestGamesThatCannotBeOneAreNotAskedAbout(t *testing.T) {
	t.Parallel()
	otherPeople := newTwins(t, "player=Anne&player=Bjørn&player=Per&player=Liv", threeRounds, threeRounds)
	arrives(t, otherPeople.other)

	otherRounds := newTwins(t, four, threeRounds[:1], threeRounds[1:])
	arrives(t, otherRounds.other)

	otherRounds.app.Wait(24 * time.Hour)
	for range 2 { // another evening, and then the same phone
		otherRounds.other.Play(otherRounds.other.Start(four), threeRounds[0])
		arrives(t, otherRounds.other)
	}
}

func TestAGameThatCameHomeBeforeItsFirstRoundIsAskedAboutWithThat(t *testing.T) {
	t.Parallel()
	tw := newTwins(t, four, nil, threeRounds[:1])
	arrives(t, tw.other)
	tw.away.Play(tw.first, threeRounds[:2]...)
	refusal(t, tw.away, tw.first, "one game or two")
	tw.answer("yes")
	arrives(t, tw.away)
	tw.owner.Open(tw.second).Shows("9 8 11 11")
	tw.historyHas(2)
}

// guestAway has begun a game and corrected the table's, and comes home after some days.
func guestAway(t *testing.T, days time.Duration) (tr trip, own string) {
	tr = newTrip(t)
	tr.away = tr.app.TakeAway(tr.owner.Guest(tr.game))
	tr.away.Open(tr.game+"/rounds/1/edit").Submit("#round", apptest.Round("0:10 1 2=2 3=1")).Location()
	own = tr.away.Start(four)
	tr.away.Play(own, threeRounds[0])
	tr.app.Wait(days * 24 * time.Hour)
	return tr, own
}

func TestAGuestsEveningArrivesUnaskedAWeekLater(t *testing.T) {
	t.Parallel()
	tr, own := guestAway(t, 9)
	arrives(t, tr.away)
	tr.owner.Open(own).Shows("2 1 8 8")
	tr.owner.Open(tr.game).Shows("10 10 2 1")
}

func TestAGuestsEveningFromLongAgoCountsOnceAMemberAcceptsIt(t *testing.T) {
	t.Parallel()
	tr, own := guestAway(t, 200)
	refusal(t, tr.away, own, "once a member has accepted")
	tr.owner.Open(tr.game).Shows("9 9 2 1")
	tr.away.Online.Open("/").Has(0, "#questions")
	tr.owner.Open("/").Says("#questions", "2 games")
	tr.owner.Open(questions).Says(".account", "Anne bid 9", "Anne bid 10").Has(0, "#question [checked]")
	tr.answer("yes")
	tr.answer("yes")
	tr.owner.Open(tr.game).Shows("10 10 2 1")
	tr.owner.Open(own).Shows("2 1 8 8")
	tr.owner.Open("/stats?period=2026-03-14").Has(2, "a.game-card")
	arrives(t, tr.away)
	tr.owner.Open("/").Has(0, "#questions")
}

func TestWhatAMemberTurnsDownStaysOnTheGuestsPhoneAndIsNotAskedAgain(t *testing.T) {
	t.Parallel()
	tr, own := guestAway(t, 31)
	tr.away.Send()
	tr.answer("no")
	tr.answer("no")
	refusal(t, tr.away, own, "should not count")
	tr.owner.Open("/").Has(0, "#questions")
	tr.owner.Open(tr.game).Shows("9 9 2 1")
	tr.away.Open(own).Shows("2 1 8 8")
}

func TestAMemberAcceptsOnlyWhatWasShown(t *testing.T) {
	t.Parallel()
	tr, _ := guestAway(t, 31)
	correct := func(round string) {
		tr.away.Ahead = -31 * 24 * time.Hour
		tr.away.Open(tr.game+"/rounds/1/edit").Submit("#round", apptest.Round(round)).Location()
		tr.away.Ahead = 0
		tr.away.Send()
	}
	tr.away.Send()
	stale := tr.owner.Open(questions)
	correct("0:8 1 2=2 3=1")
	stale.Submit("#question", "answer=yes").Want(http.StatusConflict).Says(".account", "Anne bid 8").Submit("#question", "answer=yes").Location()
	correct("0:7 1 2=2 3=1")
	tr.owner.Open(tr.game).Shows("8 8 2 1")
}
