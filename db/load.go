package db

import (
	"context"
	"encoding/json"
	"fmt"
	"time"

	"amerikaner/scoring"
)

// storedSetup is a Setup as a revision's content. Seats are player IDs, so a rename touches no game.
type storedSetup struct {
	Setup
	Seats []int64 `json:"seats"`
}

// storedBid is the open bid. It counts only while Key is that of the next round and After that of
// the last, so that an undo cannot move it to another round.
type storedBid struct {
	After string        `json:"after"`
	Key   string        `json:"key"`
	Round scoring.Round `json:"round"`
}

type gameRecord struct {
	Game
	openBid []byte
}

type revisionRecord struct {
	Revision
	game, phone, at int64
	content         []byte
}

// Game returns a game from any table that the device sits at, and the device's phone there.
func (s *Store) Game(ctx context.Context, device, id string) (Game, Phone, error) {
	phone, err := first(list(ctx, s.readers, phoneColumns, selectPhones+`
		WHERE device = ? AND household_id = (SELECT household_id FROM games WHERE public_id = ?)`, device, id))
	if err != nil {
		return Game{}, Phone{}, err
	}
	game, err := loadGame(ctx, s.readers, phone.TableID, id)
	return game, phone, err
}

// RecentGames returns the games of a table that were last changed, newest first.
func (s *Store) RecentGames(ctx context.Context, table int64, count int) ([]Game, error) {
	return loadGames(ctx, s.readers, table, `binned = 0 ORDER BY changed_at DESC, id DESC LIMIT ?`, count)
}

func loadGame(ctx context.Context, q querier, table int64, id string) (Game, error) {
	return first(loadGames(ctx, q, table, `binned = 0 AND public_id = ?`, id))
}

// loadGames reads the games of one table that match the rest of a WHERE clause. It takes the same
// four queries however many there are.
func loadGames(ctx context.Context, q querier, table int64, where string, args ...any) ([]Game, error) {
	records, err := list(ctx, q, func(g *gameRecord) []any {
		return []any{&g.serial, &g.ID, &g.FileID, &g.Watch, &g.openBid}
	}, `SELECT id, public_id, file_id, watch, open_bid FROM games WHERE household_id = ? AND `+where,
		append([]any{table}, args...)...)
	if err != nil || len(records) == 0 {
		return nil, err
	}
	logs, err := loadLogs(ctx, q, table, records)
	if err != nil {
		return nil, err
	}
	games := make([]Game, 0, len(records))
	for _, record := range records {
		game := record.Game
		if len(logs[game.serial]) == 0 { // erased between the two queries
			continue
		}
		game.TableID = table
		game.replay(logs[game.serial])
		if err := game.readOpenBid(record.openBid); err != nil {
			return nil, err
		}
		games = append(games, game)
	}
	return games, nil
}

func (g *Game) readOpenBid(content []byte) error {
	if content == nil {
		return nil
	}
	var bid storedBid
	if err := json.Unmarshal(content, &bid); err != nil {
		return fmt.Errorf("read the open bid: %w", err)
	}
	if bid.Key == g.NextKey() && bid.After == g.lastRoundKey() && g.Rules.CheckContract(len(g.Players), bid.Round) == nil {
		g.OpenBid = &bid.Round
	}
	return nil
}

func loadLogs(ctx context.Context, q querier, table int64, games []gameRecord) (map[int64][]Revision, error) {
	serials := make([]int64, len(games))
	for i, game := range games {
		serials[i] = game.serial
	}
	wanted, err := json.Marshal(serials)
	if err != nil {
		return nil, err
	}
	records, err := list(ctx, q, func(r *revisionRecord) []any {
		return []any{&r.game, &r.Key, &r.Number, &r.Before, &r.content, &r.Restores, &r.phone, &r.at}
	}, `SELECT game_id, row_key, number, before_key, content, restores, phone_id, made_at FROM revisions
		WHERE game_id IN (SELECT value FROM json_each(?)) ORDER BY game_id, sequence`, string(wanted))
	if err != nil {
		return nil, err
	}
	// Read after the revisions, so that everyone whom they name is there.
	players, err := playersByID(ctx, q, table)
	if err != nil {
		return nil, err
	}
	phones, err := phonesByID(ctx, q, table)
	if err != nil {
		return nil, err
	}
	logs := make(map[int64][]Revision, len(games))
	for _, record := range records {
		record.At, record.Phone = time.UnixMilli(record.at).UTC(), phones[record.phone]
		if err := record.decode(players); err != nil {
			return nil, fmt.Errorf("read revision %d of %s: %w", record.Number, record.Key, err)
		}
		logs[record.game] = append(logs[record.game], record.Revision)
	}
	return logs, nil
}

func (r *revisionRecord) decode(players map[int64]Player) error {
	if r.content == nil {
		return nil
	}
	if r.Key != SetupKey {
		r.Round = new(scoring.Round)
		return json.Unmarshal(r.content, r.Round)
	}
	var stored storedSetup
	if err := json.Unmarshal(r.content, &stored); err != nil {
		return err
	}
	for _, id := range stored.Seats {
		stored.Players = append(stored.Players, players[id])
	}
	r.Setup = &stored.Setup
	return nil
}
