package db

import (
	"context"
	"slices"

	"amerikaner/internal/game"
	"amerikaner/scoring/stats"
)

// Find says for each game whether the table has it already: by its FileID, or with no ID of its own, by content.
func (s *Store) Find(ctx context.Context, table int64, games []game.Game) ([]game.Presence, error) {
	return find(ctx, s.readers, table, games)
}

// Counterparts gives for each game the table's own version of it, or nil.
func (s *Store) Counterparts(ctx context.Context, table int64, games []game.Game) ([]*game.Game, error) {
	if len(games) == 0 {
		return nil, nil
	}
	history, err := gamesIn(ctx, s.readers, table, stats.AllTime())
	return game.Counterparts(games, history), err
}

func find(ctx context.Context, q querier, table int64, incoming []game.Game) ([]game.Presence, error) {
	byFileID, err := presenceByFileID(ctx, q, table)
	if err != nil {
		return nil, err
	}
	var history []game.Game
	if game.AnyKnownByContent(incoming) {
		history, err = gamesIn(ctx, q, table, stats.AllTime())
		if err != nil {
			return nil, err
		}
	}
	return game.Recognise(incoming, byFileID, history), nil
}

func presenceByFileID(ctx context.Context, q querier, table int64) (map[string]game.Presence, error) {
	type record struct {
		fileID string
		binned bool
	}
	records, err := list(ctx, q, func(r *record) []any { return []any{&r.fileID, &r.binned} },
		`SELECT file_id, binned FROM games WHERE household_id = ?`, table)
	presences := make(map[string]game.Presence, len(records))
	for _, r := range records {
		if r.binned {
			presences[r.fileID] = game.InBin
		} else {
			presences[r.fileID] = game.InHistory
		}
	}
	return presences, err
}

// Import is ImportAt the device's current table.
func (s *Store) Import(ctx context.Context, device string, c game.Collection) (added []string, err error) {
	return s.ImportAt(ctx, device, CurrentTable, c)
}

// ImportAt adds the games and seasons that one of the device's tables lacks, all or none, and returns the games' IDs. The table
// can be CurrentTable or OwnTable. The games must have been checked, and have FileIDs.
func (s *Store) ImportAt(ctx context.Context, device string, table int64, c game.Collection) (added []string, err error) {
	err = s.write(ctx, "import", func(tx *transaction) error {
		added = nil // the transaction may be run twice
		phone, err := s.sitDown(ctx, tx, device, table)
		if err != nil {
			return err
		}
		presences, err := find(ctx, tx, phone.TableID, c.Games)
		if err != nil {
			return err
		}
		colours, err := coloursToImport(ctx, tx, phone.TableID, c.Colours)
		if err != nil {
			return err
		}
		in := newImporter(tx, phone, c.Retired, colours)
		for i, g := range c.Games {
			if presences[i].Has() {
				continue
			}
			g.ID = game.NewID()
			if err := in.add(ctx, g); err != nil {
				return err
			}
			added = append(added, g.ID)
		}
		if err := rememberSpellings(ctx, tx, phone.TableID, c.Spellings); err != nil {
			return err
		}
		if err := importSeasons(ctx, tx, phone.TableID, c.Seasons, added); err != nil {
			return err
		}
		_, err = tx.ExecContext(ctx, `UPDATE households SET name = ? WHERE id = ? AND name = ''`, c.TableName, phone.TableID)
		return err
	})
	return added, err
}

// importer remembers whom it has met, so that each phone and player is looked up once.
type importer struct {
	tx      *transaction
	table   int64
	retired []string
	colours map[string]int
	// phones and players lead from what a file says to what is stored.
	phones  map[game.Phone]game.Phone
	players map[string]game.Player
}

func newImporter(tx *transaction, phone game.Phone, retired []string, colours map[string]int) importer {
	in := importer{
		tx: tx, table: phone.TableID, retired: retired, colours: colours,
		phones: map[game.Phone]game.Phone{}, players: map[string]game.Player{},
	}
	in.phones[game.Phone{}] = phone // a revision that names no phone is credited to the one that imports it
	return in
}

func (in importer) add(ctx context.Context, g game.Game) error {
	g.TableID = in.table
	g.Log = slices.Clone(g.Log)
	for i, rev := range g.Log {
		adopted, err := in.adopt(ctx, rev)
		if err != nil {
			return err
		}
		g.Log[i] = adopted
		if adopted.Kind() == game.SetupChange {
			g.Setup = *adopted.Setup
		}
	}
	return insertGame(ctx, in.tx, g)
}

// adopt replaces the phone and the players that a revision names with this table's own.
func (in importer) adopt(ctx context.Context, rev game.Revision) (game.Revision, error) {
	phone, err := in.storedPhone(ctx, rev.Phone)
	if err != nil {
		return rev, err
	}
	rev.Phone = phone
	if rev.Kind() != game.SetupChange {
		return rev, nil
	}
	setup := *rev.Setup
	setup.Players, err = in.storedPlayers(ctx, setup.Names())
	rev.Setup = &setup
	return rev, err
}

// storedPhone stores a phone from a file's log with no device, like one that has left the table.
func (in importer) storedPhone(ctx context.Context, named game.Phone) (game.Phone, error) {
	if phone, met := in.phones[named]; met {
		return phone, nil
	}
	phone, err := first(list(ctx, in.tx, phoneColumns, `
		INSERT INTO phones (household_id, number, name, joined_at) VALUES (?, ?, ?, 0)
		RETURNING id, household_id, number, name, joined_at, guest`, in.table, named.Number, named.Name))
	in.phones[named] = phone
	return phone, err
}

func (in importer) storedPlayers(ctx context.Context, names []string) ([]game.Player, error) {
	players := make([]game.Player, len(names))
	for seat, name := range names {
		if _, met := in.players[name]; !met {
			id, err := findOrAddPlayer(ctx, in.tx, in.table, game.Player{Name: name, Retired: slices.Contains(in.retired, name), Colour: in.colours[name]})
			if err != nil {
				return nil, err
			}
			in.players[name] = game.Player{ID: id, Name: name}
		}
		players[seat] = in.players[name]
	}
	return players, nil
}
