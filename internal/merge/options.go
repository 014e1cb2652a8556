package merge

import (
	"slices"

	"amerikaner/internal/game"
	"amerikaner/internal/tables"
	"amerikaner/scoring"
)

// Preset names a ready-made choice, which the page offers as one option.
type Preset string

// The presets.
const (
	// OneHandSheet, OneHandPhone and AllCount are the answers to "one hand or two?". All three also count the rows
	// that only one side has.
	OneHandSheet Preset = "one-sheet"
	OneHandPhone Preset = "one-phone"
	AllCount     Preset = "all"

	KeepSheet Preset = "sheet"
	UsePhone  Preset = "phone"
	// Combine adds the phone's changes to the sheet, where no two rounds can be one hand.
	Combine Preset = "combine"
	// OwnTicks is any other choice.
	OwnTicks   Preset = "own"
	SecondGame Preset = "two-games"
)

// Option is a choice on offer, with what it gives.
type Option struct {
	Preset Preset
	Outcome
}

// NoOption is the index of the selected option until the table has chosen.
const NoOption = -1

// Options lists the choices that give different sheets. The app selects none, since whatever is certain has already
// been merged. Picked is what the player has tapped so far, or nil. It is selected once it answers every question.
func (c *Comparison) Options(picked *Choice) (options []Option, selected int) {
	order := ByTime
	if picked != nil {
		order = picked.Order
	}
	for _, option := range c.presets(order) {
		if !slices.ContainsFunc(options, option.givesTheSame) {
			options = append(options, option)
		}
	}
	selected = NoOption
	if picked != nil && !slices.ContainsFunc(c.Lines(order), func(line Line) bool { return line.Unanswered(*picked) }) {
		own := Option{OwnTicks, c.Outcome(*picked)}
		if !slices.ContainsFunc(options, own.givesTheSame) {
			options = append(options, own)
		}
		selected = slices.IndexFunc(options, own.givesTheSame)
		options[selected].Outcome = own.Outcome
	}
	if second, offered := c.secondGameOption(order); offered {
		options = append(options, second)
	}
	return options, selected
}

func (c *Comparison) presets(order Order) []Option {
	keep := Option{KeepSheet, c.Outcome(c.ticking(onTheSheet))}
	all := Option{AllCount, c.inOrder(c.ticking(keepingBoth), order)}
	sheets := c.inOrder(c.ticking(preferringSheet), order)
	if len(c.Questions()) == 0 {
		return []Option{keep, {UsePhone, c.PhonesSheet(order)}, {Combine, sheets}, all}
	}
	phones := c.ticking(preferringPhone)
	phones.Ticks[game.SetupKey] = true
	return []Option{{OneHandSheet, sheets}, {OneHandPhone, c.inOrder(phones, order)}, all, keep}
}

// secondGameOption keeps both sheets, as two games. It is offered if the game has ended or been binned, and each side
// has something that the other does not.
func (c *Comparison) secondGameOption(order Order) (option Option, offered bool) {
	if !c.SheetDiffers() || !c.Game.Binned && !c.Game.IsOver() {
		return Option{}, false
	}
	phones := Option{SecondGame, c.PhonesSheet(order)}
	if phones.givesTheSame(Option{Outcome: c.Outcome(c.ticking(onTheSheet))}) {
		return Option{}, false
	}
	phones.Choice.TwoGames = true
	phones.Game = c.secondGame(phones.Outcome, tables.Phone{})
	phones.Sheet = phones.Game.Sheet()
	return phones, true
}

func onTheSheet(line Line, row *Row) bool { return row == line.Sheet }

// preferringSheet counts both sides' changes. Where they have different rounds for one hand, it counts the sheet's.
func preferringSheet(line Line, row *Row) bool {
	switch {
	case row == line.Sheet:
		return row.status != changed
	case line.isPair():
		return !line.isOpen()
	}
	return row.status == added
}

// preferringPhone is like preferringSheet, but counts the phone's round. Between a bid and its points there is nothing
// to prefer: the sheet's row stays, and gets the bid.
func preferringPhone(line Line, row *Row) bool {
	if line.isOpen() && !line.hasBidAndPoints() {
		return row == line.Phone
	}
	return preferringSheet(line, row)
}

// keepingBoth counts every new row as an event of its own.
func keepingBoth(line Line, row *Row) bool {
	return line.AsksOneOrTwo() || row.isNew() || preferringSheet(line, row)
}

// combined has both sides' changes. It is the merge when there is nothing to ask.
func (c *Comparison) combined() Outcome { return c.inOrder(c.ticking(preferringSheet), ByTime) }

// SheetDiffers reports whether the server's sheet has a row that the phone's would not keep.
func (c *Comparison) SheetDiffers() bool {
	return slices.ContainsFunc(c.lines, func(line Line) bool { return line.Sheet != nil && line.HasTick(line.Sheet) })
}

// PhonesSheet is the outcome of taking the phone's version of everything.
func (c *Comparison) PhonesSheet(order Order) Outcome {
	choice := c.ticking(func(line Line, row *Row) bool { return row == line.Phone })
	choice.Ticks[game.SetupKey] = true
	return c.inOrder(choice, order)
}

// inOrder tries a choice out in the given order. If the rules refuse some rows, it uses the order with the fewest refusals.
func (c *Comparison) inOrder(choice Choice, order Order) Outcome {
	choice.Order = order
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

// givesTheSame reports whether two options give the same game. It ignores rows after the end, since those do not count.
func (o Option) givesTheSame(other Option) bool {
	sameRound := func(a, b scoring.Line) bool { return a.Round.Equal(b.Round) }
	return o.Game.Equal(other.Game.Setup) && slices.EqualFunc(o.Sheet.Counted(), other.Sheet.Counted(), sameRound)
}
