package replica_test

import (
	"testing"
	"time"

	"amerikaner/internal/game"
	"amerikaner/internal/offline/replica"
	"amerikaner/scoring"
)

// Phones hold log hashes from earlier releases. These are the first three bytes of SHA-256 of "game 1000" and "r1 1000".
func TestALogHashNeverChanges(t *testing.T) {
	g := game.Compose(game.Setup{}, []scoring.Round{scoring.NewRound(scoring.Redeal)}, time.UnixMilli(1000))
	if got := replica.LogHash(g); got != "W0dOoO7v" {
		t.Errorf("it is %q", got)
	}
}
