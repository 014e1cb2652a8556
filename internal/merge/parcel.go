package merge

import (
	"errors"
	"slices"

	"amerikaner/internal/game"
	"amerikaner/scoring"
)

// Parcel is all that a phone sends for a game in one request.
type Parcel struct {
	Push
	// Answers are the choices that the phone has made. The first EarlyAnswers of them came before any entry.
	Answers      []Answer
	EarlyAnswers int
	// Withdrawn are rounds that the first release's outbox takes back by their keys. See game.Game.Withdraw.
	Withdrawn []game.Revision
	// Draft has no kind if the phone sent none.
	Draft Draft
	// FromFork says that it was entered on top of the phone's own log, of which Seen is only the start.
	FromFork bool
}

// Report is what a phone is told about its parcel.
type Report struct {
	Judgement
	// Waits says that its entries wait for a choice, and Outdated that one of its own choices came too late.
	Waits, Outdated bool
}

// Deliver takes a parcel, all or nothing. The error is ErrForbidden or a refusal.
func (s State) Deliver(parcel Parcel, from Sender) (_ State, report Report, err error) {
	for _, sent := range parcel.Withdrawn {
		if s.Game.TakesWithdrawal(sent.Key, from.Phone.Guest, from.Now) {
			s.Game, err = s.Game.Append(from.Phone, from.Now, s.Game.Withdraw(from.Phone, sent).Revisions...)
			if err != nil {
				return State{}, Report{}, err
			}
		}
	}
	push := parcel.Push
	if parcel.FromFork {
		push = s.Ledger.Forks[from.Phone.ID].seenBy(push, s.Ledger)
	}
	for i, answer := range parcel.Answers {
		decided, err := s.Decide(answer, from)
		if errors.Is(err, game.ErrConflict) {
			report.Outdated = true
			continue
		}
		if err != nil {
			return State{}, Report{}, err
		}
		s = decided
		if i < parcel.EarlyAnswers {
			push.Adopted = append(push.Adopted, s.Ledger.Decisions[answer.Push].Rows...)
		}
	}
	push.Next = s.rowAfter(push, parcel.Draft)
	s, err = s.Receive(push, from)
	if err != nil {
		return State{}, Report{}, err
	}
	report.Waits = s.Ledger.Waits(push)
	report.Judgement = Judgement{Spent, push.Next}
	if push.Next == "" {
		report.Judgement = s.Judge(push, parcel.Draft)
	}
	if report.Verdict == Spent && !s.Game.Binned {
		s.Game, err = s.Game.WithCardsNoted(report.Row, parcel.Draft.Round, from.Phone, from.Now)
	}
	return s, report, err
}

// rowAfter is the row that agrees with a draft, if that shows it to be a later hand than the push's. It does not
// if the row resembles one of those, since the player may have been typing that one again.
func (s State) rowAfter(push Push, draft Draft) string {
	if len(push.Entries) == 0 || len(draft.Round.Tricks) == 0 {
		return ""
	}
	judged := s.Judge(push, draft)
	if judged.Verdict != Spent || judged.Row == "" {
		return ""
	}
	saved := *s.Game.Newest(judged.Row).Round
	if slices.ContainsFunc(push.Standing(), func(round scoring.Round) bool { return resembles(round, saved) }) {
		return ""
	}
	return judged.Row
}
