package db

import (
	"testing"

	"amerikaner/internal/game"
)

func TestAGameThatWasBeingReadDuringAWriteIsReadAgain(t *testing.T) {
	var cache gameCache
	_, err := cache.get("id", func() (game.Game, error) {
		cache.clear()
		return game.Game{Version: 1}, nil
	})
	must(t, err)
	g, err := cache.get("id", func() (game.Game, error) { return game.Game{Version: 2}, nil })
	if err != nil || g.Version != 2 {
		t.Errorf("got version %d (%v), from before the write", g.Version, err)
	}
}
