package db

import (
	"cmp"
	"context"
	"crypto/sha256"
	"encoding/hex"
	"encoding/json"
	"errors"
	"time"

	"amerikaner/internal/game"
	"amerikaner/internal/merge"
	"amerikaner/internal/offline/replica"
	"amerikaner/internal/tables"
)

// approvalRecord is a row of the table questions: a request for a member's approval of a game, and any answer to it.
type approvalRecord struct {
	id, phoneID                       int64
	gameID, duplicateOf, hash, answer string
	content                           []byte
	behind                            time.Duration
}

func listApprovals(ctx context.Context, q querier, table int64, where string, args ...any) ([]approvalRecord, error) {
	return list(ctx, q, func(r *approvalRecord) []any {
		return []any{&r.id, &r.phoneID, &r.gameID, &r.duplicateOf, &r.hash, &r.answer, &r.content, &r.behind}
	}, `SELECT id, phone_id, public_id, twin, mark, answer, content, behind FROM questions WHERE household_id = ? AND `+where,
		append([]any{table}, args...)...)
}

// hashOf identifies a version of an unsent game. It leaves out what can change without anyone having played, such as the open bid.
func hashOf(w replica.Unsent) string {
	content, _ := json.Marshal([]any{w.Game.Log, w.Game.Binned, w.Game.Received.Disputed}) // plain data cannot fail
	sum := sha256.Sum256(content)
	return hex.EncodeToString(sum[:12])
}

// mustAsk is the error that rolls back an unsent game because it may be a duplicate. It has the ID of the table's own game.
type mustAsk struct{ duplicateOf string }

func (mustAsk) Error() string { return "a member must be asked" }

// requestApproval replaces any other open question about the game. The same question about the same game changes nothing.
func requestApproval(ctx context.Context, tx *transaction, incoming incomingGame, duplicateOf string) error {
	content, err := asJSON(incoming.Unsent)
	if err != nil {
		return err
	}
	_, err = tx.ExecContext(ctx, `
		DELETE FROM questions WHERE household_id = ?1 AND phone_id = ?2 AND public_id = ?3 AND twin != ?4 AND answer = '';
		INSERT INTO questions (household_id, phone_id, public_id, twin, mark, content, behind) VALUES (?1, ?2, ?3, ?4, ?5, ?6, ?7)
		ON CONFLICT DO UPDATE SET mark = ?5, content = ?6, behind = ?7, answer = '' WHERE mark != ?5`,
		incoming.table.ID, incoming.from.Phone.ID, incoming.Game.ID, duplicateOf, hashOf(incoming.Unsent), content, int64(incoming.behind))
	return err
}

// OpenQuestions counts a table's questions that have no answer.
func (s *Store) OpenQuestions(ctx context.Context, table int64) (int, error) {
	return first(list(ctx, s.readers, only[int], `SELECT count(*) FROM questions WHERE household_id = ? AND answer = ''`, table))
}

// NextQuestion is the oldest that has no answer, or ErrNotFound.
func (s *Store) NextQuestion(ctx context.Context, member tables.Phone) (replica.Question, error) {
	record, err := first(listApprovals(ctx, s.readers, member.TableID, `answer = '' ORDER BY id LIMIT 1`))
	if err != nil {
		return replica.Question{}, err
	}
	incoming, err := record.incomingGame(ctx, s.readers, merge.Sender{Phone: member})
	if err != nil {
		return replica.Question{}, err
	}
	own, err := readCopy(incoming)
	if err != nil { // two of its players may have been merged since. It can still be shown, and turned down.
		own.Game = incoming.Game.Replay(replica.AsNamed())
	}
	question := replica.Question{ID: record.id, Hash: record.hash, Phone: incoming.from.Phone, Sent: own.Game, OneOrTwo: record.duplicateOf != ""}
	known, err := loadGameEvenIfBinned(ctx, s.readers, member.TableID, cmp.Or(record.duplicateOf, record.gameID))
	switch {
	case errors.Is(err, game.ErrNotFound):
		return question, nil
	case question.OneOrTwo || incoming.Seen > 0:
		question.Known = &known
	}
	return question, err
}

// incomingGame rebuilds the game in a question, as if its phone sent it again at the time of the member's answer.
func (r approvalRecord) incomingGame(ctx context.Context, q querier, member merge.Sender) (incoming incomingGame, err error) {
	incoming.table, err = copyOfTable(ctx, q, member.Phone)
	if err != nil {
		return incoming, err
	}
	phones, err := phonesByID(ctx, q, incoming.table.ID)
	incoming.from = merge.Sender{Phone: phones[r.phoneID], Now: member.Now}
	incoming.behind = r.behind
	return incoming, errors.Join(err, json.Unmarshal(r.content, &incoming.Unsent))
}
