package handlers_test

import (
	"encoding/json"
	"fmt"
	"math/rand/v2"
	"net/http"
	"net/url"
	"path"
	"path/filepath"
	"strconv"
	"strings"
	"testing"
	"time"

	"github.com/santhosh-tekuri/jsonschema/v6"

	"amerikaner/internal/testkit/apptest"
)

// livedInTable has had everything happen to it.
type livedInTable struct {
	*apptest.App
	owner, guest *apptest.Phone
	// compared has a row that was left out, and one that still waits.
	compared string
}

func renamePlayer(phone *apptest.Phone, from, to string) {
	phone.Open(pageOfPlayer(phone, from)+"/edit").Submit("#rename", "name="+to).Location()
}

func newLivedInTable(t *testing.T) livedInTable {
	b := livedInTable{App: apptest.New(t)}
	b.owner = b.Phone()
	won := b.owner.Start(four)
	other := b.owner.Member(won)
	b.guest = b.owner.Guest(won)
	b.owner.Open("/tables/1").Submit("#names", "table=Hytta&phone=Annes").Location()
	b.owner.Open(won+"/lineup").Submit("#lineup", livJoins+"&seated=%2BTor").Location()
	b.owner.Open(won).Submit("[action$=remove]", "").Location()
	deletePlayer(b.owner, "Tor")
	playToTheEnd(b.owner, won)

	b.Wait(6 * time.Hour) // 01:00
	b.compared = b.owner.Open(won).Submit("[action$=rematch]", "").Location()
	outbox := b.Outbox(other, b.compared)
	b.owner.Play(b.compared, handX)
	outbox.Play(mistypedX).Send()
	b.owner.Open(b.compared + "/compare").Choose("").Location()
	b.Wait(time.Hour)
	outbox = b.Outbox(other, b.compared)
	b.owner.Play(b.compared, handY)
	outbox.Play("2:8 3 0=4 1=2").Send().Has(1, "#disputed")

	b.Wait(24 * time.Hour)
	binned := b.owner.Start("player=Bjorn&player=Eva")
	b.owner.Play(binned, "0:7 1=5")
	b.owner.Open(pageOfPlayer(b.owner, "Bjorn")+"/merge?into="+playerID(b.owner, "Bjørn")).Submit("#confirm", "").Location()
	season := b.owner.Open("/seasons/new").Submit("#season", "name=Easter&from=2026-03-01").Location()
	b.owner.Post(season+"/games", url.Values{"game": {path.Base(binned)}, "counts": {"false"}}).Location()
	b.owner.Post(binned+"/delete", nil).Location()
	b.owner.Post(b.owner.Start("player=Pål&player=Siv")+"/move", url.Values{"to": {"new"}}).Location()
	b.owner.Open("/tables/1")

	b.Wait(time.Hour)
	shareBid(b.owner, b.owner.Start(four+"&player=Gro&playing=4"), "contract=1:9&partner=2&suit=hearts&taps=113")
	renamePlayer(b.owner, "Ola", "Olav")
	b.owner.Open(pageOfPlayer(b.owner, "Kari")+"/edit").Submit("#retire", "").Location()
	b.owner.Post(pageOfPlayer(b.owner, "Anne")+"/edit", url.Values{"colour": {"11"}}).Location()
	return b
}

func exportOf(phone *apptest.Phone) string { return phone.Open("/export.json").Body }

// moved imports a table's export on an empty server, and fails unless it is then exported the same.
func moved(t *testing.T, file string) *apptest.Phone {
	t.Helper()
	schema, err := jsonschema.NewCompiler().Compile(filepath.Join(apptest.Root(t), "docs/game-file.schema.json"))
	apptest.Must(t, err)
	document, err := jsonschema.UnmarshalJSON(strings.NewReader(file))
	apptest.Must(t, err)
	apptest.Must(t, schema.Validate(document))

	phone := apptest.New(t).Phone()
	phone.Upload(file).Has(0, ".alert, .notice").Submit("#confirm", "").Follow()
	sameExport(t, phone, file)
	phone.Upload(file).Says("#confirm", "Nothing new").Submit("#confirm", "").Location()
	sameExport(t, phone, file)
	return phone
}

