package stats

import (
	"maps"
	"slices"

	"amerikaner/scoring"
)

// Tally is the running counts over some games. The zero Tally has counted none.
//
// To add a figure, give it a field here, count it in addResult or addContract, and copy it in clone if it is a map or
// a slice. A map's values must hold no map or pointer that is written to later.
type Tally struct {
	// Games are all that have been counted, oldest first.
	Games []*Game
	// Finished is how many of them have a result, and Evenings on how many dates those were played.
	Finished, Evenings int
	lastEvening        string
	// PointsOnly counts the rounds that were written with no bid. No figure about bids can include them.
	PointsOnly int

	standings map[int64]Standing
	duels     map[duel]Duels
	pairs     map[Pair]Rate
	stops     map[bidAgainst]Rate
	bids      map[bidKey]Rate
	roles     map[inRole]Earnings

	// These are for the awards. The rates are tricks bid, and tricks taken in defence, out of the hands.
	tricksBid, tricksDefended map[inDeal]Rate
	deals                     map[Deal]int
	usualDeal                 Deal
	comeback                  Award

	records map[RecordKind]Record
	broken  []Record
	// Amerikaners are those that were made, oldest first.
	Amerikaners []Played
	Highlights
}

// The keys of a Tally's maps.
type (
	duel struct {
		player, other int64
		year          string
	}
	bidAgainst struct{ bidder, defender int64 }
	bidKey     struct {
		player      int64
		tricks, bid int
	}
	inRole struct {
		player int64
		role   scoring.Role
	}
	inDeal struct {
		player int64
		deal   Deal
	}
)

// With returns the tally after some later games. It leaves t as it is.
func (t Tally) With(games []*Game) Tally {
	t = t.clone()
	t.Games = append(t.Games, games...)
	for _, g := range games {
		if g.HasResult() {
			t.addResult(g)
		}
		// A bid was really played, however its game ended.
		for i := range g.Hands {
			if hand := &g.Hands[i]; hand.Bidder != 0 {
				t.addContract(Played{hand, g})
			} else if hand.Kind == scoring.Paper {
				t.PointsOnly++
			}
		}
	}
	return t
}

// clone clips the slices instead of copying them, since they are only appended to.
func (t Tally) clone() Tally {
	t.Games = slices.Clip(t.Games)
	t.broken = slices.Clip(t.broken)
	t.Amerikaners = slices.Clip(t.Amerikaners)
	t.standings = copyOf(t.standings)
	for player, s := range t.standings {
		s.Ratings = slices.Clip(s.Ratings)
		t.standings[player] = s
	}
	t.duels = copyOf(t.duels)
	t.pairs = copyOf(t.pairs)
	t.stops = copyOf(t.stops)
	t.bids = copyOf(t.bids)
	t.roles = copyOf(t.roles)
	t.tricksBid = copyOf(t.tricksBid)
	t.tricksDefended = copyOf(t.tricksDefended)
	t.deals = copyOf(t.deals)
	t.records = copyOf(t.records)
	return t
}

// copyOf is maps.Clone, but never nil.
func copyOf[K comparable, V any](m map[K]V) map[K]V {
	if m == nil {
		return map[K]V{}
	}
	return maps.Clone(m)
}

func (t *Tally) addResult(g *Game) {
	t.Finished++
	if g.Date != t.lastEvening || t.Evenings == 0 {
		t.Evenings++
		t.lastEvening = g.Date
	}
	t.addStandings(g)
	t.addDuels(g)
	t.addRecords(g)
	t.addComeback(g)
	t.Highlights.addResult(g)
}

func (t *Tally) addContract(h Played) {
	t.addBid(h.Hand)
	t.addRoles(h.Hand)
	t.addAverages(h.Hand)
	if h.Partner != 0 {
		pair := Pair{h.Bidder, h.Partner}
		t.pairs[pair] = t.pairs[pair].with(h.Made)
	}
	if h.IsAmerikaner() && h.Made {
		t.Amerikaners = append(t.Amerikaners, h)
	}
	t.Highlights.addContract(h)
}
