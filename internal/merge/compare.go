package merge

import (
	"crypto/sha256"
	"encoding/hex"
	"fmt"
	"slices"

	"amerikaner/internal/game"
	"amerikaner/internal/tables"
	"amerikaner/scoring"
)

// Comparison is the phone's sheet lined up with the server's.
type Comparison struct {
	State
	Push Push
	// Players are the game's, and after them any whom only the phone has.
	Players []tables.Player

	// seen is the game as the phone last saw it.
	seen   game.Game
	seats  seatMap
	setups setups
	lines  []Line
}

// Compare lines a push up with the game as it is now.
func (s State) Compare(push Push) *Comparison {
	c := &Comparison{State: s, Push: push, seen: s.Game}
	if push.Seen < len(s.Game.Log) {
		c.seen = game.Replay(s.Game.Log[:push.Seen])
	}
	c.Players, c.seats = joinPlayers(s.Game, c.seen, push)
	c.lines = c.pairRepeat(splitFalsePairs(align(c.sides())))
	markLookalikes(c.lines)
	c.setups = c.replaySetups()
	return c
}

// Names lists the names of Players.
func (c *Comparison) Names() []string { return tables.NamesOf(c.Players) }

// Phone is the one that sent the push.
func (c *Comparison) Phone() tables.Phone { return c.Phones[c.Push.Entries[0].PhoneID] }

// HasTick reports whether one of the line's rows gets a checkbox, so that the table can keep it or leave it out. An
// adjustment, a redeal or a line-up that is new on the sheet gets none, unless the phone has a different version of it.
func (l Line) HasTick(row *Row) bool {
	switch {
	case l.Agrees, row.status == known:
		return false
	case l.isPair(), row == l.Phone:
		return true
	case row.isNew():
		return row.status == added && row.Round.Kind.IsRound()
	}
	return true
}

// disputedRows lists the rows that have a checkbox.
func (c *Comparison) disputedRows() []*Row {
	var rows []*Row
	for _, line := range c.lines {
		for _, row := range line.Rows() {
			if line.HasTick(row) {
				rows = append(rows, row)
			}
		}
	}
	return rows
}

// Hash changes whenever there is something else to choose between. An Answer carries it, so that a choice never acts
// on a row that the player was not shown.
func (c *Comparison) Hash() string {
	hash := sha256.New()
	for _, row := range c.disputedRows() {
		_, _ = fmt.Fprintln(hash, row.Key, len(c.Game.Versions(row.Key))) // a hash cannot fail
	}
	_, _ = fmt.Fprintln(hash, len(c.Push.Entries), c.Game.Binned)
	if _, _, disputed := c.SetupDispute(); disputed {
		_, _ = fmt.Fprintln(hash, c.Game.SetupNumber)
	}
	return hex.EncodeToString(hash.Sum(nil)[:8])
}

// phoneAdds lists the phone's rows that are new to the sheet, or differ from the sheet's.
func (c *Comparison) phoneAdds() []*Row {
	var rows []*Row
	for _, line := range c.lines {
		if line.Phone != nil && !line.Agrees {
			rows = append(rows, line.Phone)
		}
	}
	return rows
}

// SeatedBeforeSwap lists the names that the phone had, if a tournament's organiser has since swapped someone out of what
// looked like an unplayed game. Otherwise it is nil.
func (c *Comparison) SeatedBeforeSwap() []string {
	if c.Game.Tournament.ID == "" || len(c.Game.Rows) > 0 {
		return nil
	}
	then, now := c.seen.PlayerIDs(), c.Game.PlayerIDs()
	if slices.Equal(then, now[:min(len(then), len(now))]) {
		return nil
	}
	return c.seen.Names()
}

// EndedUnseen reports whether the game has ended since the phone saw it.
func (c *Comparison) EndedUnseen() bool { return c.Game.IsOver() && !c.seen.IsOver() }

