package handlers_test

import (
	"strings"
	"testing"
	"time"

	"amerikaner/internal/testkit/apptest"
)

func TestAnOldResultCanBeCorrectedButNotResumed(t *testing.T) {
	t.Parallel()
	phone := apptest.New(t).Phone()
	for _, date := range []string{"2010-04-03", "2026-03-14"} {
		for _, total := range []string{"40", "54"} {
			game := phone.Open("/results/new").Submit("#old-result", "date="+date+"&player=Åse&total="+total+"&player=Pål&total=31").Location()
			phone.Open(game).Has(0, ".ending [action$=stop]").Has(1, "#correct-totals")
			phone.Open(game+"/menu").Has(0, "[action$=stop]")
		}
	}
}

func TestNoTapReopensAnOldGameThatWasImportedTonight(t *testing.T) {
	t.Parallel()
	phone := apptest.New(t).Phone()
	for _, ending := range []string{`"stopped": "finished"`, `"stopped": "abandoned"`, `"rules": {"target": 9}`} {
		file := `{"format": "amerikaner", "version": 1, "games": [{"date": "2010-04-03", "players": ["Åse", "Pål"], ENDING,
			"rounds": [{"kind": "bid", "bidder": "Åse", "bid": 9, "tricks": {"Pål": 2}}]}]}`
		other := apptest.NewPhone(t, phone.Base)
		other.Upload(strings.Replace(file, "ENDING", ending, 1)).Submit("#confirm", "").Follow().
			Has(1, "#winner").Has(0, ".ending [action$=stop], .ending [action$=remove]")
	}
}

func TestANewNoteDoesNotPutLastWeeksResultOneTapFromBeingUndone(t *testing.T) {
	t.Parallel()
	app := apptest.New(t)
	phone := app.Phone()
	won, stopped := phone.Start(four), phone.Start(four)
	playToTheEnd(phone, won)
	phone.Play(stopped, "0:9 1 2=2 3=1")
	phone.Open(stopped+"/menu").Submit("form:has([value=finished])", "").Location()
	app.Wait(7 * 24 * time.Hour)
	for _, game := range []string{won, stopped} {
		phone.Open(game+"/details").Submit("#details", "date=2026-03-14&note=Påske").Follow().Has(0, ".ending [action$=stop], .ending [action$=remove]")
	}
}

func TestUndoOnTheWinScreenTakesBackTheRulesThatEndedTheGame(t *testing.T) {
	t.Parallel()
	phone, game := newGame(t, "")
	playToTheEnd(phone, game)
	adopted := phone.Open(game+"/what-if?shares=double_bidder").Submit("#adopt", "").Follow().Shows("54 13 12 11")
	adopted.Has(0, ".ending [action$=remove]").Says("#undo-change", "Undo the new rules")
	adopted.Submit("#undo-change", "").Location() // and once more, as with a double tap
	adopted.Submit("#undo-change", "").Follow().Shows("54 26 24 22").Says(".ending [action$=remove]", "round 6")

	playing := phone.Start(four)
	phone.Play(playing, "0:9 1 2=2 3=1", "0:9 2 1=2 3=1")
	phone.Open(playing+"/what-if?target=18").Submit("#adopt", "").Follow().Says("#winner", "Anne won").
		Submit("#undo-change", "").Follow().Shows("18 11 11 2").Has(1, "#round")
}

func TestUndoOnTheWinScreenTakesBackTheCorrectionThatEndedTheGame(t *testing.T) {
	t.Parallel()
	phone, game := newGame(t, "target=20")
	phone.Play(game, "0:9 1 2=2 3=1", "0:9 2 1=2 3=1", "3:7 1 0=0 2=0")
	phone.Open(game+"/rounds/1").Submit("#round", apptest.Round("0:11 1 2=1 3=1")).Follow().Says("#winner", "Anne won").
		Has(0, ".ending [action$=remove]").Says("#undo-change", "the correction of round 1").
		Submit("#undo-change", "").Follow().Shows("18 18 11 9").Has(1, "#round")
}

func TestTheSheetSaysWhoRemovedARound(t *testing.T) {
	t.Parallel()
	owner, game := newGame(t, "")
	owner.Play(game, "0:9 1 2=2 3=1")
	owner.Guest(game).Open(game).Submit("[action$=remove]", "").Location()
	owner.Open(game).Says("#rows .notice", "Round 1 was removed by Phone 2.")
}

func TestUndoOnTheWinScreenBringsBackTheRoundWhoseRemovalEndedTheGame(t *testing.T) {
	t.Parallel()
	phone, game := newGame(t, "target=20")
	phone.Play(game, "0:9 1 2=4 3=4", "0:11 2 1=0 3=0", "0:11 3 1=0 2=0")
	phone.Open(game+"/rounds/1").Submit("[action$=remove]", "").Follow().Says("#winner", "Anne won").
		Says("#undo-change", "Undo the removal").Submit("#undo-change", "").Follow().Shows("13 -9 15 15").Has(1, "#round")
}

func TestUndoOnTheWinScreenPassesOverAChangeThatDecidedNothing(t *testing.T) {
	t.Parallel()
	phone, game := newGame(t, "")
	playToTheEnd(phone, game)
	phone.Open(game+"/details").Submit("#details", "date=2026-03-14&note=Påske").Follow().Says(".ending [action$=remove]", "round 6")
}
