package db

import (
	"context"
	"slices"
)

// Player is a person at a table.
type Player struct {
	ID   int64
	Name string
	// Retired players are no longer offered for new games.
	Retired    bool
	mergedInto int64
}

func listPlayers(ctx context.Context, q querier, table int64) ([]Player, error) {
	return list(ctx, q, func(p *Player) []any { return []any{&p.ID, &p.Name, &p.Retired, &p.mergedInto} },
		`SELECT id, name, retired, coalesce(merged_into, 0) FROM players WHERE household_id = ? ORDER BY name_key`, table)
}

// Players lists a table's players by name.
func (s *Store) Players(ctx context.Context, table int64) ([]Player, error) {
	players, err := listPlayers(ctx, s.readers, table)
	return slices.DeleteFunc(players, func(p Player) bool { return p.mergedInto != 0 }), err
}

// playersByID gives a merged player's ID the player who was kept.
func playersByID(ctx context.Context, q querier, table int64) (map[int64]Player, error) {
	players, err := listPlayers(ctx, q, table)
	byID := make(map[int64]Player, len(players))
	for _, p := range players {
		byID[p.ID] = p
	}
	for _, p := range players {
		if p.mergedInto != 0 {
			byID[p.ID] = byID[p.mergedInto]
		}
	}
	return byID, err
}

// seatPlayers returns the players' IDs, adding those whose names are new to the table.
func seatPlayers(ctx context.Context, tx *transaction, table int64, players []Player) ([]int64, error) {
	ids := make([]int64, len(players))
	for seat, p := range players {
		if ids[seat] = p.ID; p.ID != 0 {
			continue
		}
		// The update changes nothing. It is there to make RETURNING give a known player's ID.
		var err error
		ids[seat], err = first(list(ctx, tx, only[int64], `
			INSERT INTO players (household_id, name, name_key, retired) VALUES (?, ?, ?, ?)
			ON CONFLICT DO UPDATE SET name = name RETURNING id`, table, p.Name, Fold(p.Name), p.Retired))
		if err != nil {
			return nil, err
		}
	}
	return ids, nil
}

// RenamePlayer changes a name in every game at once, and touches no row.
func (s *Store) RenamePlayer(ctx context.Context, table, player int64, name string) error {
	if err := CheckNames(name); err != nil {
		return err
	}
	return s.write(ctx, "rename a player", func(tx *transaction) error {
		others, err := list(ctx, tx, only[string],
			`SELECT name FROM players WHERE household_id = ? AND name_key = ? AND id != ?`, table, Fold(name), player)
		if err != nil {
			return err
		}
		if len(others) > 0 {
			return Refusal{Cause: NameTaken, Text: others[0]}
		}
		return mustMatch(tx.ExecContext(ctx,
			`UPDATE players SET name = ?, name_key = ? WHERE household_id = ? AND id = ? AND merged_into IS NULL`,
			name, Fold(name), table, player))
	})
}

// RetirePlayer stops offering a player for new games, or starts again.
func (s *Store) RetirePlayer(ctx context.Context, table, player int64, retired bool) error {
	return s.update(ctx, "retire a player", `UPDATE players SET retired = ? WHERE household_id = ? AND id = ?`, retired, table, player)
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
			return ErrNotFound
		}
		if gone = players[gone].ID; gone == kept { // a repeat
			return nil
		}
		games, err := loadGames(ctx, tx, table, `TRUE`)
		if err != nil {
			return err
		}
		for _, g := range games {
			for _, rev := range g.Versions(SetupKey) {
				if rev.Setup.SeatOf(gone) >= 0 && rev.Setup.SeatOf(kept) >= 0 {
					return Refusal{Cause: SatTogether, Text: g.Date}
				}
			}
		}
		return mustMatch(tx.ExecContext(ctx,
			`UPDATE players SET merged_into = ?1, name = '', name_key = NULL WHERE household_id = ?2 AND ?3 IN (id, merged_into)`, kept, table, gone))
	})
}
