package handlers_test

import (
	"encoding/json"
	"net/http"
	"path"
	"slices"
	"strings"
	"testing"
	"time"

	"amerikaner/internal/testkit/apptest"
)

func drawNext(phone *apptest.Phone, cup, fields string) {
	phone.Open(cup).Submit("#draw", fields).Location()
}

func crown(phone *apptest.Phone, cup string) {
	phone.FinishHeat(cup, apptest.ByAlphabet)
	phone.Open(cup).Submit("#end", "").Location()
}

func importFile(phone *apptest.Phone, file string) {
	phone.Upload(file).Submit("#confirm", "").Location()
}

func sameStandings(t *testing.T, got, want *apptest.Phone, cup string) {
	t.Helper()
	const shown = "#winner, #standings"
	if got, want := got.Open(cup).Words(shown), want.Open(cup).Words(shown); got != want || want == "" {
		t.Errorf("the standings are\n%s\nwant\n%s", got, want)
	}
}

// placesIn lists the heat and the number of each game in a file, as one number: 23 is game 3 in heat 2, and 0 an ordinary game.
func placesIn(t *testing.T, file string) (places []int) {
	type exported struct{ Tournament struct{ Heat, Number int } }
	for _, g := range gamesIn[exported](t, []byte(file)) {
		places = append(places, 10*g.Tournament.Heat+g.Tournament.Number)
	}
	slices.Sort(places)
	return places
}

func wantPlaces(t *testing.T, phone *apptest.Phone, want ...int) {
	t.Helper()
	if got := placesIn(t, exportOf(phone)); !slices.Equal(got, want) {
		t.Errorf("the games are at %v, want %v", got, want)
	}
}

func TestATableMovesWithItsTournaments(t *testing.T) {
	t.Parallel()
	app, organiser, cup := newTournament(t, 13, "name=Påskecupen&shares=double_bidder")
	organiser.FinishHeat(cup, apptest.ByAlphabet)
	drawNext(organiser, cup, "")
	organiser.Open(cup+"/seating").Submit("#draw-again", "kept=Gro&kept-at=2").Location()
	crown(organiser, cup)
	organiser.Post(organiser.HeatsGames(cup)[0]+"/delete", nil).Location()
	app.Wait(48 * time.Hour)
	second := organiser.StartTournament(apptest.People(6), "")
	organiser.SwitchCodeOnTV(second)
	file := exportOf(organiser)
	if !strings.Contains(file, `"kept":{"Gro":2}`) || strings.Contains(file, "code_on_tv") {
		t.Errorf("the file is %s", file)
	}
	app.Phone().Upload(file).Says("#summary", "2 tournaments")
	phone := moved(t, file)
	sameStandings(t, phone, organiser, cup)
	wantPlaces(t, phone, 11, 11, 12, 12, 13, 22, 23)
	phone.FinishHeat(second, apptest.ByAlphabet)
	drawNext(phone, second, "")
	sameExport(t, app.TakeAway(organiser).Phone, file)

	other := apptest.New(t).Phone()
	importFile(other, strings.ReplaceAll(file, `"ended":false`, `"ended":false,"code_on_tv":true`))
	organiser.Open(second+"/share").Has(1, "#code-on-tv .notice")
	other.Open(second+"/share").Has(0, "#code-on-tv .notice")
}

func TestALaterExportAddsItsHeats(t *testing.T) {
	t.Parallel()
	app, organiser, cup := newTournament(t, 8, "")
	organiser.FinishHeat(cup, apptest.ByAlphabet)
	phone, early := apptest.New(t).Phone(), exportOf(organiser)
	importFile(phone, early)
	drawNext(organiser, cup, "")
	crown(organiser, cup)
	importFile(organiser, exportOf(app.Seed(30))) // so that it is stored in steps
	importFile(phone, exportOf(organiser))
	importFile(phone, early)
	phone.Open(cup).Submit("#end", "").Location()
	sameStandings(t, phone, organiser, cup)
}

