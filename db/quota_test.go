package db

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"
	"testing"
	"time"

	"amerikaner/internal/demo"
	"amerikaner/internal/game"
	"amerikaner/internal/history"
	"amerikaner/internal/limits"
	"amerikaner/internal/merge"
	"amerikaner/internal/tables"
	"amerikaner/scoring"
)

func number(t *testing.T, store *Store, query string) int64 {
	t.Helper()
	n, err := first(list(t.Context(), store.readers, only[int64], query))
	must(t, err)
	return n
}

func importInto(t *testing.T, store *Store, device string, c history.Collection) []string {
	t.Helper()
	added, err := store.Import(t.Context(), device, tables.CurrentTable, c)
	must(t, err)
	return added
}

// redeals is games of 100 redeals, each with the same note.
func redeals(t *testing.T, games int, note string) (c history.Collection) {
	t.Helper()
	for range games {
		log := game.Start(game.NewID(), endlessSetup("2026-03-14"), tables.Phone{}, time.Now()).Log
		for row := range 100 {
			round := &scoring.Round{Kind: scoring.Redeal, Bidder: -1, Partner: -1, Note: note}
			log = append(log, game.Revision{Key: "r" + strconv.Itoa(row+1), Number: 1, Round: round, At: time.Now()})
		}
		g, err := game.FromLog(log)
		must(t, err)
		g.FileID = game.NewID()
		c.Games = append(c.Games, g)
	}
	return c
}

func TestATablesSizeIsCloseToWhatItTakesOnTheDisk(t *testing.T) {
	t.Parallel()
	for name, c := range map[string]history.Collection{
		"real games":    demo.Games(300, 1, time.Now()),
		"short rows":    redeals(t, 50, ""),
		"long notes":    redeals(t, 10, strings.Repeat("a", limits.Note)),
		"escaped notes": redeals(t, 2, strings.Repeat("<", limits.Note)),
	} {
		store := openStore(t, time.Now)
		const used = `SELECT (page_count - freelist_count) * page_size FROM pragma_page_count, pragma_freelist_count, pragma_page_size`
		empty := number(t, store, used)
		importInto(t, store, "phone", c)
		size, err := tableSize(t.Context(), store.readers, 1)
		must(t, err)
		onDisk := number(t, store, used) - empty
		t.Log(name, size, onDisk)
		if ratio := float64(size) / float64(onDisk); ratio < 0.7 || ratio > 1.7 {
			t.Errorf("%s count as %d bytes, and take %d", name, size, onDisk)
		}
	}
}

// recount runs the migration's own count of every table, which the triggers must keep up.
func recount(t *testing.T, store *Store) {
	t.Helper()
	script, err := migrationFiles.ReadFile("migrations/013_quota.sql")
	must(t, err)
	text := string(script)
	_, err = store.writer.ExecContext(t.Context(), text[strings.Index(text, "UPDATE games SET size = 300"):strings.Index(text, "CREATE TRIGGER")])
	must(t, err)
}

func TestTheSizeThatIsKeptIsTheSizeThatIsCounted(t *testing.T) {
	t.Parallel()
	ctx := t.Context()
	store := openStore(t, time.Now)
	check := func(after string, err error) {
		t.Helper()
		must(t, err)
		const sizes = `SELECT sum(id * size) FROM households`
		kept := number(t, store, sizes)
		recount(t, store)
		if counted := number(t, store, sizes); kept != counted {
			t.Errorf("after %s the size is %d, and should be %d", after, kept, counted)
		}
	}
	added := importInto(t, store, "phone", demo.WithSeasons(demo.Games(80, 1, time.Now())))
	check("an import", nil)
	g, phone, err := store.Game(ctx, "phone", added[0])
	must(t, err)
	seasons, err := store.Seasons(ctx, 1)
	must(t, err)
	for _, id := range added[:3] {
		check("leaving out", store.LeaveOut(ctx, 1, seasons[0].ID, id, true))
	}
	check("a rename", store.Rename(ctx, phone, tables.Rename{Kind: tables.APhone, Subject: phone.ID, To: "Anne"}))
	links, err := store.Links(ctx, 1)
	must(t, err)
	check("joining", store.Join(ctx, "guest", links.Guest, "Ola"))
	check("a new link", store.ReplaceLink(ctx, 1, links.Guest))
	for _, receipt := range []string{"a long first one", "short"} {
		check("a ledger, a spelling and a question", store.write(ctx, "test", func(tx *transaction) error {
			_, err := tx.ExecContext(ctx, `REPLACE INTO ledgers VALUES (?, 0, json_object('other', ?))`, g.Serial, receipt)
			asked := incomingGame{from: merge.Sender{Phone: phone}}
			asked.table.ID, asked.Game.ID, asked.Game.Binned = 1, g.ID, receipt == "short"
			return errors.Join(err, rememberSpellings(ctx, tx, 1, history.Spellings{"x": g.Players[0]}), requestApproval(ctx, tx, asked, ""))
		}))
	}
	_, err = store.MoveGame(ctx, "phone", g, tables.NewTable)
	check("a move", err)
	binned, err := store.Find(ctx, history.Filter{Table: 1, Status: history.Binned})
	must(t, err)
	check("emptying the bin", store.EmptyBin(ctx, 1, history.BinHash(binned)))
	if left := number(t, store, `SELECT count(*) FROM questions`); left != 0 {
		t.Errorf("%d questions outlived their game", left)
	}
	check("deleting a season", store.DeleteSeason(ctx, 1, seasons[0].ID))
	check("deleting a table", store.DeleteTable(ctx, 1))
	if games := number(t, store, `SELECT count(*) FROM games`); games != 1 {
		t.Errorf("%d games are left, and only the moved one should be", games)
	}
}

