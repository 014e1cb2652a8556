package cli_test

import (
	"bytes"
	"os"
	"path/filepath"
	"testing"

	"pgregory.net/rapid"

	"amerikaner/internal/apptest"
	"amerikaner/internal/archive"
	"amerikaner/internal/cli"
	"amerikaner/internal/game"
	"amerikaner/internal/scoringtest"
)

func TestTheReleasedProgramReadsTodaysExportOfItsGames(t *testing.T) {
	released := apptest.Serve(t, apptest.BuildRelease(t, apptest.FirstRelease), "--data", t.TempDir())
	files := fixtures{t, "testdata/released/format-1"}
	today := files.openDatabase()

	phone := apptest.NewPhone(t, released.URL)
	preview := phone.Upload(today.Open("/export.json").Body)
	preview.Has(0, ".alert, .notice") // such as a change log that was left out
	preview.Submit("#confirm", "").Location()

	got := decoded(t, phone.Open("/export.json").Body)
	holdsAllOf(t, "export", got, decoded(t, files.read("export.json")))
}

func TestGamesWhereEveryonePlaysScoreAsAtTheRelease(t *testing.T) {
	released := apptest.BuildRelease(t, apptest.FirstRelease)
	var games game.Collection
	for seed := range 300 {
		played := rapid.Custom(scoringtest.Game).Example(seed)
		if played.Sheet().IsBlank() {
			continue // the release gave winners to a game that was stopped before anything happened
		}
		setup := game.Setup{Rules: played.Rules, FirstDealer: played.FirstDealer, Stop: played.Stop, Date: "2025-04-19"}
		for _, name := range []string{"A", "B", "C", "D", "E", "F"}[:played.Players] {
			setup.Players = append(setup.Players, game.Player{Name: name})
		}
		games.Games = append(games.Games, game.Compose(setup, played.Rounds, setup.Day()))
	}
	var file, today bytes.Buffer
	apptest.Must(t, archive.WriteJSON(&file, games))
	path := filepath.Join(t.TempDir(), "games.json")
	apptest.Must(t, os.WriteFile(path, file.Bytes(), 0o600))

	then, err := apptest.RunIn(".", released, "score", "--json", path)
	if err != nil || cli.Run(t.Context(), []string{"score", "--json", path}, &today, t.Output()) != 0 {
		t.Fatalf("%v\n%s", err, then)
	}
	holdsAllOf(t, "score", decoded(t, today.String()), decoded(t, string(then)))
}
