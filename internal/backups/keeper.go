// Package backups decides when the daily backups are made and copied to a second place, and knows how that has gone.
// The files themselves are written by db.
package backups

import (
	"context"
	"errors"
	"fmt"
	"log/slog"
	"slices"
	"sync"
	"time"

	"amerikaner/db"
	"amerikaner/internal/health"
)

// Options says what to keep, and where.
type Options struct {
	// Keep is how many daily backups to keep in each place, besides the monthly.
	Keep uint
	// SecondPlace is the absolute path of a folder that gets copies too. It may be empty.
	SecondPlace string
	Log         *slog.Logger
}

// pace is how long the Keeper waits for what.
type pace struct {
	// backUp is short of a day, since a laptop sleeps through any fixed time of day.
	backUp time.Duration
	// lookAgain is for a second place that is missing, and tryAgain for one where a copy has failed.
	lookAgain, tryAgain time.Duration
	// stuck is how long a copy may take before it counts as a problem, and lastCopy how long it may hold up a shutdown.
	stuck, lastCopy time.Duration
}

// The places, as indexes in Keeper.places.
const (
	dataFolder = iota
	secondPlace
)

// Keeper makes the backups of one store.
type Keeper struct {
	store   *db.Store
	options Options
	pace    pace

	mutex  sync.Mutex
	places []health.Backup
}

// New makes a Keeper, which writes nothing until Run. It does not touch the second place.
func New(ctx context.Context, store *db.Store, options Options) *Keeper {
	k := &Keeper{store: store, options: options, pace: pace{
		backUp: time.Hour, lookAgain: 5 * time.Second, tryAgain: 10 * time.Minute, stuck: time.Minute, lastCopy: 15 * time.Second,
	}}
	k.places = []health.Backup{{Folder: store.BackupFolder(), LastGood: store.LastGoodBackup(ctx)}}
	if folder := options.SecondPlace; folder != "" {
		k.places = append(k.places, health.Backup{Folder: folder, LastGood: store.LastGoodCopy(ctx, folder)})
	}
	return k
}

// Status is how it last went in each place. It waits for no disk.
func (k *Keeper) Status() []health.Backup {
	k.mutex.Lock()
	defer k.mutex.Unlock()
	return slices.Clone(k.places)
}

// Run brings the day's backup up to date every hour until the context ends. It then does so once more, since the
// server may be on for game nights only.
func (k *Keeper) Run(ctx context.Context) {
	toTheEnd := context.WithoutCancel(ctx)
	backedUp, copied := make(chan struct{}, 1), make(chan struct{})
	go func() { // by itself, since a share can hang for ever
		defer close(copied)
		k.keepCopying(toTheEnd, backedUp)
	}()
	backUp := func() {
		err := k.store.DailyBackup(toTheEnd, int(k.options.Keep))
		k.note(dataFolder, k.store.LastGoodBackup(toTheEnd), err)
		select {
		case backedUp <- struct{}{}:
		default: // the last one is still waiting, and will do for both
		}
	}
	if err := k.store.FindDamage(ctx); err != nil && ctx.Err() == nil {
		k.options.Log.Error("the games could not be checked", "error", err)
	}
	for ctx.Err() == nil {
		backUp()
		select {
		case <-time.After(k.pace.backUp):
		case <-ctx.Done():
		}
	}
	backUp()
	close(backedUp)
	select {
	case <-copied:
	case <-time.After(k.pace.lastCopy):
		k.noteStuck(toTheEnd, k.pace.lastCopy)
	}
}

// keepCopying copies after each backup until the channel is closed, and sooner when the last copy has failed.
func (k *Keeper) keepCopying(ctx context.Context, backedUp <-chan struct{}) {
	if k.options.SecondPlace == "" {
		return
	}
	var again <-chan time.Time
	for {
		select {
		case _, open := <-backedUp:
			if !open {
				return
			}
		case <-again:
		}
		switch err := k.copy(ctx); {
		case errors.Is(err, errMissing):
			again = time.After(k.pace.lookAgain)
		case err != nil:
			again = time.After(k.pace.tryAgain)
		default:
			again = nil
		}
	}
}

func (k *Keeper) copy(ctx context.Context) error {
	folder := k.options.SecondPlace
	result := make(chan error, 1)
	go func() { result <- k.copyIfPresent(ctx) }()
	var err error
	select {
	case err = <-result:
	case <-time.After(k.pace.stuck):
		k.noteStuck(ctx, k.pace.stuck)
		err = <-result
	}
	if err == nil && k.Status()[dataFolder].Problem != "" {
		err = errors.New("there is no new and sound backup in the data folder to copy")
	}
	k.note(secondPlace, k.store.LastGoodCopy(ctx, folder), err)
	return err
}

func (k *Keeper) copyIfPresent(ctx context.Context) error {
	if err := k.findPlace(ctx); err != nil {
		return err
	}
	return k.store.CopyBackup(ctx, k.options.SecondPlace, int(k.options.Keep))
}

func (k *Keeper) noteStuck(ctx context.Context, waited time.Duration) {
	folder := k.options.SecondPlace
	k.note(secondPlace, k.store.LastGoodCopy(ctx, folder), fmt.Errorf("%s does not answer, or is very slow: the copy has taken over %v", folder, waited))
}

// note keeps how it has gone in a place, and logs it if that is news.
func (k *Keeper) note(place int, lastGood time.Time, err error) {
	problem := ""
	if err != nil {
		problem = err.Error()
	}
	k.mutex.Lock()
	defer k.mutex.Unlock()
	before := k.places[place]
	k.places[place] = health.Backup{Folder: before.Folder, LastGood: lastGood, Problem: problem}
	switch {
	case problem == before.Problem:
	case err != nil:
		k.options.Log.Error("daily backup failed", "folder", before.Folder, "error", err)
	default:
		k.options.Log.Info("backups work again", "folder", before.Folder)
	}
}
