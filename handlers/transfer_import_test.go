package handlers_test

import (
	"bytes"
	"encoding/json"
	"net/http"
	"net/url"
	"os"
	"path"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"amerikaner/internal/cli"
	"amerikaner/internal/testkit/apptest"
)

const sheetWithAMistake = ";Anne;Bjørn;Kari;Per\n;9;9;2;1\n;10;2;1;9\n;1;8;8;0\nSum;20;19;11;11\n"

func TestASheetIsCheckedBeforeAnythingIsStored(t *testing.T) {
	t.Parallel()
	app := apptest.New(t)
	phone := app.Phone()
	phone.Start(four)
	preview := phone.Upload(sheetWithAMistake).Want(http.StatusOK).
		Says("#summary", "Have played before: Anne, Bjørn and Kari", "New players: Per").Says("#reading", "points per round").
		Has(1, ".finding").Says(".finding", "Round 2", "10, 2, 1, 10 would fit", "Per has 9, but should have 10", "The sum for Per is written as 11, but the rows add up to 10")
	phone.Open("/history").Has(1, ".game-card")

	game := preview.Submit("#confirm", "").Location()
	phone.Open(game).Shows("20 19 11 10").Has(1, ".suspect")
	phone.Open(game+"/rounds/2").Says(".finding", "would fit").Submit("#round", "points-0=9&points-1=2&points-2=1&points-3=9").Follow().Has(0, ".suspect")

	app.Wait(48 * time.Hour)
	preview.Submit("#confirm", "").Location()
	phone.Upload(sheetWithAMistake).Says(".notice", "another version of this game").Submit("#confirm", "").Follow().Has(2, ".game-card")
}

func TestThePreviewSettlesWhatTheRulesCannot(t *testing.T) {
	t.Parallel()
	phone := apptest.New(t).Phone()
	unclear := phone.Post("/import", url.Values{"text": {"A B C D\n18 9 2 1\n20 25 10 2"}}).
		Want(http.StatusUnprocessableEntity).Says(".alert", "points per round or running totals").Has(0, "#confirm")
	action, choices := unclear.Form("#reading-choices", "shares=double_bidder&date=1998-04-12&stop=finished")
	apptest.NewPhone(t, phone.Base).Get(action).Want(http.StatusNotFound)
	phone.Open(action+"?"+choices.Encode()).Says("#reading", "running totals", "Every row looks right").
		Submit("#confirm", "").Follow().Shows("20 25 10 2").Says("h1", "12 April 1998").Says("#winner", "B won")
}

func TestThePreviewNamesRulesThatWouldFit(t *testing.T) {
	t.Parallel()
	apptest.New(t).Phone().Upload("A;B;C;D\n9;9;2;1\n-9;-9;2;2\n8;8;1;1").Says(".notice", "Every row fits under these rules: 12 cards each")
}

func TestABadFileNamesTheCauseAndStoresNothing(t *testing.T) {
	t.Parallel()
	phone := apptest.New(t).Phone()
	phone.Upload(`{"format": "amerikaner", "version": 1, "games": [{"players": ["A", "B"], "rounds": []},
		{"players": ["A", "B"], "rounds": [{"kind": "redeal"}, {"kind": "bid", "bidder": "A", "bid": 3, "tricks": {"B": 1}}]}]}`).
		Want(http.StatusUnprocessableEntity).Says(".alert", "Game 2, row 2: A bid of 3 is too low")
	phone.Post("/import", url.Values{"text": {"A;B\n7;x\n7;1"}}).Want(http.StatusUnprocessableEntity).Says("textarea", "A;B 7;x")
	phone.Open("/").Has(1, ".hero")
}

func TestATableMovesToAnotherWithoutItsSecrets(t *testing.T) {
	t.Parallel()
	phone, game := newGame(t, "")
	phone.Play(game, "0:9 1 2=2 3=1")
	phone.Open(game+"/rounds/1").Submit("#round", apptest.Round("0:9 1 2=4 3=1")).Location()
	phone.Open("/tables/1").Submit("#names", "table=Hytta&phone=Mormor").Location()
	phone.Open("/players/4/edit").Submit("#retire", "").Location()
	file, share := phone.Open("/export.json").Body, phone.Open(game+"/share")
	for _, link := range []string{share.Attribute("#watch", "href"), phone.Open("/tables/1").Attribute("#invite", "href")} {
		if strings.Contains(file, path.Base(link)) {
			t.Errorf("the export holds %s", link)
		}
	}
	phone.Upload(phone.Open(game+"/export.csv").Body).Says("#summary", "already has 1")
	phone.Upload(file).Says("#summary", "already has 1")
	withoutID := strings.Replace(file, `"id"`, `"was"`, 1)
	phone.Upload(withoutID).Says("#summary", "already has 1")

	other := apptest.NewPhone(t, phone.Base)
	copied := other.Upload(file).Submit("#confirm", "").Location()
	other.Open(copied+"/changes").Says("li", "Round 1 was corrected", "Mormor", "Anne +9 → −9")
	other.Open("/").Says("h1", "Hytta")
	other.Open("/games/new").Has(3, "[data-player]")
	other.Play(copied, "0:7 1 2=0 3=0")
	phone.Open(game).Shows("-9 -9 4 1")

	edited := strings.Replace(file, `"bid": 9`, `"bid": 8`, 1)
	apptest.NewPhone(t, phone.Base).Upload(edited).Says(".notice", "change log does not match").Submit("#confirm", "").Follow().Shows("8 8 4 1")
}

