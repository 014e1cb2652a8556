package db

import (
	"cmp"
	"context"
	"crypto/rand"
	"crypto/subtle"
	"errors"

	"amerikaner/internal/game"
	"amerikaner/internal/tables"
)

// comparedInSQL is how many of a secret's characters an index is searched for. SQL stops comparing at the first
// difference, so its timing could give those away. The rest are compared in constant time.
const comparedInSQL = 3

// tableBySecret returns the ID of the table that has a secret, or ErrNotFound. The query selects a table's ID and a
// secret, for each secret that is BETWEEN ?1 AND ?2.
func tableBySecret(ctx context.Context, q querier, secret, query string) (int64, error) {
	type candidate struct {
		table  int64
		secret []byte
	}
	if len(secret) <= comparedInSQL {
		return 0, game.ErrNotFound
	}
	start := secret[:comparedInSQL]
	candidates, err := list(ctx, q, func(c *candidate) []any { return []any{&c.table, &c.secret} }, query, start, start+"~")
	for _, c := range candidates {
		if subtle.ConstantTimeCompare(c.secret, []byte(secret)) == 1 {
			return c.table, nil
		}
	}
	return 0, cmp.Or(err, game.ErrNotFound)
}

// Invitation returns what an invite, a guest link or a recovery key leads to.
func (s *Store) Invitation(ctx context.Context, secret string) (tables.Invitation, error) {
	return invitation(ctx, s.readers, secret)
}

func invitation(ctx context.Context, q querier, secret string) (invited tables.Invitation, err error) {
	id, err := tableBySecret(ctx, q, secret, `SELECT id, invite FROM households WHERE invite BETWEEN ?1 AND ?2`)
	if errors.Is(err, game.ErrNotFound) {
		id, err = tableBySecret(ctx, q, secret, `SELECT id, guest_invite FROM households WHERE guest_invite BETWEEN ?1 AND ?2`)
		invited = tables.Invitation{Guest: true}
	}
	if errors.Is(err, game.ErrNotFound) {
		id, err = tableBySecret(ctx, q, hashOfKey(secret), `SELECT id, recovery FROM households WHERE recovery BETWEEN ?1 AND ?2`)
		invited = tables.Invitation{ByKey: true}
	}
	if err != nil {
		return tables.Invitation{}, err
	}
	invited.Table, err = first(listTables(ctx, q, `WHERE id = ?`, id))
	invited.Table.Invite = secret
	return invited, err
}

// Links returns the secrets of a table's links.
func (s *Store) Links(ctx context.Context, table int64) (tables.Links, error) {
	return first(list(ctx, s.readers, func(l *tables.Links) []any { return []any{&l.Invite, &l.Guest, &l.Board} },
		`SELECT invite, guest_invite, board FROM households WHERE id = ?`, table))
}

// BoardsTable returns the ID of the table whose board has this secret.
func (s *Store) BoardsTable(ctx context.Context, secret string) (int64, error) {
	return tableBySecret(ctx, s.readers, secret, `SELECT id, board FROM households WHERE board BETWEEN ?1 AND ?2`)
}

// WatchedGame returns the game that a read-only link shows.
func (s *Store) WatchedGame(ctx context.Context, watch string) (game.Game, error) {
	table, err := tableBySecret(ctx, s.readers, watch, `SELECT household_id, watch FROM games WHERE watch BETWEEN ?1 AND ?2`)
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
