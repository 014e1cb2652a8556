package handlers_test

import (
	"net/http"
	"testing"
	"time"

	"amerikaner/internal/testkit/apptest"
)

const perForKari = "seated=0&seated=1&seated=%2BPer&seated=3&replaces-%2BPer=2"

// roundsOfKari leaves the totals at 17 21 20 5. Kari's seat has 10, 17 and 20 after each.
var roundsOfKari = []string{"2:10 1 0=2 3=1", "2:7 0 1=3 3=3", "0:8 1 2=3 3=1"}

// backdate asks to put a line-up in front of a row, and returns the page that answers.
func backdate(phone *apptest.Phone, game, fields, before string) apptest.Page {
	return phone.Open(game+"/lineup").Submit("#lineup", fields+"&before="+before)
}

// moveLineup asks to move the line-up in one row in front of another.
func moveLineup(phone *apptest.Phone, game, row, before string) apptest.Page {
	return press(phone.Open(game+"/rounds/"+row+"/edit"), "before="+before)
}

func confirm(page apptest.Page) apptest.Page {
	return page.Want(http.StatusOK).Submit("#confirm", "").Follow()
}

func undoLast(page apptest.Page) apptest.Page {
	return page.Submit("#undo [action$=remove]", "").Follow()
}

func afterThreeRounds(t *testing.T) (*apptest.Phone, string) {
	phone, game := newGame(t, "")
	phone.Play(game, roundsOfKari...)
	return phone, game
}

func TestATakeoverInFrontOfAnEarlierRoundIsShownWrittenOnceAndUndone(t *testing.T) {
	t.Parallel()
	for _, before := range []string{"2", "r2"} {
		phone, game := afterThreeRounds(t)
		asked := backdate(phone, game, perForKari, before).Says("#confirm", "From round 2: Per takes over from Kari", "Rounds 2 and 3 go to Per")
		asked.Says("#before-and-after tr:nth-child(3)", "Per –20").Says("#before-and-after tr:nth-child(5)", "Per has the points", "20(10)")
		phone.Open(game).Shows("17 21 20 5")

		confirm(asked)
		saved := confirm(asked).Shows("17 21 20 5 10").Has(4, "#sheet tbody tr")
		phone.Open(game+"/rounds/1").Says("main", "Kari bid 10")
		phone.Open(game+"/rounds/3").Says("main", "Per bid 7")
		phone.Open(game+"/changes").Has(5, "#changes li").Says("#changes li:first-child", "From round 2", "Kari 20 → 10")

		undone := undoLast(saved).Shows("17 21 20 5")
		phone.Open(game+"/rounds/2").Says("main", "Kari bid 7")
		undone.Submit("[action$=restore]", "").Follow().Shows("17 21 20 5 10")
	}
}

func TestTheRoundIsPickedOnThePageOrInTheQuery(t *testing.T) {
	t.Parallel()
	phone, game := newGame(t, "")
	phone.Open(game+"/lineup").Has(0, "#from-round")
	phone.Play(game, roundsOfKari...)
	phone.Open(game+"/lineup").Has(4, "#from-round option").Says("#from-round [selected]", "From now (round 4)")
	page := phone.Open(game+"/lineup?before=2").Says("#from-round [selected]", "From round 2").Says("#seated li:nth-child(3)", "10 points")
	asked := press(press(press(page, "step=ask:2"), "substitute=Per"), "")
	asked.Submit("#confirm", "step=review:").Says("#from-round [selected]", "From round 2").Says("#pending", "Per takes over")
	confirm(asked).Shows("17 21 20 5 10")

	for _, nowhere := range []string{"0", "9", "r9", "game"} {
		phone.Get(game+"/lineup?before="+nowhere).Want(http.StatusUnprocessableEntity).Says(".alert", "not on the sheet")
		backdate(phone, game, "seated=0&seated=1&seated=%2BLiv", nowhere).Want(http.StatusUnprocessableEntity).Says("#seated", "Liv")
	}
}

