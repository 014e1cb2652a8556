package db

import (
	"context"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"time"

	"amerikaner/internal/game"
)

const (
	backupFolder = "backups"
	// monthsKept is how many months with a change keep their last daily backup.
	monthsKept = 12
)

// The files in the backup folder that the program itself has written. A name gets a number when another
// database's backup has taken it. A daily backup with damage in it is named so, and replaces no sound one.
var (
	dailyName   = regexp.MustCompile(`^(daily|damaged)-\d{4}-\d\d-\d\d(_\d+)?\.db$`)
	damagedName = regexp.MustCompile(`^damaged-\d{4}-\d\d-\d\d(_\d+)?\.db$`)
	partialName = regexp.MustCompile(`^(daily|damaged|format)-[\d_-]+\.db\.\w+\.partial$`)
)

// DailyBackup makes or replaces today's backup, if something has changed since the last. It then removes old ones: see
// surplusBackups. It never replaces or removes another database's. An empty database is not backed up.
func (s *Store) DailyBackup(ctx context.Context, keep int) error {
	if err := removePartialBackups(s.BackupFolder()); err != nil {
		return err
	}
	used, err := first(list(ctx, s.readers, only[bool], `SELECT EXISTS (SELECT 1 FROM households)`))
	if err != nil || !used {
		return err
	}
	// Set before the database is read, so that a write meanwhile counts.
	unwritten := s.backedUp.Swap(true)
	if last, exists := s.lastBackup(ctx); exists && (unwritten || s.sameContent(ctx, last)) {
		if damagedName.MatchString(filepath.Base(last)) {
			return fmt.Errorf("the newest backup, %s, is %w", last, game.ErrDamaged)
		}
		return nil
	}
	today, err := s.writeDailyBackup(ctx, "daily", checkCopy)
	if err == nil {
		return s.pruneBackups(ctx, dailyName, today, keep)
	}
	if isDamage(err) {
		return s.backUpDamaged(ctx, err, keep)
	}
	s.backedUp.Store(false)
	return err
}

// backUpDamaged keeps the other games safe while something is damaged. The sound backups all stay meanwhile.
func (s *Store) backUpDamaged(ctx context.Context, damage error, keep int) error {
	damage = errors.Join(damage, s.FindDamage(ctx))
	today, err := s.writeDailyBackup(ctx, "damaged", checkAllowingDamage)
	if err != nil {
		s.backedUp.Store(false)
		return errors.Join(damage, err)
	}
	return errors.Join(fmt.Errorf("%w; the copy is %s instead", damage, today), s.pruneBackups(ctx, damagedName, today, keep))
}

// lastBackup is the path of the daily backup that this database made last.
func (s *Store) lastBackup(ctx context.Context) (path string, exists bool) {
	name, err := first(list(ctx, s.readers, only[string], `SELECT name FROM backups ORDER BY rowid DESC LIMIT 1`))
	path = filepath.Join(s.BackupFolder(), name)
	return path, err == nil && s.isOwnBackup(ctx, path)
}

// BackupFolder is where the daily backups are written.
func (s *Store) BackupFolder() string { return filepath.Join(filepath.Dir(s.path), backupFolder) }

// LastGoodBackup is when this database's newest sound daily backup was written. It is zero if there is none.
func (s *Store) LastGoodBackup(ctx context.Context) time.Time {
	info, err := os.Stat(s.newestBackup(ctx, "daily-*"))
	if err != nil {
		return time.Time{}
	}
	return info.ModTime()
}

// newestBackup is the path of the last of this database's daily backups that is still there, and whose name matches a
// pattern. It is empty if there is none.
func (s *Store) newestBackup(ctx context.Context, pattern string) string {
	names, _ := list(ctx, s.readers, only[string], `SELECT name FROM backups WHERE name GLOB ? ORDER BY rowid DESC`, pattern)
	for _, name := range names {
		if path := filepath.Join(s.BackupFolder(), name); s.made(ctx, path) {
			return path
		}
	}
	return ""
}

// writeDailyBackup notes the name first, so that a crash cannot leave a backup that the database does not know.
func (s *Store) writeDailyBackup(ctx context.Context, kind string, check copyCheck) (path string, err error) {
	isOwn := func(backup string) bool { return s.made(ctx, backup) }
	path, err = freeBackupPath(s.path, kind+"-"+s.now().Format(time.DateOnly), isOwn)
	if err != nil {
		return "", err
	}
	// Not through write, since this is no change that needs a backup.
	if _, err := s.writer.ExecContext(ctx, `REPLACE INTO backups (name) VALUES (?)`, filepath.Base(path)); err != nil {
		return "", blameDisk(err)
	}
	s.idle.Reset(idleAfter)
	return path, copyDatabase(ctx, s.readers, path, check)
}

// OtherBackups lists the daily backups that another database has made, or this one before it was restored to an
// earlier day. They may hold games that this one does not have. The newest is last.
func (s *Store) OtherBackups(ctx context.Context) []string {
	return slices.DeleteFunc(DailyBackupsIn(s.BackupFolder()), func(backup string) bool { return s.rotates(ctx, backup) })
}

