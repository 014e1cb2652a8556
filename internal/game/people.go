package game

import (
	"errors"
	"slices"

	"amerikaner/scoring"
)

// SeatingAt is who is at the table where a target's row is, was or will be, and the deal there.
func (g Game) SeatingAt(target Target) scoring.Seating {
	end := g.slotOf(target.Key)
	if end < 0 {
		end = g.slotOf(target.Before)
	}
	if end < 0 {
		end = len(g.slots)
	}
	seating := g.Start()
	for _, s := range g.slots[:end] {
		if s.kind == scoring.Lineup && !s.Removal() {
			seating = seating.After(*s.Round)
		}
	}
	return seating
}

// seats reports whether a revision is a line-up that has a seat at the table.
func (r Revision) seats(seat int) bool {
	return r.isLineup() && slices.Contains(r.Round.Lineup.Seated, seat)
}

func (r Revision) isLineup() bool { return r.Kind().HasRound() && r.Round.Kind == scoring.Lineup }

// TakesPart reports whether a seat's player is at the table anywhere on the sheet. One who is not has no column,
// as when their joining has been undone.
func (g Game) TakesPart(seat int) bool {
	return g.Start().Has(seat) || slices.ContainsFunc(g.Rows, func(row Revision) bool { return row.seats(seat) })
}

// Participants lists the seats that take part.
func (g Game) Participants() []int {
	var seats []int
	for seat := range g.Players {
		if g.TakesPart(seat) {
			seats = append(seats, seat)
		}
	}
	return seats
}

// ParticipantNames lists the names of those who take part.
func (g Game) ParticipantNames() []string {
	return Setup{Players: g.PlayersAt(g.Participants())}.Names()
}

// joiningIsUndone reports whether a seat has been at the table in the log, but is nowhere on the sheet now.
func (g Game) joiningIsUndone(seat int) bool {
	return !g.TakesPart(seat) && slices.ContainsFunc(g.Log, func(rev Revision) bool { return rev.seats(seat) })
}

// isVacant reports whether a seat can go to the next who joins. It cannot if a round in the log names it,
// since that round would then read as the newcomer's.
func (g Game) isVacant(seat int) bool {
	return g.joiningIsUndone(seat) && !slices.ContainsFunc(g.Log, func(rev Revision) bool {
		return rev.Kind().HasRound() && !rev.isLineup() && (rev.Round.Names(seat) || rev.Round.PointsOf(seat) != 0)
	})
}

// ForExport returns the game without the last players, if their joining has been undone. Its log still names them.
func (g Game) ForExport() Game {
	kept := len(g.Players)
	for g.joiningIsUndone(kept - 1) {
		kept--
	}
	g.Setup = g.WithPlayers(g.Players[:kept], g.Start().Seated)
	return g
}

// OnlyMakesRoom reports whether a revision is a setup that gives seats to newcomers, and changes nothing else.
// It is written together with the line-up that seats them, and is no news by itself.
func (g Game) OnlyMakesRoom(rev Revision) bool {
	if rev.Kind() != SetupChange || len(g.Log) == 0 || rev.IsRestore() {
		return false
	}
	players := slices.Clone(rev.Setup.Players)
	for _, seat := range g.Participants() {
		players[seat] = g.Players[seat]
	}
	return g.WithPlayers(players, g.Start().Seated).Equal(*rev.Setup) && !g.Equal(*rev.Setup)
}

// Swapped lists the players with another in one seat, as if that one had been there all along.
// If they hold a seat that takes no part, the two change places, so that nobody is listed twice.
func (g Game) Swapped(players []Player, seat int, name string) []Player {
	players = slices.Clone(players)
	for other, p := range players {
		if sameName(p.Name, name) && !g.TakesPart(other) {
			players[other] = players[seat]
		}
	}
	players[seat] = Player{Name: name}
	return players
}

// changesLineup reports whether a revision adds, changes or removes a line-up.
func (g Game) changesLineup(rev Revision) bool {
	index := g.slotOf(rev.Key)
	return rev.isLineup() || index >= 0 && g.slots[index].kind == scoring.Lineup
}

// MayHoldLineup reports whether a target is for a new row of its own, or for a row that has been a line-up.
func (g Game) MayHoldLineup(target Target) bool {
	if index := g.slotOf(target.Key); index >= 0 {
		return g.slots[index].kind == scoring.Lineup
	}
	return target.Kind() == Insertion
}

// LaterRowProblem refuses a change to one row because of what it does to another.
type LaterRowProblem struct{ scoring.RowProblem }

// checkLaterRows refuses a change of line-up that would make a row below it impossible.
func (g Game) checkLaterRows(rev Revision) error {
	if !g.changesLineup(rev) {
		return nil
	}
	if problem, found := errors.AsType[scoring.RowProblem](g.With(rev).Play().Check()); found {
		return LaterRowProblem{problem}
	}
	return nil
}

// LineupsSinceLastRound lists the line-ups under which no round has been played yet, the newest first.
func (g Game) LineupsSinceLastRound() []Revision {
	var lineups []Revision
	for _, row := range slices.Backward(g.Rows) {
		if row.Round.Kind.IsRound() {
			break
		}
		if row.isLineup() {
			lineups = append(lineups, row)
		}
	}
	return lineups
}
