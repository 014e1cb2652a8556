package merge

import (
	"amerikaner/internal/game"
	"amerikaner/scoring"
)

// setups is the setup as the two sides last agreed on it, and as the phone has it. Entry is the phone's last change.
type setups struct {
	agreed, phone game.Setup
	entry         Entry
}

func (c *Comparison) heldSetups() setups {
	held := setups{agreed: c.seen.Setup, phone: c.seen.Setup}
	for _, entry := range c.Push.Entries {
		if entry.Setup == nil {
			continue
		}
		held.phone, held.entry = *entry.Setup, entry
		if c.Ledger.isMerged(entry) {
			held.agreed = held.phone
		}
	}
	return held
}

// mergeField takes the value that one side has changed. If both have, phoneWins decides.
func mergeField[T comparable](agreed, sheet, phone T, phoneWins bool) T {
	if phone != agreed && (sheet == agreed || phoneWins) {
		return phone
	}
	return sheet
}

// onto merges the phone's changes into the sheet's setup, field by field and rule by rule. It leaves the players alone.
// The error is a scoring.Problem if the rules do not go together.
func (s setups) onto(sheet game.Setup, phoneWins bool) (merged game.Setup, err error) {
	merged = sheet
	merged.FirstDealer = mergeField(s.agreed.FirstDealer, sheet.FirstDealer, s.phone.FirstDealer, phoneWins)
	merged.Date = mergeField(s.agreed.Date, sheet.Date, s.phone.Date, phoneWins)
	merged.Note = mergeField(s.agreed.Note, sheet.Note, s.phone.Note, phoneWins)
	merged.Stop = mergeField(s.agreed.Stop, sheet.Stop, s.phone.Stop, phoneWins)
	if s.phone.Rules == s.agreed.Rules {
		return merged, nil
	}
	agreed, phone, rules := s.agreed.Rules.Values(), s.phone.Rules.Values(), sheet.Rules.Values()
	for name, value := range rules {
		rules[name] = mergeField(agreed[name], value, phone[name], phoneWins)
	}
	merged.Rules, err = scoring.ParseRules(len(sheet.Start().Seated), rules)
	return merged, err
}

// SetupDispute is the setup with the sheet's values, and with the phone's, where both have changed a field.
func (c *Comparison) SetupDispute() (sheet, phone game.Setup, disputed bool) {
	sheet, sheetsProblem := c.setups.onto(c.Game.Setup, false)
	phone, phonesProblem := c.setups.onto(c.Game.Setup, true)
	if sheetsProblem != nil {
		sheet = c.Game.Setup
	}
	if phonesProblem != nil {
		phone = c.Game.WithPlayers(c.Game.Players, c.Game.Start().Seated)
		phone.Rules = c.setups.phone.Rules
	}
	return sheet, phone, !sheet.Equal(phone)
}
