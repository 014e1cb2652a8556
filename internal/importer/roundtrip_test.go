package importer_test

import (
	"bytes"
	"fmt"
	"io"
	"reflect"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/santhosh-tekuri/jsonschema/v6"
	"github.com/xuri/excelize/v2"
	"pgregory.net/rapid"

	"amerikaner/db"
	"amerikaner/internal/export"
	"amerikaner/internal/game"
	"amerikaner/internal/gamefile"
	"amerikaner/internal/history"
	"amerikaner/internal/importer"
	"amerikaner/internal/merge"
	"amerikaner/internal/tables"
	"amerikaner/internal/testkit/apptest"
	"amerikaner/internal/testkit/scoringtest"
	"amerikaner/internal/xlsx"
	"amerikaner/scoring"
	"amerikaner/scoring/stats"
	"amerikaner/views/text"
)

var awkwardNames = []string{"Bjørn", "=1+1", "+47", "-Per-", "@mor", "'=x", "Sum", "007", `"Kari"; <b>`, "李 🃏", "Runde 1", "a,=b", "Spill-ID", "Bob: 1"}

func drawSetup(t *rapid.T, played scoring.Game) game.Setup {
	setup := game.Setup{Rules: played.Rules, FirstDealer: played.FirstDealer, Date: fmt.Sprint("2025-03-1", rapid.IntRange(0, 2).Draw(t, "day"))}
	for _, name := range rapid.Permutation(awkwardNames).Draw(t, "names")[:played.Players] {
		setup.Players = append(setup.Players, tables.Player{Name: name})
	}
	return setup.WithPlayers(setup.Players, played.Start().Seated)
}

func anyGame(t *rapid.T) scoring.Game {
	return rapid.OneOf(rapid.Custom(scoringtest.Game), rapid.Custom(scoringtest.Evening)).Draw(t, "game")
}

// playEvening lets people come and go by name, as the page does, among rounds, removals and restores.
func playEvening(t *rapid.T, test *testing.T, store *db.Store, device string) {
	played, id := scoringtest.Game(t), game.NewID()
	apptest.Must(test, store.StartGame(test.Context(), device, tables.CurrentTable, id, drawSetup(t, played), time.Local))
	for range rapid.IntRange(0, 20).Draw(t, "steps") {
		g, phone, err := store.Game(test.Context(), device, id)
		apptest.Must(test, err)
		old := rapid.SampledFrom(g.Log).Draw(t, "earlier")
		var revisions []game.Revision
		switch rapid.IntRange(0, 4).Draw(t, "action") {
		case 0:
			revisions = append(revisions, g.NextRound().With(scoringtest.RoundAt(t, g.SeatingAt(g.NextRound()))))
		case 1:
			revisions = append(revisions, g.Newest(old.Key).Next().Removal())
		case 2:
			restored, err := g.Restore(g.Newest(old.Key).Next(), old.Number)
			apptest.Must(test, err)
			revisions = append(revisions, restored)
		default:
			revisions = drawPlan(t, g).Revisions()
		}
		trySaving(test, store, phone, g, revisions...)
	}
}

// trySaving ignores a refusal, since what is refused is simply not part of the history.
func trySaving(t *testing.T, store *db.Store, phone tables.Phone, g game.Game, revisions ...game.Revision) {
	_, _ = store.Write(t.Context(), g, merge.Form{Revisions: revisions}, merge.Sender{Phone: phone, Now: time.Now().Truncate(time.Millisecond)})
}

func drawPlan(t *rapid.T, g game.Game) *game.Plan {
	plan := g.Score().NewPlan(game.Target{Key: game.NewRowKey(), Number: 1})
	seated := rapid.SampledFrom(plan.Seated).Draw(t, "seated")
	action := rapid.IntRange(0, 2).Draw(t, "move")
	if action == 0 {
		plan.Remove(seated)
		return plan
	}
	arriving, err := plan.SeatFor(rapid.SampledFrom(awkwardNames).Draw(t, "name"))
	if err == nil && action == 1 {
		_ = plan.Add(arriving)
	} else if err == nil {
		_ = plan.TakeOver(arriving, seated)
	}
	return plan
}

