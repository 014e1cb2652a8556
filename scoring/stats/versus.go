package stats

import (
	"cmp"
	"slices"
	"strings"
)

// Duels is how often one player has finished ahead of another, and behind, in the games that both finished.
type Duels struct{ Ahead, Behind, Games int }

func (d Duels) plus(o Duels) Duels {
	return Duels{Ahead: d.Ahead + o.Ahead, Behind: d.Behind + o.Behind, Games: d.Games + o.Games}
}

// Versus compares two players, as the first of them sees it.
type Versus struct {
	Duels
	// Years has the newest first.
	Years []DuelsInYear
	// FirstBids is the bids made with the first as bidder and the second as partner. SecondBids is the other way round.
	FirstBids, SecondBids Rate
	// FirstStops is the second's failed bids, out of those that the first defended against.
	FirstStops, SecondStops Rate
}

// DuelsInYear is one year's part of a Versus.
type DuelsInYear struct {
	Year string
	Duels
}

// Together is the bids that the two made as partners, whichever of them bid.
func (v Versus) Together() Rate { return v.FirstBids.plus(v.SecondBids) }

func (t *Tally) addDuels(g *Game) {
	year, _, _ := strings.Cut(g.Date, "-")
	for _, own := range g.Results {
		for _, other := range g.Results {
			if own.Player == other.Player {
				continue
			}
			key := duel{own.Player, other.Player, year}
			duels := t.duels[key]
			duels.Games++
			switch order := own.Compare(other); {
			case order > 0:
				duels.Ahead++
			case order < 0:
				duels.Behind++
			}
			t.duels[key] = duels
		}
	}
}

// Versus compares two different players.
func (t Tally) Versus(first, second int64) Versus {
	v := Versus{
		FirstBids:   t.pairs[Pair{Bidder: first, Partner: second}],
		SecondBids:  t.pairs[Pair{Bidder: second, Partner: first}],
		FirstStops:  t.stops[bidAgainst{bidder: second, defender: first}],
		SecondStops: t.stops[bidAgainst{bidder: first, defender: second}],
	}
	for key, duels := range t.duels {
		if key.player == first && key.other == second {
			v.Duels = v.plus(duels)
			v.Years = append(v.Years, DuelsInYear{key.year, duels})
		}
	}
	slices.SortFunc(v.Years, func(a, b DuelsInYear) int { return cmp.Compare(b.Year, a.Year) })
	return v
}
