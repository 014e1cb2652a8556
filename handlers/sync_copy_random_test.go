package handlers_test

import (
	"encoding/json"
	"fmt"
	"math/rand/v2"
	"path"
	"testing"
	"time"

	"amerikaner/internal/offline/phonestore"
	"amerikaner/internal/offline/replica"
	"amerikaner/internal/testkit/apptest"
	"amerikaner/scoring"
)

// numberedRound is a round that can be told from all others by its defenders' tricks.
func numberedRound(n int) string { return fmt.Sprintf("0:7 1 2=%d 3=%d", n/5, n%5) }

func numberOf(round *scoring.Round) int {
	if round == nil || round.Bid != 7 {
		return -1
	}
	return 5*round.Tricks[2] + round.Tricks[3]
}

// accountedFor has the rounds that are in a game's log, wait for a choice, or are shown as left out.
func accountedFor(g replica.Game) map[int]bool {
	found := map[int]bool{}
	for _, rev := range g.Log {
		found[numberOf(rev.Round)] = true
	}
	for _, push := range g.Received.Disputed {
		for _, entry := range push.Entries {
			found[numberOf(entry.Round)] = true
		}
	}
	for _, left := range g.Received.LeftOut {
		found[numberOf(&left.Round)] = true
	}
	return found
}

func TestTwoPhonesThatComeAndGoLoseNoRoundAndCountNoneTwice(t *testing.T) {
	t.Parallel()
	for seed := range uint64(12) {
		random := rand.New(rand.NewPCG(seed, 0))
		tr := newTrip(t)
		tr.owner.Open(tr.game+"/house-rules").Submit("#house-rules", "target=500").Location()
		tr.away.ComeHome()
		phones := []*apptest.Away{tr.away, tr.app.TakeAway(tr.owner)}
		phones[1].Ahead = 7 * time.Minute
		rounds := 0
		for range 16 {
			tr.app.Wait(time.Duration(1+random.IntN(8)) * time.Minute)
			switch phone := phones[random.IntN(2)]; random.IntN(7) {
			case 0, 1:
				phone.Play(tr.game, numberedRound(rounds))
				rounds++
			case 2:
				phones[0].Play(tr.game, numberedRound(rounds))
				phones[1].Play(tr.game, numberedRound(rounds))
				rounds++
			case 3:
				phone.Send()
			case 4, 5:
				phone.ComeHome()
			default:
				if asked := tr.owner.Get(tr.game + "/compare"); asked.Find("#comparison").Length() > 0 {
					asked.Choose("").Location()
				}
			}
		}
		phones[1].ComeHome()
		phones[0].ComeHome()

		var g replica.Game
		apptest.Must(t, json.Unmarshal([]byte(tr.away.Storage.Texts[phonestore.GamePrefix+path.Base(tr.game)]), &g))
		onSheet := map[int]int{}
		for _, row := range g.Replay(replica.AsNamed()).Rows {
			onSheet[numberOf(row.Round)]++
		}
		for n := range rounds {
			if !accountedFor(g)[n] || onSheet[n] > 1 {
				t.Errorf("seed %d: round %d is lost, or on the sheet %d times", seed, n, onSheet[n])
			}
		}
	}
}