// playHistory saves, corrects, removes, restores and inserts rows, and changes the setup, through the store.
func playHistory(t *rapid.T, test *testing.T, store *db.Store, device string) {
	played, id := scoringtest.Game(t), game.NewID()
	apptest.Must(test, store.StartGame(test.Context(), device, tables.CurrentTable, id, drawSetup(t, played), time.Local))
	for _, round := range played.Rounds {
		g, phone, err := store.Game(test.Context(), device, id)
		apptest.Must(test, err)
		round.Note = rapid.SampledFrom([]string{"", "", "=SUM(A1)"}).Draw(t, "note")
		rev, old := game.Revision{Key: g.NextKey(), Number: 1, Round: &round}, rapid.SampledFrom(g.Log).Draw(t, "earlier")
		switch next := len(g.Versions(old.Key)) + 1; rapid.IntRange(0, 7).Draw(t, "action") {
		case 0:
			rev = game.Revision{Key: old.Key, Number: next, Round: &round}
		case 1:
			rev = game.Revision{Key: old.Key, Number: next}
		case 2:
			rev = game.Revision{Key: old.Key, Number: next, Round: old.Round, Setup: old.Setup, Restores: old.Number}
		case 3:
			rev.Key, rev.Before = game.NewRowKey(), old.Key
		case 4:
			setup := drawSetup(t, played)
			setup.Stop, setup.Rules.Target = played.Stop, 30
			rev = game.Revision{Key: game.SetupKey, Number: g.SetupNumber + 1, Setup: &setup}
		}
		trySaving(test, store, phone, g, rev)
	}
}

func exported(t *testing.T, store *db.Store, device string) (file []byte, games []game.Game) {
	phone, err := store.PhoneFor(t.Context(), device, tables.CurrentTable)
	apptest.Must(t, err)
	games, err = store.Find(t.Context(), history.Filter{Table: phone.TableID})
	apptest.Must(t, err)
	players, err := store.Players(t.Context(), phone.TableID)
	apptest.Must(t, err)
	all := history.Collection{Games: games}.WithPlayers(players)
	var written bytes.Buffer
	apptest.Must(t, gamefile.WriteJSON(&written, all))
	return written.Bytes(), all.Games
}

// figures are by name, since the IDs differ between databases.
func figures(games []game.Game) []any {
	var summaries []*stats.Game
	var lines []any
	for _, g := range games {
		sheet := g.Sheet()
		for _, line := range sheet.Lines {
			lines = append(lines, []any{line.Scores, line.Totals, line.Dealer, line.Seating(), line.Counted})
		}
		var players []int64
		for _, name := range g.Names() {
			players = append(players, int64(1+slices.Index(awkwardNames, name)))
		}
		summaries = append(summaries, stats.Summarize(stats.Label{ID: g.FileID, Date: g.Date}, players, sheet))
	}
	return []any{lines, stats.Tally{}.With(summaries)}
}

func TestAnyHistorySurvivesExportAndImport(test *testing.T) {
	schema, err := jsonschema.NewCompiler().Compile("../../docs/game-file.schema.json")
	apptest.Must(test, err)
	source, target := apptest.New(test), apptest.New(test)
	rapid.Check(test, func(t *rapid.T) {
		device := game.NewID() // a new device has a new, empty table
		for range rapid.IntRange(1, 2).Draw(t, "games") {
			source.Wait(time.Minute)
			if rapid.Bool().Draw(t, "people come and go") {
				playEvening(t, test, source.Store, device)
			} else {
				playHistory(t, test, source.Store, device)
			}
		}
		file, before := exported(test, source.Store, device)
		document, err := jsonschema.UnmarshalJSON(bytes.NewReader(file))
		apptest.Must(test, err)
		if err := schema.Validate(document); err != nil {
			t.Fatal(err)
		}
		read, err := importer.Read(file, xlsx.Worksheets, importer.Options{Now: now})
		if err != nil {
			t.Fatal(err)
		}
		for i, counterpart := range history.Counterparts(read.Games, before) {
			if counterpart == nil || read.DiffersFrom(i, *counterpart) {
				t.Fatalf("game %d is not known again as it is:\n%s", i+1, file)
			}
		}
		for _, want := range []int{len(before), 0} {
			if added, err := target.Store.Import(test.Context(), device, tables.CurrentTable, read.Collection); err != nil || len(added) != want {
				t.Fatalf("added %d games, want %d (%v)", len(added), want, err)
			}
		}
		// The file holds the sheets and the whole change log.
		if again, after := exported(test, target.Store, device); !bytes.Equal(again, file) || !reflect.DeepEqual(figures(after), figures(before)) {
			t.Fatalf("before:\n%s\nafter:\n%s", file, again)
		}
	})
}

