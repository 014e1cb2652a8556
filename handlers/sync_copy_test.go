package handlers_test

import (
	"net/http"
	"path"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"testing"
	"time"

	"amerikaner/db"
	"amerikaner/internal/testkit/apptest"
)

// trip is a table with a game of one round, of which a second member's phone has a copy.
type trip struct {
	t     *testing.T
	app   *apptest.App
	owner *apptest.Phone
	away  *apptest.Away
	game  string
}

func newTrip(t *testing.T) trip {
	tr := trip{t: t, app: apptest.New(t)}
	tr.owner = tr.app.Phone()
	tr.game = tr.owner.Start(four)
	tr.owner.Play(tr.game, "0:9 1 2=2 3=1")
	tr.away = tr.app.TakeAway(tr.owner.Member(tr.game))
	tr.app.Wait(10 * time.Minute)
	return tr
}

// arrives sends everything twice, as when the first answer is lost.
func arrives(t *testing.T, away *apptest.Away) {
	t.Helper()
	away.Send()
	if update := away.ComeHome(); len(update.Refused) > 0 || len(update.Arrived) == 0 {
		t.Fatalf("arrived: %v, refused: %v", update.Arrived, update.Refused)
	}
}

func refusal(t *testing.T, away *apptest.Away, game, phrase string) {
	t.Helper()
	if cause := away.ComeHome().Refused[path.Base(game)]; !strings.Contains(cause, phrase) {
		t.Errorf("the cause is %q", cause)
	}
}

const withLiv = "seated=0&seated=1&seated=2&seated=3&seated=%2BLiv&start-%2BLiv=4"

// playEverything makes every kind of change that a game can have, ten minutes apart.
func (tr trip) playEverything(game string) {
	phone := tr.away
	for _, step := range []func(){
		func() { phone.Play(game, "2:8 3 0=2 1=1", "1:7 0 2=3 3=3") },
		func() { phone.Open(game).Submit("[action$=remove]", "").Location() },
		func() { phone.Open(game).Submit("[action$=restore]", "").Location() },
		func() { phone.Open(game+"/rounds/1/edit").Submit("#round", apptest.Round("0:10 1 2=2 3=1")).Location() },
		func() { phone.Open(game+"/adjust").Submit("#round", "points-3=-2&note=Kikket").Location() },
		func() {
			phone.Open(game+"/insert?before=r1").Submit("#round", apptest.Round("3:7 2 0=0 1=0")).Location()
		},
		func() {
			phone.Open(game+"/seats").Submit("#seats", "change=replace&name=Anne&name=Bjørn&name=Eva&name=Ola").Location()
		},
		func() { phone.Open(game+"/lineup").Submit("#lineup", withLiv).Location() },
		func() { phone.Open(game+"/details").Submit("#details", "date=2026-03-14&note=Hytta").Location() },
		func() { phone.Open(game+"/menu").Submit("form:has([value=finished])", "").Location() },
	} {
		step()
		tr.app.Wait(10 * time.Minute)
	}
}

func TestAWeekComesHomeAsItWasPlayed(t *testing.T) {
	t.Parallel()
	tr := newTrip(t)
	tr.playEverything(tr.game)
	tr.app.Wait(30 * time.Hour) // past midnight
	rematch := tr.away.Open(tr.game).Submit("[action$=rematch]", "").Location()
	tr.app.Wait(24 * time.Hour)
	third := tr.away.Start("player=liv&player=Per")
	tr.away.Play(third, "0:7 1=5")
	tr.away.Open(third).Submit("#round", "contract=1:8").Want(http.StatusUnprocessableEntity)
	_, bid := tr.away.Open(third).Form("#round", "contract=1:8")
	tr.away.Post(third+"/bid", bid).Location()
	tr.app.Wait(5 * 24 * time.Hour)

	// Anne 10+2+7, Bjørn 10+1+7, Eva 7+2+8+3, Ola 7+1+8+3−2, and Liv's start.
	tr.away.Open(tr.game).Shows("19 18 20 17 4")
	before := map[string]apptest.Page{}
	for _, address := range []string{tr.game, tr.game + "/changes", rematch + "/changes", third, third + "/changes", "/export.json"} {
		before[address] = tr.away.Open(address)
	}
	arrives(t, tr.away)
	for address, own := range before {
		if address != tr.game { // its standings link to players, whose IDs are new
			samePage(t, address, own, tr.away.Online.Open(address))
		}
	}
	tr.owner.Open(tr.game).Shows("19 18 20 17 4").Has(0, "#disputed")
	tr.owner.Open(tr.game+"/changes").Says("#changes", "Phone 2")
	tr.owner.Open("/history").Has(3, "a.game-card")
	tr.owner.Open("/stats?period=2026-03-15").Has(1, "a.game-card")
	tr.owner.Open("/players").Has(7, "#players a")
	if again := tr.owner.Post(tr.game+"/rematch", nil).Location(); again != rematch {
		t.Errorf("the rematch is %s, and not %s", again, rematch)
	}
}

