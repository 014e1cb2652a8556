// Package demo simulates the games of a made-up family, for the demo, benchmarks and screenshots.
package demo

import (
	"math"
	"math/rand/v2"
	"strconv"
	"time"

	"amerikaner/internal/game"
	"amerikaner/scoring"
)

const (
	gamesAnEvening = 3
	// longestHistory is how far back the games go, however many there are.
	longestHistory = 10 * 365
	roundTime      = 4 * time.Minute
)

// character is how someone plays: skill is in tricks, and daring is how far they overbid.
type character struct {
	name          string
	skill, daring float64
}

func family() []character {
	return []character{
		{"Anne", 0.3, 0}, {"Bjørn", 0, 0.7}, {"Kari", 0.1, -0.4}, {"Ola", -0.2, 0.3}, {"Mormor", 0.5, -0.1}, {"Åsmund", -0.4, 0.2},
	}
}

// Games returns the same games for the same seed, with the last evening on the day of now.
func Games(count int, seed uint64, now time.Time) game.Collection {
	random := rand.New(rand.NewPCG(seed, 52))
	evenings := max((count+gamesAnEvening-1)/gamesAnEvening, 1)
	daysApart := min(max(longestHistory/evenings, 1), 11)
	collection := game.Collection{TableName: "Demo"}
	var seated []character
	for i := range count {
		left := count - 1 - i
		if i == 0 || left%gamesAnEvening == gamesAnEvening-1 {
			seated = family()
			random.Shuffle(len(seated), func(a, b int) { seated[a], seated[b] = seated[b], seated[a] })
			seated = seated[:[]int{3, 4, 4, 4, 4, 4, 4, 4, 4, 5}[random.IntN(10)]]
		}
		day := now.AddDate(0, 0, -left/gamesAnEvening*daysApart)
		g := play(random, seated, day.Format(time.DateOnly), day.Add(-time.Duration(left%gamesAnEvening+1)*90*time.Minute))
		g.FileID = "demo-" + strconv.Itoa(i)
		collection.Games = append(collection.Games, g)
	}
	return collection
}

func play(random *rand.Rand, seated []character, date string, start time.Time) game.Game {
	setup := game.Setup{Rules: scoring.Defaults(len(seated)), FirstDealer: random.IntN(len(seated)), Date: date}
	for _, c := range seated {
		setup.Players = append(setup.Players, game.Player{Name: c.name})
	}
	if notes := []string{"På hytta", "Etter fårikålen", "Strømmen gikk", "Åsmund hadde med kake"}; random.IntN(8) == 0 {
		setup.Note = notes[random.IntN(len(notes))]
	}
	played := scoring.Game{Players: len(seated), Rules: setup.Rules}
	for !played.Sheet().Over() {
		played.Rounds = append(played.Rounds, deal(random, seated, setup.Rules))
		if random.IntN(400) == 0 && !played.Sheet().Over() {
			setup.Stop, played.Stop = scoring.StopAbandoned, scoring.StopAbandoned
		}
	}
	log := game.Compose(setup, played.Rounds, start).Log
	for i := range log {
		log[i].At = start.Add(time.Duration(i) * roundTime)
	}
	return game.Replay(log)
}

// deal aims at what logged games show: most bids near 9 of 13, and about three in ten failed.
func deal(random *rand.Rand, seated []character, rules scoring.Rules) scoring.Round {
	if random.IntN(40) == 0 {
		return scoring.NewRound(scoring.Redeal)
	}
	round, players := scoring.NewRound(scoring.Bid), len(seated)
	hand := math.Inf(-1)
	for seat, c := range seated {
		if drawn := random.NormFloat64()*0.7 + c.daring/2; drawn > hand {
			hand, round.Bidder = drawn, seat
		}
	}
	round.Partner = (round.Bidder + 1 + random.IntN(players-1)) % players
	worth := float64(rules.Tricks)*(0.25+1.6/float64(players)) + hand
	round.Bid = min(max(int(worth+seated[round.Bidder].daring), rules.LowestBid()), rules.Tricks)
	taken := int(math.Round(worth - 0.1 + seated[round.Bidder].skill + seated[round.Partner].skill + random.NormFloat64()*1.4))
	if random.IntN(200) == 0 {
		round.Kind, round.Partner, round.Bid, taken = scoring.Amerikaner, scoring.NoSeat, 0, rules.Tricks-random.IntN(2)
	}
	var defenders []int
	round.Tricks = map[int]int{}
	for seat := range players {
		if round.CountsTricks(seat) {
			defenders, round.Tricks[seat] = append(defenders, seat), 0
		}
	}
	for range rules.Tricks - min(max(taken, 0), rules.Tricks) {
		round.Tricks[defenders[random.IntN(len(defenders))]]++
	}
	return round
}
