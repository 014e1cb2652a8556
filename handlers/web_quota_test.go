package handlers_test

import (
	"database/sql"
	"net/http"
	"net/url"
	"path/filepath"
	"strconv"
	"strings"
	"testing"

	"amerikaner/db"
	"amerikaner/internal/limits"
	"amerikaner/internal/testkit/apptest"
)

const pastReserve = limits.TableBytes + limits.TableReserve

// setSize makes the first table count as that large, which is quicker than filling it.
func setSize(t *testing.T, app *apptest.App, bytes int) {
	t.Helper()
	stored, err := sql.Open("sqlite", filepath.Join(app.Dir, db.FileName)+"?_busy_timeout=5000")
	apptest.Must(t, err)
	_, err = stored.ExecContext(t.Context(), `UPDATE households SET size = ? WHERE id = 1`, bytes)
	apptest.Must(t, err)
	apptest.Must(t, stored.Close())
}

func saysFull(page apptest.Page) apptest.Page {
	return page.Want(http.StatusUnprocessableEntity).Says("main", "This table is full", "50 MB", "Download", "empty the bin")
}

func TestAFullTableBeginsNothingNewUntilItHasMadeRoom(t *testing.T) {
	t.Parallel()
	app := apptest.New(t)
	phone := app.Phone()
	game := phone.Start(four)
	held := phone.Upload(crowdFile(1, 0))
	setSize(t, app, limits.TableBytes)

	saysFull(phone.Open("/games/new").Submit("#new-game", "player=Anne&player=Liv")).Has(1, "[value=Liv]")
	saysFull(phone.Upload(crowdFile(1, 0)))
	held.Submit("#confirm", "").Want(http.StatusUnprocessableEntity).Says(".alert", "no room for these games")
	phone.Open("/results/new").Submit("#old-result", "date=2010-04-03&player=Anne&total=54&player=Liv&total=31").
		Want(http.StatusUnprocessableEntity).Says(".alert", "no room").Has(1, "[value=Liv]")
	neighbour := app.Phone()
	neighbour.Play(neighbour.Start(four), "0:9 1 2=2 3=1")

	playToTheEnd(phone, game)
	saysFull(phone.Open(game).Submit("[action$=rematch]", ""))
	phone.Member(game).Open(game)
	setSize(t, app, limits.TableBytes)
	phone.Post(game+"/delete", nil).Location()
	phone.Open("/tables/1/bin/empty").Submit("#confirm", "").Location()
	phone.Start(four)
}

func TestPastItsReserveATableCanStillFinishExportAndErase(t *testing.T) {
	t.Parallel()
	app := apptest.New(t)
	phone := app.Phone()
	game, pushed := phone.Start(four), phone.Start(four)
	long := phone.Upload(strings.Replace(crowdFile(0, 1), `{"kind": "redeal"},`, "", 500)).Submit("#confirm", "").Location()
	invite := phone.Open("/tables/1").Attribute("#invite", "href")
	phone.Member(game)
	setSize(t, app, pastReserve)

	playToTheEnd(phone, game)
	app.Outbox(phone, pushed).Play("0:9 1 2=2 3=1").Send().Want(http.StatusOK).Shows("9 9 2 1")
	saysFull(phone.Open(game+"/adjust").Submit("#round", "points-0=1&note=x"))
	saysFull(phone.Open(long).Submit("#round", "contract=redeal"))
	phone.Post(long+"/stop", url.Values{"revision": {"2"}, "stop": {"finished"}}).Location()
	saysFull(phone.Open("/tables/1").Submit("#names", "phone=Anne"))
	saysFull(phone.Open("/seasons/new").Submit("#season", "name=Sommer&from=2026-03-01"))
	saysFull(phone.Open(game+"/share").Submit("#replace-guest", ""))
	app.Phone().Open(invite).Submit("#join", "").Location()
	for _, file := range []string{"/export.json", "/export.csv", "/export.xlsx"} {
		phone.Open(file)
	}
	phone.Post("/tables/1/phones/2/remove", nil).Location()
	phone.Post("/tables/1/delete", nil).Location()
}

func TestAGameThatWaitsOnAPhoneGetsIntoTheReserveOrWaitsForRoom(t *testing.T) {
	t.Parallel()
	app := apptest.New(t)
	phone := app.Phone()
	phone.Start("player=Liv&player=Per")
	away := app.TakeAway(phone)
	game := away.Start(four)
	away.Play(game, "0:9 1 2=2 3=1")

	setSize(t, app, pastReserve)
	if update := away.ComeHome(); !strings.Contains(update.Refused[filepath.Base(game)], "This table is full") {
		t.Errorf("it was refused with %q", update.Refused)
	}
	away.Open(game).Shows("9 9 2 1")
	setSize(t, app, limits.TableBytes)
	away.ComeHome()
	phone.Open(game).Shows("9 9 2 1")
}

func TestThePreviewRefusesAFileThatWouldNotFit(t *testing.T) {
	t.Parallel()
	app := apptest.New(t)
	phone := app.Phone()
	phone.Start(four)
	setSize(t, app, limits.TableBytes-50_000) // a game of 1,000 redeals takes about 100 kB
	phone.Upload(crowdFile(0, 1)).Want(http.StatusUnprocessableEntity).Says(".alert", "no room for these games", "50 MB")
	phone.Upload(crowdFile(1, 0)).Submit("#confirm", "").Location()
}

func TestACrowdOnAReadOnlyLinkShutsOutNeitherItsTableNorOthers(t *testing.T) {
	t.Parallel()
	app := apptest.New(t)
	owner, neighbour, crowd := app.Phone(), app.Phone(), app.Phone()
	game, other := owner.Start(four), neighbour.Start(four)
	watch := func(phone *apptest.Phone, game string) string {
		return strings.TrimPrefix(phone.Open(game+"/share").Attribute("#watch", "href"), app.URL)
	}
	link := watch(owner, game)
	crowd.Client.Jar = nil
	for range limits.StreamsPerTable {
		listen(t, crowd, link, "")
	}
	crowd.Get(link + "/events").Want(http.StatusTooManyRequests)
	listen(t, owner, game, "")
	listen(t, neighbour, other, "")
	listen(t, crowd, watch(neighbour, other), "")
}

func TestAFloodOfFormsDoesNotMakeTheServerForgetAnotherTablesDoubleTap(t *testing.T) {
	t.Parallel()
	app := apptest.New(t)
	phone, flooder := app.Phone(), app.Phone()
	phone.Start(four)
	flooder.Start(four)
	season := phone.Open("/seasons/new").Submit("#season", "name=Sommer&from=2026-03-01").Location()
	phone.Post(season+"/delete", nil).Location()
	for i := range limits.RedirectsKept {
		flooder.Post("/tables/2/bin/empty", url.Values{"n": {strconv.Itoa(i)}}).Location()
	}
	phone.Post(season+"/delete", nil).Location()
}

func TestAFileWithTooManyRowsIsRefusedBeforeAllOfItIsRead(t *testing.T) {
	t.Parallel()
	file := crowdFile(0, limits.FileRows/limits.Rows+100)
	apptest.New(t).Phone().Upload(file).Want(http.StatusUnprocessableEntity).Says(".alert", "Game 400:", "at most 400000 rows")
}
