package db

import (
	"context"
	"crypto/rand"
	"errors"

	"amerikaner/internal/limits"
	"amerikaner/internal/offline/replica"
	"amerikaner/internal/tables"
)

// beginRun gives this start of the server a random token, which goes into every cursor. A restored database does not
// have the tokens of later starts, and that is how a restore is noticed.
//
// It ignores a failure, since a server must start on a full disk too. The last run then goes on.
func (s *Store) beginRun(ctx context.Context) {
	_, _ = s.writer.ExecContext(ctx, `INSERT INTO runs (token, changes) SELECT ?, changes FROM runs ORDER BY id DESC LIMIT 1`, rand.Text()[:16])
}

func lastChange(ctx context.Context, q querier) (cursor, error) {
	return first(list(ctx, q, func(c *cursor) []any { return []any{&c.token, &c.changes} },
		`SELECT token, changes FROM runs ORDER BY id DESC LIMIT 1`))
}

// Changes is what has changed since a device last updated its copy, given its cursor for each table.
func (s *Store) Changes(ctx context.Context, device string, cursors map[int64]string) (replica.Update, error) {
	phones, err := s.PhonesOf(ctx, device)
	if err != nil {
		return replica.Update{}, err
	}
	update, from, err := s.followCursors(ctx, device, phones, cursors)
	if err != nil {
		return update, err
	}
	for _, phone := range phones {
		if err := s.addChanges(ctx, &update, phone, from[phone.TableID]); err != nil {
			return update, err
		}
	}
	return update, nil
}

// addChanges reads in an order that misses nothing while others are writing: the cursor, the games, what has been
// erased, and last the people whom the games name.
func (s *Store) addChanges(ctx context.Context, update *replica.Update, phone tables.Phone, after int64) error {
	table := phone.TableID
	reached, err := lastChange(ctx, s.readers)
	if err != nil {
		return err
	}
	records, err := list(ctx, s.readers, changeColumns, `
		SELECT games.id, change, changed_at, households.created_at, coalesce(rematch, ''), coalesce(ledgers.content, '{}')
		FROM games JOIN households ON households.id = household_id LEFT JOIN ledgers ON game_id = games.id
		WHERE household_id = ? AND change > ? ORDER BY change LIMIT ?`, table, after, limits.GamesCopied)
	if err != nil {
		return err
	}
	if len(records) == limits.GamesCopied {
		update.More = true
		reached.changes = records[len(records)-1].change
	}
	games, gamesErr := changedGames(ctx, s.readers, table, records)
	erased, erasedErr := list(ctx, s.readers, only[string], `SELECT public_id FROM erased_games WHERE household_id = ? AND change > ?`, table, after)
	copied, tableErr := copyOfTable(ctx, s.readers, phone)
	update.Games = append(update.Games, games...)
	update.Erased = append(update.Erased, erased...)
	update.Tables = append(update.Tables, copied)
	reached.tableMade = copied.Made
	reached.joinedAt = phone.JoinedAt
	update.Cursors[table] = reached.String()
	return errors.Join(gamesErr, erasedErr, tableErr)
}

// changeRecord is what a copy needs of a game besides the game.Game.
type changeRecord struct {
	serial, change, changedAt, tableMade int64
	rematch, received                    string
}

func changeColumns(r *changeRecord) []any {
	return []any{&r.serial, &r.change, &r.changedAt, &r.tableMade, &r.rematch, &r.received}
}

func changedGames(ctx context.Context, q querier, table int64, records []changeRecord) ([]replica.Changed, error) {
	if len(records) == 0 {
		return nil, nil
	}
	bySerial := map[int64]changeRecord{}
	var serials []int64
	for _, record := range records {
		bySerial[record.serial] = record
		serials = append(serials, record.serial)
	}
	wanted, err := asJSON(serials)
	if err != nil {
		return nil, err
	}
	games, err := loadGames(ctx, q, table, `id IN (SELECT value FROM json_each(?))`, wanted)
	var changed []replica.Changed
	for _, g := range games {
		record := bySerial[g.Serial]
		copied := replica.GameOf(g)
		copied.TableMade = record.tableMade
		copied.Rematch = record.rematch
		received, damage := parseReceived(ctx, q, g, record.received)
		if damage != nil {
			continue
		}
		copied.Received = received
		listing := replica.ListingOf(g, record.tableMade, record.changedAt)
		listing.LogHash = replica.LogHash(g)
		changed = append(changed, replica.Changed{Listing: listing, Game: copied})
	}
	return changed, err
}

func copyOfTable(ctx context.Context, q querier, me tables.Phone) (replica.Table, error) {
	id := me.TableID
	table, nameErr := first(list(ctx, q, func(t *replica.Table) []any { return []any{&t.ID, &t.Name, &t.Made} },
		`SELECT id, name, created_at FROM households WHERE id = ?`, id))
	phones, phonesErr := list(ctx, q, phoneColumns, selectPhones+`WHERE household_id = ? ORDER BY id`, id)
	seated, seatedErr := list(ctx, q, only[int64], `SELECT id FROM phones WHERE household_id = ? AND device IS NOT NULL`, id)
	players, playersErr := listPlayers(ctx, q, id)
	seasons, seasonsErr := loadSeasons(ctx, q, id)
	renames, renamesErr := loadRenames(ctx, q, id, 0)
	tokens, tokensErr := loadPlayerTokens(ctx, q, id)
	spellings, spellingsErr := loadSpellings(ctx, q, id)
	tournaments, tournamentsErr := loadTournaments(ctx, q, id)
	table.Me = me.ID
	table.Tournaments = tournaments
	table.Phones = phones
	table.Seated = seated
	table.Players = players
	table.Seasons = seasons
	table.Renames = renames
	table.PlayerTokens = tokens
	table.Spellings = spellings
	return table, errors.Join(nameErr, phonesErr, seatedErr, playersErr, seasonsErr, renamesErr, tokensErr, spellingsErr, tournamentsErr)
}
