package db

import (
	"cmp"
	"context"
	"errors"
	"slices"

	"amerikaner/internal/game"
	"amerikaner/internal/limits"
	"amerikaner/internal/offline/replica"
	"amerikaner/internal/refusal"
	"amerikaner/internal/tables"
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
func (s *Store) Players(ctx context.Context, table int64) ([]tables.Player, error) {
	records, err := listPlayers(ctx, s.readers, table)
	var players []tables.Player
	for _, record := range records {
		if record.Listed() {
			players = append(players, record.Player)
		}
	}
	return players, err
}

// playersByID finds a table's players. The ID of a merged player gives the player who was kept.
func playersByID(ctx context.Context, q querier, table int64) (map[int64]tables.Player, error) {
	records, err := listPlayers(ctx, q, table)
	byID := make(map[int64]tables.Player, len(records))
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

// seatPlayers returns the players' IDs, and adds those whose names are new to the table. The limit on players refuses
// only a new name, so a table that is over the limit can play on.
func seatPlayers(ctx context.Context, tx *transaction, table int64, players []tables.Player) ([]int64, error) {
	ids := tables.IDsOf(players)
	if !slices.Contains(ids, 0) {
		return ids, nil
	}
	listed, err := first(list(ctx, tx, only[int], `SELECT count(*) FROM players WHERE household_id = ? AND `+isListed, table))
	if err != nil {
		return nil, err
	}
	for seat, p := range players {
		id, err := findPlayer(ctx, tx, table, p)
		if errors.Is(err, game.ErrNotFound) {
			if listed >= limits.Players {
				return nil, refusal.Error{Code: tables.TooManyPlayers, Text: p.Name}
			}
			listed++
			id, err = addPlayer(ctx, tx, table, p)
		}
		if err != nil {
			return nil, err
		}
		ids[seat] = id
	}
	return ids, nil
}

// findPlayer returns a player's ID, and looks it up by name if they have none.
func findPlayer(ctx context.Context, q querier, table int64, p tables.Player) (int64, error) {
	if p.ID != 0 {
		return p.ID, nil
	}
	return first(list(ctx, q, only[int64], `SELECT id FROM players WHERE household_id = ? AND name_key = ?`, table, tables.Fold(p.Name)))
}

func addPlayer(ctx context.Context, tx *transaction, table int64, p tables.Player) (int64, error) {
	return first(list(ctx, tx, only[int64], `
		INSERT INTO players (household_id, name, name_key, retired, colour) VALUES (?, ?, ?, ?, ?) RETURNING id`,
		table, p.Name, tables.Fold(p.Name), p.Retired, p.Colour))
}

// activatePlayers must be called after a change to who takes part in some games. It brings back deleted players who
// now play, and gives new players a colour. It reads all the table's players, so call it once for many games.
func activatePlayers(ctx context.Context, tx *transaction, table int64, games ...game.Game) error {
	playing := make([][]int64, len(games))
	for i, g := range games {
		ids, err := seatPlayers(ctx, tx, table, g.PlayersAt(g.Participants()))
		if err != nil {
			return err
		}
		playing[i] = ids
	}
	wanted, err := asJSON(slices.Concat(playing...))
	if err != nil {
		return err
	}
	_, err = tx.ExecContext(ctx, `
		UPDATE players SET deleted = 0 WHERE household_id = ? AND deleted AND id IN (SELECT value FROM json_each(?))`, table, wanted)
	if err != nil {
		return err
	}
	return colourNewcomers(ctx, tx, table, playing)
}

// RetirePlayer stops offering a player for new games, or starts again.
func (s *Store) RetirePlayer(ctx context.Context, table, player int64, retired bool) error {
	return s.updateAt(ctx, table, "retire a player", `UPDATE players SET retired = ? WHERE household_id = ? AND id = ? AND NOT deleted`, retired, table, player)
}

// MergePlayers makes one person of two, under the kept one's name. It is refused if they have ever sat
// in the same game, since that game would then have one person in two seats.
func (s *Store) MergePlayers(ctx context.Context, table, gone, kept int64) error {
	return s.writeAt(ctx, table, "merge players", func(tx *transaction) error {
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
		if err := checkNeverMet(ctx, tx, table, gone, kept); err != nil {
			return err
		}
		if err := passSpellingsOn(ctx, tx, table, players[gone], players[kept]); err != nil {
			return err
		}
		return mustMatch(tx.ExecContext(ctx,
			`UPDATE players SET merged_into = ?1, name = '', name_key = NULL WHERE household_id = ?2 AND ?3 IN (id, merged_into)`, kept, table, gone))
	})
}

// checkNeverMet returns a refusal if two players have sat in a game at the same time, under any of its setups.
// It loads no other game, since every other write waits for it.
func checkNeverMet(ctx context.Context, tx *transaction, table, one, other int64) error {
	together, err := loadGames(ctx, tx, table, `EXISTS (
		SELECT 1 FROM revisions WHERE game_id = games.id AND row_key = 'game' AND 2 = (
			SELECT count(DISTINCT coalesce(merged_into, players.id)) FROM json_each(content, '$.seats') AS seat JOIN players ON players.id = seat.value
			WHERE coalesce(merged_into, players.id) IN (?, ?)))
		LIMIT 1`, one, other)
	if err != nil || len(together) == 0 {
		return err
	}
	return refusal.Error{Code: tables.SatTogether, Text: together[0].Date}
}