func sameExport(t *testing.T, phone *apptest.Phone, want string) {
	t.Helper()
	if got := exportOf(phone); got != want {
		t.Fatalf("the export is\n%s\nwant\n%s", got, want)
	}
}

func TestATableMovesWithAllThatIsItsOwn(t *testing.T) {
	t.Parallel()
	b := newLivedInTable(t)
	file := exportOf(b.owner)
	if counted := gamesIn[outsideGame](t, []byte(file)); len(counted) != 3 {
		t.Errorf("a script finds %d games, want the 3 outside the bin", len(counted))
	}
	b.Phone().Upload(file).Says("#summary", "3 games", "Liv", "2 games in the bin", "2 changes of name", "1 other spelling", "Easter")

	phone := moved(t, file)
	phone.Open("/players").Says("#players", "Liv", "Eva").Has(0, "#players a:contains(Tor), #players a:contains(Siv)")
	phone.Open("/tables/1/bin").Says("main", "Eva", "Siv")
	phone.Upload("Bjorn;Anne\n7;5").Says("#summary", "Bjørn (Bjorn)")
	history := phone.Open("/history").Has(3, "a.game-card").Find("a.game-card")
	playing, compared, won := history.Eq(0).AttrOr("href", ""), history.Eq(1).AttrOr("href", ""), history.Eq(2).AttrOr("href", "")
	if got, want := phone.Open(playing).Words("#stakes"), "Bjørn and Kari 2/9"; !strings.Contains(got, want) {
		t.Errorf("the stakes are %q, want %q", got, want)
	}
	log := phone.Open(compared+"/changes").Has(2, ".left-out").Says(".left-out", "Phone 2", "Kari 3, Olav 0", "Left out on Annes", "Anne 4, Bjørn 2")
	log.Submit("form:has([name=rename])", "").Follow().Says(".totals bdi", "Ola").Has(0, ".totals bdi:contains(Olav)")
	if again := phone.Post(won+"/rematch", nil).Location(); again != compared {
		t.Errorf("the rematch is %s, want %s", again, compared)
	}
}

// A large import is stored in steps.
func TestALargeTableMovesWholeToo(t *testing.T) {
	t.Parallel()
	b := newLivedInTable(t)
	b.owner.Upload(exportOf(b.Seed(40))).Submit("#confirm", "").Location()
	moved(t, exportOf(b.owner)).Open("/tables/1/bin").Says("main", "Eva")
}

func TestAPhoneWithNoSignalExportsTheSame(t *testing.T) {
	t.Parallel()
	b := newLivedInTable(t)
	file := exportOf(b.owner)
	sameExport(t, b.TakeAway(b.owner).Phone, file)
}

func TestAnOldExportChangesNothingAtItsOwnTable(t *testing.T) {
	t.Parallel()
	b := newLivedInTable(t)
	old := exportOf(b.owner)
	renamePlayer(b.owner, "Olav", "Olaf")
	renamePlayer(b.owner, "Liv", "Live")
	b.owner.Post(b.compared+"/delete", nil).Location()
	b.owner.Open("/tables/1/bin").Submit("form:has([name=game])", "").Location()
	now := exportOf(b.owner)
	b.owner.Upload(old).Says("#confirm", "Nothing new").Submit("#confirm", "").Location()
	sameExport(t, b.owner, now)
}

func TestATableThatHasOneGameGetsTheRest(t *testing.T) {
	t.Parallel()
	b := newLivedInTable(t)
	phone := apptest.New(t).Phone()
	compared := phone.Upload(b.owner.Open(b.compared+"/export.json").Body).Submit("#confirm", "").Location()
	phone.Upload(exportOf(b.owner)).Says("#confirm", "2 games").Submit("#confirm", "").Follow().Has(3, "a.game-card")
	phone.Open(compared+"/changes").Has(2, ".left-out").Has(1, "[name=rename]")
}

func TestAGuestAndOneGameExportNoMoreThanTheirPagesShow(t *testing.T) {
	t.Parallel()
	b := newLivedInTable(t)
	for file, hidden := range map[string][]string{
		exportOf(b.guest): {`"bin"`, `"renames"`, `"spellings"`, "Siv"},
		b.owner.Open(b.compared + "/export.json").Body: {`"bin"`, `"table"`, `"rematch"`, "Eva"},
	} {
		for _, text := range hidden {
			if strings.Contains(file, text) {
				t.Errorf("%s is in\n%s", text, file)
			}
		}
	}
}

