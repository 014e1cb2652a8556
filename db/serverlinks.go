package db

import (
	"crypto/rand"
	"encoding/json"
	"errors"
	"io/fs"
	"os"
	"path/filepath"
)

// serverLinksName is the file in the data folder that holds the ServerLinks. They are not in the database, so that no
// backup has them, and no restore brings back an old one. Deleting the file gives new links at the next start.
const serverLinksName = "links.json"

// ServerLinks holds the secrets of the two links that belong to no table.
type ServerLinks struct {
	// Start lets a phone start a table.
	Start string `json:"start"`
	// Host opens the host's page.
	Host string `json:"host"`
}

func (s *Store) serverLinksPath() string { return filepath.Join(filepath.Dir(s.path), serverLinksName) }

// ServerLinks returns the server's own links. They are empty for a store that only reads a folder that has none yet.
func (s *Store) ServerLinks() ServerLinks {
	s.linking.Lock()
	defer s.linking.Unlock()
	return s.links
}

// readServerLinks treats a missing or damaged file as an empty one.
func (s *Store) readServerLinks() error {
	content, err := os.ReadFile(s.serverLinksPath())
	if err != nil && !errors.Is(err, fs.ErrNotExist) {
		return err
	}
	_ = json.Unmarshal(content, &s.links)
	return nil
}

// loadServerLinks writes only the first time, so that a server starts on a full disk.
func (s *Store) loadServerLinks() error {
	if err := s.readServerLinks(); err != nil || s.links.Start != "" && s.links.Host != "" {
		return err
	}
	return s.saveServerLinks(ServerLinks{Start: rand.Text(), Host: rand.Text()})
}

func (s *Store) saveServerLinks(links ServerLinks) error {
	if err := saveJSON(s.serverLinksPath(), links); err != nil {
		return err
	}
	s.links = links
	return nil
}

// ReplaceStartLink gives the start link a new secret, unless the old one has been replaced already.
func (s *Store) ReplaceStartLink(old string) error {
	s.linking.Lock()
	defer s.linking.Unlock()
	if old != s.links.Start {
		return nil
	}
	return s.saveServerLinks(ServerLinks{Start: rand.Text(), Host: s.links.Host})
}
