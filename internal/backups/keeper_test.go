package backups

import (
	"context"
	"errors"
	"log/slog"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"amerikaner/db"
	"amerikaner/internal/testkit/apptest"
)

// server is a store with a table, and a folder that stands in for a stick.
type server struct {
	*testing.T
	store *db.Store
	stick string
	log   strings.Builder
}

func newServer(t *testing.T) *server {
	s := &server{T: t, store: apptest.New(t).Store, stick: filepath.Join(t.TempDir(), "stick")}
	apptest.Must(t, os.Mkdir(s.stick, 0o700))
	s.change()
	return s
}

func (s *server) change() { apptest.Must(s, s.store.AddTable(s.Context(), "phone", "Hytta")) }

func (s *server) keeper() *Keeper {
	return New(s.Context(), s.store, Options{Keep: 3, SecondPlace: s.stick, Log: slog.New(slog.NewTextHandler(&s.log, nil))})
}

// startAndStop runs a new Keeper, as one evening would.
func (s *server) startAndStop() *Keeper {
	k := s.keeper()
	s.start(k)()
	return k
}

func (s *server) start(k *Keeper) (stop func()) {
	ctx, cancel := context.WithCancel(s.Context())
	done := make(chan struct{})
	go func() {
		defer close(done)
		k.Run(ctx)
	}()
	return func() {
		cancel()
		<-done
	}
}

// unmount leaves an empty folder, and returns a way to mount the stick again.
func (s *server) unmount() (mount func()) {
	away := s.stick + " in a drawer"
	apptest.Must(s, errors.Join(os.Rename(s.stick, away), os.Mkdir(s.stick, 0o700)))
	return func() { apptest.Must(s, errors.Join(os.Remove(s.stick), os.Rename(away, s.stick))) } // fails unless it is empty
}

func (s *server) awaitProblem(k *Keeper, isAwaited func(problem string) bool) {
	s.Helper()
	for deadline := time.Now().Add(20 * time.Second); !isAwaited(k.Status()[secondPlace].Problem); time.Sleep(5 * time.Millisecond) {
		if time.Now().After(deadline) {
			s.Fatalf("it is still %+v", k.Status())
		}
	}
}

func TestTheLastGoodBackupsAreKnownRightAfterARestart(t *testing.T) {
	t.Parallel()
	s := newServer(t)
	if status := s.keeper().Status(); !status[dataFolder].LastGood.IsZero() || !status[secondPlace].LastGood.IsZero() {
		t.Errorf("before the first, it is %+v", status)
	}
	s.startAndStop()
	s.unmount()
	for _, place := range s.keeper().Status() {
		if place.LastGood.IsZero() {
			t.Errorf("%s has none", place.Folder)
		}
	}
}

func TestAnEmptyMountPointIsLeftEmptyUntilTheStickIsBack(t *testing.T) {
	t.Parallel()
	s := newServer(t)
	s.startAndStop()
	mount := s.unmount()
	s.change()

	k := s.keeper()
	k.pace.lookAgain = time.Millisecond
	stop := s.start(k)
	s.awaitProblem(k, func(problem string) bool { return strings.Contains(problem, "is missing") })
	mount()
	s.awaitProblem(k, func(problem string) bool { return problem == "" })
	copied, copyErr := os.ReadFile(db.DailyBackupsIn(s.stick)[0])
	newest, err := os.ReadFile(db.DailyBackupsIn(s.store.BackupFolder())[0])
	stop()
	if errors.Join(copyErr, err) != nil || string(copied) != string(newest) {
		t.Error("the stick has not caught up")
	}
	if log := s.log.String(); !strings.Contains(log, "is missing") || !strings.Contains(log, "work again") {
		t.Errorf("the log says %s", log)
	}
}

func TestAFolderThatIsNotThereIsNotMade(t *testing.T) {
	t.Parallel()
	s := newServer(t)
	apptest.Must(t, os.Remove(s.stick))
	status := s.startAndStop().Status()
	if _, err := os.Stat(s.stick); err == nil || !strings.Contains(status[secondPlace].Problem, "no such folder") || status[dataFolder].LastGood.IsZero() {
		t.Errorf("it was made, or the status is %+v", status)
	}
}

func TestANewPlaceIsUsedOnceItHasAnEmptyLabel(t *testing.T) {
	t.Parallel()
	s := newServer(t)
	s.startAndStop()
	s.unmount()
	apptest.Must(t, os.WriteFile(filepath.Join(s.stick, labelName), nil, 0o600))
	if status := s.startAndStop().Status(); status[secondPlace].Problem != "" || len(db.DailyBackupsIn(s.stick)) != 1 {
		t.Errorf("the status is %+v", status)
	}
}

func TestAServerThatStartsEmptyPointsToTheStick(t *testing.T) {
	t.Parallel()
	s := newServer(t)
	s.startAndStop()
	s.store = apptest.New(t).Store
	s.startAndStop()
	if log := s.log.String(); !strings.Contains(log, "amerikaner restore") || !strings.Contains(log, db.DailyBackupsIn(s.stick)[0]) {
		t.Errorf("the log says %s", log)
	}
}

func TestAFailingBackupIsAProblemInBothPlaces(t *testing.T) {
	t.Parallel()
	s := newServer(t)
	apptest.Must(t, os.WriteFile(s.store.BackupFolder(), nil, 0o600))
	for _, place := range s.startAndStop().Status() {
		if place.Problem == "" || !strings.Contains(s.log.String(), place.Problem) {
			t.Errorf("it is %+v, and the log says %s", place, &s.log)
		}
	}
}
