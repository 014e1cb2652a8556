package game

import (
	"maps"
	"slices"
	"strconv"

	"amerikaner/scoring"
)

// PlaceLineup returns a line-up's target with the place that its form names: a row's position from 1, or a row's key.
// An empty place puts a new line-up last, and leaves an old one where it is. The error is a refusal.
func (s Scored) PlaceLineup(target Target, place string) (Target, error) {
	target.Before = ""
	position, err := strconv.Atoi(place)
	switch {
	case place == "":
		return target, nil
	case place == AtTheEnd:
		position = len(s.Rows) + 1
	case err != nil:
		position = s.Position(place)
	}
	if position < 1 || position > len(s.Rows)+1 {
		return target, NoSuchPlace
	}
	own := s.Position(target.Key)
	isJustBelow := own > 0 && position == own+1 && !target.Kind().AddsRow()
	if position == own || isJustBelow {
		return target, nil
	}
	if position <= len(s.Rows) {
		target.Before = s.Rows[s.Sheet.MainRow(position)-1].Key
	} else if !target.Kind().AddsRow() {
		target.Before = AtTheEnd
	}
	return target, nil
}

// above is the game as far as the place where a line-up's target goes, and who is at the table there.
func (g Game) above(target Target) (scoring.Game, scoring.Seating) {
	position := g.Position(target.Key)
	if position == 0 {
		return g.rowsAbove(g.Position(target.Before)), g.SeatingAt(target)
	}
	if row := g.Rows[position-1]; row.isLineup() && target.Kind() == Correction && target.Before != "" {
		moved := g.With(target.With(backdated(*row.Round)))
		// If the rows that it passes cannot do without it, saving will say so.
		if rows := moved.rowsAbove(moved.Position(target.Key)); rows.Check() == nil {
			return rows, moved.SeatingAt(target)
		}
	}
	return g.rowsAbove(position), g.SeatingAt(target)
}

// rowsAbove is ForScoring without the rows from a position on. With position 0 it has them all.
func (g Game) rowsAbove(position int) scoring.Game {
	rows := g.ForScoring()
	if position > 0 {
		rows.Rounds = rows.Rounds[:position-1]
	}
	return rows
}

// ReachesBack reports whether the plan's place was chosen afterwards, now or when its row was saved before.
func (p *Plan) ReachesBack() bool {
	return p.Target.Before != "" || p.game.reachesBack(p.Target.Removal())
}

// TakeUpNextLineup turns a new plan into a move of the next line-up on the sheet, if that has the same change.
// The sheet says that Per took over after round 5, and the plan that he did after round 2: he did so only once.
func (p *Plan) TakeUpNextLineup() {
	position := p.game.Position(p.Target.Before)
	if position == 0 || p.game.slotOf(p.Target.Key) >= 0 {
		return
	}
	below := p.game.Rows[position-1:]
	next := slices.IndexFunc(below, Revision.isLineup)
	if next < 0 || slices.Equal(p.Seated, p.Before.Seated) {
		return
	}
	row := below[next]
	if slices.Equal(row.Round.Lineup.Seated, p.Seated) && maps.Equal(row.Round.Lineup.Replaces, p.Replaces) {
		p.Target = Target{Key: row.Key, Number: row.Number + 1, Before: p.Target.Before}
		p.Note = row.Round.Note
	}
}

// WinsOnArrival lists those who would win the game at once, by the points that the plan starts them on.
// After is the sheet with the plan saved.
func (p *Plan) WinsOnArrival(after scoring.Sheet) []int {
	if p.game.IsOver() {
		return nil
	}
	return slices.DeleteFunc(slices.Clone(after.Winners), func(seat int) bool { return p.Points[seat] == 0 })
}
