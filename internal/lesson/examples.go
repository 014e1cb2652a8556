package lesson

import "amerikaner/scoring"

// usualBid is two thirds of the tricks, which is about what real tables bid.
func usualBid(rules scoring.Rules) int { return max((2*rules.Tricks+1)/3, rules.LowestBid()) }

// Made is a bid that is made, with a trick to spare if the deal has one.
func Made(rules scoring.Rules, players int) scoring.Line {
	return contract(rules, players, scoring.Bid, min(usualBid(rules)+1, rules.Tricks))
}

// OtherOutcomes has a failed bid, and then each other kind of round that the rules allow.
func OtherOutcomes(rules scoring.Rules, players int) []scoring.Line {
	lines := []scoring.Line{contract(rules, players, scoring.Bid, usualBid(rules)-1)}
	if rules.Allows(scoring.Amerikaner, players) {
		lines = append(lines, contract(rules, players, scoring.Amerikaner, rules.Tricks-1))
	}
	if rules.Allows(scoring.PairAmerikaner, players) {
		lines = append(lines, contract(rules, players, scoring.PairAmerikaner, rules.Tricks))
	}
	// Its explanation speaks of partners, which a game for two has never heard of.
	if rules.PlaysAllPass() && scoring.HasPartners(players) {
		lines = append(lines, scored(rules, players, scoring.NewRound(scoring.AllPass), rules.Tricks))
	}
	return lines
}

func contract(rules scoring.Rules, players int, kind scoring.Kind, taken int) scoring.Line {
	round := scoring.NewRound(kind)
	round.Bidder = Bidder
	if kind.HasPartner() && scoring.HasPartners(players) {
		round.Partner = Partner
	}
	if kind == scoring.Bid {
		round.Bid = usualBid(rules)
	}
	return scored(rules, players, round, rules.Tricks-taken)
}

// scored finishes an example round by sharing some tricks among the players whose tricks are entered, and scores it.
func scored(rules scoring.Rules, players int, round scoring.Round, tricks int) scoring.Line {
	var seats []int
	for seat := range players {
		if round.CountsTricks(seat) {
			seats = append(seats, seat)
		}
	}
	round.Tricks = map[int]int{}
	for i, seat := range seats {
		round.Tricks[seat] = tricks / len(seats)
		if i < tricks%len(seats) {
			round.Tricks[seat]++
		}
	}
	return scoring.Line{Round: round, Outcome: rules.Score(players, round)}
}
