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
		return Choice{}, game.Refusal{Cause: game.BadForm}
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

// Toggled is the choice with one tick more, or one less.
func (c Choice) Toggled(key string) Choice {
	toggled := Choice{Order: c.Order, Ticks: maps.Clone(c.Ticks)}
	if c.Ticks[key] {
		delete(toggled.Ticks, key)
	} else {
		toggled.Ticks[key] = true
	}
	return toggled
}

// ticking is the choice of those rows, among the ones with a tick, that a rule picks.
func (c *Comparison) ticking(counts func(Line, *Row) bool) Choice {
	choice := Choice{Order: ByTime, Ticks: map[string]bool{}}
	for _, line := range c.lines {
		for _, row := range line.Rows() {
			if line.HasTick(row) && counts(line, row) {
				choice.Ticks[row.Key] = true
			}
		}
	}
	return choice
}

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
		if row.isNew() && row.Round.Kind.IsRound() && line.Sheet != nil && line.Phone != row && line.mayBe(row.Round) {
			lines = append(lines, line)
		}
	}
	return lines
}

func (c *Comparison) hasLookalike(row *Row) bool { return len(c.lookalikes(row)) > 0 }

// mayBe reports whether the sheet's row resembles a round, in a version that the phone has not seen.
func (l Line) mayBe(round scoring.Round) bool {
	if l.Agrees {
		correctedSince := !game.SameButForCards(l.Sheet.Round, l.Phone.Round)
		return correctedSince && resembles(l.Sheet.Round, round)
	}
	return (l.Sheet.isNew() || l.Sheet.status == contested) && hasResembled(l.Sheet, round)
}

// phoneCounts takes the phone's sheet, except for a round whose lookalike stays whatever is chosen.
func (c *Comparison) phoneCounts(line Line, row *Row) bool {
	stays := func(other Line) bool { return !other.HasTick(other.Sheet) }
	return row == line.Phone && !slices.ContainsFunc(c.lookalikes(row), stays)
}

// allCount takes every new row for an event of its own.
func (c *Comparison) allCount(line Line, row *Row) bool {
	return row.isNew() || c.likelyCounts(line, row)
}

// Likeliest is what probably happened at the table. It never counts two accounts of one hand.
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
	for _, choice.Order = range c.Orders(choice)[1:] {
		if len(best.Refused) == 0 {
			break
		}
		if other := c.Outcome(choice); len(other.Refused) < len(best.Refused) {
			best = other
		}
	}
	return best
}

// Orders lists those that put a choice's rows in different sequences. The choice's own comes first, and then the next.
func (c *Comparison) Orders(choice Choice) []Order {
	all := orders()
	own := slices.Index(all, choice.Order)
	var different []Order
	var sequences [][]Line
	for _, order := range slices.Concat(all[own:], all[:own]) {
		sequence := slices.DeleteFunc(c.sequence(Choice{Order: order, Ticks: choice.Ticks}), func(line Line) bool {
			return line.Rows()[0].Round.Kind == scoring.Redeal || !choice.keeps(line)
		})
		if !slices.ContainsFunc(sequences, func(other []Line) bool { return slices.Equal(other, sequence) }) {
			different, sequences = append(different, order), append(sequences, sequence)
		}
	}
	return different
}

// Preset names a choice that is offered whole.
type Preset string

// The presets. OwnTicks is any other choice.
const (
	KeepSheet  Preset = "sheet"
	UsePhone   Preset = "phone"
	AllCount   Preset = "all"
	EachOnce   Preset = "once"
	OwnTicks   Preset = "own"
	SecondGame Preset = "two-games"
)

// Option is a choice on offer, with what it gives.
type Option struct {
	Preset Preset
	Outcome
}

// Options lists the choices that give different sheets, the likeliest first, and the index of the one that is selected.
func (c *Comparison) Options(selected Outcome) (options []Option, index int) {
	keep := c.ticking(func(line Line, row *Row) bool { return row == line.Sheet })
	phones, likeliest := c.PhonesSheet(selected), c.Likeliest()
	for _, option := range []Option{
		{KeepSheet, c.Outcome(keep)},
		{UsePhone, phones},
		{AllCount, c.inOrder(c.ticking(c.allCount), selected)},
		{EachOnce, likeliest},
		{OwnTicks, selected},
	} {
		if !slices.ContainsFunc(options, option.givesTheSame) {
			options = append(options, option)
		}
	}
	phoneDiffers := !options[0].givesTheSame(Option{Outcome: phones})
	top := slices.IndexFunc(options, Option{Outcome: likeliest}.givesTheSame)
	options = slices.Concat(options[top:top+1], options[:top], options[top+1:])
	index = slices.IndexFunc(options, Option{Outcome: selected}.givesTheSame)
	options[index].Outcome = selected
	if phoneDiffers && (c.Game.Binned || c.Game.Sheet().Over()) {
		phones.Choice.TwoGames = true
		options = append(options, Option{SecondGame, phones})
	}
	return options, index
}

// PhonesSheet is the choice of what the phone has, in the order of another choice if that will do.
func (c *Comparison) PhonesSheet(like Outcome) Outcome {
	choice := c.ticking(c.phoneCounts)
	choice.Ticks[game.SetupKey] = true
	return c.inOrder(choice, like)
}

func (c *Comparison) inOrder(choice Choice, like Outcome) Outcome {
	choice.Order = like.Choice.Order
	return c.inBestOrder(choice)
}

func (o Option) givesTheSame(other Option) bool {
	return o.Game.Equal(other.Game.Setup) && slices.EqualFunc(o.Game.Play().Rounds, other.Game.Play().Rounds, scoring.Round.Equal)
}
