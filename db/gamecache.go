package db

import (
	"sync"

	"amerikaner/internal/game"
)

// When the cache is full, it starts again from empty. One table cannot fill it, with many games or with long ones.
const (
	mostGamesCached       = 100
	mostGamesCachedAtOne  = 10
	mostRevisionsInCached = 200
)

// gameCache holds the games that have been read since the last write at their table. After a round is saved, every
// phone there asks for the same game. A write that does not say which table it is at empties the whole cache, so that
// no kind of change can be forgotten. No other process can write, since the server locks the data folder.
//
// A cached game is shared between requests, so its slices must be copied before they are changed.
type gameCache struct {
	mu sync.Mutex
	// tables has each table's games, by their IDs.
	tables map[int64]map[string]game.Game
}

// get returns a cached game, or else loads it.
func (c *gameCache) get(table int64, id string, load func() (game.Game, error)) (game.Game, error) {
	c.mu.Lock()
	games := c.gamesOf(table)
	g, found := games[id]
	c.mu.Unlock()
	if found {
		return g, nil
	}
	g, err := load()
	if err != nil || len(g.Log) > mostRevisionsInCached {
		return g, err
	}
	c.mu.Lock()
	defer c.mu.Unlock()
	// If there was a write meanwhile, this map is no longer in the cache, and so the game is not kept.
	if len(games) >= mostGamesCachedAtOne {
		clear(games)
	}
	games[id] = g
	if c.size() > mostGamesCached {
		c.tables = nil
	}
	return g, nil
}

func (c *gameCache) gamesOf(table int64) map[string]game.Game {
	if c.tables == nil {
		c.tables = map[int64]map[string]game.Game{}
	}
	if c.tables[table] == nil {
		c.tables[table] = map[string]game.Game{}
	}
	return c.tables[table]
}

func (c *gameCache) size() int {
	size := 0
	for _, games := range c.tables {
		size += len(games)
	}
	return size
}

// forget drops the games of some tables, or of all if none is given. It must follow every write, before its caller is
// answered.
func (c *gameCache) forget(tables []int64) {
	c.mu.Lock()
	defer c.mu.Unlock()
	if len(tables) == 0 {
		c.tables = nil
	}
	for _, table := range tables {
		delete(c.tables, table)
	}
}
