package merge

import (
	"slices"

	"amerikaner/internal/game"
	"amerikaner/scoring"
)

// Line is a row from one sheet, or a row from each if they are taken for the same event.
type Line struct {
	Sheet, Phone *Row
	// Agrees is set for two rows that leave nothing to choose.
	Agrees bool
}

func (l Line) isPair() bool { return l.Sheet != nil && l.Phone != nil }

// Rows lists the one or two that the line has.
func (l Line) Rows() []*Row {
	return slices.DeleteFunc([]*Row{l.Sheet, l.Phone}, func(row *Row) bool { return row == nil })
}

// bond is how likely it is that two rows are one event. Each kind outweighs hundreds of the next weaker one.
// It decides which rows are shown side by side. Only rows that say the same are merged with no question.
type bond int64

const (
	noBond bond = 0
	// bothRedeals agree, but must not pull rounds out of line.
	bothRedeals bond = 1
	// byChance is for two rows that may be one event. See weight.
	byChance     bond = 1 << 16
	byOldContent bond = 1 << 34
	byContent    bond = 1 << 42
	byKey        bond = 1 << 50
)

func bondBetween(sheet, phone *Row) bond {
	switch {
	case sheet.twin != "" && sheet.twin == phone.twin:
		return byKey
	case sheet.twin != "", phone.twin != "", sheet.status == known, sheet.account == ofTheDraft:
		return noBond
	case sortOf(sheet.Round) != sortOf(phone.Round):
		return noBond
	case phone.Round.Kind == scoring.Redeal:
		return bothRedeals
	case game.SameButForCards(sheet.Round, phone.Round):
		return byContent
	case sheet.isNew() && wasPutRight(sheet, phone.Round):
		return byOldContent
	case resemblesAnyVersion(sheet, phone.Round), sheet.account == ofRoundUndoneOnPhone, bothAreNewRounds(sheet, phone):
		return byChance
	}
	return noBond
}

func bothAreNewRounds(sheet, phone *Row) bool {
	// A phone that has had its answer and plays on is at the next hand.
	playedOn := sheet.status == addedLater && sheet.By.ID == phone.By.ID
	return sheet.isNew() && sheet.Round.Kind.IsRound() && sheet.account != ofRoundSeen && !playedOn
}

// wasPutRight reports whether a row first said the same as a round, and has since had a slip corrected.
func wasPutRight(sheet *Row, round scoring.Round) bool {
	saidTheSame := func(version scoring.Round) bool { return game.SameButForCards(version, round) }
	return resembles(sheet.Round, round) && slices.ContainsFunc(sheet.versions, saidTheSame)
}

// weight adds to a bond what speaks for the two rows being one event: that they are alike, and close in time.
// So a round with one slip, entered at the same moment, outweighs a pair that is only alike plus one that is only near.
func weight(sheet, phone *Row) bond {
	by := bondBetween(sheet, phone)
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
	tieBreak := bond(max(anHour-apart.Minutes(), 0))
	return by + byChance*bond(evidence) + tieBreak
}

func pair(sheet, phone *Row, by bond) Line {
	agrees := by == byContent || by == byOldContent || by == bothRedeals || by == byKey && phone.status == known
	return Line{Sheet: sheet, Phone: phone, Agrees: agrees}
}

// align lines the two sheets up so that the bonds add up to the most. Neither sheet's order changes.
func align(sheet, phone []*Row) []Line {
	var lines []Line
	// Most of a game is common ground, and needs no search.
	for len(sheet) > 0 && len(phone) > 0 && bondBetween(sheet[0], phone[0]) == byKey {
		lines = append(lines, pair(sheet[0], phone[0], byKey))
		sheet, phone = sheet[1:], phone[1:]
	}
	best := bestBonds(sheet, phone)
	s, p := 0, 0
	for s < len(sheet) || p < len(phone) {
		var by bond
		if s < len(sheet) && p < len(phone) {
			by = bondBetween(sheet[s], phone[p])
		}
		switch {
		case by != noBond && best[s][p] == weight(sheet[s], phone[p])+best[s+1][p+1]:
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

// bestBonds has, at [s][p], the most that the bonds can add up to from those rows on.
func bestBonds(sheet, phone []*Row) [][]bond {
	best := make([][]bond, len(sheet)+1)
	for s := range best {
		best[s] = make([]bond, len(phone)+1)
	}
	for s := range slices.Backward(sheet) {
		for p := range slices.Backward(phone) {
			best[s][p] = max(best[s+1][p], best[s][p+1], weight(sheet[s], phone[p])+best[s+1][p+1])
		}
	}
	return best
}

// Order says how the rows that only one side has are put in among each other.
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

// arrange orders each stretch of lines between two pairs.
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
		// What the phone had seen was there before anything that it added.
		if sheet[0].Sheet.isNew() && o.putsFirst(phone[0].Phone, sheet[0].Sheet) {
			lines, phone = append(lines, phone[0]), phone[1:]
		} else {
			lines, sheet = append(lines, sheet[0]), sheet[1:]
		}
	}
	return slices.Concat(lines, sheet, phone)
}
