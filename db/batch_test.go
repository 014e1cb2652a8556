package db

import (
	"context"
	"errors"
	"runtime"
	"slices"
	"sync"
	"testing"
	"time"
)

func TestOfWritesAtOnceOnlyTheOneThatFailsIsLost(t *testing.T) {
	store := openStore(t, time.Now)
	errRefused := errors.New("refused")
	names := []string{"a", "refused", "c"}
	results := make([]error, len(names))

	store.batcher.turn <- struct{}{} // so that all three queue up for one batch
	var writers sync.WaitGroup
	for i, name := range names {
		writers.Go(func() {
			results[i] = store.writeInBatch(t.Context(), func(ctx context.Context, tx *transaction) error {
				_, err := tx.ExecContext(ctx, `INSERT INTO backups (name) VALUES (?)`, name)
				if name == "refused" {
					return errRefused
				}
				return err
			})
		})
	}
	for queued := 0; queued < len(names); runtime.Gosched() {
		store.batcher.mu.Lock()
		queued = len(store.batcher.queued)
		store.batcher.mu.Unlock()
	}
	<-store.batcher.turn
	writers.Wait()

	if results[0] != nil || !errors.Is(results[1], errRefused) || results[2] != nil {
		t.Errorf("the results are %v", results)
	}
	stored, err := list(t.Context(), store.readers, only[string], `SELECT name FROM backups ORDER BY name`)
	if err != nil || !slices.Equal(stored, []string{"a", "c"}) {
		t.Errorf("stored %v (%v), want a and c", stored, err)
	}
}
