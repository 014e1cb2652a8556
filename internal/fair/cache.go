package fair

import (
	"container/list"
	"sync"
)

// Cache holds values up to a total cost, and drops the least recently used to make room. A table that has more than
// its share drops its own instead, so it cannot push out everyone else's. It is safe for concurrent use.
type Cache[K comparable, V any] struct {
	total, share int64

	mu      sync.Mutex
	byKey   map[K]*entry[K, V]
	all     byUse
	byTable map[int64]*byUse
}

// byUse is some entries, the least recently used first, and the sum of their costs.
type byUse struct {
	entries list.List
	cost    int64
}

type entry[K comparable, V any] struct {
	key            K
	value          V
	table, cost    int64
	inAll, inTable *list.Element
}

// NewCache takes the most that all values may cost, and the most that one table's may.
func NewCache[K comparable, V any](total, share int64) *Cache[K, V] {
	return &Cache[K, V]{total: total, share: share, byKey: map[K]*entry[K, V]{}, byTable: map[int64]*byUse{}}
}

// Get counts as a use.
func (c *Cache[K, V]) Get(key K) (value V, found bool) {
	c.mu.Lock()
	defer c.mu.Unlock()
	return c.get(key)
}

// GetOrSet returns the value that is there, or else sets the one that it is given.
func (c *Cache[K, V]) GetOrSet(table int64, key K, value V, cost int64) V {
	c.mu.Lock()
	defer c.mu.Unlock()
	if kept, found := c.get(key); found {
		return kept
	}
	c.set(table, key, value, cost)
	return value
}

func (c *Cache[K, V]) get(key K) (value V, found bool) {
	e, found := c.byKey[key]
	if !found {
		return value, false
	}
	c.all.entries.MoveToBack(e.inAll)
	c.byTable[e.table].entries.MoveToBack(e.inTable)
	return e.value, true
}

// Set keeps a value for a table. One that costs more than a share is kept too, and counts as the whole share.
func (c *Cache[K, V]) Set(table int64, key K, value V, cost int64) {
	c.mu.Lock()
	defer c.mu.Unlock()
	c.set(table, key, value, cost)
}

func (c *Cache[K, V]) set(table int64, key K, value V, cost int64) {
	c.remove(key)
	if c.byTable[table] == nil {
		c.byTable[table] = &byUse{}
	}
	own := c.byTable[table]
	e := &entry[K, V]{key: key, value: value, table: table, cost: min(cost, c.share)}
	e.inAll, e.inTable = c.all.entries.PushBack(key), own.entries.PushBack(key)
	c.all.cost += e.cost
	own.cost += e.cost
	c.byKey[key] = e
	c.shrink(own, c.share)
	c.shrink(&c.all, c.total)
}

// Delete drops a value, if it is there.
func (c *Cache[K, V]) Delete(key K) {
	c.mu.Lock()
	defer c.mu.Unlock()
	c.remove(key)
}

func (c *Cache[K, V]) shrink(some *byUse, most int64) {
	for some.cost > most {
		oldest, _ := some.entries.Front().Value.(K)
		c.remove(oldest)
	}
}

func (c *Cache[K, V]) remove(key K) {
	e, found := c.byKey[key]
	if !found {
		return
	}
	own := c.byTable[e.table]
	c.all.entries.Remove(e.inAll)
	own.entries.Remove(e.inTable)
	c.all.cost -= e.cost
	own.cost -= e.cost
	delete(c.byKey, key)
	if own.entries.Len() == 0 {
		delete(c.byTable, e.table)
	}
}
