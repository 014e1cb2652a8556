package db

import (
	"cmp"
	"context"
	"crypto/sha256"
	"encoding/hex"
	"encoding/json"
	"errors"
	"slices"
	"time"

	"amerikaner/internal/game"
	"amerikaner/internal/merge"
	"amerikaner/internal/refusal"
	"amerikaner/internal/replica"
	"amerikaner/internal/tables"
)

// The answers to a question, as they are stored.
const (
	unanswered = ""
	yes        = "yes"
	no         = "no"
)

// questionRecord is a row of the table questions.
type questionRecord struct {
	id, phoneID                int64
	gameID, twin, mark, answer string
	content                    []byte
	behind                     time.Duration
}

func listQuestions(ctx context.Context, q querier, table int64, where string, args ...any) ([]questionRecord, error) {
	return list(ctx, q, func(r *questionRecord) []any {
		return []any{&r.id, &r.phoneID, &r.gameID, &r.twin, &r.mark, &r.answer, &r.content, &r.behind}
	}, `SELECT id, phone_id, public_id, twin, mark, answer, content, behind FROM questions WHERE household_id = ? AND `+where,
		append([]any{table}, args...)...)
}

// hashOf identifies a version of a waiting game. It leaves out what can change without anyone having played, such as
// the open bid.
func markOf(w replica.Waiting) string {
	content, _ := json.Marshal([]any{w.Game.Log, w.Game.Binned, w.Game.Ledger.Waiting}) // plain data cannot fail
	sum := sha256.Sum256(content)
	return hex.EncodeToString(sum[:12])
}

// mustAsk is the error that rolls back a waiting game because it may be a duplicate. It has the ID of the table's own
// game.
type mustAsk struct{ twin string }

func (mustAsk) Error() string { return "a member must be asked" }

// delivery is a waiting game with the players that the table has now, and the phone that it comes from.
type delivery struct {
	replica.Waiting
	table  replica.Table
	from   merge.Sender
	behind time.Duration
}

// receiveOrAsk receives the game that prepare returns. If a member must answer a question first, it stores only the
// question, with the latest version of the game inside it, so that the answer can take effect at once.
//
// There are two questions. "One game or two?" is asked if another phone seems to have begun the same game
// (merge.Copy.MayBe). "Should this count?" is asked if a guest has sent something that a guest may no longer change.
func (s *Store) receiveOrAsk(ctx context.Context, prepare func(*transaction) (delivery, error)) (arrival replica.Arrival, err error) {
	err = s.write(ctx, "receive a waiting game", func(tx *transaction) error {
		d, err := prepare(tx)
		if err == nil {
			arrival, err = s.receive(ctx, tx, d)
		}
		return err
	})
	question, found := errors.AsType[mustAsk](err)
	if !found && !game.IsForbidden(err) {
		return arrival, err
	}
	arrival = replica.Arrival{Held: replica.AskingAMember}
	if question.twin != "" {
		arrival.Held = replica.AskingOneOrTwo
	}
	return arrival, s.write(ctx, "ask about a waiting game", func(tx *transaction) error {
		d, err := prepare(tx)
		if err != nil {
			return err
		}
		return storeQuestion(ctx, tx, d, question.twin)
	})
}

// storeQuestion replaces any other open question about the game. The same question about the same game changes nothing.
func storeQuestion(ctx context.Context, tx *transaction, d delivery, twin string) error {
	content, err := asJSON(d.Waiting)
	if err != nil {
		return err
	}
	_, err = tx.ExecContext(ctx, `
		DELETE FROM questions WHERE household_id = ?1 AND phone_id = ?2 AND public_id = ?3 AND twin != ?4 AND answer = '';
		INSERT INTO questions (household_id, phone_id, public_id, twin, mark, content, behind) VALUES (?1, ?2, ?3, ?4, ?5, ?6, ?7)
		ON CONFLICT DO UPDATE SET mark = ?5, content = ?6, behind = ?7, answer = '' WHERE mark != ?5`,
		d.table.ID, d.from.Phone.ID, d.Game.ID, twin, markOf(d.Waiting), content, int64(d.behind))
	return err
}

// answers is what members have said about one phone's game.
type answers []questionRecord

func answersAbout(ctx context.Context, q querier, d delivery) (answers, error) {
	return listQuestions(ctx, q, d.table.ID, `phone_id = ? AND public_id = ? AND answer != ''`, d.from.Phone.ID, d.Game.ID)
}

// toGuest is the answer to "Should this count?". It holds only for the version that the member saw, so anything that
// the guest sends later is asked about again.
func (a answers) toGuest(w replica.Waiting) string {
	if i := slices.IndexFunc(a, func(r questionRecord) bool { return r.twin == "" && r.mark == markOf(w) }); i >= 0 {
		return a[i].answer
	}
	return unanswered
}