// made reports whether this database has recorded a daily backup as its own, and has every change that is in it. No
// other backup is ever replaced.
func (s *Store) made(ctx context.Context, backup string) bool {
	noted, err := first(list(ctx, s.readers, only[bool], `SELECT EXISTS (SELECT 1 FROM backups WHERE name = ?)`, filepath.Base(backup)))
	return err == nil && noted && s.hasChangesOf(ctx, backup)
}

// hasChangesOf reports whether this database has all the changes that a backup has. It does not if it was restored
// from an earlier copy.
func (s *Store) hasChangesOf(ctx context.Context, backup string) bool {
	reached, err := fromBackup(ctx, backup, lastChange)
	if err != nil {
		return false
	}
	has, err := first(list(ctx, s.readers, only[bool], `SELECT changes >= ? FROM runs WHERE token = ?`, reached.changes, reached.token))
	return err == nil && has
}

// rotates reports whether a daily backup is removed once it is old enough. Besides those that the database has
// noted, that goes for its backups in format 1, which noted none.
func (s *Store) rotates(ctx context.Context, backup string) bool {
	if s.made(ctx, backup) {
		return true
	}
	version, err := storedVersion(ctx, backup, len(migrationNames(migrationFiles)))
	return err == nil && version == 1 && s.isOwnBackup(ctx, backup)
}

// pruneBackups removes this database's old backups whose names match.
func (s *Store) pruneBackups(ctx context.Context, names *regexp.Regexp, today string, keep int) error {
	own := slices.DeleteFunc(backupFiles(s.BackupFolder(), names), func(backup string) bool { return !s.rotates(ctx, backup) })
	return removeFiles(surplusBackups(own, today, keep))
}

// surplusBackups picks the backups to remove, given the oldest first. It spares the newest keep of them, and the last
// one of each recent month. Today's counts as the newest even if others have later dates, as after the clock has been wrong.
func surplusBackups(backups []string, today string, keep int) []string {
	others := slices.DeleteFunc(slices.Clone(backups), func(backup string) bool { return backup == today })
	slices.Reverse(others)
	months := map[string]bool{monthOf(today): true}
	var surplus []string
	for i, backup := range others {
		lastOfItsMonth := !months[monthOf(backup)]
		months[monthOf(backup)] = true
		keptAsNewest := i+1 < keep
		keptAsMonthly := lastOfItsMonth && len(months) <= monthsKept
		if !keptAsNewest && !keptAsMonthly {
			surplus = append(surplus, backup)
		}
	}
	return surplus
}

// fromDate is a backup's name from its date on, as in 2026-03-14_2.db.
func fromDate(backup string) string {
	_, rest, _ := strings.Cut(filepath.Base(backup), "-")
	return rest
}

func monthOf(backup string) string { return fromDate(backup)[:len("2026-03")] }

// removePartialBackups clears away what a crash left half written.
func removePartialBackups(folder string) error { return removeFiles(backupFiles(folder, partialName)) }

// DailyBackupsIn lists the paths of the daily backups in a folder, whichever database made them. The newest is last.
func DailyBackupsIn(folder string) []string { return backupFiles(folder, dailyName) }

// backupFiles lists the paths in a folder whose names match, oldest first.
func backupFiles(folder string, names *regexp.Regexp) []string {
	files, _ := os.ReadDir(folder) // there is no folder before the first backup, and any other fault shows when one is written
	var paths []string
	for _, file := range files {
		if names.MatchString(file.Name()) {
			paths = append(paths, filepath.Join(folder, file.Name()))
		}
	}
	slices.SortStableFunc(paths, func(a, b string) int { return strings.Compare(fromDate(a), fromDate(b)) })
	return paths
}

func removeFiles(paths []string) error {
	var err error
	for _, path := range paths {
		err = errors.Join(err, os.Remove(path))
	}
	return err
}

// freeBackupPath is freePath in the backup folder, which it makes if need be.
func freeBackupPath(database, name string, isOwn func(backup string) bool) (string, error) {
	folder := filepath.Join(filepath.Dir(database), backupFolder)
	if err := os.MkdirAll(folder, 0o700); err != nil {
		return "", err
	}
	if err := syncFolder(filepath.Dir(folder)); err != nil {
		return "", err
	}
	return freePath(folder, name, isOwn)
}

// freePath is the first of NAME.db, NAME_2.db, … in a folder that is free, or holds one's own backup.
func freePath(folder, name string, isOwn func(backup string) bool) (string, error) {
	path := filepath.Join(folder, name+".db")
	for number := 2; ; number++ {
		_, err := os.Stat(path)
		switch {
		case errors.Is(err, fs.ErrNotExist):
			return path, nil
		case err != nil:
			return "", err
		case isOwn(path):
			return path, nil
		}
		path = filepath.Join(folder, fmt.Sprintf("%s_%d.db", name, number))
	}
}
