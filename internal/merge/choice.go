package merge

import (
	"maps"
	"slices"
	"strings"

	"amerikaner/internal/game"
	"amerikaner/scoring"
)

// Choice is an answer to a comparison.
type Choice struct {
	Order Order
	// Ticks holds the keys of the rows that are to count. It holds game.SetupKey if the phone's setup is to win.
	Ticks map[string]bool
	// TwoGames leaves the game as it is, and makes a second of what the ticks give.
	TwoGames bool
}

const twoGamesWord = "two-games"

// String is the choice as a form's value.
func (c Choice) String() string {
	words := append([]string{string(c.Order)}, slices.Sorted(maps.Keys(c.Ticks))...)
	if c.TwoGames {
		words = append(words, twoGamesWord)
	}
	return strings.Join(words, " ")
}

// ParseChoice reads what String writes. The error is a refusal.
func ParseChoice(value string) (Choice, error) {
	words := strings.Fields(value)
	if len(words) == 0 || !slices.Contains(orders(), Order(words[0])) {
		return Choice{}, game.BadForm
	}
	choice := Choice{Order: Order(words[0]), Ticks: map[string]bool{}}
	for _, word := range words[1:] {
		if word == twoGamesWord {
			choice.TwoGames = true
		} else {
			choice.Ticks[word] = true
		}
	}
	return choice, nil
}

// Tapped returns the choice as it is after a tap on the comparison page. Keys has the row that was tapped, or both
// rows of a line if the answer was "two hands".
//
// In a line with two rows, the tapped rows count and the other does not. A row that stands alone is toggled.
func (c *Comparison) Tapped(choice Choice, keys []string) Choice {
	tapped := Choice{Order: choice.Order, Ticks: maps.Clone(choice.Ticks)}
	isTapped := func(row *Row) bool { return slices.Contains(keys, row.Key) }
	for _, line := range c.Lines(ByTime) {
		if line.isPair() && slices.ContainsFunc(line.Rows(), isTapped) {
			delete(tapped.Ticks, line.Sheet.Key)
			delete(tapped.Ticks, line.Phone.Key)
		}
	}
	for _, key := range keys {
		if tapped.Ticks[key] {
			delete(tapped.Ticks, key)
		} else {
			tapped.Ticks[key] = true
		}
	}
	return tapped
}

// ticking builds a choice. Of the rows that can be ticked, it ticks those for which counts is true.
func (c *Comparison) ticking(counts func(Line, *Row) bool) Choice {
	choice := Choice{Order: ByTime, Ticks: map[string]bool{}}
	for _, line := range c.Lines(ByTime) {
		for _, row := range line.Rows() {
			if line.HasTick(row) && counts(line, row) {
				choice.Ticks[row.Key] = true
			}
		}
	}
	return choice
}

// Orders lists the orders that would put a choice's rows in different sequences, starting with the choice's own. If it
// lists only one, the order does not matter.
func (c *Comparison) Orders(choice Choice) []Order {
	if !slices.ContainsFunc(c.lines, func(line Line) bool { return line.Sheet != nil && !line.Agrees }) {
		return []Order{choice.Order} // the sheet has no row of its own to put before or after the phone's
	}
	all := orders()
	own := slices.Index(all, choice.Order)
	var different []Order
	var sequences [][]Line
	for _, order := range slices.Concat(all[own:], all[:own]) {
		sequence := slices.DeleteFunc(c.sequence(Choice{Order: order, Ticks: choice.Ticks}), func(line Line) bool {
			return line.Rows()[0].Round.Kind == scoring.Redeal || !choice.keeps(line)
		})
		if !slices.ContainsFunc(sequences, func(other []Line) bool { return slices.Equal(other, sequence) }) {
			different = append(different, order)
			sequences = append(sequences, sequence)
		}
	}
	return different
}