func TestATableWithNoGameThatCountsCanBeMoved(t *testing.T) {
	t.Parallel()
	phone, game := newGame(t, "")
	phone.Post(game+"/delete", nil).Location()
	moved(t, exportOf(phone)).Open("/tables/1/bin").Says("main", "Anne")

	phone = apptest.New(t).Phone()
	preview := phone.Upload(`{"format": "amerikaner", "version": 2, "table": {"players": ["Åse", "Pål"]}, "games": []}`)
	preview.Says("#summary", "Åse and Pål", "2 players with no games").Says("#confirm", "Import what is new")
	preview.Submit("#confirm", "").Follow().Says("#done", "has been imported").Has(2, "#players a")
	file := exportOf(phone)
	moved(t, file)
	deletePlayer(phone, "Pål")
	phone.Upload(file).Submit("#confirm", "").Follow().Has(2, "#players a")
}

func TestSomeoneWhoIsMatchedToAnotherPlayerTakesTheirBinAlong(t *testing.T) {
	t.Parallel()
	file := exportOf(newLivedInTable(t).owner)
	phone := apptest.New(t).Phone()
	phone.Start("player=Bamse&player=Ole")
	phone.Upload(file).Submit("#confirm", "name-bjørn=1&name-olav=2").Location()
	phone.Open("/players").Has(0, "#players a:contains(Bjørn), #players a:contains(Olav)")
	phone.Open("/tables/1/bin").Says("main", "Bamse")
	phone.Upload("Bjorn;Anne\n7;5").Says("#summary", "Bamse (Bjorn)")
	if strings.Contains(exportOf(phone), `"Olav"`) {
		t.Error("Ole has got Olav's change of name")
	}
}

func TestAFaultInATablesFileIsNamed(t *testing.T) {
	t.Parallel()
	b := newLivedInTable(t)
	file := exportOf(b.owner)
	var ids struct{ Games, Bin []struct{ ID string } }
	apptest.Must(t, json.Unmarshal([]byte(file), &ids))
	phone := b.Phone()
	for _, tc := range []struct{ old, edited, want string }{
		{`"players":["Anne"`, `"players":[7,"Anne"`, "“players”, item 1: “players” has the wrong type"},
		{`"players":["Anne"`, `"players":["anne","Anne"`, "“players”: "},
		{`"players":[`, `"players":[` + strings.Repeat(`"x",`, 5000), "at most 5000 items"},
		{`"spelling":"bjorn"`, `"spelling":" "`, "“spellings”, item 1: The field “spelling” is missing"},
		{`"player":"Olav",`, ``, "“renames”, item 2: The field “player” is missing"},
		{`"to":"Olav"`, `"to":"` + strings.Repeat("v", 41) + `"`, "“renames”, item 2: "},
		{`"to":"Olav","at":"2026`, `"to":"Olav","at":"1026`, "Invalid value: “at: 1026"},
		{`"to":"Olav","at":"2026-03-16T`, `"to":"Olav","at":"2026-03-16 `, "is not a time. Write it like"},
		{`"open_bid":{"kind":"bid"`, `"open_bid":{"kind":"lineup"`, "Invalid value: “kind: lineup”"},
		{`"by":{"number":1`, `"by":{"number":-1`, "Invalid value: “number: -1”"},
		{`"bin":[`, `"bin":7,"x":[`, "“bin” has the wrong type"},
		{`"bin":[`, `"bin":[{"players":["A","B"]},`, "“bin”, item 1: The field “rounds” is missing"},
		{`"id":"` + ids.Bin[0].ID, `"id":"` + ids.Games[0].ID, "“bin”, item 1: The ID"},
		{`"open_bid":{"kind":"bid","bidder":"Bjørn"`, `"open_bid":{"kind":"bid","bidder":"Per"`, "Game 3: “open_bid”: “Per” is not one of the players"},
		{`"takers":[`, `"takers":[` + strings.Repeat(`"Anne",`, 30), "“takers” can have at most 30"},
		{`"left_out":[{`, `"left_out":[{"players":["Eva"],`, "Game 2: “left_out”, item 1: “Anne” is not one of the players"},
		{`"rematch":"`, `"rematch":7,"x":"`, "Game 1: “rematch” has the wrong type"},
	} {
		if !strings.Contains(file, tc.old) {
			t.Fatalf("%s is not in\n%s", tc.old, file)
		}
		phone.Upload(strings.Replace(file, tc.old, tc.edited, 1)).Want(http.StatusUnprocessableEntity).Says(".alert", tc.want)
	}
}