func TestEveryKindOfChangeMergesWithAnotherPhones(t *testing.T) {
	t.Parallel()
	tr := newTrip(t)
	tr.owner.Open(tr.game+"/house-rules").Submit("#house-rules", "target=100").Location()
	tr.playEverything(tr.game)
	arrives(t, tr.away)
	tr.owner.Open(tr.game).Shows("19 18 20 17 4").Has(0, "#disputed").Says("#winner", "Eva")
	tr.owner.Open(tr.game+"/export.json").Says("body", `"target": 100`, "Hytta")
}

func TestTheSameHandOnTwoPhonesCountsOnceAndADifferentOneIsAskedAbout(t *testing.T) {
	t.Parallel()
	tr := newTrip(t)
	tr.owner.Play(tr.game, "2:8 3 0=2 1=1")
	tr.away.Play(tr.game, "2:8 3 0=2 1=1", "1:7 0 2=3 3=3")
	arrives(t, tr.away)
	tr.owner.Open(tr.game).Shows("18 17 13 12").Has(0, "#disputed")

	tr.app.Wait(10 * time.Minute)
	tr.owner.Play(tr.game, "0:7 1 2=3 3=3")
	tr.away.Play(tr.game, "0:8 1 2=3 3=2")
	arrives(t, tr.away)
	asked := tr.away.Open(tr.game + "/compare")
	asked.Choose("one-phone").Want(http.StatusServiceUnavailable)
	tr.owner.Open(tr.game + "/compare").Choose("one-phone").Follow().Shows("26 25 16 14")
}

func TestMoreIsPlayedAfterAnAnswerIsLost(t *testing.T) {
	t.Parallel()
	for _, otherPhoneWrites := range []bool{false, true} {
		tr := newTrip(t)
		if otherPhoneWrites {
			tr.owner.Open(tr.game+"/adjust").Submit("#round", "points-0=0&points-1=1&note=Bonus").Location()
		}
		tr.away.Play(tr.game, "2:8 3 0=2 1=1")
		tr.away.Send()
		tr.app.Wait(10 * time.Minute)
		tr.away.Open(tr.game+"/rounds/2/edit").Submit("#round", apptest.Round("2:9 3 0=2 1=1")).Location()
		tr.away.Play(tr.game, "1:7 0 2=3 3=3")
		arrives(t, tr.away)
		tr.owner.Open(tr.game).Has(0, "#disputed").Shows(map[bool]string{false: "18 17 14 13", true: "18 18 14 13"}[otherPhoneWrites])
	}
}

func TestARequestThatThePhoneGaveUpOnChangesNothingWhenItComesLate(t *testing.T) {
	t.Parallel()
	tr := newTrip(t)
	late := tr.app.Outbox(tr.away.Online, tr.game).Play("2:8 3 0=2 1=1")
	late.Fields.Set("clock", "0")
	tr.away.Post(tr.game+"/push", late.Fields).Shows("11 10 10 9")
	tr.away.Open(tr.game).Submit("[action$=remove]", "").Location()
	arrives(t, tr.away)
	late.Send().Shows("9 9 2 1").Has(0, "#disputed")
}

