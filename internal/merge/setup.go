package merge

import (
	"slices"

	"amerikaner/internal/game"
	"amerikaner/scoring"
)

// setups has the setup as the two sides last agreed on it, and as the phone has it now. The entry is the phone's last change.
type setups struct {
	agreed, phone game.Setup
	entry         Entry
	// unseenRows is set if the sheet has rows that the phone has not seen. The phone cannot then stop the game without
	// a question, since it would stop it at totals that it does not know.
	unseenRows bool
}

func (c *Comparison) replaySetups() setups {
	both := setups{agreed: c.seen.Setup, phone: c.seen.Setup}
	both.unseenRows = slices.ContainsFunc(c.lines, func(line Line) bool { return line.Phone == nil && line.Sheet.isNew() })
	for _, entry := range c.Push.Entries {
		if entry.Setup == nil {
			continue
		}
		both.phone = *entry.Setup
		both.entry = entry
		if c.Received.isMerged(entry) {
			both.agreed = both.phone
		}
	}
	return both
}

// winner is whose value a field gets if both sides have changed it.
type winner bool

const (
	sheetWins winner = false
	phoneWins winner = true
)

// mergeField is a three-way merge of one value.
func mergeField[T comparable](agreed, sheet, phone T, ifBoth winner) T {
	if phone != agreed && (sheet == agreed || ifBoth == phoneWins) {
		return phone
	}
	return sheet
}

// onto merges the phone's changes into the sheet's setup, field by field and rule by rule. It leaves the players alone.
// The error is a refusal if the rules do not go together.
func (s setups) onto(sheet game.Setup, ifBoth winner) (merged game.Setup, err error) {
	merged = sheet
	merged.FirstDealer = mergeField(s.agreed.FirstDealer, sheet.FirstDealer, s.phone.FirstDealer, ifBoth)
	merged.Date = mergeField(s.agreed.Date, sheet.Date, s.phone.Date, ifBoth)
	merged.Note = mergeField(s.agreed.Note, sheet.Note, s.phone.Note, ifBoth)
	if !s.unseenRows || ifBoth == phoneWins {
		merged.Stop = mergeField(s.agreed.Stop, sheet.Stop, s.phone.Stop, ifBoth)
	}
	if s.phone.Rules == s.agreed.Rules {
		return merged, nil
	}
	agreed := s.agreed.Rules.Values()
	phone := s.phone.Rules.Values()
	rules := sheet.Rules.Values()
	for name, value := range rules {
		rules[name] = mergeField(agreed[name], value, phone[name], ifBoth)
	}
	merged.Rules, err = scoring.ParseRules(len(sheet.Start().Seated), rules)
	return merged, err
}

// SetupDispute reports whether both sides have changed the same setting. It returns the merged setup twice: with the
// sheet's value for such a setting, and with the phone's.
func (c *Comparison) SetupDispute() (sheet, phone game.Setup, disputed bool) {
	sheet, sheetsProblem := c.setups.onto(c.Game.Setup, sheetWins)
	phone, phonesProblem := c.setups.onto(c.Game.Setup, phoneWins)
	if sheetsProblem != nil {
		sheet = c.Game.Setup
	}
	if phonesProblem != nil {
		phone = c.Game.Setup
		phone.Rules = c.setups.phone.Rules
	}
	return sheet, phone, !sheet.Equal(phone)
}
