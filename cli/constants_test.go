package cli_test

import (
	"fmt"
	"strings"
	"testing"

	"amerikaner/db"
	"amerikaner/scoring"
	"amerikaner/scoring/stats"
	"amerikaner/views"
)

// A constant that changes its value still compiles, so these are checked apart from the names.
func TestReleasedConstantsKeepTheirValues(t *testing.T) {
	//nolint:staticcheck // the released names are the point
	constants := []any{
		scoring.MinPlayers, scoring.MaxPlayers, scoring.NoSeat, scoring.NoTricks,
		stats.FirstRating, stats.RankedGames, stats.TellingBids,
		db.FileName, db.SetupKey, db.InHistory, db.InBin, db.Lookalike, views.Tonight,
	}
	const want = "2 6 -1 -1 1000 3 5 amerikaner.db game history bin lookalike tonight"
	if got := strings.TrimSpace(fmt.Sprintln(constants...)); got != want {
		t.Errorf("got  %s\nwant %s", got, want)
	}
}