func TestAPlayerFirstNamedOnTwoPhonesIsOnePlayer(t *testing.T) {
	t.Parallel()
	tr := newTrip(t)
	second := tr.app.TakeAway(tr.owner)
	tr.away.Start("player=Åse&player=Per&player=Anne")
	second.Start("player=Eva&player=ÅSE")
	arrives(t, tr.away)
	arrives(t, second)
	tr.owner.Open("/players").Has(7, "#players a").Has(1, "#players a:contains(Åse)")
}

func TestAPlayerWhoIsRenamedOrMergedMeanwhileStaysOnePlayer(t *testing.T) {
	t.Parallel()
	tr := newTrip(t)
	tr.owner.Start("player=Anna&player=Per")
	tr.away.ComeHome()
	game := tr.away.Start("player=Anna&player=Ola")
	tr.owner.Open("/players/4/edit").Submit("#rename", "name=Olav").Location()
	tr.owner.Open("/players/5/merge?into=1").Submit("#confirm", "").Location()
	arrives(t, tr.away)
	tr.owner.Open(game).Says(".totals", "Anne", "Olav")
	tr.owner.Open("/players").Has(5, "#players a")
}

func TestTwoRematchesOnDifferentDaysAreTwoGames(t *testing.T) {
	t.Parallel()
	tr := newTrip(t)
	tr.owner.Open(tr.game+"/menu").Submit("form:has([value=finished])", "").Location()
	tr.away.ComeHome()
	rematch := tr.away.Post(tr.game+"/rematch", nil).Location()
	tr.away.Play(rematch, "0:9 1 2=2 3=1")
	tr.app.Wait(24 * time.Hour)
	tr.owner.Play(tr.owner.Post(tr.game+"/rematch", nil).Location(), "2:8 3 0=2 1=1")
	arrives(t, tr.away)
	tr.owner.Open("/history").Has(3, "a.game-card")
	tr.owner.Open(rematch).Shows("2 1 8 8").Has(0, "#disputed")
}

func TestAPhoneWithNoTableGetsOneWhenItComesHome(t *testing.T) {
	t.Parallel()
	app := apptest.New(t)
	phone := app.Phone()
	phone.Open("/")
	away := app.TakeAway(phone)
	away.Play(away.Start(four), "0:9 1 2=2 3=1")
	app.Wait(time.Minute)
	away.Start("player=Anne&player=Liv")
	away.Open("/players").Has(5, "#players a")
	app.Phone().Post("/copy", away.Request()).Want(http.StatusConflict) // as when its cookie is left out
	arrives(t, away)
	for _, either := range []*apptest.Phone{phone, away.Phone} {
		either.Open("/tables").Has(1, "#tables form").Says("#tables", "2 games")
	}
}

func TestAWrongClockIsCorrectedFor(t *testing.T) {
	t.Parallel()
	tr := newTrip(t)
	tr.away.Ahead = 3 * time.Hour
	game := tr.away.Start(four)
	tr.app.Wait(5 * time.Minute)
	tr.away.Play(game, "2:8 3 0=2 1=1")
	tr.app.Wait(5 * time.Hour)
	arrives(t, tr.away)
	tr.owner.Open(game+"/export.json").Says("body", "2026-03-14T19:10:00Z", "2026-03-14T19:15:00Z")
}

func TestAGuestCannotChangeAGameFromBeforeItJoinedBySettingItsClockBack(t *testing.T) {
	t.Parallel()
	tr := newTrip(t)
	tr.app.Wait(48 * time.Hour)
	guest := tr.app.TakeAway(tr.owner.Guest(tr.game))
	guest.Ahead = -48 * time.Hour
	guest.Open(tr.game+"/rounds/1/edit").Submit("#round", apptest.Round("0:10 1 2=2 3=1")).Location()
	guest.Ahead = 0
	refusal(t, guest, tr.game, "are a guest")
}

