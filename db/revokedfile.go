package db

import (
	"context"
	"crypto/rand"
	"encoding/json"
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"slices"

	"amerikaner/internal/game"
	"amerikaner/internal/tables"
)

// revokedName is the file in the data folder that holds a revokedFile. A restore leaves it where it is.
const revokedName = "revoked.json"

// revokedFile lists every removed phone and replaced link. It is kept outside the database and applied at every start,
// so that restoring an old backup does not let those phones and links in again.
type revokedFile struct {
	// FolderIDs are random. A database gets one when it is first served from this folder, and its backups have the
	// same. So if a restored database has one of these, the file has every revocation that came after the backup.
	FolderIDs   []string     `json:"marks"`
	Revocations []revocation `json:"revocations"`
}

func (s *Store) revokedPath() string { return filepath.Join(filepath.Dir(s.path), revokedName) }

// readRevoked treats a damaged file as an empty one.
func readRevoked(path string) (file revokedFile, exists bool, err error) {
	content, err := os.ReadFile(path)
	if errors.Is(err, fs.ErrNotExist) {
		return revokedFile{}, false, nil
	}
	if json.Unmarshal(content, &file) != nil {
		return revokedFile{}, true, err
	}
	return file, true, nil
}

// copyRevocations writes the database's revocations to their file.
func (s *Store) copyRevocations(ctx context.Context) error {
	s.copying.Lock()
	defer s.copying.Unlock()
	revocations, err := listRevocations(ctx, s.readers)
	if err != nil {
		return err
	}
	return saveJSON(s.revokedPath(), revokedFile{FolderIDs: s.folderIDs, Revocations: revocations})
}

// keepAccessRevoked makes sure that a restore lets in nobody who was shut out. On an ordinary start it writes nothing.
func (s *Store) keepAccessRevoked(ctx context.Context, isRestored bool) error {
	file, exists, err := readRevoked(s.revokedPath())
	if err != nil {
		return err
	}
	s.folderIDs = file.FolderIDs
	if err := s.revokeAgain(ctx, file.Revocations); err != nil {
		return err
	}
	folderID, err := first(list(ctx, s.writer, only[string], `SELECT value FROM secrets WHERE name = 'mark'`))
	switch {
	case errors.Is(err, game.ErrNotFound) && !exists: // it is new, or has just been upgraded from a format with no folder ID
		if isRestored {
			if err := s.write(ctx, "ask about the phones", func(tx *transaction) error { return askToReview(ctx, tx) }); err != nil {
				return err
			}
		}
		return s.newFolderID(ctx)
	case err != nil && !errors.Is(err, game.ErrNotFound):
		return err
	case slices.Contains(s.folderIDs, folderID):
		return nil
	}
	if err := s.distrustAccess(ctx); err != nil {
		return err
	}
	return s.newFolderID(ctx)
}

// revokeAgain applies the revocations that only the file has, and writes to the file those that only the database has.
func (s *Store) revokeAgain(ctx context.Context, inFile []revocation) error {
	stored, err := listRevocations(ctx, s.writer)
	if err != nil {
		return err
	}
	applied := map[string]bool{}
	for _, r := range stored {
		applied[r.ID] = true
	}
	missing := slices.DeleteFunc(slices.Clone(inFile), func(r revocation) bool { return applied[r.ID] })
	if len(missing) > 0 {
		err = s.write(ctx, "remove phones and replace links again", func(tx *transaction) error {
			for _, r := range missing {
				if err := r.apply(ctx, tx); err != nil {
					return err
				}
			}
			return nil
		})
	}
	// The file is behind after a crash, or a full disk. A server must start on a full disk too, so a failure is ignored.
	if err == nil && len(s.folderIDs) > 0 && len(stored)+len(missing) > len(inFile) {
		_ = s.copyRevocations(ctx)
	}
	return err
}

// distrustAccess is for a database that has come from elsewhere, so that nobody knows who has been shut out since.
// It replaces every link, cancels the recovery keys, and asks the members to look over the phones.
func (s *Store) distrustAccess(ctx context.Context) error {
	return s.write(ctx, "replace the links after a restore", func(tx *transaction) error {
		tables, err := list(ctx, tx, only[int64], `SELECT id FROM households`)
		if err != nil {
			return err
		}
		for _, table := range tables {
			if err := errors.Join(replaceAllLinks(ctx, tx, table), cancelKey(ctx, tx, table)); err != nil {
				return err
			}
		}
		s.linksReplaced = len(tables) > 0
		return askToReview(ctx, tx)
	})
}

func askToReview(ctx context.Context, tx *transaction) error {
	_, err := tx.ExecContext(ctx, `UPDATE phones SET asked_to_review = ? WHERE device IS NOT NULL AND NOT guest`, tables.AfterRestore)
	return err
}

// newFolderID ties the database to its folder, by storing one random ID in both.
func (s *Store) newFolderID(ctx context.Context) error {
	folderID := rand.Text()
	s.folderIDs = append(s.folderIDs, folderID)
	if err := s.copyRevocations(ctx); err != nil {
		return err
	}
	return s.update(ctx, "mark the database", `REPLACE INTO secrets (name, value) VALUES ('mark', ?)`, []byte(folderID))
}

// markAsCopy gives a backup of an older format a folder ID that no folder has. With no ID, restoring it would look
// like an upgrade.
func markAsCopy(ctx context.Context, backup string) error {
	connections, err := openPool(backup, "_journal_mode=MEMORY", 1)
	if err != nil {
		return err
	}
	_, err = connections.ExecContext(ctx, `INSERT OR IGNORE INTO secrets (name, value) VALUES ('mark', CAST('copy' AS BLOB))`)
	return errors.Join(err, connections.Close())
}

// LinksWereReplaced reports whether Open replaced every link, since the database came from elsewhere.
func (s *Store) LinksWereReplaced() bool { return s.linksReplaced }

// FinishReview notes that a member has looked over the phones. The others are still asked,
// since this may be the very phone that should not be there.
func (s *Store) FinishReview(ctx context.Context, phone tables.Phone) error {
	return s.updateAt(ctx, phone.TableID, "finish looking over the phones", `UPDATE phones SET asked_to_review = 0 WHERE id = ?`, phone.ID)
}