// sidesConflict reports whether the two sheets show by themselves that someone must choose.
func (c *Comparison) sidesConflict() bool {
	_, _, setupDisputed := c.SetupDispute()
	return setupDisputed || c.bothChangedARow() || c.bothAdded() || c.roundIsSkipped()
}

// needsApproval is for two sheets that do not conflict. It reports whether someone must still choose, because the
// rules refuse a row, the game is over or in the bin, its people have been swapped, or the order of the rows changes
// the totals.
func (c *Comparison) needsApproval(combined Outcome) bool {
	if len(combined.Refused) > 0 {
		return true
	}
	addsMoreThanRedeals := slices.ContainsFunc(c.phoneAdds(), func(row *Row) bool { return row.Round.Kind != scoring.Redeal })
	removes := slices.ContainsFunc(c.disputedRows(), func(row *Row) bool { return row.status == changed })
	if !addsMoreThanRedeals && !removes {
		return false
	}
	return c.Game.Binned || c.EndedUnseen() || c.SeatedBeforeSwap() != nil || c.OrderMatters(combined)
}

func (c *Comparison) bothChangedARow() bool {
	return slices.ContainsFunc(c.lines, func(line Line) bool {
		crossed := line.Sheet == nil && line.Phone.commonKey != ""
		isContested := func(row *Row) bool { return row.status == contested }
		return !line.Agrees && (crossed || slices.ContainsFunc(line.Rows(), isContested))
	})
}

// bothAdded reports whether each side has a new row that the other does not have, and the two are of the same sort:
// two rounds, two adjustments or two line-ups. Notes change no points, so both are kept with no question.
func (c *Comparison) bothAdded() bool {
	newOnSheet := map[scoring.Kind]bool{}
	for _, line := range c.lines {
		if line.Sheet != nil && !line.Agrees && line.Sheet.isNew() && !line.Sheet.Round.IsNote() {
			newOnSheet[sortOf(line.Sheet.Round)] = true
		}
	}
	return slices.ContainsFunc(c.phoneAdds(), func(row *Row) bool {
		return row.isNew() && row.Round.Kind != scoring.Redeal && !row.Round.IsNote() && newOnSheet[sortOf(row.Round)]
	})
}

// roundIsSkipped reports whether both sides have the same new round, and only one of them has a new round above it.
//
// Ola's phone has "Kari bids 7" and then "Kari bids 8", and the sheet has only "Kari bids 8". The first may be a hand
// that the other phone missed, or Ola's first try at entering the second.
func (c *Comparison) roundIsSkipped() bool {
	oneSided := false
	for _, line := range c.lines {
		row := line.Rows()[0]
		if !row.isNew() || !row.Round.Kind.IsRound() {
			continue
		}
		if line.Agrees && oneSided {
			return true
		}
		oneSided = oneSided || !line.isPair()
	}
	return false
}

// OrderMatters reports whether the same rows would give other totals in another order. A bid of 9 where the defenders
// took 4 tricks is made with 13 cards each, and fails after a line-up that changed the deal to 12.
func (c *Comparison) OrderMatters(chosen Outcome) bool {
	for _, order := range c.Orders(chosen.Choice)[1:] {
		other := c.Outcome(Choice{Order: order, Ticks: chosen.Choice.Ticks})
		if len(other.Refused) == len(chosen.Refused) && !slices.Equal(other.Sheet.Totals, chosen.Sheet.Totals) {
			return true
		}
	}
	return false
}

// Fixable finds one of the phone's played rounds by its Key, if the rules refuse it at the place where it would go. A
// player can then replace it with a Fix.
func (c *Comparison) Fixable(key string) (row *Row, refused Refused, found bool) {
	rows := c.phoneAdds()
	i := slices.IndexFunc(rows, func(row *Row) bool { return row.Key == key })
	if i < 0 {
		return nil, Refused{}, false
	}
	choice := c.combined().Choice
	choice.Ticks[key] = true
	refused = c.Outcome(choice).Refused[key]
	return rows[i], refused, refused.CanBeFixed(rows[i])
}