func TestARoundAfterAComparisonIsNotTakenForOneThatCameBefore(t *testing.T) {
	t.Parallel()
	tr := newTrip(t)
	tr.owner.Play(tr.game, "0:7 1 2=3 3=3")
	tr.away.Play(tr.game, "2:8 3 0=2 1=1", "1:7 0 2=3 3=3")
	arrives(t, tr.away)
	tr.owner.Open(tr.game + "/compare").Choose("sheet").Follow().Shows("16 16 5 4")
	tr.away.ComeHome()
	tr.app.Wait(10 * time.Minute)
	tr.away.Play(tr.game, "3:amerikaner 0=0 1=0 2=0")
	arrives(t, tr.away)
	tr.owner.Open(tr.game).Shows("16 16 5 56")
}

func TestAPageFromThePhoneActsOnWhatItShowedAfterTheSignalReturns(t *testing.T) {
	t.Parallel()
	for _, otherPhoneWrites := range []bool{false, true} {
		tr := newTrip(t)
		tr.away.Play(tr.game, "2:9 3 0=2 1=1")
		tr.away.Open(tr.game+"/rounds/2/edit").Submit("#round", apptest.Round("2:8 3 0=2 1=1")).Location()
		page, outbox := tr.away.Open(tr.game), tr.app.Outbox(tr.away.Phone, tr.game).Play("1:7 0 2=3 3=3")
		outbox.Fields.Set("clock", "0")
		if otherPhoneWrites { // the server's log gets as long as the phone's, with other rows
			tr.owner.Play(tr.game, "2:8 3 0=2 1=1", "1:7 0 2=3 3=3")
		}
		arrives(t, tr.away)
		tr.away.Online.Post(tr.game+"/push", outbox.Fields).Shows("18 17 13 12")
		undone := tr.away.Online.Post(page.Form("[action$=remove]", ""))
		undone.Want(map[bool]int{false: http.StatusSeeOther, true: http.StatusConflict}[otherPhoneWrites])
	}
}

func TestAStaleUndoLeavesAnotherPhonesRoundAlone(t *testing.T) {
	t.Parallel()
	tr := newTrip(t)
	tr.owner.Play(tr.game, "0:7 1 2=3 3=3")
	tr.away.Play(tr.game, "2:8 3 0=2 1=1")
	page := tr.away.Open(tr.game)
	arrives(t, tr.away)
	tr.away.Online.Post(page.Form("[action$=remove]", "")).Want(http.StatusConflict)
	tr.owner.Open(tr.game).Shows("16 16 5 4")
}

func TestWhatNoFormWouldTakeIsRefused(t *testing.T) {
	t.Parallel()
	for name, tc := range map[string]struct{ was, is, cause string }{
		"too many tricks":               {`"2":2`, `"2":20`, "could not be read"},
		"a guest's old date":            {"2026-03-14", "2020-03-14", "guest"},
		"another's table":               {`"table":1`, `"table":2`, "no longer at the table"},
		"one name twice":                {"Kari", "anne", "Anne"},
		"an unreadable game":            {`"number":1`, `"number":"one"`, "could not be read"},
		"a table that has taken the ID": {`"table_made":1`, `"table_made":2`, "no longer at the table"},
		"no log":                        {`"log"`, `"none"`, "could not be read"},
	} {
		t.Run(name, func(t *testing.T) {
			tr := newTrip(t)
			tr.app.Phone().Start(four)
			guest := tr.app.TakeAway(tr.owner.Guest(tr.game))
			game := guest.Start(four)
			guest.Play(game, "0:9 1 2=2 3=1")
			sent := guest.Request()
			sent.Set("waiting", strings.ReplaceAll(sent.Get("waiting"), tc.was, tc.is))
			_, refused, _ := strings.Cut(guest.Online.Post("/copy", sent).Want(http.StatusOK).Body, `"refused":{"`+path.Base(game))
			if !strings.Contains(refused, tc.cause) {
				t.Errorf("the cause is %q", refused)
			}
			tr.owner.Get(game).Want(http.StatusNotFound)
		})
	}
}

