package merge

import (
	"slices"
	"time"

	"amerikaner/internal/game"
	"amerikaner/scoring"
)

// Draft is the half-filled round on a phone's screen. It comes after all the entries of the phone's push.
type Draft struct {
	// Round is as much as has been tapped, with who is dealt in. It has no kind before the bid, or the first points.
	Round scoring.Round
	// Written lists the seats that have got their points so far, in a paper round.
	Written []int
	// Alone tells a bidder who plays with no partner from one whose partner has not been tapped yet.
	Alone bool
	// Begun is when its bid was tapped, if that is known.
	Begun time.Time
	// Whole says that only Save is left.
	Whole bool
}

// PartnerIsMissing reports whether the partner is yet to be tapped.
func (d Draft) PartnerIsMissing() bool {
	return d.Round.Kind.HasPartner() && d.Round.Partner == scoring.NoSeat && !d.Alone
}

// isPlayed reports whether the draft has something that is known only after the hand: tricks or points.
func (d Draft) isPlayed() bool { return len(d.Round.Tricks) > 0 || len(d.Written) > 0 }

// Verdict is what a phone is to do with its draft. Scripts know the values.
type Verdict string

// The verdicts.
const (
	// Current is a draft that is still the next round. The phone goes on with it.
	Current Verdict = "current"
	// Redundant is a draft that the phone can drop. The sheet has that round already, or it is only a bid that was never played.
	Redundant Verdict = "spent"
	// Conflicting is a whole draft of a hand that another phone has saved differently. The phone pushes it, and the two are compared.
	Conflicting Verdict = "rival"
	// ConflictingUnfinished is like Conflicting, but the player must finish it first, since half a round has no points to compare.
	ConflictingUnfinished Verdict = "overtaken"
	// Interrupted is a draft that does not fit a line-up that was saved meanwhile. The phone offers to enter it above that line-up.
	Interrupted Verdict = "interrupted"
)

// Judgement is a Verdict, and the row on the sheet that it concerns, if there is one.
type Judgement struct {
	Verdict Verdict
	Row     string
}

// judge works out what has become of a draft, given the push that came with it. For a draft with no bid, Current means
// that whatever is tapped next is the next round.
func (s State) judge(push Push, draft Draft) Judgement {
	rounds, lineup := s.Compare(push).unseenAtTheEnd(draft)
	if i := slices.IndexFunc(rounds, draft.agreesWith); i >= 0 {
		return Judgement{Redundant, rounds[i].Key}
	}
	over := s.Game.IsOver()
	switch {
	case len(rounds) == 0 && lineup == "" && !over:
		return Judgement{Verdict: Current}
	case draft.Round.Kind == "":
		return Judgement{Verdict: Redundant}
	case len(rounds) == 0 && !over:
		if s.outlasts(draft, lineup) {
			return Judgement{Verdict: Current}
		}
		return Judgement{Interrupted, lineup}
	case !draft.isPlayed() && (len(rounds) != 1 || rounds[0].Round.Kind == scoring.Redeal):
		// The bid was never played, since the game was stopped or the cards dealt again, or play has gone well past it.
		return Judgement{Verdict: Redundant}
	case draft.Whole:
		return Judgement{Verdict: Conflicting}
	case len(rounds) == 0:
		return Judgement{Verdict: ConflictingUnfinished}
	}
	likest := max(slices.IndexFunc(rounds, func(row *Row) bool { return row.Round.Bidder == draft.Round.Bidder }), 0)
	return Judgement{ConflictingUnfinished, rounds[likest].Key}
}

