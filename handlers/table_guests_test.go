package handlers_test

import (
	"net/http"
	"net/url"
	"testing"
	"time"

	"amerikaner/internal/testkit/apptest"
)

func TestTheGuestLinkComesFirstAndEachLinkSaysWhatItAllows(t *testing.T) {
	t.Parallel()
	phone, game := newGame(t, "")
	phone.Open(game+"/share").Has(1, ".card:first-child #guest").Has(4, ".qr").Has(3, "details:not([open]) .qr").
		Says("#guest-card", "remove tonight’s rounds", "abandon tonight’s games", "Only members can delete a game").
		Says("#invite-card", "deleting the whole table").Says("#watch-card", "cannot change anything")
	export := phone.Open("/tables/1/delete").Attribute("#export-first", "href")
	phone.Post("/tables", url.Values{"name": {"Jobben"}}).Location()
	phone.Open(export).Says("body", "Bjørn")
}

func TestAGuestRenamesNobodyButTheirOwnPhone(t *testing.T) {
	t.Parallel()
	owner, game := newGame(t, "")
	guest := owner.Guest(game)
	guest.Open(game+"/seats").Submit("#seats", "change=rename&name=X&name=Bjørn&name=Kari&name=Ola").Want(http.StatusForbidden).Says(".alert", "are a guest")
	guest.Open("/tables/1").Submit("#names", "table=Mitt").Want(http.StatusForbidden)
	guest.Open("/tables/1").Submit("#names", "phone=Liv").Location()
	owner.Open("/tables/1").Says("#phones", "Liv guest")
	guest.Open(game+"/changes").Submit("[action$=undo-rename]", "").Location()
	owner.Open("/tables/1").Says("#phones", "Phone 2 guest")
}

func TestAGuestCanAlwaysTakeBackTheirOwnRound(t *testing.T) {
	t.Parallel()
	owner, game := newGame(t, "")
	guest := owner.Guest(game)
	owner.Play(game, "0:9 1 2=2 3=1")
	guest.Open(game+"/details").Submit("#details", "date=2025-03-14").Want(http.StatusUnprocessableEntity).Says(".alert", "an earlier day")
	owner.Open(game+"/details").Submit("#details", "date=2026-03-12").Location()
	guest.Play(game, "2:8 3 0=2 1=3")
	guest.Open(game).Submit("[action$=remove]", "").Follow().Shows("9 9 2 1").Has(0, "[action$=remove]")
}

func TestAGuestsEveningEndsAtSixButAnUnfinishedGameCanBeTakenUp(t *testing.T) {
	t.Parallel()
	app := apptest.New(t)
	owner := app.Phone()
	game := owner.Start(four)
	guest := owner.Guest(game)
	address, err := url.Parse(app.URL)
	apptest.Must(t, err)
	guest.Client.Jar.SetCookies(address, []*http.Cookie{{Name: "tz", Value: "UTC"}})
	lastNights := guest.Open(game)
	guest.Play(game, "0:9 1 2=2 3=1")
	app.Wait(11*time.Hour - time.Minute) // 05:59
	correction := guest.Open(game + "/rounds/1/edit")
	app.Wait(time.Minute)
	correction.Submit("#round", apptest.Round("0:10 1 2=2 3=1")).Want(http.StatusForbidden).Says(".alert", "only what has been played tonight")
	guest.Open(game).Has(0, "[action$=remove]")
	guest.Play(game, "0:9 1 2=2 3=1")
	guest.Open(game+"/rounds/2").Submit("#round", apptest.Round("0:10 1 2=2 3=1")).Follow().Shows("19 19 4 2")

	guest.Get(game + "/rounds/1/edit").Want(http.StatusForbidden)
	correction.Submit("[action$=remove]", "").Want(http.StatusForbidden)
	guest.Get(game + "/house-rules").Want(http.StatusForbidden)
	lastNights.Submit("#round", apptest.Round("0:9 1 2=2 3=1")).Follow().Shows("19 19 4 2")
}

