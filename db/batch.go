package db

import (
	"context"
	"errors"
	"sync"
)

// batcher lets writes that come at the same time share one commit. A commit waits for the disk, and only one can
// run at a time, so without this every table would wait for the disk once for each table ahead of it.
type batcher struct {
	// turn is held by the one who is committing a batch.
	turn chan struct{}

	mu     sync.Mutex
	queued []queuedWrite
}

var errBatchFailed = errors.New("another write in the same batch has failed")

type queuedWrite struct {
	do func(*transaction) error
	// result has room for the write's own result, and for errBatchFailed after it.
	result chan error
}

func newBatcher() *batcher { return &batcher{turn: make(chan struct{}, 1)} }

func (b *batcher) add(write queuedWrite) {
	b.mu.Lock()
	defer b.mu.Unlock()
	b.queued = append(b.queued, write)
}

func (b *batcher) takeAll() []queuedWrite {
	b.mu.Lock()
	defer b.mu.Unlock()
	batch := b.queued
	b.queued = nil
	return batch
}

// writeInBatch is like write, for a short write to a game that is safe to run again after a rollback.
// It too returns only once the write is on the disk.
func (s *Store) writeInBatch(ctx context.Context, do func(context.Context, *transaction) error) error {
	ctx = context.WithoutCancel(ctx) // a phone that hangs up must not roll back the others' writes
	own := queuedWrite{do: func(tx *transaction) error { return do(ctx, tx) }, result: make(chan error, 2)}
	s.batcher.add(own)
	select {
	case err := <-own.result: // it went along with someone else's
		return err
	case s.batcher.turn <- struct{}{}:
		defer func() { <-s.batcher.turn }()
		s.commitBatch(ctx, s.batcher.takeAll())
		return <-own.result
	}
}

// commitBatch sends every write in a batch its result.
func (s *Store) commitBatch(ctx context.Context, batch []queuedWrite) {
	const action = "write to a game"
	if len(batch) == 0 {
		return
	}
	// After a panic, the others must not wait for ever. A write that has its result by then reads only that.
	defer func() {
		for _, write := range batch {
			write.result <- errBatchFailed
		}
	}()
	err := s.write(ctx, action, func(tx *transaction) error {
		for _, write := range batch {
			if err := write.do(tx); err != nil {
				return err
			}
		}
		return nil
	})
	for _, write := range batch {
		if err != nil && len(batch) > 1 {
			// The fault may be another write's, so each gets a transaction of its own.
			write.result <- s.write(ctx, action, write.do)
		} else {
			write.result <- err
		}
	}
}
