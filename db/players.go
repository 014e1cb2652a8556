package db

import (
	"cmp"
	"context"

	"amerikaner/internal/game"
	"amerikaner/internal/replica"
)

// isListed is true of a row in players that is one of its table's players now.
const isListed = `merged_into IS NULL AND NOT deleted`

// listPlayers includes those who have been merged or deleted. They keep a row, since old revisions name them.
func listPlayers(ctx context.Context, q querier, table int64) ([]replica.TablePlayer, error) {
	return list(ctx, q, func(p *replica.TablePlayer) []any {
		return []any{&p.ID, &p.Name, &p.Retired, &p.Colour, &p.MergedInto, &p.Deleted}
	},
		`SELECT id, name, retired, colour, coalesce(merged_into, 0), deleted FROM players WHERE household_id = ? ORDER BY name_key`, table)
}

// Players lists a table's players by name.
func (s *Store) Players(ctx context.Context, table int64) ([]game.Player, error) {
	records, err := listPlayers(ctx, s.readers, table)
	var players []game.Player
	for _, record := range records {
		if record.Listed() {
			players = append(players, record.Player)
		}
	}
	return players, err
}

// playersByID finds a table's players. The ID of one who has been merged leads to the one who was kept.
func playersByID(ctx context.Context, q querier, table int64) (map[int64]game.Player, error) {
	records, err := listPlayers(ctx, q, table)
	byID := make(map[int64]game.Player, len(records))
	for _, record := range records {
		byID[record.ID] = record.Player
	}
	for _, record := range records {
		if record.MergedInto != 0 {
			byID[record.ID] = byID[record.MergedInto]
		}
	}
	return byID, err
}

// seatPlayers returns the players' IDs, adding those whose names are new to the table.
func seatPlayers(ctx context.Context, tx *transaction, table int64, players []game.Player) ([]int64, error) {
	ids := make([]int64, len(players))
	for seat, p := range players {
		id, err := findOrAddPlayer(ctx, tx, table, p)
		if err != nil {
			return nil, err
		}
		ids[seat] = id
	}
	return ids, nil
}

func findOrAddPlayer(ctx context.Context, tx *transaction, table int64, p game.Player) (int64, error) {
	if p.ID != 0 {
		return p.ID, nil
	}
	// The update changes nothing. It is there to make RETURNING give a known player's ID.
	return first(list(ctx, tx, only[int64], `
		INSERT INTO players (household_id, name, name_key, retired, colour) VALUES (?, ?, ?, ?, ?)
		ON CONFLICT DO UPDATE SET name = name RETURNING id`, table, p.Name, game.Fold(p.Name), p.Retired, p.Colour))
}

// welcomePlayers follows a change of who takes part in a game. Those among them who have been deleted come back,
// and all who are new get a colour.
func welcomePlayers(ctx context.Context, tx *transaction, g game.Game) error {
	var playing []int64
	for _, p := range g.PlayersAt(g.Participants()) {
		// As in a setup, one with no ID goes by name.
		ids, err := list(ctx, tx, only[int64], `
			UPDATE players SET deleted = 0 WHERE household_id = ?1 AND iif(?2 = 0, name_key = ?3, id = ?2) RETURNING id`,
			g.TableID, p.ID, game.Fold(p.Name))
		if err != nil {
			return err
		}
		playing = append(playing, ids...)
	}
	return colourNewcomers(ctx, tx, g.TableID, playing)
}

// RetirePlayer stops offering a player for new games, or starts again.
func (s *Store) RetirePlayer(ctx context.Context, table, player int64, retired bool) error {
	return s.update(ctx, "retire a player", `UPDATE players SET retired = ? WHERE household_id = ? AND id = ? AND NOT deleted`, retired, table, player)
}

// MergePlayers makes one person of two, under the kept one's name. It is refused if they have ever sat
// in the same game, since that game would then have one person in two seats.
func (s *Store) MergePlayers(ctx context.Context, table, gone, kept int64) error {
	return s.write(ctx, "merge players", func(tx *transaction) error {
		players, err := playersByID(ctx, tx, table)
		if err != nil {
			return err
		}
		if players[gone].ID == 0 || players[kept].ID != kept || gone == kept {
			return game.ErrNotFound
		}
		gone = players[gone].ID // whoever they have become through earlier merges
		if gone == kept {       // the form was sent twice
			return nil
		}
		deleted, err := list(ctx, tx, only[int64], `SELECT id FROM players WHERE deleted AND id IN (?, ?)`, gone, kept)
		if err != nil || len(deleted) > 0 {
			return cmp.Or(err, game.ErrNotFound)
		}
		games, err := loadGames(ctx, tx, table, `TRUE`)
		if err != nil {
			return err
		}
		for _, g := range games {
			if g.EverSeated(gone, kept) {
				return game.Refusal{Cause: game.SatTogether, Text: g.Date}
			}
		}
		if err := passSpellingsOn(ctx, tx, table, players[gone], players[kept]); err != nil {
			return err
		}
		return mustMatch(tx.ExecContext(ctx,
			`UPDATE players SET merged_into = ?1, name = '', name_key = NULL WHERE household_id = ?2 AND ?3 IN (id, merged_into)`, kept, table, gone))
	})
}
