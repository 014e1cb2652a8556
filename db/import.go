package db

import (
	"context"
	"crypto/sha256"
	"encoding/hex"
	"encoding/json"
	"fmt"
	"slices"
	"strings"

	"amerikaner/scoring"
)

const contentIDPrefix = "content-"

// IsContentID reports whether a game came with no ID, and was given one from its content.
func IsContentID(fileID string) bool { return strings.HasPrefix(fileID, contentIDPrefix) }

// Collection is games on their way into or out of a table, with what else the table knows.
type Collection struct {
	Games []Game
	// TableName and Retired are taken only by a table that has no name, and for players who are new to it.
	TableName string
	Retired   []string
}

// Export returns all that a table has, except its bin. The zero table has nothing.
func (s *Store) Export(ctx context.Context, table int64) (c Collection, err error) {
	if table == 0 {
		return c, nil
	}
	if c.TableName, err = first(list(ctx, s.readers, only[string], `SELECT name FROM households WHERE id = ?`, table)); err != nil {
		return c, err
	}
	c.Retired, err = list(ctx, s.readers, only[string], `SELECT name FROM players WHERE household_id = ? AND retired AND merged_into IS NULL`, table)
	if err == nil {
		c.Games, err = s.AllGames(ctx, table)
	}
	return c, err
}

// ContentID is the same for games with the same names, rules, date, note and rows.
func (g Game) ContentID() string {
	names := g.Names()
	for seat, name := range names {
		names[seat] = Fold(name)
	}
	content, _ := json.Marshal([]any{names, g.Setup, g.Play().Rounds}) // plain data cannot fail
	sum := sha256.Sum256(content)
	return contentIDPrefix + hex.EncodeToString(sum[:12])
}

// Presence says whether a table has a game.
type Presence string

// Where a game can be. The zero value is nowhere.
const (
	InHistory Presence = "history"
	InBin     Presence = "bin"
	// Lookalike is a game with the same names and points. It may be another game, so it is no bar to importing.
	Lookalike Presence = "lookalike"
)

// Has reports whether an import skips the game.
func (p Presence) Has() bool { return p == InHistory || p == InBin }

// look is a game's names and points, however they came about.
func (g Game) look() string {
	look := Fold(strings.Join(g.Names(), " "))
	for _, line := range g.Sheet().Counted() {
		if line.Round.Kind != scoring.Redeal {
			look += fmt.Sprint(line.Points())
		}
	}
	return look
}

// Find says for each game whether the table has it already: by its FileID, or with no ID of its own, by content.
func (s *Store) Find(ctx context.Context, table int64, games []Game) ([]Presence, error) {
	return find(ctx, s.readers, table, games)
}

func find(ctx context.Context, q querier, table int64, games []Game) ([]Presence, error) {
	type stored struct {
		id     string
		binned bool
	}
	ids, err := list(ctx, q, func(s *stored) []any { return []any{&s.id, &s.binned} },
		`SELECT file_id, binned FROM games WHERE household_id = ?`, table)
	if err != nil {
		return nil, err
	}
	known, alike := map[string]Presence{}, map[string]bool{}
	for _, game := range ids {
		if known[game.id] = InHistory; game.binned {
			known[game.id] = InBin
		}
	}
	if slices.ContainsFunc(games, func(g Game) bool { return IsContentID(g.FileID) }) {
		own, err := allGames(ctx, q, table)
		if err != nil {
			return nil, err
		}
		for _, g := range own {
			known[g.ContentID()], alike[g.look()] = InHistory, len(g.Rows) > 0
		}
	}
	presences := make([]Presence, len(games))
	for i, g := range games {
		if presences[i] = known[g.FileID]; presences[i] == "" && IsContentID(g.FileID) && alike[g.look()] {
			presences[i] = Lookalike
		}
	}
	return presences, nil
}

// Import adds the games that the device's current table lacks, all or none, and returns their IDs.
// It makes a table if there is none. The games must have been checked, and have FileIDs.
func (s *Store) Import(ctx context.Context, device string, c Collection) (added []string, err error) {
	err = s.write(ctx, "import", func(tx *transaction) error {
		added = nil
		phone, err := s.sitDown(ctx, tx, device)
		if err != nil {
			return err
		}
		presences, err := find(ctx, tx, phone.TableID, c.Games)
		if err != nil {
			return err
		}
		in := importer{tx: tx, phone: phone, retired: c.Retired, phones: map[Phone]Phone{{}: phone}, players: map[string]Player{}}
		for i, g := range c.Games {
			if presences[i].Has() {
				continue
			}
			g.ID = NewGameID()
			if err := in.add(ctx, g); err != nil {
				return err
			}
			added = append(added, g.ID)
		}
		_, err = tx.ExecContext(ctx, `UPDATE households SET name = ? WHERE id = ? AND name = ''`, c.TableName, phone.TableID)
		return err
	})
	return added, err
}

// importer remembers whom it has met, so that each phone and player is looked up once.
type importer struct {
	tx      *transaction
	phone   Phone
	retired []string
	phones  map[Phone]Phone
	players map[string]Player
}

func (in importer) add(ctx context.Context, g Game) (err error) {
	g.TableID, g.Log = in.phone.TableID, slices.Clone(g.Log)
	for i := range g.Log {
		rev := &g.Log[i]
		if rev.Phone, err = in.formerPhone(ctx, rev.Phone); err != nil {
			return err
		}
		if rev.Setup != nil {
			setup := *rev.Setup
			if setup.Players, err = in.seat(ctx, setup.Names()); err != nil {
				return err
			}
			rev.Setup = &setup
		}
	}
	return insertGame(ctx, in.tx, g)
}

// formerPhone gives a phone that the log names a row with no device, like one that has left.
func (in importer) formerPhone(ctx context.Context, named Phone) (Phone, error) {
	if phone, met := in.phones[named]; met {
		return phone, nil
	}
	phone, err := first(list(ctx, in.tx, phoneColumns, `
		INSERT INTO phones (household_id, number, name, joined_at) VALUES (?, ?, ?, 0) RETURNING id, household_id, number, name, joined_at`,
		in.phone.TableID, named.Number, named.Name))
	in.phones[named] = phone
	return phone, err
}

func (in importer) seat(ctx context.Context, names []string) ([]Player, error) {
	players := make([]Player, len(names))
	for seat, name := range names {
		if _, met := in.players[name]; !met {
			ids, err := seatPlayers(ctx, in.tx, in.phone.TableID, []Player{{Name: name, Retired: slices.Contains(in.retired, name)}})
			if err != nil {
				return nil, err
			}
			in.players[name] = Player{ID: ids[0], Name: name}
		}
		players[seat] = in.players[name]
	}
	return players, nil
}
