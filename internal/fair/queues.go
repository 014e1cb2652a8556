// Package fair keeps one table from crowding out the others, in a queue or a cache that they all share.
package fair

import (
	"context"
	"sync"
)

// Queues has a queue for each key that is in use, so that only the first in each goes on to what is shared.
// The zero value is ready.
type Queues[K comparable] struct {
	mu    sync.Mutex
	byKey map[K]*queue
}

type queue struct {
	// turn is full while someone has the turn. A channel serves those who wait in the order that they came.
	turn  chan struct{}
	users int
}

// Take waits for a key's turn, and keeps it until done is called. It fails only if the context ends first.
func (q *Queues[K]) Take(ctx context.Context, key K) (done func(), err error) {
	own := q.join(key)
	select {
	case own.turn <- struct{}{}:
		return func() {
			<-own.turn
			q.leave(key)
		}, nil
	case <-ctx.Done():
		q.leave(key)
		return nil, ctx.Err()
	}
}

// Length counts those who have a key's turn or wait for it.
func (q *Queues[K]) Length(key K) int {
	q.mu.Lock()
	defer q.mu.Unlock()
	if q.byKey[key] == nil {
		return 0
	}
	return q.byKey[key].users
}

func (q *Queues[K]) join(key K) *queue {
	q.mu.Lock()
	defer q.mu.Unlock()
	if q.byKey == nil {
		q.byKey = map[K]*queue{}
	}
	if q.byKey[key] == nil {
		q.byKey[key] = &queue{turn: make(chan struct{}, 1)}
	}
	q.byKey[key].users++
	return q.byKey[key]
}

func (q *Queues[K]) leave(key K) {
	q.mu.Lock()
	defer q.mu.Unlock()
	q.byKey[key].users--
	if q.byKey[key].users == 0 {
		delete(q.byKey, key)
	}
}
