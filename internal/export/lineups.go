package export

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"amerikaner/scoring"
)

// LineupHeading heads the last column of a table's spreadsheet, and of a game's if it has line-ups. The notes describe
// them for people, and this column encodes them for the importer.
const LineupHeading = "amerikaner"

// sheetColumns is the seat in each column of a sheet that we write. The sheet calls a player by their column, from 1.
type sheetColumns []int

func (c sheetColumns) number(seat int) int { return slices.Index(c, seat) + 1 }

// list writes some seats as one word: "1/2/4".
func (c sheetColumns) list(seats []int) string {
	numbers := make([]string, len(seats))
	for i, seat := range seats {
		numbers[i] = strconv.Itoa(c.number(seat))
	}
	return strings.Join(numbers, "/")
}

// lineupCell encodes a line-up, as in "seated=1/2/5/4 replaces=5/3 deal=4/13/0/7". It has no comma or semicolon, which
// would mislead the search for a file's separator.
func (c sheetColumns) lineupCell(line scoring.Line) string {
	change, rules := line.Round.Lineup, line.Seating().Rules
	words := []string{"seated=" + c.list(change.Seated)}
	for _, seat := range change.Seated {
		if replaced, takesOver := change.Replaces[seat]; takesOver {
			words = append(words, "replaces="+c.list([]int{seat, replaced}))
		}
		if points := line.Round.PointsOf(seat); points != 0 {
			words = append(words, fmt.Sprintf("points=%d/%d", c.number(seat), points))
		}
	}
	words = append(words, fmt.Sprintf("deal=%d/%d/%d/%d", rules.Playing, rules.Tricks, rules.Kitty, rules.MinBid))
	return strings.Join(words, " ")
}