func TestAGuestIsPromotedAndAMemberNeverDemoted(t *testing.T) {
	t.Parallel()
	owner, game := newGame(t, "")
	guest := owner.Guest(game)
	owner.Open(owner.Open(game+"/share").Attribute("#guest", "href")).Says("#join", "as a member").Submit("#join", "").Location()
	owner.Open("/tables/1/delete")

	owner.Open("/tables/1/phones/1/remove").Says(".alert", "only guests").Has(0, "#confirm")
	owner.Post("/tables/1/phones/1/remove", nil).Want(http.StatusUnprocessableEntity).Says(".alert", "only guests")
	owner.Open("/tables/1").Submit(".promote", "").Location()
	owner.Post("/tables/1/phones/1/remove", nil).Location()
	guest.Open("/tables/1").Has(1, "#invite")
}

func TestAGuestCanLeaveOrComeBackByTheInvite(t *testing.T) {
	t.Parallel()
	owner, game := newGame(t, "")
	leaving, staying := owner.Guest(game), owner.Guest(game)
	leaving.Open("/tables/1/phones/2/remove").Submit("#confirm", "").Location()
	leaving.Get(game).Want(http.StatusNotFound)
	staying.Open(owner.Open(game+"/share").Attribute("#invite", "href")).Submit("#join", "").Location()
	staying.Open("/tables/1/delete")
}

func TestRemovingAPhoneReplacesEveryLink(t *testing.T) {
	t.Parallel()
	owner, game := newGame(t, "")
	guest := owner.Guest(game)
	share := owner.Open(game + "/share")
	owner.Post("/tables/1/phones/2/remove", nil).Location()
	for _, link := range []string{"#guest", "#invite", "#watch"} {
		guest.Get(share.Attribute(link, "href")).Want(http.StatusNotFound)
	}
}

func TestTheJoinPageTellsAnIPhoneHowToJoinItsHomeScreenApp(t *testing.T) {
	t.Parallel()
	owner, game := newGame(t, "")
	link := owner.Open(game+"/share").Attribute("#guest", "href")
	apptest.NewPhone(t, owner.Base).Open(link).Says("#home-screen", "not here in Safari", link)
}

func TestAGuestsPhoneSettlesLastNightsRoundInTheMorning(t *testing.T) {
	t.Parallel()
	app := apptest.New(t)
	owner := app.Phone()
	game := owner.Start(four)
	guest := owner.Guest(game)
	action, sent := guest.Open(game).Form("#round", apptest.Round("0:9 1 2=2 3=1"))
	guest.Post(action, sent).Location()
	other := owner.Open(game)
	owner.Play(game, "2:8 3 0=2 1=1")
	app.Wait(24 * time.Hour)

	guest.Post(other.Form("#round", apptest.Round("1:7 0 2=0 3=0"))).Want(http.StatusConflict).Has(0, "#use-mine").Has(1, "#add-as-next")
	guest.Post(action, sent).Location()
	owner.Open(game).Shows("11 10 10 9")
}

func TestAGuestIsNotAskedToCorrectAFormThatTheyMayNotSave(t *testing.T) {
	t.Parallel()
	app := apptest.New(t)
	owner := app.Phone()
	game := owner.Start(four)
	guest := owner.Guest(game)
	owner.Play(game, "0:9 1 2=2 3=1")
	app.Wait(24 * time.Hour)

	for action, fields := range map[string]url.Values{
		"house-rules": {"revision": {"2"}, "min_bid": {"x"}},
		"rounds":      {"row": {"xnew"}, "revision": {"1"}, "contract": {"adjustment"}, "points-0": {"x"}},
		"stop":        {"revision": {"2"}, "stop": {"finished"}, "changes": {"1"}},
		"restore":     {"row": {"xunknown"}, "revision": {"2"}, "version": {"1"}},
	} {
		guest.Post(game+"/"+action, fields).Want(http.StatusForbidden)
	}
}

func TestAGuestsLateRoundLeavesAFinishedGameAlone(t *testing.T) {
	t.Parallel()
	app := apptest.New(t)
	owner := app.Phone()
	game := owner.Start(four)
	guest := owner.Guest(game)
	owner.Play(game, "2:7 3 0=1 1=1")
	action, sent := guest.Open(game).Form("#round", apptest.Round("0:9 1 2=2 3=1"))
	guest.Post(action, sent).Location()
	owner.Open(game+"/menu").Submit("form:has([value=finished])", "").Location()
	app.Wait(24 * time.Hour)

	sent.Set("contract", "0:10")
	guest.Post(action, sent).Want(http.StatusConflict).Says("main", "Anne bid 9", "Anne bid 10")
	owner.Open(game).Shows("10 10 9 8")
}
