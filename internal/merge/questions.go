package merge

import (
	"slices"

	"amerikaner/internal/game"
)

// isOpen reports whether a line has two accounts that only the table can choose between.
// A row that the phone alone has corrected, or undone and entered anew, is not open.
func (l Line) isOpen() bool { return l.isPair() && !l.Agrees && l.Sheet.status != changed }

// AsksOneOrTwo reports whether the line's two rounds may be one hand, and may be two.
func (l Line) AsksOneOrTwo() bool {
	return l.isOpen() && l.Phone.twin == "" && l.Phone.Round.Kind.IsRound()
}

// SaysTheSame reports whether a line has two accounts that differ in nothing that is scored.
func (l Line) SaysTheSame() bool {
	return l.isPair() && game.SameButForCards(l.Sheet.Round, l.Phone.Round)
}

// Questions lists the lines that ask "one hand or two?".
func (c *Comparison) Questions() []Line {
	return slices.DeleteFunc(c.Lines(ByTime), func(line Line) bool { return !line.AsksOneOrTwo() })
}

// Lines lists both sheets as the table is shown them. Two lookalikes share the line of the sheet's.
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

// markLookalikes finds the new rounds that resemble each other but could not be lined up, because the phones
// entered the hands in different orders. Each stays in its own place, in case they turn out to be two hands.
func markLookalikes(lines []Line) {
	var onlyOnSheet []*Row
	for _, line := range lines {
		if line.Phone == nil && line.Sheet.isNew() && line.Sheet.account != ofTheDraft {
			onlyOnSheet = append(onlyOnSheet, line.Sheet)
		}
	}
	for _, line := range lines {
		phone := line.Phone
		if line.Sheet != nil || !phone.isNew() || phone.lookalike != nil || !phone.Round.Kind.IsRound() {
			continue
		}
		i := slices.IndexFunc(onlyOnSheet, func(sheet *Row) bool {
			return sheet.lookalike == nil && resemblesAnyVersion(sheet, phone.Round)
		})
		if i >= 0 {
			sheet := onlyOnSheet[i]
			sheet.lookalike, phone.lookalike = phone, sheet
			sheet.status = added // it is put to the vote, however late it was saved
		}
	}
}

// pairRepeat handles a phone that has seen another phone's round arrive, and has then entered that hand too.
// The two become lookalikes, as if the phone had not seen the first.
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
	sheet.status, sheet.twin = added, ""
	sheet.lookalike, phone.lookalike = phone, sheet
	lines[above].Phone, lines[above].Agrees = nil, false
	if rival := lines[first].Sheet; rival != nil {
		return slices.Replace(lines, first, first+1, Line{Phone: phone}, Line{Sheet: rival})
	}
	return lines
}

func (c *Comparison) repeats(above Line, row *Row) bool {
	phoneEnteredBoth := above.Phone.entry.ID != ""
	if !above.Agrees || phoneEnteredBoth {
		return false
	}
	next := game.Revision{Round: &row.Round, Phone: row.By, At: row.At}
	return mayRepeat(c.Game.Newest(above.Sheet.Key), next, mistakesInAPush)
}

// Unanswered reports whether a choice has yet to say which of a line's accounts count.
func (l Line) Unanswered(choice Choice) bool {
	return l.isOpen() && !choice.Ticks[l.Sheet.Key] && !choice.Ticks[l.Phone.Key]
}

// Untouched is the choice that taps on the rows start from. Where two accounts meet, neither is ticked.
// With a question on the page, the rounds that only one side has are ticked, since every answer counts them.
// With none, the sheet starts as it stands.
func (c *Comparison) Untouched() Choice {
	counts := onTheSheet
	if len(c.Questions()) > 0 {
		counts = withSheetsAccounts
	}
	return c.ticking(func(line Line, row *Row) bool { return !line.isOpen() && counts(line, row) })
}