// unseenAtTheEnd looks at the sheet's rows below the last one that the phone has. It returns the rounds there that
// could be the draft's hand, and the key of the first line-up there.
func (c *Comparison) unseenAtTheEnd(draft Draft) (rounds []*Row, lineup string) {
	for _, line := range c.lines {
		row := line.Sheet
		switch {
		case line.Agrees, line.isPair() && !row.isNew():
			rounds = nil
			lineup = ""
		case line.isPair() && row.resembles(line.Phone.Round) && !draft.mayBe(row):
			// It is the hand of one of the phone's entries.
		case row == nil, !row.isNew(), row.hand == ofRoundSeen:
		case draft.Begun.Sub(row.At) > sameMoment && c.Received.waited(row.Key) && !draft.mayBe(row):
			// It was played well before the draft, and has only been waiting for a choice.
		case row.Round.Kind.IsRound(), row.Round.Kind == scoring.Redeal && draft.endsWith(row):
			rounds = append(rounds, row)
		case row.Round.Kind == scoring.Lineup && lineup == "":
			lineup = row.Key
		}
	}
	return rounds, lineup
}

// endsWith reports whether a redeal on the sheet is the draft itself, or was saved after the draft's bid and so cancels it.
func (d Draft) endsWith(redeal *Row) bool {
	return d.Round.Kind == scoring.Redeal || !d.isPlayed() && redeal.At.After(d.Begun)
}

// mayBe reports whether a row could be the draft's hand. It could if the draft's bidder is its bidder or partner, or
// if either names no bidder because it has only points, or no bid yet.
func (d Draft) mayBe(row *Row) bool {
	if !d.Round.Kind.HasBidder() || row.Round.Kind == scoring.Paper {
		return true
	}
	return d.Round.Bidder == row.Round.Bidder || d.Round.Bidder == row.Round.Partner
}

// outlasts reports whether a draft can still be finished after a line-up, with the same people and as many cards.
func (s State) outlasts(draft Draft, lineup string) bool {
	g := s.Game
	then, now := g.SeatingAt(game.Target{Before: lineup}), g.SeatingAt(g.NextRound())
	dealtIn := then.Pick(draft.Round.Named(), draft.Round.DealtIn, then.Seated)
	return g.Interrupted == nil && now.CanDealIn(dealtIn) && now.Rules.Tricks == then.Rules.Tricks
}

// agreesWith reports whether a row has everything that has been tapped in the draft, or had before a small correction.
func (d Draft) agreesWith(row *Row) bool {
	return slices.ContainsFunc(row.versions, func(saved scoring.Round) bool {
		bidIsKnownNow := saved.Kind == scoring.Paper && row.Round.Kind.HasTricks() && d.Round.Kind.HasTricks()
		return !bidIsKnownNow && row.resembles(saved) && d.isPartOf(saved, *row.rules)
	})
}

// isPartOf reports whether the draft could be finished as a saved round, or as one that scores the same.
func (d Draft) isPartOf(saved scoring.Round, rules scoring.Rules) bool {
	switch {
	case d.Round.Kind == scoring.Paper:
		return d.isWrittenIn(rules.AsPaper(saved))
	case saved.Kind == scoring.Paper:
		return slices.ContainsFunc(rules.Readings(saved), d.isTappedIn)
	}
	return d.isTappedIn(saved)
}

// completedBy is the draft's round, with the rest from a paper round if its points leave only one way to finish it.
// "Kari bids 9" and the points 9, 9, 2, 1 together tell the whole round.
func (d Draft) completedBy(saved scoring.Round, rules scoring.Rules) scoring.Round {
	readings := slices.DeleteFunc(rules.Readings(saved), func(reading scoring.Round) bool { return !d.isTappedIn(reading) })
	if len(readings) != 1 {
		return d.Round
	}
	return game.KeepingCards(readings[0], d.Round)
}

func (d Draft) isWrittenIn(paper scoring.Round) bool {
	differs := func(seat int) bool { return !paper.Includes(seat) || paper.PointsOf(seat) != d.Round.PointsOf(seat) }
	return paper.Kind == scoring.Paper && !slices.ContainsFunc(d.Written, differs)
}

func (d Draft) isTappedIn(saved scoring.Round) bool {
	tapped := d.Round
	partnerFits := tapped.Partner == saved.Partner || d.PartnerIsMissing()
	if tapped.Bidder != saved.Bidder || !sameContract(tapped, saved) || !partnerFits {
		return false
	}
	for seat, tricks := range tapped.Tricks {
		if taken, entered := saved.Tricks[seat]; !entered || taken != tricks {
			return false
		}
	}
	return true
}
