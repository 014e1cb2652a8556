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

// Import adds what one of the device's tables does not have of a collection, all or none. It returns the IDs of the new
// games outside the bin. The table can be tables.CurrentTable or tables.OwnTable.
// The games must have been checked, and have FileIDs.
func (s *Store) Import(ctx context.Context, device string, table int64, c history.Collection) (added []string, err error) {
	at, err := s.PhoneFor(ctx, device, table)
	if err != nil {
		return nil, err
	}
	err = s.inTurn(ctx, at.TableID, func() error {
		c, err = s.missingPart(ctx, at.TableID, c)
		if err != nil {
			return err
		}
		if err := s.CheckRoomFor(ctx, at.TableID, c); err != nil {
			return err
		}
		var in importer
		return s.storeGames(ctx, gamesToStore{
			action: "import",
			table:  at.TableID,
			begin: func(tx *transaction) (int64, []game.Game, error) {
				phone, err := s.phoneOrNewTable(ctx, tx, device, cmp.Or(at.TableID, table))
				if err != nil {
					return 0, nil, err
				}
				in, err = beginImport(ctx, tx, phone, c)
				return phone.TableID, in.Games, err
			},
			store: func(tx *transaction, g game.Game) error { return in.store(ctx, tx, g) },
			finish: func(tx *transaction) error {
				added = idsOf(outsideTheBin(in.Games))
				return in.finish(ctx, tx)
			},
		})
	})
	return added, err
}

// missingPart cuts a collection down to what a table does not have, with the bin among its Games, and gives those IDs.
// It may read the whole history, so it is done before the write lock is taken.
func (s *Store) missingPart(ctx context.Context, table int64, c history.Collection) (history.Collection, error) {
	games := c.AllGames()
	presences, err := s.Presences(ctx, table, games)
	if err != nil {
		return c, err
	}
	c = c.WithOnly(history.Missing(games, presences))
	for i := range c.Games {
		c.Games[i].ID = game.NewID()
	}
	if len(c.Renames) == 0 {
		return c, nil
	}
	known, err := s.NameChanges(ctx, table)
	c.Renames = history.NewNameChanges(c.Renames, known)
	return c, err
}

// importer stores a collection at a table, in the three parts of gamesToStore.
type importer struct {
	history.Collection
	table int64
	// phones and players map those that the file names to the table's own.
	phones  map[tables.Phone]tables.Phone
	players map[string]int64
	// newIDs has the games' IDs by FileID, and idle the players whom none of them names.
	newIDs map[string]string
	idle   []string
}

// beginImport adds the players and the phones that the collection names.
func beginImport(ctx context.Context, tx *transaction, by tables.Phone, c history.Collection) (in importer, err error) {
	// A revision that names no phone is credited to the one that imports it.
	in = importer{Collection: c, table: by.TableID, phones: map[tables.Phone]tables.Phone{{}: by}}
	in.newIDs, in.idle = map[string]string{}, c.IdlePlayers()
	before, err := findNewestPeople(ctx, tx)
	if err != nil {
		return in, err
	}
	in.players, err = importPlayers(ctx, tx, in.table, c)
	if err != nil {
		return in, err
	}
	if err := in.deleteUnlisted(ctx, tx, before); err != nil {
		return in, err
	}
	for _, phone := range phonesBesideLogs(c) {
		if err := in.addPhone(ctx, tx, phone); err != nil {
			return in, err
		}
	}
	for _, g := range c.Games {
		in.newIDs[g.FileID] = g.ID
		for _, rev := range g.Log {
			if err := in.addPhone(ctx, tx, rev.Phone); err != nil {
				return in, err
			}
		}
	}
	return in, nil
}

// store stores one game at its TableID, with the table's own phones and players.
func (in importer) store(ctx context.Context, tx *transaction, g game.Game) error {
	g.Log = slices.Clone(g.Log)
	for i, rev := range g.Log {
		g.Log[i].Phone = in.phones[rev.Phone]
		if rev.Kind() == game.SetupChange {
			g.Setup = in.withStoredPlayers(*rev.Setup)
			g.Log[i].Setup = new(g.Setup)
		}
	}
	if err := insertGameOnly(ctx, tx, g); err != nil {
		return err
	}
	return in.storeExtras(ctx, tx, g)
}

// finish stores all that is not a game.
func (in importer) finish(ctx context.Context, tx *transaction) error {
	if err := in.listIdlePlayers(ctx, tx); err != nil {
		return err
	}
	games := outsideTheBin(in.Games)
	for i, g := range games {
		games[i].Setup = in.withStoredPlayers(g.Setup)
	}
	if err := activatePlayers(ctx, tx, in.table, games...); err != nil {
		return err
	}
	return withinReserve(ctx, tx, in.table, func(tx *transaction) error {
		if err := rememberSpellings(ctx, tx, in.table, in.Spellings); err != nil {
			return err
		}
		if err := in.storeRemembered(ctx, tx); err != nil {
			return err
		}
		if err := in.storeRenames(ctx, tx); err != nil {
			return err
		}
		if err := in.storeTournaments(ctx, tx); err != nil {
			return err
		}
		if err := importSeasons(ctx, tx, in.table, in.Seasons, idsOf(in.Games)); err != nil {
			return err
		}
		_, err := tx.ExecContext(ctx, `UPDATE households SET name = ? WHERE id = ? AND name = ''`, in.TableName, in.table)
		return err
	})
}

func idsOf(games []game.Game) (ids []string) {
	for _, g := range games {
		ids = append(ids, g.ID)
	}
	return ids
}

// importPlayers finds or adds the listed players and everyone whom the games' logs name, and returns their IDs by name.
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
	for _, name := range slices.Concat(c.Players, history.NamedIn(c.Games)) {
		if _, met := byName[name]; !met {
			byName[name] = 0
			players = append(players, tables.Player{Name: name, Retired: retired[name], Colour: colours[name]})
		}
	}
	ids, err := seatPlayers(ctx, tx, table, players)
	for i, id := range ids {
		byName[players[i].Name] = id
	}
	return byName, err
}

func (in importer) withStoredPlayers(setup game.Setup) game.Setup {
	names := setup.Names()
	setup.Players = make([]tables.Player, len(names))
	for seat, name := range names {
		setup.Players[seat] = tables.Player{ID: in.players[name], Name: name}
	}
	return setup
}

// addPhone stores a phone from a file's log with no device, like one that has left the table. It does so only once.
func (in importer) addPhone(ctx context.Context, tx *transaction, named tables.Phone) (err error) {
	if _, met := in.phones[named]; met {
		return nil
	}
	in.phones[named], err = first(list(ctx, tx, phoneColumns, `
		INSERT INTO phones (household_id, number, name, joined_at) VALUES (?, ?, ?, 0)
		RETURNING id, household_id, number, name, joined_at, guest`, in.table, named.Number, named.Name))
	return err
}
