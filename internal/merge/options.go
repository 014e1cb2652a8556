package merge

import (
	"slices"

	"amerikaner/internal/game"
	"amerikaner/scoring"
)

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
	if phoneDiffers && c.SheetDiffers() && (c.Game.Binned || c.Game.Sheet().Over()) {
		phones.Choice.TwoGames = true
		phones.Game = c.secondGame(phones, game.Phone{})
		phones.Sheet = phones.Game.Sheet()
		options = append(options, Option{SecondGame, phones})
	}
	return options, index
}

// SheetDiffers reports whether the server's sheet has a row that the phone's would not keep.
func (c *Comparison) SheetDiffers() bool {
	return slices.ContainsFunc(c.lines, func(line Line) bool { return line.Sheet != nil && line.HasTick(line.Sheet) })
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

// givesTheSame leaves out the rows after the end, since they make no difference that a player can see.
func (o Option) givesTheSame(other Option) bool {
	sameRound := func(a, b scoring.Line) bool { return a.Round.Equal(b.Round) }
	return o.Game.Equal(other.Game.Setup) && slices.EqualFunc(o.Sheet.Counted(), other.Sheet.Counted(), sameRound)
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
