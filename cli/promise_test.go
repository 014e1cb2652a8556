package cli_test

import (
	"encoding/json"
	"os"
	"path/filepath"
	"testing"

	"amerikaner/internal/apptest"
)

func TestAProgramWrittenAgainstTheReleaseStillCompiles(t *testing.T) {
	program, err := filepath.Abs(apptest.OutsideCase(t, "released-api.go.txt"))
	apptest.Must(t, err)
	// An overlay makes the file a package of this module, without copying it in.
	inModule, err := filepath.Abs(filepath.Join("..", "released", "program.go"))
	apptest.Must(t, err)
	overlay, err := json.Marshal(map[string]any{"Replace": map[string]string{inModule: program}})
	apptest.Must(t, err)
	overlayFile := filepath.Join(t.TempDir(), "overlay.json")
	apptest.Must(t, os.WriteFile(overlayFile, overlay, 0o600))
	if out, err := apptest.RunIn("..", "go", "build", "-overlay", overlayFile, "./released"); err != nil {
		t.Fatalf("%v\n%s", err, out)
	}
}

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