func TestAHeatThatWasDrawnOtherwiseComesAsOrdinaryGames(t *testing.T) {
	t.Parallel()
	_, organiser, cup := newTournament(t, 12, "")
	organiser.FinishHeat(cup, apptest.ByAlphabet)
	phone := apptest.New(t).Phone()
	importFile(phone, exportOf(organiser))
	drawNext(phone, cup, "games=2")
	drawNext(organiser, cup, "")
	crown(organiser, cup)
	importFile(phone, exportOf(organiser))
	wantPlaces(t, phone, 0, 0, 0, 11, 12, 13, 21, 22)
	phone.Open(cup).Has(0, "#winner")
}

func TestOneGameComesAsAnOrdinaryOneUntilItsTournamentFollows(t *testing.T) {
	t.Parallel()
	_, organiser, cup := newTournament(t, 8, "")
	crown(organiser, cup)
	file := exportOf(organiser)
	phone := apptest.New(t).Phone()
	importFile(phone, organiser.Open(organiser.HeatsGames(cup)[0]+"/export.json").Body)
	wantPlaces(t, phone, 0)
	importFile(phone, strings.Replace(file, `"tournaments":`, `"cut":`, 1))
	wantPlaces(t, phone, 0, 0)
	phone.Upload(file).Says("#summary", "1 tournament").Says("#confirm", "Import what is new").Submit("#confirm", "").Location()
	sameStandings(t, phone, organiser, cup)
	phone.Open(pageOfPlayer(phone, "Anne")).Has(1, "#trophies a")
}

func TestAFaultInATournamentsFileIsNamed(t *testing.T) {
	t.Parallel()
	app, organiser, cup := newTournament(t, 8, "name=Cup")
	file, id := exportOf(organiser), path.Base(cup)
	many, _ := json.Marshal(func() map[string]int {
		kept := map[string]int{}
		for _, name := range apptest.People(65) {
			kept[name] = 1
		}
		return kept
	}())
	phone := app.Phone()
	for _, tc := range []struct{ old, edited, want string }{
		{`"tournaments":[`, `"tournaments":[7,`, "“tournaments”, item 1: “tournaments” has the wrong type"},
		{`"tournaments":[`, `"tournaments":[{},`, "“tournaments”, item 1: The field “id” is missing"},
		{`"tournaments":[`, `"tournaments":[{"id":"../new"},`, "must have 8 to 40 characters"},
		{`"tournaments":[`, `"tournaments":[{"id":"` + id + `"},`, "“tournaments”, item 2: The ID"},
		{`"tournaments":[`, `"tournaments":[` + strings.Repeat(`{},`, 500), "at most 500 items"},
		{`"name":"Cup"`, `"name":"` + strings.Repeat("x", 41) + `"`, "“tournaments”, item 1: "},
		{`"name":"Cup","rules":{`, `"rules":{"jokers":2,`, "jokers"},
		{`"ended":false`, `"ended":"yes"`, "“ended” has the wrong type"},
		{`"ended":false`, `"kept":{"Anne":0}`, "“kept: 0”"},
		{`"ended":false`, `"kept":` + string(many), "“kept” can have at most 64"},
		{`"tournament":{`, `"tournament":"x","x":{`, "Game 1: “tournament” has the wrong type"},
		{`"heat":1,`, `"heat":31,`, "Game 1: “tournament”: Invalid value: “heat: 31”"},
		{`"heat":1,"number":1`, `"heat":1,"number":-1`, "“number: -1”"},
		{`"heat":1,"number":2`, `"heat":1,"number":1`, "Game 2: The tournament already has a game 1 in heat 1"},
	} {
		phone.Upload(strings.Replace(file, tc.old, tc.edited, 1)).Want(http.StatusUnprocessableEntity).Says(".alert", tc.want)
	}
}
