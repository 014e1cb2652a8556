// Package demo simulates the games of a made-up family, for the demo, benchmarks and screenshots.
package demo

import (
	"math"
	"math/rand/v2"
	"slices"
	"strconv"
	"time"

	"amerikaner/internal/game"
	"amerikaner/internal/history"
	"amerikaner/internal/tables"
	"amerikaner/scoring"
	"amerikaner/scoring/stats"
)

const (
	gamesAnEvening = 3
	// longestHistory is how far back the games go, however many there are.
	longestHistory = 10 * 365
	roundsLate     = 3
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

// Games returns the same games for the same seed, with tonight as the last evening.
func Games(count int, seed uint64, now time.Time) history.Collection {
	random := rand.New(rand.NewPCG(seed, 52))
	evenings := max((count+gamesAnEvening-1)/gamesAnEvening, 1)
	daysApart := min(max(longestHistory/evenings, 1), 11)
	collection := history.Collection{TableName: "Demo"}
	var present []character
	for i := range count {
		left := count - 1 - i
		if i == 0 || left%gamesAnEvening == gamesAnEvening-1 {
			present = family()
			random.Shuffle(len(present), func(a, b int) { present[a], present[b] = present[b], present[a] })
			present = present[:[]int{3, 4, 4, 4, 4, 4, 4, 5, 5, 6}[random.IntN(10)]]
		}
		day := now.AddDate(0, 0, -left/gamesAnEvening*daysApart)
		g := play(random, present, stats.EveningOf(day).Date(), day.Add(-time.Duration(left%gamesAnEvening+1)*90*time.Minute))
		g.FileID = "demo-" + strconv.Itoa(i)
		collection.Games = append(collection.Games, g)
	}
	return collection
}

// WithSeasons adds two seasons to the result of Games: a current one over the last ten evenings, and an ended one over
// the ten before.
func WithSeasons(c history.Collection) history.Collection {
	const length = 10 * gamesAnEvening
	if len(c.Games) < 2*length {
		return c
	}
	evening := func(fromTheEnd int) string { return c.Games[len(c.Games)-fromTheEnd].Date }
	c.Seasons = []history.Season{
		{FileID: "demo-ended", Terms: history.Terms{Name: "Lunsjligaen", From: evening(2 * length), To: evening(length + 1), Ranking: stats.ByPoints}},
		{FileID: "demo-on", Terms: history.Terms{Name: "Hyttecupen", From: evening(length), Ranking: stats.ByWins}},
	}
	return c
}

// play simulates a game in which four play at a time. If more are present, the last of them sometimes arrives after a
// few rounds.
func play(random *rand.Rand, present []character, date string, start time.Time) game.Game {
	var players []tables.Player
	for _, c := range present {
		players = append(players, tables.Player{Name: c.name})
	}
	setup := game.Setup{Players: players, Rules: scoring.Defaults(min(len(present), scoring.BestNumber)), Date: date}
	if len(present) > scoring.BestNumber {
		setup.Rules.Playing = scoring.BestNumber
		if random.IntN(2) == 0 {
			setup.Seated = setup.Start().Seated[:len(present)-1]
		}
	}
	setup.FirstDealer = random.IntN(len(setup.Start().Seated))
	if notes := []string{"På hytta", "Etter fårikålen", "Strømmen gikk", "Åsmund hadde med kake"}; random.IntN(8) == 0 {
		setup.Note = notes[random.IntN(len(notes))]
	}
	played := game.Compose(setup, nil, start).ForScoring()
	for sheet := played.Sheet(); !sheet.Over(); sheet = played.Sheet() {
		if latecomer := len(present) - 1; sheet.Played >= roundsLate && !sheet.Seating().Has(latecomer) {
			played.Rounds = append(played.Rounds, arrive(random, sheet, latecomer))
			continue
		}
		played.Rounds = append(played.Rounds, deal(random, present, sheet.DealtIn(), setup.Rules))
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

// arrive has someone take over a seat, or else join on the lowest total.
func arrive(random *rand.Rand, sheet scoring.Sheet, latecomer int) scoring.Round {
	seating := sheet.Seating()
	round := scoring.NewRound(scoring.Lineup)
	round.Lineup = &scoring.SeatChange{Seated: slices.Clone(seating.Seated)}
	if random.IntN(2) == 0 {
		round.Lineup.Replaces = map[int]int{latecomer: seating.Seated[0]}
		round.Lineup.Seated[0] = latecomer
		return round
	}
	round.Lineup.Seated = append(round.Lineup.Seated, latecomer)
	round.Points = make([]int, seating.Players)
	round.Points[latecomer], _ = seating.StartingPoints(sheet.Totals)
	return round
}

// deal simulates a round. As in real games, most bids are near 9 of 13, and about three in ten fail.
func deal(random *rand.Rand, characters []character, dealtIn []int, rules scoring.Rules) scoring.Round {
	if random.IntN(40) == 0 {
		return scoring.NewRound(scoring.Redeal)
	}
	round, players := scoring.NewRound(scoring.Bid), len(dealtIn)
	hand := math.Inf(-1)
	for _, seat := range dealtIn {
		if drawn := random.NormFloat64()*0.7 + characters[seat].daring/2; drawn > hand {
			hand, round.Bidder = drawn, seat
		}
	}
	round.Partner = dealtIn[(slices.Index(dealtIn, round.Bidder)+1+random.IntN(players-1))%players]
	worth := float64(rules.Tricks)*(0.25+1.6/float64(players)) + hand
	round.Bid = min(max(int(worth+characters[round.Bidder].daring), rules.LowestBid()), rules.Tricks)
	taken := int(math.Round(worth - 0.1 + characters[round.Bidder].skill + characters[round.Partner].skill + random.NormFloat64()*1.4))
	if random.IntN(200) == 0 {
		round.Kind, round.Partner, round.Bid, taken = scoring.Amerikaner, scoring.NoSeat, 0, rules.Tricks-random.IntN(2)
	}
	var defenders []int
	round.Tricks = map[int]int{}
	for _, seat := range dealtIn {
		if round.CountsTricks(seat) {
			defenders, round.Tricks[seat] = append(defenders, seat), 0
		}
	}
	for range rules.Tricks - min(max(taken, 0), rules.Tricks) {
		round.Tricks[defenders[random.IntN(len(defenders))]]++
	}
	return round
}