func TestALineupMovesBothWaysAndUndoPutsItBack(t *testing.T) {
	t.Parallel()
	phone, game := afterThreeRounds(t)
	takeOver(phone, game, "2", "Per")
	phone.Play(game, "4:9 0 1=2 3=1")
	const entered = "26 23 29 6 20"

	asked := moveLineup(phone, game, "4", "1").Says("#confirm", "Rounds 1–3 go to Per")
	confirm(asked)
	earlier := confirm(asked).Shows("26 23 29 6 0").Has(5, "#sheet tbody tr")
	phone.Open(game+"/changes").Says("#changes li:first-child", "was moved", "From round 1")
	undoLast(earlier)
	undoLast(earlier).Shows(entered).Says("#sheet tr:nth-child(4)", "Per takes over")

	later := confirm(moveLineup(phone, game, "4", "end").Says("#confirm", "Round 4 goes to Kari")).Shows("26 23 29 6 29")
	phone.Open(game+"/rounds/4").Says("main", "Kari bid 9")
	undoLast(later).Shows(entered)
	phone.Open(game+"/rounds/5").Says("main", "Per bid 9")
}

func TestTheSameTakeoverFromAnEarlierRoundMovesTheOneOnTheSheet(t *testing.T) {
	t.Parallel()
	phone, game := afterThreeRounds(t)
	takeOver(phone, game, "2", "Per")
	moved := confirm(backdate(phone, game, perForKari, "2")).Shows("17 21 20 5 10").Has(1, "#sheet .lineup")
	undoLast(moved).Shows("17 21 20 5 20")
}

func TestASubstituteHasThePartUntilTheOtherIsSeatedAgain(t *testing.T) {
	t.Parallel()
	phone, game := newGame(t, "")
	phone.Play(game, roundsOfKari[:2]...)
	phone.Open(game+"/adjust").Submit("#round", "points-2=-5&note=Juks").Location()
	reseat(phone, game, "add=Eva", "playing=4").Location()
	reseat(phone, game, "step=leave:2", "").Location()
	reseat(phone, game, "step=join:2", "playing=4").Location()
	phone.Play(game, "2:8 1 0=2 3=1")

	// Per has 10 + 7 − 5 when he leaves, and Kari comes back to her 10.
	saved := confirm(backdate(phone, game, perForKari, "2")).Says("[data-total='5']", "12").Says("[data-total='2']", "18")
	saved.Says("#sheet", "Per takes over from Kari", "Eva joins", "Per leaves the game", "Kari is back")
	undoLast(saved).Says("[data-total='2']", "20").Says("#sheet", "Kari leaves the game").Has(0, "#gone")
}

func TestARowThatWasGivenToASubstituteCanBeCorrectedAndBroughtBack(t *testing.T) {
	t.Parallel()
	phone, game := afterThreeRounds(t)
	confirm(backdate(phone, game, perForKari, "2"))
	phone.Open(game+"/rounds/3/edit").Submit("#round", apptest.Round("4:8 0 1=3 3=2")).Follow().Shows("18 21 21 4 10")
	restored := phone.Open(game+"/changes").Submit("#changes li:first-child form", "").Follow().Shows("17 21 20 5 10")
	undoLast(restored).Shows("9 13 17 4 10").Submit("[action$=restore]", "").Follow().Shows("17 21 20 5 10")
}

func TestALaterRoundThatNoLongerFitsIsNamed(t *testing.T) {
	t.Parallel()
	phone, game := afterThreeRounds(t)
	const withEva = "seated=0&seated=1&seated=2&seated=3&seated=%2BEva"
	backdate(phone, game, withEva+"&playing=0&deal-5=13/0/7", "2").Want(http.StatusUnprocessableEntity).
		Says(".alert", "round 2 does not fit", "tricks for Eva are missing").Says("#from-round [selected]", "From round 2")
	backdate(phone, game, "seated=0&seated=1&seated=3", "3").Want(http.StatusUnprocessableEntity).Says(".alert", "round 3 does not fit", "Kari played it")
	confirm(backdate(phone, game, withEva+"&playing=4", "2")).Shows("17 21 20 5 0").Has(2, "#sheet .sat-out")

	phone.Play(game, "4:9 0 1=2 3=1")
	moveLineup(phone, game, "2", "end").Want(http.StatusUnprocessableEntity).Says(".alert", "round 4 does not fit", "Eva played it")
}

