package stats

import (
	"cmp"
	"maps"
	"slices"

	"amerikaner/scoring"
)

// AwardKind names a kind of award.
type AwardKind string

// The kinds of award.
const (
	Surest           AwardKind = "surest"
	Boldest          AwardKind = "boldest"
	BestPair         AwardKind = "pair"
	BestDefender     AwardKind = "defender"
	GreatestComeback AwardKind = "comeback"
)

// Known reports whether there is such an award.
func (kind AwardKind) Known() bool {
	return slices.Contains([]AwardKind{Surest, Boldest, BestPair, BestDefender, GreatestComeback}, kind)
}

// What it takes to get an award, besides TellingBids for those about bids.
const (
	TellingDefences = 10
	// A comeback is from at least TellingDeficit points behind, in a game of at least TellingRounds.
	TellingDeficit = 10
	TellingRounds  = 5
	// mostSharing is how many can be level and still stand out.
	mostSharing = 2
)

// Award is given to a player or a pair.
type Award struct {
	Kind    AwardKind
	Players []int64
	// Figure is out of the rounds that count: the bids made, the tricks bid, or the tricks taken in defence.
	// For a comeback it is the points behind, out of one game.
	Figure Rate
	// Tricks is the deal that an average is taken in, or 0.
	Tricks int
	Games  []Evidence
}

// Evidence is one game's part of an award's figure.
type Evidence struct {
	Game, Date string
	Figure     Rate
}

// Awards lists those that the games give grounds for. Two who are level in everything get one each.
func Awards(games []Game) []Award {
	surest := contest{}
	boldest := contest{}
	pairs := contest{}
	defenders := contest{}
	usual := usualDeal(games)
	for g, line := range contracts(games) {
		bidder := g.Players[line.Round.Bidder]
		made := 0
		if line.Made {
			made = 1
		}
		surest.note(entrant{bidder}, g, made)
		if line.Round.Partner != scoring.NoSeat {
			partner := g.Players[line.Round.Partner]
			pairs.note(entrant{min(bidder, partner), max(bidder, partner)}, g, made)
		}
		if dealOf(line) != usual {
			continue
		}
		boldest.note(entrant{bidder}, g, line.Needed)
		for seat, tricks := range line.Round.Tricks {
			defenders.note(entrant{g.Players[seat]}, g, tricks)
		}
	}
	return slices.Concat(
		surest.winners(Surest, TellingBids, 0),
		boldest.winners(Boldest, TellingBids, usual.tricks),
		pairs.winners(BestPair, TellingBids, 0),
		defenders.winners(BestDefender, TellingDefences, usual.tricks),
		greatestComeback(games),
	)
}

// deal is what must be the same for two numbers of tricks to be compared.
type deal struct{ tricks, players int }

func dealOf(line scoring.Line) deal {
	return deal{line.Seating().Rules.Tricks, line.Seating().NumberDealtIn()}
}

// usualDeal is the one with the most bids, and of those the first to get there.
func usualDeal(games []Game) deal {
	var usual deal
	bids := map[deal]int{}
	for _, line := range contracts(games) {
		d := dealOf(line)
		bids[d]++
		if bids[d] > bids[usual] {
			usual = d
		}
	}
	return usual
}

// entrant is one player and 0, or a pair with the lower ID first.
type entrant [2]int64

// contest is everyone's claim to one award.
type contest map[entrant]*Award

// note counts one round.
func (c contest) note(who entrant, g Game, hits int) {
	if c[who] == nil {
		c[who] = &Award{Players: slices.DeleteFunc(who[:], func(player int64) bool { return player == 0 })}
	}
	claim := c[who]
	round := Rate{Hits: hits, Of: 1}
	claim.Figure = claim.Figure.plus(round)
	if len(claim.Games) == 0 || claim.Games[len(claim.Games)-1].Game != g.ID {
		claim.Games = append(claim.Games, Evidence{Game: g.ID, Date: g.Date})
	}
	latest := &claim.Games[len(claim.Games)-1]
	latest.Figure = latest.Figure.plus(round)
}

// winners have the best rate among those with enough rounds, and then the most rounds. They must also beat the
// rate of all together, or the only one with enough rounds would win however badly they did.
func (c contest) winners(kind AwardKind, enough, tricks int) []Award {
	claims := slices.SortedFunc(maps.Values(c), func(a, b *Award) int {
		return cmp.Or(b.Figure.compare(a.Figure), b.Figure.Of-a.Figure.Of, slices.Compare(a.Players, b.Players))
	})
	var all Rate
	for _, claim := range claims {
		all = all.plus(claim.Figure)
	}
	var winners []Award
	for _, claim := range claims {
		deserves := claim.Figure.Of >= enough && claim.Figure.compare(all) > 0
		if deserves && (winners == nil || claim.Figure == winners[0].Figure) {
			claim.Kind = kind
			claim.Tricks = tricks
			winners = append(winners, *claim)
		}
	}
	if len(winners) > mostSharing {
		return nil
	}
	return winners
}

// greatestComeback stays with whoever made it first, as a record does.
func greatestComeback(games []Game) []Award {
	var greatest []Award
	toBeat := TellingDeficit - 1
	for g := range finished(games) {
		for _, seat := range g.Sheet.Winners {
			if behind := deficit(g.Sheet, seat); behind > toBeat && g.Sheet.Played >= TellingRounds {
				toBeat = behind
				figure := Rate{Hits: behind, Of: 1}
				greatest = []Award{{Kind: GreatestComeback, Players: []int64{g.Players[seat]}, Figure: figure, Games: []Evidence{{g.ID, g.Date, figure}}}}
			}
		}
	}
	return greatest
}
