package db

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"time"

	"amerikaner/internal/game"
	"amerikaner/internal/tables"
)

// lastYear is the last that a game file can hold.
const lastYear = 9999

// gameRecord is a row of the table games.
type gameRecord struct {
	serial, version   int64
	id, fileID, watch string
	openBid           []byte
	binned, disputed  bool
	smallHours        bool
	tournament        game.InTournament
}

// revisionRecord is a row of the table revisions.
type revisionRecord struct {
	game.Revision
	serial, phoneID, madeAt int64
	content                 []byte
}

// Game returns a game from any table that the device sits at, also from the bin, and the device's phone there.
func (s *Store) Game(ctx context.Context, device, id string) (game.Game, tables.Phone, error) {
	phone, err := phoneAtGame(ctx, s.readers, device, id)
	if err != nil {
		return game.Game{}, tables.Phone{}, err
	}
	g, err := s.cache.get(phone.TableID, id, func() (game.Game, error) { return loadGameEvenIfBinned(ctx, s.readers, phone.TableID, id) })
	return g, phone, err
}

func loadGame(ctx context.Context, q querier, table int64, id string) (game.Game, error) {
	return loadOne(ctx, q, table, `binned = 0 AND public_id = ?`, id)
}

func loadGameEvenIfBinned(ctx context.Context, q querier, table int64, id string) (game.Game, error) {
	return loadOne(ctx, q, table, `public_id = ?`, id)
}

func loadOne(ctx context.Context, q querier, table int64, where, id string) (game.Game, error) {
	games, err := loadGames(ctx, q, table, where, id)
	if err == nil && len(games) == 0 {
		err = whyMissing(ctx, q, table, id)
	}
	return first(games, err)
}

// loadGames reads the games of one table that match the rest of a WHERE clause. It takes the same
// four queries however many there are. A damaged game is set aside, and the answer is as if it were not there.
func loadGames(ctx context.Context, q querier, table int64, where string, args ...any) ([]game.Game, error) {
	aside := q.setAside().serials()
	records, err := list(ctx, q, func(g *gameRecord) []any {
		return []any{
			&g.serial, &g.version, &g.id, &g.fileID, &g.watch, &g.openBid, &g.binned, &g.smallHours,
			&g.tournament.ID, &g.tournament.Heat, &g.tournament.Number, &g.disputed,
		}
	}, `SELECT id, change, public_id, file_id, watch, open_bid, binned, small_hours, tournament, heat, number_in_heat, `+isDisputed+` FROM games
		WHERE household_id = ? AND id NOT IN (SELECT value FROM json_each(?)) AND `+where,
		append([]any{table, aside}, args...)...)
	if err != nil || len(records) == 0 {
		return nil, err
	}
	games, failure := replayAll(ctx, q, table, records)
	if !isDamage(failure) {
		return games, failure
	}
	for _, record := range records {
		_, cause := replayAll(ctx, q, table, []gameRecord{record})
		if err := q.setAside().add(ctx, q, table, record.id, cause); err != nil {
			return nil, err
		}
	}
	if q.setAside().serials() == aside { // no one game is to blame
		return nil, failure
	}
	return loadGames(ctx, q, table, where, args...)
}

func replayAll(ctx context.Context, q querier, table int64, records []gameRecord) ([]game.Game, error) {
	logs, err := loadLogs(ctx, q, table, records)
	if err != nil {
		return nil, err
	}
	games := make([]game.Game, 0, len(records))
	for _, record := range records {
		log := logs[record.serial]
		if len(log) == 0 { // erased between the two queries
			continue
		}
		g, err := record.replay(table, log)
		if err != nil {
			return nil, err
		}
		games = append(games, g)
	}
	return games, nil
}

func (r gameRecord) replay(table int64, log []game.Revision) (game.Game, error) {
	g, err := game.ReplayStored(log)
	if err != nil {
		return game.Game{}, asDamage("the log", err)
	}
	g.Serial = r.serial
	g.ID = r.id
	g.FileID = r.fileID
	g.Watch = r.watch
	g.TableID = table
	g.Binned = r.binned
	g.Disputed = r.disputed
	g.Version = r.version
	g.SmallHours = r.smallHours
	g.Tournament = r.tournament
	return g.WithBid(readBid(r.openBid)), nil
}

// readBid takes a damaged bid for none, since it is quick to enter again.
func readBid(content []byte) *game.PinnedBid {
	var bid game.PinnedBid
	if content == nil || json.Unmarshal(content, &bid) != nil {
		return nil
	}
	return &bid
}

// loadLogs returns each game's log by its serial.
func loadLogs(ctx context.Context, q querier, table int64, games []gameRecord) (map[int64][]game.Revision, error) {
	serials := make([]int64, len(games))
	for i, g := range games {
		serials[i] = g.serial
	}
	wanted, err := json.Marshal(serials)
	if err != nil {
		return nil, err
	}
	records, err := list(ctx, q, func(r *revisionRecord) []any {
		return []any{&r.serial, &r.Key, &r.Number, &r.Before, &r.content, &r.Restores, &r.phoneID, &r.madeAt}
	}, `SELECT game_id, row_key, number, before_key, content, restores, phone_id, made_at FROM revisions
		WHERE game_id IN (SELECT value FROM json_each(?)) ORDER BY game_id, sequence`, string(wanted))
	if errors.Is(err, errWrongType) {
		return nil, asDamage("a revision", err)
	}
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
	logs := make(map[int64][]game.Revision, len(games))
	for _, record := range records {
		rev, err := withContent(record.Revision, record.content, players)
		rev.At = time.UnixMilli(record.madeAt).UTC()
		if year := rev.At.Year(); year < 0 || year > lastYear {
			err = fmt.Errorf("it was made in the year %d", year)
		}
		if err != nil {
			return nil, asDamage(fmt.Sprintf("revision %d of %q", record.Number, record.Key), err)
		}
		rev.Phone = phones[record.phoneID]
		logs[record.serial] = append(logs[record.serial], rev)
	}
	return logs, nil
}
