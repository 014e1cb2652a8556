package db

import (
	"sync"

	"amerikaner/internal/game"
)

// mostGamesCached bounds the cache on a server where many read and nobody writes.
const mostGamesCached = 100

// gameCache holds the games that have been read since the last write, by ID. After a round is saved, every phone at
// the table asks for the same game. Any write empties the whole cache, so that no kind of change can be forgotten.
// No other process can write, since the server locks the data folder.
//
// A cached game is shared between requests, so its slices must be copied before they are changed.
type gameCache struct {
	mu    sync.Mutex
	games map[string]game.Game
	// writes counts them, so that a game that was being read during one is not kept.
	writes int
}

// get returns a cached game, or else loads it.
func (c *gameCache) get(id string, load func() (game.Game, error)) (game.Game, error) {
	c.mu.Lock()
	g, found := c.games[id]
	writesBefore := c.writes
	c.mu.Unlock()
	if found {
		return g, nil
	}
	g, err := load()
	c.mu.Lock()
	defer c.mu.Unlock()
	if err == nil && c.writes == writesBefore && len(c.games) < mostGamesCached {
		if c.games == nil {
			c.games = map[string]game.Game{}
		}
		c.games[id] = g
	}
	return g, err
}

// clear must follow every write, before its caller is answered.
func (c *gameCache) clear() {
	c.mu.Lock()
	defer c.mu.Unlock()
	c.writes++
	clear(c.games)
}
