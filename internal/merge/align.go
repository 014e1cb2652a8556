package merge

import (
	"slices"

	"amerikaner/internal/game"
	"amerikaner/scoring"
)

// Line is one line of a comparison. It has a row from one side, or a row from each if they may record the same event.
type Line struct {
	Sheet, Phone *Row
	// Agrees is set for two rows that say the same, so that there is nothing to choose.
	Agrees bool
}

func (l Line) isPair() bool { return l.Sheet != nil && l.Phone != nil }

// Rules are those that the sheet's row is scored by. They are zero for a line with only a row of the phone's.
func (l Line) Rules() scoring.Rules {
	if l.Sheet == nil {
		return scoring.Rules{}
	}
	return *l.Sheet.rules
}

// Rows lists the line's one or two rows, the sheet's first.
func (l Line) Rows() []*Row {
	return slices.DeleteFunc([]*Row{l.Sheet, l.Phone}, func(row *Row) bool { return row == nil })
}

// match scores how likely it is that two rows record the same event. Each kind of match outweighs hundreds of the next
// weaker kind. The score decides only which rows are shown side by side: rows that differ are never merged without a question.
type match int64

const (
	noMatch match = 0
	// bothRedeals is the weakest, so that pairing two redeals never stops two rounds from being paired.
	bothRedeals match = 1
	// byChance is for two rows that differ, but may be the same event. The function weight adds to it.
	byChance match = 1 << 16
	// byOldContent is for a row on the sheet that said the same as the phone's until it was corrected.
	byOldContent match = 1 << 34
	// byContent is for two rows that say the same, also if one of them has only the points.
	byContent match = 1 << 42
	// byKey is for a row that the phone got from the server, or has sent before.
	byKey match = 1 << 50
)

func matchBetween(sheet, phone *Row) match {
	switch {
	case sheet.commonKey != "" && sheet.commonKey == phone.commonKey:
		return byKey
	case sheet.commonKey != "", phone.commonKey != "", sheet.status == known, sheet.hand == ofTheDraft:
		return noMatch
	case sortOf(sheet.Round) != sortOf(phone.Round):
		return noMatch
	case phone.Round.Kind == scoring.Redeal:
		return bothRedeals
	case game.SameHand(sheet.Round, phone.Round, *sheet.rules):
		return byContent
	case sheet.isNew() && wasCorrected(sheet, phone):
		return byOldContent
	case resemblesAnyVersion(sheet, phone.Round), sheet.hand == ofRoundUndoneOnPhone, bothAreNewRounds(sheet, phone):
		return byChance
	}
	return noMatch
}

// bothAreNewRounds reports whether each side has a round that the other had not seen.
func bothAreNewRounds(sheet, phone *Row) bool {
	// If this same phone saved the sheet's round while its push was waiting, that round is a later hand.
	playedOn := sheet.status == addedLater && sheet.By.ID == phone.By.ID
	return sheet.isNew() && sheet.Round.Kind.IsRound() && sheet.hand != ofRoundSeen && !playedOn
}

// wasCorrected reports whether the sheet's row first said the same as the phone's, and has since had one mistake
// corrected. A row that was undone, and entered anew a whole hand later, may be the next hand and not a correction.
func wasCorrected(sheet, phone *Row) bool {
	saidTheSame := func(version scoring.Round) bool { return game.Covers(version, phone.Round, *sheet.rules) }
	mayBeNextHand := sheet.reentered && sheet.At.Sub(phone.At) > sameMoment
	return !mayBeNextHand && sheet.resembles(phone.Round) && slices.ContainsFunc(sheet.versions, saidTheSame)
}

// weight is the match between two rows, plus a bonus for being alike and for being entered at about the same time.
//
// A pair that is one mistake apart gets a bonus of 20, and a pair that was entered at the same moment gets 14. A pair
// that is both gets 34, so it is preferred to either.
func weight(sheet, phone *Row) match {
	by := matchBetween(sheet, phone)
	if by < byChance {
		return by
	}
	apart := phone.At.Sub(sheet.At).Abs()
	evidence := 0
	switch {
	case resemblesAnyVersion(sheet, phone.Round):
		evidence += 20
	case shareDetails(sheet.Round, phone.Round, 2) && !shareDetails(sheet.Round, phone.Round, 3):
		evidence += 8
	}
	if apart <= sameMoment {
		evidence += 14
	}
	const anHour = 60
	tieBreak := match(max(anHour-apart.Minutes(), 0))
	return by + byChance*match(evidence) + tieBreak
}