func TestAPhoneIsToldOfAnErasedGameAndCannotBringItBack(t *testing.T) {
	t.Parallel()
	tr := newTrip(t)
	tr.away.Play(tr.game, "2:8 3 0=2 1=1")
	tr.owner.Post(tr.game+"/delete", nil).Location()
	tr.owner.Open("/tables/1/bin/empty").Submit("#confirm", "").Location()
	if erased := tr.away.Send().Erased; !slices.Equal(erased, []string{path.Base(tr.game)}) {
		t.Errorf("erased: %v", erased)
	}
	refusal(t, tr.away, tr.game, "erased the game")
	tr.owner.Open("/tables/1/delete").Submit("#confirm", "").Location()
	if removed := tr.away.Send().Removed; !slices.Equal(removed, []int64{1}) {
		t.Errorf("removed: %v", removed)
	}
}

func TestADroppedCookieIsNoRemoval(t *testing.T) {
	t.Parallel()
	tr := newTrip(t)
	tr.away.Online = tr.app.Phone()
	if update := tr.away.Send(); len(update.Removed)+len(update.Erased)+len(update.Restored)+len(update.Tables)+len(update.Games) > 0 {
		t.Errorf("the phone is told %+v", update)
	}
}

func TestACursorSurvivesARestartButNotARestore(t *testing.T) {
	t.Parallel()
	tr := newTrip(t)
	backUp := func() string {
		folder := t.TempDir()
		apptest.Must(t, tr.app.Store.Backup(t.Context(), filepath.Join(folder, db.FileName)))
		return folder
	}
	earlier := backUp()
	tr.owner.Play(tr.game, "2:8 3 0=2 1=1")
	if changed := tr.away.ComeHome().Games; len(changed) != 1 {
		t.Fatalf("%d games have changed", len(changed))
	}
	tr.away.Online.Base = apptest.NewIn(t, backUp()).URL
	if update := tr.away.Send(); len(update.Games)+len(update.Restored) > 0 || len(update.Tables) != 1 {
		t.Errorf("after a restart the phone is told %+v", update)
	}

	tr.away.Online.Base = apptest.NewIn(t, earlier).URL
	_, bid := tr.away.Open(tr.game).Form("#round", "contract=1:8")
	tr.away.Post(tr.game+"/bid", bid).Location()
	for range 3 { // so that the count passes the cursor's
		tr.away.Online.Start(four)
	}
	if update := tr.away.Send(); len(update.Games) != 4 || !slices.Equal(update.Restored, []int64{1}) || len(update.Erased)+len(update.Removed) > 0 {
		t.Errorf("after a restore the phone is told %+v", update)
	}
	tr.away.ComeHome()
	tr.away.Online.Open(tr.game).Shows("9 9 2 1") // a bid alone brings nothing back
}

func TestARematchArrivesAlthoughAnotherPhonesHasBeenErased(t *testing.T) {
	t.Parallel()
	tr := newTrip(t)
	tr.owner.Open(tr.game+"/menu").Submit("form:has([value=finished])", "").Location()
	tr.away.ComeHome()
	tr.away.Play(tr.away.Post(tr.game+"/rematch", nil).Location(), "2:8 3 0=2 1=1")
	tr.owner.Post(tr.owner.Post(tr.game+"/rematch", nil).Location()+"/delete", nil).Location()
	tr.owner.Open("/tables/1/bin/empty").Submit("#confirm", "").Location()
	arrives(t, tr.away)
	tr.owner.Post(tr.game+"/rematch", nil).Follow().Shows("2 1 8 8")
}

func TestAGuestWhoHasJoinedAgainCanSendTonightsGameButNoOlder(t *testing.T) {
	t.Parallel()
	tr := newTrip(t)
	away := tr.app.TakeAway(tr.owner.Guest(tr.game))
	older := away.Start(four)
	tr.app.Wait(24 * time.Hour)
	tonights := away.Start(four)
	tr.app.Wait(time.Hour)
	away.Online = tr.owner.Guest(tr.game)
	refusal(t, away, older, "once a member has accepted")
	tr.owner.Open(tonights)
}

