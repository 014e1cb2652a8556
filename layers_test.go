package main

import (
	"slices"
	"strings"
	"testing"

	"amerikaner/internal/testkit/apptest"
)

// docs/architecture.md has a map of the packages.
func TestImportsRunDownward(t *testing.T) {
	t.Parallel()
	const sqlite, excelize, echo = "modernc.org/sqlite", "github.com/xuri/excelize", "github.com/labstack/echo"
	for from, forbidden := range map[string][]string{
		"./views/...":                   {"amerikaner/db", "amerikaner/handlers", "git.sr.ht/~sbinet/gg", sqlite, excelize, echo},
		"./internal/importer":           {"amerikaner/db", "amerikaner/views", sqlite, excelize},
		"./internal/forms":              {"amerikaner/db", "amerikaner/views", echo},
		"./internal/game":               {"amerikaner/db", "amerikaner/views", "amerikaner/internal/gamefile", "database/sql", "net/http"},
		"./scoring/...":                 {"amerikaner/db", "amerikaner/views", "amerikaner/internal/game"},
		"./internal/offline/phonestore": {"amerikaner/db", "amerikaner/views", "database/sql", echo},
		"./db":                          {"amerikaner/views", "amerikaner/internal/gamefile", echo},
	} {
		deps, err := apptest.RunIn(apptest.Root(t), "go", "list", "-deps", from)
		if err != nil {
			t.Fatalf("%v\n%s", err, deps)
		}
		for _, name := range forbidden {
			if strings.Contains(string(deps), "\n"+name) {
				t.Errorf("%s depends on %s", from, name)
			}
		}
	}
}

// A room is one feature. What two of them need belongs in handlers/web or views/ui.
func TestNoRoomImportsAnother(t *testing.T) {
	t.Parallel()
	rooms := []string{"play", "explain", "history", "table", "tournament", "transfer", "sync"}
	imports, err := apptest.RunIn(apptest.Root(t), "go", "list", "-f", `{{.Name}} {{join .Imports " "}}`, "./handlers/...", "./views/...")
	if err != nil {
		t.Fatalf("%v\n%s", err, imports)
	}
	for line := range strings.Lines(string(imports)) {
		name, imported, _ := strings.Cut(strings.TrimSpace(line), " ")
		for path := range strings.FieldsSeq(imported) {
			room := strings.TrimPrefix(strings.TrimPrefix(path, "amerikaner/handlers/"), "amerikaner/views/")
			isARoom := room != path && slices.Contains(rooms, room)
			if isARoom && room != name && name != "handlers" {
				t.Errorf("%s imports %s", name, path)
			}
		}
	}
}