func TestTheResultAsTextAndABlankSheet(t *testing.T) {
	t.Parallel()
	phone, game := newGame(t, "shares=half_partner")
	phone.Play(game, "2:9 1 0=1 3=2")
	phone.Open(game+"/export").Says("#result-text", "14 March 2026 Undecided after 1 round Kari: 9 Bjørn: 4 Ola: 2 Anne: 1")
	phone.Open("/blank-sheet").Says("main p", "13 cards each", "The partner gets half")
}

// expectedSheets reads a folder's expected.json, which has a game or a list of games for each file.
func expectedSheets(t *testing.T, dir string) map[string][]map[string]any {
	content, err := os.ReadFile(filepath.Join(dir, "expected.json"))
	apptest.Must(t, err)
	var lists map[string][]map[string]any
	if json.Unmarshal(content, &lists) == nil {
		return lists
	}
	var single map[string]map[string]any
	apptest.Must(t, json.Unmarshal(content, &single))
	for name, result := range single {
		lists[name] = []map[string]any{result}
	}
	return lists
}

func checkSheet(t *testing.T, name string, want, got []map[string]any) {
	t.Helper()
	if len(got) != len(want) {
		t.Fatalf("%s has %d games, want %d", name, len(got), len(want))
	}
	for i, result := range want {
		outsideGame{Note: name, Result: result}.check(t, got[i])
	}
}

func withWrongSumSeats(results []map[string]any) []map[string]any {
	for _, result := range results {
		var seats []any
		sums, _ := result["sum_slips"].([]any)
		for _, sum := range sums {
			seats = append(seats, sum.(map[string]any)["seat"])
		}
		result["slip_seats"] = seats
	}
	return results
}

func TestOutsideSheets(t *testing.T) {
	t.Parallel()
	app := apptest.New(t)
	for _, folder := range []string{"sheets", "more-sheets"} {
		dir := apptest.OutsideCase(t, folder)
		for name, want := range expectedSheets(t, dir) {
			var out, problem bytes.Buffer
			cli.Run(t.Context(), []string{"score", "--json", filepath.Join(dir, name)}, &out, &problem)
			sheet, err := os.ReadFile(filepath.Join(dir, name))
			apptest.Must(t, err)
			phone := app.Phone()
			preview := phone.Upload(string(sheet))
			if name == "unclosed-quote.csv" && strings.Contains(problem.String(), "Line 2 has a quotation mark") {
				preview.Says(".alert", "Line 2 has a quotation mark")
				continue
			}
			checkSheet(t, name, want, withWrongSumSeats(gamesIn[map[string]any](t, out.Bytes())))

			for _, result := range want {
				seats, _ := result["slip_seats"].([]any)
				for _, seat := range seats {
					preview.Has(len(seats), ".finding").Says(".finding", "The sum for "+result["players"].([]any)[int(seat.(float64))].(string))
				}
				delete(result, "slip_seats")
			}
			preview.Submit("#confirm", "year=yes").Location() // one sheet names only its year
			checkSheet(t, name, want, storedResults(t, phone))
		}
	}
}

func TestOutsideFaults(t *testing.T) {
	t.Parallel()
	dir := apptest.OutsideCase(t, "faults")
	content, err := os.ReadFile(filepath.Join(dir, "expected.json"))
	apptest.Must(t, err)
	var cases map[string]struct {
		Games       []map[string]any
		MayRefuse   bool `json:"may_refuse"`
		MayPointOut bool `json:"may_point_out"`
	}
	apptest.Must(t, json.Unmarshal(content, &cases))
	app := apptest.New(t)
	for name, want := range cases {
		sheet, err := os.ReadFile(filepath.Join(dir, name))
		apptest.Must(t, err)
		phone := app.Phone()
		preview := phone.Upload(string(sheet))
		var out bytes.Buffer
		if code := cli.Run(t.Context(), []string{"score", "--json", filepath.Join(dir, name)}, &out, t.Output()); code != 0 && want.MayRefuse {
			preview.Want(http.StatusUnprocessableEntity).Has(0, "#confirm")
			continue
		}
		if want.MayPointOut && strings.Contains(out.String(), `"ignored"`) {
			preview = preview.Has(1, "#leftovers").Press(".hidden-worksheet button", "")
		} else {
			checkSheet(t, name, want.Games, gamesIn[map[string]any](t, out.Bytes()))
		}
		preview.Submit("#confirm", "").Location()
		checkSheet(t, name, want.Games, storedResults(t, phone))
	}
}

func storedResults(t *testing.T, phone *apptest.Phone) []map[string]any {
	var results []map[string]any
	for _, g := range gamesIn[outsideGame](t, []byte(phone.Open("/export.json").Body)) {
		results = append(results, g.Result)
	}
	return results
}
