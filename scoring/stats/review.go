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
		if best.Hand == nil || cmp.Or(points-best.BiddersPoints(), int(hand.Needed-best.Needed), int(hand.Taken-best.Taken)) > 0 {
			h.BestHand = hand
		}
		return
	}
	worst := h.WorstFall
	if worst.Hand == nil || cmp.Or(worst.BiddersPoints()-points, hand.shortBy()-worst.shortBy()) > 0 {
		h.WorstFall = hand
	}
}

func (h *Hand) shortBy() int { return int(h.Needed - h.Taken) }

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

// The kinds of feat.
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
	mostGames := 0
	for _, line := range ranking {
		mostGames = max(mostGames, line.Wins.Of)
	}
	awards := t.Awards()
	var feats []Feat
	for _, line := range ranking {
		if line.Wins.Of*regularsShare < mostGames {
			continue
		}
		feat := t.ordinaryFeat(line.Standing)
		for _, rare := range t.rareFeats(line.Standing, ranking, awards) {
			if !slices.ContainsFunc(feats, rare.isLike) {
				feat = rare
				break
			}
		}
		feat.Player = line.Player
		feats = append(feats, feat)
	}
	return feats
}

func (f Feat) isLike(other Feat) bool {
	return f.Kind == other.Kind && f.Award.Kind == other.Award.Kind
}

// rareFeats lists what sets a player apart, the most remarkable first.
func (t Tally) rareFeats(s Standing, ranking []Placing, awards []Award) []Feat {
	wonMost, playedMost := true, true
	for _, other := range ranking {
		if other.Player != s.Player {
			wonMost = wonMost && s.Wins.Hits > other.Wins.Hits
			playedMost = playedMost && s.Wins.Of > other.Wins.Of
		}
	}
	var feats []Feat
	if s.Amerikaners.Hits > 0 {
		feats = append(feats, Feat{Kind: MadeAmerikaner, Figure: s.Amerikaners})
	}
	for _, award := range awards {
		if slices.Equal(award.Players, []int64{s.Player}) {
			feats = append(feats, Feat{Kind: HasAward, Award: award})
		}
	}
	if wonMost {
		feats = append(feats, Feat{Kind: WonMost, Figure: s.Wins})
	}
	if run := t.records[WinningRun]; run.Player == s.Player {
		feats = append(feats, Feat{Kind: HasRecordRun, Record: run})
	}
	if playedMost {
		feats = append(feats, Feat{Kind: PlayedMost, Figure: Rate{Hits: s.Wins.Of, Of: t.Finished}})
	}
	return feats
}

// ordinaryFeat is a player's best partner, or else their wins.
func (t Tally) ordinaryFeat(s Standing) Feat {
	own := Profile{Partners: partnersOf(s.Player, t.pairs)}
	if best, _, found := own.BestAndWorst(); found {
		return Feat{Kind: HasBestPartner, Partner: best.Player, Figure: best.Made}
	}
	return Feat{Kind: Finishes, Figure: s.Wins}
}
