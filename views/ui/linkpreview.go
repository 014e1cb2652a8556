package ui

import (
	"amerikaner/internal/game"
	"amerikaner/views/text"
)

// LinkPreview is what a chat app shows for a link. Without one, the app might quote the page's own text.
type LinkPreview struct{ Title, Description, Picture string }

// NamelessPreview is for a link to a whole table. It names nobody.
func NamelessPreview(v Viewer) LinkPreview {
	return LinkPreview{Title: "Amerikaner", Description: v.AboutTheApp()}
}

// GamePreview has the names and the totals, the best first.
func GamePreview(v Viewer, stored game.Game, picture string) LinkPreview {
	g := ViewOf(stored)
	var seats []int
	for _, f := range g.Ranked() {
		seats = append(seats, f.Seat)
	}
	return LinkPreview{
		Title:       "Amerikaner: " + text.TallyOf(seats, g.Names, g.Sheet.Totals, text.Number),
		Description: v.Outcome(g.Sheet, g.Names) + " · " + v.Date(g.Day()),
		Picture:     picture,
	}
}
