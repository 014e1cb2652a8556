package stats

import (
	"cmp"
	"slices"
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
	// Deal is the one that an average is taken in, and Game is the ID of a comeback's game.
	Deal Deal
	Game string
}

// addAverages counts the tricks that were bid and defended. The usual deal is the one with the most bids, and of those
// the first to get there.
func (t *Tally) addAverages(h *Hand) {
	t.deals[h.Deal]++
	if t.deals[h.Deal] > t.deals[t.usualDeal] {
		t.usualDeal = h.Deal
	}
	bidder := inDeal{h.Bidder, h.Deal}
	t.tricksBid[bidder] = t.tricksBid[bidder].plus(Rate{Hits: int(h.Needed), Of: 1})
	for _, score := range h.Scores {
		if !h.OnBiddingSide(score.Player) {
			defender := inDeal{score.Player, h.Deal}
			t.tricksDefended[defender] = t.tricksDefended[defender].plus(Rate{Hits: int(score.Tricks), Of: 1})
		}
	}
}

// addComeback leaves the award with whoever made it first, as with a record.
func (t *Tally) addComeback(g *Game) {
	for _, result := range g.Results {
		if result.deficit > t.comeback.Figure.Hits && result.deficit >= TellingDeficit && g.Rounds >= TellingRounds {
			t.comeback = Award{Kind: GreatestComeback, Players: []int64{result.Player}, Figure: Rate{Hits: result.deficit, Of: 1}, Game: g.ID}
		}
	}
}

// Awards lists those that the games give grounds for. Two who are level in everything get one each.
func (t Tally) Awards() []Award {
	awards := slices.Concat(
		winners(t.bidderClaims(), TellingBids),
		winners(t.averageClaims(Boldest, t.tricksBid), TellingBids),
		winners(t.pairClaims(), TellingBids),
		winners(t.averageClaims(BestDefender, t.tricksDefended), TellingDefences),
	)
	if t.comeback.Kind != "" {
		awards = append(awards, t.comeback)
	}
	return awards
}

func (t Tally) bidderClaims() []Award {
	var claims []Award
	for player, s := range t.standings {
		if s.Made.Of > 0 {
			claims = append(claims, Award{Kind: Surest, Players: []int64{player}, Figure: s.Made})
		}
	}
	return claims
}

func (t Tally) averageClaims(kind AwardKind, tricks map[inDeal]Rate) []Award {
	var claims []Award
	for key, rate := range tricks {
		if key.deal == t.usualDeal {
			claims = append(claims, Award{Kind: kind, Players: []int64{key.player}, Figure: rate, Deal: key.deal})
		}
	}
	return claims
}

func (t Tally) pairClaims() []Award {
	together := map[[2]int64]Rate{}
	for pair, rate := range t.pairs {
		both := [2]int64{min(pair.Bidder, pair.Partner), max(pair.Bidder, pair.Partner)}
		together[both] = together[both].plus(rate)
	}
	var claims []Award
	for both, rate := range together {
		claims = append(claims, Award{Kind: BestPair, Players: both[:], Figure: rate})
	}
	return claims
}

// winners have the best rate among those with enough rounds, and then the most rounds. They must also beat the
// rate of all together, or the only one with enough rounds would win however badly they did.
func winners(claims []Award, enough int) []Award {
	slices.SortFunc(claims, func(a, b Award) int {
		return cmp.Or(b.Figure.compare(a.Figure), b.Figure.Of-a.Figure.Of, slices.Compare(a.Players, b.Players))
	})
	var all Rate
	for _, claim := range claims {
		all = all.plus(claim.Figure)
	}
	var best []Award
	for _, claim := range claims {
		deserves := claim.Figure.Of >= enough && claim.Figure.compare(all) > 0
		if deserves && (best == nil || claim.Figure == best[0].Figure) {
			best = append(best, claim)
		}
	}
	if len(best) > mostSharing {
		return nil
	}
	return best
}