func TestATakeoverThatWouldMixTwoPeoplesPointsIsRefused(t *testing.T) {
	t.Parallel()
	phone, game := newGame(t, fiveForFour)
	reseat(phone, game, "step=leave:4", "").Location()
	phone.Play(game, roundsOfKari[0])
	phone.Open(game+"/adjust").Submit("#round", "points-2=-5&points-4=3&note=Juks").Location()
	backdate(phone, game, "seated=0&seated=1&seated=4&seated=3&replaces-4=2", "2").Want(http.StatusUnprocessableEntity).Says(".alert", "after round 1", "mixed up")
}

func TestARoundThatIsSavedMeanwhileIsShownBeforeItChangesHands(t *testing.T) {
	t.Parallel()
	phone, game := afterThreeRounds(t)
	other := phone.Member(game)
	asked := backdate(phone, game, perForKari, "2")
	other.Play(game, "2:9 0 1=2 3=1")
	stale := other.Open(game)
	again := asked.Submit("#confirm", "").Want(http.StatusConflict).Says("#confirm", "sheet changed", "Rounds 2–4 go to Per")
	again.Submit("#confirm", "").Follow().Shows("26 23 29 6 10")

	// A round that still names Kari is not offered a place three rounds up.
	stale.Submit("#round", apptest.Round("2:7 0 1=2 3=1")).Want(http.StatusUnprocessableEntity).Says(".alert", "Kari is not at the table").Has(0, "#before-lineup")
}

func TestATakeoverCanBePutIntoAFinishedGame(t *testing.T) {
	t.Parallel()
	phone, game := newGame(t, "target=15")
	phone.Play(game, roundsOfKari[:2]...)
	page := phone.Open(phone.Open(game+"/lineup").Has(0, "#lineup").Attribute("#earlier-lineup", "href"))
	won := confirm(page.Submit("#lineup", perForKari).Says("#result", "Kari", "Per")).Says("#winner", "Per")
	moveLineup(phone, game, "2", "end").Want(http.StatusUnprocessableEntity).Says(".alert", "game is over")
	won.Submit("[action$=remove]", "").Follow().Says("#winner", "Kari")
}

func TestAGuestBackdatesOnlyOverTonightsRows(t *testing.T) {
	t.Parallel()
	app := apptest.New(t)
	owner := app.Phone()
	game := owner.Start(four)
	owner.Play(game, roundsOfKari[:2]...)
	guest := owner.Guest(game)
	app.Wait(24 * time.Hour)
	guest.Play(game, roundsOfKari[2])
	guest.Open(game+"/lineup").Has(2, "#from-round option")
	guest.Get(game + "/lineup?before=2").Want(http.StatusForbidden)
	backdate(guest, game, perForKari, "2").Want(http.StatusForbidden)
	confirm(backdate(guest, game, perForKari, "3")).Shows("17 21 20 5 17")
	moveLineup(guest, game, "3", "2").Want(http.StatusForbidden)

	moved := confirm(moveLineup(owner, game, "3", "2"))
	action, fields := moved.Form("#undo form", "")
	guest.Post(action, fields).Want(http.StatusForbidden)
	fields.Del("version")
	guest.Post(action, fields).Want(http.StatusForbidden)
}

func TestABackdatedLineupSurvivesExportAndImport(t *testing.T) {
	t.Parallel()
	phone, game := afterThreeRounds(t)
	confirm(backdate(phone, game, perForKari, "3"))
	confirm(moveLineup(phone, game, "3", "2"))
	imported := apptest.NewPhone(t, phone.Base).Upload(phone.Open(game+"/export.json").Body).Has(0, ".notice").Submit("#confirm", "").Follow()
	undoLast(imported.Shows("17 21 20 5 10")).Shows("17 21 20 5 17")
	apptest.NewPhone(t, phone.Base).Upload(phone.Open(game+"/export.csv").Body).Submit("#confirm", "").Follow().Shows("17 21 20 5 10")
}

