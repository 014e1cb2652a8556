package merge

import (
	"amerikaner/internal/game"
)

// likelyCounts keeps one account of each event: the sheet's, unless the phone saw that and changed it.
func (c *Comparison) likelyCounts(line Line, row *Row) bool {
	switch {
	case row == line.Sheet:
		return row.status != changed
	case line.isPair():
		return line.Sheet.status == changed && !c.hasLookalike(row)
	}
	return row.status == added && !c.hasLookalike(row)
}

// lookalikes lists the lines whose round resembles one that the phone has added, and is not lined up with it. Two phones
// may have entered two hands in different orders, or a correction may have made a row into that hand.
func (c *Comparison) lookalikes(row *Row) []Line {
	var lines []Line
	for _, line := range c.lines {
		if row.isNew() && row.Round.Kind.IsRound() && line.Sheet != nil && line.Phone != row && line.mayBe(row) {
			lines = append(lines, line)
		}
	}
	return lines
}

func (c *Comparison) hasLookalike(row *Row) bool { return len(c.lookalikes(row)) > 0 }

// mayBe reports whether the sheet's row resembles a round, in a version that the phone has not seen.
func (l Line) mayBe(row *Row) bool {
	if l.Agrees {
		correctedSince := !game.SameButForCards(l.Sheet.Round, l.Phone.Round)
		return correctedSince && resembles(l.Sheet.Round, row.Round)
	}
	unseen := l.Sheet.isNew() || l.Sheet.status == contested
	return unseen && l.Sheet.account != ofTheDraft && mayBeOneHand(l.Sheet, row)
}

// Likeliest is what probably happened at the table. Of two rows that can be one hand, it counts one.
func (c *Comparison) Likeliest() Outcome {
	choice := c.ticking(c.likelyCounts)
	// Where the phone's row cannot stand in, the sheet's must stay.
	for _, line := range c.lines {
		if line.isPair() && line.HasTick(line.Sheet) && !choice.Ticks[line.Phone.Key] {
			choice.Ticks[line.Sheet.Key] = true
		}
	}
	return c.inBestOrder(choice)
}

// inBestOrder keeps the choice's order, unless another lets more of its rows onto the sheet.
func (c *Comparison) inBestOrder(choice Choice) Outcome {
	best := c.Outcome(choice)
	if len(best.Refused) == 0 {
		return best
	}
	for _, order := range c.Orders(choice)[1:] {
		if other := c.Outcome(Choice{Order: order, Ticks: choice.Ticks}); len(other.Refused) < len(best.Refused) {
			best = other
		}
	}
	return best
}