func pair(sheet, phone *Row, by match) Line {
	agrees := by == byContent || by == byOldContent || by == bothRedeals || by == byKey && phone.status == known
	return Line{Sheet: sheet, Phone: phone, Agrees: agrees}
}

// align pairs the rows of the two sides so that their weights add up to as much as possible, as a diff does. The order
// of neither side changes.
func align(sheet, phone []*Row) []Line {
	var lines []Line
	// Most of a game is the same on both sides, and needs no search.
	for len(sheet) > 0 && len(phone) > 0 && matchBetween(sheet[0], phone[0]) == byKey {
		lines = append(lines, pair(sheet[0], phone[0], byKey))
		sheet, phone = sheet[1:], phone[1:]
	}
	best := bestMatches(sheet, phone)
	s, p := 0, 0
	for s < len(sheet) || p < len(phone) {
		var by match
		if s < len(sheet) && p < len(phone) {
			by = matchBetween(sheet[s], phone[p])
		}
		switch {
		case by != noMatch && best[s][p] == weight(sheet[s], phone[p])+best[s+1][p+1]:
			lines = append(lines, pair(sheet[s], phone[p], by))
			s, p = s+1, p+1
		case s < len(sheet) && best[s][p] == best[s+1][p]:
			lines = append(lines, Line{Sheet: sheet[s]})
			s++
		default:
			lines = append(lines, Line{Phone: phone[p]})
			p++
		}
	}
	// A row that the two sides have in different places stays where the sheet has it.
	return slices.DeleteFunc(lines, func(l Line) bool { return l.Sheet == nil && l.Phone.status == known })
}

// bestMatches is the table for align. At [s][p] it has the highest sum of weights for sheet[s:] and phone[p:].
func bestMatches(sheet, phone []*Row) [][]match {
	best := make([][]match, len(sheet)+1)
	for s := range best {
		best[s] = make([]match, len(phone)+1)
	}
	for s := range slices.Backward(sheet) {
		for p := range slices.Backward(phone) {
			best[s][p] = max(best[s+1][p], best[s][p+1], weight(sheet[s], phone[p])+best[s+1][p+1])
		}
	}
	return best
}

// Order says what comes first where each side has rows that the other does not have.
type Order string

// The orders.
const (
	ByTime     Order = "time"
	PhoneFirst Order = "phone"
	SheetFirst Order = "sheet"
)

func orders() []Order { return []Order{ByTime, PhoneFirst, SheetFirst} }

func (o Order) putsFirst(phone, sheet *Row) bool {
	return o == PhoneFirst || o == ByTime && phone.At.Before(sheet.At)
}

// arrange sorts each run of unpaired lines by this order. Pairs stay where they are.
func (o Order) arrange(lines []Line) []Line {
	var arranged, sheet, phone []Line
	for _, line := range lines {
		switch {
		case line.isPair():
			arranged = append(append(arranged, o.interleave(sheet, phone)...), line)
			sheet, phone = nil, nil
		case line.Sheet != nil:
			sheet = append(sheet, line)
		default:
			phone = append(phone, line)
		}
	}
	return append(arranged, o.interleave(sheet, phone)...)
}

func (o Order) interleave(sheet, phone []Line) []Line {
	var lines []Line
	for len(sheet) > 0 && len(phone) > 0 {
		// A row that the phone had seen always comes before the rows that the phone added.
		if sheet[0].Sheet.isNew() && o.putsFirst(phone[0].Phone, sheet[0].Sheet) {
			lines = append(lines, phone[0])
			phone = phone[1:]
		} else {
			lines = append(lines, sheet[0])
			sheet = sheet[1:]
		}
	}
	return slices.Concat(lines, sheet, phone)
}
