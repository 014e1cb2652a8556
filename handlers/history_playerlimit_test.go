package handlers_test

import (
	"database/sql"
	"encoding/csv"
	"fmt"
	"net/http"
	"net/url"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"amerikaner/db"
	"amerikaner/internal/testkit/apptest"
)

// crowdFile is a game file with games of six, all with names of their own, and then games of 1,000 redeals.
func crowdFile(gamesOfSix, longGames int) string {
	var games []string
	for i := range gamesOfSix {
		games = append(games, fmt.Sprintf(`{"date": "2020-01-01", "players": ["A%[1]d", "B%[1]d", "C%[1]d", "D%[1]d", "E%[1]d", "F%[1]d"], "rounds": []}`, i))
	}
	redeals := strings.Repeat(`{"kind": "redeal"},`, 999) + `{"kind": "redeal"}`
	for i := range longGames {
		games = append(games, fmt.Sprintf(`{"date": "2020-01-01", "note": "%d", "players": ["A0", "B0"], "rounds": [%s]}`, i, redeals))
	}
	return `{"format": "amerikaner", "version": 1, "games": [` + strings.Join(games, ",") + `]}`
}

// crowdedTable has a game of four, and more players than the forms would let in, as from before there was a limit.
func crowdedTable(t *testing.T, players int) (phone *apptest.Phone, game string) {
	t.Helper()
	app := apptest.New(t)
	phone = app.Phone()
	game = phone.Start(four)
	stored, err := sql.Open("sqlite", filepath.Join(app.Dir, db.FileName))
	apptest.Must(t, err)
	_, err = stored.ExecContext(t.Context(), `
		WITH RECURSIVE numbers(n) AS (SELECT 5 UNION ALL SELECT n + 1 FROM numbers WHERE n < ?)
		INSERT INTO players (household_id, name, name_key, colour) SELECT 1, 'P' || n, 'p' || n, 1 FROM numbers`, players)
	apptest.Must(t, err)
	apptest.Must(t, stored.Close())
	return phone, game
}

func TestATableTakesAThousandPlayersAndNamesTheFirstItHasNoRoomFor(t *testing.T) {
	t.Parallel()
	phone, game := crowdedTable(t, 999)
	start := func(names ...string) apptest.Page {
		return phone.Open("/games/new").Submit("#new-game", url.Values{"player": names}.Encode())
	}
	start("Anne", "Liv", "Per").Want(http.StatusUnprocessableEntity).Says(".alert", "at most 1000 players", "“Per”").Has(1, "[value=Per]")
	start("Anne", "Per").Location()
	start("ANNE", "per").Location()

	phone.Open("/results/new").Submit("#old-result", "date=2010-04-03&player=Anne&total=54&player=Liv&total=31").
		Want(http.StatusUnprocessableEntity).Says(".alert", "“Liv”").Has(1, "[value=Liv]")
	phone.Upload(crowdFile(1, 0)).Submit("#confirm", "").Want(http.StatusUnprocessableEntity).Says(".alert", "“A0”")
	apptest.NewPhone(t, phone.Base).Upload(crowdFile(167, 0)).Submit("#confirm", "").Want(http.StatusUnprocessableEntity).Says(".alert", "“E166”")
	phone.Open(game).Shows("0 0 0 0")
}

func TestATableThatIsPastTheLimitOnPlayersPlaysOn(t *testing.T) {
	t.Parallel()
	phone, game := crowdedTable(t, 1200)
	playToTheEnd(phone, game)
	phone.Open(game).Submit("[action$=rematch]", "").Follow().Has(1, "#round")
	phone.Play(phone.Start("player=P1199&player=P1200&player=Anne&player=Kari"), "0:9 1 2=2 3=1")
	phone.Open("/results/new").Submit("#old-result", "date=2010-04-03&player=Anne&total=54&player=P7&total=31").Follow().Shows("54 31")
	for _, page := range []string{"/", "/players", "/history", "/stats", "/export.json", "/export.xlsx"} {
		phone.Open(page)
	}
}

func TestATablesCSVHasNoPointsLeftOverFromTheLineAbove(t *testing.T) {
	t.Parallel()
	phone := apptest.New(t).Phone()
	phone.Play(phone.Start(four), "0:9 1 2=2 3=1")
	phone.Play(phone.Start("player=Liv&player=Kari&player=Per"), "0:9 2 1=4")
	reader := csv.NewReader(strings.NewReader(phone.Open("/export.csv").Body))
	reader.Comma = ';'
	lines, err := reader.ReadAll()
	apptest.Must(t, err)
	var got []string
	for _, cells := range lines {
		got = append(got, strings.Join(cells[10:len(cells)-1], ";"))
	}
	if want := []string{"Anne;Bjørn;Kari;Ola;Liv;Per", "9;9;2;1;;", ";;4;;9;9"}; !slices.Equal(got, want) {
		t.Errorf("the points are %q, want %q", got, want)
	}
}
