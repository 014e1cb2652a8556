package db

import (
	"fmt"
	"io/fs"
	"path/filepath"
	"strings"
	"testing"
	"testing/fstest"
	"time"

	"amerikaner/internal/game"
	"amerikaner/internal/history"
	"amerikaner/internal/tables"
	"amerikaner/scoring"
)

func setupFor(names string) game.Setup {
	setup := game.Setup{Date: "2026-03-14"}
	for name := range strings.FieldsSeq(names) {
		setup.Players = append(setup.Players, tables.Player{Name: name})
	}
	setup.Rules = scoring.Defaults(len(setup.Players))
	return setup
}

func coloursOf(players []tables.Player) string {
	var each []string
	for _, p := range players {
		each = append(each, fmt.Sprint(p.Name, p.Colour))
	}
	return strings.Join(each, " ")
}

func TestANewPlayerGetsTheLeastUsedColourThatIsFreeInTheGame(t *testing.T) {
	store := openStore(t, time.Now)
	for _, c := range [][2]string{
		{"D C B A", "D1 C2 B3 A4"},
		{"E A F G H I", "E5 A4 F6 G7 H8 I9"},
		{"J K L", "J10 K11 L12"},
		{"M D C", "M3 D1 C2"}, // those who sit after M count too
		{"N O P", "N1 O2 P4"},
	} {
		id := game.NewID()
		startGame(t, store, "phone", id, setupFor(c[0]))
		g, _, err := store.Game(t.Context(), "phone", id)
		must(t, err)
		if got := coloursOf(g.Players); got != c[1] {
			t.Errorf("colours are %s, want %s", got, c[1])
		}
		if composed := game.Compose(setupFor(c[0]), nil, time.Now()); history.ContentID(g) != history.ContentID(composed) || !g.StartedAs(composed.Setup) {
			t.Error("the colours count as content")
		}
	}
}

func TestAnUpgradeColoursEachTablesPlayers(t *testing.T) {
	dir := t.TempDir()
	first, err := fs.ReadFile(migrationFiles, "migrations/001_schema.sql")
	must(t, err)
	must(t, migrate(t.Context(), filepath.Join(dir, FileName), fstest.MapFS{"migrations/001.sql": {Data: append(first, `
		INSERT INTO households (invite, created_at) VALUES ('a', 0), ('b', 0);
		INSERT INTO players (household_id, name, name_key) VALUES (1, 'Z', 'z'), (2, 'X', 'x');
		INSERT INTO players (household_id, name, merged_into) VALUES (1, '', 1);
		INSERT INTO players (household_id, name, name_key)
			SELECT 1, value, lower(value) FROM json_each('["A","B","C","D","E","F","G","H","I","J","K","L"]');`...)}}))
	store, err := Open(t.Context(), dir, time.Now)
	must(t, err)
	defer func() { must(t, store.Close()) }()
	for table, want := range map[int64]string{1: "A2 B3 C4 D5 E6 F7 G8 H9 I10 J11 K12 L1 Z1", 2: "X1"} {
		players, err := store.Players(t.Context(), table)
		must(t, err)
		if got := coloursOf(players); got != want {
			t.Errorf("table %d has %s, want %s", table, got, want)
		}
	}
}
