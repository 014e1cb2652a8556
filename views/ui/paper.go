package ui

import "amerikaner/scoring"

// typeOnPaper is the class in print.css with the largest type at which the lines fit an A4 page, under the winner and
// the chart. A sheet that is too long for 9 pt runs on to more pages.
func (g *GameView) typeOnPaper(lines []scoring.Line) string {
	const lettersAcross = 70
	height := len(lines)
	for i := range lines {
		line := &lines[i]
		_, suspect := g.Suspects[line.Position]
		if suspect || !line.Counted || line.Round.Note != "" || line.Round.Kind == scoring.Lineup {
			height += 1 + len(line.Round.Note)/lettersAcross
		}
	}
	switch {
	case height <= 17:
		return "type-15"
	case height <= 23:
		return "type-12"
	case height <= 28:
		return "type-10"
	}
	return "type-9"
}