// oneGameWith is the ID of the game that a member has said this one is, or "". That also holds for rounds that come
// later.
func (a answers) oneGameWith() string {
	if i := slices.IndexFunc(a, func(r questionRecord) bool { return r.twin != "" && r.answer == yes }); i >= 0 {
		return a[i].twin
	}
	return ""
}

// askIfDuplicate returns mustAsk if the copy may be one of the table's games, and nobody has said that they are two.
func (a answers) askIfTwin(ctx context.Context, q querier, own merge.Copy, d delivery) error {
	var begunAfter int64
	if own.SentBack { // it has stood beside the older games before
		begunAfter = own.Game.ChangedAt().UnixMilli()
	}
	others, err := loadGames(ctx, q, d.table.ID, `binned = 0 AND played_on = ? AND started_at > ? AND public_id != ?`+oldestFirst,
		own.Game.Evening(), begunAfter, own.Game.ID)
	for _, other := range others {
		isItsOwn := other.Log[0].Phone.ID == d.from.Phone.ID && !own.SentBack
		isAnswered := slices.ContainsFunc(a, func(r questionRecord) bool { return r.twin == other.ID })
		if !isItsOwn && !isAnswered && other.ID != d.Follows && own.MayBe(other) {
			return mustAsk{twin: other.ID}
		}
	}
	return err
}

// OpenQuestions counts a table's questions that have no answer.
func (s *Store) OpenQuestions(ctx context.Context, table int64) (int, error) {
	return first(list(ctx, s.readers, only[int], `SELECT count(*) FROM questions WHERE household_id = ? AND answer = ''`, table))
}

// NextQuestion is the oldest that has no answer, or ErrNotFound.
func (s *Store) NextQuestion(ctx context.Context, member tables.Phone) (replica.Question, error) {
	record, err := first(listQuestions(ctx, s.readers, member.TableID, `answer = '' ORDER BY id LIMIT 1`))
	if err != nil {
		return replica.Question{}, err
	}
	d, err := record.delivery(ctx, s.readers, merge.Sender{Phone: member})
	if err != nil {
		return replica.Question{}, err
	}
	own, err := readCopy(d)
	if err != nil { // two of its players may have been merged since. It can still be shown, and turned down.
		own.Game = d.Game.Replay(replica.AsNamed())
	}
	question := replica.Question{ID: record.id, Mark: record.mark, Phone: d.from.Phone, Sent: own.Game, OneOrTwo: record.twin != ""}
	known, err := loadGameEvenIfBinned(ctx, s.readers, member.TableID, cmp.Or(record.twin, record.gameID))
	switch {
	case errors.Is(err, game.ErrNotFound):
		return question, nil
	case question.OneOrTwo || d.Seen > 0:
		question.Known = &known
	}
	return question, err
}

// incomingGame rebuilds the game in a question, as if its phone sent it again at the time of the member's answer.
func (r questionRecord) delivery(ctx context.Context, q querier, member merge.Sender) (d delivery, err error) {
	if d.table, err = copyOfTable(ctx, q, member.Phone); err != nil {
		return d, err
	}
	phones, err := phonesByID(ctx, q, d.table.ID)
	d.from, d.behind = merge.Sender{Phone: phones[r.phoneID], Now: member.Now}, r.behind
	return d, errors.Join(err, json.Unmarshal(r.content, &d.Waiting))
}

// AnswerQuestion stores a member's yes or no, and receives the game if the answer allows it. The same answer again
// changes nothing. It is ErrConflict after the opposite answer, or if a guest has sent more than the member saw.
func (s *Store) AnswerQuestion(ctx context.Context, member merge.Sender, id int64, mark string, isYes bool) error {
	answer := no
	if isYes {
		answer = yes
	}
	errAnswered := errors.New("answered already")
	_, err := s.receiveOrAsk(ctx, func(tx *transaction) (delivery, error) {
		record, err := first(listQuestions(ctx, tx, member.Phone.TableID, `id = ?`, id))
		switch {
		case errors.Is(err, game.ErrNotFound), err == nil && record.twin == "" && record.mark != mark:
			return delivery{}, game.ErrConflict
		case err != nil:
			return delivery{}, err
		case record.answer == answer:
			return delivery{}, errAnswered
		case record.answer != unanswered:
			return delivery{}, game.ErrConflict
		}
		if _, err := tx.ExecContext(ctx, `UPDATE questions SET answer = ?, content = NULL WHERE id = ?`, answer, id); err != nil {
			return delivery{}, err
		}
		return record.delivery(ctx, tx, member)
	})
	if refusal.Is(err) {
		// The answer stands, or the question would block the next. The phone still has the game, and is told the cause.
		return errors.Join(err, s.update(ctx, "note an answer", `UPDATE questions SET answer = ?, content = NULL WHERE id = ?`, answer, id))
	}
	if errors.Is(err, errAnswered) {
		return nil
	}
	return err
}
