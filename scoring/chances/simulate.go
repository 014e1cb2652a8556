package chances

import (
	"math/rand/v2"
	"slices"

	"amerikaner/scoring"
)

// The work for one estimate. It plays mostEndings, or as many as roundsToSpend is enough for.
const (
	mostEndings   = 2000
	fewestEndings = 300
	roundsToSpend = 20_000
)

// simulate plays a game to its end many times, and returns how often each seat won.
func simulate(sheet scoring.Sheet, past experience) ([]int, Obstacle) {
	// Every row has the same seed, so a row that changes nothing leaves the chances as they were.
	random := rand.New(rand.NewPCG(52, 13))
	playout := sheet.Playout()
	seats := make([]int, len(playout.DealtIn()))
	wins := make([]int, len(sheet.Totals))
	endings := 0
	for spent := 0; spent < roundsToSpend && endings < mostEndings; spent++ {
		copy(seats, playout.DealtIn())
		random.Shuffle(len(seats), func(a, b int) { seats[a], seats[b] = seats[b], seats[a] })
		round := &past.rounds[random.IntN(len(past.rounds))]
		if random.IntN(Certain) < past.skill {
			giveBack(round, seats)
		}
		end := playout.Add(round.Sample, seats)
		if !end.Over() {
			continue
		}
		for _, seat := range end.Winners {
			wins[seat]++
		}
		endings++
		playout.Restart()
	}
	if endings < fewestEndings {
		return nil, TooFarOff
	}
	for seat := range wins {
		wins[seat] = wins[seat] * Certain / endings
	}
	return wins, ""
}

// giveBack rearranges the seats, so that those who played a past round get their own part in it again.
// The others share the parts that are left.
func giveBack(round *pastRound, seats []int) {
	for part, seat := range round.seats {
		if at := slices.Index(seats, seat); at >= 0 {
			seats[part], seats[at] = seats[at], seats[part]
		}
	}
}
