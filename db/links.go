package db

import (
	"context"
	"crypto/rand"

	"amerikaner/internal/game"
	"amerikaner/internal/tables"
)

// Invitation returns what an invite or a guest link leads to.
func (s *Store) Invitation(ctx context.Context, secret string) (tables.Invitation, error) {
	return invitation(ctx, s.readers, secret)
}

func invitation(ctx context.Context, q querier, secret string) (tables.Invitation, error) {
	table, err := first(listTables(ctx, q, `WHERE invite = ?1 OR guest_invite = ?1`, secret))
	if err != nil {
		return tables.Invitation{}, err
	}
	guest := table.Invite != secret
	table.Invite = secret
	return tables.Invitation{Table: table, Guest: guest}, nil
}

// Links returns the secrets of a table's links.
func (s *Store) Links(ctx context.Context, table int64) (tables.Links, error) {
	return first(list(ctx, s.readers, func(l *tables.Links) []any { return []any{&l.Invite, &l.Guest, &l.Board} },
		`SELECT invite, guest_invite, board FROM households WHERE id = ?`, table))
}

// BoardsTable returns the ID of the table whose board has this secret.
func (s *Store) BoardsTable(ctx context.Context, secret string) (int64, error) {
	return first(list(ctx, s.readers, only[int64], `SELECT id FROM households WHERE board = ?`, secret))
}

// WatchedGame returns the game that a read-only link shows.
func (s *Store) WatchedGame(ctx context.Context, watch string) (game.Game, error) {
	table, err := first(list(ctx, s.readers, only[int64], `SELECT household_id FROM games WHERE watch = ?`, watch))
	if err != nil {
		return game.Game{}, err
	}
	return first(loadGames(ctx, s.readers, table, `binned = 0 AND watch = ?`, watch))
}

// ReplaceLink stops whichever of a table's links has this secret from working, and gives it a new one.
// Phones that have joined stay. A secret that has been replaced already changes nothing.
func (s *Store) ReplaceLink(ctx context.Context, table int64, secret string) error {
	return s.writeRevoking(ctx, table, "replace a link", func(tx *transaction) error {
		successors, err := list(ctx, tx, only[string], `
			SELECT ?3 FROM households WHERE id = ?1 AND ?2 IN (invite, guest_invite)
			UNION ALL SELECT ?3 FROM games WHERE household_id = ?1 AND watch = ?2
			UNION ALL SELECT ?4 FROM households WHERE id = ?1 AND board = ?2`, table, secret, rand.Text(), tables.NewBoardSecret())
		if err != nil || len(successors) == 0 {
			return err
		}
		// There is no end to how often a link can be replaced. Removing a phone, which replaces them all, is never refused.
		return withinReserve(ctx, tx, table, func(tx *transaction) error {
			return revoke(ctx, tx, table, revocation{Link: secret, NewLink: successors[0]})
		})
	})
}