func TestWhatAnOlderAppHasDroppedFromTheLogIsNoCorrection(t *testing.T) {
	t.Parallel()
	tr := newTrip(t)
	tr.owner.Open(tr.game+"/adjust").Submit("#round", "points-3=-2&note=Kikket").Location()
	tr.away.ComeHome()
	tr.away.Play(tr.game, "2:8 3 0=2 1=1")
	sent := tr.away.Request()
	sent.Set("waiting", strings.Replace(sent.Get("waiting"), `"note":"Kikket"`, `"unknown":1`, 1))
	tr.away.Online.Post("/copy", sent).Want(http.StatusOK)
	tr.owner.Open(tr.game).Shows("11 10 10 7").Has(0, "#disputed")
}

func TestARoundOnAPageFromThePhoneIsNotComparedWithThePhonesOwn(t *testing.T) {
	t.Parallel()
	tr := newTrip(t)
	tr.owner.Open(tr.game+"/details").Submit("#details", "date=2026-03-14&note=Hytta").Location()
	tr.away.Play(tr.game, "2:8 3 0=2 1=1")
	tr.app.Wait(10 * time.Minute)
	next := tr.app.Outbox(tr.away.Phone, tr.game).Play("2:8 3 0=2 1=1").Begin("contract=1:7&partner=0&tricks-2=3")
	next.Fields.Set("clock", strconv.FormatInt(tr.app.Now().UnixMilli(), 10))
	arrives(t, tr.away)
	answer := tr.away.Online.Post(tr.game+"/push", next.Fields).Shows("13 11 18 17").Has(0, "#disputed")
	if verdict := answer.Header.Get("Amerikaner-Draft"); verdict != "current" {
		t.Errorf("the draft is %q", verdict)
	}
}

func TestAStaleInsertIsRefusedButAnAdjustmentIsTaken(t *testing.T) {
	t.Parallel()
	tr := newTrip(t)
	tr.owner.Play(tr.game, "0:7 1 2=3 3=3")
	tr.away.Play(tr.game, "2:8 3 0=2 1=1")
	insert, adjust := tr.away.Open(tr.game+"/insert?before=r2"), tr.away.Open(tr.game+"/adjust")
	arrives(t, tr.away)
	tr.away.Online.Post(insert.Form("#round", apptest.Round("3:7 2 0=0 1=0")+"&before=r2")).Want(http.StatusConflict)
	tr.away.Online.Post(adjust.Form("#round", "points-3=-2&note=Kikket")).Follow().Shows("16 16 5 2")
}

func TestAGuestAdjustsOnTheEveningAndPlaysOnTheNextDay(t *testing.T) {
	t.Parallel()
	tr := newTrip(t)
	guest := tr.app.TakeAway(tr.owner.Guest(tr.game))
	guest.Open(tr.game+"/adjust").Submit("#round", "points-3=-2&note=Kikket").Location()
	tr.app.Wait(24 * time.Hour)
	guest.Play(tr.game, "2:8 3 0=2 1=1")
	tr.app.Wait(9 * 24 * time.Hour)
	arrives(t, guest)
	tr.owner.Open(tr.game).Shows("11 10 10 7")
}

func TestAChainOfRematchesStaysApartFromAnotherPhones(t *testing.T) {
	t.Parallel()
	tr := newTrip(t)
	const wins = "0:amerikaner 1=0 2=0 3=0"
	tr.owner.Play(tr.game, wins)
	tr.away.ComeHome()
	first := tr.away.Post(tr.game+"/rematch", nil).Location()
	tr.away.Play(first, wins)
	tr.app.Wait(time.Minute)
	tr.away.Play(tr.away.Post(first+"/rematch", nil).Location(), "2:8 3 0=2 1=1")
	tr.app.Wait(24 * time.Hour)
	tr.owner.Play(tr.owner.Post(tr.game+"/rematch", nil).Location(), wins)
	moved := "/games/" + tr.away.ComeHome().Moved[path.Base(first)]
	tr.owner.Post(first+"/rematch", nil).Follow().Shows("0 0 0 0")
	tr.owner.Post(moved+"/rematch", nil).Follow().Shows("2 1 8 8")
}
