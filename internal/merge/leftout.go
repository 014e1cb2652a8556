package merge

import (
	"slices"

	"amerikaner/internal/game"
	"amerikaner/internal/history"
	"amerikaner/internal/tables"
)

// RowsLeftOut lists the rows that were entered and are not on the sheet, for an export. A file cannot hold a comparison,
// so the rows that still wait in one are listed too, as rows that nobody has chosen.
func (s State) RowsLeftOut() []history.LeftOutRow {
	var rows []history.LeftOutRow
	for _, left := range slices.Concat(s.Received.LeftOut, s.rowsWaiting()) {
		row := history.LeftOutRow{Round: left.Round, Names: left.Names, At: left.At, Phone: s.Phones[left.PhoneID], LogLength: left.LogLength}
		if left.ChosenBy != nobody {
			row.ChosenBy = new(s.Phones[left.ChosenBy])
		}
		rows = append(rows, row)
	}
	return rows
}

func (s State) rowsWaiting() []LeftOut {
	var rows []LeftOut
	for _, push := range s.Received.Disputed {
		seen := game.Replay(s.Game.Log[:push.Seen])
		players, seats := joinPlayers(s.Game, seen, push)
		for _, entry := range push.Entries {
			if entry.Round == nil || s.Received.isMerged(entry) {
				continue
			}
			left := LeftOut{Round: *seats.moved(entry.Round), PhoneID: entry.PhoneID, At: entry.At, LogLength: len(s.Game.Log)}
			if len(players) > len(s.Game.Players) {
				left.Names = tables.NamesOf(players)
			}
			rows = append(rows, left)
		}
	}
	return rows
}
