package db

import (
	"io/fs"
	"path/filepath"
	"regexp"
	"strings"
	"testing"
	"testing/fstest"
	"time"
)

func TestAnUpgradeFindsEachGamesEveningAndGivesEachTableABoard(t *testing.T) {
	dir := t.TempDir()
	released, err := fs.ReadFile(migrationFiles, "migrations/001_schema.sql")
	must(t, err)
	newYear := func(hour int) string {
		return time.Date(2027, time.January, 1, hour, 30, 0, 0, time.Local).UTC().Format(time.RFC3339)
	}
	must(t, migrate(t.Context(), filepath.Join(dir, FileName), fstest.MapFS{"migrations/001.sql": {Data: append(released, `
		INSERT INTO households (invite, created_at) VALUES ('a', 0), ('b', 0);
		INSERT INTO games (household_id, public_id, file_id, watch, played_on, started_at, changed_at) VALUES
			(1, 'past midnight', '1', '1', '2027-01-01', unixepoch('`+newYear(0)+`') * 1000, 0),
			(1, 'after breakfast', '2', '2', '2027-01-01', unixepoch('`+newYear(9)+`') * 1000, 0),
			(1, 'entered afterwards', '3', '3', '2020-04-12', unixepoch('`+newYear(1)+`') * 1000, 0);
		INSERT INTO revisions SELECT id, 0, 'game', 1, '', json_object('date', played_on), 0, 0, started_at FROM games;`...)}}))
	store, err := Open(t.Context(), dir, time.Now)
	must(t, err)
	defer func() { must(t, store.Close()) }()

	evenings, err := list(t.Context(), store.readers, only[string], `SELECT played_on || '/' || small_hours FROM games ORDER BY id`)
	must(t, err)
	if got := strings.Join(evenings, " "); got != "2026-12-31/1 2027-01-01/0 2020-04-12/0" {
		t.Errorf("the evenings are %s", got)
	}
	for table := range int64(2) {
		links, err := store.Links(t.Context(), table+1)
		if err != nil || !regexp.MustCompile(`^[a-z]{16}$`).MatchString(links.Board) {
			t.Errorf("the board's secret is %q, %v", links.Board, err)
		}
	}
}
