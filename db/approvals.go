package db

import (
	"context"
	"errors"
	"slices"

	"amerikaner/internal/game"
	"amerikaner/internal/merge"
	"amerikaner/internal/offline/replica"
	"amerikaner/internal/refusal"
)

// The answers to a question, as they are stored.
const (
	unanswered = ""
	yes        = "yes"
	no         = "no"
)

// approvals is what members have said, yes or no, about one phone's game.
type approvals []approvalRecord

func approvalsOf(ctx context.Context, q querier, incoming incomingGame) (approvals, error) {
	return listApprovals(ctx, q, incoming.table.ID, `phone_id = ? AND public_id = ? AND answer != ''`, incoming.from.Phone.ID, incoming.Game.ID)
}

// toGuest is the answer to "Should this count?". It holds only for the version that the member saw, so anything that
// the guest sends later is asked about again.
func (a approvals) toGuest(w replica.Unsent) string {
	if i := slices.IndexFunc(a, func(r approvalRecord) bool { return r.duplicateOf == "" && r.hash == hashOf(w) }); i >= 0 {
		return a[i].answer
	}
	return unanswered
}

// oneGameWith is the ID of the game that a member has said this one is, or "". That also holds for rounds that come later.
func (a approvals) oneGameWith() string {
	if i := slices.IndexFunc(a, func(r approvalRecord) bool { return r.duplicateOf != "" && r.answer == yes }); i >= 0 {
		return a[i].duplicateOf
	}
	return ""
}

// askIfDuplicate returns mustAsk if the copy may be one of the table's games, and nobody has said that they are two.
func (a approvals) askIfDuplicate(ctx context.Context, q querier, own merge.Copy, incoming incomingGame) error {
	var begunAfter int64
	if own.SentBack {
		// The server had this game before a restore. If it was last changed at 21:00, a game from 19:00 was already
		// there beside it, as a separate game. Only one begun after 21:00 can be the same game entered again.
		begunAfter = own.Game.ChangedAt().UnixMilli()
	}
	others, err := loadGames(ctx, q, incoming.table.ID, `binned = 0 AND played_on = ? AND started_at > ? AND public_id != ?`+oldestFirst,
		own.Game.Evening(), begunAfter, own.Game.ID)
	for _, other := range others {
		isItsOwn := other.Log[0].Phone.ID == incoming.from.Phone.ID && !own.SentBack
		isAnswered := slices.ContainsFunc(a, func(r approvalRecord) bool { return r.duplicateOf == other.ID })
		if !isItsOwn && !isAnswered && other.ID != incoming.Follows && own.MayBe(other) {
			return mustAsk{duplicateOf: other.ID}
		}
	}
	return err
}

// AnswerQuestion stores a member's yes or no, and receives the game if the answer allows it. The same answer again
// changes nothing. It is ErrConflict after the opposite answer, or if a guest has sent more than the member saw.
func (s *Store) AnswerQuestion(ctx context.Context, member merge.Sender, id int64, hash string, isYes bool) error {
	answer := no
	if isYes {
		answer = yes
	}
	errAnswered := errors.New("answered already")
	_, err := s.receiveOrAsk(ctx, member.Phone.TableID, func(tx *transaction) (incomingGame, error) {
		record, err := first(listApprovals(ctx, tx, member.Phone.TableID, `id = ?`, id))
		switch {
		case errors.Is(err, game.ErrNotFound), err == nil && record.duplicateOf == "" && record.hash != hash:
			return incomingGame{}, game.ErrConflict
		case err != nil:
			return incomingGame{}, err
		case record.answer == answer:
			return incomingGame{}, errAnswered
		case record.answer != unanswered:
			return incomingGame{}, game.ErrConflict
		}
		if _, err := tx.ExecContext(ctx, `UPDATE questions SET answer = ?, content = NULL WHERE id = ?`, answer, id); err != nil {
			return incomingGame{}, err
		}
		return record.incomingGame(ctx, tx, member)
	})
	if refusal.Is(err) {
		// The game was refused, which rolled the answer back too. Store the answer by itself, or this question would
		// stay first in line for ever. The phone still has the game, and is told the cause.
		return errors.Join(err, s.updateAt(ctx, member.Phone.TableID, "note an answer", `UPDATE questions SET answer = ?, content = NULL WHERE id = ?`, answer, id))
	}
	if errors.Is(err, errAnswered) {
		return nil
	}
	return err
}
