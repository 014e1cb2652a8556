package db

import (
	"cmp"
	"context"
	"slices"

	"amerikaner/internal/game"
	"amerikaner/internal/history"
	"amerikaner/internal/tables"
)

// Presences says for each game whether the table has it already: by its FileID, or with no ID of its own, by content.
func (s *Store) Presences(ctx context.Context, table int64, games []game.Game) ([]history.Presence, error) {
	byFileID, err := presenceByFileID(ctx, s.readers, table)
	if err != nil {
		return nil, err
	}
	var known []game.Game
	if history.AnyKnownByContent(games) {
		known, err = s.Find(ctx, history.Filter{Table: table})
		if err != nil {
			return nil, err
		}
	}
	return history.Recognise(games, byFileID, known), nil
}

// Counterparts gives for each game the table's own version of it, or nil.
func (s *Store) Counterparts(ctx context.Context, table int64, games []game.Game) ([]*game.Game, error) {
	if len(games) == 0 {
		return nil, nil
	}
	known, err := s.Find(ctx, history.Filter{Table: table})
	return history.Counterparts(games, known), err
}

func presenceByFileID(ctx context.Context, q querier, table int64) (map[string]history.Presence, error) {
	type record struct {
		fileID string
		binned bool
	}
	records, err := list(ctx, q, func(r *record) []any { return []any{&r.fileID, &r.binned} },
		`SELECT file_id, binned FROM games WHERE household_id = ?`, table)
	presences := make(map[string]history.Presence, len(records))
	for _, r := range records {
		if r.binned {
			presences[r.fileID] = history.InBin
		} else {
			presences[r.fileID] = history.InHistory
		}
	}
	return presences, err
}

// Import adds the games and seasons that one of the device's tables does not have, all or none, and returns the games'
// IDs. The table can be tables.CurrentTable or tables.OwnTable. The games must have been checked, and have FileIDs.
func (s *Store) Import(ctx context.Context, device string, table int64, c history.Collection) (added []string, err error) {
	// Recognising a game by its content reads the whole history, so it is done before the write lock is taken.
	at, err := s.PhoneFor(ctx, device, table)
	if err != nil {
		return nil, err
	}
	presences, err := s.Presences(ctx, at.TableID, c.Games)
	if err != nil {
		return nil, err
	}
	var missing []game.Game
	for i, g := range c.Games {
		if !presences[i].Has() {
			g.ID = game.NewID()
			missing = append(missing, g)
		}
	}
	c.Games = missing
	err = s.write(ctx, "import", func(tx *transaction) error {
		phone, err := s.phoneOrNewTable(ctx, tx, device, cmp.Or(at.TableID, table))
		if err != nil {
			return err
		}
		added, err = importGames(ctx, tx, phone, c)
		if err != nil {
			return err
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

// importGames skips a game whose FileID has come meanwhile, as when a form is sent twice.
func importGames(ctx context.Context, tx *transaction, phone tables.Phone, c history.Collection) (added []string, err error) {
	stored, err := presenceByFileID(ctx, tx, phone.TableID)
	if err != nil {
		return nil, err
	}
	c.Games = slices.DeleteFunc(slices.Clone(c.Games), func(g game.Game) bool { return stored[g.FileID].Has() })
	players, err := importPlayers(ctx, tx, phone.TableID, c)
	if err != nil {
		return nil, err
	}
	// A revision that names no phone is credited to the one that imports it.
	in := importer{tx: tx, table: phone.TableID, players: players, phones: map[tables.Phone]tables.Phone{{}: phone}}
	for i, g := range c.Games {
		c.Games[i], err = in.add(ctx, g)
		if err != nil {
			return nil, err
		}
		added = append(added, g.ID)
	}
	return added, activatePlayers(ctx, tx, phone.TableID, c.Games...)
}

// importPlayers finds or adds everyone whom the games' logs name, and returns their IDs by name.
func importPlayers(ctx context.Context, tx *transaction, table int64, c history.Collection) (map[string]int64, error) {
	colours, err := coloursToImport(ctx, tx, table, c.Colours)
	if err != nil {
		return nil, err
	}
	retired := map[string]bool{}
	for _, name := range c.Retired {
		retired[name] = true
	}
	var players []tables.Player
	byName := map[string]int64{}
	for _, g := range c.Games {
		for _, rev := range g.Versions(game.SetupKey) {
			for _, name := range rev.Setup.Names() {
				if _, met := byName[name]; !met {
					byName[name] = 0
					players = append(players, tables.Player{Name: name, Retired: retired[name], Colour: colours[name]})
				}
			}
		}
	}
	ids, err := seatPlayers(ctx, tx, table, players)
	for i, id := range ids {
		byName[players[i].Name] = id
	}
	return byName, err
}

// importer maps the phones and players that a file names to the table's own.
type importer struct {
	tx      *transaction
	table   int64
	phones  map[tables.Phone]tables.Phone
	players map[string]int64
}

// add returns the game as it is stored.
func (in importer) add(ctx context.Context, g game.Game) (stored game.Game, err error) {
	g.TableID = in.table
	g.Log = slices.Clone(g.Log)
	for i, rev := range g.Log {
		g.Log[i].Phone, err = in.storedPhone(ctx, rev.Phone)
		if err != nil {
			return g, err
		}
		if rev.Kind() == game.SetupChange {
			g.Setup = in.withStoredPlayers(*rev.Setup)
			g.Log[i].Setup = new(g.Setup)
		}
	}
	return g, insertGameOnly(ctx, in.tx, g)
}

func (in importer) withStoredPlayers(setup game.Setup) game.Setup {
	names := setup.Names()
	setup.Players = make([]tables.Player, len(names))
	for seat, name := range names {
		setup.Players[seat] = tables.Player{ID: in.players[name], Name: name}
	}
	return setup
}

// storedPhone stores a phone from a file's log with no device, like one that has left the table.
func (in importer) storedPhone(ctx context.Context, named tables.Phone) (tables.Phone, error) {
	if phone, met := in.phones[named]; met {
		return phone, nil
	}
	phone, err := first(list(ctx, in.tx, phoneColumns, `
		INSERT INTO phones (household_id, number, name, joined_at) VALUES (?, ?, ?, 0)
		RETURNING id, household_id, number, name, joined_at, guest`, in.table, named.Number, named.Name))
	in.phones[named] = phone
	return phone, err
}
