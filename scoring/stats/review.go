package stats

import (
	"cmp"
	"slices"
)

// Highlights are what a period is remembered for. Each is empty until there is one, and stays with the first of equals.
type Highlights struct {
	// BestHand is the made bid that paid the bidder most, and then needed the most tricks, and then took the most.
	BestHand Played
	// WorstFall is the failed bid that cost the bidder most, and then fell shortest.
	WorstFall Played
	// Closest is the game with the smallest Margin, and then the most rounds.
	Closest *Game
}

func (h *Highlights) addContract(hand Played) {
	points := hand.BiddersPoints()
	if best := h.BestHand; hand.Made {
		if best.Hand == nil || cmp.Or(points-best.BiddersPoints(), hand.Needed-best.Needed, hand.Taken-best.Taken) > 0 {
			h.BestHand = hand
		}
		return
	}
	worst := h.WorstFall
	if worst.Hand == nil || cmp.Or(worst.BiddersPoints()-points, hand.shortBy()-worst.shortBy()) > 0 {
		h.WorstFall = hand
	}
}

func (h *Hand) shortBy() int { return h.Needed - h.Taken }

func (h *Highlights) addResult(g *Game) {
	if h.Closest == nil || cmp.Or(h.Closest.Margin()-g.Margin(), g.Rounds-h.Closest.Rounds) > 0 {
		h.Closest = g
	}
}

// TopTwo is the first and the second in a game that has a result.
func (g *Game) TopTwo() (first, second Result) {
	ranked := slices.SortedStableFunc(slices.Values(g.Results), func(a, b Result) int { return b.Compare(a) })
	return ranked[0], ranked[1]
}

// Margin is the points between the top two.
func (g *Game) Margin() int {
	first, second := g.TopTwo()
	return first.Total - second.Total
}

// FeatKind names something that can be said of a player.
type FeatKind int

// The kinds of feat, the most remarkable first. Everyone who has finished a game has the last.
const (
	MadeAmerikaner FeatKind = iota
	HasAward
	WonMost
	HasRecordRun
	PlayedMost
	HasBestPartner
	Finishes
)

// Feat is one true thing about a player.
type Feat struct {
	Kind   FeatKind
	Player int64
	// Figure is out of the games, or for an Amerikaner and a partner out of the bids.
	Figure Rate
	// These are set only for their own kinds.
	Award   Award
	Record  Record
	Partner int64
}

// regularsShare makes a regular of anyone with a quarter as many games as the one who has played most.
const regularsShare = 4

// Feats has one for each regular in a ranking, in its order. As far as it can, it says something different of each.
func (t Tally) Feats(ranking []Placing) []Feat {
	var mostGames, mostWins int
	for _, line := range ranking {
		mostGames, mostWins = max(mostGames, line.Wins.Of), max(mostWins, line.Wins.Hits)
	}
	awards := t.Awards()
	var feats []Feat
	for _, line := range ranking {
		if line.Wins.Of*regularsShare < mostGames {
			continue
		}
		own := t.featsOf(line.Standing, awards, mostGames, mostWins)
		isNew := func(feat Feat) bool {
			return !slices.ContainsFunc(feats, func(said Feat) bool { return said.Kind == feat.Kind && said.Award.Kind == feat.Award.Kind })
		}
		// Any number of people can have a best partner, which says more than their wins do.
		feats = append(feats, own[slices.IndexFunc(own, func(feat Feat) bool { return feat.Kind >= HasBestPartner || isNew(feat) })])
	}
	return feats
}

// featsOf lists all that can be said of a player, the most remarkable first.
func (t Tally) featsOf(s Standing, awards []Award, mostGames, mostWins int) []Feat {
	var feats []Feat
	add := func(isTrue bool, feat Feat) {
		if feat.Player = s.Player; isTrue {
			feats = append(feats, feat)
		}
	}
	add(s.Amerikaners.Hits > 0, Feat{Kind: MadeAmerikaner, Figure: s.Amerikaners})
	for _, award := range awards {
		add(slices.Equal(award.Players, []int64{s.Player}), Feat{Kind: HasAward, Award: award})
	}
	add(s.Wins.Hits == mostWins, Feat{Kind: WonMost, Figure: s.Wins})
	run := t.records[WinningRun]
	add(run.Player == s.Player, Feat{Kind: HasRecordRun, Record: run})
	add(s.Wins.Of == mostGames, Feat{Kind: PlayedMost, Figure: Rate{Hits: s.Wins.Of, Of: t.Finished}})
	best, _, found := Profile{Partners: partnersOf(s.Player, t.pairs)}.BestAndWorst()
	add(found, Feat{Kind: HasBestPartner, Partner: best.Player, Figure: best.Made})
	add(true, Feat{Kind: Finishes, Figure: s.Wins})
	return feats
}
