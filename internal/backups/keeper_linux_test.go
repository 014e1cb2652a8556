package backups

import (
	"os"
	"path/filepath"
	"strings"
	"syscall"
	"testing"
	"time"

	"amerikaner/internal/testkit/apptest"
)

// Opening a named pipe that nobody writes to hangs, like opening a file on a share that has gone.
func TestAShareThatHangsHoldsUpNeitherSavesNorBackupsNorTheShutdown(t *testing.T) {
	t.Parallel()
	s := newServer(t)
	label := filepath.Join(s.stick, labelName)
	apptest.Must(t, syscall.Mkfifo(label, 0o600))
	k := s.keeper()
	k.pace.stuck = time.Millisecond
	k.pace.lastCopy = time.Millisecond
	stop := s.start(k)
	s.awaitProblem(k, func(problem string) bool { return strings.Contains(problem, "does not answer") })

	apptest.Must(t, os.RemoveAll(s.store.BackupFolder()))
	s.change()
	stop()
	if s.store.LastGoodBackup(t.Context()).IsZero() {
		t.Error("there was no backup at the shutdown")
	}
}
