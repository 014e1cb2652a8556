package db

import (
	"cmp"
	"context"
	"crypto/hmac"
	"crypto/sha256"
	"encoding/base32"
	"encoding/json"

	"amerikaner/internal/game"
	"amerikaner/internal/history"
	"amerikaner/internal/limits"
	"amerikaner/internal/refusal"
	"amerikaner/internal/tournament"
	"amerikaner/scoring"
)

// Tournaments lists a table's tournaments, the last made first.
func (s *Store) Tournaments(ctx context.Context, table int64) ([]tournament.Tournament, error) {
	return loadTournaments(ctx, s.readers, table)
}

func loadTournaments(ctx context.Context, q querier, table int64) ([]tournament.Tournament, error) {
	type record struct {
		id      string
		content []byte
	}
	records, err := list(ctx, q, func(r *record) []any { return []any{&r.id, &r.content} },
		`SELECT file_id, content FROM tournaments WHERE household_id = ? ORDER BY id DESC`, table)
	var all []tournament.Tournament
	for _, r := range records {
		// A damaged one keeps its games and its standings, and loses only its name and its rules.
		t := tournament.Tournament{Rules: tournament.UsualRules(scoring.Defaults(scoring.BestNumber))}
		_ = json.Unmarshal(r.content, &t)
		t.ID = r.id
		all = append(all, t)
	}
	return all, err
}

// loadPlayed reads a tournament with its games, or gives ErrNotFound.
func loadPlayed(ctx context.Context, q querier, table int64, id string) (tournament.Played, error) {
	all, err := loadTournaments(ctx, q, table)
	if err != nil {
		return tournament.Played{}, err
	}
	t, err := tournament.Find(all, id)
	if err != nil {
		return tournament.Played{}, err
	}
	games, err := find(ctx, q, history.Filter{Table: table, Tournament: id})
	return t.With(table, games), err
}

func insertTournament(ctx context.Context, tx *transaction, table int64, t tournament.Tournament) error {
	count, err := first(list(ctx, tx, only[int], `SELECT count(*) FROM tournaments WHERE household_id = ?`, table))
	if err != nil {
		return err
	}
	if count >= limits.Tournaments {
		return refusal.Error{Code: tournament.TooMany, Max: limits.Tournaments}
	}
	content, err := asJSON(t)
	if err != nil {
		return err
	}
	_, err = tx.ExecContext(ctx, `INSERT INTO tournaments (household_id, file_id, content) VALUES (?, ?, ?)`, table, t.ID, content)
	return err
}

func updateTournament(ctx context.Context, tx *transaction, table int64, t tournament.Tournament) error {
	content, err := asJSON(t)
	if err != nil {
		return err
	}
	return mustMatch(tx.ExecContext(ctx, `UPDATE tournaments SET content = ? WHERE household_id = ? AND file_id = ?`, content, table, t.ID))
}

// withTournament reads a tournament, and runs do before any other write at its table. Other tables need not wait.
func (s *Store) withTournament(ctx context.Context, table int64, id string, do func(tournament.Played) error) error {
	return s.inTurn(ctx, table, func() error {
		played, err := loadPlayed(ctx, s.readers, table, id)
		if err != nil {
			return err
		}
		return do(played)
	})
}

// EditTournament stores what edit makes of a tournament as it is now.
func (s *Store) EditTournament(ctx context.Context, table int64, id string, edit func(*tournament.Played) error) error {
	return s.withTournament(ctx, table, id, func(played tournament.Played) error {
		if err := edit(&played); err != nil {
			return err
		}
		if err := played.Check(); err != nil {
			return err
		}
		return s.writeInTurn(ctx, table, "edit a tournament", func(tx *transaction) error {
			return updateTournament(ctx, tx, table, played.Tournament)
		})
	})
}

// EndTournament crowns the winner. A last heat that nobody has begun goes in the bin. See tournament.Played.CheckEnding.
func (s *Store) EndTournament(ctx context.Context, table int64, id string, ending tournament.Ending) error {
	return s.withTournament(ctx, table, id, func(played tournament.Played) error {
		if played.Ended {
			return nil
		}
		if err := played.CheckEnding(ending); err != nil {
			return err
		}
		played.Ended = true
		return s.writeInTurn(ctx, table, "end a tournament", func(tx *transaction) error {
			if latest := played.Latest(); !latest.HasBegun() {
				if err := discardHeats(ctx, tx, table, id, latest.Number); err != nil {
					return err
				}
			}
			return updateTournament(ctx, tx, table, played.Tournament)
		})
	})
}

// DeleteTournament erases a tournament. Its games stay, as ordinary ones.
func (s *Store) DeleteTournament(ctx context.Context, table int64, id string) error {
	return s.erase(ctx, table, "delete a tournament", func(tx *transaction) error {
		if _, err := tx.ExecContext(ctx, `UPDATE games SET `+outOfTournament+` WHERE household_id = ? AND `+inTournament, table, id); err != nil {
			return err
		}
		return mustMatch(tx.ExecContext(ctx, `DELETE FROM tournaments WHERE household_id = ? AND file_id = ?`, table, id))
	})
}

// TournamentSecret is the secret of the link that lets guests in to a tournament. It follows from the table's guest
// link, so it is replaced along with that, but it does not give that link away.
func TournamentSecret(guestLink, id string) string {
	mac := hmac.New(sha256.New, []byte(guestLink))
	mac.Write([]byte(id))
	return base32.StdEncoding.EncodeToString(mac.Sum(nil)[:15])
}

// TournamentByLink returns the tournament that a link leads to, and the secret of its table's guest link.
func (s *Store) TournamentByLink(ctx context.Context, id, secret string) (played tournament.Played, guestLink string, err error) {
	type holder struct {
		table     int64
		guestLink string
	}
	holders, err := list(ctx, s.readers, func(h *holder) []any { return []any{&h.table, &h.guestLink} },
		`SELECT household_id, guest_invite FROM tournaments JOIN households ON households.id = household_id WHERE file_id = ?`, id)
	for _, h := range holders {
		if hmac.Equal([]byte(TournamentSecret(h.guestLink, id)), []byte(secret)) {
			played, err = loadPlayed(ctx, s.readers, h.table, id)
			return played, h.guestLink, err
		}
	}
	return played, "", cmp.Or(err, game.ErrNotFound)
}
