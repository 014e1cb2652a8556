package db

import (
	"strings"
	"testing"
	"time"

	"amerikaner/internal/history"
	"amerikaner/scoring/stats"
)

func TestAPeriodReadsOnlyItsOwnGames(t *testing.T) {
	var now time.Time
	store := openStore(t, func() time.Time { return now })
	for _, g := range []struct{ id, date, started string }{
		{"unreadable", "2024-12-31", "2024-12-31 20:00:00"},
		{"firstday", "2025-01-01", "2025-01-01 12:00:00"},
		{"lastnight", "2025-12-31", "2025-12-31 05:59:59"},
		{"thismorning", "2025-12-31", "2025-12-31 06:00:00"},
		{"oldsheet", "2025-04-19", "2025-12-31 21:00:00"},
		{"inthebin", "2025-12-31", "2025-12-31 22:00:00"},
		{"pastmidnight", "2026-01-01", "2026-01-01 00:30:00"},
	} {
		var err error
		now, err = time.Parse(time.DateTime, g.started)
		must(t, err)
		startGame(t, store, "phone", g.id, endlessSetup(g.date))
	}
	const table = 1
	must(t, store.SetBinned(t.Context(), table, "inthebin", true))
	_, err := store.writer.ExecContext(t.Context(), `UPDATE revisions SET content = 'no JSON' WHERE game_id = 1`)
	must(t, err)

	for period, want := range map[string]string{
		"2025":        "firstday oldsheet lastnight thismorning pastmidnight",
		"2026":        "",
		"2025-12-30":  "lastnight",
		stats.Tonight: "thismorning pastmidnight",
		"last week":   "",
	} {
		named, err := history.PeriodNamed(period, nil, now)
		must(t, err)
		games, err := store.Find(t.Context(), history.Filter{Table: table, Period: &named.Period})
		must(t, err)
		var ids []string
		for _, g := range games {
			ids = append(ids, g.ID)
		}
		if got := strings.Join(ids, " "); got != want {
			t.Errorf("%s has %q, want %q", period, got, want)
		}
	}
	if found, err := store.DamagedGames(t.Context(), table); err != nil || len(found) > 0 {
		t.Errorf("the spoilt game has been read (%v)", err)
	}
	_, err = store.Find(t.Context(), history.Filter{Table: table})
	if found, _ := store.DamagedGames(t.Context(), table); err != nil || len(found) != 1 {
		t.Errorf("reading the spoilt game goes unnoticed, so this test shows nothing (%v)", err)
	}
}
