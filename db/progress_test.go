package db

import (
	"testing"
	"time"

	"amerikaner/internal/game"
	"amerikaner/internal/history"
	"amerikaner/scoring"
)

func TestAGameThatIsOverIsReadOnceAfterAnUpgradeAndThenNoMore(t *testing.T) {
	store := openStore(t, time.Now)
	stopped := setupFor("A B")
	stopped.Stop = scoring.StopAbandoned
	startGame(t, store, "phone", "stoppedgame", stopped)
	startGame(t, store, "phone", "playinggame", setupFor("A B"))
	run := func(statement string) {
		_, err := store.writer.ExecContext(t.Context(), statement)
		must(t, err)
	}
	holds := func(want string) func([]game.Game, error) {
		return func(games []game.Game, err error) {
			t.Helper()
			if err != nil || len(games) != 1 || games[0].ID != want {
				t.Fatalf("got %d games (%v), want only %s", len(games), err, want)
			}
		}
	}

	run(`UPDATE games SET ended = NULL`)
	holds("playinggame")(store.Find(t.Context(), history.Filter{Table: 1, Status: history.InProgress}))
	holds("stoppedgame")(store.Find(t.Context(), history.Filter{Table: 1, Status: history.Ended}))
	run(`UPDATE revisions SET content = 'no JSON' WHERE game_id = 1`)
	holds("playinggame")(store.Find(t.Context(), history.Filter{Table: 1, Status: history.InProgress}))
	if found, err := store.DamagedGames(t.Context(), 1); err != nil || len(found) > 0 {
		t.Errorf("the game that is over was read again (%v)", err)
	}

	// As when a game is resumed between the reading and the marking.
	run(`UPDATE games SET ended = 0 WHERE id = 2`)
	_ = store.markEnded(t.Context(), []int64{2})
	holds("playinggame")(store.Find(t.Context(), history.Filter{Table: 1, Status: history.InProgress}))
}