func TestATablesSpreadsheetsAreKnownAgainAndCanBeMoved(t *testing.T) {
	t.Parallel()
	b := newLivedInTable(t)
	for _, language := range []string{"nb", "en"} {
		for _, address := range []string{"/export.csv", "/export.xlsx"} {
			b.owner.Header.Set("Accept-Language", language)
			sheet := b.owner.Open(address).Body
			b.owner.Header.Del("Accept-Language")
			b.owner.Upload(sheet).Says("#summary", "already has 3").Has(0, ".differs, #leftovers")

			phone := b.Phone()
			phone.Upload(sheet).Submit("#confirm", "").Location()
			for i, g := range gamesIn[outsideGame](t, []byte(exportOf(phone))) {
				want := gamesIn[outsideGame](t, []byte(exportOf(b.owner)))[i].Result
				if fmt.Sprint(g.Result) != fmt.Sprint(want) {
					t.Errorf("%s in %s: game %d is %v, want %v", address, language, i+1, g.Result, want)
				}
			}
		}
	}
}

// Whatever is refused is simply not part of the table's history.
func TestAnyTableMovesWhole(t *testing.T) {
	t.Parallel()
	names := []string{"Anne", "Bjørn", "Kari", "Ola", "Liv", "Tor", "Eva", "Pål", "ANNE"}
	for seed := range uint64(8) {
		random, app := rand.New(rand.NewPCG(seed, 29)), apptest.New(t)
		phone := app.Phone()
		games := []string{phone.Start(four)}
		other := phone.Member(games[0])
		name := func() string { return names[random.IntN(len(names))] }
		player := func() string { return strconv.Itoa(1 + random.IntN(8)) }
		hand := func() string {
			return []string{handX, handY, handZ, mistypedX, "0:amerikaner 1=0 2=0 3=0"}[random.IntN(5)]
		}
		try := func(address, form, fields string) (answer apptest.Page) {
			if page := phone.Get(address); page.Find(form).Length() > 0 {
				answer = page.Submit(form, fields)
			}
			return answer
		}
		for range 50 {
			app.Wait(time.Duration(random.IntN(90)) * time.Minute)
			game := games[random.IntN(len(games))]
			isOpen := phone.Get(game).Find("#round").Length() > 0
			switch action := random.IntN(14); {
			case action == 0:
				order := random.Perm(8)
				games = append(games, phone.Start("player="+strings.Join([]string{names[order[0]], names[order[1]], names[order[2]], names[order[3]]}, "&player=")))
			case action == 1:
				try(game+"/lineup", "#lineup", "seated=0&seated=1&seated=2&seated=3&playing=4&seated=%2B"+name())
			case action == 2:
				try(game, "[action$=remove]", "")
			case action == 3:
				phone.Post(game+"/delete", nil)
			case action == 4:
				try("/tables/1/bin", "form:has([name=game])", "")
			case action == 5:
				try("/players/"+player()+"/edit", "#rename", "name="+name()+player())
			case action == 6:
				phone.Post("/players/"+player()+"/edit", url.Values{"into": {player()}})
			case action == 7:
				phone.Post("/players/"+player()+"/delete", nil)
				try("/players/"+player()+"/edit", "#retire", "")
			case action == 8:
				try("/tables/1", "#names", "phone="+name())
			case action == 9 && phone.Get(game+"/compare").Find("#comparison").Length() > 0:
				phone.Open(game + "/compare").Choose("")
			case action == 10 && isOpen:
				_, bid := phone.Open(game).Form("#round", "contract=1:8&partner=2&taps=10-3")
				phone.Post(game+"/bid", bid)
			case isOpen:
				outbox := app.Outbox(other, game)
				try(game, "#round", apptest.Round(hand()))
				outbox.Play(hand()).Send()
			default:
				if next := try(game, "[action$=rematch]", ""); next.Status == http.StatusSeeOther {
					games = append(games, next.Location())
				}
			}
		}
		moved(t, exportOf(phone))
	}
}
