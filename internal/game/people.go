package game

import (
	"slices"

	"amerikaner/internal/tables"
	"amerikaner/scoring"
)

// seats reports whether a revision is a line-up in which this seat's player is at the table.
func (r Revision) seats(seat int) bool {
	return r.isLineup() && slices.Contains(r.Round.Lineup.Seated, seat)
}

func (r Revision) isLineup() bool { return r.Kind().HasRound() && r.Round.Kind == scoring.Lineup }

// MaySeat reports whether a revision can bring someone into its game.
func (r Revision) MaySeat() bool { return r.Kind() == SetupChange || r.isLineup() }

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
	return tables.NamesOf(g.PlayersAt(g.Participants()))
}

// joiningIsUndone reports whether a seat has been at the table in the log, but is nowhere on the sheet now.
func (g Game) joiningIsUndone(seat int) bool {
	return !g.TakesPart(seat) && slices.ContainsFunc(g.Log, func(rev Revision) bool { return rev.seats(seat) })
}

// ForExport drops from the end of the game's players those whose joining has been undone. The log still names them.
// Such a player further up the list stays, so that everyone keeps their seat number.
func (g Game) ForExport() Game {
	kept := len(g.Players)
	for g.joiningIsUndone(kept - 1) {
		kept--
	}
	g.Setup = g.WithPlayers(g.Players[:kept], g.Start().Seated)
	return g
}

// OnlyAddsPlayers reports whether a revision is a setup with more players and no other change. Such a revision is
// written together with the line-up that seats them, and the change log shows only that line-up.
func (g Game) OnlyAddsPlayers(rev Revision) bool {
	if rev.Kind() != SetupChange || len(g.Log) == 0 {
		return false
	}
	return len(rev.Setup.Players) > len(g.Players) && g.sameButForJoiners(*rev.Setup)
}

// Swapped returns the players with a seat given to someone else, as if that person had been there all along. If that
// person already has a seat that takes no part in the game, the two trade seats, so that nobody is listed twice.
func (g Game) Swapped(players []tables.Player, seat int, name string) []tables.Player {
	players = slices.Clone(players)
	for other, p := range players {
		if tables.SameName(p.Name, name) && !g.TakesPart(other) {
			players[other] = players[seat]
		}
	}
	players[seat] = tables.Player{Name: name}
	return players
}
