package merge

import (
	"slices"

	"amerikaner/internal/game"
)

// isOpen reports whether a line has two versions that only the table can choose between. It is false if only the phone
// has corrected the row, or has undone it and entered it anew.
func (l Line) isOpen() bool { return l.isPair() && !l.Agrees && l.Sheet.status != changed }

// AsksOneOrTwo reports whether the line's two rounds may be one hand, and may be two.
func (l Line) AsksOneOrTwo() bool {
	return l.isOpen() && l.Phone.commonKey == "" && l.Phone.Round.Kind.IsRound()
}

// SaysTheSame reports whether a line has two rows that differ in nothing that is scored.
func (l Line) SaysTheSame() bool {
	return l.isPair() && game.SameHand(l.Sheet.Round, l.Phone.Round, l.Rules())
}

// hasBidAndPoints reports whether a line says the same twice: as a bid with tricks on one side, and as points on the other.
func (l Line) hasBidAndPoints() bool {
	return l.SaysTheSame() && l.Sheet.Round.Kind != l.Phone.Round.Kind
}

// Questions lists the lines that ask "one hand or two?".
func (c *Comparison) Questions() []Line {
	return slices.DeleteFunc(c.Lines(ByTime), func(line Line) bool { return !line.AsksOneOrTwo() })
}

// Lines lists both sides as the page shows them. Two lookalikes share one line, at the place of the sheet's row.
func (c *Comparison) Lines(order Order) []Line {
	var lines []Line
	for _, line := range order.arrange(c.lines) {
		if line.Phone == nil {
			line.Phone = line.Sheet.lookalike
		}
		if line.Sheet != nil || line.Phone.lookalike == nil {
			lines = append(lines, line)
		}
	}
	return lines
}

// splitFalsePairs parts two rounds that differ, if one of them has a likelier partner elsewhere.
//
// The phone has Kari's hand, a line-up and Anne's hand. The sheet has the line-up and then Kari's hand, which align
// pairs with Anne's. Once they are parted, the two rounds for Kari's hand can become lookalikes.
func splitFalsePairs(lines []Line) []Line {
	hasBetter := func(pair Line) bool {
		own := max(likelihoodOf(pair.Sheet, pair.Phone), alike)
		return slices.ContainsFunc(lines, func(other Line) bool {
			if other.Agrees {
				return false
			}
			return likelihoodOf(ifNew(other.Sheet), pair.Phone) > own || likelihoodOf(pair.Sheet, ifNew(other.Phone)) > own
		})
	}
	split := make([]Line, 0, len(lines))
	for _, line := range lines {
		if line.isPair() && !line.Agrees && line.Phone.isNew() && line.Phone.Round.Kind.IsRound() && hasBetter(line) {
			split = append(split, Line{Sheet: line.Sheet}, Line{Phone: line.Phone})
		} else {
			split = append(split, line)
		}
	}
	return split
}

// ifNew is nil unless there is a row, and it is new on its side.
func ifNew(row *Row) *Row {
	if row == nil || !row.isNew() {
		return nil
	}
	return row
}

// markLookalikes finds new rounds that resemble each other, but that align could not pair.
//
// The sheet has Kari's hand and then Anne's, and the phone has Anne's and then Kari's. Only one of those can be paired
// without changing an order, so the other two rows become lookalikes. Each keeps its own place, in case they turn out
// to be two hands.
func markLookalikes(lines []Line) {
	for _, atLeast := range []likelihood{equal, alikeAndAtOnce, alike} {
		markLookalikesThatAre(atLeast, lines)
	}
}

func markLookalikesThatAre(atLeast likelihood, lines []Line) {
	var onlyOnSheet []*Row
	for _, line := range lines {
		if line.Phone == nil && line.Sheet.isNew() && line.Sheet.hand != ofTheDraft {
			onlyOnSheet = append(onlyOnSheet, line.Sheet)
		}
	}
	for _, line := range lines {
		phone := line.Phone
		if line.Sheet != nil || !phone.isNew() || phone.lookalike != nil || !phone.Round.Kind.IsRound() {
			continue
		}
		i := slices.IndexFunc(onlyOnSheet, func(sheet *Row) bool {
			return sheet.lookalike == nil && likelihoodOf(sheet, phone) >= atLeast
		})
		if i >= 0 {
			sheet := onlyOnSheet[i]
			sheet.lookalike = phone
			phone.lookalike = sheet
			sheet.status = added // it is put to the vote, however late it was saved
		}
	}
}

// pairRepeat handles a hand that is entered twice although the phones are in step.
//
// Anne saves "Kari bids 8", and it appears on Ola's phone. Ola does not notice, and enters the same hand. The two
// rounds become lookalikes, as if his phone had not seen hers, so that the table is asked.
func (c *Comparison) pairRepeat(lines []Line) []Line {
	isHand := func(line Line) bool { return line.Phone != nil && !comesBetweenHands(line.Phone.Round) }
	first := slices.IndexFunc(lines, func(line Line) bool { return isHand(line) && line.Phone.isNew() })
	if first < 0 || lines[first].Agrees {
		return lines
	}
	above := first - 1
	for above >= 0 && !isHand(lines[above]) {
		above--
	}
	if above < 0 || !c.repeats(lines[above], lines[first].Phone) {
		return lines
	}
	sheet, phone := lines[above].Sheet, lines[first].Phone
	if likelihoodOf(lines[first].Sheet, phone) >= max(likelihoodOf(sheet, phone), alike) {
		return lines // it is paired already, with a round that the phone had not seen and that is at least as likely
	}
	sheet.status = added
	sheet.commonKey = ""
	sheet.lookalike = phone
	phone.lookalike = sheet
	lines[above].Phone = nil
	lines[above].Agrees = false
	if rival := lines[first].Sheet; rival != nil {
		return slices.Replace(lines, first, first+1, Line{Phone: phone}, Line{Sheet: rival})
	}
	return lines
}

// repeats reports whether the phone's first new round may be the same hand as the line above it.
func (c *Comparison) repeats(above Line, row *Row) bool {
	phoneEnteredBoth := above.Phone.entry.ID != ""
	if !above.Agrees || phoneEnteredBoth {
		return false
	}
	next := game.Revision{Round: &row.Round, Phone: row.By, At: row.At}
	return mayRepeat(c.Game, c.Game.Newest(above.Sheet.Key), next, mistakesInAPush)
}

// Unanswered reports whether a line asks a question, and the choice has ticked neither of its rows.
func (l Line) Unanswered(choice Choice) bool {
	return l.isOpen() && !choice.Ticks[l.Sheet.Key] && !choice.Ticks[l.Phone.Key]
}

// Untouched is the choice before anything has been tapped. In a line with two versions, neither is ticked. If the page
// asks "one hand or two?", the rounds that only one side has are ticked, since every answer counts them. Otherwise the
// choice is the sheet as it stands.
func (c *Comparison) Untouched() Choice {
	counts := onTheSheet
	if len(c.Questions()) > 0 {
		counts = preferringSheet
	}
	return c.ticking(func(line Line, row *Row) bool { return !line.isOpen() && counts(line, row) })
}
