package merge

import (
	"cmp"
	"slices"

	"amerikaner/internal/game"
)

// A line-up that the phone has moved is compared as two rows: one that it has removed, and one that it has added.
// If both changes are chosen, they are written as the one move that they were.

// moveRow carries out an entry that moves the row at an index of the phone's sheet. It returns the row's new index.
func moveRow(rows []phoneRow, index int, entry Entry) ([]phoneRow, int) {
	moved := rows[index]
	if moved.agreed == nil {
		rows = slices.Delete(rows, index, index+1)
	} else {
		rows[index] = phoneRow{key: moved.commonKey, commonKey: moved.commonKey, agreed: moved.agreed, last: entry, movedAway: true}
		moved = phoneRow{key: moved.key, first: entry}
	}
	index = slices.IndexFunc(rows, func(own phoneRow) bool { return own.isCalled(entry.Before) })
	if index < 0 {
		index = len(rows)
	}
	return slices.Insert(rows, index, moved), index
}

func (own phoneRow) isCalled(key string) bool { return own.key == key && !own.movedAway }

// moveLineups writes the moves that the choice has ticked. It returns the lines with those line-ups in their new
// places, and with nothing more to do for them.
func (w *writer) moveLineups(lines []Line) []Line {
	for _, line := range slices.Clone(lines) {
		if line.Sheet == nil || !line.Sheet.entry.Moves || w.out.Choice.keeps(line) {
			continue
		}
		to := slices.IndexFunc(lines, func(other Line) bool {
			return other.Sheet == nil && other.Phone.entry.rowKey() == line.Sheet.entry.Row && w.out.Choice.Ticks[other.Phone.Key]
		})
		if to < 0 {
			continue
		}
		row := lines[to].Phone
		lines[to] = Line{Sheet: line.Sheet, Agrees: true}
		below := slices.DeleteFunc(slices.Clone(lines[to+1:]), func(other Line) bool { return other == line })
		target := w.editor.Newest(line.Sheet.Key).Next()
		target.Before = cmp.Or(w.firstToFollow(row, below), game.AtTheEnd)
		if w.append(row.Key, w.author(row.entry), target.With(row.Round)) {
			w.out.placed[row.Key] = target.Key
		}
		lines = slices.DeleteFunc(lines, func(other Line) bool { return other == line })
	}
	return lines
}

// withRowsHandedOver gives the last entry for each row what that row says in the phone's game. The two differ if the
// phone has since put a takeover in front of the row. Revisions has the one that each entry was made from.
func withRowsHandedOver(entries []Entry, revisions []game.Revision, own game.Game) []Entry {
	if !slices.ContainsFunc(own.Log, game.Revision.IsBackdated) {
		return entries
	}
	for i, rev := range revisions {
		if row := own.Newest(rev.Key); row.Number == rev.Number {
			entries[i].Round = row.Round
		}
	}
	return entries
}
