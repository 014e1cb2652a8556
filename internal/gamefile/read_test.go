package gamefile_test

import (
	"testing"
	"time"

	"amerikaner/internal/gamefile"
)

// Tables hold these IDs, and use them to tell that a file has been imported before. A new field on the rules,
// the setup or a round changes them, unless it is left out of the JSON when it is empty.
func TestAGameWithNoIDGetsTheOneThatTheLastReleaseGaveIt(t *testing.T) {
	file, err := gamefile.ReadJSON([]byte(`{"format": "amerikaner", "version": 1, "games": [{
		"date": "2026-03-14", "players": ["Anne", "Bjørn", "Kari", "Ola"], "rules": {},
		"rounds": [{"kind": "bid", "bidder": "Anne", "partner": "Bjørn", "bid": 9, "tricks": {"Kari": 2, "Ola": 1}}]
	}]}`), time.Now())
	if err != nil {
		t.Fatal(err)
	}
	if got, want := file.Games[0].FileID, "content-e955653b6a0f70a57522774d"; got != want {
		t.Errorf("the ID is %s, want %s", got, want)
	}
}