func TestALateRoundThatStillNamesTheOneWhoLeftWaitsForTheTable(t *testing.T) {
	t.Parallel()
	tr := newTrip(t)
	confirm(backdate(tr.owner, tr.game, perForKari, "1"))
	tr.away.Play(tr.game, "2:8 3 0=2 1=1")
	arrives(t, tr.away)
	tr.owner.Open(tr.game).Has(1, "#disputed").Shows("9 9 2 1 0")
}

func TestATakeoverThatIsBackdatedWithNoSignalComesHome(t *testing.T) {
	t.Parallel()
	for otherPhoneWrites, totals := range map[bool]string{false: "18 17 13 12 2", true: "18 18 13 12 2"} {
		tr := newTrip(t)
		if otherPhoneWrites {
			tr.owner.Open(tr.game+"/adjust").Submit("#round", "points-1=1&note=Bonus").Location()
		}
		tr.away.Play(tr.game, "2:8 3 0=2 1=1")
		confirm(backdate(tr.away.Phone, tr.game, perForKari, "2"))
		tr.away.Play(tr.game, "0:7 1 4=3 3=3")
		arrives(t, tr.away)
		tr.owner.Open(tr.game).Has(0, "#disputed").Shows(totals)
	}
}

func TestAnotherPhonesRoundGoesToASubstituteWhoComesHomeLater(t *testing.T) {
	t.Parallel()
	tr := newTrip(t)
	tr.owner.Play(tr.game, "2:8 3 0=2 1=1")
	confirm(backdate(tr.away.Phone, tr.game, perForKari, "1"))
	arrives(t, tr.away)
	tr.owner.Open(tr.game).Has(0, "#disputed").Shows("11 10 10 9 0")
}

func TestALineupThatIsMovedWithNoSignalComesHome(t *testing.T) {
	t.Parallel()
	// Kari's seat has 2 after round 1, 10 after round 2, and 17 after round 3, which only the phone has.
	for before, kari := range map[string]string{"1": "0", "4": "10", "end": "17"} {
		for _, otherPhoneWrites := range []bool{false, true} {
			tr := newTrip(t)
			takeOver(tr.owner, tr.game, "2", "Per")
			tr.owner.Play(tr.game, "4:8 3 0=2 1=1")
			tr.away.ComeHome()
			if otherPhoneWrites {
				tr.owner.Open(tr.game+"/house-rules").Submit("#house-rules", "target=100").Location()
			}
			tr.away.Play(tr.game, "4:7 0 1=3 3=3")
			confirm(moveLineup(tr.away.Phone, tr.game, "2", before))
			arrives(t, tr.away)
			tr.owner.Open(tr.game).Has(0, "#disputed").Shows("18 13 17 12 "+kari).Has(1, "#sheet .lineup")
		}
	}
}

func TestANewcomerWhoWouldWinAtOnceIsAskedAbout(t *testing.T) {
	t.Parallel()
	phone, game := afterThreeRounds(t)
	asked := reseat(phone, game, "add=Eva", "own-start-%2BEva=60").Says("#result", "Eva would win at once")
	phone.Open(game).Has(0, "#winner")
	asked.Submit("#confirm", "step=review:").Has(1, "[name='own-start-+Eva'][value='60']")
	confirm(asked).Says("#winner", "Eva")
}

func TestPointsThatWereTakenOverAreToldAsSuch(t *testing.T) {
	t.Parallel()
	phone, game := afterThreeRounds(t)
	takeOver(phone, game, "2", "Per").Says("#gone", "Kari (20 points went to Per)")
	phone.Open(phone.Open(game+"/players/4").Attribute("#taken-over a", "href")).Says("h1", "Kari").Says("#taken-over", "Per took over")

	takeOver(phone, game, "3", "Kari").Says("#sheet", "Kari had 20 points, but carries on from 5").Says("#gone", "Ola (5 points went to Kari)")
	phone.Open(game+"/players/2").Says("#account tr:last-child", "had 20 points, but carries on from 5", "−15")
	phone.Open(game+"/rounds/5").Says("main", "takes over 5 points in place of their own 20")
	phone.Open(game+"/print").Says("b:has([data-total='3'])", "(5)")

	phone.Open(game+"/adjust").Submit("#round", "points-3=2&note=Bonus").Follow().Says("#gone", "Ola 7")
}
