package chances

import (
	"slices"

	"amerikaner/scoring"
)

// mostRounds bounds the rounds that are learnt from.
const mostRounds = 1000

// experience is what is known of how rounds go at a table, under one deal.
type experience struct {
	rounds []pastRound
	// skill is how much of the differences between the players is more than luck, in thousandths.
	skill int
}

// pastRound is an earlier round, as it would pay in the game that is being estimated.
type pastRound struct {
	scoring.Sample
	// names is who got each of the points, and seats is where they are in this game, or NoSeat.
	names []string
	seats []int
}

// learn takes the earlier rounds that had as many tricks and as many dealt in as a seating has, and that could have
// been played under its rules. The names are by seat.
func learn(earlier []Game, seating scoring.Seating, names []string) experience {
	rules, players := seating.Rules, seating.NumberDealtIn()
	table := scoring.EveryoneSeated(players, rules)
	checker := rules.Checker(players)
	fits := func(line scoring.Line) bool {
		round, then := line.Round, line.Seating()
		switch {
		case !round.Kind.IsRound() || then.Rules.Tricks != rules.Tricks || then.NumberDealtIn() != players:
			return false
		case round.Kind == scoring.Paper:
			// Points cannot be scored again under other rules, and a slip of the pen must not be learnt.
			return round.HasAnyPoints() && checker.Suspect(round.DealtInPoints()) == nil
		}
		return table.Check(inFirstSeats(round)) == nil
	}
	var rounds []pastRound
	for _, g := range earlier {
		for _, line := range g.Sheet().Counted() {
			if len(rounds) == mostRounds || !fits(line) {
				continue
			}
			round := pastRound{Sample: rules.SampleOf(line.Round)}
			for _, seat := range line.Round.Named() {
				round.names = append(round.names, g.Names[seat])
				round.seats = append(round.seats, slices.Index(names, g.Names[seat]))
			}
			rounds = append(rounds, round)
		}
	}
	return experience{rounds: rounds, skill: skillIn(rounds)}
}

// inFirstSeats is a round as if only those who played it had been in the game.
func inFirstSeats(round scoring.Round) scoring.Round {
	seats := scoring.SeatMap{}
	for i, seat := range round.Named() {
		seats[seat] = i
	}
	return seats.Round(round)
}

// skillIn compares how far apart the players' results are with how far apart luck alone would put them.
// If they vary four times as much as luck explains, three quarters is skill. If they vary no more, nothing is.
func skillIn(rounds []pastRound) int {
	type result struct{ gain, rounds int64 }
	results := map[string]result{}
	var squares, count int64
	for _, round := range rounds {
		sum := 0
		for _, points := range round.Points {
			sum += points
		}
		for i, name := range round.names {
			// The gain is the points above the round's average, scaled up to a whole number.
			gain := int64(round.Points[i]*len(round.Points) - sum)
			results[name] = result{results[name].gain + gain, results[name].rounds + 1}
			squares += gain * gain
			count++
		}
	}
	var seen int64
	for _, r := range results {
		seen += r.gain * r.gain / r.rounds
	}
	if seen == 0 {
		return 0
	}
	byLuck := squares * int64(len(results)) / count
	return int(max(seen-byLuck, 0) * Certain / seen)
}
