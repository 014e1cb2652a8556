package merge

import (
	"errors"
	"slices"

	"amerikaner/internal/game"
	"amerikaner/scoring"
)

// PushRequest is all that a page's script sends for a game in one request.
type PushRequest struct {
	Push
	// Answers are the choices that the phone has made. The first EarlyAnswers of them came before any entry.
	Answers      []Answer
	EarlyAnswers int
	// Draft has no kind if the phone sent none.
	Draft Draft
	// FromFork is set if the page showed the phone's own log. Seen then counts only what came from the server. See Fork.
	FromFork bool
}

// Report is what a phone is told about its request.
type Report struct {
	Judgement
	// Waits says that its entries wait for a choice, and Outdated that one of its own choices came too late.
	Waits, Outdated bool
}

func (r PushRequest) applyTo(s State, from Sender) (Result, error) {
	var report Report
	push := r.Push
	if r.FromFork {
		push = s.Received.Forks[from.Phone.ID].seenBy(push, s.Received)
	}
	for i, answer := range r.Answers {
		decided, err := s.decide(answer, from)
		if errors.Is(err, game.ErrConflict) {
			report.Outdated = true
			continue
		}
		if err != nil {
			return Result{}, err
		}
		s = decided
		if i < r.EarlyAnswers {
			push.Adopted = append(push.Adopted, s.Received.Decisions[answer.Push].Rows...)
		}
	}
	if push.startsWithNextRound(s.Game) {
		push.Entries = slices.Clone(push.Entries)
		push.Entries[0].Round = withOpenBid(s.Game, push.Entries[0].Round)
	}
	push.Next = s.rowOfDraft(push, r.Draft)
	s, err := s.receive(push, from)
	if err != nil {
		return Result{}, err
	}
	report.Waits = s.Received.Waits(push)
	report.Judgement = Judgement{Redundant, push.Next}
	if push.Next == "" {
		report.Judgement = s.judge(push, r.Draft)
	}
	if report.Verdict == Redundant && s.Game.Position(report.Row) > 0 && !s.Game.Binned {
		noted := r.Draft.completedBy(*s.Game.Newest(report.Row).Round, s.Game.RulesAt(report.Row))
		s.Game, err = s.Game.WithDetails(report.Row, noted, from.Phone, from.Now)
	}
	return Result{State: s, Report: report}, err
}

// rowOfDraft finds the row on the sheet that is the same hand as the phone's half-filled round, or gives "".
// That row must have been played after everything in the push, so the push's rounds go above it.
//
// Ola saved "Kari bids 8" with no signal, and has begun on "Anne bids 9". Meanwhile another phone has saved only
// "Anne bids 9". That is his draft, so it is no rival to "Kari bids 8", and comes after it.
//
// A row that looks like one of the push's own rounds does not count, since Ola may be typing that round again.
func (s State) rowOfDraft(push Push, draft Draft) string {
	if len(push.Entries) == 0 || !draft.isPlayed() {
		return ""
	}
	judged := s.judge(push, draft)
	if judged.Verdict != Redundant || judged.Row == "" {
		return ""
	}
	saved := *s.Game.Newest(judged.Row).Round
	rules := s.Game.RulesAt(judged.Row)
	if slices.ContainsFunc(push.Standing(), func(round scoring.Round) bool { return resembles(round, saved, &rules) }) {
		return ""
	}
	return judged.Row
}
