package ui

import "amerikaner/internal/history"

// Summary is the standings of an evening and some seasons, as the home page, the board and the end of a game show them.
type Summary struct {
	Table   int64
	Evening Figures
	Seasons []Figures
	// LongSeasons have too many games to be scored for such a page, and are only named.
	LongSeasons []history.Season
}
