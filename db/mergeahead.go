package db

import (
	"context"
	"errors"

	"amerikaner/internal/game"
	"amerikaner/internal/merge"
)

// mergeAhead keeps the merge of a phone's copy outside the write lock, since two long logs can take a quarter of a
// second. Which game the copy belongs to is found inside a transaction. So the first transaction stops at the merge and
// is rolled back, the merge is worked out, and a second transaction stores it.
type mergeAhead struct {
	// work is the merge that the first transaction stopped at.
	work func() (merge.Result, error)
	// version is that of the game that it is for.
	version int64
	result  merge.Result
	err     error
}

var errMergeFirst = errors.New("the merge must be worked out first")

// writeMerging is writeAt for a transaction that may call mergeIn, and that is safe to run again after a rollback.
func (s *Store) writeMerging(ctx context.Context, table int64, action string, do func(*transaction, *mergeAhead) error) error {
	ahead := &mergeAhead{}
	attempt := func(tx *transaction) error {
		return withinReserve(ctx, tx, table, func(tx *transaction) error { return do(tx, ahead) })
	}
	return s.inTurn(ctx, table, func() error {
		err := s.writeInTurn(ctx, table, action, attempt)
		if !errors.Is(err, errMergeFirst) {
			return err
		}
		ahead.result, ahead.err = ahead.work()
		return s.writeInTurn(ctx, table, action, attempt)
	})
}

// mergeIn is writeIn for a copy of a game that was there before the transaction.
func (s *Store) mergeIn(ctx context.Context, tx *transaction, ahead *mergeAhead, g game.Game, own merge.Copy, from merge.Sender) (changed bool, err error) {
	before, err := loadState(ctx, tx, g)
	switch {
	case err != nil:
		return false, err
	case ahead.work == nil:
		ahead.version = before.Game.Version
		ahead.work = func() (merge.Result, error) { return before.Apply(own, from) }
		return false, errMergeFirst
	case ahead.version != before.Game.Version:
		return s.writeIn(ctx, tx, g, own, from)
	case ahead.err != nil || !ahead.result.Changed:
		return false, ahead.err
	}
	return true, s.storeState(ctx, tx, before, ahead.result.State)
}
