package db

import (
	"testing"

	"amerikaner/internal/game"
)

func TestAGameThatWasBeingReadDuringAWriteIsReadAgain(t *testing.T) {
	var cache gameCache
	_, err := cache.get(1, "id", func() (game.Game, error) {
		cache.forget([]int64{1})
		return game.Game{Version: 1}, nil
	})
	must(t, err)
	g, err := cache.get(1, "id", func() (game.Game, error) { return game.Game{Version: 2}, nil })
	if err != nil || g.Version != 2 {
		t.Errorf("got version %d (%v), from before the write", g.Version, err)
	}
}

func TestAWriteKeepsOtherTablesGamesOnlyIfItNamesItsOwn(t *testing.T) {
	var cache gameCache
	var version int64
	read := func(table int64) int64 {
		g, err := cache.get(table, "id", func() (game.Game, error) { return game.Game{Version: version}, nil })
		must(t, err)
		return g.Version
	}
	read(1)
	read(2)
	version = 1
	cache.forget([]int64{1})
	if own, other := read(1), read(2); own != 1 || other != 0 {
		t.Errorf("after a write at the first table, the versions are %d and %d", own, other)
	}
	cache.forget(nil)
	if got := read(2); got != 1 {
		t.Errorf("after a write at any table, the version is %d", got)
	}
}
