package db

import (
	"bytes"
	"io"
	"log/slog"
	"strings"
	"testing"
	"time"

	"amerikaner/internal/demo"
	"amerikaner/internal/game"
	"amerikaner/internal/gamefile"
	"amerikaner/internal/history"
	"amerikaner/internal/tables"
)

// Each byte of each stored revision is changed in turn, in its lowest bit and into a nine.
func TestNoDamagedByteGivesAGameThatCannotBeScored(t *testing.T) {
	t.Parallel()
	store := openCopy(t, "../internal/cli/testdata/released/format-8/"+FileName)
	players, err := playersByID(t.Context(), store.readers, 1)
	must(t, err)
	games, err := loadGames(t.Context(), store.readers, 1, `TRUE`)
	must(t, err)
	refused := 0
	for _, g := range games {
		contents, err := list(t.Context(), store.readers, only[[]byte], `SELECT content FROM revisions WHERE game_id = ? ORDER BY sequence`, g.Serial)
		must(t, err)
		for i, content := range contents {
			for at, sound := range content {
				for _, damaged := range []byte{sound ^ 1, '9'} {
					content[at] = damaged
					if !scoreWith(g, i, content, players) {
						refused++
					}
				}
				content[at] = sound
			}
		}
	}
	if refused == 0 {
		t.Error("no damage was noticed")
	}
}

// scoreWith scores and writes a game with other content in one revision, unless that is refused. A fault is a panic.
func scoreWith(g game.Game, index int, content []byte, players map[int64]tables.Player) bool {
	log := append([]game.Revision{}, g.Log...)
	var err error
	log[index], err = withContent(log[index], content, players)
	if err != nil {
		return false
	}
	g, err = game.ReplayStored(log)
	if err != nil {
		return false
	}
	g.Score()
	return gamefile.WriteJSON(io.Discard, history.Collection{Games: []game.Game{g}}) == nil
}

func TestTheLogNamesADamagedGameOnce(t *testing.T) {
	t.Parallel()
	store := openStore(t, time.Now)
	var log bytes.Buffer
	store.LogDamageTo(slog.New(slog.NewTextHandler(&log, nil)))
	_, err := store.Import(t.Context(), "phone", tables.CurrentTable, demo.WithSeasons(demo.Games(3, 1, time.Now())))
	must(t, err)
	id, err := first(list(t.Context(), store.writer, only[string], `SELECT public_id FROM games WHERE id = 2`))
	must(t, err)
	_, err = store.writer.ExecContext(t.Context(), `UPDATE revisions SET content = '?' WHERE game_id = 2 AND row_key = 'r1'`)
	must(t, err)
	for range 2 {
		must(t, store.FindDamage(t.Context()))
	}
	if strings.Count(log.String(), "\n") != 1 || !strings.Contains(log.String(), id) {
		t.Errorf("the log says %q", &log)
	}
}

func TestARevisionWithAnImpossibleTimeSetsOnlyItsGameAside(t *testing.T) {
	t.Parallel()
	for _, madeAt := range []string{"1 << 50", "-1 << 50", "'noon'"} {
		store := openStore(t, time.Now)
		_, err := store.Import(t.Context(), "phone", tables.CurrentTable, demo.WithSeasons(demo.Games(3, 1, time.Now())))
		must(t, err)
		// A strict table would refuse what a damaged disk can give.
		_, err = store.writer.ExecContext(t.Context(), `
			CREATE TABLE loose AS SELECT * FROM revisions;
			DROP TABLE revisions;
			ALTER TABLE loose RENAME TO revisions;
			UPDATE revisions SET made_at = `+madeAt+` WHERE game_id = 2 AND row_key = 'r1'`)
		must(t, err)
		if games, err := store.Find(t.Context(), history.Filter{Table: 1}); err != nil || len(games) != 2 {
			t.Errorf("made at %s: %d games (%v)", madeAt, len(games), err)
		}
	}
}