func asXLSX(sheet export.Spreadsheet) func(io.Writer) error {
	return func(w io.Writer) error { return xlsx.Write(w, sheet) }
}

func written(t *testing.T, write func(io.Writer) error) []byte {
	var file bytes.Buffer
	apptest.Must(t, write(&file))
	return file.Bytes()
}

func TestAGamesOwnSpreadsheetsReadBack(test *testing.T) {
	rapid.Check(test, func(t *rapid.T) {
		played := anyGame(t)
		setup := drawSetup(t, played)
		setup.Stop, setup.Note = played.Stop, rapid.SampledFrom(awkwardNames).Draw(t, "note")
		for i := range played.Rounds {
			played.Rounds[i].Note = rapid.SampledFrom(awkwardNames).Draw(t, "row note")
		}
		g := game.Compose(setup, played.Rounds, now)
		sheet := export.GameSpreadsheet(g, rapid.SampledFrom([]text.Text{text.Norwegian, text.English}).Draw(t, "language").SpreadsheetWords())
		for _, write := range []func(io.Writer) error{sheet.WriteCSV, asXLSX(sheet)} {
			var totals []int
			for _, seat := range g.Participants() {
				totals = append(totals, g.Sheet().Totals[seat])
			}
			want := fmt.Sprint(g.ParticipantNames(), totals)
			if got := outcome(written(test, write), importer.Options{}); !strings.HasPrefix(got, want) {
				t.Fatalf("got %s, want %s from\n%s", got, want, written(test, sheet.WriteCSV))
			}
		}
	})
}

func TestSpreadsheetsKeepTextAsText(t *testing.T) {
	played := scoringtest.ParseGame(t, 4, "", "0:9 1 2=4 3=1", "adjustment 0 0 -2 0")
	played.Rounds[1].Note = "=2+2"
	setup := game.Setup{Rules: played.Rules, Date: "2025-04-19", Players: []tables.Player{{Name: "=A1"}, {Name: "+B"}, {Name: "-C"}, {Name: "@Då"}}}
	g := game.Compose(setup, played.Rounds, now)
	g.FileID = "abc"
	table := export.TableSpreadsheet([]game.Game{g}, text.Norwegian.SpreadsheetWords())
	want := "\ufeffSpill-ID;Dato;Runde;Type;Budvinner;Makker;Bud;Stikk tatt;Klart;Notat;'=A1;'+B;'-C;'@Då;amerikaner|" +
		"abc;2025-04-19;1;Bud;'=A1;'+B;9;8;Nei;;-9;-9;4;1;amerikaner players=4 date=2025-04-19 tricks=13 kitty=0 min_bid=7 names==A1/+B/-C/@Då id=abc|" +
		"abc;2025-04-19;;Justering;;;;;;'=2+2;0;0;-2;0;|"
	if got := written(t, table.WriteCSV); !bytes.Equal(got, lines(want)) {
		t.Errorf("got %q", got)
	}
	if got := outcome(written(t, table.WriteCSV), importer.Options{}); !strings.HasPrefix(got, "[=A1 +B -C @Då] [-9 -9 2 1]") {
		t.Errorf("read back as %s", got)
	}
	book, err := excelize.OpenReader(bytes.NewReader(written(t, asXLSX(table))))
	apptest.Must(t, err)
	value, _ := book.GetCellValue("Amerikaner", "E2")
	if formula, err := book.GetCellFormula("Amerikaner", "E2"); err != nil || formula != "" || value != "=A1" {
		t.Errorf("the bidder is %q with the formula %q (%v)", value, formula, err)
	}
}
