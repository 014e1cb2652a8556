package merge

import (
	"amerikaner/internal/game"
	"amerikaner/internal/history"
)

// guestsDaysAway is for how many days a guest's games can wait on the phone, and still be accepted as if they had been
// sent at once. Nothing proves when they were played, so this is also how far back a guest could make one up. For an
// older game, a member is asked.
const guestsDaysAway = 30

// asAt turns a guest's clock back to when a revision was made, so that the guest's rights are those of that evening.
// It does so only for a time after the guest joined and within guestsDaysAway. A member's clock is left alone.
func (c Copy) asAt(index int, from Sender) Sender {
	then := c.timeOf(index)
	sinceJoining := then.UnixMilli() >= from.Phone.JoinedAt
	if from.Phone.Guest && sinceJoining && then.After(from.Now.AddDate(0, 0, -guestsDaysAway)) && then.Before(from.Now) {
		from.Now = then.In(from.Now.Location())
	}
	return from
}

// receiveLog merges a member's copy in one step. What a guest may change depends on the evening, so a guest's copy is
// merged one evening at a time, as if each had been sent that night.
func (s State) receiveLog(c Copy, from Sender) (_ State, err error) {
	if !from.Phone.Guest {
		return s.receiveCopy(c, from)
	}
	eveningOf := func(index int) string { return history.TonightAt(c.timeOf(index).In(from.Now.Location())).Name }
	var received string
	for last := max(c.Seen, 1); last < len(c.Game.Log)-1; last++ {
		evening := eveningOf(last)
		endsAnEvening := evening > received && evening < eveningOf(last+1)
		if isBelieved := c.asAt(last, from).Now.Before(from.Now); !endsAnEvening || !isBelieved {
			continue
		}
		received = evening
		thatEvening := c
		thatEvening.Game = game.Replay(c.Game.Log[:last+1])
		thatEvening.Receipts = nil
		s, err = s.receiveCopy(thatEvening, from)
		if err != nil {
			return State{}, err
		}
	}
	return s.receiveCopy(c, from)
}

// allowsRest reports whether the sender may write what the copy has beyond the shared start.
func (s State) allowsRest(c Copy, shared int, from Sender) bool {
	if !from.Phone.Guest {
		return true
	}
	push, err := c.pushAfter(shared, from)
	return err == nil && s.Compare(push).allowsEntries(from)
}