// everything counts the rows that an import adds.
const everything = `SELECT (SELECT count(*) FROM households) + (SELECT count(*) FROM players) + (SELECT count(*) FROM phones)
	+ (SELECT count(*) FROM games) + (SELECT count(*) FROM revisions) + (SELECT size FROM households WHERE id = 1)`

// importHalfway starts a large import at the first table, and returns once some of it is on the disk.
func importHalfway(ctx context.Context, t *testing.T, store *Store) (result chan error) {
	t.Helper()
	c := demo.Games(1500, 1, time.Now())
	result = make(chan error, 1)
	go func() {
		_, err := store.Import(ctx, "phone", 1, c)
		result <- err
	}()
	for number(t, store, `SELECT count(*) FROM games WHERE household_id < 0`) < 20 {
		if len(result) > 0 {
			t.Fatalf("the import was never seen halfway (%v)", <-result)
		}
		time.Sleep(time.Millisecond)
	}
	return result
}

func TestALargeImportLetsOthersSaveAndShowsNothingUntilItIsWhole(t *testing.T) {
	t.Parallel()
	ctx := t.Context()
	store, _ := openWithAGame(t, time.Now)
	result := importHalfway(ctx, t, store)
	startGame(t, store, "neighbour", game.NewID(), endlessSetup("2026-03-14"))
	halfway, err := store.Changes(ctx, "phone", nil)
	must(t, err)
	all, err := store.AllTables(ctx)
	must(t, err)
	if len(halfway.Games) != 1 || len(halfway.Tables[0].Players) != 2 || len(all) != 2 {
		t.Errorf("halfway there are %d games, %d players and %d tables", len(halfway.Games), len(halfway.Tables[0].Players), len(all))
	}
	must(t, <-result)

	// A phone that updated its copy halfway still gets every game, once.
	var copied []string
	for update := halfway; len(update.Games) > 0; {
		update, err = store.Changes(ctx, "phone", update.Cursors)
		must(t, err)
		for _, changed := range update.Games {
			copied = append(copied, changed.Game.ID)
		}
	}
	if slices.Sort(copied); len(copied) != 1500 || len(slices.Compact(copied)) != 1500 {
		t.Errorf("the phone got %d games", len(copied))
	}
}

func TestAnImportThatIsCutShortLeavesNothing(t *testing.T) {
	t.Parallel()
	store, _ := openWithAGame(t, time.Now)
	before := number(t, store, everything)
	ctx, hangUp := context.WithCancel(t.Context())
	defer hangUp()
	result := importHalfway(ctx, t, store)
	backup := t.TempDir() + "/halfway.db" // as the database would be after a crash
	must(t, store.Backup(t.Context(), backup))
	hangUp()
	if err := <-result; err == nil {
		t.Fatal("the import went through")
	}
	if after := number(t, store, everything); after != before {
		t.Errorf("after a failure it counts %d, and before %d", after, before)
	}
	restored := openCopy(t, backup)
	revoked := 500 * number(t, restored, `SELECT count(*) FROM revocations`) // a copy in a new folder gets new links
	if after := number(t, restored, everything) - revoked; after != before {
		t.Errorf("after a crash it counts %d, and before %d", after, before)
	}
}

func TestMembersCannotStartTablesWithoutEndByInvitingThemselves(t *testing.T) {
	t.Parallel()
	ctx := t.Context()
	store, _ := openWithAGame(t, time.Now)
	for newest := int64(1); newest <= limits.RelatedTables; newest++ {
		links, err := store.Links(ctx, newest)
		must(t, err)
		device := fmt.Sprint("browser ", newest)
		must(t, store.Join(ctx, device, links.Invite, ""))
		if err := store.AddTable(ctx, device, "Hytta"); errors.Is(err, tables.NoRoomForTable) != (newest == limits.RelatedTables) {
			t.Fatalf("with %d tables: %v", newest, err)
		}
	}
	must(t, store.AddTable(ctx, "another family", "Hytta"))
	must(t, store.DeleteTable(ctx, 2))
	must(t, store.AddTable(ctx, "phone", "Hjemme"))
}
